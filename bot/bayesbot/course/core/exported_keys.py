"""The keys that staff have put on paper or in an LMS, which homework and rounds then avoid."""

from collections.abc import Collection

from bayes_engine.bank import Problem
from bayesbot.course.core.context import Context
from bayesbot.store.rows import ExposureRow
from bayesbot.store.states import Disclosure

# Stands for whoever reads an export, where a student's id would.
_READER = -1


def _on_record(context: Context, problem: Problem) -> set[str]:
    rows = context.tx.find(ExposureRow, course=context.course_id, problem=problem.id, student=_READER)
    return {row.key for row in rows}


def keys_of(context: Context, problem: Problem) -> set[str]:
    """Kept for the transaction, since a whole class may be starting at once."""
    known: dict[str, set[str]] = context.tx.memo.setdefault((Disclosure.EXPORT, context.course_id), {})
    if problem.id not in known:
        known[problem.id] = _on_record(context, problem)
    return known[problem.id]


def record(context: Context, problem: Problem, keys: Collection[str]) -> None:
    context.tx.memo.pop((Disclosure.EXPORT, context.course_id), None)
    for key in sorted(set(keys) - _on_record(context, problem)):
        context.tx.add(
            ExposureRow(
                id=context.event.id,
                sequence=context.event.next_sequence(),
                course=context.course_id,
                student=_READER,
                at=context.now,
                how=Disclosure.EXPORT,
                question=0,
                activity=0,
                topic=problem.topic,
                problem=problem.id,
                key=key,
            )
        )
