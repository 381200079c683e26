"""Rows are held back and sent together. No job may be able to tell."""

from copy import deepcopy
from random import Random

import pytest

from bayesbot.store import queries
from bayesbot.store.documents import Person
from bayesbot.store.errors import StoreError
from bayesbot.store.rows import ROOM, ExposureRow, RosterRow, StudentRow
from bayesbot.store.states import Disclosure

STUDENTS = (ROOM, 1, 2, 3, None)
PLACES = range(6)


def places(rows):
    return {row.number: (row.student, row.dropped) for row in rows}


def on_database(tx, step):
    match step:
        case "add", number, student:
            tx.add(RosterRow(course=1, number=number, person=Person("A"), code=None, student=student))
        case "pass on", student, heir:
            for row in tx.find(RosterRow, student=student):
                with tx.change(row):
                    row.student = heir
        case "drop", student, _:
            for row in tx.find(RosterRow, student=student):
                with tx.change(row):
                    row.dropped = not row.dropped
        case "delete", student, _:
            tx.delete(RosterRow, student=student)
        case "read", student, _:
            return places(tx.find(RosterRow, student=student))
        case "read all", _, _:
            return places(tx.find(RosterRow))
        case "fail", _, _:
            raise KeyError
    return None


def on_model(table, step):
    kind, first, second = step
    own = {number: place for number, place in table.items() if place[0] == first}
    if kind == "add" and first in table:
        raise StoreError
    if kind == "fail":
        raise KeyError
    if kind == "add":
        table[first] = (second, False)
    for number, (student, dropped) in own.items():
        if kind == "delete":
            del table[number]
        elif kind in ("pass on", "drop"):
            table[number] = (second, dropped) if kind == "pass on" else (student, not dropped)
    return {"read": own, "read all": dict(table)}.get(kind)


def random_step(rng, table, may_fail):
    kind = rng.choices(["add", "pass on", "drop", "delete", "read", "read all"], [4, 2, 3, 2, 6, 0.5])[0]
    free = [each for each in PLACES if may_fail or each not in table]
    if kind == "add":
        return ("add", rng.choice(free), rng.choice(STUDENTS)) if free else ("delete", ROOM, None)
    return kind, rng.choice(STUDENTS[:-1]), rng.choice(STUDENTS[:-1])


@pytest.mark.parametrize("seed", range(10))
def test_jobs_in_one_commit_see_and_leave_what_they_would_one_by_one(database, seed):
    rng, table = Random(seed), {}
    for batch in range(10):
        jobs, expected = [], []
        for _ in range(20):
            may_fail = batch % 2 and rng.random() < 0.2
            trial, steps, seen = deepcopy(table), [], []
            try:
                for _ in range(3):
                    steps.append(random_step(rng, trial, may_fail))
                    seen.append(on_model(trial, steps[-1]))
                if may_fail and rng.random() < 0.5:
                    steps.append(("fail", None, None))
                    on_model(trial, steps[-1])
                table = trial
            except (KeyError, StoreError) as error:
                seen = type(error)
            jobs.append((1, lambda tx, steps=steps: [on_database(tx, each) for each in steps]))
            expected.append(seen)
        outcomes = database.run_together(jobs)
        assert [type(each) if isinstance(each, Exception) else each for each in outcomes] == expected
        with database.reading() as tx:
            assert places(tx.find(RosterRow)) == table


def test_a_row_that_cannot_be_sent_fails_its_own_job_even_if_another_hides_the_error(database):
    def unstorable(tx):
        tx.add(StudentRow(course=1, student=1, link_tries=1 << 70))

    def forgiving(tx):
        try:
            return [row.student for row in tx.find(StudentRow)]
        except Exception:
            return None

    sound = (1, lambda tx: tx.add(StudentRow(course=1, student=2)))
    saved, failed, seen = database.run_together([sound, (1, unstorable), (1, forgiving)])
    assert (saved, seen) == (None, [2])
    assert isinstance(failed, Exception)


def test_a_job_that_only_reads_and_then_refuses_makes_no_other_run_again(database):
    runs = []

    def add(tx):
        runs.append(tx.add(StudentRow(course=1, student=len(runs) + 1)))

    def refuse(tx):
        raise KeyError(len(tx.find(StudentRow)))

    _, refused, _ = database.run_together([(1, add), (1, refuse), (1, add)])
    assert (refused.args, len(runs)) == ((1,), 2)


def test_a_students_query_sees_the_rooms_rows_from_the_same_commit(database):
    shown = {"at": 0, "how": Disclosure.SOLUTION, "question": 1, "activity": 1, "topic": "t", "key": "5%"}
    row = ExposureRow(id=1, sequence=1, course=1, student=ROOM, problem="p", **shown)
    jobs = [(1, lambda tx: tx.add(row)), (1, lambda tx: queries.exposures_to(tx, 1, 5, "p"))]
    assert database.run_together(jobs) == [None, [row]]
