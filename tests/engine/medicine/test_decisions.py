from fractions import Fraction as F
from itertools import product
from random import Random

import pytest

from bayes_engine import Ask, EngineError
from bayes_engine.answers import Outcome
from bayes_engine.bank.draw.variants.authored import WrittenMistake
from bayes_engine.diagrams import sketch
from bayes_engine.kinds.bayes import Evidence
from bayes_engine.kinds.decision import decision
from bayes_engine.model.parts.giveaways import given_away
from bayes_engine.model.question import Picture
from bayes_engine.model.serialization import dump, load
from bayes_engine.teaching.explanations import worked_solution
from bayes_engine.teaching.mistakes import feedback
from bayes_engine.teaching.mistakes.catalogue import CATALOGUE
from bayes_engine.teaching.steps import guided_steps
from tests.engine.bank.writing import problem
from tests.engine.diagrams.layout import texts
from tests.engine.medicine.checks import check_teaching, mistakes_of
from tests.engine.stories import part_of, question_of, taught

FACES = 6


def numbers(rows, names=("wet", "dry")):
    return {label: dict(zip(names, map(F, row.split()), strict=True)) for label, row in rows.items()}


def picnic(wet=".2", **given):
    payoffs = numbers({"go": "-300 100", "stay": "0 0"})
    return decision(**{"hypotheses": {"wet": F(wet), "dry": 1 - F(wet)}, "payoffs": payoffs} | given)


FORECAST = numbers({"rain": ".9 .2", "sun": ".1 .8"})


def correct_options(solution):
    answer = solution.as_answer()
    return {option for option in answer.choices if answer.grade(option).outcome is Outcome.CORRECT}


@pytest.mark.parametrize("seed", range(40))
def test_every_key_matches_a_search_of_all_plans(seed):
    """A world is a state and two rolls of a die: one for the evidence, and one for the test."""
    random = Random(seed)
    sizes = {f"state {n}": random.randint(1, 5) for n in range(random.choice([2, 2, 3, 4]))}
    amounts = random.choice([range(-2, 3), range(-900, 2000, 7), [F(n, 100) for n in range(-50, 300)]])
    worth = {
        f"action {n}": {state: F(random.choice(amounts)) for state in sizes}
        for n in range(random.randint(2, 4))
    }
    results = [f"result {n}" for n in range(random.randint(2, 4))]
    shows = {state: [random.choice(results) for _ in range(FACES)] for state in sizes}
    sign = {state: random.randint(1, FACES) if seed % 2 else FACES for state in sizes}
    worlds = [
        (state, shows[state][second])
        for state, size in sizes.items()
        for _, first, second in product(range(size), range(FACES), range(FACES))
        if first < sign[state]
    ]
    is_loss, cost = seed % 3 == 0, F(random.choice([0, 0, 1, 40]))
    best, paid = (min, cost) if is_loss else (max, -cost)

    def mean(plan, among=worlds):
        return F(sum(worth[plan(*world)][world[0]] for world in among), len(among))

    def ask(name, **more):
        solution = decision(
            weights={state: F(size) for state, size in sizes.items()},
            **{"losses" if is_loss else "payoffs": worth},
            evidence=[Evidence("a sign", {state: F(n, FACES) for state, n in sign.items()})] * (seed % 2),
            test={each: {state: F(shows[state].count(each), FACES) for state in sizes} for each in results},
            test_cost=cost,
            currency=random.choice(["", "$", "€"]),
            ask=Ask(name),
            **more,
        )
        check_teaching(solution)
        return solution

    def best_plan(cases, known):
        plans = (dict(zip(cases, actions, strict=True)) for actions in product(worth, repeat=len(cases)))
        return best(mean(lambda *world, plan=plan: plan[world[known]]) for plan in plans)

    fixed = {action: mean(lambda *_, action=action: action) for action in worth}
    now, tested = best(fixed.values()), best_plan(results, 1)
    assert ask("expected_value", action="action 1").key == fixed["action 1"]
    assert ask("expected_value").key == now
    assert correct_options(ask("best_action")) == {action for action in worth if fixed[action] == now}
    assert ask("value_with_test").key == tested + paid
    assert ask("test_worth").key == abs(tested - now)
    assert ask("perfect_information").key == abs(best_plan(list(sizes), 0) - now)
    choices = {"Take the test": tested + paid, "Decide without it": now}
    assert correct_options(ask("whether_to_test")) == {
        each for each in choices if choices[each] == best(choices.values())
    }
    seen = worlds[0][1]
    after = mean(lambda *_: "action 0", [world for world in worlds if world[1] == seen])
    assert ask("expected_value", action="action 0", result=seen).key == after + paid


