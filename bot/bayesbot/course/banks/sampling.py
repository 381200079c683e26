"""Sampling the problems that homework uses, where that holds up no student. It can take seconds."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from bayes_engine.bank import Bank, Problem
from bayes_engine.errors import EngineError
from bayesbot.course.core.assignment import Assignment
from bayesbot.course.core.bank_versions import bank_with
from bayesbot.course.core.context import Context
from bayesbot.course.errors import Refusal
from bayesbot.course.questions.stand_ins import asks_for_estimates, is_given_away, stand_in_in
from bayesbot.store.documents import Slot
from bayesbot.store.queries import ShownKey


def _sample(problem: Problem) -> None:
    """Work out what homework asks of a problem, all of which is cached."""
    with suppress(EngineError):
        asks_for_estimates(problem)
        if not problem.varied:
            is_given_away(problem, [ShownKey(problem.topic, "")])


def prepare_problems(context: Context, problems: Iterable[Problem]) -> None:
    context.resources.bank_cache.prepare(_sample, problems)


def _sample_slot(place: tuple[Bank, tuple[Slot, ...], Slot]) -> None:
    bank, slots, slot = place
    _sample(problem := bank.problems[slot.problem])
    with suppress(EngineError):
        if not problem.varied:
            stand_in_in(bank, slots, slot)


def prepare_slots(context: Context, slots: tuple[Slot, ...], banks: Sequence[Bank | None]) -> None:
    """Each slot's problem, and its stand-in."""
    places = [(bank, slots, slot) for slot, bank in zip(slots, banks, strict=True) if bank]
    context.resources.bank_cache.prepare(_sample_slot, places)


def bank_if_any(context: Context, slot: Slot) -> Bank | None:
    """None for a topic to master, or if the bank has been removed and its stored version no longer loads."""
    try:
        return bank_with(context, slot) if slot.problem else None
    except Refusal:
        return None


def prepare_assignment(context: Context, assignment: Assignment) -> None:
    prepare_slots(context, assignment.slots, [bank_if_any(context, slot) for slot in assignment.slots])


def prepare_homework(context: Context) -> None:
    """Every assignment that has not ended. Even practice needs their problems, to keep some of them back."""
    for assignment in context.course.assignments.values():
        if context.now <= assignment.ends:
            prepare_assignment(context, assignment)
