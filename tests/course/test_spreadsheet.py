import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bayesbot.course.formats.csv_writer import as_text, without_formula, write_csv

FORMULAS = ["=1+1", " =1+1", "+1", "-A1", "@SUM(A1)", "\tx", "＝1"]
VALUES = [
    "1/3",
    "1:3",
    "007",
    "1234567890123456789",
    "9.4%",
    ".5",
    "(5)",
    "$5",
    "1e5",
    "Mar 14",
    "true",
    "#N/A",
]


@pytest.mark.parametrize("value", [*FORMULAS, *VALUES, "'t Hooft"])
def test_marks_what_a_spreadsheet_would_change(value):
    assert as_text(value) == "'" + value


@pytest.mark.parametrize(
    "value", ["", "Ada", "O'Neil, May", "May", "mark42", "True Smith", "李雷", "_x", "a@b.c"]
)
def test_leaves_ordinary_names_alone(value):
    assert as_text(value) == value


def test_a_file_for_a_program_has_only_formulas_marked():
    assert [without_formula(value) for value in VALUES] == VALUES
    assert [without_formula(value) for value in FORMULAS] == ["'" + value for value in FORMULAS]


def test_writes_utf8_with_a_bom_and_leaves_the_stream_open():
    stream = io.BytesIO()
    write_csv([["Zoë", 'a "b", c'], [1.5, None]], stream)
    assert stream.getvalue() == b'\xef\xbb\xbfZo\xc3\xab,"a ""b"", c"\r\n1.5,\r\n'


def test_writes_rows_as_they_come():
    stream = io.BytesIO()

    def rows():
        yield from [["x" * 100]] * 1000
        assert stream.tell() > 50_000

    write_csv(rows(), stream)
    assert stream.tell() == 3 + 102 * 1000


@settings(derandomize=True, deadline=None)
@given(
    st.lists(
        st.text(st.characters(exclude_categories=["Cc", "Cf", "Cs"]) | st.sampled_from("\t\n")), min_size=1
    )
)
def test_dropping_one_apostrophe_gives_the_text_back(values):
    stream = io.BytesIO()
    write_csv([[as_text(value) for value in values]], stream)
    [row] = csv.reader(io.StringIO(stream.getvalue().decode("utf-8-sig"), newline=""))
    assert [cell.removeprefix("'") for cell in row] == values


@pytest.mark.parametrize("mark", [as_text, without_formula])
def test_nothing_that_a_terminal_obeys_is_written(mark):
    assert mark("a\x1b[2J\x9b\r\x07\u202eb") == "a�[2J����b"
