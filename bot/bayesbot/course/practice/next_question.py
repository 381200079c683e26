"""Asking the next question of a quiz: one that was left untried, or else a fresh one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from bayes_engine.bank import Problem
from bayes_engine.errors import EngineError
from bayes_engine.model.question import Question
from bayesbot.course.core.context import Context
from bayesbot.course.errors import Refusal
from bayesbot.course.practice.selection import choose_problem, choose_topic
from bayesbot.course.questions import asking
from bayesbot.course.questions.answer_sheet import AnswerSheet
from bayesbot.course.questions.cards import Action, Card
from bayesbot.course.questions.policy import is_sealed, problems_at_stake
from bayesbot.course.questions.tries import is_first_unaided_try
from bayesbot.store import queries
from bayesbot.store.documents import Mastery, Quiz
from bayesbot.store.rows import QuestionRow
from bayesbot.store.states import Mode

_REMEMBERED = 12
_VARIANTS_IN_A_RUSH = 5


def problems_offered(context: Context, topic: str) -> Mapping[str, Sequence[Problem]]:
    """The problems open for practice, in one topic or in all."""
    course = context.course
    at_stake = problems_at_stake(course, context.now)
    if (topic, at_stake) not in course.memo:
        names = {name for _, name in at_stake}
        unsealed = {
            name: [
                p for p in bank.problems.values() if p.id not in names or not is_sealed(course, p, at_stake)
            ]
            for name, bank in course.topics.items()
            if topic in ("", name)
        }
        course.memo[topic, at_stake] = {name: problems for name, problems in unsealed.items() if problems}
    offered: Mapping[str, Sequence[Problem]] = course.memo[topic, at_stake]
    return offered


def open_sheet(context: Context, question: int | None) -> AnswerSheet | None:
    """Its sheet, if it takes answers. One that can no longer be loaded must not block other practice."""
    try:
        sheet = AnswerSheet.at(context, question or 0)
    except (EngineError, Refusal):
        return None
    return sheet if sheet.open else None


def _untried(context: Context, question: int | None) -> QuestionRow | None:
    sheet = open_sheet(context, question)
    return sheet.row if sheet and is_first_unaided_try(sheet.current) else None


def keep_if_untried(context: Context, quiz: Quiz) -> None:
    """Leaving a question costs nothing, so it comes back: a student cannot leave until an easy one comes."""
    if row := _untried(context, quiz.question):
        with context.changing_student() as student:
            student.quiz = replace(student.quiz, waiting=student.quiz.waiting | {row.topic: row.id})


def ask_next(context: Context, problem: Problem | None = None) -> Card:
    quiz, known = context.student.quiz, context.student.mastery
    seed = None if quiz.seed is None else quiz.seed + quiz.asked
    chosen = problem or _choose(context, quiz, known, seed)
    waiting = dict(quiz.waiting)
    left = waiting.pop(chosen.topic, None) if seed is None and not problem else None
    question = (left and _still_to_try(context, left)) or _draw(context, chosen, seed)
    row = asking.ask(context, question, Mode.PRACTICE, quiz.id, quiz.asked, quiz.length)
    recent = (*quiz.recent[1 - _REMEMBERED :], f"{row.topic}/{row.problem}")
    with context.changing_student() as student:
        student.quiz = replace(quiz, question=row.id, asked=quiz.asked + 1, recent=recent, waiting=waiting)
    card = asking.present(AnswerSheet(context, row))
    if row.topic not in known.skills and Action.LESSON in card.actions:
        card.status.append("New to this topic? The lesson is a two-minute read.")
    return card


def _still_to_try(context: Context, question: int) -> Question | None:
    """A question that was left, unless it has since been tried, or changed, or set in class."""
    row = _untried(context, question)
    problem = context.course.problem(row.topic, row.problem) if row else None
    if row is None or problem is None or problem.version != row.body.version:
        return None
    return None if row.key and row.key in _keys_in_class(context, problem) else row.body


def _choose(context: Context, quiz: Quiz, known: Mastery, seed: int | None) -> Problem:
    offered = problems_offered(context, quiz.topic)
    if not offered:
        raise Refusal("Those problems are hidden or in use for class work right now. Try another topic.")
    rng = context.resources.rng if seed is None else Random(seed)
    # A seeded quiz is the same for everyone, so it cannot depend on their history.
    known = known if seed is None else Mastery()
    if quiz.topic or seed is not None:
        topic = quiz.topic or rng.choice(list(offered))
    else:
        previous = quiz.recent[-1].partition("/")[0] if quiz.recent else ""
        topic = choose_topic(list(offered), known, previous, context.now, rng)
    return choose_problem(offered[topic], known, quiz.recent, rng)


def _keys_in_class(context: Context, problem: Problem) -> set[str]:
    """Those of the student's own homework, and of a round. Practice never asks them."""
    course = context.course
    taken = {row.key for row in course.unrevealed if row.problem == problem.id}
    if course.assignments:
        met = queries.keys_met(context.tx, context.course_id, context.caller.user, problem.id)
        taken.update(each.key for each in met if each.mode is Mode.HOMEWORK)
    return taken


def _draw(context: Context, problem: Problem, seed: int | None) -> Question:
    taken = _keys_in_class(context, problem)
    if taken or seed is not None:
        return asking.draw_unseen(context, problem, taken, seed)
    # When a whole hall starts at one instant, it does no harm for some to practise on the same numbers.
    drawn: list[Question] = context.tx.memo.setdefault(problem, [])
    if len(drawn) == _VARIANTS_IN_A_RUSH:
        return context.resources.rng.choice(drawn)
    drawn.append(asking.draw_unseen(context, problem, taken))
    return drawn[-1]
