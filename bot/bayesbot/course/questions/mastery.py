"""Which work in practice is evidence of what a student knows. Each scored part gives one piece."""

from dataclasses import replace

from bayes_engine.answers import Outcome
from bayes_engine.model.question import Question
from bayesbot.course.core import sections
from bayesbot.course.core.context import Context
from bayesbot.course.questions import exposures
from bayesbot.course.questions.answer_sheet import AnswerSheet
from bayesbot.course.questions.habits import tendencies_after
from bayesbot.course.questions.skills import UNTRIED, is_mastered, skill_after
from bayesbot.course.questions.tries import is_first_unaided_try
from bayesbot.store import queries
from bayesbot.store.documents import Mastery, Quiz
from bayesbot.store.rows import AttemptRow, MasteredTopicRow, PartRow

# For this long after a key was shown, giving it again shows only memory.
_KEY_REMEMBERED = 24 * 3600
# A student who gives their own numbers can pick easy ones.
_LUCK_WITH_OWN_NUMBERS = 0.25


def _luck(question: Question, index: int) -> float:
    if options := question.parts[index].answer.possible_answers:
        return 1 / options
    return _LUCK_WITH_OWN_NUMBERS if question.estimates_before(index) else 0


def after(mastery: Mastery, question: Question, attempt: AttemptRow) -> Mastery:
    """Mastery once a first unaided try is taken into account."""
    topic, right = question.topic, attempt.verdict is Outcome.CORRECT
    skill = skill_after(mastery.skills.get(topic, UNTRIED), right, _luck(question, attempt.part), attempt.at)
    tendencies = tendencies_after(mastery.tendencies, topic, question.parts[attempt.part].answer, attempt)
    return Mastery(skills=mastery.skills | {topic: skill}, tendencies=tendencies)


def quizzes_under_way(context: Context) -> list[Quiz]:
    """The caller's current quiz, if any, and then those that they set aside."""
    quiz = context.student.quiz
    return [each for each in (quiz, *quiz.set_aside) if each.question]


def _still_counts(sheet: AnswerSheet) -> bool:
    """A question that was skipped has been counted, though its old message still takes answers."""
    on_screen = [each.question for each in quizzes_under_way(sheet.context)]
    return sheet.row.id in on_screen or sheet.row.id in sheet.context.student.quiz.waiting.values()


def _may_be_copied(sheet: AnswerSheet, index: int) -> bool:
    """Whether the student could have this part's key without working it out."""
    context, row = sheet.context, sheet.row
    shown = exposures.to_student(context, row.student, row.problem)
    if shown:
        key = sheet.question.parts[index].answer.shown_key()
        shown = [each for each in shown if each.key == key]
    if any(context.now - each.at < _KEY_REMEMBERED or each.id > row.id for each in shown):
        return True
    # /bayes can work out any numbers that they had seen. Once they are shown the key, the rule above holds.
    calculated = context.student.calculated
    if not calculated or any(each.id > calculated for each in shown):
        return False
    return row.id < calculated or (bool(row.key) and queries.was_met_before(context.tx, row, calculated))


def record_calculation(context: Context) -> bool:
    """Note a use of /bayes, whatever its numbers. Returns whether a practice question may be open."""
    quiz = context.student.quiz
    if quiz.id:
        with context.changing_student() as student:
            student.calculated = context.event.id
    return bool(quiz.waiting or quizzes_under_way(context))


def record(sheet: AnswerSheet, attempt: AttemptRow) -> None:
    """Count a first unaided try."""
    if not _still_counts(sheet):
        return
    if attempt.verdict is not Outcome.CORRECT or not _may_be_copied(sheet, attempt.part):
        with sheet.context.changing_student() as student:
            student.mastery = after(student.mastery, sheet.question, attempt)
        _credit(sheet.context, sheet.row.topic)


def _credit(context: Context, topic: str) -> None:
    """Tell each assignment that asks for the topic. Closed ones too, since staff may extend them."""
    for assignment in context.course.assignments.values():
        if assignment.for_mastery and any(slot.topic == topic for slot in assignment.slots):
            sections.begin(context, assignment)
            if is_mastered(context.student.mastery.skills[topic]):
                record_mastered(context, assignment.id, context.caller.user, topic, held=False)


def record_mastered(context: Context, assignment: int, student: int, topic: str, *, held: bool) -> None:
    """Only the first time counts, and it outlives both the mastery and the practice behind it."""
    if not context.tx.get(MasteredTopicRow, assignment=assignment, student=student, topic=topic):
        context.tx.add(
            MasteredTopicRow(
                assignment=assignment,
                student=student,
                topic=topic,
                course=context.course_id,
                at=context.now,
                held=held,
            )
        )


def record_pass(sheet: AnswerSheet, part: PartRow) -> None:
    """Skipping a part or taking help, before any try, counts as a wrong try would.

    Otherwise a student could master a topic by answering only the questions that they find easy.
    """
    if is_first_unaided_try(part) and _still_counts(sheet):
        with sheet.context.changing_student() as student:
            skills, topic = student.mastery.skills, sheet.row.topic
            skill = skill_after(skills.get(topic, UNTRIED), False, 0, sheet.context.now)
            student.mastery = replace(student.mastery, skills=skills | {topic: skill})
