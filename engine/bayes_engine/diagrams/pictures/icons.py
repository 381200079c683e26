"""The icon array: a symbol for each hypothesis, solid where the case matches what was observed."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from bayes_engine.diagrams.drawing import style
from bayes_engine.diagrams.drawing.canvas import Align, Canvas, Point, Stamps, Symbol
from bayes_engine.diagrams.drawing.lettering import width_of, wrap
from bayes_engine.diagrams.drawing.style import LEFT, RIGHT, Colour
from bayes_engine.diagrams.pictures.conclusion import conclude
from bayes_engine.diagrams.pictures.names import Names
from bayes_engine.model.bayes import Number, Update
from bayes_engine.model.population import population_for
from bayes_engine.notation import captions
from bayes_engine.teaching.explanations.counts import Headcount
from bayes_engine.teaching.explanations.narration import added

_MOST_ICONS = 1000
# Icons are set in blocks of this many, across and down, for counting.
_BLOCK = 5
_LEGEND_ICON = 22


@dataclass(frozen=True)
class _Group:
    name: str
    count: Number
    shown: str
    symbol: Symbol
    observed: bool

    @property
    def colour(self) -> Colour:
        if self.symbol is Symbol.CIRCLE:
            return style.ORANGE
        return style.BLUE if self.observed else style.PALE_GREY


def fits(update: Update) -> bool:
    """Whether each hypothesis can have a symbol, and each group that matters at least one whole icon."""
    least = Fraction(1, min(_MOST_ICONS, population_for(update)))
    return len(update.hypotheses) <= len(Symbol) and all(joint >= least for joint in update.joints if joint)


def describe(update: Update, names: Names, solved: bool) -> str:
    count = update.target.headcount() if solved else None
    population, groups = population_for(update), _groups(update, names, count)
    legend = [
        f"{group.name}: {group.shown} ({'solid' if group.observed else 'hollow'} {group.symbol.value}s)."
        for group in groups
    ]
    opening = f"Icon array of {population:,} {names.noun}."
    ending = str(conclude(update, names, count)) if solved else ""
    return " ".join(filter(None, [opening, _scale_note(groups, population, names), *legend, ending]))


def sketch(update: Update, names: Names, solved: bool) -> Canvas:
    count = update.target.headcount() if solved else None
    population, groups = population_for(update), _groups(update, names, count)
    canvas = Canvas(f"{population:,} {names.noun}")
    canvas.paragraph(_scale_note(groups, population, names))
    _draw_grid(canvas, groups, _icon_counts(groups, population))
    for group in groups:
        _draw_legend_row(canvas, group)
    if solved:
        conclude(update, names, count).draw(canvas)
    return canvas


def _groups(update: Update, names: Names, count: Headcount | None) -> list[_Group]:
    """The solid groups first and together, so that the posterior can be seen as a share of them."""
    population = population_for(update)
    rows = [(names.hypotheses[index], [index]) for index in (update.about, *update.rivals)]
    if len(rows) > len(Symbol):
        rows[1:] = [("any other", update.rivals)]
    solid, hollow = [], []
    for (name, indexes), symbol in zip(rows, Symbol, strict=False):
        matches = population * sum(update.joints[index] for index in indexes)
        misses = population * sum(update.hypotheses[index].prior for index in indexes) - matches
        shown = [captions.exact(matches), captions.exact(misses)]
        if count:
            shown = [added([side[index] for index in indexes])[0] for side in (count.matches, count.misses)]
        solid.append(_Group(f"{name}, {names.observed}", matches, shown[0], symbol, True))
        hollow.append(_Group(f"{name}, {names.otherwise}", misses, shown[1], symbol, False))
    return solid + hollow


def _per_icon(groups: list[_Group], population: int) -> int:
    """How many cases an icon stands for: one if possible, and otherwise the most that loses nothing."""
    if population <= _MOST_ICONS:
        return 1
    sizes = [ceil(population / icons) for icons in (100, 200, 500, _MOST_ICONS)]
    return next((size for size in sizes if all(group.count % size == 0 for group in groups)), sizes[-1])


def _icon_counts(groups: list[_Group], population: int) -> list[int]:
    """The number of icons in each group. None is rounded to zero, and the largest absorbs the difference."""
    per_icon = _per_icon(groups, population)
    counts = [max(1, round(group.count / per_icon)) if group.count else 0 for group in groups]
    counts[counts.index(max(counts))] += round(population / per_icon) - sum(counts)
    return counts


def _scale_note(groups: list[_Group], population: int, names: Names) -> str:
    per_icon = _per_icon(groups, population)
    notes = [f"Each icon stands for {per_icon:,} {names.noun}."] if per_icon > 1 else []
    if any(group.count % per_icon for group in groups):
        notes.append("Not to scale: groups are rounded to whole icons.")
    return " ".join(notes)


def _draw_grid(canvas: Canvas, groups: list[_Group], counts: list[int]) -> None:
    total = sum(counts)
    across = 20 if total <= 200 else 25 if total <= 300 else 40
    pitch = (RIGHT - LEFT) / (across + (across / _BLOCK - 1) / 3)

    def offset(steps: int) -> float:
        return pitch * (steps + steps // _BLOCK / 3 + 0.5)

    top = canvas.y + 10
    points: list[Point] = [(LEFT + offset(n % across), top + offset(n // across)) for n in range(total)]
    canvas.y = top + offset(max(total - 1, 0) // across) + pitch / 2 + 10
    for group, count in zip(groups, counts, strict=True):
        canvas.add(Stamps(points[:count], group.symbol, pitch * 0.84, group.colour, not group.observed))
        points = points[count:]


def _draw_legend_row(canvas: Canvas, group: _Group) -> None:
    x, top = LEFT + _LEGEND_ICON + 12, canvas.y + 3
    centre = (LEFT + _LEGEND_ICON / 2, top + style.BODY.height / 2)
    canvas.add(Stamps([centre], group.symbol, _LEGEND_ICON, group.colour, not group.observed))
    figure = wrap(group.shown, style.STRONG, (RIGHT - x) / 2)
    room = RIGHT - x - 16 - max(width_of(line, style.STRONG) for line in figure)
    canvas.y = max(
        canvas.lines(wrap(group.name, style.BODY, room), x, top, style.BODY),
        canvas.lines(figure, RIGHT, top, style.STRONG, Align.RIGHT),
    )
