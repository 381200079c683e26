"""The topics of an assignment for mastery."""

import re
from collections.abc import Iterator

from bayes_engine.text import counted
from bayesbot.course.core import steps
from bayesbot.course.core.assignment import Assignment
from bayesbot.course.core.context import Context
from bayesbot.course.core.course import find_bank, named_bank
from bayesbot.course.errors import Refusal
from bayesbot.course.homework.problem_list import MOST_QUESTIONS
from bayesbot.course.homework.scores import student_row
from bayesbot.course.questions.mastery import record_mastered
from bayesbot.course.questions.skills import UNTRIED, is_mastered
from bayesbot.store.documents import Slot
from bayesbot.store.queries import enrolments
from bayesbot.store.rows import BacklogRow
from bayesbot.store.states import Task


def why_not_in_practice(context: Context, topic: str) -> str:
    """For staff: why students cannot practise a topic, and what mends that. Nothing, if they can."""
    course = context.course
    if topic in course.topics:
        return ""
    if topic not in course.banks:
        return "has been removed. /bank restore brings it back"
    if topic in course.hidden:
        return "is hidden from practice. /bank show brings it back"
    return "is published for homework only. /bank restore with practice:True opens it"


def read_topics(context: Context, typed: str) -> tuple[Slot, ...]:
    """Each topic is worth a point."""
    banks = context.course.banks
    # A title may hold a comma.
    names = (
        [typed] if named_bank(banks, typed) else [each for each in re.split(r"[,;\n]", typed) if each.strip()]
    )
    topics = dict.fromkeys(find_bank(banks, name.strip()).topic for name in names)
    if not 1 <= len(topics) <= MOST_QUESTIONS:
        raise Refusal(f"Name 1 to {counted(MOST_QUESTIONS, 'topic')}. Write, say: base-rates, odds")
    for topic in topics:
        if cause := why_not_in_practice(context, topic):
            raise Refusal(f"Students cannot master {topic} now, since it {cause}.")
    return tuple(Slot(topic=topic) for topic in topics)


def topics_held(context: Context, assignment: Assignment, student: int) -> list[tuple[int, str]]:
    """The position and name of each of its topics that a student has mastered now."""
    skills = student_row(context, student).mastery.skills
    topics = enumerate(slot.topic for slot in assignment.slots)
    return [(position, topic) for position, topic in topics if is_mastered(skills.get(topic, UNTRIED))]


def credit_mastery_held(context: Context, assignment: Assignment) -> None:
    """Whoever has a topic mastered when it is set need not master it again."""
    if assignment.for_mastery:
        steps.begin(context, Task.CREDIT_MASTERY, credit_each_student, assignment.id)


def credit_each_student(context: Context, task: BacklogRow) -> Iterator[None]:
    assignment = context.course.assignment(task.assignment)
    while student := enrolments.next_member(context.tx, context.course_id, task.last_student):
        for _, topic in topics_held(context, assignment, student):
            record_mastered(context, assignment.id, student, topic, held=True)
        task.last_student = student
        yield
