"""What a fixed run of draws shows about a problem: which variants to ask, and how much they vary.

Each run is bounded by work, since other students wait for it. A costly problem is judged by fewer variants.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cached_property, partial
from itertools import islice, tee
from random import Random

from bayes_engine.answers import Answer
from bayes_engine.bank.draw.budget import Budget, OverworkError
from bayes_engine.bank.draw.clashes import fewest_clashes_by_item
from bayes_engine.bank.draw.values.cache import DrawCache
from bayes_engine.bank.draw.values.conditions import Rejection
from bayes_engine.bank.draw.values.scope import Picks, Scope
from bayes_engine.bank.draw.variants.generator import Generator, Variant
from bayes_engine.bank.faults import LineError
from bayes_engine.bank.limits import MAX_DRAWS

VARIED_KEYS = 20
# A problem with no more combinations than this has each of them tried.
TRIED_IN_FULL = 256
# The most variants to look at, and the most work to spend on them.
_FOR_FEWEST_CLASHES = 40, 10_000
_FOR_MISTAKES = 3, 10_000
_FOR_KEYS = 150, 30_000
_FOR_ONE_DRAW = 150, 15_000
_WORK_FOR_CLASHES_BY_ITEM = 30_000
_HOPELESS_REPEATS = 6
# So many keys in a row all differ for 1 in 788 problems that have 19 keys, and more rarely with fewer.
_ALL_DIFFERENT = 14
# Fewer variants than this often all differ by chance. To call a problem fixed is the safe error.
_FEWEST_FOR_VARIETY = 10
_MOST_ERRORS = 100
_TRIES_FOR_EACH_VARIANT = 30

# Draws variants, and charges their work to the budget.
_Run = Callable[[Budget], Iterable[Variant]]


class Survey:
    def __init__(self, generator: Generator, seed: int, cache: DrawCache) -> None:
        self._generator, self._seed, self._cache = generator, seed, cache

    def best_variant(self, random: Random) -> Variant:
        """The first that can be asked, or else the one with fewest clashes. Raises LineError for none."""
        # The first usually does, and is quicker to draw with no work counted.
        best = next(self._variants(random, None))
        if self.is_askable(best):
            return best
        for variant in _bounded(partial(self._variants, random), *_FOR_ONE_DRAW):
            if self.is_askable(variant):
                return variant
            if variant.clashes < best.clashes:
                best = variant
        return best

    def is_askable(self, variant: Variant) -> bool:
        """Whether it has no more clashes than the problem must, or than one of its listed values must."""
        if not variant.clashes or variant.clashes <= self.unavoidable_clashes:
            return True
        fewest = self._clashes_by_item
        items = self._generator.items_in(variant.picks) if fewest else ()
        return any(variant.clashes <= fewest.get(id(item), 0) for item in items)

    @cached_property
    def unavoidable_clashes(self) -> int:
        """How many mistakes earn credit even in the best variants. Those are dropped, not drawn again."""
        counts = []
        for variant in _bounded(self._sample, *_FOR_FEWEST_CLASHES):
            if not variant.clashes:
                return 0
            counts.append(variant.clashes)
        return min(counts, default=0)

    @cached_property
    def mistake_ids(self) -> frozenset[str]:
        sample = _bounded(self._askable, *_FOR_MISTAKES)
        return frozenset(
            mistake.id for variant in sample for part in variant.parts for mistake in part.mistakes
        )

    @cached_property
    def varied_parts(self) -> tuple[bool, ...]:
        most, work = _FOR_KEYS if self._generator.combinations >= VARIED_KEYS else (1, 0)
        sample = _bounded(self._askable, most, work)
        return tuple(self._is_varied(*each) for each in enumerate(tee(sample, len(self._generator.parts))))

    @property
    def is_too_costly_to_judge(self) -> bool:
        """Whether too few variants can be drawn in time to tell if their keys vary."""
        return len(list(_bounded(self._askable, _FEWEST_FOR_VARIETY, _FOR_KEYS[1]))) < _FEWEST_FOR_VARIETY

    def _is_varied(self, index: int, sample: Iterator[Variant]) -> bool:
        keys, variants = set(), []
        for variant in sample:
            keys.add(variant.parts[index].key)
            variants.append(variant)
            if None in keys:
                return True
            is_enough = len(keys) >= (_ALL_DIFFERENT if len(keys) == len(variants) else VARIED_KEYS)
            if is_enough or len(variants) > _HOPELESS_REPEATS * len(keys):
                break
        # A short sample needs as many keys as it would show, on average, if there were just enough of them.
        expected = VARIED_KEYS * (1 - (1 - 1 / VARIED_KEYS) ** len(variants))
        if len(variants) < _FEWEST_FOR_VARIETY or len(keys) < expected:
            return False
        return not _one_answer_fits_many([self._generator.bare_answer(each, index) for each in variants])

    @cached_property
    def _clashes_by_item(self) -> dict[int, int]:
        generator, budget = self._generator, Budget(_WORK_FOR_CLASHES_BY_ITEM)
        is_complete = generator.combinations <= TRIED_IN_FULL
        draws = generator.every_pick() if is_complete else self._random_picks(budget)
        variant_at, floor = partial(self._variant_at, budget), self.unavoidable_clashes
        return fewest_clashes_by_item(generator, draws, variant_at, floor, is_complete=is_complete)

    def _random_picks(self, budget: Budget) -> Iterator[Picks]:
        random = Random(self._seed)
        for _ in range(MAX_DRAWS):
            budget.add(len(self._generator.sources))
            yield self._generator.choose(random.random)

    def _variant_at(self, budget: Budget, picks: Picks) -> Variant | None:
        with suppress(LineError):
            if isinstance(outcome := self._attempt(picks, budget, recurs=True), Variant):
                return outcome
        return None

    def _attempt(self, picks: Picks, budget: Budget | None, *, recurs: bool) -> Variant | Rejection:
        """The picks of the fixed run recur, since each question about the problem goes through it."""
        scope = Scope(budget, picks, self._cache)
        if recurs or self._generator.combinations <= TRIED_IN_FULL:
            return self._cache.result(self._generator.attempt, picks, scope)
        return self._generator.attempt(scope)

    def _askable(self, budget: Budget) -> Iterator[Variant]:
        return filter(self.is_askable, self._sample(budget))

    def _sample(self, budget: Budget) -> Iterator[Variant]:
        """The same run of variants every time."""
        return self._variants(Random(self._seed), budget, recurs=True)

    def _variants(self, random: Random, budget: Budget | None, *, recurs: bool = False) -> Iterator[Variant]:
        """The variants among a bounded number of draws. Raises LineError if there is none."""
        found, errors, failure, combinations = False, 0, (0, ""), self._generator.combinations
        draws = 1 if combinations == 1 else min(MAX_DRAWS, _TRIES_FOR_EACH_VARIANT * combinations)
        for _ in range(draws):
            try:
                outcome = self._attempt(self._generator.choose(random.random), budget, recurs=recurs)
            except LineError as error:
                errors, failure = errors + 1, (error.line, error.message)
                if errors == _MOST_ERRORS:
                    break
                continue
            if not isinstance(outcome, Rejection):
                found = True
                yield outcome
            elif not errors:
                failure = outcome.line, f"None of {draws:,} draws will do: {outcome.reason}"
        if not found:
            raise LineError(*failure)


def _bounded(run: _Run, most: int, work: int) -> Iterator[Variant]:
    """A run's variants, until one more would probably pass the work. Empty if none can be drawn."""
    budget = Budget()
    with suppress(LineError, OverworkError):
        for count, variant in enumerate(islice(run(budget), most), 1):
            yield variant
            if budget.work * (count + 1) > work * count:
                return
            budget.allowance = work


def _one_answer_fits_many(answers: list[Answer]) -> bool:
    """Keys can all differ and yet lie within each other's tolerance."""
    half = (len(answers) + 1) // 2
    for copied in answers:
        refusals = (each for each in answers if not each.credits_key_of(copied))
        if len(list(islice(refusals, half))) < half:
            return True
    return False
