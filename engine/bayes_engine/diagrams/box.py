"""The Bayes box: priors as widths and likelihoods as heights, so that areas are joint probabilities."""

from collections.abc import Sequence

from bayes_engine.bayes import Number, Update
from bayes_engine.diagrams import figures, style
from bayes_engine.diagrams.canvas import Align, Area, Canvas, Line, Rectangle
from bayes_engine.diagrams.conclusion import Conclusion, conclude
from bayes_engine.diagrams.lettering import width_of, wrap
from bayes_engine.diagrams.names import Names, is_absence, letter, lettered
from bayes_engine.diagrams.style import LEFT, RIGHT, tone_of

_HEIGHT = 280
_THINNEST = 6
_NARROWEST_LETTERED = 26
# The room beside a box of two hypotheses, where their heights are marked.
_SIDE = 104
_LOWEST_UNMAGNIFIED = 0.08
_MOST_MAGNIFIED = 6


def describe(update: Update, names: Names, solved: bool) -> str:
    columns = [
        f"{name}: {measures}."
        for name, measures in zip(names.hypotheses, _measures(update, solved), strict=True)
    ]
    ending = [str(_conclusion(update, names))] if solved else []
    opening = f"Bayes box. Each column is as wide as its prior and shaded to its chance of {names.observed}."
    return " ".join([opening, *columns, *ending])


def sketch(update: Update, names: Names, solved: bool) -> Canvas:
    canvas = Canvas("Bayes box")
    canvas.paragraph(f"Widths are priors. Shaded heights are chances of {names.observed}.")
    widths, heights = _widths(update, solved), _heights(update, solved)
    is_pair = len(widths) == 2 and all(width_of(text, style.STRONG) <= 2 * _SIDE for text in widths)
    is_pair = is_pair and all(width_of(text, style.STRONG) <= _SIDE - 12 for text in heights)
    if is_pair:
        _draw_pair_names(canvas, names)
        frame = Area(LEFT + _SIDE, canvas.y + 4, RIGHT - _SIDE, canvas.y + 4 + _HEIGHT)
    else:
        top = canvas.y + style.STRONG.height + 10
        frame = Area(LEFT, top, RIGHT, top + _HEIGHT)
    narrowest = _THINNEST if is_pair else min(_NARROWEST_LETTERED, frame.width / len(widths))
    shaded, caveat = _draw_columns(canvas, update, frame, narrowest)
    if is_pair:
        _mark_pair(canvas, frame, shaded, widths, heights)
    else:
        for index, area in enumerate(shaded):
            canvas.text(letter(index), area.centre, frame.top - 34, style.STRONG, Align.CENTRE)
    canvas.paragraph(caveat, gap=8)
    if solved or not is_pair:
        canvas.y += 8
        for index, measures in enumerate(_measures(update, solved)):
            name = names.hypotheses[index] if is_pair else lettered(index, names.hypotheses[index])
            _draw_row(canvas, name, measures, index == update.about)
    if solved:
        _conclusion(update, names).draw(canvas)
    return canvas


def _conclusion(update: Update, names: Names) -> Conclusion:
    return conclude(update, names, figures.chance, "÷")


def _widths(update: Update, solved: bool) -> list[str]:
    priors = [hypothesis.prior for hypothesis in update.hypotheses]
    return list(map(figures.chance, priors)) if solved else figures.exact_chances(priors)


def _heights(update: Update, solved: bool) -> list[str]:
    return list(map(figures.chance, update.likelihoods)) if solved else figures.exact_likelihoods(update)


def _measures(update: Update, solved: bool) -> list[str]:
    return [
        f"{width} × {height} = {figures.chance(area)}" if solved else f"width {width}, height {height}"
        for width, height, area in zip(
            _widths(update, solved), _heights(update, solved), update.joints, strict=True
        )
    ]


def share_out(shares: Sequence[Number], total: float, least: float) -> list[float]:
    """Divide a length in proportion to the shares, except that no part is shorter than `least`."""
    raised: set[int] = set()
    while True:
        rest = sum(share for index, share in enumerate(shares) if index not in raised)
        room = total - least * len(raised)
        parts = [least if index in raised else share / rest * room for index, share in enumerate(shares)]
        short = {index for index, part in enumerate(parts) if part < least} - raised
        if not short:
            return parts
        raised |= short


