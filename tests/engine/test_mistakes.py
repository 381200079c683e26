import re
from fractions import Fraction as F

import pytest
from hypothesis import given, settings

from bayes_engine import Ask, Unit
from bayes_engine.bank.draw.variants.authored import WrittenMistake
from bayes_engine.kinds.formula import formula
from bayes_engine.teaching.mistakes import feedback, gives_away, may_name, mistake_name
from bayes_engine.teaching.mistakes.catalogue import CATALOGUE
from tests.engine.stories import SHAPES, part_of, plants, screening, solutions, split, story, taught, trial


def values(solution):
    return {mistake.id: mistake.value for mistake in solution.mistakes}


def posterior(prior, ratio):
    odds = F(prior) / (1 - F(prior)) * ratio
    return odds / (1 + odds)


def test_the_ten_classic_mistakes():
    b, h, f, p = F("0.008"), F("0.9"), F("0.07"), F(45, 479)
    expected = {
        "inverse": h,
        "prior_only": b,
        "joint": b * h,
        "evidence_only": b * h + (1 - b) * f,
        "odds_as_probability": p / (1 - p),
        "prior_ignored": h / (h + f),
        "false_alarm_complement": 1 - f,
        "likelihood_difference": h - f,
        "complement": 1 - p,
        "specificity_swapped": posterior(b, h / (1 - f)),
    }
    assert values(screening()).items() >= expected.items()


def test_rivals_are_pooled_by_their_priors():
    found = values(plants(about="Plant B"))
    pooled = F(26, 500)
    assert found["false_alarm_complement"] == 1 - pooled
    assert found["prior_ignored"] == F(".04") / (F(".04") + pooled)
    assert found["priors_equal"] == F(4, 16)
    assert found["hypothesis_left_out"] == F(20, 40)
    assert found["main_rival_left_out"] == F(20, 26)
    assert values(plants(about="Plant B", ask=Ask.LIKELIHOOD_RATIO))["hypothesis_left_out"] == F(4, 10)
    assert values(plants(about="Plant B", ask=Ask.EVIDENCE))["hypothesis_left_out"] == F(40, 1000)


def test_a_sample_taken_for_the_population():
    assert values(trial())["sample_as_population"] == F(990, 1240)
    assert values(trial(about="healthy", results=["negative"]))["sample_as_population"] == F(4750, 4760)
    assert values(trial(ask=Ask.LIKELIHOOD_RATIO))["sample_as_population"] == F(990, 250)
    assert values(trial(ask=Ask.EVIDENCE))["sample_as_population"] == F(1240, 6000)


def test_mistakes_with_repeated_tests():
    found = values(screening(".1", ".8", ".2", times=3, ask=Ask.ODDS))
    assert found["last_test_only"] == F(4, 9)
    assert found["ratios_added"] == F(12, 9)
    assert found["ratio_inverted"] == F(1, 64 * 9)
    assert found["probability_times_ratio"] == F(64, 10)
    assert found["probability_as_odds"] == F(64, 73)
    assert found["prior_ignored"] == 64


def test_mistakes_with_absent_signs():
    found = values(SHAPES["four signs ratio"])
    assert found["absent_ignored"] == 2
    assert found["absent_as_present"] == 2 * 7 * 15 * 14
    assert found["absent_inverted"] == F(2, 7 * 15 * 14)
    assert values(SHAPES["negative"])["absent_inverted"] == posterior(".8", F(90, 7))


def test_mistakes_with_the_total_probability():
    found = values(story({"rain": ".4", "dry": ".6"}, ("wet", ".7 .2"), ask=Ask.EVIDENCE))
    assert (found["joint"], found["likelihoods_added"], found["priors_equal"]) == (
        F(".28"),
        F(".9"),
        F(".45"),
    )
    assert values(screening(".5", ".9", ".1", times=2, ask=Ask.EVIDENCE))["totals_multiplied"] == F(1, 4)


def test_mistakes_with_a_joint_probability():
    solution = story({"rain": ".4", "dry": ".6"}, ("wet", ".5 .2"), ask=Ask.JOINT)
    assert solution.key == F(".2")
    assert values(solution) == {
        "likelihood_only": F(".5"),
        "prior_only": F(".4"),
        "evidence_only": F(".32"),
        "posterior_for_joint": F(20, 32),
        "prior_and_likelihood_added": F(".9"),
        "independence_assumed": F(".128"),
    }


