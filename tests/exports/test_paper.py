"""The exam and the marking file, read back as a printer would get them."""

import io
import re
from fractions import Fraction

import pytest
from PIL import Image
from pypdf import PdfReader

from bayes_engine.answers import Outcome
from bayes_engine.bank import load_bank
from bayes_engine.diagrams import draw
from tests import clinic
from tests.engine.bank.writing import bank
from tests.exports.exporting import SHAPES, export
from tests.exports.reading import pdf_pages
from tests.exports.test_lms_files import AS_TYPED, OPTION
from tests.problems.built_in import PROBLEMS

pytest.importorskip("typst")


def squeezed(text):
    return re.sub(r"[\s*•|-]", "", text)


def as_fraction(printed):
    """The grader asks what 1.359 means, since the point may mark thousands."""
    value = Fraction(printed.removesuffix(" : 1").rstrip("%").replace("−", "-")) / (
        100 if "%" in printed else 1
    )
    return f"{value.numerator}/{value.denominator}"


def by_question(pages):
    """Each question's text, as far as the end of the page on which it starts."""
    return [each for page in pages for each in re.split(r"Question \d+ ", page)[1:]]


def bank_of(source):
    return load_bank(source.encode(), "own.yaml").problems


@pytest.fixture(scope="module")
def everything():
    files, drawn = export([*PROBLEMS, *SHAPES.values()], "pdf", versions=1)
    assert files.notes == ()
    return [each[0] for each in drawn], pdf_pages(files.questions), pdf_pages(files.marking)


def test_every_question_is_whole_on_one_page_and_has_no_key(everything):
    questions, exam, _ = everything
    for question, printed in zip(questions, by_question(exam), strict=True):
        texts = [question.text, *(t for part in question.parts for t in (part.prompt, *part.answer.choices))]
        for line in (line for text in texts for line in text.splitlines() if not line.startswith("```")):
            assert squeezed(line.replace("\\|", "")) in squeezed(printed), question.problem
        boxes = sum(not (part.answer.choices or part.answer.fields) for part in question.parts)
        assert printed.count("Answer") >= boxes and "Key:" not in printed


def test_the_marking_file_has_each_key_and_mistake_and_only_right_ranges(everything):
    questions, _, marking = everything
    for question, printed in zip(questions, re.split(r"Question \d+ ", " ".join(marking))[1:], strict=True):
        for part, marked in zip(question.parts, printed.split("Key:")[1:], strict=True):
            answer = part.answer
            for text in answer.json_key() if answer.takes_several else [answer.shown_key()]:
                assert squeezed(text) in squeezed(marked)
            if answer.accepted_interval() and not answer.forms and "only the exact" not in marked:
                ends = filter(
                    None, re.search(r"Accept (\S+(?: : 1)?)(?: to (\S*[\d%](?: : 1)?))?", marked).groups()
                )
                assert all(answer.grade(as_fraction(end)).outcome is Outcome.CORRECT for end in ends), marked
                assert all(
                    squeezed(answer.shown_value(each)) in squeezed(marked) for each in answer.known_mistakes
                )


def test_versions_are_lettered_start_on_a_new_sheet_and_match_their_keys():
    files, _ = export([bank_of(clinic.BANK)["screen"]], "pdf", versions=28, title="Midterm #1 *")
    exam, marking = pdf_pages(files.questions), pdf_pages(files.marking)
    assert not any(exam[1::2]) and len(set(by_question(exam))) == 28
    for letter, sheet, marked in zip(
        [*"ABCDEFGHIJKLMNOPQRSTUVWXYZ", "AA", "AB"], exam[::2], marking, strict=True
    ):
        assert all(
            each in sheet for each in ("Midterm #1 *", "Name", "1 point", f"Version {letter} · page 1 of 1")
        )
        top, bottom = map(int, clinic.right(sheet).split("/"))
        low, high = map(float, re.search(r"Accept ([\d.]+)% to ([\d.]+)%", marked).groups())
        odds = top / (bottom - top)
        assert f"Version {letter} " in marked and "ignoring the base rate" in marked
        assert (low / (100 - low), high / (100 - high)) == pytest.approx(
            (odds / 1.06, odds * 1.06), rel=0.002
        )


