"""Moodle XML: a category for each problem, which holds its variants."""

from base64 import b64encode
from collections.abc import Sequence
from fractions import Fraction
from math import lcm
from xml.etree.ElementTree import Element

from bayes_engine.answers.blanks import Blank, NumberBlank, OptionsBlank
from bayes_engine.exports.description import ExportedPart, ExportedQuestion
from bayes_engine.exports.file_format import ExportOptions, FileFormat, VariantGroup
from bayes_engine.exports.lms import add, decimal_answer, marked_blanks, takes, what_to_type, xml_file
from bayes_engine.exports.markup import image_html, lettered, line_html, to_html
from bayes_engine.exports.moodle_answers import (
    MoodleAnswer,
    decimal_or_percent_answers,
    embedded,
    escape,
    escape_attribute,
    number_answers,
    option_answers,
)
from bayes_engine.notation.units import Form, Unit

_PICTURE = "picture.png"
_DECIMAL_OR_PERCENT = "a decimal like 0.125 or a percent like 12.5%"


def convert(question: ExportedQuestion) -> Element:
    """A <question>, whose name is still to be filled in."""
    marked = [marked_blanks(part) for part in question.parts]
    part, blank = question.parts[0], marked[0][0]
    if len(question.parts) > 1 or len(part.blanks) > 1:
        return _cloze(question, marked)
    if isinstance(blank, NumberBlank):
        return _numerical(question, part, blank)
    return _multichoice(question, part, blank)


def _question(question: ExportedQuestion, kind: str, asking: str) -> Element:
    """`asking` is the HTML that follows the story and its picture."""
    element, picture = Element("question", type=kind), question.picture
    add(element, "name/text")
    image = image_html(f"@@PLUGINFILE@@/{_PICTURE}", picture.alt_text(), escape_attribute) if picture else ""
    text = _add_html(element, "questiontext", to_html(question.story, escape) + image + asking)
    if picture:
        add(text, "file", b64encode(picture.png()).decode(), name=_PICTURE, path="/", encoding="base64")
    solutions = (to_html(lettered(part.letter, part.solution), escape) for part in question.parts)
    _add_html(element, "generalfeedback", "".join(solutions))
    add(element, "defaultgrade", f"{question.question.points:g}")
    return element


def _add_html(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    element = add(parent, tag, format="html", **attributes)
    add(element, "text", text)
    return element


def _add_answers(element: Element, answers: list[MoodleAnswer]) -> None:
    for each in answers:
        answer = _add_html(element, "answer", each.text, fraction=each.credit)
        _add_html(answer, "feedback", each.feedback)
        if each.tolerance:
            add(answer, "tolerance", each.tolerance)


def _instruction(text: str) -> str:
    return f"<p><em>{escape(text)}</em></p>"


def _numerical(question: ExportedQuestion, part: ExportedPart, blank: NumberBlank) -> Element:
    takes_both = blank.unit is Unit.PROBABILITY and takes(blank, Form.PERCENT) and takes(blank, Form.DECIMAL)
    answer = decimal_answer(blank, prefer_percent=not takes_both)
    instruction = what_to_type(answer, _DECIMAL_OR_PERCENT if takes_both else "")
    element = _question(question, "numerical", to_html(part.prompt, escape) + _instruction(instruction))
    answers = (decimal_or_percent_answers if takes_both else number_answers)(part, answer)
    _add_answers(element, [*answers, MoodleAnswer("*", "0", tolerance="0")])
    if takes_both:
        units = add(element, "units")
        # Moodle writes the first unit after the right answer, so that one is a space that it does not trim.
        for name, multiplier in ("\N{NO-BREAK SPACE}", 1), ("%", 100):
            unit = add(units, "unit")
            add(unit, "multiplier", multiplier)
            add(unit, "unit_name", name)
    add(element, "unitgradingtype", 0)
    return element


def _multichoice(question: ExportedQuestion, part: ExportedPart, blank: OptionsBlank) -> Element:
    element = _question(question, "multichoice", to_html(part.prompt, escape))
    add(element, "single", "false" if blank.takes_several else "true")
    add(element, "shuffleanswers", "true")
    add(element, "answernumbering", "none")
    add(element, "showstandardinstruction", 1)
    _add_answers(element, option_answers(part, blank))
    return element


def _cloze(question: ExportedQuestion, marked: list[Sequence[Blank]]) -> Element:
    shares = [
        Fraction(part.points).limit_denominator(1000) / len(blanks)
        for part, blanks in zip(question.parts, marked, strict=True)
    ]
    # A blank's weight must be a whole number.
    scale, pieces = lcm(*(share.denominator for share in shares)), []
    for part, blanks, share in zip(question.parts, marked, shares, strict=True):
        pieces.append(to_html(lettered(part.letter, part.prompt), escape))
        pieces.append(_cloze_instruction(part.blanks))
        pieces += (_cloze_blank(part, each, int(share * scale) * (each in blanks)) for each in part.blanks)
    return _question(question, "cloze", "".join(pieces))


def _cloze_instruction(blanks: Sequence[Blank]) -> str:
    if isinstance(blanks[0], OptionsBlank):
        return _instruction("Select every right option." if blanks[0].takes_several else "Select one.")
    answers = [decimal_answer(each) for each in blanks if isinstance(each, NumberBlank)]
    return _instruction(what_to_type(max(answers, key=lambda each: each.digits)))


def _cloze_blank(part: ExportedPart, blank: Blank, weight: int) -> str:
    if isinstance(blank, OptionsBlank):
        kind = "MULTIRESPONSE_S" if blank.takes_several else "MULTICHOICE_VS"
        return f"<div>{embedded(weight, kind, option_answers(part, blank))}</div>"
    answer = decimal_answer(blank)
    label = f"{line_html(blank.label, escape)}: " if blank.label else ""
    after = " %" if answer.is_percent else " : 1" if blank.unit is Unit.ODDS else ""
    return f"<p>{label}{embedded(weight, 'NUMERICAL', number_answers(part, answer))}{after}</p>"


def write(groups: Sequence[VariantGroup[Element]], options: ExportOptions) -> tuple[bytes, None]:
    quiz = Element("quiz")
    for number, group in enumerate(groups, 1):
        # Moodle sorts names as text. In a category's name, two slashes stand for one.
        names = options.title.strip("/ "), f"{_padded(number, len(groups))} {group.name}"
        path = "/".join(name.replace("/", "//") for name in names if name)
        add(add(quiz, "question", type="category"), "category/text", f"$course$/top/{path}")
        for version, element in enumerate(group.variants, 1):
            element[0][0].text = f"{group.name} {_padded(version, len(group.variants))}"
            quiz.append(element)
    return xml_file(quiz), None


def _padded(number: int, most: int) -> str:
    return str(number).zfill(len(str(most)))


FORMAT = FileFormat(
    extension=".xml",
    usual_versions=20,
    advice="In Moodle's question bank, choose Import and Moodle XML format. Then add to a quiz one random "
    "question from each problem's category.",
    convert=convert,
    write=write,
)
