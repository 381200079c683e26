"""Going on with the tasks in a course's backlog."""

from bayesbot.course.core.context import Context, Resources
from bayesbot.course.core.event import Event
from bayesbot.course.core.steps import TaskWork, take_step
from bayesbot.course.homework import recomputing, staff, topic_list
from bayesbot.course.records import privacy
from bayesbot.store.rows import BacklogRow
from bayesbot.store.states import Task
from bayesbot.store.transaction import Transaction

# A student may wait for two steps, and for the commit of each.
STEP_SECONDS = 0.01

_WORK: dict[Task, TaskWork] = {
    Task.ERASE_COURSE: privacy.erase_rows,
    Task.DELETE_WORK: staff.delete_work,
    Task.RECOMPUTE: recomputing.store_corrections,
    Task.CREDIT_MASTERY: topic_list.credit_each_student,
}


def courses_with_backlog(tx: Transaction) -> set[int]:
    return {row.course for row in tx.find(BacklogRow)}


def next_step(tx: Transaction, resources: Resources, course: int) -> bool:
    """Take a step of the oldest task, as of the time when it began. False if there is none."""
    row = tx.get(BacklogRow, course=course)
    if row is None:
        return False
    context = Context(tx, resources, Event(course=course, id=row.id, at=row.at))
    with tx.change(row):
        is_done = take_step(context, _WORK[row.task](context, row))
    if is_done:
        tx.delete(BacklogRow, course=course, id=row.id)
    return True
