"""Starting a round, and moving it on."""

from bayes_engine.bank import Problem
from bayes_engine.model.question import Question
from bayesbot.course.core import exported_keys
from bayesbot.course.core.context import Context, staff_only
from bayesbot.course.core.course import find_bank, find_problem
from bayesbot.course.errors import Refusal
from bayesbot.course.questions import asking, exposures
from bayesbot.course.questions.policy import is_sealed, problems_at_stake
from bayesbot.course.questions.stand_ins import sample_of
from bayesbot.course.rounds.boards import Board, Move, board, moves_from, question_of, round_row
from bayesbot.course.rounds.parts import parts_for_a_round, with_only
from bayesbot.store import queries
from bayesbot.store.rows import QuestionRow, RoundRow
from bayesbot.store.states import Disclosure, Mode, Phase

_PHASE_AFTER = {Move.SPREAD: Phase.SPREAD, Move.REVOTE: Phase.VOTING, Move.REVEAL: Phase.REVEALED}
_LATEST_ROUNDS = 5
# Each problem that is considered has to be drawn.
_MOST_CONSIDERED = 30


def _index_of(problem: Problem, part: int | None) -> int | None:
    """The index of the part with this number, or by default the first, of those that a round can ask."""
    sample = sample_of(problem)
    return next((each for each in parts_for_a_round(sample) if part in (None, sample.number_of(each))), None)


def suits_a_round(context: Context, problem: Problem, part: int | None = None) -> bool:
    at_stake = problems_at_stake(context.course, context.now)
    return not is_sealed(context.course, problem, at_stake) and _index_of(problem, part) is not None


def _choose(context: Context, topic: str, problem: str, part: int | None) -> tuple[Problem, int]:
    """A problem, if possible not one of the latest rounds', and the index of the part to ask."""
    course = context.course
    bank = find_bank(course.banks, topic)
    pool = [find_problem(bank, problem)] if problem else list(bank.problems.values())
    used = {question_of(context, each).problem for each in list(course.rounds)[-_LATEST_ROUNDS:]}
    pool = context.resources.rng.sample(pool, min(len(pool), _MOST_CONSIDERED))
    for each in sorted(pool, key=lambda each: each.id in used):
        if (index := _index_of(each, part)) is not None and suits_a_round(context, each, part):
            return each, index
    if any(_index_of(each, part) is not None for each in pool):
        raise Refusal(
            "That cannot be a round yet: its answer is the same for everyone, and is at stake in homework "
            "or in a round that is not revealed. Choose another problem."
        )
    if any(_index_of(each, None) is not None for each in pool):
        raise Refusal(
            f"There is no part {part} that can be asked by itself. Leave out part, or choose another."
        )
    raise Refusal("That cannot be a round: it asks for each student's own numbers. Choose another problem.")


def _draw(context: Context, problem: Problem) -> Question:
    """With a key that is not in anybody's open homework, or on an exported exam."""
    live = [each.id for each in context.course.assignments.values() if context.now <= each.ends]
    taken = {key for each in live for key in queries.keys_asked(context.tx, each, problem.id)}
    return asking.draw_unseen(context, problem, taken | exported_keys.keys_of(context, problem))


@staff_only
def start(
    context: Context,
    channel: int,
    topic: str,
    problem: str = "",
    seconds: int | None = None,
    part: int | None = None,
) -> Board:
    _require_free(context, channel)
    chosen, index = _choose(context, topic, problem, part)
    whole = _draw(context, chosen)
    asking.ask(
        context,
        with_only(whole, index),
        Mode.ROUND,
        context.event.id,
        one_answer=not chosen.varied,
        whole=whole,
    )
    closes_at = context.now + seconds if seconds else None
    context.tx.add(
        RoundRow(
            id=context.event.id,
            course=context.course_id,
            channel=channel,
            phase=Phase.VOTING,
            vote=1,
            seconds=seconds,
            closes_at=closes_at,
        )
    )
    context.revise()
    return board(context, context.event.id)


def _require_free(context: Context, channel: int) -> None:
    if any(row.channel == channel and row.phase != Phase.REVEALED for row in context.course.rounds.values()):
        raise Refusal("A round is under way in this channel. Reveal or cancel it first: /round controls")


@staff_only
def controls(context: Context, channel: int) -> Board:
    """The round under way in this channel, or else in another; or else this channel's latest."""
    every = list(context.course.rounds.values())
    under_way = [row for row in every if row.phase != Phase.REVEALED]
    here = [row for row in reversed(every) if row.channel == channel]
    found = [*(row for row in under_way if row.channel == channel), *under_way, *here]
    if not found:
        raise Refusal("No round is under way. Begin one with /round start.")
    return board(context, found[0].id)


@staff_only
def change_channel(context: Context, number: int, channel: int) -> Board:
    """For a round whose channel is gone or closed to the bot. Its votes stand; it needs a new message."""
    row = round_row(context, number)
    if row.channel != channel:
        if row.phase != Phase.REVEALED:
            _require_free(context, channel)
        with context.tx.change(row):
            row.channel, row.message = channel, None
        context.revise()
    return board(context, number)


@staff_only
def make_move(context: Context, number: int, move: Move) -> Board:
    """A move that has been made already, as by a double click or a colleague, changes nothing."""
    row = round_row(context, number)
    if move in moves_from(row):
        with context.tx.change(row):
            row.phase = _PHASE_AFTER[move]
            if move is Move.REVOTE:
                row.vote, row.closes_at = 2, context.now + row.seconds if row.seconds else None
        if move is Move.REVEAL:
            _record_reveal(context, question_of(context, number))
        context.revise()
    return board(context, number)


def _record_reveal(context: Context, asked: QuestionRow) -> None:
    """The room now knows the key, and may work out those of the problem's other parts."""
    parts = [asked.question.final]
    problem = context.course.problem(asked.topic, asked.problem)
    if problem and problem.version == asked.question.version and len(sample_of(problem).scored) > 1:
        parts += problem.draw(asked.question.seed).scored.values()
    for part in parts:
        if part.answer.written_key() is not None:
            exposures.record(context, asked, part, Disclosure.SOLUTION)
