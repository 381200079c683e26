"""One student's work on one question: what they were asked, what they have sent, and what comes next."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from bayes_engine.model.estimates import awaited_estimate, with_estimates
from bayes_engine.model.parts.giveaways import given_away
from bayes_engine.model.question import Part
from bayesbot.course.core.context import Context
from bayesbot.course.errors import Refusal
from bayesbot.course.questions.attempts import estimates_in, numbers_of
from bayesbot.course.questions.policy import policy_for
from bayesbot.course.questions.tries import is_finished
from bayesbot.store import queries
from bayesbot.store.rows import ROOM, AttemptRow, PartRow, QuestionRow
from bayesbot.store.states import Track


def untouched_parts(row: QuestionRow) -> dict[int, PartRow]:
    """A blank row for each scored part, by its index."""
    scored = row.question.scored
    points = sum(part.points for part in scored.values())
    return {
        index: PartRow(
            question=row.id,
            part=index,
            course=row.course,
            student=row.student,
            weight=part.points / points,
            options=part.answer.possible_answers,
        )
        for index, part in scored.items()
    }


class Place(NamedTuple):
    """What is asked now: a part, or one of its steps. `name` goes in a form's id."""

    name: str
    track: Track
    part: int
    step: int | None
    asked: Part


class AnswerSheet:
    """`parts` holds how each scored part stands. `current` is the first unfinished one, or the last."""

    def __init__(
        self,
        context: Context,
        row: QuestionRow,
        touched: Sequence[PartRow] = (),
        attempted: bool = False,
    ) -> None:
        self.context = context
        self.row = row
        self._attempts: list[AttemptRow] | None = None if attempted else []
        self._stored = {each.part for each in touched}
        self.parts = untouched_parts(row) | {each.part: each for each in touched}
        self.has_parts = len(self.parts) > 1
        self.refresh()

    @classmethod
    def at(cls, context: Context, question: int) -> "AnswerSheet":
        """The caller's sheet. A question is its student's alone; a round's is its whole course's."""
        work = queries.work_at(context.tx, question, context.caller.user)
        if work is None or work[0].course != context.course_id:
            raise Refusal("That question no longer exists. Use /practice for a new one.")
        if work[0].student not in (ROOM, context.caller.user):
            raise Refusal("That question is someone else's. Use /practice to get your own.")
        return cls(context, *work)

    @property
    def attempts(self) -> list[AttemptRow]:
        """The caller's, in order. They are read only if they are needed."""
        if self._attempts is None:
            self._attempts = self.context.tx.find(
                AttemptRow, question=self.row.id, student=self.context.caller.user
            )
        return self._attempts

    def refresh(self) -> None:
        """Work out again what follows from the attempts and the parts' rows."""
        has_estimates = len(self.row.question.parts) > len(self.parts)
        self.estimates = estimates_in(self.row.question, self.attempts) if has_estimates else []
        numbers = numbers_of(self.estimates)
        self.question = with_estimates(self.row.question, numbers)
        self._given_away: dict[int, frozenset[int]] = {}
        self.policy = policy_for(self.context, self.row, self.parts.values())
        unfinished = [each for each in self.parts.values() if not is_finished(each, self.policy.tries)]
        self.current = unfinished[0] if unfinished else self.parts[max(self.parts)]
        # The indexes of the parts that can still earn credit.
        self.open_parts = [each.part for each in unfinished] if self.policy.takes_answers else []
        self.open = bool(self.open_parts)
        self._next_estimate = awaited_estimate(self.row.question, numbers)
        self.awaited_estimate = self._next_estimate if self._lacks_estimates(self.current.part) else None

    def _lacks_estimates(self, index: int) -> bool:
        return self._next_estimate is not None and self._next_estimate < index

    def would_give_away(self, index: int) -> list[int]:
        """The other open parts that this one's solution or steps would give away."""
        others = [each for each in self.open_parts if each != index]
        if not others:
            return []
        if index not in self._given_away:
            self._given_away[index] = given_away(self.question, index, by_solution=True)
        return sorted(self._given_away[index].intersection(others))

    def may_reveal(self, index: int) -> bool:
        """Whether the student may see this part's key, or anything from which it follows."""
        allowed = self.policy.key and index not in self.policy.withheld
        if not allowed or self._lacks_estimates(index):
            return False
        return not self.has_parts or not self.would_give_away(index)

    def may_guide(self) -> bool:
        """Whether guided steps may start at the current part. They show as much as its solution does."""
        return (
            self.open
            and self.policy.aids
            and self.current.steps is None
            and self.may_reveal(self.current.part)
        )

    def may_give_up(self) -> bool:
        """Whether the current part can be left for the next. In graded work, it must have been tried."""
        return (
            len(self.open_parts) > 1
            and not self.estimating
            and (self.current.tries > 0 or not self.policy.graded)
        )

    @contextmanager
    def changing(self, part: PartRow) -> Iterator[None]:
        """Store what the block sets on a part's row."""
        if part.part in self._stored:
            with self.context.tx.change(part):
                yield
        else:
            yield
            self.context.tx.add(part)
            self._stored.add(part.part)
        self.refresh()

    @property
    def estimating(self) -> bool:
        return self.awaited_estimate is not None

    @property
    def solved(self) -> bool:
        return all(each.solved_at is not None for each in self.parts.values())

    def part_of(self, attempt: AttemptRow) -> PartRow:
        """The scored part that an attempt is for, or that its estimate leads to."""
        return next(each for index, each in self.parts.items() if index >= attempt.part)

    def steps_taken(self, part: PartRow) -> list[AttemptRow]:
        return [
            each
            for each in self.attempts
            if each.part == part.part and each.step is not None and each.counted
        ]

    def has_taken_all_steps(self, part: PartRow) -> bool:
        return part.steps is not None and len(self.steps_taken(part)) == len(part.steps)

    def place(self) -> Place:
        """What an open question asks now."""
        part, track = self.current, self.policy.track
        if part.steps:
            step = len(self.steps_taken(part))
            later = f".{part.part}" if part.part > min(self.parts) else ""
            return Place(f"{Track.STEP}{step}{later}", Track.STEP, part.part, step, part.steps[step])
        index = part.part if self.awaited_estimate is None else self.awaited_estimate
        return Place(f"{track}{index}", track, index, None, self.question.parts[index])
