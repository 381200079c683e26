"""Expected payoffs: as lines against the probability of one of two hypotheses, and otherwise as bars."""

from collections.abc import Sequence
from fractions import Fraction

from bayes_engine.diagrams.drawing import style
from bayes_engine.diagrams.drawing.canvas import Align, Area, Canvas, Line, Rectangle, Stamps, Symbol
from bayes_engine.diagrams.drawing.lettering import drawable, width_of, wrap
from bayes_engine.diagrams.drawing.scales import Axis, Scale
from bayes_engine.diagrams.drawing.style import LEFT, RIGHT, tone_of
from bayes_engine.diagrams.pictures.conclusion import conclude
from bayes_engine.diagrams.pictures.names import Names, letter, quoted
from bayes_engine.errors import EngineError
from bayes_engine.model.bayes import Number, Update
from bayes_engine.notation import write_probability
from bayes_engine.teaching.asks.decisions.stakes import bare_amount
from bayes_engine.teaching.asks.decisions.target import DecisionTarget, Situation
from bayes_engine.teaching.asks.decisions.threshold import switches

_HEIGHT = 300
_BAR = 22


def _decision(update: Update, solved: bool) -> DecisionTarget:
    if not isinstance(update.target, DecisionTarget) or not solved:
        raise EngineError("Only a solved decision has expected payoffs to draw.")
    return update.target


def _has_lines(target: DecisionTarget) -> bool:
    return len(target.chances) == 2 and not target.stakes.results


def _title(target: DecisionTarget) -> str:
    return f"Expected {target.stakes.word}{target.counted_in}"


def describe(update: Update, names: Names, solved: bool) -> str:
    target = _decision(update, solved)
    sentences = [f"{_title(target)}."]
    if _has_lines(target):
        sentences.append(
            f"Each action is a line against the chance of {quoted(names.hypotheses[update.about])}."
        )
        sentences.append(_ranges(target))
    for title, values in target.situations() if update.has_prior else ():
        pairs = zip(target.stakes.actions, values, strict=True)
        listing = ", ".join(f"{action.name} {bare_amount(value)}" for action, value in pairs)
        sentences.append(f"{title or 'Now'}: {listing}.")
    return " ".join([*sentences, str(conclude(update, names))])


def sketch(update: Update, names: Names, solved: bool) -> Canvas:
    target = _decision(update, solved)
    canvas = Canvas(drawable(_title(target)))
    canvas.paragraph(f"{'Lower' if target.stakes.are_losses else 'Higher'} is better.")
    if _has_lines(target):
        _draw_lines(canvas, target, names)
    else:
        situations = target.situations()
        values = [0, *(float(value) for each in situations for value in each.values)]
        axis = Axis(Scale.LINEAR, min(values), max(values) if any(values) else 1, LEFT, RIGHT)
        for situation in situations:
            _draw_bars(canvas, target, situation, axis)
    conclude(update, names).draw(canvas)
    return canvas


def _draw_bars(canvas: Canvas, target: DecisionTarget, situation: Situation, axis: Axis) -> None:
    stakes, zero, values = target.stakes, axis.x(0), situation.values
    best = stakes.leaders(values)
    canvas.paragraph(situation.title, style.STRONG, gap=16)
    for index, (action, value) in enumerate(zip(stakes.actions, values, strict=True)):
        figure = bare_amount(value) + (" (best)" if index in best else "")
        top, room = canvas.y + 8, RIGHT - LEFT - 16 - width_of(figure, style.STRONG)
        canvas.text(figure, RIGHT, top, style.STRONG, Align.RIGHT)
        top = canvas.lines(wrap(action.name, style.BODY, room), LEFT, top, style.BODY) + 3
        left, right = sorted((zero, axis.x(float(value))))
        canvas.add(Rectangle(Area(LEFT, top, RIGHT, top + _BAR), style.MIST))
        if right - left >= 1:
            canvas.shade(Area(left, top, right, top + _BAR), tone_of(index in best))
        canvas.add(Line(((zero, top - 3), (zero, top + _BAR + 3)), style.INK))
        canvas.y = top + _BAR


