"""Every fault of a bank in one run: those found by loading it, and those found by drawing its problems."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from bayes_engine.bank.check.fixed_values import check_fixed_values
from bayes_engine.bank.check.guessing import check_guessing, check_variety
from bayes_engine.bank.check.pictures import check_picture
from bayes_engine.bank.check.rules import find_faults, of_part
from bayes_engine.bank.check.sampling import Finding, Sampling
from bayes_engine.bank.check.undrawn import check_undrawn
from bayes_engine.bank.compile.bank import read_bank
from bayes_engine.bank.draw.problem import Bank, Problem
from bayes_engine.bank.draw.variants.part import SolvedPart
from bayes_engine.bank.faults import BankError, Fault, Faults, quote
from bayes_engine.bank.limits import MAX_CHECK_WORK

_MOST_COSTLY = 2


@dataclass(frozen=True)
class CheckReport:
    faults: list[Fault]
    # What the author should know, though the bank can be used as it is.
    advice: list[Fault]
    # Each drawn problem's id, and its number of variants: "1", "240" or "about 12,000".
    variants: dict[str, str]
    # None if there are faults.
    bank: Bank | None


def check_bank(
    source: bytes, file_name: str, progress: Callable[[int, int], None] | None = None
) -> CheckReport:
    """`progress` is told after each problem how many are done, and how many there are."""
    faults, advice, variants = Faults(file_name), list[Fault](), dict[str, str]()
    try:
        bank, work, costly = read_bank(source, faults), 0, 0
        advice += (Fault(file_name, *each) for each in bank.advice)
        for done, problem in enumerate(bank.problems.values(), 1):
            sampling = Sampling(problem)
            found = _naming(problem, find_faults(sampling))
            for line, message in found:
                faults.add(line, message)
            if not found:
                advice += (Fault(file_name, *each) for each in _naming(problem, _advice(sampling)))
            variants[problem.id] = _count(sampling)
            if (work := work + sampling.budget.work) > MAX_CHECK_WORK:
                limit = f"Checking this bank passes the limit of {MAX_CHECK_WORK:,} operations here."
                raise faults.stop(problem.generator.line, f"{limit} Split it into smaller banks.")
            # Each costly problem takes a while to find out, so a bank full of them is not gone through.
            if (costly := costly + (sampling.is_costly and not sampling.is_rare)) == _MOST_COSTLY:
                raise faults.stop(
                    problem.generator.line, "Checking stopped here. Mend the faults so far first."
                )
            if progress:
                progress(done, len(bank.problems))
    except BankError as error:
        return CheckReport(error.faults, advice, variants, None)
    return CheckReport(faults.sorted(), advice, variants, None if faults.count else bank)


def _advice(sampling: Sampling) -> Iterator[Finding]:
    yield from dict.fromkeys(sampling.problem.advice)
    if sampling.askable:
        yield from check_fixed_values(sampling)
        yield from check_undrawn(sampling)
        yield from check_variety(sampling)
    for index in range(len(sampling.problem.generator.parts)):
        for rule in check_guessing, check_picture:
            yield from of_part(sampling, index, rule(sampling, index))


def _naming(problem: Problem, findings: Iterable[Finding]) -> list[Finding]:
    return [(line, f"Problem {quote(problem.id)}: {message}") for line, message in findings]


def _particulars(part: SolvedPart) -> object:
    return part.text, part.key, frozenset(part.solution.options), part.solution.update


def _count(sampling: Sampling) -> str:
    askable = sampling.askable
    if sampling.is_complete or not askable:
        # A table is slow to compare, and most variants differ in their words.
        stories = Counter(each.text for each in askable)
        distinct = {
            (each.text, *map(_particulars, each.parts if stories[each.text] > 1 else ())) for each in askable
        }
        return f"{len(distinct):,}"
    estimate = max(sampling.problem.combinations * len(askable) // sampling.draws, 1)
    digits = len(str(estimate))
    return f"about {round(estimate, 2 - digits):,}" if digits <= 12 else f"about 10^{digits - 1}"
