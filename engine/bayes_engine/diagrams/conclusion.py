"""The answer that a solved picture ends with, and the last step that gives it."""

from collections.abc import Callable
from dataclasses import dataclass

from bayes_engine.bayes import Ask, Number, Update
from bayes_engine.diagrams import figures, style
from bayes_engine.diagrams.canvas import Align, Area, Canvas, Rectangle
from bayes_engine.diagrams.lettering import width_of, wrap
from bayes_engine.diagrams.names import Names
from bayes_engine.diagrams.style import LEFT, RIGHT, Type

_ANSWER = Type(40, bold=True)
_PADDING = 16
_WIDEST_ANSWER = 300


@dataclass(frozen=True)
class Conclusion:
    subject: str
    working: str
    answer: str

    def __str__(self) -> str:
        return f"{self.subject}: {self.working}, which is {self.answer}."

    def draw(self, canvas: Canvas) -> None:
        type_ = _ANSWER if width_of(self.answer, _ANSWER) <= _WIDEST_ANSWER else style.STRONG
        answer = wrap(self.answer, type_, _WIDEST_ANSWER)
        room = RIGHT - LEFT - 3 * _PADDING - max(width_of(line, type_) for line in answer)
        top, x = canvas.y + 18, LEFT + _PADDING
        y = canvas.lines(wrap(self.subject, style.STRONG, room), x, top + 10, style.STRONG)
        y = canvas.lines(wrap(self.working, style.BODY, room), x, y, style.BODY)
        panel = Area(LEFT, top, RIGHT, max(y, top + len(answer) * type_.height) + 10)
        canvas.add(Rectangle(panel, style.MIST, radius=10))
        answer_top = panel.middle - len(answer) * type_.height / 2
        canvas.lines(answer, RIGHT - _PADDING, answer_top, type_, Align.RIGHT)
        canvas.y = panel.bottom


def conclude(update: Update, names: Names, amount: Callable[[Number], str], out_of: str) -> Conclusion:
    """`amount` writes a share of the whole as the picture measures it, and `out_of` compares two."""
    name = names.hypotheses[update.about]
    own = update.joints[update.about]
    rivals = sum(joint for index, joint in enumerate(update.joints) if index != update.about)
    match update.ask:
        case Ask.POSTERIOR:
            working = f"{amount(own)} {out_of} {amount(update.evidence)}"
            return Conclusion(
                f"Chance of {name}, given {names.observed}", working, figures.chance(update.posterior)
            )
        case Ask.ODDS:
            working = f"{amount(own)} to {amount(rivals)}"
            return Conclusion(f"Odds of {name}, given {names.observed}", working, figures.odds(own, rivals))
        case Ask.EVIDENCE:
            working = " + ".join(amount(joint) for joint in update.joints)
            if amount(1) != figures.chance(1):
                working += f" {out_of} {amount(1)}"
            return Conclusion(f"Chance of {names.observed}", working, figures.chance(update.evidence))
        case Ask.LIKELIHOOD_RATIO:
            if_true, if_false = update.likelihoods[update.about], rivals / (1 - update.prior or 1)
            working = f"{figures.chance(if_true)} ÷ {figures.chance(if_false)}"
            return Conclusion(f"Likelihood ratio for {name}", working, figures.ratio(if_true, if_false))


def conclude_in_counts(update: Update, names: Names, population: int) -> Conclusion:
    return conclude(update, names, lambda share: figures.count(share * population), "out of")
