"""A random term gives the same results and rows whether its rules run one by one or in batches."""

import pickle
import random
import secrets
from contextlib import closing, suppress
from functools import partial
from math import inf

import pytest

from bayesbot.course.core.context import Context, Resources
from bayesbot.course.practice import next_question
from bayesbot.course.runners import backlog
from bayesbot.store.database import Database
from bayesbot.store.tables import TABLES
from tests.course.school import COURSE, Member, School

# Importing them registers their moves.
from tests.term import assignment_moves, course_moves, mastery_moves, regrade_moves, student_moves  # noqa: F401
from tests.term.term import MOVES, Skip, Term

MOVES_IN_A_TERM = 200


def next_step(context):
    return backlog.next_step(context.tx, context.resources, context.course_id)


class Recording:
    """Every call of a rule, as it would pass to the rules' process. Its number seeds its randomness."""

    def __init__(self, monkeypatch):
        self.calls, self.outcomes, self.secrets = [], [], random.Random(0)
        monkeypatch.setattr(secrets, "randbits", self.secrets.getrandbits)
        monkeypatch.setattr(secrets, "randbelow", self.secrets.randrange)
        monkeypatch.setattr(Member, "__call__", self._recording(Member.__call__))
        monkeypatch.setattr(School, "timed", self._recording(School.timed))
        monkeypatch.setattr(School, "take_step", lambda school, course: school.timed(next_step))

    def _recording(self, run):
        return lambda runner, rule, *args, **kwargs: run(runner, partial(self._record, rule), *args, **kwargs)

    def _record(self, rule, context, /, *args, **kwargs):
        self.calls.append(pickle.dumps((context.event, rule, args, kwargs)))
        self._seed(len(self.calls) - 1, context.resources)
        try:
            result = rule(context, *args, **kwargs)
        except Exception as error:
            self.outcomes.append(error)
            raise
        self.outcomes.append(pickle.loads(pickle.dumps(result)))
        return result

    def _seed(self, number, resources):
        resources.rng.seed(number)
        self.secrets.seed(number)

    def replay(self, number, resources, tx):
        event, rule, args, kwargs = pickle.loads(self.calls[number])
        self._seed(number, resources)
        return rule(Context(tx, resources, event), *args, **kwargs)


def comparable(outcome):
    return repr(outcome) if isinstance(outcome, Exception) else outcome


def rows_in(database):
    with database.reading() as tx:
        return {table.name: tx.find(kind) for kind, table in TABLES.items()}


# In the term of seed 6, a key stops being known because the student who saw it is erased.
@pytest.mark.parametrize("seed", range(3, 9))
def test_batches_store_what_single_rules_do(database, seed, tmp_path, monkeypatch):
    # The one thing that is meant to differ: a large batch shares sets of numbers for practice.
    monkeypatch.setattr(next_question, "_VARIANTS_IN_A_RUSH", inf)
    recording = Recording(monkeypatch)
    with closing(Database(str(tmp_path / "one-by-one.db")).upgrade()) as one_by_one:
        term = Term(one_by_one, seed)
        for play in term.random.choices(list(MOVES), list(MOVES.values()), k=MOVES_IN_A_TERM):
            term.school.now += 2
            with suppress(Skip):
                play(term)
        expected = rows_in(one_by_one)

    used = term.school.resources
    resources = Resources(used.bank_cache, step_seconds=used.step_seconds)
    # A call that failed stored nothing. Most are left out, since one can make its batch go row by row.
    failed = [isinstance(each, Exception) for each in recording.outcomes]
    numbers = [number for number in range(len(failed)) if not failed[number] or term.chance(0.1)]
    jobs = [(COURSE, partial(recording.replay, number, resources)) for number in numbers]
    outcomes = []
    while left := jobs[len(outcomes) :]:
        outcomes += database.run_together(left[: term.random.choice([2, 5, 20, 80])])

    for number, outcome in zip(numbers, outcomes, strict=True):
        assert comparable(outcome) == comparable(recording.outcomes[number])
    assert expected["attempts"] and rows_in(database) == expected
