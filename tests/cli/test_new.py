import pytest

from bayes_engine.bank import STARTER
from tests.cli.running import run


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("arguments", "name"),
    [([], "my-bank.yaml"), (["."], "my-bank.yaml"), (["week1"], "week1.yaml"), (["a b.YML"], "a b.YML")],
)
def test_it_writes_a_bank_that_passes_check(capsys, tmp_path, arguments, name):
    assert name in run(capsys, "new", *arguments).out
    assert (tmp_path / name).read_text("utf-8") == STARTER
    assert run(capsys, "check", name).code == 0


def test_it_never_overwrites(capsys, tmp_path):
    (tmp_path / "mine.yaml").write_text("my work")
    result = run(capsys, "new", "mine")
    assert (result.code, (tmp_path / "mine.yaml").read_text()) == (1, "my work")
    assert "already exists" in result.err


@pytest.mark.parametrize(
    ("name", "cause"), [("no/such.yaml", "Cannot write"), ("a,b.yaml", "cannot contain")]
)
def test_a_name_that_will_not_do(capsys, tmp_path, name, cause):
    result = run(capsys, "new", name)
    assert (result.code, list(tmp_path.iterdir())) == (1, [])
    assert cause in result.err
