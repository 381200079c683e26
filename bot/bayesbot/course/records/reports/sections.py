"""What a report is made of, and the sections that several have."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from bayes_engine.diagrams.charts import BarChart, Trend
from bayes_engine.text import counted
from bayesbot.course.core.context import Context
from bayesbot.course.records import roster
from bayesbot.course.text import MOST_NAMED, some
from bayesbot.store.rows import StudentRow


@dataclass(frozen=True)
class Section:
    """`lines` are short. If they leave something out, `in_full` has it all."""

    heading: str
    lines: Sequence[str]
    in_full: Sequence[str] = ()


@dataclass(frozen=True)
class RoundOffer:
    """A problem for a live round, and the name of the mistake that it tends to bring out."""

    mistake: str
    topic: str
    problem: str


@dataclass(frozen=True)
class Report:
    title: str
    sections: Sequence[Section]
    charts: Sequence[BarChart | Trend] = ()
    offer: RoundOffer | None = None

    @property
    def details(self) -> str:
        """The sections that were cut short, in full."""
        cut = [each for each in self.sections if each.in_full]
        return "\n\n".join("\n".join([f"{each.heading}:", *each.in_full]) for each in cut)


def named(heading: str, names: Collection[str], *notes: str) -> Section:
    in_order = sorted(names, key=str.casefold)
    lines = [f"{counted(len(names), 'student')}: {some(in_order)}"] if names else []
    return Section(heading, [*lines, *notes], in_order if len(names) > MOST_NAMED else ())


def not_started(context: Context, students: Mapping[int, StudentRow], started: Collection[int]) -> Section:
    """By Discord name. The roster's names stay on the host."""
    places = [row for row in roster.rows(context) if not row.dropped]
    expected = {row.student for row in places} if places else students.keys()
    names = [row.name for student, row in students.items() if student in expected and student not in started]
    notes = [] if places else ["Without a class list, I know only of members who have used the bot."]
    if unlinked := sum(row.student is None for row in places):
        notes.append(f"{unlinked:,} on the class list {'has' if unlinked == 1 else 'have'} not used /link.")
    return named("Not started", names, *notes)
