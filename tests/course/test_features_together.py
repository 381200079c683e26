"""What one staff action means for another: regrades, overrides, exports and changes to a bank."""

from fractions import Fraction

import pytest

from bayesbot.course import banks
from bayesbot.course.errors import Refusal
from bayesbot.course.formats.gradebook import Layout
from bayesbot.course.homework import adjustments
from bayesbot.course.homework import staff as assignments
from bayesbot.course.homework import student as homework
from bayesbot.course.homework.regrading import Remedy
from bayesbot.course.homework.staff import Terms
from bayesbot.course.questions import asking
from bayesbot.course.records import exports, question_exports, reports, transcripts
from bayesbot.course.records.reports.common_mistakes import common_mistakes
from tests import clinic
from tests.course.regrades import plan, regrade
from tests.course.test_question_exports import SMALL, export, questions

TWO_PARTS = (
    clinic.only("screen")
    + """\
    parts:
      - {text: What share test positive?, given: {ask: evidence, FIRST}}
      - {text: Positive. Ill?, given: {SECOND}}
"""
)
SLIP = "false_positive: 1 - false_positive"


def two_parts(first="", second=""):
    return TWO_PARTS.replace("FIRST", first).replace("SECOND", second)


def evidence(text, slip=False):
    prevalence, sensitivity, false_positive = map(float, clinic.rates(text))
    alarm = 1 - false_positive if slip else false_positive
    return f"{prevalence * sensitivity + (1 - prevalence) * alarm:.5f}"


def test_a_right_answer_stops_being_a_mistake_once_it_is_regraded(school, staff, ana, ben):
    school.publish(two_parts(second=SLIP))
    number = school.set_homework()
    ana.answer(ana.answer(ana(homework.resume, "HW"), evidence), clinic.right)
    # Ben gives the sensitivity, which is a mistake under either key.
    ben.answer(ben.answer(ben(homework.resume, "HW"), evidence), lambda text: str(clinic.rates(text)[1]))
    assert len(staff(common_mistakes, {ana.id}, number)) == 1
    school.publish(two_parts())
    regrade(staff)
    for activity in number, None:
        assert staff(common_mistakes, {ana.id}, activity) == []
        assert [each.students for each in staff(common_mistakes, {ana.id, ben.id}, activity)] == [1]


def test_a_transcript_shows_what_the_regrade_overturned(school, staff, ana, ben):
    school.publish(two_parts(second=SLIP))
    school.set_homework()
    card = ana.answer(ana.answer(ana(homework.resume, "HW"), evidence), clinic.right)
    ben.answer(ben.answer(ben(homework.resume, "HW"), evidence), clinic.by_wrong_key)
    school.publish(two_parts())
    regrade(staff, lower=True)
    hers, his = (staff(transcripts.student_work, "HW", each.id).transcript.lines for each in (ana, ben))
    assert hers[2].endswith("wrong; right after the regrade") and hers[1].endswith("correct")
    assert his[2].endswith("correct; not right after the regrade")
    key = hers[-1].removeprefix("Key to part 2 after the regrade: ").removesuffix("%")
    assert float(key) / 100 == pytest.approx(float(Fraction(clinic.right(card.text))), abs=0.001)


def test_a_corrected_key_that_another_parts_solution_showed_earns_nothing(school, staff, ana):
    school.publish(two_parts(first=SLIP))
    number = school.set_homework()
    card = ana.answer(ana(homework.resume, "HW"), lambda text: evidence(text, slip=True))
    ana.answer(card, clinic.right)
    # On its way, this works out the share who really test positive.
    assert ana(asking.solution, card.question, index=1).worked
    school.publish(two_parts())
    regrade(staff, lower=True)
    assert ana.score().earned == 1
    assert ana(homework.open_question, number, 0).question != card.question


def test_homework_avoids_the_numbers_that_were_exported(school, staff):
    school.publish(SMALL, "small")
    number = school.set_homework("small/square")
    for _ in range(2):
        made = export(staff, versions=10, assignment="HW")
        staff(question_exports.record_keys, made.keys)
    exported = {each.page.text.partition(" Type")[0].strip() for each in questions(made)}
    given = {school.member(100 + n)(homework.resume, number).text for n in range(40)}
    assert len(exported) == 10 and len(given) > 10 and not exported & given


def test_homework_goes_on_when_every_variant_was_exported(school, staff, ana):
    school.publish(SMALL, "small")
    staff(question_exports.record_keys, export(staff, problems="small").keys)
    assert ana(homework.resume, school.set_homework("small/square")).prompt


class TestOverrides:
    @pytest.fixture(autouse=True)
    def assignment(self, school):
        school.publish()
        school.set_homework("clinic/screen, clinic/fixed")

    def override(self, staff, student, points, number=None):
        return staff.insist(adjustments.override, "HW", student.id, student.name, points, "why", number).text

    def test_staff_who_rehearse_on_themselves_stay_out_of_the_gradebook(self, staff):
        assert "They are staff" in self.override(staff, staff, 1)
        assert "Prof" not in str(staff(exports.grade_rows, Layout.PLAIN))
        assert staff(reports.of_assignment, "HW").sections[0].lines[0] == "0 students started."

    def test_forgetting_the_points_is_refused(self, staff, ana):
        with pytest.raises(Refusal, match="Give the points"):
            self.override(staff, ana, None)

    def test_staff_are_told_when_one_has_no_effect(self, school, staff, ana, ben):
        staff(adjustments.excuse, "HW", ana.id, "Ana")
        assert "now has 1 of 2 in HW.\nThey are excused" in self.override(staff, ana, 1)
        self.override(staff, ben, 0.5)
        assert "add up to 1, but staff set the total to 0.5" in self.override(staff, ben, 1, 1)
        regrade(staff, Remedy.DROP, 2, lower=True)
        assert "is dropped, so it adds nothing" in self.override(staff, school.member(200), 1, 2)

    def test_a_total_keeps_its_share_after_a_drop(self, staff, ana):
        self.override(staff, ana, 1.5)
        regrade(staff, Remedy.DROP, 2)
        assert "staff set the total to 75%, which is 0.75." in ana.score().note

    def test_a_regrade_names_those_whom_it_passes_over(self, staff, ana, ben):
        self.override(staff, ana, 0.5, 1)
        self.override(staff, ben, 0.5)
        assert plan(staff, Remedy.CREDIT, 1).overridden == [ana.name, ben.name]
        assert plan(staff, Remedy.CREDIT, 2).overridden == [ben.name]


@pytest.mark.parametrize(
    "change",
    [(banks.set_hidden, "clinic", True), (banks.remove, "clinic"), (banks.publish, "clinic", 1, True)],
)
@pytest.mark.parametrize(("today", "warned"), [("2027-03-04 09:00", True), ("2027-03-07 09:00", False)])
def test_taking_a_topic_out_of_practice_warns_of_mastery_credit(school, staff, change, today, warned):
    school.publish()
    school.set_homework()
    staff(assignments.create_for_mastery, "clinic", Terms("Unit 1", "2027-03-05"))
    school.at(today)
    assert ("need it for Unit 1" in staff(*change)) == warned


def test_publishing_a_correction_points_to_the_regrade_once_questions_were_asked(school, ana):
    school.publish(two_parts(second=SLIP))
    school.set_homework()
    assert "regrade" not in school.publish(two_parts(first=SLIP))
    ana(homework.resume, "HW")
    assert "already asked in HW" in school.publish(two_parts())
