"""Private quizzes."""

from collections import Counter
from dataclasses import dataclass, replace

from bayes_engine.bank import Problem
from bayesbot.course.core.context import Context
from bayesbot.course.core.course import find_bank, label_of
from bayesbot.course.errors import Refusal
from bayesbot.course.practice import progress
from bayesbot.course.practice.next_question import ask_next, keep_if_untried, open_sheet, problems_offered
from bayesbot.course.questions import asking, mastery
from bayesbot.course.questions.answer_sheet import AnswerSheet
from bayesbot.course.questions.cards import Card
from bayesbot.store import queries
from bayesbot.store.documents import Quiz

USUAL_LENGTH = 5
LONGEST = 100


@dataclass(frozen=True)
class Summary:
    """`topic` is the one to practise next."""

    topic: str
    lines: tuple[str, ...]
    # Whether a quiz that was set aside is still unfinished.
    unfinished: bool


@dataclass(frozen=True)
class Lesson:
    topic: str
    title: str
    description: str
    text: str


def start(context: Context, topic: str = "", count: int | None = None, seed: int | None = None) -> Card:
    """Pick up an unfinished quiz, unless a different one is asked for."""
    if count is not None and not 1 <= count <= LONGEST:
        raise Refusal(f"A quiz has 1 to {LONGEST} questions.")
    topic = find_bank(context.course.topics, topic).topic if topic else ""
    for quiz in mastery.quizzes_under_way(context) if seed is None else ():
        if topic in ("", quiz.topic) and count in (None, quiz.length) and _has_more(context, quiz):
            return _pick_up(context, quiz)
    return _begin(context, Quiz(id=context.event.id, topic=topic, length=count or USUAL_LENGTH, seed=seed))


def advance(context: Context, question: int) -> Card | Summary:
    """Move on from a question. Pressed twice, or on an old message, it skips nothing."""
    sheet = AnswerSheet.at(context, question)
    quizzes = mastery.quizzes_under_way(context)
    quiz = next((each for each in quizzes if each.id == sheet.row.activity), context.student.quiz)
    if quiz.question is None:
        return _summarise(context, sheet.row.activity)
    if quiz.question != question:
        return _with_notes(_switch_to(context, quiz), asking.show(context, quiz.question))
    # A seeded quiz is for trying out a bank in the terminal, where Next only turns the page.
    if sheet.open and quiz.seed is None:
        mastery.record_pass(sheet, sheet.current)
    if not _can_go_on(context, quiz):
        return _summarise(context, quiz.id)
    return _with_notes(_switch_to(context, quiz), ask_next(context))


def finish(context: Context, question: int) -> Summary:
    activity = AnswerSheet.at(context, question).row.activity
    for quiz in mastery.quizzes_under_way(context):
        if quiz.id == activity:
            keep_if_untried(context, quiz)
    return _summarise(context, activity, ended_early=True)


def more_like(context: Context, question: int) -> Card:
    """Practice on the problem of a revealed round, and then on its topic."""
    sheet = AnswerSheet.at(context, question)
    row, course = sheet.row, context.course
    if not sheet.policy.key:
        raise Refusal("That comes after the reveal.")
    if row.topic not in course.topics:
        raise Refusal("That problem is not open for practice. Use /practice for the topics that are.")
    problem = course.problem(row.topic, row.problem)
    # Or pressing again and again would master the topic on one problem.
    if not problem or not problem.varied or f"{row.topic}/{row.problem}" in context.student.quiz.recent:
        return start(context, row.topic)
    return _begin(context, Quiz(id=context.event.id, topic=row.topic, length=USUAL_LENGTH), problem)


def lesson(context: Context, topic: str) -> Lesson:
    bank = find_bank(context.course.topics, topic)
    if not bank.lesson:
        raise Refusal(f"{bank.title} has no lesson. Use /practice to try its problems.")
    return Lesson(bank.topic, bank.title, bank.description, bank.lesson)


def lesson_for(context: Context, question: int) -> Lesson:
    return lesson(context, AnswerSheet.at(context, question).row.topic)


