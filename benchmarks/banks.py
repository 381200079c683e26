"""How long banks take to load, check and draw from. Run: python benchmarks/banks.py"""

import timeit
from collections.abc import Callable
from functools import partial
from itertools import count

from bayes_engine.bank import check_bank, load_bank

_TEST = """
  - id: test-{n}
    kind: diagnostic_test
    values:
      prevalence: 0.5% to {top}% by 0.5%
      sensitivity: 80% to 99%
      false_positive: 2% to {top}.{n}% by 1%
    text: |
      {{prevalence}} of clinic {n}'s patients have a condition. A test is positive for {{sensitivity}}
      of those who have it and {{false_positive}} of those who do not.
      A patient tests positive. What is the probability that they have the condition?
"""
_PLANTS = """
  - id: plants-{n}
    kind: bayes
    values: {{share: 20% to 80% by 5%, fault_a: 1% to {top}%, fault_b: 1% to 9%}}
    require: [fault_a != fault_b, 5% < answer < 90.{n}%]
    given:
      hypotheses: {{Plant A: share, Plant B: 1 - share}}
      evidence:
        - {{name: faulty, likelihoods: {{Plant A: fault_a, Plant B: fault_b}}}}
    text: |
      Plant A makes {{share}} of firm {n}'s bulbs. {{fault_a}} of its bulbs are faulty, and {{fault_b}} of
      Plant B's. A bulb is faulty. What is the probability that Plant A made it?
"""
_NUMBERS = count()


def bank(problems: int) -> bytes:
    """Problems that differ from each other and from all earlier ones, so that no cache flatters them."""
    numbers = (next(_NUMBERS) for _ in range(problems))
    stories = ((_PLANTS if n % 2 else _TEST).format(n=n, top=6 + n % 9) for n in numbers)
    return f"title: Benchmark\nproblems:{''.join(stories)}".encode()


def best_seconds(read: Callable[[bytes, str], object], problems: int) -> float:
    runs = (partial(read, bank(problems), "benchmark.yaml") for _ in range(3))
    return min(timeit.timeit(run, "gc.enable()", number=1) for run in runs)


def main() -> None:
    report = check_bank(bank(2), "benchmark.yaml")
    if not report.bank:
        raise SystemExit("\n".join(map(str, report.faults)))
    for size in (100, 1_000):
        print(f"load {size:>5,} problems   {best_seconds(load_bank, size):7.3f} s")
    for size in (50, 200):
        print(f"check {size:>4,} problems   {best_seconds(check_bank, size):7.3f} s")
    problem, seeds = report.bank.problems["test-0"], count()
    draws = timeit.repeat(lambda: problem.draw(next(seeds)), number=1_000, repeat=5)
    print(f"draw a medical test   {min(draws) * 1_000:7.0f} µs")


if __name__ == "__main__":
    main()
