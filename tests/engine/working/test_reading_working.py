import re
from collections import Counter
from fractions import Fraction as F
from random import Random

import pytest

from bayes_engine.teaching.mistakes.catalogue import CATALOGUE
from bayes_engine.teaching.working import MAX_WORKING, Finding, read_working
from bayes_engine.teaching.working.search.methods import METHOD_KINDS
from tests.engine.stories import SHAPES, screening
from tests.engine.working import later_layouts, layouts
from tests.engine.working.workings import workings
from tests.engine.working.written import STORIES, written

FLU = screening("0.12", "0.85", "0.2", condition="flu").update
SET_UP = "0.85*0.12/(0.85*0.12+0.2*0.88)"
UPDATES = {name: each.update for name, each in SHAPES.items() if each.update}
LAYOUTS = layouts.LAYOUTS + later_layouts.LAYOUTS


@pytest.mark.parametrize(
    "typed",
    [
        "85% of 120 = 102\n20% of 880 = 176\n102 out of 278 = 36.7%",
        "ill: 120, well: 880. 120 x 0.85 = 102 and 880 x 0.2 = 176, so 102/278 ≈ 37%",
        "1. 12% of 1,000 = 120 ill\n2. 85% of the 120 ill = 102\n3. 20% of 880 is 176\n4. 102/(102+176)",
        "12:88 × 85:20 = 1020:1760",
        "3:22 x 4.25 = 12.75:22 so 12.75/34.75",
        "0.85*0.12 : 0.2*0.88",
        "(0.85)(0.12)/[(0.85)(0.12)+(0.2)(0.88)]",
        "P(+) = 0,85·0,12 + 0,2·0,88 = 0,278\nP(ill|+) = 0,102 : 0,278 = 0,367",
        "P(D|+) = P(+|D)P(D)/P(+) = (.85)(.12)/.278 = .367",
        "hits = 0.85*120 = 102\nfalse alarms = 0.2*880 = 176\nhits/(hits + false alarms) = 0.367",
        "0.85*0.12 = 0.102 / 0.278 = 0.367",
        "102/278*100 = 36.7%",
        "17*3/(17*3+4*22)",
        "1 − 176/278",
        "10/(10+18)",
        "0.85*0.12/(0.85*0.12+0.2*0.9)",
        "odds 0.136 * 4.25 = 0.58 -> 0.58/1.58 -> 37%",
        "102/(102+176) where 12% are ill",
        "１０２÷（１０２＋１７６）",
    ],
)
def test_sound_working_as_people_type_it(typed):
    assert read_working(FLU, typed).finding is Finding.SOUND


@pytest.mark.parametrize("typed", ["", "0.367", "about 40%", "7/77", "1/3", "no idea", "1+" * MAX_WORKING])
def test_nothing_to_check(typed):
    assert read_working(FLU, typed).finding is Finding.NO_WORKING


def test_no_small_repair():
    assert read_working(FLU, "0.3*0.7+0.11").finding is Finding.UNEXPLAINED


@pytest.mark.parametrize(
    ("shape", "typed", "kind", "at", "mistake"),
    [
        (None, "0.85*0.12", "missing", "0.85*0.12", "joint"),
        (None, "0.85/(0.85+0.2)", "missing", "0.85/(0.85+0.2)", "prior_ignored"),
        (None, "102/176", "missing", "176", "odds_as_probability"),
        (None, "0.85*0.12/(0.85*0.12+0.8*0.88)", "number", "0.8", "specificity_swapped"),
        (None, "0.12*4.25", "number", "0.12*4.25", "probability_times_ratio"),
        # These have the value of a named mistake, which they do not make.
        (None, f"{SET_UP} = 0.633", "arithmetic", "0.633", None),
        (None, "0.85*0.12/(0.85*0.12+0.2*0.12)", "number", "0.12", None),
        (None, "102/(102+200)", "number", "200", None),
        # This one earns the credit.
        (None, "0.85*0.12/(0.85*0.12+0.2*0.87)", "number", "0.87", None),
        (None, "ill: 120\n120 × 0.85 = 102\n1000 × 0.2 = 200\n102/302 = 34%", "number", "1000", None),
        ("wet", "0.9*0.4+0.2", "missing", "0.2", None),
        ("test ratio", "(1-0.07)/(1-0.9)", "structure", "(1-0.07)/(1-0.9)", "ratio_inverted"),
        ("test odds", "(1/4)*(0.9/0.7)", "number", "0.7", None),
        ("plants", ".5*.04/(.5*.04+.2*.1)", "missing", ".5*.04+.2*.1", "hypothesis_left_out"),
        ("twice", ".008*.9/(.008*.9+.992*.07)", "missing", ".008*.9/(.008*.9+.992*.07)", "last_test_only"),
        ("split", "2^(5/6)/(1+2^(5/6))", "number", "5", None),
    ],
)
def test_slips(shape, typed, kind, at, mistake):
    slip = read_working(UPDATES[shape] if shape else FLU, typed).slip
    assert (slip.kind, slip.at, slip.mistake) == (kind, at, mistake)


