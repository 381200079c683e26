"""What students do in a random term, and what happens by itself."""

from contextlib import suppress
from fractions import Fraction

from bayes_engine.answers import Outcome
from bayesbot.course import calculator
from bayesbot.course.core.context import Resources
from bayesbot.course.errors import Refusal
from bayesbot.course.homework import student as homework_rules
from bayesbot.course.practice import quiz
from bayesbot.course.questions import asking
from bayesbot.course.records import privacy
from tests import clinic
from tests.term.editions import EDITIONS, OPTIONS, TOPICS, is_borderline
from tests.term.model import ROLES, ROOM, STUDENTS
from tests.term.term import Skip, move, refused_if


def _read(term, question, card):
    """Note any key that a card gives, and hold it to the manual's rules on solutions."""
    model = term.model
    if not (card.worked or (card.feedback and card.feedback.gives_key)):
        return
    term.note(question.student, "sees the key of", question.id)
    if question.problem != "screen":
        assert all(
            question.problem not in each.problems or term.now > each.ends for each in model.homework.values()
        )
    if homework := model.homework.get(question.homework):
        assert not model.takes_answers(question, term.now)
        assert homework.solutions == "own" or (homework.solutions == "everyone" and term.now > homework.ends)
    model.see(question.student, question, term.now, "solution")


def begin(term, homework, name):
    """Someone who is new to a section has a score from when they begin."""
    if not homework.is_for(name):
        term.announced.add((homework.id, name))
    term.model.begin(homework, name, term.now)


def may_calculate(term, name):
    model = term.model
    waits = any(
        name not in each.excused and model.can_earn(each, name, term.now) for each in model.homework.values()
    )
    return model.calculator and (model.calculator_in_homework or not waits)


def _open(term, homework, name, position):
    model, now = term.model, term.now
    question = model.current(homework, name, position)
    problem = model.problem_for(homework, name, position, now)
    stale = question and model.has_time_and_tries(question, now) and not model.takes_answers(question, now)
    term.note(name, "opens", homework.id, position)
    with refused_if(
        refused := now < homework.opens or not (question or problem) or not model.sees(homework, name, now)
    ):
        card = term.students[name](homework_rules.open_question, homework.id, position)
    if refused:
        return None
    if question is None or (stale and problem):
        assert all(each.id != card.question for each in model.asked)
        old, question = (
            question,
            term.new_question(
                card.question,
                name,
                card.text,
                homework=homework.id,
                position=position,
                replaced=homework.replaced,
            ),
        )
        assert question.problem == problem
        if old and not old.withdrawn:
            question.tries = question.carried = min(old.tries, question.allowed(homework) - 1)
        begin(term, homework, name)
    assert (card.question, card.prompt is not None) == (question.id, model.takes_answers(question, now))
    if card.prompt:
        assert card.status[0].startswith(f"{question.allowed(homework) - question.tries} tr")
    _read(term, question, card)
    return question


def _some_answer(term, question):
    """The key of some edition, a key that anyone was shown, or a wild guess."""
    if question.problem == "pick":
        values, keys = [*OPTIONS, "prior", "evidence"], []
    else:
        keys = [edition.key(question.problem, question.text) for edition in EDITIONS]
        values = [question.key, term.pick(keys), Fraction(term.pick([997, 998, 999]), 1000)]
    shown = [each.key for each in term.model.sightings if each.question.problem == question.problem]
    values += shown[-2:]
    return term.pick(each for each in values if not any(is_borderline(each, key) for key in keys))


def _send(term, question, typed):
    term.note(question.student, "answers", question.id, typed)
    return term.students[question.student](asking.answer, question.id, "answer0", str(typed))