@pytest.mark.parametrize("seed", range(40))
def test_the_best_action_changes_at_the_threshold_and_not_above_it(seed):
    random = Random(seed)
    losses = numbers(
        {
            f"action {n}": f"{random.randint(-9, 9)} {random.randint(-9, 9)}"
            for n in range(random.randint(2, 8))
        }
    )

    def best_at(p):
        values = {action: p * each["wet"] + (1 - p) * each["dry"] for action, each in losses.items()}
        return {action for action, value in values.items() if value == min(values.values())}

    if best_at(F(0)) & best_at(F(1)):
        with pytest.raises(EngineError, match="no threshold"):
            decision(losses=losses, ask=Ask.THRESHOLD)
        return
    solution, step = decision(losses=losses, ask=Ask.THRESHOLD), F(1, 10**6)
    assert not best_at(solution.key - step) & best_at(solution.key + step)
    assert best_at(solution.key + step) == best_at(1 - step)
    check_teaching(solution)


def test_each_action_has_its_own_threshold():
    payoffs = numbers({"go": "-300 100", "tent": "-20 60", "stay": "0 0"})
    found = {action: decision(payoffs=payoffs, ask=Ask.THRESHOLD, action=action).key for action in payoffs}
    assert found == {"go": F(40, 320), "tent": F(40, 320), "stay": F(60, 80)}


def test_tied_actions_are_all_correct_however_they_are_shuffled():
    keys = """
        text: x
        given:
          hypotheses: {wet: 25%, dry: 75%}
          payoffs: {go: {wet: -300, dry: 100}, stay: {wet: 0, dry: 0}, swim: {wet: -9, dry: -9}}
    """
    parts = [problem(keys, kind="decision").draw(seed).final for seed in range(6)]
    for part in parts:
        outcomes = [part.answer.grade(each).outcome for each in ("go", "stay", "swim")]
        assert outcomes == [Outcome.CORRECT, Outcome.CORRECT, Outcome.WRONG]
        assert part.answer.grades_like(parts[0].answer)
        assert worked_solution(part).endswith("Each of them is a right answer.")
    assert len({part.answer.choices for part in parts}) > 1


def test_a_test_that_is_worth_just_its_cost_may_be_taken_or_not():
    # Going only after "sun" brings 64% × 100 − 2% × 300 = 58, against 20 for always going.
    assert len(correct_options(picnic(test=FORECAST, test_cost=F(38), ask=Ask.WHETHER_TO_TEST))) == 2


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"result": "rain"}, {"decided_on_prior": "go"}),
        ({"wet": ".4"}, {"acted_on_likeliest": "go"}),
        ({}, {"worst_case_only": "stay"}),
        (
            {"result": "rain", "ask": Ask.EXPECTED_VALUE, "action": "go"},
            {
                "decided_on_prior": 15,
                "acted_on_likeliest": -305,
                "payoffs_unweighted": -105,
                "weighted_by_joints": -43,
            },
        ),
        (
            {"ask": Ask.TEST_WORTH},
            {
                "baseline_not_subtracted": 58,
                "cost_subtracted": 33,
                "test_taken_as_perfect": 60,
                "result_not_acted_on": 0,
            },
        ),
        ({"ask": Ask.VALUE_WITH_TEST}, {"cost_left_out": 58, "results_unweighted": F(5800, 66) / 2 - 5}),
        ({"ask": Ask.WHETHER_TO_TEST, "test_cost": F(50)}, {"cost_left_out": "Take the test"}),
        (
            {"ask": Ask.THRESHOLD},
            {"complement": F(3, 4), "odds_as_probability": F(1, 3), "acted_on_likeliest": F(1, 2)},
        ),
    ],
)
def test_the_usual_mistakes_are_named(given, expected):
    assert mistakes_of(picnic(**{"test": FORECAST, "test_cost": F(5)} | given)).items() >= expected.items()


def test_any_mistake_may_be_borrowed_where_there_is_no_evidence():
    for id in CATALOGUE:
        part = part_of(taught(picnic(ask=Ask.EXPECTED_VALUE), mistakes=[WrittenMistake(id, F(7))]))
        assert feedback(part, id).startswith("This is what you get if you ")


def test_evidence_may_be_a_ratio():
    solution = picnic(evidence=[Evidence("clouds", ratio=F(4))], ask=Ask.EXPECTED_VALUE, action="go")
    assert solution.key == -100
    check_teaching(solution)


def loss_of_going(**given):
    payoffs = numbers({"go": "-2601 100", "stay": "0 0"})
    return picnic(".5", payoffs=payoffs, ask=Ask.EXPECTED_VALUE, action="go", **given)