def test_the_repair_is_said_in_the_students_numbers():
    slip = read_working(FLU, "85%*12%/(85%*12%+20%)").slip
    assert slip.message == (
        "Your 20% applies only to the people without flu, so it needs their share: multiply it by 88%."
    )
    assert slip.safe_message == "Your 20% is missing a factor."


@pytest.mark.parametrize(
    ("typed", "answer", "finding", "at"),
    [
        (SET_UP, "37%", "sound", None),
        (SET_UP, "63%", "slip", "63%"),
        (SET_UP, "0.4", "slip", "0.4"),
        ("0.85*0.12=0.102\n0.2*0.88=0.176", "36.7%", "sound", None),
        ("0.85*0.12=0.102\n0.2*0.88=0.176", "50%", "unexplained", None),
        ("0.85*0.12=0.102\n0.2*0.88=0.176", "0.102/0.176", "slip", "0.176"),
        ("12/88*85/20=0.58", "0.367", "sound", None),
        (f"{SET_UP} = 0.367, so 1-0.367 = 0.633 are well", "0.367", "sound", None),
        ("I guessed", "0.85*0.12/(0.85*0.12+0.2)", "slip", "0.2"),
    ],
)
def test_an_answer_given_apart(typed, answer, finding, at):
    diagnosis = read_working(FLU, typed, answer=answer)
    assert (diagnosis.finding, diagnosis.slip and diagnosis.slip.at) == (finding, at)


def test_the_problems_own_tolerance_decides_whether_rounding_is_a_slip():
    assert read_working(FLU, "10/(10+18)", tolerance=F(1, 100)).slip.kind == "rounding"


def test_no_sound_working_is_criticised():
    criticised = [
        each.typed
        for each in workings(LAYOUTS, 1, 300, sound=True)
        if read_working(each.update, each.typed).slip
    ]
    assert criticised == []


@pytest.fixture(scope="module")
def planted():
    return [(each, read_working(each.update, each.typed)) for each in workings(LAYOUTS, 2, 400, sound=False)]


def test_planted_slips_are_located(planted):
    outcomes = Counter(each.outcome(diagnosis) for each, diagnosis in planted)
    assert outcomes["located"] >= 0.9 * len(planted)
    assert outcomes["blamed elsewhere"] <= 0.02 * len(planted)


def test_a_safe_message_has_no_number_that_the_student_did_not_type(planted):
    for each, diagnosis in planted:
        if slip := diagnosis.slip:
            assert each.typed[slip.start :].startswith(slip.at)
            unquoted = re.sub("“[^”]*”|\\S*…\\S*", "", slip.safe_message)
            assert all(digits in each.typed for digits in re.findall(r"\d+", unquoted)), slip.safe_message


def test_every_method_is_a_named_mistake():
    assert set(METHOD_KINDS) <= set(CATALOGUE)


def test_an_authors_phrases_are_used():
    slip = read_working(UPDATES["phrased"], ".3*.4/(.3*.4+.7*.1)").slip
    assert slip.message == (
        "Your .1 is the chance that balloons are found when they are on the moor. Here you need the chance "
        "that balloons are not found when they are on the moor, which is 0.9."
    )


def test_odds_left_as_a_ratio_are_not_called_rounding():
    slip = read_working(FLU, "3:22 x 4.25 = 0.58").slip
    assert (slip.kind, slip.mistake) == ("missing", "odds_as_probability")


def test_neither_of_two_equally_good_repairs_is_told():
    # The .2 should be .8, but 0.4 for the .1 beside it gives the key too.
    assert read_working(STORIES["empty-oysters"], ".9*.4/(.9*.4+.1*.2)").finding is Finding.UNDECIDED


def test_written_workings():
    cases = [*written("first"), *written("second")]
    outcomes = Counter(each.outcome(each.read()) for each in cases)
    slips = sum(bool(each.kind) for each in cases)
    assert outcomes["criticised"] == 0
    assert outcomes["located"] >= 0.9 * slips
    assert outcomes["blamed elsewhere"] <= 0.02 * slips


@pytest.mark.parametrize(
    "typed",
    [
        "log(49)/log(1.4) = 11.6, so 12",
        "0.9p = 0.02(1-p), 0.92p = 0.02, p = 0.0217",
        "0.65*0.9 + 0.35x = 0.62, x = 0.1",
        "1:50 = 1/51 = 1.96%",
        "88% = 88:12 = 22:3",
        "22/25 = 22:3",
        "10/30 * 9/29 = 90/870 = 10.3%",
        "C(10,8)*0.5^10 = 0.0439",
        "10C8*0.5^10 = 0.0439",
        "exp(-2)*2^3/6 = 0.18",
        "e^(-2)*8/6 = 0.18",
        "5!/(3!*2!) = 10",
        "8000 x 10% = 800 x 80% = 640",
    ],
)
def test_true_arithmetic_is_not_criticised_without_an_update(typed):
    assert read_working(None, typed).slip is None


