"""Turning "base-rates 3, odds/to-probability" into an assignment's questions."""

import re
from collections.abc import Collection, Iterator
from itertools import islice
from random import Random

from bayes_engine.bank import Bank, Problem
from bayes_engine.text import counted
from bayesbot.course.banks.sampling import prepare_problems, prepare_slots
from bayesbot.course.core.assignment import Assignment
from bayesbot.course.core.context import Context
from bayesbot.course.core.course import find_bank, find_problem, named_bank
from bayesbot.course.errors import Refusal
from bayesbot.course.questions.stand_ins import asks_for_estimates, is_given_away, stand_in_in
from bayesbot.store import queries
from bayesbot.store.documents import Slot

# As many as one Discord menu lists.
MOST_QUESTIONS = 25
USUAL_COUNT = 3
_MOST_TRIED = 100

_ITEM = re.compile(
    r"(?:(?P<before>\d{1,4})\s*[x×*]?\s+)?(?P<name>.+?)(?:(?:\s*[:×*=]\s*|\s+x?\s*)(?P<after>\d{1,4}))?"
)


def _pick(
    context: Context, item: str, taken: Collection[Problem], at_stake: Collection[str], rng: Random
) -> list[Problem]:
    """The problems for `topic`, `topic 3`, `3 topic` or `topic/problem 2`. Other items have `taken` some."""
    banks = context.course.banks
    parts = _ITEM.fullmatch(item)
    assert parts
    # A title may end in a number, as in "Week 3".
    whole = named_bank(banks, item)
    name, number = (item, None) if whole else (parts["name"], parts["before"] or parts["after"])
    topic, _, problem = (each.strip() for each in name.partition("/"))
    bank = find_bank(banks, topic)
    count = int(number) if number else 1 if problem else min(USUAL_COUNT, len(bank.problems))
    if not 1 <= count <= MOST_QUESTIONS:
        raise Refusal(f"List 1 to {MOST_QUESTIONS} questions; “{item[:80]}” will not fit.")
    most = 2 * count + 10
    pool = (
        [find_problem(bank, problem)]
        if problem
        else list(islice(_candidates(context, bank, most, at_stake, rng), most))
    )
    prepare_problems(context, pool)
    once = [each for each in pool if not each.varied and each not in taken]
    if problem and not once and not pool[0].varied:
        raise Refusal(f"{name} has one answer for all, so it can be asked only once.")
    # Problems that give each student their own numbers come first, and only they can be asked twice.
    varied = [each for each in pool if each.varied]
    chosen = [*varied, *once, *varied * count][:count]
    if len(chosen) < count:
        advice = (
            "" if problem else " One whose answer is known, or on students' own estimates, must be named."
        )
        raise Refusal(f"{name} has only {counted(len(chosen), 'different question')}, not {count}.{advice}")
    return sorted(chosen, key=lambda each: each.level)


def _candidates(
    context: Context, bank: Bank, batch: int, at_stake: Collection[str], rng: Random
) -> Iterator[Problem]:
    """Some of a bank's problems, in a random order, less those that make poor homework."""
    order = rng.sample(list(bank.problems.values()), min(len(bank.problems), _MOST_TRIED))
    for start in range(0, len(order), batch):
        prepare_problems(context, some := order[start : start + batch])
        yield from (
            each for each in some if not asks_for_estimates(each) and not _is_spent(context, each, at_stake)
        )


def _at_stake(context: Context, replacing: Assignment | None) -> set[str]:
    """The problems, as topic/problem, of a live round and of other homework that has not ended."""
    course = context.course
    running = [
        each for each in course.assignments.values() if each is not replacing and context.now <= each.ends
    ]
    in_rounds = {f"{row.topic}/{row.problem}" for row in course.unrevealed}
    return in_rounds | {slot.name for each in running for slot in each.slots}


def _is_spent(context: Context, problem: Problem, at_stake: Collection[str]) -> bool:
    """Whether it has one answer for all, which some know already or will from work that is under way."""
    if problem.varied:
        return False
    in_use = f"{problem.topic}/{problem.id}" in at_stake
    return in_use or is_given_away(problem, queries.keys_known(context.tx, context.course_id, problem.id))


def read_problems(
    context: Context, problems: str, rng: Random, replacing: Assignment | None = None
) -> list[Problem]:
    at_stake = _at_stake(context, replacing)
    items = [" ".join(item.split()) for item in re.split(r"[,;\n]", problems) if item.strip()]
    picks: dict[int, list[Problem]] = {}
    # Named problems first, so that no topic's pick takes one of them.
    for place, item in sorted(enumerate(items[: MOST_QUESTIONS + 1]), key=lambda each: "/" not in each[1]):
        picks[place] = _pick(
            context, item, [each for picked in picks.values() for each in picked], at_stake, rng
        )
    chosen = [problem for place in sorted(picks) for problem in picks[place]]
    if not 1 <= len(chosen) <= MOST_QUESTIONS:
        raise Refusal(f"List 1 to {MOST_QUESTIONS} questions. Write, say: base-rates 3, odds 2")
    return chosen


def read_slots(context: Context, problems: str, replacing: Assignment | None = None) -> tuple[Slot, ...]:
    # Seeded by the event, so that the rule picks the same ones when it is run again after the sampling.
    chosen = read_problems(context, problems, Random(context.event.id), replacing)
    at_stake = _at_stake(context, replacing)
    live = {(row.topic, row.problem) for row in context.course.unrevealed}
    if spoilt := next((each for each in chosen if (each.topic, each.id) in live and not each.varied), None):
        raise Refusal(f"A live round is about to reveal the answer to {spoilt.id}. Choose another problem.")
    slots = tuple(
        Slot(topic=each.topic, problem=each.id, version=each.version, points=each.points) for each in chosen
    )
    prepare_slots(context, slots, [context.course.banks[slot.topic] for slot in slots])
    for slot, problem in zip(slots, chosen, strict=True):
        if _is_spent(context, problem, at_stake) and not stand_in_in(
            context.course.banks[slot.topic], slots, slot
        ):
            raise Refusal(
                f"{slot.name} has one answer for all, which students have seen or will see in other "
                "homework, and its bank has nothing to ask them instead. Give it new numbers, or choose "
                "another problem."
            )
    return slots