@pytest.mark.parametrize(
    "typed", ["-1250.5", "−$1,250.50", "$-1250", "-1,250", "-1250 dollars", "50 - 1300.5"]
)
def test_negative_money_is_read_as_people_type_it(typed):
    assert loss_of_going(currency="$").as_answer().grade(typed).outcome is Outcome.CORRECT


@pytest.mark.parametrize(
    ("currency", "scale", "shown"),
    [
        ("$", None, "−$1,250.50"),
        ("€", None, "−€1250.50"),
        ("CHF", None, "−CHF 1250.50"),
        ("£", "million", "−£1250.5 million"),
    ],
)
def test_money_is_shown_with_its_sign(currency, scale, shown):
    solution = loss_of_going(currency=currency, scale=scale)
    assert solution.as_answer().shown_key() == shown
    assert worked_solution(part_of(solution)).endswith(f" is {shown}.")
    assert shown in " ".join(texts(sketch(solution.update, Picture.PAYOFFS, solved=True)))


def test_millions_may_be_typed_in_full_in_a_step_too():
    part = part_of(loss_of_going(currency="$", scale="million"))
    for typed in "-1250.5", "-$1250.5 million", "-1,250,500,000", "-1.25 billion":
        assert part.answer.grade(typed).outcome is Outcome.CORRECT
    assert part.answer.grade("$1250.5 million").mistakes == ("sign_reversed",)
    assert guided_steps(part)[1].answer.grade("$50 million").outcome is Outcome.CORRECT


def test_money_keeps_the_authors_tolerance_and_conditions():
    keys = """
        values: {prize: [100, 900]}
        require: [answer > 0]
        tolerance: 0%
        text: "{prize}"
        given:
          weights: {win: 1, lose: 3}
          payoffs: {bet: {win: prize, lose: -100}, pass: {win: 0, lose: 0}}
          ask: expected_value
          action: bet
          currency: $
    """
    answer = problem(keys, kind="decision").draw(0).final.answer
    assert (answer.shown_key(), answer.grade("151").outcome) == ("$150", Outcome.CLOSE)


@pytest.mark.parametrize("ask", [Ask.BEST_ACTION, Ask.PERFECT_INFORMATION, Ask.TEST_WORTH])
@pytest.mark.parametrize("size", [2, 12])
def test_the_largest_decision_is_legible_and_fits_a_message(size, ask):
    names = [f"{n} a long name" * 5 for n in range(size)]
    payoffs = {
        (f"行動{a}" if a % 2 else f"{a} act" * 20): {
            name: F((a * 7 + n * 5) % 11 - 5) * 10**11 for n, name in enumerate(names)
        }
        for a in range(8)
    }
    test = {"陽性": {name: F(n + 1, 17) for n, name in enumerate(names)}}
    solution = decision(weights=dict.fromkeys(names, F(1)), payoffs=payoffs, test=test, currency="₹", ask=ask)
    check_teaching(solution)
    assert len(worked_solution(part_of(solution))) <= 2400


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"payoffs": None}, "either `payoffs` or `losses`"),
        ({"hypotheses": None}, "Give each hypothesis a prior"),
        ({"payoffs": numbers({"go": "1 2"})}, "2 to 8 actions"),
        ({"payoffs": {"go": {"wet": F(1)}, "stay": {}}}, "no value for “dry”"),
        ({"payoffs": numbers({"wet": "1 2", "dry": "3 4"}, ("go", "stay"))}, "wrong way round"),
        ({"action": "swim"}, "the actions are: go, stay"),
        ({"ask": Ask.TEST_WORTH}, "Give `test`"),
        ({"ask": Ask.TEST_WORTH, "test": FORECAST, "result": "sun"}, "no `result`"),
        ({"test": numbers({"rain": ".9 .2", "sun": ".1 .7"})}, "Under “dry”.* 0.9, not 1"),
        ({"result": "rain"}, "Give that too"),
        ({"test_cost": F(3)}, "Give a test"),
        ({"currency": "shells"}, "could not type"),
        ({"scale": "million"}, "Give a `currency`"),
    ],
)
def test_what_makes_no_sense_is_refused(given, message):
    with pytest.raises(EngineError, match=message):
        picnic(**given)


@pytest.mark.parametrize("currency", ["", "$"])
@pytest.mark.parametrize(
    "typed",
    [
        "minus 1250",
        "negative 1250.5",
        "a loss of 1250",
        "Loss: 1250",
        "expected loss = $1,250",
        "1250 in losses",
        "you lose 1250",
        "1250 (loss)",
        "loss = 50 - 1300.5 = -1250.5",
        "a profit of -1250",
    ],
)
def test_a_loss_in_words_is_a_negative_payoff(typed, currency):
    part = load(dump(question_of(loss_of_going(currency=currency)))).final
    assert part.answer.grade(typed).outcome is Outcome.CORRECT
    assert part.answer.grade("a gain of 1250").mistakes == ("sign_reversed",)


