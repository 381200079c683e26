"""One student's question as a corrected bank has it, and what their answers earn under that."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bayes_engine.answers import Outcome
from bayes_engine.bank import Problem
from bayes_engine.errors import EngineError
from bayes_engine.model.question import Question
from bayesbot.course.questions.answer_sheet import untouched_parts
from bayesbot.course.questions.asking import key_of
from bayesbot.course.questions.attempts import grade_after, personalised
from bayesbot.course.questions.tries import count_try, uses_a_try
from bayesbot.store.rows import AttemptRow, PartRow, QuestionRow


@dataclass(frozen=True, kw_only=True)
class Correction:
    question: Question
    key: str
    # The rows that change.
    parts: tuple[PartRow, ...] = ()
    reworded: bool
    # It is not solved, and no longer reads as it was asked, so its student is asked afresh.
    withdrawn: bool
    # Its options or parts are no longer those that were asked, so the answers cannot be graded again.
    reshaped: bool = False


def correction_for(
    problem: Problem,
    row: QuestionRow,
    touched: Sequence[PartRow],
    attempts: Sequence[AttemptRow],
    score: Callable[[PartRow], float],
    known_since: Callable[[QuestionRow, Question], float],
    lower: bool,
) -> Correction | None:
    """None if nothing differs. Unless `lower`, no part's `score` falls.

    `known_since` gives the event by which the student knew a question's key.
    """
    current, corrected = row.question, _as_shown(problem.redraw(row.body), row.body)
    standing = untouched_parts(row) | {each.part: each for each in touched}
    if corrected is None:
        if row.withdrawn or _is_solved(standing):
            return None
        return Correction(question=current, key=row.key, reworded=True, withdrawn=True, reshaped=True)
    same_key = all(
        new.answer.grades_like(old.answer) and new.formula == old.formula
        for new, old in zip(corrected.parts, current.parts, strict=True)
    )
    # Whoever was shown other numbers answered another question, and was right if they were told so.
    may_fall = lower and _numbers(corrected) == _numbers(row.body)
    changed = []
    if attempts and (not same_key or row.corrected):
        # The corrected question would have taken no answers once its key was known.
        cutoff = known_since(row, corrected)
        for old in list(standing.values()):
            new = _replayed(corrected, old, attempts, cutoff)
            if new != old and (may_fall or score(new) >= score(old)):
                changed.append(new)
                standing[new.part] = new
    reworded = _wording(corrected) != _wording(current)
    if same_key and not changed and not reworded and _explanation(corrected) == _explanation(current):
        return None
    return Correction(
        question=corrected,
        key=key_of(corrected),
        parts=tuple(changed),
        reworded=reworded,
        withdrawn=(row.withdrawn or _wording(corrected) != _wording(row.body)) and not _is_solved(standing),
    )


def _is_solved(parts: dict[int, PartRow]) -> bool:
    return all(each.solved_at is not None for each in parts.values())


def _as_shown(corrected: Question, shown: Question) -> Question | None:
    """With any options in the order that the student saw. None if the parts or options are other ones."""
    if [part.role for part in corrected.parts] != [part.role for part in shown.parts]:
        return None
    try:
        pairs = zip(corrected.parts, shown.parts, strict=True)
        parts = tuple(replace(new, answer=new.answer.arranged_like(old.answer)) for new, old in pairs)
    except EngineError:
        return None
    return replace(corrected, parts=parts)


def _wording(question: Question) -> list[str]:
    """What the student reads before answering. How it is broken into lines does not matter."""
    return " ".join([question.text, *(part.prompt for part in question.parts)]).split()


def _numbers(question: Question) -> list[str]:
    return re.findall(r"\d+(?:[.,]\d+)*%?", " ".join(_wording(question)))


def _explanation(question: Question) -> list[str]:
    return [question.note, *(part.solution for part in question.parts)]


def _replayed(question: Question, old: PartRow, attempts: Sequence[AttemptRow], cutoff: float) -> PartRow:
    """A part's row as the answers up to the event `cutoff` would leave it, had they met this question."""
    question = personalised(question, attempts)
    part = replace(old, tries=old.carried_tries, credit=0, solved_at=None, at_once=False)
    outcomes: list[Outcome] = []
    for number, attempt in enumerate(attempts):
        if attempt.part == part.part and part.solved_at is None and attempt.id <= cutoff:
            outcome = grade_after(
                question, attempts[:number], part.part, attempt.typed, attempt.working, graded=True
            ).outcome
            # An answer that was free when it was sent stays free.
            if outcome is Outcome.CORRECT or (attempt.counted and uses_a_try(outcome, outcomes)):
                count_try(part, outcome is Outcome.CORRECT, attempt.at)
            outcomes.append(outcome)
    return part