def test_nothing_is_criticised_once_the_bound_on_work_is_passed(monkeypatch):
    assert read_working(FLU, f"{SET_UP} = 0.5").slip.at == "0.5"
    monkeypatch.setattr("bayes_engine.teaching.working.effort.MOST_STEPS", 100)
    assert read_working(FLU, f"{SET_UP} = 0.5").finding is Finding.NO_WORKING


def test_any_text_gets_a_diagnosis():
    dice = Random(3)
    pieces = "0 1 2 100 0.9 .07 12% 1e308 1e400 1,250 0,5 ( ) + - * / ^ : = so of x \n , ill √ ½ ² İ P(+) ->"
    for _ in range(1500):
        typed = dice.choice(["", " "]).join(dice.choices(pieces.split(" "), k=dice.randint(1, 14)))
        diagnosis = read_working(dice.choice(list(UPDATES.values())), typed)
        assert (diagnosis.finding is Finding.SLIP) == bool(diagnosis.slip)
        assert not diagnosis.slip or (diagnosis.slip.at and diagnosis.slip.at in typed)


def test_a_sum_for_a_product_is_found_when_it_is_repeated_below_the_line():
    slip = read_working(FLU, "(0.85+0.12)/(0.2*0.88+0.85+0.12)").slip
    assert slip.at == "0.85+0.12" and "the + between 0.85 and 0.12 should be ×" in slip.message


def test_a_total_that_was_added_up_rightly_is_not_blamed():
    update = screening("0.02", "0.98", "0.03").update
    typed = "P(E) = 0.03*0.98 + 0.98 + 0.02 = 1.03\n(0.98 + 0.02) / 1.03 = 97.1%"
    slip = read_working(update, typed).slip
    assert slip is None or slip.at == "0.98 + 0.02"


def test_working_in_decimals_is_not_told_to_multiply_by_a_bare_percent():
    update = screening("0.01", "0.7", "0.1").update
    slip = read_working(update, "0.7/0.1 = 7\n0.01/0.01 = 1\n1*7 = 7\n7/(7+1) = 0.875").slip
    assert slip is None or slip.at == "0.01"


def test_a_number_that_is_typed_twice_and_wrong_once_is_told_with_its_place():
    slip = read_working(FLU, "0.85*0.12/(0.85*0.12+0.2*0.12)").slip
    assert slip.message.startswith("In 0.2 × 0.12, your 0.12 is the share of all people who have flu.")
    assert slip.safe_message.startswith("In 0.2 × 0.12, your 0.12 ")


def test_a_count_below_half_a_person_may_be_written_as_0():
    update = screening("0.6", "0.81", "0.0001").update
    # Here it makes the answer 100%, so it is too rough, but the arithmetic is not false.
    assert read_working(update, "6000*0.81 = 4860\n4000*0.0001 = 0\n4860/(4860+0)").slip.kind == "rounding"
    assert read_working(FLU, "0.2*0.88 = 0\n0.102/(0.102+0)").slip.kind == "arithmetic"


def test_short_numbers_that_are_not_the_storys_get_no_repair():
    # Out of 300, 30.6 are ill and flagged, and 52.8 are well and flagged.
    assert read_working(FLU, "31/(72+53)").finding is Finding.UNEXPLAINED


def test_a_slip_is_found_beside_a_rounded_number_that_equals_one_of_the_storys():
    # The 0.06 is not the prior, but 0.06 × 0.95 = 0.057.
    assert read_working(screening("0.06", "0.95", "0.05").update, "0.06/(0.06+0.5)").slip.at == "0.5"


def test_a_fraction_has_no_decimal_point_to_misplace():
    slip = read_working(FLU, "0.85*0.12/(0.85*0.12+(1/50)*0.88)").slip
    assert slip.message.startswith("Your 1/50 is not the right number there.")


def test_no_number_is_said_to_turn_into_itself():
    typed = "(1+(1/96001))/(1+(1/96001)+(1/3000)*(96000/96001)) = 1/(1+0.0003333)"
    slip = read_working(None, typed).slip
    assert slip.message.endswith("comes to about 1.00001, not 1.")


@pytest.mark.parametrize(
    ("update", "typed"),
    [(FLU, "0.15*0.12/(0.15*0.12+0.8*0.88)"), (UPDATES["twice"], ".008*.1^2/(.008*.1^2+.992*.93^2)")],
)
def test_the_other_outcome_is_used_throughout(update, typed):
    assert read_working(update, typed).slip.message.endswith("in each group, take one minus that rate.")


def test_a_miscopied_number_is_found_wherever_it_stands():
    dice = Random(5)
    for _ in range(100):
        prior, hit, alarm = dice.randint(3, 30), dice.randint(70, 96), dice.randint(31, 45)
        update = screening(*(f"{each / 100}" for each in (prior, hit, alarm))).update
        numbers = [f"{each / 100}" for each in (prior, hit, 100 - prior, alarm)]
        place = dice.randrange(4)
        numbers[place] = wrong = f"{numbers[place]}{dice.choice(['137', '719'])}"
        typed = "{0}*{1}/({0}*{1}+{2}*{3})".format(*numbers)
        slip = read_working(update, typed).slip
        assert (slip.kind, slip.at) == ("number", wrong), typed
