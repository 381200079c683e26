"""The real `bayesbot serve` process, against the loopback gateway."""

import pytest

from tests import clinic
from tests.loopback.gateway import Gateway


@pytest.fixture
async def gateway(address, tmp_path, monkeypatch):
    banks = tmp_path / "banks"
    banks.mkdir()
    (banks / "screen.yaml").write_text(clinic.only("screen"))
    monkeypatch.setenv("BAYESBOT_BANKS", str(banks))
    async with Gateway(guilds=2, shards=2) as started:
        yield started
        assert started.rest.unknown_routes == []


@pytest.fixture
def log(tmp_path):
    with (tmp_path / "bot.log").open("w+b") as file:
        yield file


@pytest.fixture
async def bot(gateway, log):
    async with gateway.bayesbot("serve", log=log) as process:
        yield process