def test_mistakes_with_a_split():
    found = values(split(5, ask="likelihood_ratio"))
    assert found["split_not_netted"] == pytest.approx(2 ** (5 / 6))
    assert (found["split_as_unanimous"], found["split_as_odds"]) == (2, 5)
    assert values(split(5, ask="each"))["ratio_divided"] == F(1, 3)
    assert "prior_ignored" not in values(split(5))
    assert values(split(6, prior=F(1, 5)))["prior_ignored"] == pytest.approx(2 / 3)


def test_a_mistake_that_equals_the_key_is_kept_so_that_the_bank_redraws():
    solution = screening("0.5")
    assert values(solution)["prior_ignored"] == solution.key


def test_odds_and_probability_are_not_told_apart_below_a_tenth():
    assert not {"probability_as_odds", "probability_times_ratio"} & set(values(screening(ask=Ask.ODDS)))


@settings(derandomize=True, deadline=None, max_examples=150)
@given(solutions())
def test_every_mistake_is_in_range_and_told_without_numbers(solution):
    part = part_of(solution)
    assert len(values(solution)) == len(solution.mistakes)
    for mistake in solution.mistakes:
        assert mistake.value >= 0 and (solution.unit is not Unit.PROBABILITY or mistake.value <= 1)
        text = feedback(part, mistake.id)
        assert text.startswith("This is what you get if you ")
        assert not re.search(r"[\d{}*]", re.sub(r"\d+ times|run of \d+", "", text))


def test_feedback_uses_the_storys_words():
    assert "how many of them have flu" in feedback(part_of(SHAPES["screening"]), "inverse")
    assert "leave out “Plant A”" in feedback(part_of(SHAPES["plants"]), "main_rival_left_out")


def test_an_absent_sign_is_never_negated_again():
    sign = ("soot", ".9 .2", False, 1, "no soot")
    part = part_of(story({"blocked": ".3", "clear": ".7"}, sign, ask=Ask.EVIDENCE))
    assert "wrong rate under “clear”: the chance of “soot”" in feedback(part, "specificity_swapped")
    assert "give the chance of “soot”." in feedback(part, "complement")


def test_a_label_may_be_a_whole_clause():
    part = part_of(story({"they are keen": ".3", "not": ".7"}, ("silence", ".2 .9")))
    assert "how many of them fall under “they are keen”" in feedback(part, "inverse")


def test_braces_in_a_label_stay_text():
    part = part_of(story({"{w}": ".2", "{0}": ".8"}, ("{", ".9 .1")))
    assert "chance of “{” under “{w}”" in feedback(part, "inverse")


@pytest.mark.parametrize("id", CATALOGUE)
def test_an_author_may_borrow_any_named_mistake(id):
    part = part_of(taught(formula(answer=F(1, 2)), mistakes=[WrittenMistake(id, F(1, 3))]))
    assert feedback(part, id).startswith("This is what you get if you ")
    assert "“" not in feedback(part, id)


def test_which_feedback_gives_the_key_away():
    part = part_of(SHAPES["screening"])
    assert gives_away(part, "complement") and gives_away(part, "odds_as_probability")
    assert not gives_away(part, "prior_ignored")
    written = part_of(
        taught(formula(answer=F(1, 2)), mistakes=[WrittenMistake("joint", F(1, 4), "Double it.")])
    )
    assert (feedback(written, "joint"), gives_away(written, "joint")) == ("Double it.", True)


@pytest.mark.parametrize(
    ("id", "text", "safe", "named", "told"),
    [
        ("joint", "", False, True, True),
        ("joint", "Double it.", False, True, False),
        ("joint", "Go on.", True, True, True),
        ("complement", "", False, False, False),
        ("forgot_to_double", "", False, False, False),
        ("wrong_group", "Which group?", True, True, True),
    ],
)
def test_what_may_be_said_while_the_key_is_withheld(id, text, safe, named, told):
    part = part_of(taught(formula(answer=F(1, 2)), mistakes=[WrittenMistake(id, F(1, 4), text, safe)]))
    assert (may_name(part, id), not gives_away(part, id)) == (named, told)


def test_names_are_plain_words():
    assert mistake_name("prior_ignored") == "ignoring the base rate"
    assert mistake_name("forgot-the_root") == "forgot the root"