def _ranges(target: DecisionTarget) -> str:
    """Which action is best at which probabilities."""
    actions, found = target.stakes.actions, switches(target.stakes, target.update.about)
    if not found:
        return "The same action is best at every chance."
    later = "".join(
        f" up to {write_probability(each.chance)}, then “{actions[each.above].name}”" for each in found
    )
    return f"The best is “{actions[found[0].below].name}”{later}."


def _draw_lines(canvas: Canvas, target: DecisionTarget, names: Names) -> None:
    update, actions = target.update, target.stakes.actions
    ends = [(action.outcomes[1 - update.about], action.outcomes[update.about]) for action in actions]
    low, high = min(map(min, ends)), max(map(max, ends))
    margin = max(width_of(bare_amount(each), style.SMALL) for each in (low, high)) + 12
    top = canvas.y + style.SMALL_STRONG.height + 16
    frame = Area(LEFT + margin, top, RIGHT - 40, top + _HEIGHT)

    def point(index: int, chance: Number) -> tuple[float, float]:
        value = ends[index][0] * (1 - chance) + ends[index][1] * chance
        height = float((value - low) / (high - low)) if high > low else 0.5
        return frame.left + float(chance) * frame.width, frame.bottom - height * frame.height

    canvas.add(Rectangle(frame, style.MIST))
    for value, y in {low: frame.bottom, high: frame.top}.items() if high > low else [(low, frame.middle)]:
        canvas.text(bare_amount(value), frame.left - 10, y - style.SMALL.height / 2, style.SMALL, Align.RIGHT)
    for index in sorted(range(len(actions)), key=lambda index: index in target.focus):
        line = point(index, Fraction(0)), point(index, Fraction(1))
        canvas.add(Line(line, tone_of(index in target.focus).line, 7 if index in target.focus else 3))
    _letter_lines(canvas, frame, [point(index, Fraction(1))[1] for index in range(len(actions))])
    below = frame.bottom + style.SMALL.height / 2 + 2
    for switch in switches(target.stakes, update.about):
        x, y = point(switch.above, switch.chance)
        canvas.add(Line(((x, y), (x, below)), style.GREY), Stamps([(x, y)], Symbol.DIAMOND, 22, style.INK))
        canvas.text_if_room(write_probability(switch.chance), x, below, style.SMALL_STRONG, gap=10)
    for text, x in ("0%", frame.left), ("100%", frame.right), ("50%", frame.centre):
        canvas.text_if_room(text, x, below, style.SMALL, gap=10)
    if update.has_prior:
        chance = target.chances[update.about]
        points = [point(index, chance) for index in range(len(actions))]
        x, text = points[0][0], f"now {write_probability(chance)}"
        canvas.add(
            Line(((x, frame.top - 8), (x, frame.bottom)), style.INK),
            Stamps(points, Symbol.CIRCLE, 14, style.INK),
        )
        half = width_of(text, style.SMALL_STRONG) / 2
        centre = min(max(x, frame.left + half), frame.right - half)
        canvas.text(
            text, centre, frame.top - 10 - style.SMALL_STRONG.height, style.SMALL_STRONG, Align.CENTRE
        )
    heading = wrap(f"Chance of {quoted(names.hypotheses[update.about])}", style.LABEL, frame.width)
    canvas.y = canvas.lines(heading, frame.centre, below + style.SMALL.height, style.LABEL, Align.CENTRE) + 8
    for index, action in enumerate(actions):
        now = f", now {bare_amount(target.values[index])}" if update.has_prior else ""
        canvas.paragraph(
            f"{letter(index)}: {action.name}{now}", style.STRONG if index in target.focus else style.BODY
        )
    canvas.paragraph(_ranges(target), gap=6)


def _letter_lines(canvas: Canvas, frame: Area, heights: Sequence[float]) -> None:
    """Letter each line at its right end, moving the letters apart where lines end together."""
    step, edge = style.SMALL_STRONG.height, frame.top - style.SMALL_STRONG.height / 2
    order = sorted(range(len(heights)), key=heights.__getitem__)
    for rank, index in enumerate(order):
        top = min(max(edge, heights[index] - step / 2), frame.bottom + step / 2 - step * (len(order) - rank))
        canvas.add(Line(((frame.right, heights[index]), (frame.right + 14, top + step / 2)), style.GREY))
        edge = canvas.text(letter(index), frame.right + 18, top, style.SMALL_STRONG).bottom
