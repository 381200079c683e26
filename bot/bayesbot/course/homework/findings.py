"""Working something out from each member's work on an assignment, in steps, while they go on working."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from bayesbot.course.core.assignment import Assignment
from bayesbot.course.core.context import Context
from bayesbot.course.core.steps import Unfinished, require_no_backlog, take_step
from bayesbot.course.homework.scores import members_of, standings_in
from bayesbot.store.queries import Standing, enrolments
from bayesbot.store.queries.enrolments import Enrolment

Finding = TypeVar("Finding")
Finder = Callable[[Enrolment, list[Standing]], Finding]


@dataclass
class Findings(Generic[Finding]):
    """What has been found so far. A member's finding holds for as long as their checksum is the same."""

    # Whatever else they all depend on.
    premises: object = None
    checksums: dict[Enrolment, tuple[int, ...]] = field(default_factory=dict)
    found: dict[Enrolment, Finding] = field(default_factory=dict)

    def complete(
        self, context: Context, assignment: Assignment, find: Finder[Finding], premises: object = None
    ) -> dict[Enrolment, Finding]:
        """Every member's finding, as of this transaction. Raises Unfinished if that needs another step."""
        require_no_backlog(context)
        premises = (premises, assignment.row, assignment.adjustments, assignment.zone.key)
        if premises != self.premises:
            self.premises, self.checksums, self.found = premises, {}, {}
        self._find_missing(context, assignment, find)
        work = enrolments.work_checksums(context.tx, context.course_id, assignment.id, assignment.for_mastery)
        now = {member: work.get(member.student, ()) for member in members_of(context)}
        self.found = {
            each: found for each, found in self.found.items() if now.get(each) == self.checksums[each]
        }
        self.checksums = now
        self._find_missing(context, assignment, find)
        return self.found

    def _find_missing(self, context: Context, assignment: Assignment, find: Finder[Finding]) -> None:
        def work() -> Iterator[None]:
            for member in self.checksums:
                if member not in self.found:
                    self.found[member] = find(member, standings_in(context, assignment, member.student))
                    yield

        take_step(context, work())
        if len(self.found) < len(self.checksums):
            raise Unfinished


def for_each_member(
    context: Context, assignment: Assignment, find: Finder[Finding], name: str, premises: object = None
) -> dict[Enrolment, Finding]:
    """The findings are kept under `name`, for when this event's rule is run again."""
    findings: Findings[Finding] = context.event.kept.setdefault(name, Findings())
    return findings.complete(context, assignment, find, premises)
