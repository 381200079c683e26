"""Work that grows with the class is done in short steps, and students' rules run between them.

A rule that needs longer to decide raises `Unfinished`, and is run again. A change that needs longer to store
takes effect at once and leaves the rest in the course's backlog. The runner works through that before it
gives the rule's result, and before any report.
"""

import time
from collections.abc import Callable, Iterator

from bayesbot.course.core.context import Context
from bayesbot.store.rows import BacklogRow
from bayesbot.store.states import Task

# Does a task, and yields wherever it can be left. It goes on from what it has stored, or set on the row.
TaskWork = Callable[[Context, BacklogRow], Iterator[None]]


class Unfinished(Exception):
    """The runner must finish the course's backlog, if it has one, and then run this rule again."""


def take_step(context: Context, work: Iterator[None]) -> bool:
    """Do as much as one step has time for, and always some. Returns whether the work came to its end."""
    ends = time.monotonic() + context.resources.step_seconds
    return all(time.monotonic() < ends for _ in work)


def begin(
    context: Context,
    task: Task,
    work: TaskWork,
    assignment: int = 0,
    positions: tuple[int, ...] = (),
    lower: bool = False,
) -> None:
    """Take a task's first step, which is enough for a small class."""
    row = BacklogRow(
        id=context.event.id,
        course=context.course_id,
        at=context.now,
        task=task,
        assignment=assignment,
        positions=positions,
        lower=lower,
    )
    if not take_step(context, work(context, row)):
        context.tx.add(row)
        context.event.left_backlog = True


def require_no_backlog(context: Context) -> None:
    """For a rule that must not see, or disturb, a change that is half stored."""
    if context.tx.get(BacklogRow, course=context.course_id):
        raise Unfinished
