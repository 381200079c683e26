"""Which version of a bank an assignment draws from, as banks are edited and withdrawn."""

from dataclasses import replace

from bayes_engine.bank import Bank
from bayesbot.course.core.context import Context
from bayesbot.course.core.course import LIVE
from bayesbot.course.errors import Refusal
from bayesbot.store.documents import Slot
from bayesbot.store.queries import BankVersion
from bayesbot.store.rows import BankRow
from bayesbot.store.states import BankState


def keep_copy(context: Context, bank: Bank) -> None:
    """Store a bank that an assignment relies on, so that it outlives its file."""
    tx, course = context.tx, context.course_id
    if not tx.get(BankRow, course=course, topic=bank.topic, version=bank.version):
        copies = tx.find(BankRow, course=course, topic=bank.topic, state=BankState.KEPT)
        tx.add(
            BankRow(
                course=course,
                topic=bank.topic,
                # Below zero, so that the course's own versions count 1, 2, 3.
                number=-1 - len(copies),
                version=bank.version,
                state=BankState.KEPT,
                at=context.now,
                source=bank.source,
            )
        )


def bank_with(context: Context, slot: Slot) -> Bank:
    """The live bank if it is still the slot's own and has its problem, or else the version that was."""
    course = context.course
    versions = [each for each in course.versions if each.topic == slot.topic]
    was_uploaded = any(each.version == slot.version and each.state != BankState.KEPT for each in versions)
    is_uploaded = any(each.state in LIVE for each in versions)
    if (is_uploaded or not was_uploaded) and _holds(course.banks.get(slot.topic), slot):
        return course.banks[slot.topic]
    kept = next(each for each in versions if each.version == slot.version)
    return _loaded(context.resources.bank_cache.versions(context.tx, context.course_id, [kept]), kept)


def _holds(bank: Bank | None, slot: Slot) -> bool:
    return bank is not None and bank.topic == slot.topic and slot.problem in bank.problems


def pin_assignments(context: Context, bank: Bank) -> None:
    """Assignments fall back on the last version that had their problems, and so keep its corrections."""
    for assignment in context.course.assignments.values():
        slots = tuple(
            replace(each, version=bank.version) if _holds(bank, each) else each for each in assignment.slots
        )
        if slots != assignment.slots:
            with context.changing_assignment(assignment.id) as row:
                row.slots = slots


def parsed(context: Context, row: BankRow) -> Bank:
    return _loaded(context.resources.bank_cache.stored([row]), row)


def _loaded(banks: list[Bank], row: BankRow | BankVersion) -> Bank:
    if not banks:
        raise Refusal(f"Version {row.number} of {row.topic} no longer loads. Upload it again to see why.")
    return banks[0]
