"""An exam on paper in lettered versions, and a separate file for marking it."""

import json
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from hashlib import sha256

from bayes_engine.answers.blanks import NumberBlank, OptionsBlank
from bayes_engine.answers.grading.forms import describe_forms
from bayes_engine.exports.description import ExportedPart, ExportedPicture, ExportedQuestion, letters
from bayes_engine.exports.file_format import CannotHold, ExportOptions, FileFormat, VariantGroup
from bayes_engine.exports.markup import bold_pieces, laid_out
from bayes_engine.exports.numbers import MOST_DIGITS, USUAL_DIGITS, DecimalAnswer, plain
from bayes_engine.exports.picture_pdf import picture_pdf
from bayes_engine.exports.typesetting import require_typst, typeset, unprintable
from bayes_engine.notation.units import Unit

# What a template reads.
_Data = dict[str, object]

_PAPERS = {"a4": "a4", "letter": "us-letter"}
# With room to spare, and for the narrowest column.
_LINES_ON_A_PAGE = 36
_LETTERS_IN_A_COLUMN = 40


@dataclass(frozen=True)
class PaperVariant:
    """The exam's data holds no key, so its template cannot print one."""

    exam: _Data
    marking: _Data
    # By file name. They are painted later, while the marking file is being set.
    pictures: dict[str, ExportedPicture]


def convert(question: ExportedQuestion) -> PaperVariant:
    drawn, picture = question.question, question.picture
    file = f"{sha256(repr(picture).encode()).hexdigest()}.pdf"
    exam: _Data = {
        "points": _points(drawn.points),
        "story": _text(question.story),
        "picture": picture and {"file": file, "alt": picture.alt_text()},
        "parts": list(map(_to_answer, question.parts)),
    }
    marking: _Data = {
        "points": _points(drawn.points),
        "source": f"{drawn.topic}/{drawn.problem}, seed {drawn.seed}",
        "parts": list(map(_to_mark, question.parts)),
    }
    if missing := unprintable(json.dumps([exam["story"], exam["parts"], marking], ensure_ascii=False)):
        raise CannotHold(f"no font on this machine has the characters {missing[:10]}. Install one that does.")
    return PaperVariant(exam, marking, {file: picture} if picture else {})


def _points(points: float) -> str:
    return f"{round(points, 2):g} point{'' if round(points, 2) == 1 else 's'}" if points else ""


def _text(text: str) -> list[_Data]:
    return [vars(block) for block in laid_out(text)]


def _numbers(part: ExportedPart) -> list[DecimalAnswer]:
    blanks = (each for each in part.blanks if isinstance(each, NumberBlank))
    return [DecimalAnswer(each, is_percent=each.unit is Unit.PROBABILITY) for each in blanks]


def _options(part: ExportedPart) -> OptionsBlank | None:
    return next((each for each in part.blanks if isinstance(each, OptionsBlank)), None)


def _to_answer(part: ExportedPart) -> _Data:
    choice = _options(part)
    return {
        "letter": part.letter,
        "points": _points(part.points) if part.letter else "",
        "prompt": _text(part.prompt),
        "options": list(map(bold_pieces, part.part.answer.choices)),
        "boxes": [] if choice else [each.blank.label or "Answer" for each in _numbers(part)] or ["Answer"],
        "instruction": _instruction(part),
        "needs_room": bool(part.points) and (not choice or part.part.update is not None),
        "may_split": _is_long([*part.prompt.split("\n"), *part.part.answer.choices]),
    }


def _instruction(part: ExportedPart) -> str:
    if choice := _options(part):
        return "Circle the letter of every right option." if choice.takes_several else "Circle one letter."
    if not (numbers := _numbers(part)):
        return "" if part.part.answer.axis else part.part.answer.accepted_forms()
    blank, digits = numbers[0].blank, max(each.digits for each in numbers)
    sentences = [
        f"{describe_forms(blank.unit, blank.forms).removesuffix(', or arithmetic')}." if blank.forms else "",
        f"In {blank.counted_in}." if blank.counted_in else "",
    ]
    if digits > MOST_DIGITS:
        sentences.append("Give it exactly.")
    elif digits > USUAL_DIGITS and blank.unit is not Unit.COUNT:
        sentences.append(f"Keep at least {digits} significant digits.")
    return " ".join(filter(None, sentences))


