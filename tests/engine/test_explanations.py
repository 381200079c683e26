import re
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction as F

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bayes_engine import Ask, EngineError, Option
from bayes_engine.answers import Outcome
from bayes_engine.diagrams import sketch, suitable
from bayes_engine.kinds.choice import choice
from bayes_engine.kinds.diagnostic_test import diagnostic_test
from bayes_engine.kinds.formula import formula
from bayes_engine.model.question import Picture
from bayes_engine.teaching.explanations import Way, explain, table, ways, worked_solution
from bayes_engine.teaching.explanations.abridging import abridged
from tests.engine.diagrams.layout import texts
from tests.engine.stories import SHAPES, part_of, screening, solutions, split, story, taught

NUMBER = r"\d[\d,]*(?:\.\d+)?(?:e-?\d+)?"
SIDE = r"(?:[\d(][\d,.e%/()^ ×÷+−-]*|of |: )+"
EQUATION = re.compile(rf"(?:^|: |= )({SIDE}) ([=≈]) ({SIDE})$")


def calculate(text):
    """What a student's calculator would say, by Python's own arithmetic."""
    code = re.sub(NUMBER, lambda found: f"F('{found[0].replace(',', '')}')", text)
    code = re.sub(r"(F\('[^']+'\))%", r"(\1/100)", code)
    for sign, operator in {"×": "*", " of ": "*", "÷": "/", "−": "-", "^": "**"}.items():
        code = code.replace(sign, operator)
    on, *against = (eval(side) for side in code.split(" : "))
    return on / against[0] if against else on


def check_arithmetic(text):
    """Each "=" is exact, and each "≈" is not but holds to the last digit. Returns how many there are."""
    equations = [found.groups() for line in text.splitlines() if (found := EQUATION.search(line))]
    for left, sign, right in equations:
        worked, shown = calculate(left), calculate(right)
        assert (sign == "=") == (worked == shown), (left, sign, right)
        if re.fullmatch(f"{NUMBER}%?", right):
            place = F(10) ** Decimal(right.rstrip("%").replace(",", "")).as_tuple().exponent
            assert abs(worked - shown) <= place / (200 if "%" in right else 2), (left, right)
        else:
            assert abs(worked - shown) <= shown / 100, (left, right)
    return len(equations)


def check_telling(solution):
    final = part_of(solution)
    for way in ways(solution.update):
        text = explain(solution.update, way)
        assert len(text) <= 2000 and "*" not in text
        assert check_arithmetic(text) >= 1, text
        *_, working, _, conclusion = text.splitlines()
        for shown in re.split(" [=≈] ", working)[-1], re.split(" is | are ", conclusion)[-1]:
            assert final.answer.grade(shown).outcome is Outcome.CORRECT, text


@pytest.mark.parametrize("shape", SHAPES)
def test_the_working_adds_up_and_its_answer_earns_credit(shape):
    check_telling(SHAPES[shape])


@settings(derandomize=True, deadline=None, max_examples=200)
@given(solutions())
def test_so_it_does_for_any_update(solution):
    check_telling(solution)
    assert {len(row) for row in table(solution.update)} == {5}


def test_the_check_on_arithmetic_notices_a_slip():
    with pytest.raises(AssertionError):
        check_arithmetic("• With flu: 7% of 992 ≈ 70")


def test_counts_in_a_named_population_are_not_rounded_to_whole_people():
    lines = explain(SHAPES["named population"].update, Way.COUNTS).splitlines()
    assert "• With a tumour: 90% of 8 = 7.2" in lines
    assert "7.2 ÷ 76.64 ≈ 9.39%" in lines
    assert lines[-1].endswith("is 9.39%.")


@settings(derandomize=True, deadline=None, max_examples=150)
@given(solutions(), st.sampled_from([None, 500, 1000, 7000]))
def test_the_text_counts_the_same_people_as_its_pictures(solution, population):
    update = replace(solution.update, population=population)
    assume(Way.COUNTS in ways(update))
    _, matches = explain(update, Way.COUNTS).split("How many")
    counts = [line.split()[-1] for line in matches.splitlines() if line.startswith("•")]
    assert [row[3] for row in table(update)[1:-1]] == counts
    for picture in {Picture.TREE, Picture.ICONS} & set(suitable(update)):
        assert set(counts) <= set(texts(sketch(update, picture, solved=True)))


def test_counts_keep_their_decimals_where_whole_people_would_mislead():
    update = screening("0.001", "0.7", "0.05", population=1000).update
    assert "0.7 ÷ 50.65 ≈ 1.38%" in explain(update, Way.COUNTS)


def test_counts_come_first_unless_evidence_is_repeated_or_weak():
    assert ways(SHAPES["screening"].update) == (Way.COUNTS, Way.FORMULA, Way.ODDS)
    assert ways(SHAPES["twice"].update)[0] is Way.ODDS
    assert ways(SHAPES["split"].update) == (Way.ODDS,)
    assert Way.ODDS not in ways(SHAPES["wet"].update) + ways(SHAPES["certain prior"].update)
    with pytest.raises(EngineError, match="Try: odds"):
        explain(SHAPES["split"].update, Way.COUNTS)