def test_words_follow_what_is_asked():
    losses = numbers({"go": "-2601 100", "stay": "0 0"})
    gain = picnic(".5", payoffs=None, losses=losses, ask=Ask.EXPECTED_VALUE, action="go", currency="$")
    assert part_of(gain).answer.grade("a gain of 1,250").outcome is Outcome.CORRECT
    assert [part_of(gain).answer.grade(typed).outcome for typed in ("($1,250)", "$(1250)")] == [
        "unreadable"
    ] * 2
    assert part_of(gain).answer.grade("a loss of 1,250").mistakes == ("sign_reversed",)
    # Knowing the weather earns 100 half of the time. That is a gain, or the loss from not knowing.
    worth = picnic(".5", payoffs=losses, ask=Ask.PERFECT_INFORMATION).as_answer()
    assert {worth.grade(f"a {word} of 50").outcome for word in ("gain", "loss")} == {Outcome.CORRECT}


def test_the_working_shows_no_digits_that_come_only_from_rounding():
    # After an echo, water is 2/3 likely, and digging is worth exactly 3,000.
    stakes = {"payoffs": numbers({"dig": "7000 -5000", "leave": "0 0"}), "test": numbers({"echo": ".9 .3"})}
    told = worked_solution(part_of(picnic(".4", ask=Ask.TEST_WORTH, currency="$", **stakes)))
    assert "“dig” is best, at 3,000." in told and "3,000.4" not in told
    assert "1,620 − 0 = 1,620" in told


def test_every_expected_value_can_be_asked_at_once():
    plain = picnic(ask=Ask.EXPECTED_VALUES, currency="$")
    assert plain.answer.json_key() == ["20", "0"]
    assert plain.answer.grade("stay: $0, go: $20").outcome is Outcome.CORRECT
    assert plain.answer.grade("-100, 0").mistakes == ("payoffs_unweighted",)
    # After a forecast of rain, it is wet with a chance of 9/17.
    warned = picnic(ask=Ask.EXPECTED_VALUES, test=FORECAST, result="rain", test_cost=F(5))
    assert warned.answer.keys == (F(-1900, 17) - 5, -5)
    assert warned.answer.grade("-111.8, 0").mistakes == ("cost_left_out",)
    for each in plain, warned:
        check_teaching(each)
    with pytest.raises(EngineError, match="no `scale`"):
        picnic(ask=Ask.EXPECTED_VALUES, currency="$", scale="million")


def test_the_author_may_name_the_options_of_testing():
    # The forecast is worth 58 − 20.
    asked = {"ask": Ask.WHETHER_TO_TEST, "test": FORECAST, "test_options": ["yes", "no"]}
    assert [correct_options(picnic(test_cost=F(cost), **asked)) for cost in (37, 39)] == [{"yes"}, {"no"}]
    with pytest.raises(EngineError, match="lists two"):
        picnic(**asked | {"test_options": ["yes"]})


def test_a_decision_with_no_evidence_is_withheld_while_another_part_is_open():
    written = """
        given:
          hypotheses: {wet: 20%, dry: 80%}
          payoffs: {go: {wet: -300, dry: 100}, stay: {wet: 5, dry: 5}}
        text: Go or stay?
        parts:
          - {text: What is going worth?, given: {ask: expected_value, action: go}}
          - {text: What is certainty worth?, given: {ask: perfect_information}}
          - {text: Which is best?}
    """
    question = problem(written, kind="decision").draw(0)
    # The first part's key is a line of the second's solution.
    assert "80% × 100 = 20" in worked_solution(question.parts[1])
    assert [given_away(question, index, by_solution=True) for index in range(3)] == [{1, 2}, {0, 2}, {0, 1}]


def test_with_many_results_the_first_has_steps_of_its_own():
    solution = picnic(
        test=numbers({"a": ".1 .4", "b": ".2 .3", "c": ".3 .2", "d": ".4 .1"}), ask=Ask.VALUE_WITH_TEST
    )
    check_teaching(solution)
    # Going brings −60 × the first chance + 80 × the second: 26, 12, −2 and −16. Staying brings 0.
    keys = [step.answer.key for step in guided_steps(part_of(solution))]
    assert keys == [F("0.34"), 26 / F("0.34"), 38]


def test_a_picture_marks_thousands_in_every_amount():
    solution = picnic(payoffs=numbers({"go": "-3000 10000", "stay": "0 0"}), ask=Ask.BEST_ACTION)
    assert {"10,000", "7,400"} <= set(texts(sketch(solution.update, Picture.TABLE, solved=True)))
