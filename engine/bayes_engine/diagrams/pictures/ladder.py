"""The ladder: how far each observation moved the odds, on a log scale. With chances, it is a nomogram."""

import math
from dataclasses import dataclass, replace

from bayes_engine.diagrams.drawing import style
from bayes_engine.diagrams.drawing.canvas import Align, Area, Canvas, Line, Polygon, Rectangle, Stamps, Symbol
from bayes_engine.diagrams.drawing.lettering import width_of, wrap
from bayes_engine.diagrams.drawing.scales import Axis, Scale, log10
from bayes_engine.diagrams.drawing.style import LEFT, RIGHT, tone_of
from bayes_engine.diagrams.pictures.conclusion import Conclusion, conclude
from bayes_engine.diagrams.pictures.names import Names, quoted
from bayes_engine.model.bayes import Number, Update
from bayes_engine.notation import captions, write_probability
from bayes_engine.teaching.wording import Words, capitalised

_TRACK = 30
_ARROWHEAD = 16
_NARROWEST_SPAN = 0.7


@dataclass(frozen=True)
class _Rung:
    """A step, and the weight of the hypothesis and of its rivals after it."""

    name: str
    caption: str
    own: Number
    rivals: Number
    times: int = 1

    @property
    def position(self) -> float:
        return log10(self.own) - log10(self.rivals)


def fits(update: Update) -> bool:
    """Whether there are odds to move."""
    return 0 < update.prior < 1


def describe(update: Update, names: Names, solved: bool) -> str:
    rungs = [f"{rung.name}: {rung.caption}." for rung in _rungs(update, names, solved)]
    ending = [str(_conclusion(update, names))] if solved else []
    return " ".join([f"Ladder of the odds of {quoted(names.hypotheses[update.about])}.", *rungs, *ending])


def sketch(update: Update, names: Names, solved: bool) -> Canvas:
    measure = "Chance" if _scale(update) is Scale.CHANCE else "Odds"
    canvas = Canvas(f"{measure} of {quoted(names.hypotheses[update.about])}")
    rungs = _rungs(update, names, solved)
    positions = [rung.position if solved else rungs[0].position for rung in rungs]
    axis = _axis(positions, _scale(update))
    tracks = [_draw_heading(canvas, rung) for rung in rungs]
    ticks = axis.label(canvas, canvas.y + 4)
    canvas.y += 4 + style.SMALL.height
    for rung, track, start, end in zip(rungs, tracks, [positions[0], *positions], positions, strict=False):
        canvas.add(Rectangle(track, style.MIST, radius=6))
        for tick in ticks:
            x = axis.x(tick)
            canvas.add(Line(((x, track.top), (x, track.bottom)), style.RULE if tick else style.INK))
        if solved or rung is rungs[0]:
            _draw_move(canvas, axis.x(start), axis.x(end), track.middle, rung.times)
    canvas.paragraph("Log scale: equal ratios move the odds equally far.", gap=6)
    if not all(map(math.isfinite, positions)):
        canvas.paragraph("Not to scale: certainty lies beyond the end of any scale.")
    if solved:
        _conclusion(update, names).draw(canvas)
    return canvas


def _scale(update: Update) -> Scale:
    """Stated ratios lead from one probability to another, so those are marked, as on a nomogram."""
    if not update.has_prior:
        return Scale.RATIO
    return Scale.CHANCE if update.states_ratios else Scale.ODDS


def _standing(update: Update, own: Number, rivals: Number) -> str:
    """Where the odds stand, in the terms of the scale."""
    if not update.has_prior:
        return f"{captions.ratio(own, rivals)} in all"
    chance = f" ({write_probability(own / (own + rivals))})" if update.states_ratios else ""
    return captions.odds(own, rivals) + chance


def _conclusion(update: Update, names: Names) -> Conclusion:
    """The usual conclusion, reached through the odds."""
    conclusion = conclude(update, names)
    return replace(conclusion, working=update.target.ladder_working() or conclusion.working)


def _rungs(update: Update, names: Names, solved: bool) -> list[_Rung]:
    priors = " : ".join(
        captions.exact_chances([hypothesis.prior for hypothesis in update.hypotheses], update)
    )
    caption = _standing(update, update.prior, 1 - update.prior) if solved else priors
    start = (f"{capitalised(Words(update).prior)} odds", caption) if update.has_prior else ("Any odds", "× 1")
    rungs = [_Rung(*start, update.prior, 1 - update.prior)]
    for index, observation in enumerate(update.observations):
        own, rivals = replace(update, observations=update.observations[: index + 1]).sides
        # Against several rivals, each repeat is worth a different amount.
        repeats = observation.times if len(update.hypotheses) == 2 else 1
        move = _move(own * rungs[-1].rivals, rivals * rungs[-1].own)
        if repeats > 1 and own and rivals:
            move = f"{_move(observation.chances[update.about], update.pooled(observation.chances))} each"
        if solved and not update.has_prior and not index and observation.times == 1:
            caption = move
        elif solved:
            caption = f"{move} gives {_standing(update, own, rivals)}"
        elif update.ratios_only:
            caption = "× ?" if update.target.hides_ratios else move
        else:
            caption = " : ".join(captions.exact_chances(observation.chances, update))
        rungs.append(_Rung(names.outcomes[index], caption, own, rivals, repeats))
    return rungs


def _move(above: Number, below: Number) -> str:
    return f"× {captions.ratio(above, below)}" if above or below else "any ratio"


def _axis(positions: list[float], scale: Scale) -> Axis:
    """An axis that holds even odds and every finite position, with room to run off toward certainty."""
    finite = [0, *filter(math.isfinite, positions)]
    low, high = min(finite), max(finite)
    span = max(high - low, _NARROWEST_SPAN)
    spare = (span - (high - low)) / 2 + span * 0.08
    low -= spare + (span / 2 if -math.inf in positions else 0)
    high += spare + (span / 2 if math.inf in positions else 0)
    return Axis(scale, low, high, LEFT + 10, RIGHT - 10)


def _draw_heading(canvas: Canvas, rung: _Rung) -> Area:
    """Write a rung's name and numbers, and return the track below them."""
    top = canvas.y + 10
    caption = wrap(rung.caption, style.STRONG, (RIGHT - LEFT) * 0.6)
    room = RIGHT - LEFT - 16 - max(width_of(line, style.STRONG) for line in caption)
    top = 2 + max(
        canvas.lines(wrap(rung.name, style.BODY, room), LEFT, top, style.BODY),
        canvas.lines(caption, RIGHT, top, style.STRONG, Align.RIGHT),
    )
    canvas.y = top + _TRACK
    return Area(LEFT, top, RIGHT, canvas.y)


def _draw_move(canvas: Canvas, start: float, end: float, y: float, times: int) -> None:
    """An arrow for each repeat where they fit, from a dot. With no move there is only the dot."""
    arrows = times if abs(end - start) >= times * _ARROWHEAD else 1
    step, colour = (end - start) / arrows, tone_of(end > start).line
    head = math.copysign(min(_ARROWHEAD, max(abs(step), 8)), step)
    if abs(step) > 0.01:
        canvas.add(Line(((start, y), (end - head, y)), colour, 8))
        for tip in (start + step * (index + 1) for index in range(arrows)):
            canvas.add(Polygon(((tip, y), (tip - head, y - 13), (tip - head, y + 13)), colour))
    if not 0.01 < abs(step) < 1.5 * _ARROWHEAD:
        canvas.add(Stamps([(start, y)], Symbol.CIRCLE, 16, style.INK))
