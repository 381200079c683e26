import pytest

from bayesbot.course.errors import Refusal
from bayesbot.course.formats.gradebook import Layout
from bayesbot.course.homework import student as homework
from bayesbot.course.records import exports, roster
from bayesbot.store.documents import Person
from bayesbot.store.rows import RosterRow

ANA, BEN, CY = (Person(f"{name} Real", f"{name.lower()}@example.edu") for name in ("Ana", "Ben", "Cy"))


@pytest.fixture
def codes(staff):
    staff(roster.import_people, [ANA, BEN])
    return {person.name: code for person, code in staff(roster.unclaimed)}


def test_a_code_works_once_however_it_is_typed(school, ana, ben, codes):
    assert "wrong" in school.member(101, course=8)(roster.link, codes["Ana Real"])
    assert "You are linked" in ana(roster.link, " " + codes["Ana Real"].lower().replace("-", " – "))
    assert "wrong, or has been used" in ben(roster.link, codes["Ana Real"])
    with pytest.raises(Refusal, match="linked already"):
        ana(roster.link, codes["Ben Real"])


def test_guessing_is_limited(school, ana, codes):
    for _ in range(5):
        ana(roster.link, "AAAAA-AAAAA")
    with pytest.raises(Refusal, match="Too many"):
        ana(roster.link, codes["Ana Real"])
    school.now += 3600
    assert "You are linked" in ana(roster.link, codes["Ana Real"])


def test_importing_again_shows_changes_and_loses_no_work(school, staff, ana, codes):
    school.publish()
    school.set_homework("clinic/fixed")
    ana(roster.link, codes["Ana Real"])
    ana.answer(ana(homework.resume, "HW"), "9.4%")
    outcome = staff(roster.import_people, [BEN, CY])
    assert (outcome.added, outcome.dropped, outcome.kept) == ([CY], [ANA], 1)
    assert "Ana: is no longer on the class list" in staff(exports.grade_rows, Layout.MOODLE)[1]
    assert {p.name: code for p, code in staff(roster.unclaimed)}["Ben Real"] == codes["Ben Real"]
    staff(roster.import_people, [Person("Ana Married", ANA.email), BEN, CY])
    rows, left_out = staff(exports.grade_rows, Layout.MOODLE)
    assert (rows[1:], len(left_out)) == ([["ana@example.edu", "100"]], 2)


def test_roster_names_stay_on_the_host(school, staff, ana, codes):
    school.publish()
    school.set_homework()
    ana(roster.link, codes["Ana Real"])
    assert b"Real" not in staff(exports.grades_for_discord)
    assert "Real" in str(staff(exports.grade_rows, Layout.PLAIN))


def test_unlinking_issues_a_new_code(staff, ana, ben, codes):
    ben(roster.link, codes["Ana Real"])
    staff(roster.unlink, ben.id)
    fresh = staff(roster.unclaimed)[0][1]
    assert fresh != codes["Ana Real"]
    assert "You are linked" in ana(roster.link, fresh)


def test_a_canvas_list_after_a_plain_one_keeps_the_links(staff, ana, ben, codes):
    ana(roster.link, codes["Ana Real"])
    ben(roster.link, codes["Ben Real"])
    canvas = [
        Person("Real, Annabel", columns={"ID": "1", "SIS Login ID": "ANA@example.edu"}),
        Person("Real, Ben", columns={"ID": "2", "SIS Login ID": "br7"}),
    ]
    assert staff(roster.import_people, canvas) == roster.RosterChanges([], [], 2)


def test_a_shared_name_is_no_match(staff):
    staff(roster.import_people, [Person("Wei Li", "a@example.edu"), Person("Wei Li", "b@example.edu")])
    assert staff(roster.import_people, [Person("Li, Wei", columns={"ID": "1"})]).kept == 0


def numbered(name, email, number):
    return Person(name, f"{email}@example.edu", {"ID number": number})


@pytest.mark.parametrize(
    ("later", "kept"),
    [
        (numbered("Ana Real", "new", "42"), True),
        (numbered("Ana Married", "new", "0042"), True),
        (numbered("Ana Real", "ana", "43"), True),
        (numbered("Ana Real", "new", "43"), False),
        (numbered("Bo Other", "bo", "42"), False),
    ],
)
def test_a_link_follows_its_student_and_nobody_else(school, staff, ana, later, kept):
    staff(roster.import_people, [numbered("Ana Real", "ana", "42")])
    ana(roster.link, staff(roster.unclaimed)[0][1])
    before = school.stored(RosterRow)
    shown = staff(roster.preview_import, [later])
    assert school.stored(RosterRow) == before
    assert staff(roster.import_people, [later]) == shown
    (current,) = school.stored(RosterRow, dropped=False)
    assert (current.person.email, current.student) == (later.email, ana.id if kept else None)


def test_a_dropped_entry_stays_only_while_it_is_linked(school, staff, ana, codes):
    ana(roster.link, codes["Ana Real"])
    staff(roster.import_people, [CY])
    assert [row.person for row in school.stored(RosterRow)] == [ANA, CY]
    assert "is erased" in staff(roster.unlink, ana.id)
    assert [row.person for row in school.stored(RosterRow)] == [CY]


@pytest.mark.parametrize("typed", ["Ben Real", "real,  ben", "BEN@example.edu"])
def test_staff_erase_an_entry(school, staff, codes, typed):
    key = roster.entry_key(staff(roster.find_entry, typed))
    staff(roster.erase_entry, key)
    # Cy takes the number that Ben had, so the old button must not work again.
    staff(roster.import_people, [ANA, CY])
    with pytest.raises(Refusal, match="erased already"):
        staff(roster.erase_entry, key)
    assert [row.person for row in school.stored(RosterRow)] == [ANA, CY]


def test_an_entry_is_erased_only_if_it_is_plain_which(staff):
    staff(roster.import_people, [numbered("Wei Li", "a", "01"), numbered("Wei Li", "b", "02")])
    assert staff(roster.find_entry, "02").person.email == "b@example.edu"
    for typed, cause in (("Wei Li", "fits 2"), ("Wei", "Nobody"), (" ", "Nobody")):
        with pytest.raises(Refusal, match=cause):
            staff(roster.find_entry, typed)


def test_a_curled_apostrophe_is_the_same_name(staff):
    staff(roster.import_people, [Person("Bo O'Neil")])
    assert staff(roster.import_people, [Person("O’Neil, Bo")]).summary == "0 added, 0 dropped, 1 kept"
    assert staff(roster.find_entry, "bo o'neil").person.name == "O’Neil, Bo"


@pytest.mark.parametrize("typed", ["Stats A", "Bo"])
def test_a_section_or_half_a_name_finds_no_entry_to_erase(staff, typed):
    columns = {"ID": "7", "SIS User ID": "0042", "FirstName": "Bo", "Section": "Stats A"}
    staff(roster.import_people, [Person("Bo Li", "", columns)])
    assert staff(roster.find_entry, "0042").person.name == "Bo Li"
    with pytest.raises(Refusal, match="Nobody"):
        staff(roster.find_entry, typed)
