"""The conditions under `require`, and the reasons for throwing a draw away."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from bayes_engine.bank.draw.values.conversions import CONVERSIONS, convert
from bayes_engine.bank.draw.values.scope import Scope, Styled
from bayes_engine.bank.draw.values.templates import ANSWER
from bayes_engine.bank.faults import quote
from bayes_engine.formula import Formula, Odds
from bayes_engine.model.bayes import Number
from bayes_engine.plugins.signatures import Leaf

_SPEAKS_OF_ODDS = re.compile(rf":|odds\(\s*{ANSWER}", re.IGNORECASE)


@dataclass(frozen=True)
class Rejection:
    """Why a draw is thrown away, and the mend, worded to follow a comma."""

    line: int
    reason: str


class Condition:
    def __init__(self, line: int, formula: Formula, holds: Callable[[Scope], bool]) -> None:
        self.line = line
        self.formula = formula
        self.holds = holds
        self.speaks_of_odds = bool(_SPEAKS_OF_ODDS.search(formula.text))
        reason = f"the condition {quote(formula.text)} fails. Loosen it, or widen the values."
        self.rejection = Rejection(line, reason)


def is_true(formula: Formula, line: int, scope: Scope) -> bool:
    return bool(convert(CONVERSIONS[Leaf.BOOLEAN], scope.work_out(formula, line), formula.text, line))


def first_unmet(
    conditions: list[Condition], key: Number | str, is_odds: bool, scope: Scope
) -> Rejection | None:
    """Judge conditions on the answer. Odds are their ratio, so `answer > 2` works as `answer > 2:1` does."""
    for condition in conditions:
        as_odds = is_odds and condition.speaks_of_odds
        answer = Odds(key) if as_odds and not isinstance(key, str) else key
        if not condition.holds(scope.plus(ANSWER, Styled(answer))):
            return condition.rejection
    return None
