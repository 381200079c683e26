"""A network: its events joined by arrows, and the chance of each one given its causes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from math import hypot

from bayes_engine.diagrams.drawing import style
from bayes_engine.diagrams.drawing.canvas import Align, Area, Canvas, Line, Point, Polygon, Rectangle
from bayes_engine.diagrams.drawing.lettering import MAX_ALT_TEXT, width_of, wrap
from bayes_engine.diagrams.drawing.style import LEFT, RIGHT, Tone
from bayes_engine.diagrams.pictures.conclusion import Conclusion, conclude
from bayes_engine.diagrams.pictures.names import Names, drawn_names, letter, quoted, spoken_names
from bayes_engine.diagrams.pictures.network_layout import RowPlace, arrange
from bayes_engine.errors import EngineError
from bayes_engine.model.bayes import Update
from bayes_engine.model.network.events import Facts, Network, NetworkEvent, cases_of
from bayes_engine.notation import captions
from bayes_engine.teaching.asks.networks.targets import NetworkTarget
from bayes_engine.teaching.wording import listed

_LONGEST_NAME = 40
_SHORT_NAMES = (24, 16, 10, 6)
_PADDING = 8
_BETWEEN_ROWS = 64
_ARROWHEAD = 16


def sketch(update: Update, names: Names, solved: bool) -> Canvas:
    """A question's picture marks nothing as seen or asked, since it serves all of the question's parts."""
    target = _target(update)
    network = _renamed(target.query.network, drawn_names, _LONGEST_NAME)
    roles = _roles(target) if solved else [("", None)] * len(network.events)
    canvas = Canvas("Network")
    canvas.paragraph("Each arrow runs from a cause to its effect.")
    _draw_graph(canvas, network, roles)
    canvas.y += 14
    for place, event in enumerate(network.events):
        if not solved or place in target.sums.used:
            _draw_table(canvas, network, event)
    if solved:
        _conclusion(target, network, names).draw(canvas)
    return canvas


def describe(update: Update, names: Names, solved: bool) -> str:
    """Every row in words; or, where that is too long, each event's chances in order."""
    target = _target(update)
    attempts = [(_LONGEST_NAME, True), *((limit, False) for limit in (_LONGEST_NAME, *_SHORT_NAMES))]
    for limit, in_full in attempts:
        network = _renamed(target.query.network, spoken_names, limit)
        order = "" if in_full else " Chances run from all causes present to none, the last changing fastest."
        sentences = [f"Network of {len(network.events)} events.{order}"]
        sentences += (_in_words(network, event, in_full) for event in network.events)
        text = " ".join([*sentences, str(_conclusion(target, network, names))] if solved else sentences)
        if len(text) <= MAX_ALT_TEXT:
            break
    return text


def _target(update: Update) -> NetworkTarget:
    if not isinstance(update.target, NetworkTarget):
        raise EngineError("Only a problem of the kind `network` can be drawn as one.")
    return update.target


def _renamed(
    network: Network, rename: Callable[[Sequence[str], Sequence[str], int], list[str]], limit: int
) -> Network:
    letters = [letter(place) for place in range(len(network.events))]
    labels = [label for event in network.events for label in (event.name, event.opposite)]
    shown = rename(labels, [label for each in letters for label in (each, f"not {each}")], limit)
    events = zip(network.events, shown[::2], shown[1::2], strict=True)
    return Network(tuple(replace(event, name=yes, opposite=no) for event, yes, no in events))


def _roles(target: NetworkTarget) -> list[tuple[str, Tone | None]]:
    """What each event is in the working, and its colour."""
    query = target.query
    roles: list[tuple[str, Tone | None]] = [
        ("summed out" if place in target.sums.used else "not needed", None)
        for place in range(len(query.network.events))
    ]
    for place, happens in query.seen:
        roles[place] = f"known: {'yes' if happens else 'no'}", style.RIVAL
    for place, happens in query.asked:
        roles[place] = "asked" if happens else "asked: no", style.FOCUS
    return roles


def _conclusion(target: NetworkTarget, network: Network, names: Names) -> Conclusion:
    def said(facts: Facts) -> str:
        return listed([quoted(network.label(fact)) for fact in facts])

    query = target.query
    given = f", given {said(query.seen)}" if query.seen else ""
    subject = f"{'Odds' if query.in_odds else 'Chance'} of {said(query.asked)}{given}"
    return replace(conclude(target.update, names), subject=subject)