def test_pooled_ratios_are_not_multiplied():
    # 10% × 70%² against (50% × 4% × 90%² + 30% × 2% × 40%²) ÷ 80%.
    assert "4.9% ÷ 2.145%" in explain(SHAPES["plants twice"].update, Way.ODDS)


def test_an_infinite_ratio_is_said_in_words():
    assert "infinite" in explain(SHAPES["no false alarms"].update, Way.ODDS)


@pytest.mark.parametrize("signs", [1, 2, 12])
def test_the_largest_problem_fits_a_message(signs):
    priors = {f"{n} ἡ ὑπόθεσις " * 20: F(n, 78) for n in range(1, 13)}
    rates = " ".join(f"{n}/137" for n in range(60, 72))
    solution = story(priors, *[("長い名前" * 50, rates, False, 3)] * signs)
    part = replace(part_of(solution), solution="x" * 1200)
    for way in Way:
        assert len(worked_solution(part, way)) <= 2400
    for way in ways(solution.update):
        text = explain(solution.update, way)
        assert len(text) <= 2000 and check_arithmetic(text)


def test_a_solution_without_an_update_ends_with_the_answer():
    assert worked_solution(part_of(taught(formula(answer=F(2, 5)), "Two of five."))) == (
        "Two of five.\n\nAnswer: 40%"
    )
    options = [Option("Down"), Option("Up", True, "It is likelier if true.")]
    assert worked_solution(part_of(choice(options=options))) == "Answer: Up\nIt is likelier if true."
    assert "2^(1/6) ≈ 1.122" in worked_solution(part_of(split(6, ask="each")))


def test_a_way_that_does_not_suit_gives_the_best():
    part = part_of(screening(ask=Ask.EVIDENCE))
    assert worked_solution(part, Way.ODDS) == explain(part.update, Way.COUNTS)


def test_tables():
    assert table(SHAPES["screening"].update)[1:] == [
        ["flu", "0.8%", "90%", "720", "9.39%"],
        ["no flu", "99.2%", "7%", "6,944", "90.6%"],
        ["Total", "100%", "", "7,664", "100%"],
    ]
    assert table(SHAPES["split"].update)[-1] == ["against", "0.891", "61.4%"]


def test_only_a_line_that_rounds_is_called_approximate():
    update = story({"A": "2/3", "B": "1/3"}, ("x", ".8 .3")).update
    assert "(2 × 2.667) : 1 = 5.334 : 1" in explain(update, Way.ODDS)
    mixed = screening(".05", ".65", ".1", results=["positive", "negative"]).update
    assert "6.5 × 0.3889 ≈ 2.528\n" in explain(mixed, Way.ODDS)


def test_exact_odds_are_reached_exactly():
    update = story({"ripe": ".25", "unripe": ".75"}, ("hollow", ".7 .3"), ask=Ask.ODDS).update
    assert "(1 × 7/3) : 3 = 7 : 9" in explain(update, Way.ODDS)


def test_prior_odds_come_before_the_shares():
    assert "flu are 1 : 9 (10% for, 90% against)" in explain(
        screening(".1", condition="flu").update, Way.ODDS
    )


def test_a_repeated_rate_is_written_out():
    update = story({"damp": ".3", "dry": ".7"}, ("failed", ".5 .1", True, 2), population=100_000).update
    assert "30,000 × 50% × 50% = 7,500" in explain(update, Way.COUNTS)


def test_fractions_and_percents_do_not_mix():
    update = story({"otter": ".25", "mink": ".75"}, ("bones", "3/5 1/3")).update
    assert all("%" not in explain(update, way).rsplit("\n", 3)[0] for way in Way)
    update = story({"otter": ".25", "mink": ".75"}, ("bones", "2/3 1/5"), ask=Ask.ODDS).update
    assert "(1 × 10/3) : 3 = 10 : 9" in explain(update, Way.ODDS)


def test_a_solution_opens_only_with_rates_that_the_story_may_lack():
    assert worked_solution(part_of(screening())).startswith("Imagine")
    assert "93% negative" in worked_solution(part_of(screening(results=["negative"])))
    specific = diagnostic_test(prevalence=F(".01"), sensitivity=F(".9"), specificity=F(".93"))
    assert "100% − 93% = 7%" in worked_solution(part_of(specific))
    assert "990 ÷ 1,000 = 99%" in worked_solution(part_of(SHAPES["study"]))


def test_counts_that_are_whole_stay_whole_although_the_rates_are_rounded():
    priors = {"a": F(3001, 10_000), "b": F(2203, 10_000), "c": F(4796, 10_000)}
    text = explain(story(priors, ("sign", "2000/3001 397/2203 511/4796", True, 1)).update, Way.COUNTS)
    assert "In all: 2,000 + 397 + 511 = 2,908" in text and "averages" not in text


def test_a_long_list_is_shortened_before_any_stage_is_left_out():
    lines = ["First:", *(f"• row {n}" for n in range(40)), "", "Then:", "• a", "• b", "So 5."]
    assert abridged(lines, 1000) == lines
    assert abridged(lines, 100) == ["First:", "• row 0", "… and likewise for 39 more.", *lines[-5:]]


def test_a_line_that_introduces_what_is_left_out_goes_with_it():
    lines = ["Start.", "Then:", "x" * 300, "y" * 300, "So 5."]
    assert [line for line in abridged(lines, 200) if line and "left out" not in line] == ["Start.", "So 5."]
