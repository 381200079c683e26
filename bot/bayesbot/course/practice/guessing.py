"""Guess first: a run of quick estimates, each followed by the true value.

A run is just its questions, so it leaves the student's quiz and mastery alone.
"""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from statistics import fmean

from bayes_engine.bank import Problem
from bayes_engine.errors import EngineError
from bayes_engine.model.guesses import Guess, asks_for_posterior, can_be_guessed, underweighting
from bayes_engine.model.question import Question
from bayes_engine.text import counted
from bayesbot.course.core.context import Context
from bayesbot.course.errors import Refusal
from bayesbot.course.questions import asking
from bayesbot.course.questions.answer_sheet import AnswerSheet
from bayesbot.course.questions.cards import Card
from bayesbot.course.questions.stand_ins import sample_of
from bayesbot.store import queries
from bayesbot.store.queries.guesses import GuessedQuestion, guesses_of_run, latest_guesses
from bayesbot.store.states import Mode

USUAL_LENGTH = 10
LONGEST = 25
# These bound the work of choosing a question, and of analysing a student's guesses.
_MOST_PROBLEMS = 200
_MOST_DRAWS = 30
_MOST_ANALYSED = 300


@dataclass(frozen=True)
class RunSummary:
    """The guesses of one run, and sentences about them and about all the student's guesses."""

    guesses: tuple[Guess, ...]
    lines: tuple[str, ...]


def start(context: Context, count: int | None = None) -> Card:
    if count is not None and not 1 <= count <= LONGEST:
        raise Refusal(f"A run has 1 to {LONGEST} guesses.")
    question = _choose(context, ())
    if question is None:
        raise Refusal("I found no problem to guess at in the topics that are open. Use /practice instead.")
    context.enrol()
    return _ask(context, question, context.event.id, 0, count or USUAL_LENGTH)


def advance(context: Context, question: int) -> Card | RunSummary:
    """Move on from a question. Pressed twice, or on an old message, it skips nothing."""
    row = _sheet(context, question).row
    asked = queries.standings(context.tx, row.activity, context.caller.user)
    if asked[-1].id != question:
        return asking.show(context, asked[-1].id)
    if len(asked) < row.length and (drawn := _choose(context, {each.problem for each in asked})):
        return _ask(context, drawn, row.activity, len(asked), row.length)
    return _summarise(context, row.activity)


def finish(context: Context, question: int) -> RunSummary:
    return _summarise(context, _sheet(context, question).row.activity)


def _sheet(context: Context, question: int) -> AnswerSheet:
    sheet = AnswerSheet.at(context, question)
    if not sheet.policy.guess:
        raise Refusal("That question is not from a run of guesses. Use /guess to start one.")
    return sheet


def _ask(context: Context, question: Question, run: int, position: int, length: int) -> Card:
    return asking.present(
        AnswerSheet(context, asking.ask(context, question, Mode.GUESS, run, position, length))
    )


def _suits(problem: Problem) -> bool:
    """A problem with few answers would test memory, and showing its key could spoil it for homework."""
    with suppress(EngineError):
        return asks_for_posterior(sample_of(problem)) and problem.varied
    return False


def _choose(context: Context, met: Collection[str]) -> Question | None:
    """From any open topic, and if possible from a problem that this run has not met."""
    problems = [each for bank in context.course.topics.values() for each in bank.problems.values()]
    shuffled = context.resources.rng.sample(problems, min(len(problems), _MOST_PROBLEMS))
    suitable = filter(_suits, sorted(shuffled, key=lambda each: each.id in met))
    # A few draws from each, since one may be too near certainty.
    draws = (_draw(context, each) for each in suitable for _ in range(3))
    return next(filter(None, islice(draws, _MOST_DRAWS)), None)


def _draw(context: Context, problem: Problem) -> Question | None:
    """New numbers if there are any left, and never those of the student's homework or of a round."""
    met = queries.keys_met(context.tx, context.course_id, context.caller.user, problem.id)
    question = asking.draw_unseen(context, problem, {each.key for each in met})
    at_stake = {each.key for each in met if each.mode in (Mode.HOMEWORK, Mode.ROUND)}
    return question if can_be_guessed(question) and asking.key_of(question) not in at_stake else None


def _guesses(rows: Iterable[GuessedQuestion]) -> tuple[Guess, ...]:
    return tuple(
        Guess(float(update.prior), float(update.posterior), float(Fraction(each.value)))
        for each in rows
        if (update := each.question.final.update)
    )


def _summarise(context: Context, run: int) -> RunSummary:
    own = context.tx, context.course_id, context.caller.user
    guesses = _guesses(guesses_of_run(*own, run))
    if not guesses:
        return RunSummary((), ("You made no guess in this run.",))
    points = round(100 * fmean(abs(each.guessed - each.truth) for each in guesses))
    gap = f"about {counted(points, 'point')}" if points else "less than a point"
    subject = f"On average, your {len(guesses)} guesses were" if len(guesses) > 1 else "Your guess was"
    findings = _findings(_guesses(latest_guesses(*own, _MOST_ANALYSED)))
    return RunSummary(guesses, (f"{subject} {gap} from the truth.", *findings))


def _findings(guesses: Sequence[Guess]) -> list[str]:
    found = underweighting(guesses)
    basis = f"your {'latest ' * (len(guesses) == _MOST_ANALYSED)}{counted(len(guesses), 'guess', 'guesses')}"
    remedies = (
        (
            "the base rate",
            found.base_rate,
            "Start from how common it is, and only then look at the evidence.",
        ),
        ("the evidence", found.sign, "Ask how many times as likely the evidence is if the claim is true."),
    )
    return [
        f"Going by {basis} so far, you underweight {name}: you give it {_share(weight)} of the weight "
        f"that Bayes' rule does. {remedy}"
        for name, weight, remedy in remedies
        if weight is not None
    ] or [f"From {basis} so far, I cannot say that you underweight the base rate or the evidence."]


def _share(weight: float) -> str:
    return f"about {round(weight, 1):.0%}" if weight >= 0.1 else "little or none"