def _draw_columns(canvas: Canvas, update: Update, frame: Area, narrowest: float) -> tuple[list[Area], str]:
    """Draw the box. Return its shaded areas, and a warning about whatever is not to scale."""
    priors = [hypothesis.prior for hypothesis in update.hypotheses]
    tallest = max(update.likelihoods)
    zoom = 10 ** sum(tallest * 10**power < _LOWEST_UNMAGNIFIED for power in range(_MOST_MAGNIFIED))
    distorted = min(priors) * frame.width < narrowest
    shaded, left = [], frame.left
    for index, width in enumerate(share_out(priors, frame.width, narrowest)):
        true_height = float(update.likelihoods[index] * zoom * frame.height)
        height = max(true_height, _THINNEST) if update.likelihoods[index] else 0
        distorted |= height != true_height
        top = frame.top if is_absence(update) else frame.bottom - height
        shaded.append(Area(left, top, left + width, top + height))
        canvas.add(Rectangle(Area(left - 1, frame.top, left + width + 1, frame.bottom), None, style.GREY))
        left += width
    # The hypothesis in question goes on top, so that a neighbour's border cannot hide a sliver of it.
    for index in sorted(range(len(shaded)), key=lambda index: index == update.about):
        if shaded[index].height:
            canvas.shade(shaded[index], tone_of(index == update.about))
    canvas.y = frame.bottom
    caveats = [f"Heights are magnified {zoom:,} times."] if zoom > 1 else []
    if distorted:
        caveats.append("Not to scale: the thinnest parts are drawn larger.")
    return shaded, " ".join(caveats)


def _draw_pair_names(canvas: Canvas, names: Names) -> None:
    top, room = canvas.y + 10, (RIGHT - LEFT) / 2 - _SIDE - 10
    sides = ((LEFT + _SIDE, Align.LEFT), (RIGHT - _SIDE, Align.RIGHT))
    blocks = [wrap(name, style.STRONG, room) for name in names.hypotheses]
    canvas.y = top + max(map(len, blocks)) * style.STRONG.height
    for lines, (x, align) in zip(blocks, sides, strict=True):
        canvas.lines(lines, x, canvas.y - len(lines) * style.STRONG.height, style.STRONG, align)


def _mark_pair(
    canvas: Canvas, frame: Area, shaded: Sequence[Area], widths: Sequence[str], heights: Sequence[str]
) -> None:
    """Mark each column's width below the box and its height at the side, as on a plan."""
    y = frame.bottom + 14
    for area, width, height, outward in zip(shaded, widths, heights, (-1, 1), strict=True):
        left, right = area.left + 2, area.right - 2
        canvas.add(Line(((left, y - 8), (left, y), (right, y), (right, y - 8)), style.GREY))
        canvas.text(width, area.centre, y + 4, style.STRONG, Align.CENTRE)
        edge = frame.left if outward < 0 else frame.right
        near, far = edge + 6 * outward, edge + 14 * outward
        canvas.add(
            Line(((near, area.top), (far, area.top), (far, area.bottom), (near, area.bottom)), style.GREY)
        )
        align = Align.RIGHT if outward < 0 else Align.LEFT
        canvas.text(height, far + 6 * outward, area.middle - style.STRONG.height / 2, style.STRONG, align)
    canvas.y = y + 4 + style.STRONG.height


def _draw_row(canvas: Canvas, name: str, measures: str, is_focus: bool) -> None:
    """One line of the key. The numbers go under the name where the two do not fit side by side."""
    x, top = LEFT + 36, canvas.y + 3
    canvas.shade(Area(LEFT, top + 3, LEFT + 26, top + 29), tone_of(is_focus))
    canvas.y = canvas.lines(wrap(name, style.BODY, RIGHT - x), x, top, style.BODY)
    if width_of(name, style.BODY) + 16 + width_of(measures, style.BODY) > RIGHT - x:
        top = canvas.y
    canvas.y = canvas.lines(wrap(measures, style.BODY, RIGHT - x), RIGHT, top, style.BODY, Align.RIGHT)
