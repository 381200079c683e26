"""Large work that is done in steps, with other things happening between them."""

import asyncio
import time
from contextlib import closing

import pytest

from bayesbot.course import banks, rounds
from bayesbot.course.core.event import Caller, Event
from bayesbot.course.errors import BeingErased, Refusal
from bayesbot.course.homework import changes, regrading
from bayesbot.course.homework import staff as assignments
from bayesbot.course.homework import student as homework
from bayesbot.course.homework.staff import Terms
from bayesbot.course.practice import quiz
from bayesbot.course.questions import asking
from bayesbot.course.records import exports, inbox, privacy, roster
from bayesbot.course.runners import backlog, rules
from bayesbot.course.runners.bot import BotRunner
from bayesbot.course.runners.rules import RuleRunner
from bayesbot.course.runners.terminal import TerminalRunner
from bayesbot.store import copying
from bayesbot.store.database import Database
from bayesbot.store.documents import Mastery, Person, Skill
from bayesbot.store.errors import StoreError
from bayesbot.store.rows import (
    AttemptRow,
    BacklogRow,
    CourseRow,
    MasteredTopicRow,
    PartRow,
    QuestionRow,
    RosterRow,
    StudentRow,
)
from bayesbot.store.tables import TABLES
from tests import clinic
from tests.course.regrades import plan, regrade
from tests.course.school import COURSE, checked
from tests.serving.driving import until

CLASS = 45


@pytest.fixture
def students(school):
    """Each has answered HW rightly, and was marked wrong. Steps are then as short as they can be."""
    school.publish(clinic.WRONG_BANK)
    school.set_homework()
    students = [school.member(200 + number) for number in range(CLASS)]
    for each in students:
        each.card = each.answer(each(homework.resume, "HW"), clinic.right)
    school.resources.step_seconds = 0
    return students


@pytest.fixture
def interrupted(school, students):
    """Nothing finishes a backlog, as if each process died after its rule."""
    school.finishes_at_once = False


def delete_homework(staff):
    staff(assignments.delete, staff(assignments.posting, "HW").assignment)


def rows_left(school):
    return {kind for kind in TABLES if school.stored(kind, course=COURSE)}


def exported_attempts(school):
    with school.database.reading() as tx:
        return list(exports.attempt_rows(tx, None))[1:]


def terminal(database):
    return TerminalRunner(database, course=CourseRow(course=COURSE))


def event(school):
    return Event.now(COURSE, school.now, Caller(user=1, name="Prof", manages=True))


@pytest.fixture
async def runner(address, monkeypatch):
    monkeypatch.setattr(backlog, "STEP_SECONDS", 0)
    yield (runner := BotRunner(RuleRunner(Database(address))))
    await runner.close()


def test_a_deleted_assignment_is_gone_before_its_rows_are(school, staff, students, interrupted):
    last = students[-1]
    last(inbox.report, last.card.question, "Wrong key")
    delete_homework(staff)
    assert school.stored(AttemptRow, student=last.id) and exported_attempts(school) == []
    with pytest.raises(Refusal, match="deleted"):
        last.answer(last.card, "50%")
    assert staff(inbox.inbox).transcript.answer_key.question.text == last.card.text

    school.set_homework()
    card = last.answer(last(homework.resume, "HW"), clinic.by_wrong_key)
    school.finish_backlog()
    for kind in (AttemptRow, PartRow):
        assert [row.question for row in school.stored(kind)] == [card.question]
    assert len(school.stored(QuestionRow)) == len(exported_attempts(school)) == last.score().earned == 1


def test_a_course_takes_nothing_new_until_it_is_erased(school, staff, students, interrupted):
    elsewhere = school.member(200, course=8)
    elsewhere.answer(elsewhere(quiz.start, "odds"), "elsewhere")
    staff(privacy.erase_course)
    for _ in range(3):
        with pytest.raises(BeingErased):
            students[0](quiz.start, "odds")
        assert len(exported_attempts(school)) == 1
        # A second press.
        staff(privacy.erase_course)
    school.finish_backlog()
    assert rows_left(school) == {CourseRow} and len(school.stored(AttemptRow)) == 1
    students[0](quiz.start, "odds")
    assert not school.take_step() and len(school.stored(QuestionRow, course=COURSE)) == 1


def test_a_class_list_is_not_lost_to_an_erasure_that_was_interrupted(school, staff, students, interrupted):
    people = [Person("Ana Lee", "ana@example.edu")]
    staff(privacy.erase_course)
    with pytest.raises(BeingErased):
        staff(roster.import_people, people)
    terminal(school.database).run(roster.import_people, people)
    school.finish_backlog()
    assert [row.person for row in school.stored(RosterRow)] == people
    assert rows_left(school) == {CourseRow, RosterRow}


def test_a_round_with_more_answers_than_a_step_deletes_is_erased_whole(school, staff, students):
    number = staff(rounds.start, 5, "clinic", "screen").round
    for each in students:
        for percent in range(1, 11):
            each(asking.answer, number, "", f"{percent}%")
    assert len(school.stored(AttemptRow, question=number)) == 450
    staff(privacy.erase_course)
    assert rows_left(school) == {CourseRow}


def test_a_backup_taken_meanwhile_finishes_the_erasure_itself(school, staff, students, interrupted, tmp_path):
    staff(privacy.erase_course)
    copying.back_up(school.database, file := tmp_path / "backup.db")
    assert b"student 244" in file.read_bytes()
    with closing(Database(str(file))) as restored:
        assert terminal(restored).read(assignments.listing) == []
    assert b"student 244" not in file.read_bytes()


