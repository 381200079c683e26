from contextlib import closing

import pytest

from bayesbot.course.core.event import Caller
from bayesbot.course.homework import student as homework
from bayesbot.course.records import reports
from bayesbot.discord import demo_class
from bayesbot.store.database import Database
from bayesbot.store.rows import AttemptRow
from tests.course.school import COURSE, School

IDS = range(100, 100 + len(demo_class.NAMES))


def simulated(database):
    school = School(database)
    with database.writing([COURSE]) as tx:
        demo_class.simulate(tx, COURSE, Caller(user=1, name="Prof", manages=True), IDS, school.now)
    return school


@pytest.fixture
def school(database):
    return simulated(database)


def test_the_class_fills_every_part_of_the_report(school):
    report = school.staff(reports.of_class)
    listed = {each.heading.partition(":")[0]: " ".join(each.lines) for each in report.sections}
    assert "Simulated Gus" in listed["Stuck"] and "Simulated Omar" in listed["Stuck"]
    assert "Simulated Jo" in listed["Stopped"] and "Simulated Rosa" in listed["Stopped"]
    assert listed["Stopped"].count("Simulated") == 2 and listed["Stuck"].count("Simulated") <= 6
    mastery, trend, mistakes = report.charts
    assert len(mastery.bars) == 4 and len(trend.periods) >= 4 and len(mistakes.bars) >= 3 and report.offer

    visitor, dana = school.member(5), school.member(IDS[0])
    assert visitor(homework.resume, demo_class.OPEN).prompt
    closed = dana(homework.overview, demo_class.CLOSED)
    assert not closed.work_left and any(mark.earned for mark in closed.score.marks)
    assert max(each.at for each in school.stored(AttemptRow)) < school.now


def test_the_same_seed_gives_the_same_work(school, tmp_path):
    with closing(Database(str(tmp_path / "again.db")).upgrade()) as other:
        assert simulated(other).stored(AttemptRow) == school.stored(AttemptRow)
