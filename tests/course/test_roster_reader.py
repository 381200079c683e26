import csv
import io
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bayesbot.course.errors import Refusal
from bayesbot.course.formats.canvas_columns import CanvasColumn
from bayesbot.course.formats.identifiers import address_of, identifiers
from bayesbot.course.formats.roster_reader import read_roster
from bayesbot.course.formats.table_reader import MAX_BYTES, MAX_LINES
from bayesbot.store.documents import Person

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (88),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,10.00,(read only)
"Núñez, Ana",5012,0042,anunez,Stats A,8.50,85.00
"O'Neil, Bo",5013,,boneil,Stats B,,
"Student, Test",5999,,0a1b2c,Stats A,,
"""
MOODLE = """\
First name,Last name,ID number,Institution,Department,Email address,Course total (Real)
Ana,Núñez,0042,,,ana@example.edu,8.5
Bo,O'Neil,,,,bo@example.edu,-
"""
PLAIN = "Name,Email\nAna Núñez,ana@example.edu\nBo O'Neil,bo@example.edu\n"
PAIR = [Person("Ana Núñez", "ana@example.edu"), Person("Bo O'Neil", "bo@example.edu")]


def read(text, **options):
    return read_roster(text.encode(), **options).people


def resaved(text, **dialect):
    saved = io.StringIO()
    csv.writer(saved, **dialect).writerows(csv.reader(io.StringIO(text)))
    return saved.getvalue()


def test_reads_canvas_without_its_extra_rows():
    ana, bo = read(CANVAS)
    assert (ana.name, ana.email, bo.name) == ("Núñez, Ana", "", "O'Neil, Bo")
    assert ana.columns == {
        "Student": "Núñez, Ana",
        "ID": "5012",
        "SIS User ID": "0042",
        "SIS Login ID": "anunez",
        "Section": "Stats A",
    }
    assert identifiers(ana) == ("canvas:5012", "id:42", "login:anunez")


@pytest.mark.parametrize(
    ("written", "possible"),
    [("10.00", 10), ("10", 10), ("7,5", 7.5), ("1,000.00", 1000), ("1.000,25", 1000.25), ("1,000", 1000)],
)
def test_reads_the_assignments_that_canvas_has(written, possible):
    found = read_roster(CANVAS.replace("10.00", f'"{written}"').encode()).canvas_columns
    assert found == [CanvasColumn("Quiz", "88", possible)]
    assert read_roster(MOODLE.encode()).canvas_columns is None


def test_reads_canvas_with_split_names():
    text = "LastName,FirstName,ID,Section\n  Points Possible,,,\nNúñez,Ana,5012,A\nStudent,Test,5999,A\n"
    assert read(text) == [
        Person("Ana Núñez", "", {"LastName": "Núñez", "FirstName": "Ana", "ID": "5012", "Section": "A"})
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_reads_what_excel_saves_as_unicode_text(encoding, mark):
    assert read_roster((mark + resaved(PLAIN, delimiter="\t")).encode(encoding)).people == PAIR


def test_reads_moodle():
    assert read(MOODLE) == [Person("Ana Núñez", "ana@example.edu", {"ID number": "0042"}), PAIR[1]]


def test_reads_translated_headers_once_they_are_named():
    text = "Vorname;Nachname;ID-Nummer;E-Mail-Adresse\nAna;Núñez;7;ana@example.edu\n"
    with pytest.raises(Refusal, match="which columns"):
        read(text)
    named = {
        "name_columns": ["vorname", "Nachname"],
        "email_column": "E-Mail-Adresse",
        "id_column": "ID-Nummer",
    }
    assert read(text, **named) == [Person("Ana Núñez", "ana@example.edu", {"ID number": "7"})]
    with pytest.raises(Refusal, match="has “Nom”"):
        read(text, name_columns=["Nom"])


def test_another_kind_of_id_is_never_taken_for_canvas_s():
    assert read("Student,ID,Section\nAna,42,A\n")[0].columns == {"ID number": "42"}


@pytest.mark.parametrize("text", [CANVAS, MOODLE, PLAIN], ids=["canvas", "moodle", "plain"])
@pytest.mark.parametrize(
    "change",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r"),
        lambda text: resaved(text, delimiter=";"),
        lambda text: resaved(text, delimiter="\t"),
        lambda text: resaved(text, quoting=csv.QUOTE_ALL),
        lambda text: "sep=;\n" + resaved(text, delimiter=";"),
        lambda text: text.replace(text.splitlines()[0], text.splitlines()[0].upper()),
        lambda text: "Students\nStats 101, spring\n\n" + text,
        lambda text: text.replace("\n", "\n,,\n\n"),
        lambda text: text.replace("\n", " ,,\n"),
        lambda text: text.replace("ú", "u\u0301").replace(" Ana", "\u00a0Ana\u200b"),
        lambda text: text.replace("0042", "'0042"),
        lambda text: text + text.splitlines()[0],
    ],
)
def test_the_way_of_saving_changes_nothing(text, change):
    assert read(change(text)) == read(text)


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        "E-mail, Full name\nmailto:ana@example.edu, Ana Núñez\n<bo@example.edu>, Bo O'Neil",
        "Surname,Name,Email\nNúñez,Ana,ana@example.edu\nO'Neil,Bo,bo@example.edu",
        "Ana Núñez,ana@example.edu\nBo O'Neil,bo@example.edu",
        "Students\nAna Núñez,ana@example.edu\nBo O'Neil,bo@example.edu",
        "sep=;\nAna Núñez;ana@example.edu\nBo O'Neil;bo@example.edu",
        "ana@example.edu\tAna\tNúñez\nbo@example.edu\tBo\tO'Neil",
        "Ana Núñez <ana@example.edu>;\nBo O'Neil <bo@example.edu>",
        '"Ana Núñez" <ana@example.edu>\n"Bo O\'Neil" <bo@example.edu>',
        "Ana Núñez (ana@example.edu)\nBo O'Neil - bo@example.edu",
    ],
)
def test_reads_plain_lists(text):
    assert read(text) == PAIR


@pytest.mark.parametrize(
    "text",
    [
        "Last Name,First Name,Email Address,HW 1\nDate,,,3 Mar\nPoints,,,10\n"
        "Núñez,Ana,ana@example.edu,9\nO'Neil,Bo,bo@example.edu,\nClass average,,,9",
        "Name,Email,Ask prof@example.edu\nAna Núñez,ana@example.edu,\nBo O'Neil,bo@example.edu,",
        "Name,Email,Quiz\nAna Núñez,ana@example.edu,1\nBo O'Neil,bo@example.edu,2\n,,3",
        "No.,Name,Email\n1,Ana Núñez,ana@example.edu\n2,Bo O'Neil,bo@example.edu\nTotal,2,",
        *(PLAIN + last for last in ("Total,", "TOTAL,2", "Total: 2 students,", ",Average")),
        "Ana Núñez,ana@example.edu\nBo O'Neil,bo@example.edu\nTotal,2",
    ],
)
def test_rows_of_dates_points_and_totals_are_not_students(text):
    assert read(text) == PAIR


def test_a_student_may_be_named_like_a_total():
    text = "First name,Last name,Email\nKimiko,Date,\nMean,,mean@example.edu\nMax,,"
    assert [each.name for each in read(text)] == ["Kimiko Date", "Mean", "Max"]


def test_reads_canvas_with_an_at_sign_and_a_total():
    assert read(CANVAS.replace("Quiz", "Quiz @ home") + "Total,,,,,8.5,") == read(CANVAS)


def test_a_login_that_is_an_email_serves_as_the_address():
    people = read(CANVAS.replace("anunez", "ana@example.edu"))
    assert list(map(address_of, people)) == ["ana@example.edu", ""]


def test_reads_blackboard_without_its_preview_user():
    text = (
        '"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Last Access"\n'
        '"Li"\t"Wei"\t"wli1"\t""\t""\n"Li"\t"Wei"\t"wli2"\t""\t""\n'
        '"Prof_PreviewUser"\t"Pat"\t"pprof_previewuser"\t""\t""\n'
    )
    people = read_roster(text.encode("utf-16")).people
    assert people == [Person("Wei Li", "", {"Username": name}) for name in ("wli1", "wli2")]


def test_reads_brightspace_namesakes():
    text = "OrgDefinedId,Last Name,First Name,End-of-Line Indicator\n#0041,Li,Wei,#\n#0042,Li,Wei,#\n"
    assert read(text) == [Person("Wei Li", "", {"ID number": number}) for number in ("0041", "0042")]


def workbook(rows, change=lambda sheet: None):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize("text", [CANVAS, MOODLE, PLAIN, '"Núñez, Ana"\nBo'])
def test_a_workbook_reads_as_its_csv(text):
    assert read_roster(workbook(csv.reader(io.StringIO(text)))) == read_roster(text.encode())


def test_a_workbook_s_numbers_read_as_they_are_shown():
    def pad(sheet):
        sheet["B2"].number_format = "00000"

    rows = [["Name", "Student ID"], ["Ana\nNúñez", 42], ["Bo", 123456789012.0]]
    assert read_roster(workbook(rows, pad)).people == [
        Person("Ana Núñez", "", {"ID number": "00042"}),
        Person("Bo", "", {"ID number": "123456789012"}),
    ]
    with pytest.raises(Refusal, match=r"Line 4.*rewritten the id"):
        read_roster(workbook([*rows, ["Cy", 1.2345678901234567e18]]))


def test_a_workbook_s_work_is_bounded():
    padded = io.BytesIO(workbook([["Ana"]]))
    with zipfile.ZipFile(padded, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding", " " * 21_000_000)
    wide = workbook([], lambda sheet: [sheet.cell(row, 16_000, "x") for row in range(1, 100)])
    for source in (padded.getvalue(), wide):
        with pytest.raises(Refusal, match="too large"):
            read_roster(source)


def test_reads_names_alone_and_emails_alone():
    assert read("Núñez, Ana\nBo\n") == read("Name\nNúñez, Ana\nBo\n") == [Person("Núñez, Ana"), Person("Bo")]
    assert read("a@b.co\n") == read("Email\na@b.co\n") == [Person("a@b.co", "a@b.co")]


def test_identifiers_outlast_letter_case_and_lost_zeros():
    assert identifiers(Person("Ana", "Ana@Example.edu", {"ID number": "0042"})) == (
        "email:ana@example.edu",
        "id:42",
    )
    assert identifiers(Person("NÚÑEZ,  Ana")) == ("name:núñez ana",)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (PLAIN + "Ana N,ANA@example.edu", "Lines 2 and 4 have the same email"),
        (CANVAS + "Cy,5013,,cy,A,,", "Lines 5 and 7 have the same Canvas ID"),
        ("Ana\nBo\nana", "Lines 1 and 3 have the same name"),
        (PLAIN.encode("cp1252"), "Line 2.*not UTF-8.*CSV UTF-8"),
        (PLAIN + "Cy\x00,cy@example.edu", "Line 4.*not plain text"),
        (b"PK\x03\x04\x14\x00", r"\.xlsx"),
        (PLAIN + "Cy,cy at example.edu", "Line 4.*not an email"),
        (PLAIN + "Doe, Cy,cy@example.edu", "Line 4 has more cells"),
        (PLAIN + '"Cy,cy@example.edu\nDi,di@example.edu', "Line 4.*quotation mark"),
        (PLAIN + "x" * 301 + ",cy@example.edu", "Line 4.*at most 300"),
        (CANVAS.replace("5013", "5.01E+03"), "Line 5.*not a Canvas ID"),
        (CANVAS.replace("10.00", "1.00E+01"), "Line 3.*not a number of points for Quiz"),
        (MOODLE.replace("0042", "1.23457E+11"), "Line 2.*rewritten the id"),
        ("Stats class\nAna,ana@example.edu", "Line 1 has no email"),
        ("Ana,S42,ana@example.edu", "Line 1 holds more"),
        ("Ana,ana@example.edu,Biology", "Line 1 holds more"),
        ("Ana Núñez <ana@example.edu> auditing", "Line 1 holds more"),
        ("Ana Núñez,Biology,a@b.co\nBo O'Neil,Law,c@d.co", "Line 1.*“Ana Núñez” and “Biology”.*header"),
        ("Biology\tAna Núñez\nLaw\tBo O'Neil", "Line 1.*“Biology” and “Ana Núñez”"),
        ("Bo O'Neil,,c@d.co\nAna Núñez,auditing,a@b.co", "Line 2.*“Ana Núñez” and “auditing”"),
        ("Ana, Monday, a@b.co\nBo, Monday, c@d.co", "Line 1.*“Ana” and “Monday”"),
        ("a@b.co; c@d.co", "Line 1 has several emails"),
        ("Wer,Email\nAna,ana@example.edu", "Line 1.*which column holds the names"),
        (PLAIN + "---,", "Line 4 has no name"),
        ("Name,Email\n", "no students"),
        ("", "no students"),
        pytest.param(b"x" * (MAX_BYTES + 1), "at most 10 MB", id="bytes"),
        pytest.param(b"x\n" * (MAX_LINES + 1), "at most 50,000 lines", id="lines"),
    ],
)
def test_refuses_with_the_cause_and_the_line(source, message):
    with pytest.raises(Refusal, match=message):
        read_roster(source if isinstance(source, bytes) else source.encode())


PIECES = [
    "Name",
    "Email",
    "ID",
    "SIS User ID",
    "Ana",
    "a@b.co",
    "7",
    "@",
    ",",
    ";",
    "\t",
    "\n",
    "\r",
    '"',
    " ",
]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.lists(st.sampled_from(PIECES), max_size=25).map(lambda pieces: "".join(pieces).encode()) | st.binary()
)
def test_any_file_gives_named_distinct_people_or_a_refusal(source):
    try:
        people = read_roster(source).people
    except Refusal:
        return
    found = [identifier for person in people for identifier in identifiers(person)]
    assert all(person.name for person in people)
    assert len(set(found)) == len(found) >= len(people)


def test_a_sheet_of_notes_is_not_taken_for_the_class():
    def saved():
        book.save(file := io.BytesIO())
        return file.getvalue()

    book = openpyxl.Workbook()
    book.active.title = "Notes"
    book.active.append(["Do not edit"])
    students = book.create_sheet("Students")
    assert read_roster(saved()).people == [Person("Do not edit")]
    for row in csv.reader(io.StringIO(PLAIN)):
        students.append(row)
    with pytest.raises(Refusal, match="opens at the sheet “Notes”"):
        read_roster(saved())
    book.active = students
    assert read_roster(saved()).people == PAIR