def _to_mark(part: ExportedPart) -> _Data:
    solution, wrong = part.solution, _wrong_answers(part)
    ranges = "; ".join(map(_accepted, _numbers(part)))
    return {
        "letter": part.letter,
        "points": _points(part.points) if part.letter else "",
        "key": _key(part),
        "accepted": "; or ".join(filter(None, (ranges, *part.part.answer.shown_ties()))),
        "solution": _text(solution),
        "wrong": wrong,
        "may_split": _is_long(solution.split("\n")) or _is_long(map(" ".join, wrong)),
    }


def _is_long(lines: Iterable[str]) -> bool:
    """Whether they might not fit on one page. Having typst measure them would treble its time."""
    return sum(1 + len(line) // _LETTERS_IN_A_COLUMN for line in lines) > _LINES_ON_A_PAGE


def _key(part: ExportedPart) -> str:
    if choice := _options(part):
        right = (f"{letters(index).upper()}. {choice.options[index]}" for index in sorted(choice.correct))
        return "".join(bold_pieces(("  and  " if choice.takes_several else "  or  ").join(right)))
    own = "Follows from the student's estimates" if part.points else "The student's own estimate"
    return part.part.answer.shown_key() or own


def _accepted(answer: DecimalAnswer) -> str:
    blank = answer.blank
    sign = "%" if answer.is_percent else " : 1" if blank.unit is Unit.ODDS else ""
    spans = answer.credited(answer.digits + 1) if answer.digits <= MOST_DIGITS else []
    ranges = (" to ".join(plain(end) + sign for end in dict.fromkeys(span)) for span in spans)
    text = ", or ".join(ranges).replace("-", "−") or "only the exact value"
    return f"{blank.label}: {text}" if blank.label else text


def _wrong_answers(part: ExportedPart) -> list[tuple[str, str]]:
    """Each wrong answer to expect, and what leads to it."""
    if choice := _options(part):
        wrong = (index for index in range(len(choice.options)) if index not in choice.correct)
        told = ((letters(index).upper(), part.option_feedback(choice, index)) for index in wrong)
        return [(letter, words) for letter, words in told if words]
    answer = part.part.answer
    mistakes = sorted(answer.known_mistakes, key=lambda each: each.value)
    return [(answer.shown_value(each) or "Any multiple", part.explained(each.id)) for each in mistakes]


def write(groups: Sequence[VariantGroup[PaperVariant]], options: ExportOptions) -> tuple[bytes, bytes]:
    versions = list(zip(*(group.variants for group in groups), strict=True))
    heading = {
        "title": "".join(each for each in options.title if not unprintable(each)),
        "paper": _PAPERS[options.paper],
        "points": _points(sum(group.problem.points for group in groups)),
        "letters": [letters(index).upper() for index in range(len(versions))],
    }
    pictures = {name: one for version in versions for each in version for name, one in each.pictures.items()}
    exam = heading | {"versions": [[each.exam for each in version] for version in versions]}
    marking = heading | {
        "seed": str(options.seed),
        "versions": [[each.marking for each in version] for version in versions],
    }
    # typst does not hold the interpreter's lock, so the marking file is set meanwhile.
    with ThreadPoolExecutor(1) as pool:
        marking_file = pool.submit(typeset, "marking.typ", marking, {})
        painted = {name: picture_pdf(picture.png()) for name, picture in pictures.items()}
        return typeset("exam.typ", exam, painted), marking_file.result()


FORMAT = FileFormat(
    extension=".pdf",
    usual_versions=4,
    advice="Each version starts on a new sheet, so it can be printed on both sides. Keep the marking file "
    "from students.",
    convert=convert,
    write=write,
    grades=False,
    require_installed=require_typst,
)
