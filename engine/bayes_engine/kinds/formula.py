"""Any question whose answer its author can write as a formula."""

from dataclasses import dataclass

from bayes_engine.arguments import FormulaText, StatedKey, StatedUnit, UnitName, in_unit
from bayes_engine.errors import EngineError
from bayes_engine.formula import Odds, compile_formula
from bayes_engine.model.bayes import Number
from bayes_engine.model.solution import Solution, Step
from bayes_engine.notation.units import Unit


@dataclass(frozen=True)
class WrittenStep:
    """A guided step. `from` gives its answer from earlier ones (a1, a2...), for credit after a slip."""

    text: str
    answer: Number | Odds
    unit: UnitName = "probability"
    from_: FormulaText = ""


def formula(
    *,
    answer: StatedKey,
    unit: StatedUnit = "probability",
    steps: list[WrittenStep] | None = None,
) -> Solution:
    """Take the key, and any steps, from the author."""
    asked = Unit(unit)
    return Solution(
        key=_key(answer, asked, "The answer"),
        unit=asked,
        steps=tuple(_step(step, number) for number, step in enumerate(steps or [], start=1)),
    )


def is_possible(value: Number, unit: Unit) -> bool:
    top, bottom = value.as_integer_ratio()
    return unit is Unit.NUMBER or (top >= 0 and (unit is not Unit.PROBABILITY or top <= bottom))


def _key(value: Number | Odds, unit: Unit, what: str) -> Number:
    key = in_unit(value, unit)
    if not is_possible(key, unit):
        fault = "negative" if key < 0 else "above 1"
        raise EngineError(
            f"{what} is {fault}, which does not fit `unit: {unit}`. Mend it or change the unit."
        )
    return key


def _step(step: WrittenStep, number: int) -> Step:
    unit = Unit(step.unit)
    earlier = [f"a{index}" for index in range(1, number)]
    for name in compile_formula(step.from_).names if step.from_ else ():
        if name not in earlier:
            raise EngineError(
                f"Step {number}'s `from` names “{name}”. It can name only earlier steps' answers "
                f"({', '.join(earlier) or 'there are none'}); write a value as {{name}}."
            )
    return Step(step.text, unit, _key(step.answer, unit, f"Step {number}'s answer"), step.from_)