def topics(context: Context) -> dict[str, str]:
    """A client may send a label back as the topic, so one is a bare title only if that finds its bank."""
    banks = context.course.topics
    titles = Counter(bank.title for bank in banks.values())
    return {
        topic: label_of(bank)
        if titles[bank.title] > 1 or banks.get(bank.title, bank) is not bank
        else bank.title
        for topic, bank in banks.items()
    }


def _can_go_on(context: Context, quiz: Quiz) -> bool:
    return quiz.asked < quiz.length and bool(problems_offered(context, quiz.topic))


def _has_more(context: Context, quiz: Quiz) -> bool:
    return _can_go_on(context, quiz) or open_sheet(context, quiz.question) is not None


def _with_notes(notes: list[str], card: Card) -> Card:
    card.status[:0] = notes
    return card


def _pick_up(context: Context, quiz: Quiz) -> Card:
    notes = _switch_to(context, quiz)
    if sheet := open_sheet(context, quiz.question):
        return _with_notes([*notes, "Picked up where you left off."], asking.present(sheet))
    return _with_notes(notes, ask_next(context))


def _begin(context: Context, quiz: Quiz, problem: Problem | None = None) -> Card:
    return _with_notes(_switch_to(context, quiz), ask_next(context, problem))


def _switch_to(context: Context, quiz: Quiz) -> list[str]:
    """Make this the student's quiz. Returns what to tell them about any that it displaces."""
    current = context.student.quiz
    if quiz.id == current.id:
        return []
    notes, kept = [], []
    for other in mastery.quizzes_under_way(context):
        if other.id == quiz.id:
            continue
        name = f"quiz on {context.course.title(other.topic)}" if other.topic else "mixed quiz"
        ends = other.topic == quiz.topic or not _has_more(context, other)
        # One that stays aside had its question kept when it was set aside.
        if ends or other.id == current.id:
            keep_if_untried(context, other)
        if ends:
            notes.append(f"Your earlier {name} has ended. {_score(context, other.id, ended_early=True)}")
            continue
        if other.id != current.id:
            kept.append(other)
        else:
            kept.append(replace(other, recent=(), set_aside=(), waiting={}))
            place = f"question {other.asked} of {other.length}"
            notes.append(f"Your {name} is set aside at {place}. You can go back to it after this one.")
    with context.changing_student() as student:
        recent = current.recent if quiz.seed is None else ()
        student.quiz = replace(quiz, recent=recent, set_aside=tuple(kept), waiting=student.quiz.waiting)
    return notes


def _score(context: Context, activity: int, ended_early: bool) -> str:
    asked = queries.standings(context.tx, activity, context.caller.user)
    # A question on screen when the quiz is ended was neither tried nor skipped.
    if ended_early and len(asked) > 1 and not any(part.tries or part.ended for part in asked[-1].parts):
        asked.pop()
    solved = [each for each in asked if each.solved]
    unaided = f", {sum(each.at_once for each in solved)} at the first try with no help" if solved else ""
    partly = sum(any(part.credit for part in each.parts) for each in asked if not each.solved)
    in_part = f", and {partly} partly right" if partly else ""
    return f"You got {len(solved)} of {len(asked)} right{unaided}{in_part}."


def _summarise(context: Context, activity: int, ended_early: bool = False) -> Summary:
    current = context.student.quiz
    with context.changing_student() as student:
        student.quiz = replace(
            current,
            question=None if current.id == activity else current.question,
            set_aside=tuple(each for each in current.set_aside if each.id != activity),
        )
    report = progress.progress(context)
    met = {each.topic for each in queries.standings(context.tx, activity, context.caller.user)}
    lines = [_score(context, activity, ended_early)]
    lines += [f"{line.title}: {line.state}" for line in report.topics if line.topic in met]
    lines += [f"Watch out for {habit}." for habit in report.habits[:1]]
    return Summary(report.next_topic, (*lines, report.advice), bool(mastery.quizzes_under_way(context)))