def _answer(term, question):
    model, now = term.model, term.now
    value = "no idea" if term.chance(0.05) else _some_answer(term, question)
    is_free = value == "no idea" or (value != question.key and value in dict(question.answers))
    counts = model.takes_answers(question, now) and not is_free
    card = _send(term, question, value)
    if counts:
        assert (card.feedback.outcome is Outcome.CORRECT) == (value == question.key)
        question.answers.append((value, now))
        question.grade(value, now)
        model.does_homework(question.student)
        if question.solved_at or question.problem == "pick":
            model.see(question.student, question, now, "verdict")
    assert (card.prompt is not None) == model.takes_answers(question, now)
    _read(term, question, card)


def _some_place(term):
    homework = term.pick(each for each in term.model.homework.values() if not each.for_mastery)
    return homework, term.pick(STUDENTS), term.pick(range(len(homework.problems)))


@move(30)
def do_homework(term):
    if (question := _open(term, *_some_place(term))) and term.chance(0.8):
        term.school.now += 1
        _answer(term, question)


@move(8)
def answer_on_an_old_message(term):
    _answer(term, term.pick(each for each in term.model.asked if each.homework))


@move(10)
def read_a_solution(term):
    question = term.pick(each for each in term.model.asked if each.student != ROOM)
    _read(term, question, term.students[question.student](asking.solution, question.id))


@move(4)
def practise(term):
    name, model = term.pick(STUDENTS), term.model
    try:
        card = term.students[name](quiz.start, term.pick(TOPICS), 1, term.random.randrange(10**6))
    except Refusal:
        raise Skip from None
    question = term.new_question(card.question, name, card.text)
    if term.chance(0.7):
        value = _some_answer(term, question)
        card = _send(term, question, value)
        if value == question.key or question.problem == "pick":
            model.see(name, question, term.now, "verdict")
        _read(term, question, card)


@move(1)
def erase_practice(term):
    name, model = term.pick(STUDENTS), term.model
    with suppress(Refusal):
        term.students[name](privacy.erase_practice)
        term.note(name, "erases practice")
        model.asked = [each for each in model.asked if each.student != name or each.homework]
        model.known = {place: known for place, known in model.known.items() if place[0] != name}


@move(4)
def use_the_calculator(term):
    model = term.model
    question = term.pick(each for each in model.asked if each.homework and each.problem != "pick")
    name, posterior = question.student, Fraction(clinic.right(question.text))
    unsolved = [each for each in model.asked if each.homework and each.student == name and not each.solved_at]
    # A result that happens to be near another of their keys would replace that question too.
    if any(
        is_borderline(each.key, posterior)
        or is_borderline(each.key, 1 - posterior)
        or each.key == 1 - posterior
        for each in unsolved
    ):
        raise Skip
    term.note(name, "calculates", question.id)
    with refused_if(not may_calculate(term, name)):
        term.students[name](calculator.calculate, calculator.Inputs(*map(str, clinic.rates(question.text))))
        for each in unsolved:
            if each.key == posterior and not model.calculator_in_homework:
                model.see(name, each, term.now, "calculator")


@move(1.5)
def vote(term):
    name, question = term.pick(STUDENTS), term.pick(filter(None, [term.model.round]))
    term.students[name](asking.answer, question.id, "answer0", str(_some_answer(term, question)))
    term.model.voters[question.id].add(name)


@move(3)
def gain_or_lose_a_role(term):
    name = term.pick(STUDENTS)
    term.model.roles[name] ^= {term.pick(ROLES)}
    term.students[name].roles = tuple(term.model.roles[name])
    term.note(name, "holds", term.students[name].roles)


@move(9)
def wait(term):
    """Some hours, or until just before or after somebody's deadline."""
    deadlines = [
        moment + shift
        for homework in term.model.homework.values()
        for moment in term.model.deadlines(homework, term.pick(STUDENTS))
        for shift in (-20, 1)
        if 0 < moment + shift - term.now < 3 * 24 * 3600
    ]
    later = term.now + 3600 * term.pick([1, 5, 20])
    term.school.now = term.pick(deadlines) if deadlines and term.chance(0.5) else later


@move(1)
def restart(term):
    old = term.school.resources
    term.school.resources = Resources(old.bank_cache, old.rng, step_seconds=old.step_seconds)
    term.school.database.engine.dispose()
