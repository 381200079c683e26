import pytest

from bayesbot.course import banks
from bayesbot.course.errors import Refusal
from bayesbot.course.homework import adjustments
from bayesbot.course.homework import student as homework
from bayesbot.course.records import reports
from bayesbot.course.records.reports import RoundOffer, of_class
from bayesbot.course.text import spelled_out
from tests import clinic
from tests.course.test_mastery import practise


@pytest.fixture(autouse=True)
def assignment(school):
    school.publish(clinic.only("screen"))
    return school.set_homework()


def section(report, heading):
    return next(list(each.lines) for each in report.sections if each.heading.startswith(heading))


def test_an_empty_class_has_no_pictures(staff):
    report = staff(of_class)
    assert section(report, "") == ["0 students took part."]
    assert (report.charts, report.offer) == ([], None)


def test_the_class_report_counts_students_and_not_staff(school, staff, ana, ben):
    practise(ana, clinic.right, 6)
    # Already the next day in UTC.
    school.at("2027-03-03 23:30")
    practise(ben, clinic.right, 2)
    practise(ben, clinic.inverse, 6)
    practise(staff, clinic.complement, 9)
    school.at("2027-03-09 09:00")
    report = staff(of_class)
    mastery, trend, mistakes = report.charts
    assert section(report, "") == ["2 students took part, and tried 14 questions."]
    assert [(bar.label, bar.caption) for bar in mastery.bars] == [("Clinic", "1 of 2")]
    assert [(each.label, each.caption) for each in trend.periods] == [
        ("1 Mar", "100% of 6"),
        ("2 Mar", "none"),
        ("3 Mar", "25% of 8"),
    ]
    assert [(bar.label, bar.value) for bar in mistakes.bars] == [("reversing the condition", 1)]
    assert section(report, "Answers") == ["- reversing the condition: 1 student, 6 answers"]
    assert section(report, "Stuck") == ["1 student: Ben (Clinic)"]
    assert section(report, "Stopped") == ["1 student: Ana"]
    assert report.offer == RoundOffer("reversing the condition", "clinic", "screen")


def test_a_longer_term_is_shown_by_weeks_from_monday(school, staff, ana):
    for day in ("03", "07", "08", "24"):
        school.at(f"2027-03-{day} 12:00")
        practise(ana, clinic.right, 1)
    periods = staff(of_class).charts[1].periods
    assert {each.label: each.total for each in periods} == {"1 Mar": 2, "8 Mar": 1, "15 Mar": 0, "22 Mar": 1}


def test_no_round_is_offered_on_a_bank_that_students_cannot_practise(staff, ana):
    practise(ana, clinic.inverse, 1)
    staff(banks.set_hidden, "clinic", True)
    assert staff(of_class).offer is None


def test_a_long_list_of_names_goes_in_the_file(school, staff):
    for number in range(200, 220):
        school.member(number)(homework.listing)
    report = staff(of_class)
    assert section(report, "Not started")[0].endswith("and 5 more")
    assert report.details.count("student 2") == 20


def test_who_has_started_an_assignment(school, staff, ana, ben):
    cy = school.member(103, "Cy")
    for member in (staff, ana):
        member.answer(member(homework.resume, "HW"), clinic.right)
    cy(homework.listing)
    staff.insist(adjustments.override, "HW", cy.id, cy.name, 0.5, "on paper")
    school.at("2027-03-09 09:00")
    ben(homework.open_question, "HW", 0)
    report = staff(reports.of_assignment, "HW")
    assert section(report, "") == ["2 students started. Their mean is 0.75 of 1."]
    assert section(report, "Questions") == ["1. clinic/screen: 1 of 1 solved, 1 at once"]
    assert section(report, "Not started")[0] == "1 student: Ben"
    assert section(staff(of_class), "Not started")[0] == "1 student: Ben"


def test_one_students_practice_and_homework(staff, ana, ben):
    practise(ana, clinic.right, 1)
    practise(ana, clinic.inverse, 7)
    ana.answer(ana(homework.resume, "HW"), clinic.right)
    report = staff(reports.of_student, ana.id)
    assert section(report, "Practice") == ["○○○○○ Clinic: stuck; 1 of 8 right at once"]
    assert section(report, "Mistakes") == ["- reversing the condition"]
    assert spelled_out(section(report, "Homework")[0]) == "HW: 1 of 1, due 2027-03-06 04:59 UTC"
    with pytest.raises(Refusal, match="has not used the bot"):
        staff(reports.of_student, ben.id)
    with pytest.raises(Refusal, match="staff"):
        ben(reports.of_student, ana.id)
