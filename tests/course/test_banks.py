import re

import pytest

from bayes_engine.answers import Outcome
from bayes_problems import SYLLABUS
from bayesbot.course import banks
from bayesbot.course.core.bank_cache import BankCache
from bayesbot.course.errors import Refusal
from bayesbot.course.homework import student as homework
from bayesbot.course.practice import quiz
from tests import clinic
from tests.course.school import checked


def test_a_draft_is_invisible_until_published(staff, ana):
    sample = staff(banks.save_draft, checked(clinic.BANK, "clinic.yaml"), clinic.BANK.encode())
    assert "clinic" not in ana(quiz.topics)
    staff(banks.publish, "clinic", sample.number, False)
    assert ana(quiz.topics)["clinic"] == "Clinic"


def test_a_bank_for_homework_only_is_never_practised(school, staff, ana):
    school.publish(homework_only=True)
    staff(banks.publish, "clinic", 1)
    for rule in (quiz.start, quiz.lesson):
        with pytest.raises(Refusal, match="no topic"):
            ana(rule, "clinic")
    school.set_homework()
    assert ana(homework.resume, "HW").prompt


def test_an_asked_question_keeps_its_text_and_key(school, staff, ana):
    school.publish(clinic.only("fixed"))
    card = ana(quiz.start, "clinic")
    school.publish(clinic.only("fixed").replace("0.8%", "30%"))
    staff(banks.remove, "clinic")
    graded = ana.answer(card, "9.4%")
    assert (graded.text, graded.feedback.outcome) == (card.text, Outcome.CORRECT)
    assert ana(quiz.advance, card.question).lines[0].startswith("You got 1 of 1")


def test_going_back_to_an_earlier_version(school, staff, ana):
    school.publish(clinic.only("fixed"))
    school.publish(clinic.only("pick"))
    staff(banks.publish, "clinic", 1)
    assert "scan" in ana(quiz.start, "clinic").text
    assert staff(banks.download, "clinic", 2) == ("clinic.yaml", clinic.only("pick").encode())
    assert staff(banks.catalogue)[0].startswith("clinic: 1 problem, version 1. Other versions: 2")


def test_one_server_never_sees_anothers_banks(school):
    school.publish()
    other = school.member(1, manages=True, course=8)
    assert "clinic" not in other(banks.topic_names)
    for rule, *arguments in [
        (banks.download, "clinic"),
        (banks.preview, "clinic", 1),
        (banks.publish, "clinic", 1),
    ]:
        with pytest.raises(Refusal):
            other(rule, *arguments)


def test_a_built_in_bank_can_be_replaced_and_comes_back(school, staff, ana):
    school.publish(topic="odds")
    assert ana(quiz.topics)["odds"] == "Clinic"
    staff(banks.remove, "odds")
    assert ana(quiz.topics)["odds"] != "Clinic"


@pytest.mark.parametrize(
    ("name", "size", "cause"), [("a.docx", 10, "not a bank"), ("a.YAML", 10**9, "limit")]
)
def test_an_upload_is_refused_before_it_is_fetched(staff, name, size, cause):
    with pytest.raises(Refusal, match=cause):
        staff(banks.admit, name, size)


def test_the_hosts_folder_adds_banks_and_a_faulty_one_is_left_out(tmp_path, caplog):
    (tmp_path / "clinic.YML").write_text(clinic.BANK)
    (tmp_path / "broken.yaml").write_text("title: [")
    assert list(BankCache(tmp_path).banks)[len(SYLLABUS) :] == ["clinic"]
    assert "broken.yaml:1" in caplog.text


@pytest.mark.parametrize(
    ("typed", "topic"), [("संभावना", "संभावना"), ("Week 3: #1", "week-3-#1"), ("Odds", "odds"), ("“x”", "x")]
)
def test_a_new_bank_can_have_any_name_and_starts_out_sound(staff, typed, topic):
    name, text = staff(banks.text_to_edit, typed)
    assert (name, checked(text, f"{name}.yaml").faults) == (topic, [])


