"""The frequency tree: a population split by hypothesis, and then by what was observed."""

from dataclasses import dataclass, replace

from bayes_engine.diagrams.drawing import style
from bayes_engine.diagrams.drawing.canvas import Align, Area, Canvas, Line, Rectangle
from bayes_engine.diagrams.drawing.lettering import width_of, wrap
from bayes_engine.diagrams.drawing.style import LEFT, RIGHT, Tone, tone_of
from bayes_engine.diagrams.pictures.conclusion import conclude
from bayes_engine.diagrams.pictures.names import Names, is_absence, quoted
from bayes_engine.model.bayes import Number, Update
from bayes_engine.model.population import population_for
from bayes_engine.notation import captions
from bayes_engine.notation.figures import Figure
from bayes_engine.teaching.explanations.counts import Headcount

_LARGEST_POPULATION = 100_000_000
# With more hypotheses than this, only the branch that was observed is followed.
_MOST_FORKS = 3
_NARROWEST_ROOT, _WIDEST_ROOT = 120, 196
_BRANCH = 28
_PADDING = 12
_GAP = 8

# Left and right edges.
_Column = tuple[float, float]


@dataclass(frozen=True)
class _Node:
    count: str
    name: str
    # Its share of its parent. Only a solved tree shows it.
    rate: str = ""
    tone: Tone | None = None
    counted: bool = False
    children: tuple["_Node", ...] = ()

    @property
    def size(self) -> str:
        return self.count + (f" ({self.rate})" if self.rate else "")


def fits(update: Update) -> bool:
    """Whether a modest population puts somebody on each branch that matters."""
    population = population_for(update)
    return population <= _LARGEST_POPULATION and all(j * population >= 1 for j in update.joints if j)


def describe(update: Update, names: Names, solved: bool) -> str:
    count = update.target.headcount() if solved else None
    root = _grow(update, names, count)
    ending = [str(conclude(update, names, count))] if solved else []
    return " ".join([f"Frequency tree of {root.size} {root.name}.", *map(_in_words, root.children), *ending])


def _in_words(group: _Node) -> str:
    leaves = " and ".join(f"{leaf.size} for {quoted(leaf.name)}" for leaf in group.children)
    return f"Branch {quoted(group.name)} has {group.size}, with {leaves}."


def sketch(update: Update, names: Names, solved: bool) -> Canvas:
    canvas = Canvas("Frequency tree")
    count = update.target.headcount() if solved else None
    root = _grow(update, names, count)
    trunk_column, *columns = _columns(root)
    top = canvas.y + 4
    gap = 2 * _GAP if len(root.children) <= _MOST_FORKS else _GAP
    groups = [_draw_group(canvas, group, columns, canvas.y + gap) for group in root.children]
    middle = (groups[0].middle + groups[-1].middle) / 2
    trunk = _draw_node(canvas, root, trunk_column, max(top, middle - _height(root, trunk_column) / 2))
    for area in groups:
        _join(canvas, trunk, area)
    if solved:
        canvas.paragraph("Thick borders mark those that show the evidence.", gap=12)
        conclude(update, names, count).draw(canvas)
    return canvas


def _grow(update: Update, names: Names, count: Headcount | None) -> _Node:
    """With the solution's counts if they are given, and otherwise as a question shows it."""
    population, solved = population_for(update), count is not None

    def node(name: str, share: Number, rate: Number, figure: Figure | None) -> _Node:
        if figure is None:
            return _Node(captions.exact(share * population), name)
        return _Node(figure.text, name, captions.chance(rate, update))

    groups = []
    for index, hypothesis in enumerate(update.hypotheses):
        prior, likelihood = hypothesis.prior, update.likelihoods[index]
        size, matches, misses = count.row(index) if count else (None, None, None)
        tone = tone_of(index == update.about) if solved else None
        observed = node(names.observed, prior * likelihood, likelihood, matches)
        leaves = [replace(observed, tone=tone, counted=solved)]
        if len(update.hypotheses) <= _MOST_FORKS:
            otherwise = node(names.otherwise, prior * (1 - likelihood), 1 - likelihood, misses)
            leaves.insert(0 if is_absence(update) else 1, otherwise)
        group = node(names.hypotheses[index], prior, prior, size)
        groups.append(replace(group, tone=tone, children=tuple(leaves)))
    return _Node(f"{population:,}", names.noun, children=tuple(groups))


def _columns(root: _Node) -> list[_Column]:
    """The tree's columns. The root is as wide as its words, and the hypotheses and leaves share the rest."""
    words = [width_of(word, style.LABEL) for word in root.name.split()]
    needed = max(width_of(root.count, style.FIGURE), *words) + 2 * _PADDING + 1
    edge = LEFT + min(max(needed, _NARROWEST_ROOT), _WIDEST_ROOT)
    fork = edge + (RIGHT - edge) * 0.49
    return [(LEFT, edge), (edge + _BRANCH, fork), (fork + _BRANCH, RIGHT)]


def _draw_group(canvas: Canvas, group: _Node, columns: list[_Column], top: float) -> Area:
    """Draw a hypothesis beside its leaves, and return where the hypothesis is."""
    inner, outer = columns
    own = _height(group, inner)
    stack = sum(_height(leaf, outer) + _GAP for leaf in group.children) - _GAP
    middle = top + max(own, stack) / 2
    area = _draw_node(canvas, group, inner, middle - own / 2)
    y = middle - stack / 2
    for leaf in group.children:
        leaf_area = _draw_node(canvas, leaf, outer, y)
        _join(canvas, area, leaf_area)
        y = leaf_area.bottom + _GAP
    return area


def _rows(node: _Node, column: _Column) -> list[tuple[str, style.Type]]:
    """The node's lines of text. The rate has one of its own only if it does not fit beside the count."""
    room = column[1] - column[0] - 2 * _PADDING
    figure = style.FIGURE if width_of(node.count, style.FIGURE) <= room else style.SMALL_STRONG
    rows = [(line, figure) for line in wrap(node.count, figure, room)]
    rows += [(line, style.LABEL) for line in wrap(node.name, style.LABEL, room)]
    if node.rate and width_of(node.count, figure) + _GAP + width_of(node.rate, style.SMALL) > room:
        rows += [(line, style.SMALL) for line in wrap(node.rate, style.SMALL, room)]
    return rows


def _height(node: _Node, column: _Column) -> float:
    return sum(type_.height for _, type_ in _rows(node, column)) + _PADDING


def _draw_node(canvas: Canvas, node: _Node, column: _Column, top: float) -> Area:
    area = Area(column[0], top, column[1], top + _height(node, column))
    fill, outline = (node.tone.tint, node.tone.line) if node.tone else (style.PAPER, style.RULE)
    canvas.add(Rectangle(area, fill, outline, 5 if node.counted else 2, radius=10))
    rows, y = _rows(node, column), top + _PADDING / 2 - 1
    for text, type_ in rows:
        y = canvas.text(text, area.left + _PADDING, y, type_).bottom
    if node.rate and rows[-1][1] != style.SMALL:
        rate_top = top + _PADDING / 2 - 1 + (rows[0][1].height - style.SMALL.height) * 0.75
        canvas.text(node.rate, area.right - _PADDING, rate_top, style.SMALL, Align.RIGHT)
    canvas.y = max(canvas.y, area.bottom)
    return area


def _join(canvas: Canvas, parent: Area, child: Area) -> None:
    fork = (parent.right + child.left) / 2
    path = (
        (parent.right, parent.middle),
        (fork, parent.middle),
        (fork, child.middle),
        (child.left, child.middle),
    )
    canvas.add(Line(path, style.GREY))
