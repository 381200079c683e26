"""Questions of many shapes, built straight from the kinds."""

from fractions import Fraction as F

from hypothesis import strategies as st

from bayes_engine import Ask, EngineError, Hypothesis, Observation, Odds, Update, solve
from bayes_engine.bank.draw.variants.authored import authored_mistakes, with_teaching
from bayes_engine.kinds.bayes import Evidence, bayes
from bayes_engine.kinds.diagnostic_test import Study, diagnostic_test
from bayes_engine.kinds.weak_evidence import weak_evidence
from bayes_engine.model.question import Part, Question

# The asks that any table of hypotheses can answer with one number.
NUMBER_ASKS = (Ask.POSTERIOR, Ask.ODDS, Ask.LIKELIHOOD_RATIO, Ask.EVIDENCE, Ask.JOINT)


def part_of(solution):
    steps = tuple(step.as_guided_step() for step in solution.steps)
    answer = solution.as_answer(solution.mistakes)
    return Part("", answer, update=solution.update, steps=steps, solution=solution.text)


def taught(solution, text="", mistakes=()):
    """With an author's own solution and mistakes."""
    return with_teaching(solution, text, authored_mistakes(mistakes, solution))


def question_of(solution, **fields):
    parts = (*(estimate.as_estimate() for estimate in solution.estimates), part_of(solution))
    return Question("topic", "problem", "version", 0, "A story.", {}, parts, **fields)


def screening(prevalence="0.008", sensitivity="0.9", false_positive="0.07", **given):
    rates = {"prevalence": prevalence, "sensitivity": sensitivity, "false_positive": false_positive}
    return diagnostic_test(**{name: F(rate) for name, rate in rates.items()}, **given)


def story(priors, *signs, **given):
    """Each sign is its name, its likelihoods in one string, and optionally `seen` and `times`."""
    evidence = [
        Evidence(name, dict(zip(priors, map(F, rates.split()), strict=True)), *rest)
        for name, rates, *rest in signs
    ]
    return bayes(hypotheses={name: F(prior) for name, prior in priors.items()}, evidence=evidence, **given)


def trial(**given):
    return diagnostic_test(prevalence=F(1, 200), study=Study(1000, 990, 5000, 250), **given)


def four_signs(**given):
    return story(
        {"ill": "1/2", "well": "1/2"},
        ("headache", ".4 .2"),
        ("cough", ".35 .05", False),
        ("fever", ".3 .02", False),
        ("positive test", ".7 .05", False),
        noun="people",
        **given,
    )


def plants(*more, **given):
    priors = {"Plant A": ".2", "Plant B": ".5", "Plant C": ".3"}
    return story(priors, ("faulty", ".1 .04 .02"), *more, noun="parts", **given)


def split(in_favour, **given):
    return weak_evidence(considerations=6, unanimous=Odds(F(2)), in_favour=in_favour, **given)


def balloons(*more, **given):
    phrases = {
        "wood": "are in the wood",
        "moor": "are on the moor",
        "found": "are found",
        "not found": "are not found",
    } | {name: f"are {name}" for name, *_ in more}
    priors, sign = {"wood": ".3", "moor": ".7"}, ("found", ".6 .1", False)
    return story(priors, sign, *more, noun="balloons", phrases=phrases, **given)


NINE = {f"p = 0.{n}": ".52" if n == 5 else ".06" for n in range(1, 10)}
TENTHS = " ".join(f".{n}" for n in range(1, 10))

SHAPES = {
    "screening": screening(condition="flu"),
    "named population": screening(population=1000, condition="a tumour"),
    "negative": screening("0.2", results=["negative"], about="healthy"),
    "twice": screening(times=2, condition="flu"),
    "mixed results": screening("0.3", results=["positive", "negative"], condition="flu"),
    "many repeats": screening("0.01", "0.6", "0.4", times=100),
    "very rare": screening("0.00001", "0.99", "0.01"),
    "all but certain": screening("0.001", "0.99", "0.0001", times=3),
    "barely credited": screening("0.9", "6/7", "0.21", population=100),
    "no false alarms": screening(false_positive="0"),
    "never positive": screening(sensitivity="0"),
    "certain prior": screening("1"),
    "study": trial(condition="marsh fever"),
    "test odds": screening("0.2", ask=Ask.ODDS),
    "test ratio": screening(ask=Ask.LIKELIHOOD_RATIO, results=["negative"]),
    "wet": story({"rain": ".4", "dry": ".6"}, ("wet", ".9 .2"), ask=Ask.EVIDENCE, noun="days"),
    "wet and rain": story({"rain": ".4", "dry": ".6"}, ("wet", ".9 .2"), ask=Ask.JOINT, noun="days"),
    "four signs joint": four_signs(ask=Ask.JOINT),
    "phrased": balloons(),
    "phrased twice": balloons(("seen", ".5 .2", True, 2)),
    "box": story({"H": "1/4", "not H": "3/4"}, ("E", "2/3 1/3", False), ask=Ask.ODDS),
    "four signs": four_signs(),
    "four signs ratio": four_signs(ask=Ask.LIKELIHOOD_RATIO),
    "plants": plants(about="Plant B"),
    "plants twice": plants(("scratched", ".3 .1 .6", False, 2)),
    "dice": story({"d6": "1/3", "d8": "1/3", "d12": "1/3"}, ("a one", "1/6 1/8 1/12"), noun="rolls"),
    "nine": story(NINE, ("heads", TENTHS, True, 4), ("heads", TENTHS, False, 16, "tails"), about="p = 0.2"),
    "split": split(5),
    "even split": split(3, prior=F(1, 5)),
    "losing split": split(2, ask="likelihood_ratio"),
}

RATES = st.one_of(
    st.integers(0, 100).map(lambda n: F(n, 100)),
    st.integers(1, 999).map(lambda n: F(n, 1000)),
    st.fractions(0, 1, max_denominator=12),
)


@st.composite
def solutions(draw):
    """Any solvable update, zeros and certainties included."""
    count = draw(st.sampled_from([2, 2, 2, 3, 5, 9]))
    weights = draw(st.lists(st.sampled_from([0, 1, 2, 3, 7, 19, 99, 99_999]), min_size=count, max_size=count))
    weights[0] += not any(weights)
    sign = st.tuples(st.tuples(*[RATES] * count), st.booleans(), st.sampled_from([1, 1, 1, 2, 5]))
    signs = draw(st.lists(sign, min_size=1, max_size=3))
    update = Update(
        tuple(Hypothesis("ABCDEFGHI"[i], F(weight, sum(weights))) for i, weight in enumerate(weights)),
        tuple(Observation("xyz"[i], *each) for i, each in enumerate(signs)),
        about=draw(st.integers(0, count - 1)),
        ask=draw(st.sampled_from(NUMBER_ASKS)),
    )
    try:
        return solve(update)
    except EngineError:
        return draw(st.nothing())
