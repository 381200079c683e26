"""A random term, played on the course and on the model at once.

To add a command, write a `@move` in one of the *_moves.py files that runs it, tells the model, and
asserts whatever is special to it. checks.py then compares every score.
"""

import random
from contextlib import nullcontext
from datetime import datetime

import pytest

from bayesbot.course.core import settings
from bayesbot.course.errors import Refusal
from bayesbot.course.records import roster
from bayesbot.store.documents import Person
from tests.course.school import School
from tests.term.editions import DRILL, DRILLS, EDITIONS, TOPICS, name_in
from tests.term.model import STUDENTS, ZONE, Asked, Model

MOVES = {}


class Skip(Exception):
    """This move cannot be made now."""


def move(weight):
    def register(play):
        MOVES[play] = weight
        return play

    return register


def refused_if(condition):
    return pytest.raises(Refusal) if condition else nullcontext()


class Term:
    def __init__(self, database, seed):
        self.random, self.model, self.log = random.Random(seed), Model(), []
        self.school = School(database)
        self.school.resources.rng.seed(seed)
        # In every other term, large work is done in the shortest steps that there are.
        if seed % 2:
            self.school.resources.step_seconds = 0
        # The clocks go forward on 14 March.
        self.school.at("2027-03-09 09:00")
        self.staff = self.school.staff
        self.students = {name: self.school.member(101 + n, name) for n, name in enumerate(STUDENTS)}
        # Buttons that staff have been shown and have not pressed, each as a function that presses it.
        self.buttons = []
        # The scores, by assignment and student, whose fall staff accepted in this move.
        self.announced = set()
        self.versions = {topic: [] for topic in TOPICS}
        self.staff(settings.set_up, ZONE.key)
        self.link()
        for topic in TOPICS:
            self.publish(topic, self.pick(EDITIONS), homework_only=False)
        for topic in DRILLS:
            self.school.publish(DRILL.format(topic=topic), topic)

    @property
    def now(self):
        return self.school.now

    def note(self, *facts):
        self.log.append(f"{datetime.fromtimestamp(self.now, ZONE):%d %b %X} {' '.join(map(str, facts))}")

    def pick(self, items):
        if not (items := list(items)):
            raise Skip
        return self.random.choice(items)

    def chance(self, probability):
        return self.random.random() < probability

    def some_homework(self):
        return self.pick(self.model.homework.values())

    def holders(self, role):
        return [name for name in STUDENTS if role in self.model.roles[name]]

    def ids(self, names):
        return [self.students[name].id for name in names]

    def link(self):
        people = [Person(name, f"{name}@example.edu", {"ID": f"{name}1"}) for name in STUDENTS]
        self.staff(roster.import_people, people)
        for person, code in self.staff(roster.unclaimed):
            self.students[person.name](roster.link, code)

    def publish(self, topic, edition, homework_only):
        self.note("publish", topic, edition, homework_only)
        self.school.publish(edition.source(topic), topic, homework_only)
        self.versions[topic].append(edition)
        self.model.editions[topic] = edition
        self.model.published.add(topic)

    def new_question(self, number, student, text, **place):
        name = name_in(text)
        edition = self.model.edition(name)
        question = Asked(number, student, name, text, edition, edition, self.now, **place)
        self.model.asked.append(question)
        self.note(student, "is asked", question)
        return question
