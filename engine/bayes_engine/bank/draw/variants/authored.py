"""The solution and the mistakes that an author may add to a problem of any kind."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bayes_engine.answers import AuthoredMistake, merge_mistakes
from bayes_engine.arguments import in_unit
from bayes_engine.errors import EngineError
from bayes_engine.formula import Odds
from bayes_engine.kinds.formula import is_possible
from bayes_engine.model.bayes import Number
from bayes_engine.model.solution import Solution


@dataclass(slots=True)
class WrittenMistake:
    """An entry of `mistakes`. If it is `safe`, homework shows its feedback while the key is withheld."""

    id: str
    value: Number | Odds | None = None
    feedback: str = ""
    safe: bool = False
    option: str = ""
    values: list[Number] | None = None


def authored_mistakes(written: Sequence[WrittenMistake], solution: Solution) -> tuple[AuthoredMistake, ...]:
    """The mistakes in the solution's unit, less any value that no answer could have."""
    authored: dict[str, AuthoredMistake] = {}
    for each in written:
        if each.id in authored:
            raise EngineError(f"Two mistakes have the id “{each.id}”. Rename one.")
        if each.option and not solution.choices:
            raise EngineError(f"The mistake “{each.id}” has an 'option', but this is no choice. Remove it.")
        if each.values and not solution.as_answer().fields:
            raise EngineError(
                f"The mistake “{each.id}” has 'values', but this answer is no list. Use 'value'."
            )
        value = None if each.value is None else in_unit(each.value, solution.unit)
        # An installed type of answer has no unit to judge by.
        if value is not None and solution.answer is None and not is_possible(value, solution.unit):
            value = None
        authored[each.id] = AuthoredMistake(
            each.id, value, each.feedback, each.safe, each.option, tuple(each.values or ())
        )
    return tuple(authored.values())


def with_teaching(solution: Solution, text: str, authored: Sequence[AuthoredMistake]) -> Solution:
    """With the author's text first. Where there is no key, their mistakes go to the answer instead."""
    if not text and not authored:
        return solution
    mistakes = solution.mistakes if solution.key is None else merge_mistakes(solution.mistakes, authored)
    return replace(solution, text="\n\n".join(filter(None, (text, solution.text))), mistakes=mistakes)
