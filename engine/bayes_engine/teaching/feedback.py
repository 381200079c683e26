"""The words that a student reads about an answer, and at the end of guided steps."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bayes_engine.answers import MAX_ANSWER, Outcome, Verdict
from bayes_engine.model.question import Part, Question, Role
from bayes_engine.teaching.grading import can_check_set_up
from bayes_engine.teaching.mistakes import feedback, gives_away, may_name, mistake_name
from bayes_engine.teaching.steps import has_steps, hint

_HEADLINES = {
    Outcome.CORRECT: "Correct",
    Outcome.CLOSE: "Close, but not yet right",
    Outcome.WRONG: "Not right",
    Outcome.UNREADABLE: "I could not read that",
}
# More than this is noise: a match is only weak evidence.
_MOST_MISTAKES = 2


@dataclass(frozen=True, slots=True)
class Feedback:
    # None where there is no verdict to give.
    outcome: Outcome | None
    headline: str
    lines: tuple[str, ...] = ()
    # Whether the key follows from these words without redoing the work.
    gives_key: bool = False
    gives_hint: bool = False

    def followed_by(self, line: str) -> "Feedback":
        return replace(self, lines=(*self.lines, line)) if line else self

    def __str__(self) -> str:
        return "\n".join((f"{self.headline}.", *self.lines))


class Help(NamedTuple):
    """What a student may be told and offered. The defaults are those of practice."""

    # Words from which the key follows.
    key: bool = True
    steps: bool = True
    hint: bool = True
    # Whether the part takes another answer, and whether working is read only with one that uses a try.
    another_try: bool = True
    graded: bool = False


def feedback_on(
    question: Question, part: Part, typed: str, working: str, verdict: Verdict, allowed: Help
) -> Feedback:
    """On an answer to a part, an estimate or a guided step."""
    outcome, lines = verdict.outcome, [reading_of(part, typed, verdict)]
    if part.role is Role.ESTIMATE and outcome is Outcome.CORRECT:
        return Feedback(None, "Noted", tuple(lines))
    headline = _HEADLINES[outcome]
    if verdict.follows:
        headline = f"Right, given your earlier {'steps' if part.role is Role.STEP else 'answer'}"
        if part.role is Role.SCORED:
            lines.append("It follows from your own answer to an earlier part, so it earns the credit.")
    # Arithmetic that comes to an impossible value was read well enough, if its slip was found.
    is_impossible = outcome is Outcome.UNREADABLE and verdict.slip and not working
    if is_impossible:
        headline = "Check your working"
    # The slip then says what the note does, in the student's own numbers.
    lines.append("" if is_impossible or (verdict.slip and outcome is Outcome.CLOSE) else verdict.note)
    findings = [_slip(verdict, allowed.key)]
    if part.role is Role.SCORED and outcome is not Outcome.UNREADABLE:
        findings += _mistakes(part, verdict, allowed.key)
    lines += [text for text, _ in findings]
    gives_key, gives_hint = any(gives for _, gives in findings), False
    if is_unexplained(part, verdict, with_key=allowed.key) and not part.answer.choices:
        lines.append(_way_forward(part, working, verdict, allowed))
        if allowed.steps and has_steps(part):
            lines.append("Going step by step will show where it went astray.")
        elif gives_hint := allowed.hint:
            lines.append(hint(question, part))
    return Feedback(outcome, headline, tuple(filter(None, lines)), gives_key, gives_hint)


def reading_of(part: Part, typed: str, verdict: Verdict) -> str:
    if verdict.outcome is Outcome.UNREADABLE:
        return f"You typed: {' '.join(typed[:MAX_ANSWER].split())}"
    read_as = verdict.read_as
    return f"You chose: {read_as}" if part.answer.choices else f"I read your answer as {read_as}."


def named_mistakes(part: Part, matched: Sequence[str], *, with_key: bool) -> list[str]:
    """Those of the matched mistakes that may be named. Some names give the key away."""
    # A regrade can leave an attempt naming a mistake that the question no longer has.
    known = {mistake.id for mistake in part.answer.known_mistakes} if matched else set()
    return [each for each in matched if each in known and (with_key or may_name(part, each))]


def is_unexplained(part: Part, verdict: Verdict, *, with_key: bool) -> bool:
    """Whether an answer to a scored part is wrong, and the student is told of no cause."""
    wrong = verdict.outcome is Outcome.WRONG and part.role is Role.SCORED
    return wrong and not verdict.slip and not named_mistakes(part, verdict.mistakes, with_key=with_key)


def _slip(verdict: Verdict, with_key: bool) -> tuple[str, bool]:
    """The fault in the working, and whether telling it gives the key away."""
    slip = verdict.slip
    if slip is None:
        return "", False
    message = slip.message if with_key else slip.safe_message
    if verdict.outcome is Outcome.CORRECT:
        return f"\nYou keep the credit, but your working has a slip. {message}", False
    return f"\n{message}", message != slip.safe_message


def _mistakes(part: Part, verdict: Verdict, with_key: bool) -> list[tuple[str, bool]]:
    """What may have gone wrong, each with whether saying so gives the key away."""
    remark = part.answer.feedback_on(verdict.read_as) if with_key else ""
    found = [(remark, bool(remark))]
    for mistake in named_mistakes(part, verdict.mistakes, with_key=with_key)[:_MOST_MISTAKES]:
        name, telling = mistake_name(mistake), gives_away(part, mistake)
        lead = f"The mistake: {name}." if verdict.slip else f"\nPossible slip: {name}."
        # A slip that runs through the whole working has already been told in the mistake's words.
        advice = feedback(part, mistake)
        is_new = not verdict.slip or advice != verdict.slip.message
        told = f"\n{advice}" if is_new and (with_key or not telling) else ""
        found.append((lead + told, with_key and telling))
    return found


def _way_forward(part: Part, working: str, verdict: Verdict, allowed: Help) -> str:
    """Even a wrong answer that matches nothing should teach something."""
    said, invitation = "", ""
    if verdict.no_repair_fits:
        said = "I read your working, and found no small repair that leads to the answer."
    elif working and can_check_set_up(part):
        said = "I could not find the slip in your working."
    elif working:
        said = "In this kind of question I cannot check your method. I found no slip in your arithmetic."
    elif allowed.another_try and can_check_set_up(part):
        when = "Send your working with your next try" if allowed.graded else "Send it again with your working"
        invitation = f"{when}, and I will look for the slip."
    # A mistake that may not be named is still a match.
    if not said and not allowed.graded and not verdict.mistakes:
        said = "That matches no slip that I know."
    return f"{said} {invitation}".strip()


def steps_earn_credit(verdicts: Sequence[Verdict]) -> bool:
    """They do if the last reaches the key, or if all were accepted, however far rounding carried them."""
    reached_key = verdicts[-1].outcome is Outcome.CORRECT and not verdicts[-1].follows
    return reached_key or all(each.outcome is Outcome.CORRECT for each in verdicts)


def review_steps(part: Part, steps: Sequence[Part], verdicts: Sequence[Verdict]) -> Feedback:
    """The end of a walk-through: whether it reached the key, and what any wrong step should have been."""
    key, taken = part.answer.shown_key(), list(enumerate(zip(steps, verdicts, strict=True), 1))
    slips = [(number, step, each) for number, (step, each) in taken if each.outcome is not Outcome.CORRECT]
    reading, answer = f"I read your answer as {verdicts[-1].read_as}.", f"The answer is {key}."
    if not slips:
        if verdicts[-1].follows:
            answer = (
                "Each step was near enough, but small differences such as rounding add up. "
                f"With every digit kept, the answer is {key}."
            )
        return Feedback(Outcome.CORRECT, "Correct at every step", (reading, answer), gives_key=True)
    lines = [f"Step {n} should be {step.answer.shown_key()}, not {each.read_as}." for n, step, each in slips]
    lines += [f"Step {n} follows rightly from your own numbers." for n, (_, each) in taken if each.follows]
    if steps_earn_credit(verdicts):
        outcome, headline = Outcome.CORRECT, f"Right answer, but look again at step {slips[0][0]}"
    else:
        outcome, headline = Outcome.WRONG, f"It went wrong at step {slips[0][0]}"
    is_key_told = slips[-1][0] == len(steps) and steps[-1].answer.shown_key() == key
    return Feedback(outcome, headline, tuple(lines) if is_key_told else (*lines, answer), gives_key=True)
