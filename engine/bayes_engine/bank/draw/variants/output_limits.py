"""What a kind returns must fit in a message, and its options must be told apart."""

from collections.abc import Sequence

from bayes_engine.answers import Answer, AuthoredMistake, Mistake
from bayes_engine.bank import limits
from bayes_engine.bank.draw.values.templates import within
from bayes_engine.bank.faults import LineError
from bayes_engine.errors import EngineError
from bayes_engine.model.solution import Solution
from bayes_engine.notation import read_number
from bayes_engine.notation.units import Form


def read_alike(options: Sequence[str]) -> bool:
    """Whether two of these options say the same."""
    readings = [_reading(text) for text in options]
    return len(set(readings)) < len(readings)


def _reading(text: str) -> object:
    """What a student takes an option to say: 50% and 1/2 are one answer."""
    try:
        written = read_number(text) if text[:1].isdigit() else None
    except EngineError:
        written = None
    return (written.value, written.form is Form.ODDS) if written else " ".join(text.casefold().split())


def check_lengths(solution: Solution, authored: Sequence[AuthoredMistake], line: int) -> None:
    if (steps := len(solution.steps)) > limits.MAX_STEPS:
        raise LineError(line, f"There are {steps} steps; the limit is {limits.MAX_STEPS}. Join some.")
    within(solution.text, limits.MAX_SOLUTION, "solution", line)
    mistakes = solution.mistakes
    # This runs on every draw, and a plain key has no options, so its answer is not built here.
    if solution.key is None:
        answer = solution.as_answer(mistakes)
        mistakes = answer.known_mistakes
        _check_options(answer, line)
    for part in (*solution.steps, *solution.estimates):
        within(part.prompt, limits.MAX_REMARK, "text of a step", line)
    worded: tuple[Mistake | AuthoredMistake, ...] = (*mistakes, *authored)
    for mistake in worded:
        if len(mistake.id) > limits.MAX_NAME or mistake.feedback:
            within(mistake.id, limits.MAX_NAME, "id of a mistake", line)
            within(mistake.feedback, limits.MAX_REMARK, "feedback on a mistake", line)


def _check_options(answer: Answer, line: int) -> None:
    options = answer.choices
    if options and not 2 <= len(options) <= limits.MAX_OPTIONS:
        raise LineError(line, f"There are {len(options)} options; the limit is 2 to {limits.MAX_OPTIONS}.")
    for option in options:
        within(option, limits.MAX_OPTION, "text of an option", line)
        within(answer.feedback_on(option), limits.MAX_REMARK, "feedback on an option", line)
