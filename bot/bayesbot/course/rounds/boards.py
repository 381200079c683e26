"""How a round stands, as the room and each student may see it."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from bayes_engine.answers import Outcome
from bayes_engine.diagrams.charts import Mark, Spread
from bayes_engine.model.question import Question
from bayes_engine.teaching.mistakes import mistake_name
from bayesbot.course.core.context import Context
from bayesbot.course.errors import Refusal
from bayesbot.course.questions import asking
from bayesbot.course.questions.answer_sheet import AnswerSheet
from bayesbot.course.questions.cards import Card
from bayesbot.course.questions.policy import is_sealed, is_voting, problems_at_stake, track_of
from bayesbot.course.questions.solutions import Drawing, WorkedSolution, question_drawing, solution_for
from bayesbot.store import queries
from bayesbot.store.queries import Vote
from bayesbot.store.rows import QuestionRow, RoundRow
from bayesbot.store.states import Phase, Track
from bayesbot.store.transaction import Transaction

_MOST_LISTED = 3


class Move(StrEnum):
    SPREAD = "spread"
    REVOTE = "revote"
    REVEAL = "reveal"


@dataclass(frozen=True)
class Board:
    """What the whole room may see of a round."""

    round: int
    channel: int
    message: int | None
    phase: Phase
    vote: int
    voting: bool
    closes_at: float | None
    answered: int
    text: str
    drawing: Drawing | None
    options: tuple[str, ...]
    moves: tuple[Move, ...]
    spread: Spread | None = None
    results: tuple[str, ...] = ()
    worked: WorkedSolution | None = None
    # Whether students can go on to practise its topic.
    practice: bool = False
    # Whether more than one of the options may be picked.
    takes_several: bool = False


def round_row(context: Context, number: int) -> RoundRow:
    row = context.tx.get(RoundRow, id=number, course=context.course_id)
    if row is None:
        raise Refusal("That round no longer exists.")
    return row


def moves_from(row: RoundRow) -> tuple[Move, ...]:
    if row.phase == Phase.REVEALED:
        return ()
    spread = (Move.SPREAD,) if row.phase == Phase.VOTING else ()
    return (*spread, *((Move.REVOTE,) if row.vote == 1 else ()), Move.REVEAL)


def posted(context: Context, number: int, message: int) -> None:
    with context.tx.change(row := round_row(context, number)):
        row.message = message
    context.revise()


def unrevealed(tx: Transaction) -> list[tuple[int, int]]:
    """The course and id of every round that is under way."""
    return [
        (row.course, row.id)
        for phase in (Phase.VOTING, Phase.SPREAD)
        for row in tx.find(RoundRow, phase=phase)
    ]


def question_of(context: Context, number: int) -> QuestionRow:
    return context.tx.find(QuestionRow, id=number)[0]


def board(context: Context, number: int) -> Board:
    row = round_row(context, number)
    question = question_of(context, number).question
    revealed = row.phase == Phase.REVEALED
    votes = _votes(context, row) if row.phase != Phase.VOTING else []
    return Board(
        round=row.id,
        channel=row.channel,
        message=row.message,
        phase=row.phase,
        vote=row.vote,
        voting=is_voting(row, context.now),
        closes_at=row.closes_at,
        answered=queries.voters(context.tx, number, track_of(row)),
        text=question.text,
        drawing=question_drawing(question),
        options=question.final.answer.choices,
        moves=moves_from(row),
        spread=_spread(question, votes, revealed) if any(votes) else None,
        results=(*_commonest(question, votes), *(_results(question, votes) if revealed else ())),
        takes_several=question.final.answer.takes_several,
        worked=solution_for(question) if revealed else None,
        practice=revealed and _is_open_for_practice(context, question.topic),
    )


def _is_open_for_practice(context: Context, topic: str) -> bool:
    course = context.course
    problems = course.topics[topic].problems.values() if topic in course.topics else ()
    at_stake = problems_at_stake(course, context.now)
    return any(not is_sealed(course, each, at_stake) for each in problems)


def _votes(context: Context, row: RoundRow) -> list[list[Vote]]:
    """Each student's last readable answer, in the first vote and in any second."""
    last: dict[Track, dict[int, Vote]] = {Track.ANSWER: {}, Track.REVOTE: {}}
    for vote in queries.votes(context.tx, row.id):
        last[vote.track][vote.student] = vote
    return [list(each.values()) for each in last.values()][: row.vote]


def _common_mistakes(votes: list[list[Vote]]) -> list[str]:
    """Each answer counts for the mistake that is nearest to it."""
    made = Counter(each.mistakes[0] for vote in votes for each in vote if each.mistakes)
    return [mistake for mistake, _ in made.most_common(_MOST_LISTED)]


def _spread(question: Question, votes: list[list[Vote]], revealed: bool) -> Spread | None:
    answer, marks = question.final.answer, []
    if answer.axis is None:
        return None
    if revealed:
        values = {mistake.id: float(mistake.value) for mistake in answer.known_mistakes}
        marks = [Mark(float(answer.key_value or 0), "answer", is_key=True)]
        marks += [Mark(values[mistake], mistake_name(mistake)) for mistake in _common_mistakes(votes)]
    numbers = {each.value: float(Fraction(each.value)) for vote in votes for each in vote}

    def columns(groups: list[list[Vote]]) -> tuple[tuple[float, ...], ...]:
        # Sorted, so that nothing about who answered when leaves the course.
        return tuple(tuple(sorted(numbers[each.value] for each in group)) for group in groups)

    right = [_right(vote) for vote in votes] if revealed else []
    return Spread(answer.axis, columns(votes), tuple(marks), answer.choices, columns(right))


def _which_vote(votes: list[list[Vote]]) -> tuple[str, ...]:
    if len(votes) == 1:
        return ("",)
    return " in the first vote", " in the second" if votes[0] else " in the second vote"


def _commonest(question: Question, votes: list[list[Vote]]) -> list[str]:
    """In place of a chart, for answers that are not one number. Ties do not show who answered first."""
    if question.final.answer.axis or not any(votes):
        return []
    lines = []
    for name, vote in zip(_which_vote(votes), votes, strict=True):
        commonest = Counter(sorted(each.read_as for each in vote)).most_common(_MOST_LISTED)
        lines += [f"The commonest answers{name}:"] if vote else []
        lines += [f"- {text} ({count:,} of {len(vote):,})" for text, count in commonest]
    return lines


def _right(vote: list[Vote]) -> list[Vote]:
    return [each for each in vote if each.verdict is Outcome.CORRECT]


def _results(question: Question, votes: list[list[Vote]]) -> tuple[str, ...]:
    names = [f"Right{which}" for which in _which_vote(votes)]
    lines = [
        f"{name}: {len(_right(vote)):,} of {len(vote):,}."
        for name, vote in zip(names, votes, strict=True)
        if vote
    ]
    answer = question.final.answer
    values = {mistake.id: answer.shown_value(mistake) for mistake in answer.known_mistakes}
    for mistake in _common_mistakes(votes):
        value = values[mistake]
        which = f"Answers with “{value}”" if answer.choices else f"Answers near {value}"
        lines.append(f"{which if value else 'Some answers'} match a known slip: {mistake_name(mistake)}.")
    return tuple(lines)


def own_result(context: Context, number: int) -> Card:
    """A student's own standing answer, with its verdict once that is allowed."""
    sheet = AnswerSheet.at(context, number)
    readable = [each for each in sheet.attempts if each.counted]
    if not readable:
        raise Refusal("You did not answer this round.")
    return asking.present(sheet, readable[-1])
