"""The one policy on a question: whether it takes answers, and what may be revealed, by any route.

All that differs between practice, a guess, homework and a round is decided here.
"""

from collections.abc import Collection
from typing import NamedTuple

from bayes_engine.bank import Problem
from bayes_engine.errors import EngineError
from bayes_engine.model.parts.giveaways import given_away
from bayesbot.course.core.assignment import Assignment
from bayesbot.course.core.context import Context
from bayesbot.course.core.course import Course
from bayesbot.course.questions import exposures
from bayesbot.course.questions.stand_ins import problem_to_ask, sample_of
from bayesbot.course.questions.tries import is_finished
from bayesbot.store.rows import PartRow, QuestionRow, RoundRow
from bayesbot.store.states import Mode, Phase, Solutions, Track


class Policy(NamedTuple):
    heading: str
    takes_answers: bool = False
    # At each part, if they are limited.
    tries: int | None = None
    # Whether the student may see verdicts; hints and guided steps; the key and whatever implies it.
    verdicts: bool = True
    aids: bool = False
    key: bool = False
    # The indexes of parts whose keys are kept back all the same, since other students could use them.
    withheld: frozenset[int] = frozenset()
    # Homework: tries are few, and answers count towards a grade and not towards mastery.
    graded: bool = False
    # A round: the question is on a board for all, and an answer is a vote, which can be changed.
    votes: bool = False
    # A guess: one answer ends the question and brings the true value. It is not a try, and earns nothing.
    guess: bool = False
    track: Track = Track.ANSWER
    # It was to take answers, but its key is known or its wording was corrected, so it is asked afresh.
    replaced: bool = False
    # Sentences for the student: why it takes no answers, and about deadlines or when the key will come.
    reason: str = ""
    status: str = ""


def problems_at_stake(course: Course, now: float) -> frozenset[tuple[str, str]]:
    """The topic and id of each problem whose key could still earn somebody credit or spoil a round."""
    running = tuple([each for each in course.assignments.values() if now <= each.ends])
    if running not in course.memo:
        in_homework = [(slot.topic, slot.problem) for each in running for slot in each.slots]
        course.memo[running] = frozenset(
            in_homework + [(row.topic, row.problem) for row in course.unrevealed]
        )
    at_stake: frozenset[tuple[str, str]] = course.memo[running]
    return at_stake


def _is_copy(problem: Problem, other: Problem) -> bool:
    try:
        return sample_of(problem).text == sample_of(other).text
    except EngineError:
        return False


def is_sealed(course: Course, problem: Problem, at_stake: Collection[tuple[str, str]]) -> bool:
    """Whether seeing any variant of this problem could give away a key that is at stake."""
    for topic, name in at_stake:
        if name != problem.id or problem.varied:
            continue
        # A bank copied under another name holds the same problems.
        other = course.problem(topic, name)
        if topic == problem.topic or (other and _is_copy(problem, other)):
            return True
    return False


def _sealed(context: Context, row: QuestionRow) -> bool:
    at_stake = problems_at_stake(context.course, context.now)
    if not at_stake:
        return False
    problem = context.course.problem(row.topic, row.problem)
    if (row.topic, row.problem) in at_stake and (row.one_answer or problem is None):
        return True
    return problem is not None and is_sealed(context.course, problem, at_stake)


def _heading(title: str, row: QuestionRow) -> str:
    return f"{title} · question {row.position + 1} of {row.length}"


def _practice(context: Context, row: QuestionRow, parts: Collection[PartRow]) -> Policy:
    heading = _heading(context.course.title(row.topic), row)
    if _sealed(context, row):
        reason = "This problem is now being used in class, so it is set aside. Press Next."
        return Policy(heading=heading, verdicts=False, reason=reason)
    return Policy(heading=heading, takes_answers=True, aids=True, key=True)


def _guess(context: Context, row: QuestionRow, parts: Collection[PartRow]) -> Policy:
    practice = _practice(context, row, parts)._replace(heading=_heading("Guess first", row), guess=True)
    if not practice.takes_answers:
        return practice
    guessed = all(part.ended for part in parts)
    status = "" if guessed else "Skip any working, and just guess. Guesses earn no grade."
    return practice._replace(aids=False, key=guessed, status=status)


def _homework(context: Context, row: QuestionRow, parts: Collection[PartRow]) -> Policy:
    assignment = context.course.assignment(row.activity)
    terms, window = assignment.row, assignment.window(context.caller.user, context.roles_held)
    slot, when = assignment.slots[row.position], assignment.when(window, context.now)
    closed = Policy(heading=_heading(assignment.title, row), tries=terms.tries, graded=True)
    if context.now < terms.opens:
        return closed._replace(reason=when)
    unfinished = [part.part for part in parts if not is_finished(part, terms.tries)]
    if slot.ruling:
        reason = "Staff have taken this question out."
    elif context.now > window.last_chance:
        reason = when
    elif not row.withdrawn and not unfinished:
        reason = "No part is left to try." if len(parts) > 1 else "You have used all your tries at this one."
    elif not row.withdrawn and not exposures.is_key_known(context, assignment, row, unfinished):
        return closed._replace(takes_answers=True, status=when)
    elif problem_to_ask(context, assignment, slot):
        cause = "Staff have corrected its wording" if row.withdrawn else "Its answer may be known by now"
        return closed._replace(replaced=True, reason=f"{cause}, so you get a fresh question. Press Next.")
    else:
        reason = "This one's answer may be known by now, so it stays closed. Ask staff about it."
    return _with_solution(context, assignment, row, closed._replace(reason=reason))


def _with_solution(context: Context, assignment: Assignment, row: QuestionRow, closed: Policy) -> Policy:
    solutions = assignment.row.solutions
    if solutions is Solutions.NEVER:
        return closed
    early = solutions is Solutions.EVERYONE and context.now <= assignment.ends
    withheld = _giving_away_fixed_parts(context, row) if not early and _sealed(context, row) else frozenset()
    if early or len(withheld) == row.scored_parts:
        return closed._replace(status="The solution comes once everyone's time is up.")
    status = "Some parts' solutions come only once everyone's time is up." if withheld else ""
    return closed._replace(key=True, withheld=withheld, status=status)


def _giving_away_fixed_parts(context: Context, row: QuestionRow) -> frozenset[int]:
    question = row.question
    fixed = exposures.fixed_parts(context, question).keys() or question.scored.keys()
    return frozenset(
        index for index in question.scored if fixed & {index, *given_away(question, index, by_solution=True)}
    )


def is_voting(round_: RoundRow, now: float) -> bool:
    return round_.phase is Phase.VOTING and (round_.closes_at is None or now <= round_.closes_at)


def track_of(round_: RoundRow) -> Track:
    return Track.REVOTE if round_.vote > 1 else Track.ANSWER


def _round(context: Context, row: QuestionRow, parts: Collection[PartRow]) -> Policy:
    round_ = context.course.rounds[row.activity]
    revealed, voting = round_.phase is Phase.REVEALED, is_voting(round_, context.now)
    return Policy(
        heading="Live round",
        takes_answers=voting,
        verdicts=revealed,
        key=revealed,
        votes=True,
        track=track_of(round_),
        reason="" if voting else "Voting has closed.",
        status="You can change it until voting closes. Verdicts come at the reveal." if voting else "",
    )


_POLICIES = {Mode.PRACTICE: _practice, Mode.GUESS: _guess, Mode.HOMEWORK: _homework, Mode.ROUND: _round}


def policy_for(context: Context, row: QuestionRow, parts: Collection[PartRow]) -> Policy:
    return _POLICIES[row.mode](context, row, parts)
