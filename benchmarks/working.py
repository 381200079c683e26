"""How often the reader of working locates a planted slip, how fast, and what guessing earns."""

from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import chain, cycle
from random import Random
from statistics import mean, quantiles
from time import process_time

from bayes_engine.answers.tolerance import is_close, is_correct
from bayes_engine.model.bayes import Ask
from bayes_engine.model.serialization import dump, load
from bayes_engine.notation.units import Unit
from bayes_engine.teaching.grading import grade_part
from bayes_engine.teaching.working import read_working, rounding_explains
from tests.engine.working import later_layouts, layouts
from tests.engine.working.guessing import numeric_problems, share_earned
from tests.engine.working.long_texts import long_texts
from tests.engine.working.workings import bayes_problems, update_of, workings
from tests.engine.working.written import STORIES, written

SEED, COUNT = 77, 2000


def timed(read):
    """The result, and the better of two times in ms, so that a garbage collection is not counted."""
    times = []
    for _ in range(2):
        start = process_time()
        result = read()
        times.append(1000 * (process_time() - start))
    return result, min(times)


def print_times(times):
    print(
        f"  mean {mean(times):.2f} ms, 99% within {quantiles(times, n=100)[98]:.1f} ms, slowest {max(times):.1f} ms"
    )


def read_all(name, cases):
    times, outcomes = [], {"sound": Counter(), "with a slip": Counter()}
    for each in cases:
        diagnosis, took = timed(each.read)
        times.append(took)
        outcomes["with a slip" if each.kind else "sound"][each.outcome(diagnosis)] += 1
    for group, counts in outcomes.items():
        shares = ", ".join(f"{what} {count / counts.total():.1%}" for what, count in counts.most_common())
        print(f"{name}, {counts.total():,} {group}: {shares}")
    print_times(times)


def read_long_texts():
    print("500 long, random texts")
    pairs = zip(cycle(STORIES.values()), long_texts(SEED, 500))
    print_times([timed(partial(read_working, *each))[1] for each in pairs])


def grade_freshly_loaded():
    """As in the bot, where each answer is to a question that has just been loaded."""
    dice = Random(SEED)
    stored = [dump(problem.draw(seed)) for problem in bayes_problems() for seed in range(10)]
    for form in "{}.{}%", "{}/4{}", "about {}/(72+{})":
        pairs = [(load(each).final, form.format(*dice.sample(range(2, 70), 2))) for each in stored]
        start = process_time()
        for pair in pairs:
            grade_part(*pair)
        print(f"a first answer such as {pairs[0][1]}: {(process_time() - start) / len(pairs) * 1e6:.0f} µs")


def guess_from_practice():
    problems = [each for each in numeric_problems() if each.varied]
    for graded in False, True:
        shares = [share_earned(each, 30, 100, graded=graded) for each in problems]
        rule = "graded" if graded else "practice"
        print(
            f"guessing under {rule} verdicts earns {mean(shares):.1%} of {len(shares)} problems, and {max(shares):.0%} at most"
        )


def guess_near_keys():
    updates = [update_of(problem.draw(seed)) for problem in bayes_problems() for seed in range(40)]
    guesses = [
        (update, guess)
        for update in updates
        if update.ask in (Ask.POSTERIOR, Ask.EVIDENCE)
        for guess in (Fraction(percent, 100) for percent in range(1, 100))
        if is_close(guess, update.answer, Unit.PROBABILITY)
        and not is_correct(guess, update.answer, Unit.PROBABILITY)
    ]
    start = process_time()
    accepted = [rounding_explains(*each) for each in guesses]
    took = (process_time() - start) / len(guesses) * 1e6
    fives = [each for each, (_, guess) in zip(accepted, guesses, strict=True) if guess * 20 % 1 == 0]
    print(
        f"rounding explains {mean(accepted):.1%} of {len(guesses):,} whole-percent near misses, and {mean(fives):.1%} of multiples of 5%; {took:.0f} µs each"
    )


def main():
    styles = layouts.LAYOUTS + later_layouts.LAYOUTS
    read_all("generated", chain(*(workings(styles, SEED, COUNT, sound=each) for each in (True, False))))
    read_all("written", chain(written("first"), written("second")))
    read_long_texts()
    grade_freshly_loaded()
    guess_from_practice()
    guess_near_keys()


if __name__ == "__main__":
    main()