def _rate(chance: Fraction) -> str:
    percent = captions.exact(chance * 100)
    return captions.exact(chance) if "/" in percent else f"{percent}%"


def _rows(network: Network, event: NetworkEvent) -> list[tuple[str, str]]:
    cases = (f"if {listed([network.label(fact) for fact in case])}" for case in cases_of(event.causes))
    return list(zip(cases, map(_rate, event.chances), strict=True))


def _in_words(network: Network, event: NetworkEvent, in_full: bool) -> str:
    if event.causes and in_full:
        return (
            f"Chance of {event.name}: {'; '.join(f'{rate} {case}' for case, rate in _rows(network, event))}."
        )
    causes = " given " * bool(event.causes) + ", ".join(network.events[each].name for each in event.causes)
    return f"{'Chance of ' * in_full}{event.name}{causes}: {', '.join(map(_rate, event.chances))}."


def _draw_table(canvas: Canvas, network: Network, event: NetworkEvent) -> None:
    canvas.y += 8
    canvas.add(Line(((LEFT, canvas.y), (RIGHT, canvas.y)), style.RULE, 1))
    canvas.y += 6
    _draw_row(canvas, event.name, "" if event.causes else _rate(event.chances[0]), LEFT, style.STRONG)
    for case, rate in _rows(network, event) if event.causes else ():
        _draw_row(canvas, case, rate, LEFT + 20, style.BODY)


def _draw_row(canvas: Canvas, text: str, rate: str, left: float, type_: style.Type) -> None:
    if rate:
        canvas.text(rate, RIGHT, canvas.y, style.STRONG, Align.RIGHT)
    room = RIGHT - left - width_of(rate, style.STRONG) - 2 * _PADDING
    canvas.y = canvas.lines(wrap(text, type_, room), left, canvas.y, type_)


def _draw_graph(canvas: Canvas, network: Network, roles: Sequence[tuple[str, Tone | None]]) -> None:
    # Where each event's arrows leave the row above.
    exits: dict[int, Point] = {}
    for row in arrange([event.causes for event in network.events]):
        top = canvas.y + (_BETWEEN_ROWS if exits else 16)
        texts = {
            event: _box_text(network.events[event].name, roles[event][0], place.width)
            for event, place in row.items()
            if place.width
        }
        canvas.y = top + max(sum(type_.height for _, type_ in each) for each in texts.values()) + 2 * _PADDING
        for event, place in row.items():
            if place.width:
                area = _draw_box(canvas, place, top, texts[event], roles[event][1])
                _draw_arrows(canvas, sorted(exits[cause] for cause in network.events[event].causes), area)
            else:
                canvas.add(Line((exits[event], (place.centre, top), (place.centre, canvas.y)), style.GREY, 3))
        exits = {event: (place.centre, canvas.y) for event, place in row.items()}


def _box_text(name: str, role: str, width: float) -> list[tuple[str, style.Type]]:
    room = width - 2 * _PADDING
    lines = [(line, style.SMALL_STRONG) for line in wrap(name, style.SMALL_STRONG, room)]
    return lines + [(line, style.SMALL) for line in wrap(role, style.SMALL, room)]


def _draw_box(
    canvas: Canvas, place: RowPlace, top: float, lines: list[tuple[str, style.Type]], tone: Tone | None
) -> Area:
    area = Area(place.centre - place.width / 2, top, place.centre + place.width / 2, canvas.y)
    fill, outline = (tone.tint, tone.line) if tone else (style.MIST, style.GREY)
    canvas.add(Rectangle(area, fill, outline, 4 if tone else 2, radius=14))
    y = area.middle - sum(type_.height for _, type_ in lines) / 2
    for text, type_ in lines:
        y = canvas.text(text, place.centre, y, type_, Align.CENTRE).bottom
    return area


def _draw_arrows(canvas: Canvas, starts: list[Point], box: Area) -> None:
    for number, (x, y) in enumerate(starts, 1):
        tip = box.left + box.width * number / (len(starts) + 1), box.top - 2
        scale = _ARROWHEAD / hypot(tip[0] - x, tip[1] - y)
        dx, dy = (tip[0] - x) * scale, (tip[1] - y) * scale
        base = tip[0] - dx, tip[1] - dy
        head = tip, (base[0] - dy / 2, base[1] + dx / 2), (base[0] + dy / 2, base[1] - dx / 2)
        canvas.add(Line(((x, y), base), style.GREY, 3), Polygon(head, style.GREY))
