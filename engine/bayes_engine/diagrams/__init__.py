"""The pictures of a Bayes update: which of them suit it, and each as a PNG or in words."""

from dataclasses import replace
from typing import Protocol

from bayes_engine.diagrams.drawing.canvas import Canvas
from bayes_engine.diagrams.drawing.lettering import fit_alt_text
from bayes_engine.diagrams.pictures import box, distributions, icons, ladder, network, payoffs, table, tree
from bayes_engine.diagrams.pictures.names import Names, as_drawn, as_spoken
from bayes_engine.model.bayes import Update
from bayes_engine.model.network.query import NetworkQuery
from bayes_engine.model.parameter.table import Inference
from bayes_engine.model.population import population_for
from bayes_engine.model.question import Picture
from bayes_engine.teaching.asks.studies.counts import StudyCounts

__all__ = ["alt_text", "draw", "sketch", "suitable", "suits"]


class _PictureModule(Protocol):
    """What each module in `pictures` gives."""

    def sketch(self, update: Update, names: Names, solved: bool) -> Canvas: ...

    def describe(self, update: Update, names: Names, solved: bool) -> str: ...


_PICTURES: dict[Picture, _PictureModule] = {
    Picture.TREE: tree,
    Picture.BOX: box,
    Picture.ICONS: icons,
    Picture.LADDER: ladder,
    Picture.TABLE: table,
    Picture.PAYOFFS: payoffs,
    Picture.NETWORK: network,
    Picture.DISTRIBUTIONS: distributions,
}
# The pictures that cannot show all numbers, and the test that each makes of them.
_FITS = {Picture.TREE: tree.fits, Picture.ICONS: icons.fits, Picture.LADDER: ladder.fits}
# These need a prior, and the chances of some evidence.
_OF_SHARES = (Picture.TREE, Picture.BOX, Picture.ICONS, Picture.DISTRIBUTIONS)


def suits(update: Update, picture: Picture) -> bool:
    """Whether the picture bears on the question, and can show its numbers."""
    return _bears_on(update, picture) and (picture not in _FITS or _FITS[picture](update))


def _bears_on(update: Update, picture: Picture) -> bool:
    if isinstance(update.parameters, Inference):
        return picture is Picture.DISTRIBUTIONS
    has_shares = update.has_prior and not update.ratios_only and bool(update.observations)
    if picture in update.target.pictures():
        return has_shares or picture not in _OF_SHARES
    # Any other question may show its priors and likelihoods, unless the student has to work those out.
    are_given = has_shares and not isinstance(update.parameters, StudyCounts | NetworkQuery)
    return are_given and picture in (*_OF_SHARES, Picture.TABLE)


def suitable(update: Update) -> tuple[Picture, ...]:
    """The pictures that suit an update, best first. There is always at least one."""
    offered = tuple(picture for picture in update.target.pictures() if suits(update, picture))
    return offered or (Picture.LADDER,)


def sketch(update: Update, picture: Picture, *, solved: bool) -> Canvas:
    """The picture laid out, but not yet painted."""
    update = update if solved else _as_given(update)
    return _PICTURES[picture].sketch(as_drawn(update), Names.drawn(update), solved)


def draw(update: Update, picture: Picture, *, solved: bool) -> bytes:
    """The picture as a PNG. Unsolved, it holds a question's data and does not print the answer."""
    return sketch(update, picture, solved=solved).png()


def alt_text(update: Update, picture: Picture, *, solved: bool) -> str:
    """What the picture shows, in words."""
    update = update if solved else _as_given(update)
    describe = _PICTURES[picture].describe
    return fit_alt_text(lambda limit: describe(as_spoken(update, limit), Names.spoken(update, limit), solved))


def _as_given(update: Update) -> Update:
    """The update as a question pictures it: with the chances of its sign, even if the sign was absent."""
    if not update.is_single or update.ratios_only:
        return update
    sign = replace(update.observations[0], seen=True)
    return replace(update, observations=(sign,), population=population_for(update))
