"""Credit for a part that follows from the student's own answers to earlier ones."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import chain, islice, product
from math import isfinite

from bayes_engine.answers import Answer, Numbers, Outcome, Quantity, Verdict
from bayes_engine.answers.grading.follow_through import formula_value
from bayes_engine.answers.lists.number_list import NumberList
from bayes_engine.answers.tolerance import is_within_one_percent
from bayes_engine.errors import EngineError
from bayes_engine.model.bayes import Number, Update
from bayes_engine.model.parts.earlier_answers import (
    EarlierAnswer,
    as_chance,
    in_asked_unit,
    is_degenerate,
    is_same,
    keys_of,
)
from bayes_engine.model.parts.quantities import Term, Terms, final_stage, terms_of, worked
from bayes_engine.model.question import Part, Question
from bayes_engine.notation.units import CHANCES, Unit

# How many mixes of the student's own values and the true ones are tried.
_MOST_MIXES = 100
_LONGEST_EXACT = 10**20

# The scored parts before one, each with what the student last typed for it, if anything.
EarlierParts = Sequence[tuple[Part, str | None]]


def parts_before(question: Question, index: int, typed: Mapping[int, str]) -> EarlierParts:
    """`index` and the keys of `typed` are places in `question.parts`."""
    return [(part, typed.get(each)) for each, part in question.scored.items() if each < index]


def with_follow_through(part: Part, typed: str, verdict: Verdict, earlier: EarlierParts) -> Verdict:
    """The verdict, made correct if the answer follows rightly from a slip in an earlier part."""
    if verdict.outcome not in (Outcome.WRONG, Outcome.CLOSE) or not keys_of(part.answer)[0]:
        return verdict
    answers = [_as_given(*each) for each in earlier]
    slips = [each for each in answers if each.own != each.keys]
    if slips and not _is_copied(_values(verdict), part, slips):
        for keys in _own_keys(part, answers, slips):
            if (
                _takes_work(keys, part, slips)
                and _with_keys(part.answer, keys).grade(typed).outcome is Outcome.CORRECT
            ):
                return Verdict(
                    Outcome.CORRECT, verdict.read_as, verdict.value, follows=True, values=verdict.values
                )
    return verdict


def key_by_formula(question: Question, index: int) -> Number:
    """What a part's `from` gives when the earlier answers are right. Raises EngineError if nothing."""
    earlier = [_as_given(*each) for each in parts_before(question, index, {})]
    return _by_formula(question.parts[index], earlier)


def _values(verdict: Verdict) -> Numbers:
    """The numbers that were typed. One as long as 0.999^900 becomes a float, to keep the work small."""
    values = verdict.values if verdict.value is None else (verdict.value,)
    return tuple(float(each) if max(each.as_integer_ratio()) > _LONGEST_EXACT else each for each in values)


def _as_given(part: Part, typed: str | None) -> EarlierAnswer:
    """The key stands in for an answer that is missing, unreadable or degenerate."""
    keys, unit = keys_of(part.answer)
    own = _values(part.answer.grade(typed)) if typed and keys else ()
    return EarlierAnswer(keys, own if own and own != keys and not is_degenerate(own, unit) else keys, unit)


def _own_keys(part: Part, answers: list[EarlierAnswer], slips: list[EarlierAnswer]) -> Iterator[Numbers]:
    """Each key that sound work on the student's earlier answers could reach."""
    if part.formula:
        with suppress(EngineError):
            yield (_by_formula(part, answers),)
    yield from _restated(part.answer, slips)
    if part.update:
        terms = terms_of(part.update)
        keys, unit = keys_of(part.answer)
        asked = [term for term in terms if len(keys) == 1 and _is_asked(term, terms[term], keys[0], unit)]
        mixes = product(*([{}, *each.uses(terms)] for each in slips))
        for mix in islice(mixes, 1, _MOST_MIXES):
            with suppress(ArithmeticError, EngineError):
                own = dict(chain.from_iterable(each.items() for each in mix))
                results = worked(part.update, own)
                if all(isfinite(each) for each in results.values() if isinstance(each, float)):
                    yield from _results(part.answer, part.update, asked, terms, results)


