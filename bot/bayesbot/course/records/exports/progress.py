"""Every student's practice, topic by topic."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from bayesbot.course.core.context import Context, staff_only
from bayesbot.course.formats.csv_writer import as_text
from bayesbot.course.homework.scores import students_of
from bayesbot.course.practice.progress import TopicLine, topic_lines
from bayesbot.course.questions.habits import habits_of
from bayesbot.course.records.exports.timestamps import timestamp
from bayesbot.store.queries import summaries
from bayesbot.store.queries.summaries import Practice
from bayesbot.store.rows import StudentRow

_COLUMNS = (
    "student topic state habits name probability_known first_mastered "
    "questions right_at_once solved_with_help last_practised"
)


def _topics_begun(context: Context, students: Mapping[int, StudentRow]) -> dict[int, list[TopicLine]]:
    """For each student, in the order of the syllabus. Topics that have since been removed come last."""
    practice: dict[int, dict[str, Practice]] = defaultdict(dict)
    for each in summaries.practice_by_topic(context.tx, context.course_id):
        practice[each.student][each.topic] = each
    place = {topic: index for index, topic in enumerate(context.course.banks)}
    begun = {}
    for student, row in students.items():
        topics = row.mastery.skills.keys() | practice[student].keys()
        in_order = sorted(topics, key=lambda topic: (place.get(topic, len(place)), topic))
        begun[student] = topic_lines(context, row, practice[student], in_order)
    return begun


def _cells(student: StudentRow, line: TopicLine) -> list[object]:
    """A habit is listed under the topic where it last showed."""
    skill, work = line.skill, line.practice
    habits = [mistake for mistake, topic in habits_of(student.mastery).items() if topic == line.topic]
    texts = str(student.student), line.topic, line.state, "; ".join(habits), student.name
    return [
        *map(as_text, texts),
        f"{skill.known:.3f}",
        "" if skill.first_mastered_at is None else timestamp(skill.first_mastered_at),
        *(work.begun, work.at_once, work.with_help),
        timestamp(work.last_asked_at) if work.begun else "",
    ]


@staff_only
def progress_rows(context: Context) -> list[Sequence[object]]:
    """A heading, and a row for each student and topic begun. Names are Discord's, never the class list's."""
    students = students_of(context)
    begun = _topics_begun(context, students)
    rows = [_cells(students[student], line) for student, lines in begun.items() for line in lines]
    return [_COLUMNS.split(), *rows]
