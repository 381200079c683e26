"""From typed working to its diagnosis."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import islice

from bayes_engine.model.bayes import Update
from bayes_engine.teaching.working.asks import is_readable
from bayes_engine.teaching.working.diagnosis import Diagnosis
from bayes_engine.teaching.working.effort import OutOfStepsError, bounded_effort
from bayes_engine.teaching.working.equalities import follows
from bayes_engine.teaching.working.marking import NOTHING, SOUND, UNCHECKED, Marking, Rated, slipped
from bayes_engine.teaching.working.parsing.clauses import Clause, split_clauses
from bayes_engine.teaching.working.parsing.expressions import Expression
from bayes_engine.teaching.working.parsing.lines import WorkedLines
from bayes_engine.teaching.working.parsing.tokens import TypedText
from bayes_engine.teaching.working.story_numbers import StoryNumbers
from bayes_engine.teaching.working.wording.quoting import ArithmeticWriter

MAX_WORKING = 1000
_MOST_READINGS = 4
# Whoever has a number to this many digits has worked it out.
_DIGITS_IF_GRADED = 3


def read_working(
    update: Update | None,
    typed: str,
    *,
    answer: str = "",
    tolerance: Fraction | None = None,
    graded: bool = False,
) -> Diagnosis:
    """Diagnose arithmetic, or a few lines of working. Longer text than MAX_WORKING is not read.

    Give `answer` where the final answer was typed apart from the working. It is read as a last line, so a
    slip's place is then in `typed`, a line break and `answer`. `tolerance` is the problem's own. If `graded`,
    a rough number is taken as it stands, so that the diagnosis does not show how near a guess is.
    With no update, or an ask that has no goal, only each "=" is checked.
    """
    if len(typed) > MAX_WORKING or len(answer) > MAX_WORKING:
        return NOTHING.diagnosis
    whole = f"{typed}\n{answer}" if answer.strip() else typed
    story = StoryNumbers(update) if update and is_readable(update) else None
    text, best = TypedText(whole, _labels(update) if update else []), None
    digits = _DIGITS_IF_GRADED if graded else 1
    with suppress(OutOfStepsError), bounded_effort():
        for lines, stated in _readings(text, story, len(typed)):
            marking = Marking(story, whole, lines, tolerance, digits) if story else None
            rated = marking.diagnose(stated) if marking else _check_arithmetic(whole, lines)
            best = best if best and best.cost <= rated.cost else rated
            if best is SOUND:
                break
        return (best or NOTHING).diagnosis
    # A reading that was not reached might have been sound.
    return NOTHING.diagnosis


def _labels(update: Update) -> list[str]:
    return [each.name for each in update.hypotheses] + [each.outcome for each in update.observations]


def _readings(
    text: TypedText, story: StoryNumbers | None, length: int
) -> Iterator[tuple[WorkedLines, Expression | None]]:
    """Each way to read the text: its lines, and the answer that is stated after `length` characters."""
    for working, answer, tight_colon in islice(_clauses(text, length), _MOST_READINGS):
        for lenient in True, False:
            lines = WorkedLines(story, tight_colon, lenient)
            yield lines, _fill(lines, working, answer)
            if not lines.was_lenient:
                break


def _clauses(text: TypedText, length: int) -> Iterator[tuple[list[Clause], list[Clause], bool]]:
    """Each way to split the working and the answer, with whether a colon joins only its neighbours."""
    for habits in text.habits():
        tokens = text.tokens(habits)
        working = list(split_clauses([each for each in tokens if each.start < length]))
        answer = list(split_clauses([each for each in tokens if each.start > length]))
        yield working, answer, True
        if any(each.has_loose_colon for each in working + answer):
            yield working, answer, False


def _check_arithmetic(typed: str, lines: WorkedLines) -> Rated:
    if not lines.false:
        return UNCHECKED
    return slipped(
        len(lines.false), ArithmeticWriter(typed).arithmetic(lines.false[0], is_set_up_right=False)
    )


def _fill(lines: WorkedLines, working: list[Clause], answer: list[Clause]) -> Expression | None:
    """Add the working to the lines, and return the answer after it unless that is one more line."""
    for clause in working:
        lines.add(clause)
    stated = lines.parse(answer[0]) if len(answer) == 1 else None
    if stated and (stated.is_number or (stated.is_pair and _restates(lines, stated))):
        return stated
    for clause in answer:
        lines.add(clause)
    return None


def _restates(lines: WorkedLines, pair: Expression) -> bool:
    return any(follows(each.result, pair) for each in lines.equations)
