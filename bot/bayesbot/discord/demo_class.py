"""The demo's class: made-up students, who practise and do homework for four weeks through the real rules."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Concatenate

from bayes_engine.model.question import Part, Role
from bayesbot.course.core import settings
from bayesbot.course.core.bank_cache import BankCache
from bayesbot.course.core.context import Arguments, Context, Resources, Result
from bayesbot.course.core.event import Caller, Event
from bayesbot.course.homework import staff
from bayesbot.course.homework import student as homework
from bayesbot.course.practice import quiz
from bayesbot.course.questions import asking
from bayesbot.course.questions.answer_sheet import AnswerSheet
from bayesbot.course.questions.cards import Card
from bayesbot.store.transaction import Transaction

_FIRST_NAMES = (
    "Dana Eli Farah Gus Hana Ivan Jo Kofi Lena Mateo Nia Omar Pia Quinn Rosa Sam Tara Umar Vera Wen"
)
NAMES = tuple(f"Simulated {name}" for name in _FIRST_NAMES.split())
CLOSED, OPEN = "Homework 1 (simulated)", "Homework 2 (simulated)"
INTRODUCTION = (
    f"This class is simulated: a program played {len(NAMES)} students for four weeks, and their results say "
    "nothing about real ones. As Instructor, try /class report, /assignment report and /class grades. "
    "As a student, /homework has one that is open."
)

_DAY, _DAYS = 24 * 3600, 28
_TOPICS = ("total-probability", "base-rates", "medical-tests", "odds")
# By the day on which it is set: the title, the problems, and the days until it is due.
_HOMEWORK = {
    12: (CLOSED, "total-probability 2, base-rates 3", 7),
    25: (OPEN, "base-rates 1, medical-tests 2", 9),
}
_TRIES = 2


@dataclass
class SimulatedStudent:
    """`aptitude` is the chance of a right answer at the start, and `gain` what each question adds to it."""

    caller: Caller
    aptitude: float
    gain: float
    last_day: int = _DAYS
    practised: Counter[str] = field(default_factory=Counter)

    def chance(self, topic: str) -> float:
        return min(0.97, self.aptitude + self.gain * (self.practised[topic] + self.practised.total() / 2))


def _students(ids: Sequence[int], rng: Random) -> list[SimulatedStudent]:
    """Most learn, but two are stuck, and two stop coming."""
    students = [
        SimulatedStudent(Caller(user=user, name=name), rng.uniform(0.5, 0.7), rng.uniform(0.02, 0.04))
        for user, name in zip(ids, NAMES, strict=True)
    ]
    for stuck in students[3], students[11]:
        stuck.aptitude, stuck.gain = 0.15, 0
    students[6].last_day, students[14].last_day = 10, 17
    return students


def _typed(part: Part, right: bool, rng: Random) -> str:
    """The key, or else usually a known mistake, the earlier ones more often."""
    answer, guess = part.answer, f"{rng.randint(5, 95)}%"
    if part.role is Role.ESTIMATE:
        return guess
    if right:
        return answer.shown_key()
    if answer.choices:
        return rng.choice([each for each in answer.choices if each != answer.shown_key()])
    if (mistakes := answer.known_mistakes) and rng.random() < 0.8:
        weights = [0.5**place for place in range(len(mistakes))]
        return f"{float(rng.choices(mistakes, weights)[0].value):.4g}"
    return guess


class SimulatedClass:
    def __init__(self, tx: Transaction, course: int, seed: int) -> None:
        self._tx, self._course, self._rng = tx, course, Random(seed)
        self._resources = Resources(BankCache(), Random(seed))
        self.clock = 0.0

    def run(
        self,
        caller: Caller,
        rule: Callable[Concatenate[Context, Arguments], Result],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        self.clock += 20
        event = Event.now(self._course, self.clock, caller)
        # A rule may seed its choices with the id, whose low bits are random.
        event.id = event.id >> 22 << 22
        return rule(Context(self._tx, self._resources, event), *args, **kwargs)

    def _answer(self, student: SimulatedStudent, card: Card) -> None:
        """Each part, until it is right or they give up."""
        sent = Counter[str]()
        while (prompt := card.prompt) and sent[prompt.place] < _TRIES:
            sent[prompt.place] += 1
            sheet = self.run(student.caller, AnswerSheet.at, card.question)
            right = self._rng.random() < student.chance(sheet.row.topic)
            typed = _typed(sheet.place().asked, right, self._rng)
            card = self.run(student.caller, asking.answer, card.question, prompt.place, typed)

    def _work_through(self, student: SimulatedStudent, step: object, advance: Callable[..., Any]) -> None:
        met = set()
        # Homework comes round again to a question that has tries left.
        while isinstance(step, Card) and step.question not in met:
            met.add(step.question)
            self._answer(student, step)
            step = self.run(student.caller, advance, step.question)

    def spend_day(self, student: SimulatedStudent, day: int, place: int) -> None:
        """Each week a quiz on its topic, then one on their weakest; and homework. `place` staggers them."""
        if (day + place) % 7 in (0, 3):
            skills = self.run(student.caller, lambda context: context.student.mastery.skills)
            topic = _TOPICS[day // 7]
            if topic in skills:
                topic = min(skills, key=lambda each: skills[each].known)
            self._work_through(student, self.run(student.caller, quiz.start, topic), quiz.advance)
            student.practised[topic] += quiz.USUAL_LENGTH
        if due := _HOMEWORK.get(day - 1 - place % 6):
            self._work_through(student, self.run(student.caller, homework.resume, due[0]), homework.advance)


def simulate(
    tx: Transaction, course: int, teacher: Caller, ids: Sequence[int], now: float, seed: int = 1
) -> None:
    """Store four weeks of work, ending yesterday, by the members with those ids: one for each of NAMES."""
    room, students = SimulatedClass(tx, course, seed), _students(ids, Random(seed))
    room.clock = start = now - _DAYS * _DAY
    # Or the open homework would keep visitors from trying /bayes.
    room.run(teacher, settings.set_up, "UTC", calculator_in_homework=True)
    for day in range(_DAYS):
        room.clock = max(room.clock, start + day * _DAY)
        if day in _HOMEWORK:
            title, problems, days = _HOMEWORK[day]
            room.run(teacher, staff.create, problems, staff.Terms(title, f"in {days} days"))
        for place, student in enumerate(students):
            if day <= student.last_day:
                room.spend_day(student, day, place)
