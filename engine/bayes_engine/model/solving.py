"""From an Update to its Solution, and the answers that counting whole people gives."""

from fractions import Fraction
from itertools import product
from math import ceil, floor

from bayes_engine.answers.tolerance import is_correct
from bayes_engine.errors import EngineError
from bayes_engine.model.bayes import Number, Update
from bayes_engine.model.solution import Solution
from bayes_engine.teaching.asks import Target

MAX_SIGNS = 12
MAX_POPULATION = 10**12
COARSE_POPULATION = 1_000


def solve(update: Update) -> Solution:
    """Check the update, and work out its key and what each named mistake would give."""
    target = update.target
    _check_sizes(update, target)
    _check_priors(update)
    _check_likelihoods(update, target)
    return target.solution()


def _check_sizes(update: Update, target: Target) -> None:
    if not 2 <= len(update.hypotheses) <= target.most_hypotheses:
        raise EngineError(f"Give 2 to {target.most_hypotheses} hypotheses, not {len(update.hypotheses)}.")
    if not 0 <= update.about < len(update.hypotheses):
        raise EngineError("`about` must be one of the hypotheses.")
    if not target.fewest_observations <= len(update.observations) <= MAX_SIGNS:
        raise EngineError(f"Give 1 to {MAX_SIGNS} pieces of evidence, not {len(update.observations)}.")
    times = [observation.times for observation in update.observations]
    if times and min(times) < 1:
        raise EngineError(f"`times` must be at least 1, not {min(times)}.")
    if sum(times) > target.most_observations:
        raise EngineError(f"At most {target.most_observations} observations are allowed, repeats included.")
    if update.population is not None and not 1 <= update.population <= MAX_POPULATION:
        raise EngineError(f"The population must be from 1 to {MAX_POPULATION:,}.")


def _check_priors(update: Update) -> None:
    # Whole numbers throughout: this runs on every draw, and Fraction's operators are slow.
    total, scale = 0, 1
    for hypothesis in update.hypotheses:
        part, whole = hypothesis.prior.as_integer_ratio()
        if not 0 <= part <= whole:
            raise EngineError(f"The prior of “{hypothesis.name}” must lie between 0 and 1.")
        total, scale = total * whole + part * scale, scale * whole
    if total != scale:
        raise EngineError(
            f"The priors add up to {total / scale:.10g}, not 1. List every hypothesis once; "
            "the last prior can be written as 1 minus the others. Counts go under `weights`."
        )


def _check_likelihoods(update: Update, target: Target) -> None:
    for observation in update.observations:
        if len(observation.likelihoods) != len(update.hypotheses):
            raise EngineError(f"“{observation.name}” needs one likelihood for each hypothesis.")
        for likelihood in observation.likelihoods:
            part, whole = likelihood.as_integer_ratio()
            if not 0 <= part <= whole:
                raise EngineError(f"Each likelihood of “{observation.name}” must lie between 0 and 1.")
    if not update.evidence:
        raise EngineError("The evidence is impossible under every hypothesis, so nothing follows from it.")
    for joint in update.joints:
        part, whole = joint.as_integer_ratio()
        if part and part / whole < target.smallest_chance:
            raise EngineError(
                f"The evidence has a chance below {target.smallest_chance:g}, which is too small to work "
                "with. Use fewer observations or less extreme numbers."
            )


def coarse_answers(update: Update) -> tuple[Fraction, ...]:
    """The inexact answers that a tree of 1,000 gives when its counts are rounded up or down."""
    target = update.target
    if not target.is_counted():
        return ()
    own, rivals = update.sides
    hits, others = _whole_counts(own), _whole_counts(rivals)
    if len(hits) == len(others) == 1:
        return ()
    answers = [target.from_counts(hit, other, COARSE_POPULATION) for hit in hits for other in others]
    return tuple([answer for answer in answers if answer is not None])


def _whole_counts(share: Number) -> tuple[int, ...]:
    part, whole = share.as_integer_ratio()
    count, left_over = divmod(part * COARSE_POPULATION, whole)
    return (count, count + 1) if left_over else (count,)


def whole_people_earn_credit(update: Update, tolerance: Fraction | None = None) -> bool:
    """Whether rounding to the nearest person, in the population that the story names, is graded correct."""
    size = update.population
    if size is None or not update.target.is_counted():
        return True
    counts = [
        _nearest_counts(size * hypothesis.prior, likelihood)
        for hypothesis, likelihood in zip(update.hypotheses, update.likelihoods, strict=True)
    ]
    hits = counts.pop(update.about)
    extremes = product((min(hits), max(hits)), (sum(map(min, counts)), sum(map(max, counts))))
    answers = (update.target.from_counts(*pair, size) for pair in set(extremes))
    key, unit = update.answer, update.target.unit
    return all(answer is not None and is_correct(answer, key, unit, tolerance) for answer in answers)


def _nearest_counts(group: Fraction, likelihood: Number) -> set[int]:
    """How many of a group show the evidence, whether or not the group itself was rounded first."""
    sizes = [group, *map(Fraction, _nearest(group))]
    return {count for size in sizes for count in _nearest(size * likelihood)}


def _nearest(count: Number) -> set[int]:
    """People round a half either way."""
    half = Fraction(1, 2)
    return {floor(count + half), ceil(count - half)}
