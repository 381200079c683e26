"""The values of one draw, and the formulas that are worked out over them."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING

from bayes_engine.bank.draw.budget import Budget
from bayes_engine.bank.faults import LineError, quote, sentence
from bayes_engine.formula import Formula, FormulaError, Odds, Value
from bayes_engine.notation import Written, read_number, write_exact, write_key
from bayes_engine.notation.units import Form

if TYPE_CHECKING:
    from bayes_engine.bank.draw.values.cache import DrawCache

# An index for each source.
Picks = tuple[int, ...]

TRUTHS = {"yes": True, "true": True, "no": False, "false": False}
_LONGEST_NUMBER = 400


@dataclass(slots=True)
class Styled:
    """A value, with its own text or else the style in which to write it."""

    value: Value
    text: str | None = None
    style: Written | None = None
    _shown: str | None = field(default=None, init=False, repr=False, compare=False)

    def shown(self) -> str | None:
        """As its author would write it, or None where that would not be exact."""
        if self._shown is None:
            self._shown = self._written() if self.text is None else self.text
        return self._shown

    def _written(self) -> str | None:
        value, style = self.value, self.style
        if isinstance(value, str | bool):
            return value if isinstance(value, str) else "yes" if value else "no"
        if isinstance(value, Odds):
            return write_exact(value.ratio, style if style and style.form is Form.ODDS else Form.ODDS)
        if style and style.form is not Form.ODDS:
            return write_exact(value, style)
        return write_exact(value, Form.DECIMAL) or write_exact(value, Form.FRACTION)

    def stored(self) -> str:
        """As shown where that is exact, and otherwise as a fraction."""
        return self.shown() or exact(self.value)


def exact(value: Value) -> str:
    if isinstance(value, Odds):
        return ":".join(write_key(Fraction(term)) for term in value.ratio.as_integer_ratio())
    return str(value) if isinstance(value, str | bool) else write_key(value)


def read_literal(text: str) -> Styled:
    """A number, odds, yes or no, or else text."""
    written = read_number(text) if len(text) <= _LONGEST_NUMBER else None
    if written is None:
        return Styled(TRUTHS.get(text.lower(), text), text)
    return Styled(Odds(written.value) if written.form is Form.ODDS else written.value, text, written)


class Scope:
    """The values drawn so far. With a budget, the work done on them is counted.

    Only a scope whose values all come from its `picks` may have a cache.
    """

    __slots__ = ("argument_bits", "budget", "cache", "picks", "styled", "values")

    def __init__(
        self, budget: Budget | None = None, picks: Picks = (), cache: "DrawCache | None" = None
    ) -> None:
        self.values: dict[str, Value] = {}
        self.styled: dict[str, Styled] = {}
        self.budget, self.picks, self.cache = budget, picks, cache
        self.argument_bits = 0

    def put(self, name: str, styled: Styled) -> None:
        self.values[name] = styled.value
        self.styled[name] = styled

    def copy(self) -> "Scope":
        copy = Scope(self.budget)
        copy.values, copy.styled = self.values.copy(), self.styled.copy()
        return copy

    def plus(self, name: str, styled: Styled) -> "Scope":
        """A copy with one more value."""
        copy = self.copy()
        copy.put(name, styled)
        return copy

    def work_out(self, formula: Formula, line: int) -> Value:
        try:
            if self.budget and formula.size > 1:
                return self.budget.work_out(formula, self.values)
            return formula(self.values)
        except FormulaError as error:
            mend = "Mend the formula, narrow the values, or rule such draws out under 'require'."
            raise LineError(line, f"In {quote(formula.text)}: {sentence(error)} {mend}") from None

    def stored(self) -> dict[str, str]:
        return {name: styled.text or styled.stored() for name, styled in self.styled.items()}
