"""How a student stands in each topic. It comes from practice alone, so it says nothing of homework."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from bayes_engine.teaching.mistakes import mistake_name
from bayes_engine.text import counted
from bayesbot.course.core.context import Context
from bayesbot.course.practice.selection import topic_weights
from bayesbot.course.questions.habits import habits_of
from bayesbot.course.questions.skills import MASTERED, UNTRIED, is_due, is_mastered, right_answers_needed
from bayesbot.store.documents import Mastery, Skill
from bayesbot.store.queries import summaries
from bayesbot.store.queries.summaries import Practice
from bayesbot.store.rows import StudentRow

_DOTS = 5
_MOST_HABITS = 3


class TopicState(StrEnum):
    """Each value is its label."""

    NOT_STARTED = "not started"
    LEARNING = "learning"
    MASTERED = "mastered"
    DUE = "due for review"


@dataclass(frozen=True)
class TopicLine:
    topic: str
    title: str
    state: TopicState
    skill: Skill
    practice: Practice
    description: str = ""

    @property
    def started(self) -> bool:
        return self.state is not TopicState.NOT_STARTED

    @property
    def bar(self) -> str:
        """Full only when the topic is mastered."""
        filled = int(_DOTS * self.skill.known / MASTERED) if self.started else 0
        return "●" * filled + "○" * (_DOTS - filled)

    @property
    def standing(self) -> str:
        """Such as "learning, 2 solved with help"."""
        helped = self.practice.with_help
        return f"{self.state}, {helped:,} solved with help" if helped else str(self.state)


@dataclass(frozen=True)
class Progress:
    topics: list[TopicLine]
    habits: list[str]
    next_topic: str
    advice: str


def _state(skill: Skill, begun: bool, now: float) -> TopicState:
    if is_mastered(skill):
        return TopicState.DUE if is_due(skill, now) else TopicState.MASTERED
    return TopicState.LEARNING if begun else TopicState.NOT_STARTED


def topic_lines(
    context: Context, student: StudentRow, practice: Mapping[str, Practice], topics: Iterable[str]
) -> list[TopicLine]:
    skills, lines = student.mastery.skills, []
    for topic in topics:
        skill, work = skills.get(topic, UNTRIED), practice.get(topic) or Practice(student.student, topic)
        state = _state(skill, topic in skills or topic in practice, context.now)
        bank = context.course.banks.get(topic)
        description = " ".join(bank.description.split()) if bank else ""
        lines.append(TopicLine(topic, context.course.title(topic), state, skill, work, description))
    return lines


def practice_of(context: Context, student: int) -> dict[str, Practice]:
    return {each.topic: each for each in summaries.practice_by_topic(context.tx, context.course_id, student)}


def habit_names(mastery: Mastery) -> list[str]:
    return [mistake_name(mistake) for mistake in habits_of(mastery)][:_MOST_HABITS]


def _advice(line: TopicLine) -> str:
    if line.state is TopicState.LEARNING:
        # Choices, repeats and answers from the student's own estimates count for less.
        needed = counted(right_answers_needed(line.skill), "right answer")
        return (
            f"Next: keep going with {line.title}. To master it, get at least {needed} in a row, with no help."
        )
    return {
        TopicState.NOT_STARTED: f"Next: start {line.title}.",
        TopicState.DUE: f"Next: review {line.title}, so that it sticks.",
        TopicState.MASTERED: f"Next: {line.title} once more, to keep it fresh.",
    }[line.state]


def progress(context: Context) -> Progress:
    student, topics = context.student, context.course.topics
    lines = topic_lines(context, student, practice_of(context, student.student), topics)
    weights = topic_weights(list(topics), student.mastery, context.now)
    if not weights:
        return Progress([], habit_names(student.mastery), "", "No topic is open for practice yet.")
    by_topic = {line.topic: line for line in lines}
    best = by_topic[max(weights, key=lambda topic: weights[topic])]
    return Progress(lines, habit_names(student.mastery), best.topic, _advice(best))
