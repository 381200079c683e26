"""The answer that a solved picture ends with, and the last step that gives it."""

from dataclasses import dataclass

from bayes_engine.diagrams.drawing import style
from bayes_engine.diagrams.drawing.canvas import Align, Area, Canvas, Rectangle
from bayes_engine.diagrams.drawing.lettering import drawable, width_of, wrap
from bayes_engine.diagrams.drawing.style import LEFT, RIGHT, Type
from bayes_engine.diagrams.pictures.names import Names, quoted
from bayes_engine.model.bayes import Update
from bayes_engine.teaching.explanations.counts import Headcount

_ANSWER = Type(40, bold=True)
_PADDING = 16
_WIDEST_ANSWER = 300


@dataclass(frozen=True)
class Conclusion:
    subject: str
    working: str
    answer: str

    def __str__(self) -> str:
        return f"{self.subject} ({self.working}): {self.answer}."

    def draw(self, canvas: Canvas) -> None:
        type_ = _ANSWER if width_of(self.answer, _ANSWER) <= _WIDEST_ANSWER else style.STRONG
        answer = wrap(drawable(self.answer), type_, _WIDEST_ANSWER)
        room = RIGHT - LEFT - 3 * _PADDING - max(width_of(line, type_) for line in answer)
        top, x = canvas.y + 18, LEFT + _PADDING
        y = canvas.lines(wrap(self.subject, style.STRONG, room), x, top + 10, style.STRONG)
        y = canvas.lines(wrap(self.working, style.BODY, room), x, y, style.BODY)
        panel = Area(LEFT, top, RIGHT, max(y, top + len(answer) * type_.height) + 10)
        canvas.add(Rectangle(panel, style.MIST, radius=10))
        answer_top = panel.middle - len(answer) * type_.height / 2
        canvas.lines(answer, RIGHT - _PADDING, answer_top, type_, Align.RIGHT)
        canvas.y = panel.bottom


def conclude(update: Update, names: Names, count: Headcount | None = None) -> Conclusion:
    """The conclusion in these counts, or without any in probabilities."""
    name, observed = quoted(names.hypotheses[update.about]), quoted(names.observed)
    return Conclusion(*update.target.ending(name, observed, count))
