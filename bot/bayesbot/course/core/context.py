"""What every rule is given: the event, the course, and a transaction."""

import random
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, wraps
from math import inf
from typing import Concatenate, ParamSpec, TypeVar

from bayesbot.course.core.bank_cache import BankCache
from bayesbot.course.core.course import Course, require_no_erasure
from bayesbot.course.core.event import Caller, Event
from bayesbot.course.errors import Refusal
from bayesbot.store.queries import summaries
from bayesbot.store.rows import AssignmentRow, CourseRow, ExposureRow, StudentRow
from bayesbot.store.transaction import Transaction

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


@dataclass
class Resources:
    """What a process keeps from one event to the next."""

    bank_cache: BankCache
    rng: random.Random = field(default_factory=random.Random)
    courses: dict[int, Course] = field(default_factory=dict)
    # How long a rule may go on with work that can wait for another transaction. See steps.py.
    step_seconds: float = inf


class Context:
    def __init__(self, tx: Transaction, resources: Resources, event: Event) -> None:
        self.tx = tx
        self.resources = resources
        self.event = event
        self.course_id = event.course
        self.now = event.at
        # The exposures that this rule has read, by student and problem.
        self.exposures_read: dict[tuple[int, str], list[ExposureRow]] = {}

    @property
    def caller(self) -> Caller:
        if self.event.caller is None:
            raise Refusal("Only a member can do that.")
        return self.event.caller

    @property
    def course(self) -> Course:
        number, memo = self.course_id, self.tx.memo
        if number not in memo:
            row = self.tx.get(CourseRow, course=number) or CourseRow(course=number)
            known = self.resources.courses.get(number)
            if known is None or known.row.revision != row.revision:
                known = self.resources.courses[number] = Course(self.tx, row, self.resources.bank_cache)
            memo[number] = known
        course: Course = memo[number]
        return course

    @contextmanager
    def changing_course(self) -> Iterator[CourseRow]:
        """A fresh copy of the course's row, to change. The rows in `course` are shared, and must not be."""
        row = self.tx.get(CourseRow, course=self.course_id)
        if row is None:
            self.tx.add(row := CourseRow(course=self.course_id))
        with self.tx.change(row):
            yield row
            # A counter could repeat after a rollback or a restore.
            row.revision = secrets.randbits(62)
        # With the course goes whatever else was read: an erasure, say, has deleted exposures.
        self.tx.memo.clear()

    def revise(self) -> None:
        """Make every process read the course again. Call it after changing anything that Course holds."""
        with self.changing_course():
            pass

    @contextmanager
    def changing_assignment(self, assignment: int) -> Iterator[AssignmentRow]:
        row = self.tx.find(AssignmentRow, id=assignment)[0]
        with self.changing_course(), self.tx.change(row):
            yield row

    @cached_property
    def student(self) -> StudentRow:
        """The caller's row. If they have none yet, it is stored at the first change."""
        return self._stored_student or StudentRow(course=self.course_id, student=self.caller.user)

    @cached_property
    def _stored_student(self) -> StudentRow | None:
        return self.tx.get(StudentRow, course=self.course_id, student=self.caller.user)

    @contextmanager
    def changing_student(self) -> Iterator[StudentRow]:
        """The caller's row, to change. Their name, and whether they are staff, are kept current too."""
        row = self.student
        if self._stored_student is None:
            row.name, row.staff = self.caller.name, is_staff(self)
            yield row
            self.tx.add(row)
            self._stored_student = row
        else:
            with self.tx.change(row):
                row.name = self.caller.name
                # A student who is made staff keeps their grades.
                row.staff = is_staff(self) and (
                    row.staff or not summaries.has_work(self.tx, row.course, row.student)
                )
                yield row

    def enrol(self) -> None:
        """Put the caller in the gradebook."""
        with self.changing_student():
            pass

    @cached_property
    def roles_held(self) -> tuple[int, ...]:
        """The caller's roles now, and those on record: losing one must not take time away."""
        return tuple(sorted({*self.student.roles, *self.caller.roles}))

    def record_roles(self) -> None:
        """Scores follow the roles on record. Only doing homework adds any, so looking changes no score."""
        with self.changing_student() as student:
            student.roles = self.roles_held


def is_staff(context: Context) -> bool:
    caller = context.event.caller
    return caller is not None and (caller.manages or context.course.row.staff_role in caller.roles)


def require_staff(context: Context) -> None:
    if not is_staff(context):
        raise Refusal("Only this course's staff can do that. Try /practice or /help.")


def staff_only(
    rule: Callable[Concatenate[Context, Arguments], Result],
) -> Callable[Concatenate[Context, Arguments], Result]:
    @wraps(rule)
    def guarded(context: Context, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        require_staff(context)
        # Not every such rule reads `context.course`, which checks this too.
        require_no_erasure(context.tx, context.course_id)
        return rule(context, *args, **kwargs)

    return guarded
