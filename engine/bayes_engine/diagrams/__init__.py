"""A Bayes update drawn as a frequency tree, a Bayes box, an icon array or a ladder of odds."""

from bayes_engine.bayes import Ask, Update
from bayes_engine.diagrams import box, icons, ladder, tree
from bayes_engine.diagrams.canvas import Canvas
from bayes_engine.diagrams.lettering import fit_alt_text
from bayes_engine.diagrams.names import Names
from bayes_engine.question import Picture

__all__ = ["alt_text", "draw", "sketch", "suitable"]

_SKETCHES = {
    Picture.TREE: tree.sketch,
    Picture.BOX: box.sketch,
    Picture.ICONS: icons.sketch,
    Picture.LADDER: ladder.sketch,
}
_DESCRIPTIONS = {
    Picture.TREE: tree.describe,
    Picture.BOX: box.describe,
    Picture.ICONS: icons.describe,
    Picture.LADDER: ladder.describe,
}


def suitable(update: Update) -> tuple[Picture, ...]:
    """The pictures that suit an update, best first. There is always at least one."""
    if update.ratios_only:
        return (Picture.LADDER,)
    shares = [Picture.BOX]
    if tree.suits(update):
        shares.insert(0, Picture.TREE)
    if icons.suits(update):
        shares.append(Picture.ICONS)
    if not ladder.suits(update):
        return tuple(shares)
    repeated = sum(observation.times for observation in update.observations) > 1
    if repeated or update.ask in (Ask.ODDS, Ask.LIKELIHOOD_RATIO):
        return (Picture.LADDER, *shares)
    return (*shares, Picture.LADDER)


def sketch(update: Update, picture: Picture, *, solved: bool) -> Canvas:
    """The picture laid out, but not yet painted."""
    return _SKETCHES[picture](update, Names.drawn(update), solved)


def draw(update: Update, picture: Picture, *, solved: bool) -> bytes:
    """The picture as a PNG. Unsolved, it holds a question's data and does not print the answer."""
    return sketch(update, picture, solved=solved).png()


def alt_text(update: Update, picture: Picture, *, solved: bool) -> str:
    """What the picture shows, in words."""
    return fit_alt_text(lambda limit: _DESCRIPTIONS[picture](update, Names.spoken(update, limit), solved))
