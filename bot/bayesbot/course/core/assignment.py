"""An assignment as it stands: its questions, each student's deadlines, and what staff have set by hand."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from zoneinfo import ZoneInfo

from bayesbot.course.formats.dates import add_days
from bayesbot.course.text import moment
from bayesbot.store.documents import Close, Edit, Excuse, Extension, Override
from bayesbot.store.queries.enrolments import Enrolment
from bayesbot.store.rows import AdjustmentRow, AssignmentRow, StudentRow

_add_days = lru_cache(maxsize=1024)(add_days)


@dataclass(frozen=True)
class Window:
    """When a student's work is due, and until when late work is taken."""

    due: float
    last_chance: float


@dataclass
class _Period:
    """The extensions given since the deadline was set, or since a close; and the close that ended them."""

    for_class: int = 0
    closed_at: float | None = None

    def __post_init__(self) -> None:
        self.for_student: Counter[int] = Counter()
        self.for_role: Counter[int] = Counter()

    def days(self, student: int | None, roles: Collection[int]) -> int:
        by_role = sum(days for role, days in self.for_role.items() if role in roles)
        return self.for_class + self.for_student[student or 0] + by_role


def _periods(adjustments: Sequence[AdjustmentRow]) -> list[_Period]:
    periods = [_Period()]
    for each in adjustments:
        latest = periods[-1]
        match each.change:
            case Extension(days=days) if each.student:
                latest.for_student[each.student] += days
            case Extension(days=days, role=int(role)):
                latest.for_role[role] += days
            case Extension(days=days):
                latest.for_class += days
            case Close():
                latest.closed_at = each.at
                periods.append(_Period())
            case Edit(due=due) if due is not None:
                # The class's deadline is the one typed. Students and roles keep the days still in force.
                latest.for_class = 0
                periods = [latest]
    return periods


class Assignment:
    def __init__(self, row: AssignmentRow, adjustments: Sequence[AdjustmentRow], zone: ZoneInfo) -> None:
        self.row = row
        self.id = row.id
        self.title = row.title
        self.slots = row.slots
        self.adjustments = adjustments
        self.zone = zone
        # Whether its slots are topics to master in practice, and what one of its slots is called.
        self.for_mastery = not row.slots[0].problem
        self.noun = "topic" if self.for_mastery else "question"
        self._periods = _periods(adjustments)

    def is_set_for(self, student: StudentRow | Enrolment) -> bool:
        """Whether it belongs in this student's grades."""
        return not self.row.section or self.id in student.assigned or bool(self.overrides(student.student))

    def window(self, student: int | None = None, roles: Collection[int] = ()) -> Window:
        """A student's deadlines or, with no student, the class's.

        Extensions add up. Closing cancels what is left of them and of late days; later ones count from it.
        """
        start, late_days = self.row.due, self.row.late_days
        window = self._shifted(start, 0, late_days)
        for period in self._periods:
            if (days := period.days(student, roles)) > 0:
                window = self._shifted(start, days, late_days)
            if period.closed_at is not None:
                start, late_days = period.closed_at, 0
                window = Window(min(window.due, start), min(window.last_chance, start))
        return window

    def _shifted(self, start: float, days: int, late_days: int) -> Window:
        return Window(_add_days(start, days, self.zone), _add_days(start, days + late_days, self.zone))

    def extra_days(self, student: int | None, role: int | None) -> int:
        """The days in force that were given to just this student, or this role, or else to everyone."""
        latest = self._periods[-1]
        return latest.for_student[student] if student else latest.for_role[role] if role else latest.for_class

    @property
    def was_closed(self) -> bool:
        """Whether staff have closed it since its deadline was set."""
        return len(self._periods) > 1

    @cached_property
    def ends(self) -> float:
        """Everyone's last chance. The bot cannot list who holds a role, so it allows for any mix of them."""
        roles = {role for period in self._periods for role, days in period.for_role.items() if days > 0}
        # Students who were given the same days have the same deadlines, so one stands for them all.
        students = {
            tuple(each.for_student[student] for each in self._periods): student
            for period in self._periods
            for student in period.for_student
        }
        return max(self.window(student, roles).last_chance for student in (None, *students.values()))

    def when(self, window: Window, now: float) -> str:
        """A sentence on the deadline, as it stands for a student now."""
        if self.is_coming(window, now):
            return f"Opens {moment(self.row.opens)}."
        if now <= window.due:
            return f"Due {moment(window.due)}."
        if now <= window.last_chance:
            return f"Late: worth {self.row.late_credit:.0%} until {moment(window.last_chance)}."
        return f"Closed {moment(window.last_chance)}."

    def is_coming(self, window: Window, now: float) -> bool:
        """Whether it has yet to open. One that was closed first never does."""
        return now < self.row.opens <= window.last_chance

    def is_open(self, window: Window, now: float) -> bool:
        return self.row.opens <= now <= window.last_chance

    @cached_property
    def _excused(self) -> dict[int | None, bool]:
        return {
            each.student: each.change.excused for each in self.adjustments if isinstance(each.change, Excuse)
        }

    def excused(self, student: int) -> bool:
        return self._excused.get(student, False)

    @cached_property
    def _overrides(self) -> dict[int | None, dict[int | None, Override]]:
        found: dict[int | None, dict[int | None, Override]] = defaultdict(dict)
        for each in self.adjustments:
            match each.change:
                case Override(position=position, share=None):
                    found[each.student].pop(position, None)
                case Override(position=position) as override:
                    found[each.student][position] = override
        return dict(found)

    def overrides(self, student: int) -> dict[int | None, Override]:
        """The scores that staff set, by a question's position or, under None, for the whole."""
        return self._overrides.get(student, {})
