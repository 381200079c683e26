"""The engine beside a hand-written function that does one medical-test job and nothing else."""

import gc
import random
import time
import timeit
from fractions import Fraction
from itertools import count
from operator import attrgetter
from statistics import median

from bayes_engine.bank import check_bank, load_bank
from bayes_engine.model.parts.follow_through import parts_before
from bayes_engine.model.parts.giveaways import given_away
from bayes_engine.model.serialization import dump
from bayes_engine.teaching.explanations import worked_solution
from bayes_engine.teaching.grading import grade_part
from bayes_engine.teaching.mistakes import feedback
from bayesbot.course.core.bank_cache import BankCache
from benchmarks import large_problems

BANK = b"""
title: Screening
problems:
  - id: clinic
    kind: diagnostic_test
    values: {prevalence: 0.5% to 5% by 0.5%, sensitivity: 80% to 99%, false_positive: 2% to 15%}
    text: "{prevalence} are ill. A test finds {sensitivity}, and flags {false_positive} of the rest."
"""
SEEDS = range(500)


def draw_by_hand(seed):
    rng = random.Random(seed)
    prior = Fraction(rng.randint(1, 10), 200)
    hit, alarm = Fraction(rng.randint(80, 99), 100), Fraction(rng.randint(2, 15), 100)
    text = f"{float(prior):.1%} are ill. A test finds {float(hit):.0%}, and flags {float(alarm):.0%} of the rest."
    return text, prior * hit / (prior * hit + (1 - prior) * alarm)


def grade_by_hand(key, typed):
    answer = Fraction(typed[:-1]) / 100 if typed.endswith("%") else Fraction(typed)
    return abs(answer - key) <= key / 50


def microseconds(work, inputs):
    runs = timeit.repeat(lambda: [work(each) for each in inputs], timer=time.process_time, number=1, repeat=7)
    return min(runs) / len(inputs) * 1e6


def milliseconds(work, *arguments, **options):
    """Of one call, since the slowest is the first, before anything is remembered."""
    gc.freeze()  # As the bot does once it has loaded.
    start = time.process_time()
    work(*arguments, **options)
    return (time.process_time() - start) * 1e3


def calls_on(source):
    """The time of each call that other students may have to wait for."""
    first, second, third = (load_bank(source, "timed.yaml").problems["timed"] for _ in range(3))
    times = {
        "draw": milliseconds(first.draw, 1),
        "varied": milliseconds(getattr, second, "varied"),
        "mistakes": milliseconds(getattr, third, "mistake_ids"),
    }
    question = first.draw(1)
    last = len(question.parts) - 1
    slips = {index: large_problems.wrong_answer(part.answer) for index, part in enumerate(question.parts)}
    typed, earlier = slips[last].replace("37", "23"), parts_before(question, last, slips)
    return times | {
        "redraw": milliseconds(first.redraw, question),
        "grade": milliseconds(grade_part, question.final, typed, earlier_parts=earlier),
        "solution": max(milliseconds(worked_solution, part) for part in question.parts),
        "reveals": milliseconds(given_away, question, last, by_solution=True),
    }


def time_kinds():
    for row, (name, problem) in enumerate(large_problems.SIZES.items()):
        times = calls_on(source := large_problems.bank(problem))
        if not row:
            print(f"\n{'ms':36}", *(f"{call:>8}" for call in times))
        print(f"{name:36}", *(f"{took:8.1f}" for took in times.values()))
        if faults := check_bank(source, "timed.yaml").faults:
            print(f"  refused by check: {faults[0].message}")


def main():
    problem = load_bank(BANK, "screening.yaml").problems["clinic"]
    questions = [problem.draw(seed) for seed in SEEDS]
    right = [(each, f"{float(each.final.answer.key):.2%}") for each in questions]
    wrong = [(each, f"{30 + index / 10:.1f}%") for index, each in enumerate(questions)]
    sums = [(each, f"about {index + 1}/(72+{index})") for index, each in enumerate(questions)]
    keyed = [(each.final.answer.key, typed) for each, typed in right]

    def grade(pair):
        return grade_part(pair[0].final, pair[1])

    seeds = count(len(SEEDS))

    def draw(_):
        """Each with a new seed, as students have, so that no cache flatters it."""
        return problem.draw(next(seeds))

    def with_solution(seed):
        return worked_solution(draw(seed).final)

    def with_every_word(seed):
        part = draw(seed).final
        return worked_solution(part), [feedback(part, each.id) for each in part.answer.known_mistakes]

    drawing = microseconds(draw_by_hand, SEEDS)
    grading = microseconds(lambda pair: grade_by_hand(*pair), keyed)
    print(f"by hand: {drawing:.1f} µs to draw, {grading:.1f} µs to grade")
    for name, work, inputs, floor in [
        ("grade a plain right answer", grade, right, grading),
        ("grade a plain wrong answer", grade, wrong, grading),
        ("grade words and arithmetic", grade, sums, grading),
        ("draw, with mistakes", draw, SEEDS, drawing),
        ("... and store it", lambda seed: dump(draw(seed)), SEEDS, drawing),
        ("... and the worked solution", with_solution, SEEDS, drawing),
        ("... and every feedback text", with_every_word, SEEDS, drawing),
    ]:
        took = microseconds(work, inputs)
        print(f"{name:30} {took:6.0f} µs {took / floor:5.1f}x")

    problems = [each for bank in BankCache().banks.values() for each in bank.problems.values()]
    surveys = [milliseconds(attrgetter("varied", "mistake_ids"), each) for each in problems]
    print(f"built-in surveys, on first use: median {median(surveys):.1f} ms, slowest {max(surveys):.0f} ms")
    times = {
        f"{each.topic}/{each.id}": microseconds(lambda problem: problem.draw(next(seeds)), [each] * 30)
        for each in problems
    }
    slowest = max(times, key=times.get)
    print(
        f"built-in draws: median {median(times.values()):.0f} µs, slowest {times[slowest]:.0f} µs ({slowest})"
    )
    time_kinds()
