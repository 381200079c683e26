"""How many clashes a problem must put up with. A clash is a named mistake that would earn credit."""

from collections import Counter
from collections.abc import Callable, Iterable

from bayes_engine.bank.draw.budget import OverworkError
from bayes_engine.bank.draw.values.scope import Picks
from bayes_engine.bank.draw.variants.generator import Generator, Variant

# A listed value that clashes in so many random draws, and in no fewer, is taken to clash in all.
_LEAST_SEEN = 12
_ENOUGH_VARIANTS = 256


def fewest_clashes_by_item(
    generator: Generator,
    draws: Iterable[Picks],
    variant_at: Callable[[Picks], Variant | None],
    floor: int,
    *,
    is_complete: bool,
) -> dict[int, int]:
    """By its `id`, each listed value or row that always has more clashes than `floor`, and its fewest."""
    unsettled = {id(item) for source in generator.sources for item in source.items()}
    fewest: dict[int, int] = {}
    seen: Counter[int] = Counter()
    tried = kept = 0
    try:
        for drawn, picks in enumerate(draws):
            # Draws that are passed over are taken to be kept as often as those that are tried.
            if not unsettled or (kept and kept * drawn >= _ENOUGH_VARIANTS * tried):
                break
            if not (items := unsettled.intersection(map(id, generator.items_in(picks)))):
                continue
            tried += 1
            if variant := variant_at(picks):
                kept += 1
                seen.update(items)
                fewest |= {item: min(variant.clashes, fewest.get(item, variant.clashes)) for item in items}
                if variant.clashes <= floor:
                    unsettled -= items
    except OverworkError:
        is_complete = False
    return {item: fewest[item] for item in unsettled if seen[item] >= (1 if is_complete else _LEAST_SEEN)}