def test_a_name_that_no_bank_could_have_is_refused_before_any_writing(staff):
    with pytest.raises(Refusal, match="name cannot contain"):
        staff(banks.text_to_edit, "week\u200b3")


def draft(staff, text, name):
    return staff(banks.save_draft, checked(text, name), text.encode())


@pytest.mark.parametrize("homework_only", [False, True])
@pytest.mark.parametrize("hidden", [False, True])
@pytest.mark.parametrize("topic", ["clinic", "odds"])
def test_the_undo_of_a_removal_brings_back_exactly_what_was(school, staff, ana, topic, hidden, homework_only):
    school.publish(clinic.only("fixed"), topic, homework_only)
    draft(staff, clinic.only("pick"), f"{topic}.yaml")
    staff(banks.set_hidden, topic, hidden)
    before = staff(banks.catalogue)
    said = staff(banks.remove, topic)
    assert ("is back" in said) == (topic == "odds")
    name, number = re.search(r"/bank restore topic:(\S+) version:(\d+)$", said).groups()
    said = staff(banks.publish, name, int(number))
    practised = not hidden and not homework_only
    assert (staff(banks.catalogue), topic in ana(quiz.topics)) == (before, practised)
    assert ("for everyone" in said) == practised


def test_the_form_opens_what_is_live_or_a_draft_made_since(school, staff):
    good, rejected, later = (clinic.only(each) for each in ("fixed", "pick", "screen"))
    school.publish(good)
    school.publish(rejected)
    draft(staff, rejected, "clinic.yaml")
    staff(banks.publish, "clinic", 1)
    assert staff(banks.text_to_edit, "clinic") == ("clinic", good)
    staff(banks.remove, "clinic")
    assert staff(banks.text_to_edit, "Clinic") == ("clinic", good)
    draft(staff, later, "clinic.yaml")
    assert staff(banks.text_to_edit, "clinic") == ("clinic", later)


@pytest.mark.parametrize(
    ("name", "title"),
    [
        *(
            (name, "Other")
            for name in ("Week-3", "week-3 (1)", "week_3(2)", "week-3 - Copy", "week 3 copy 2")
        ),
        ("week-3_1", "Clinic"),
    ],
)
@pytest.mark.parametrize("homework_only", [False, True])
def test_a_second_copy_of_a_file_can_replace_its_bank(school, staff, ana, name, title, homework_only):
    school.publish(clinic.only("fixed"), "week-3", homework_only)
    text = clinic.only("pick").replace("Clinic", title)
    sample = draft(staff, text, f"{name}.yaml")
    assert sample.lookalike == "week-3"
    assert "Version 2" in staff(banks.replace_lookalike, sample.topic, sample.number)
    assert [each for each in staff(banks.topic_names) if "week" in each.casefold()] == ["week-3"]
    assert staff(banks.download, "week-3") == ("week-3.yaml", text.encode())
    assert ("week-3" in ana(quiz.topics)) != homework_only


@pytest.mark.parametrize("name", ["week-3", "week-4", "week-3-1"])
def test_no_replacement_is_offered_for_the_same_name_or_another_bank(school, staff, name):
    school.publish(clinic.only("fixed"), "week-3")
    assert draft(staff, clinic.only("pick").replace("Clinic", "Other"), f"{name}.yaml").lookalike == ""


def test_a_label_finds_its_own_bank_among_namesakes(school, staff, ana):
    for topic, title in [("one", "Clinic"), ("two", "Clinic"), ("three", "odds"), ("four", "ODDS")]:
        school.publish(clinic.only("fixed").replace("Clinic", title), topic)
    for offered in (ana(quiz.topics), staff(banks.topic_names)):
        assert [staff(banks.download, label)[0] for label in offered.values()] == [
            f"{each}.yaml" for each in offered
        ]