def test_text_stays_text():
    files, _ = export(["markup", "parts"], "pdf", versions=1)
    exam, marking = (" ".join(pdf_pages(each)) for each in (files.questions, files.marking))
    assert all(" ".join(each.split()) in exam for each in (*AS_TYPED, OPTION))
    assert "Since <b> & ~ #1 hold" in marking and "<i>Not</i> ~ #2 & more." in marking


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_paper_sizes_and_pictures(paper, size):
    files, _ = export(["urns"], "pdf", versions=1, paper=paper)
    exam, marking = (PdfReader(io.BytesIO(each)).pages[0] for each in (files.questions, files.marking))
    assert {(round(each.mediabox.width), round(each.mediabox.height)) for each in (exam, marking)} == {size}
    assert len(exam.images) == 1


def test_each_version_prints_its_own_picture_pixel_for_pixel():
    pictured = [each for each in PROBLEMS if each.varied and each.draw(0).picture][::4]
    files, drawn = export(pictured, "pdf", versions=2)
    pages = PdfReader(io.BytesIO(files.questions), strict=True).pages
    printed = [each.image.convert("RGB").tobytes() for page in pages for each in page.images]
    questions = [question for version in zip(*drawn, strict=True) for question in version]
    pngs = [draw(each.final.update, each.picture, solved=False) for each in questions]
    assert len(printed) > 4
    assert printed == [Image.open(io.BytesIO(png)).convert("RGB").tobytes() for png in pngs]


def test_a_question_taller_than_a_page_loses_nothing():
    rows = "".join(f"        - row {number}\n" for number in range(30))
    parts = "".join(
        f"    - text: |\n        Part {n}\n\n{rows}      given: {{answer: {n}}}\n" for n in (77, 88, 99)
    )
    source = bank("given: {unit: number}", "text: Long.", "parts:") + parts
    pages = pdf_pages(export(bank_of(source).values(), "pdf", versions=1)[0].questions)
    assert [page.count("row 29") == page.count("Answer") == 1 for page in pages if "row" in page] == [
        True
    ] * 3


def test_a_character_that_no_font_has_leaves_its_problem_out():
    problems = bank_of(
        clinic.BANK.replace("after a positive scan", "after \U000f1234").replace("are ill", "∩ θ")
    )
    files, drawn = export([problems["screen"], problems["fixed"]], "pdf", versions=1)
    assert len(drawn) == 1 and "∩ θ" in pdf_pages(files.questions)[0]
    assert files.notes[0].startswith("Left out own/fixed: no font")


def test_the_marker_is_told_of_answers_that_tie():
    (page,) = pdf_pages(export(["tied"], "pdf", versions=1)[0].marking)
    assert "Accept 0.392 to 0.408; or 0.4 to 0.6" in page


def test_a_story_is_not_left_at_the_foot_of_a_page_without_its_parts():
    rows = "".join(f"        - row {number}\n" for number in range(26))
    parts = "".join(
        f"    - text: |\n        Part {n}\n\n{rows}      given: {{answer: {n}}}\n" for n in (77, 88, 99)
    )
    tall = bank_of(bank("given: {unit: number}", "text: The long story.", "parts:") + parts)
    pages = pdf_pages(
        export([bank_of(clinic.BANK)["screen"], *tall.values()], "pdf", versions=1)[0].questions
    )
    assert ["Part 77" in page for page in pages if "The long story." in page] == [True]


def test_a_part_taller_than_a_page_is_not_cut_off():
    rows = "".join(f"        - r{number}\n" for number in range(80))
    parts = f"    - text: |\n{rows}      given: {{answer: 77}}\n"
    source = bank("given: {unit: number}", "text: Long.", "parts:") + parts
    pages = pdf_pages(export(bank_of(source).values(), "pdf", versions=1)[0].questions)
    [first], [last] = ([n for n, page in enumerate(pages) if each in page] for each in ("r0", "r79"))
    assert first < last and "Answer" in pages[last]


def test_a_tall_first_question_starts_under_the_heading():
    rows = "".join(f"        - row {number}\n" for number in range(20))
    parts = "".join(f"    - text: |\n{rows}      given: {{answer: {n}}}\n" for n in (77, 88, 99))
    source = bank("given: {unit: number}", "text: The long story.", "parts:") + parts
    first, *_ = pdf_pages(export(bank_of(source).values(), "pdf", versions=1)[0].questions)
    assert "Student ID" in first and "The long story." in first
