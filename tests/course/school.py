"""A course with a clock, for calling rules directly."""

import itertools
import random
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo

from bayesbot.course import banks
from bayesbot.course.core import settings
from bayesbot.course.core.bank_cache import BankCache
from bayesbot.course.core.context import Context, Resources
from bayesbot.course.core.event import Caller, Event
from bayesbot.course.core.steps import Unfinished
from bayesbot.course.homework import changes
from bayesbot.course.homework import staff as assignments
from bayesbot.course.homework import student as homework
from bayesbot.course.homework.staff import Terms
from bayesbot.course.questions import asking
from bayesbot.course.runners import backlog
from tests import clinic

COURSE = 7
ZONE = ZoneInfo("America/New_York")

bank_cache = cache(BankCache)
checked = cache(lambda text, name: banks.check(text.encode(), name))


def local(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZONE).timestamp()


class School:
    def __init__(self, database):
        self.database = database
        self.resources = Resources(bank_cache(), random.Random(1))
        self.now = local("2027-03-01 09:00")
        self.events = itertools.count(1000)
        self.staff = self.member(1, "Prof", manages=True)
        # These matter only once `resources.step_seconds` is set.
        self.finishes_at_once, self.between_steps = True, lambda: None

    def take_step(self, course=COURSE):
        with self.database.writing([course]) as tx:
            return backlog.next_step(tx, self.resources, course)

    def finish_backlog(self, course=COURSE):
        while self.take_step(course):
            pass

    def member(self, number, name="", *, roles=(), manages=False, course=COURSE):
        return Member(self, number, name or f"student {number}", roles, manages, course)

    def stored(self, kind, **where):
        with self.database.reading() as tx:
            return tx.find(kind, **where)

    def timed(self, rule, *args):
        """Run a rule as the clock does, with no caller."""
        with self.database.writing([COURSE]) as tx:
            return rule(Context(tx, self.resources, Event.now(COURSE, self.now)), *args)

    def at(self, text):
        self.now = local(text)

    def publish(self, text=clinic.BANK, topic="clinic", homework_only=False):
        sample = self.staff(banks.save_draft, checked(text, f"{topic}.yaml"), text.encode())
        return self.staff(banks.publish, topic, sample.number, homework_only)

    def set_homework(self, problems="clinic/screen", title="HW", due="2027-03-05", **terms):
        self.staff(settings.set_up, ZONE.key)
        return self.staff(assignments.create, problems, Terms(title, due, **terms)).assignment


class Member:
    def __init__(self, school, number, name, roles, manages, course):
        self.school, self.id, self.name = school, number, name
        self.roles, self.manages, self.course = roles, manages, course

    def __call__(self, rule, *args, event=None, **kwargs):
        school = self.school
        caller = Caller(user=self.id, name=self.name, roles=self.roles, manages=self.manages)
        event = Event(course=self.course, id=event or next(school.events), at=school.now, caller=caller)
        while True:
            try:
                with school.database.writing([self.course]) as tx:
                    result = rule(Context(tx, school.resources, event), *args, **kwargs)
            except Unfinished:
                school.between_steps()
                school.finish_backlog(self.course)
            else:
                if event.left_backlog and school.finishes_at_once:
                    school.finish_backlog(self.course)
                return result

    def insist(self, rule, *args, **kwargs):
        """Make a change to an assignment, confirming it if that is asked."""
        outcome = self(rule, *args, **kwargs)
        return self(changes.confirm, outcome.draft) if isinstance(outcome, changes.Proposal) else outcome

    def answer(self, card, typed, **options):
        """`typed` may be a function of the question's text."""
        typed = typed(card.text) if callable(typed) else typed
        return self(asking.answer, card.question, card.prompt.place, typed, **options)

    def score(self, title="HW"):
        return self(homework.overview, title).score
