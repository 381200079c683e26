"""The mistakes that a class makes most, and a problem with which to teach against one."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from math import inf

from bayes_engine.answers import Outcome, SlipKind
from bayes_engine.bank import Problem
from bayes_engine.teaching.mistakes import mistake_name
from bayes_engine.text import counted
from bayesbot.course.core.context import Context
from bayesbot.course.rounds import suits_a_round
from bayesbot.store import queries
from bayesbot.store.documents import Regrade
from bayesbot.store.queries import class_summaries
from bayesbot.store.rows import AttemptRow

_LISTED = 5
_SLIP_NAMES = {
    SlipKind.NUMBER: "a wrong number in the working",
    SlipKind.MISSING: "leaving a factor or term out of the working",
    SlipKind.STRUCTURE: "a wrong operator or brackets in the working",
    SlipKind.ARITHMETIC: "miscalculating",
    SlipKind.ROUNDING: "rounding too early",
}


@dataclass(frozen=True)
class CommonMistake:
    id: str
    name: str
    students: int
    answers: int

    def __str__(self) -> str:
        return f"{self.name}: {counted(self.students, 'student')}, {counted(self.answers, 'answer')}"


def _credited_later(context: Context, activity: int | None) -> Iterator[AttemptRow]:
    """Answers that were marked wrong at or after the one that a regrade has since found right."""
    for assignment in context.course.assignments.values():
        is_regraded = any(isinstance(each.change, Regrade) for each in assignment.adjustments)
        if is_regraded and activity in (None, assignment.id):
            for asked in queries.standings(context.tx, assignment.id, None):
                solved = {each.part: each.solved_at for each in asked.parts if each.solved_at is not None}
                for each in context.tx.find(AttemptRow, question=asked.id) if solved else ():
                    if each.verdict is not Outcome.CORRECT and each.at >= solved.get(each.part, inf):
                        yield each


def _named(mistakes: Sequence[str], slip: SlipKind | None) -> tuple[str, str]:
    """The id and name under which an answer is counted. A slip that is a named mistake goes under that."""
    if slip and not mistakes:
        return f"slip:{slip}", _SLIP_NAMES[slip]
    return mistakes[0], mistake_name(mistakes[0])


def _made(context: Context, activity: int | None) -> Iterator[tuple[str, str, int, int]]:
    """Everything that is counted: its id and name, a student, and a number of answers to add or take off."""
    for each in class_summaries.matched_mistakes(context.tx, context.course_id, activity):
        yield *_named(each.mistakes, None), each.student, each.answers
    for made in class_summaries.slips_made(context.tx, context.course_id, activity):
        yield *_named((), made.slip_kind), made.student, made.answers
    for attempt in _credited_later(context, activity):
        if attempt.mistakes or attempt.slip_kind:
            yield *_named(attempt.mistakes, attempt.slip_kind), attempt.student, -1


def common_mistakes(
    context: Context, students: Collection[int], activity: int | None = None
) -> list[CommonMistake]:
    """The few that the most students have made, in one assignment or in all their work."""
    makers: dict[tuple[str, str], Counter[int]] = defaultdict(Counter)
    for mistake, name, student, answers in _made(context, activity):
        if student in students:
            makers[mistake, name][student] += answers
    found = [CommonMistake(*named, len(+by), by.total()) for named, by in makers.items() if +by]
    return sorted(found, key=lambda each: (-each.students, -each.answers, each.name))[:_LISTED]


def problem_for_a_round(context: Context, mistake: str) -> Problem | None:
    """Where it was made most, among practice problems whose reveal gives away nobody's answer."""
    course = context.course
    for topic, name in class_summaries.problems_showing(context.tx, context.course_id, mistake):
        problem = course.problem(topic, name) if topic in course.topics else None
        if problem and problem.varied and mistake in problem.mistake_ids and suits_a_round(context, problem):
            return problem
    return None