def test_the_terminal_reports_an_erasure_only_once_it_is_done(school, students, monkeypatch):
    monkeypatch.setattr(backlog, "STEP_SECONDS", 0)
    assert "is erased" in terminal(school.database).run(privacy.erase_course)
    assert rows_left(school) == {CourseRow}


def test_harms_take_in_what_students_do_while_they_are_worked_out(school, staff, students):
    first, second, newcomer = students[0], students[1], school.member(100)
    meanwhile = iter(
        [
            *[lambda: None] * 5,
            lambda: first.answer(first.card, clinic.by_wrong_key),
            lambda: newcomer(homework.resume, "HW"),
            lambda: staff(privacy.erase_student, second.id),
        ]
    )
    school.between_steps = lambda: next(meanwhile, lambda: None)()
    harms = staff(assignments.close, "HW").harms
    assert harms == tuple(f"{each.name}: could no longer finish" for each in [newcomer, *students[2:]])


def test_a_regrade_covers_an_answer_sent_while_it_is_stored(school, staff, students, interrupted):
    late = school.member(900)
    card = late(homework.resume, "HW")
    school.publish(clinic.BANK)
    assert f"{CLASS} scores up" in regrade(staff).text
    assert school.stored(BacklogRow)
    late.answer(card, clinic.right)
    # Publishing waits for it, so it goes on under the bank that staff were shown.
    school.publish(clinic.WRONG_BANK)
    assert [each.score().earned for each in (*students, late)] == [1] * (CLASS + 1)


def test_deleting_an_assignment_ends_its_regrade(school, staff, students, interrupted):
    school.publish(clinic.BANK)
    regrade(staff)
    delete_homework(staff)
    school.finish_backlog()
    assert rows_left(school).isdisjoint({QuestionRow, PartRow, AttemptRow, BacklogRow})


def give_mastery(school, *topics, **whom):
    skills = dict.fromkeys(topics, Skill(known=0.99, questions=9, first_mastered_at=1))
    with school.database.writing([COURSE]) as tx:
        for row in tx.find(StudentRow, **whom):
            with tx.change(row):
                row.mastery = Mastery(skills=skills)


def test_new_topics_harm_only_those_who_have_not_mastered_them(school, staff, students):
    give_mastery(school, "odds", "base-rates")
    give_mastery(school, "odds", student=students[3].id)
    staff(assignments.create_for_mastery, "odds", Terms("Mastery", "2027-03-05"))
    proposal = staff(assignments.edit, "Mastery", Terms(), "base-rates")
    assert proposal.harms == ("student 203: 1 of 1 → 0 of 1",)
    assert not school.stored(MasteredTopicRow, topic="base-rates")
    staff(changes.confirm, proposal.draft)
    assert [each.score("Mastery").earned for each in students] == [1, 1, 1, 0, *[1] * (CLASS - 4)]


def test_credit_for_mastery_is_on_time_however_late_it_is_stored(school, staff, students, interrupted):
    give_mastery(school, "odds")
    staff(assignments.create_for_mastery, "odds, base-rates", Terms("Mastery", "2027-03-05"))
    assert len(school.stored(MasteredTopicRow)) < CLASS
    school.at("2027-04-01 09:00")
    school.finish_backlog()
    assert {str(each.score("Mastery")) for each in students} == {"1 of 2"}


async def test_a_report_waits_for_a_regrade_that_a_crash_left(school, staff, students, interrupted, runner):
    school.publish(clinic.BANK)
    planned = plan(staff)
    staff(regrading.apply, planned, planned.fingerprint)
    assert not (await runner.read(event(school), regrading.plan, planned.request)).changed
    assert {each.score().earned for each in students} == {1}


async def test_the_bot_finishes_a_deletion_when_it_starts(school, staff, students, interrupted, runner):
    delete_homework(staff)
    assert school.stored(QuestionRow)
    await runner.rules.start()
    await until(lambda: not school.stored(BacklogRow))
    assert not school.stored(QuestionRow)


async def test_the_bot_finishes_an_erasure_whose_process_was_killed(school, staff, interrupted, runner):
    staff(privacy.erase_course)
    with pytest.raises(BeingErased):
        await runner.run(event(school), quiz.start, "odds")
    await until(lambda: rows_left(school) == {CourseRow})


async def test_the_bot_reports_an_erasure_only_once_it_is_done(school, students, runner, monkeypatch):
    failures, next_step = [StoreError("The link is lost.")] * 2, backlog.next_step

    def failing_at_first(*args, **kwargs):
        if failures:
            raise failures.pop()
        return next_step(*args, **kwargs)

    monkeypatch.setattr(backlog, "next_step", failing_at_first)
    monkeypatch.setattr(rules, "_RETRY_SECONDS", 0)

    async def press():
        await runner.run(event(school), privacy.erase_course)
        return rows_left(school)

    assert await asyncio.gather(press(), press()) == [{CourseRow}] * 2 and not failures


async def test_homework_is_sampled_when_the_bot_starts_and_when_its_bank_is_replaced(school, runner):
    school.now = time.time()
    school.publish(clinic.WRONG_BANK)
    school.set_homework(due="in 3 days")

    def is_sampled():
        course = runner.rules.resources.courses.get(COURSE)
        return course and "varied" in vars(course.problem("clinic", "screen"))

    await runner.rules.start()
    await until(is_sampled)
    sample = await runner.run(
        event(school), banks.save_draft, checked(clinic.BANK, "clinic.yaml"), clinic.BANK.encode()
    )
    await runner.run(event(school), banks.publish, "clinic", sample.number)
    assert is_sampled()