def _by_formula(part: Part, answers: list[EarlierAnswer]) -> Number:
    values = {}
    for number, answer in enumerate(answers, 1):
        if len(answer.own) == 1:
            values[f"a{number}"] = answer.own[0]
        else:
            values |= {f"a{number}_{place}": each for place, each in enumerate(answer.own, 1)}
    return formula_value(part.formula, keys_of(part.answer)[1], values)


def _restated(answer: Answer, slips: list[EarlierAnswer]) -> Iterator[Numbers]:
    """Odds as a probability or the reverse, a complement, or one entry of a distribution."""
    if not isinstance(answer, Quantity) or answer.unit not in CHANCES:
        return
    wanted = as_chance(answer.key, answer.unit)
    for key, own in chain.from_iterable(each.chances for each in slips):
        for true, chance in (key, own), (1 - key, 1 - own):
            if is_same(true, wanted) and chance < 1:
                yield (in_asked_unit(chance, answer.unit),)


def _results(answer: Answer, update: Update, asked: list[Term], true: Terms, own: Terms) -> Iterator[Numbers]:
    """The student's value of whichever quantity the part asks for. `asked` has those that equal its key."""
    (keys, unit), final = keys_of(answer), final_stage(update)
    posterior = [Term("belief", i, stage=final) for i in range(len(update.hypotheses))]
    if asked:
        yield from ((in_asked_unit(own[term], unit),) for term in asked if term in own)
    elif len(keys) == len(posterior) and all(map(is_same, keys, map(true.__getitem__, posterior))):
        yield tuple(own[term] for term in posterior)
    else:
        ending_there = _with_posterior(update, [own[term] for term in posterior])
        yield keys_of(ending_there.target.solution().as_answer())[0]


def _is_asked(term: Term, value: Number, key: Number, unit: Unit) -> bool:
    return (term.name == "ratio") != (unit in CHANCES) and is_same(value, as_chance(key, unit))


def _with_posterior(update: Update, posterior: list[Number]) -> Update:
    """The update with the priors that lead to this posterior, for any ask that goes on from there."""
    weights = [
        Fraction(each / chance if chance else 0)
        for each, chance in zip(posterior, update.likelihoods, strict=True)
    ]
    total = sum(weights)
    pairs = zip(update.hypotheses, weights, strict=True)
    return replace(update, hypotheses=tuple(replace(each, prior=weight / total) for each, weight in pairs))


def _numbers_to_hand(part: Part, slips: list[EarlierAnswer]) -> list[Number]:
    """What could be typed for a part without working: an earlier answer again, or a number of its table."""
    unit = keys_of(part.answer)[1]
    numbers = [each.own[0] for each in slips if len(each.own) == 1 and each.unit is unit]
    if part.update and unit is Unit.PROBABILITY:
        numbers += (each.prior for each in part.update.hypotheses)
        numbers += (chance for each in part.update.observations for chance in each.chances)
    return numbers


def _is_copied(values: Numbers, part: Part, slips: list[EarlierAnswer]) -> bool:
    return len(values) == 1 and values[0] in _numbers_to_hand(part, slips)


def _takes_work(keys: Numbers, part: Part, slips: list[EarlierAnswer]) -> bool:
    true, unit = keys_of(part.answer)
    if len(keys) != len(true) or (unit is not Unit.NUMBER and min(keys) < 0) or is_degenerate(keys, unit):
        return False
    if len(keys) > 1:
        return not any(
            len(each.own) == len(keys) and all(map(is_within_one_percent, each.own, keys)) for each in slips
        )
    return not any(is_same(each, keys[0]) for each in _numbers_to_hand(part, slips))


def _with_keys(answer: Answer, keys: Numbers) -> Answer:
    if isinstance(answer, Quantity):
        return replace(answer, key=keys[0], mistakes=(), coarse=())
    return replace(answer, keys=keys, mistakes=()) if isinstance(answer, NumberList) else answer
