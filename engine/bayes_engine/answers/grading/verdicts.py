"""What grading says about one typed answer."""

from dataclasses import dataclass
from enum import StrEnum

from bayes_engine.answers.grading.slips import Slip
from bayes_engine.model.bayes import Number


class Outcome(StrEnum):
    CORRECT = "correct"
    CLOSE = "close"
    WRONG = "wrong"
    UNREADABLE = "unreadable"


# Not frozen, because that would add a tenth to the time of grading a plain answer.
@dataclass(slots=True)
class Verdict:
    outcome: Outcome
    read_as: str = ""
    # For odds the ratio for : against, and for a choice the option's index. None if it is not one number.
    value: Number | None = None
    # The ids of the named mistakes that give this answer, nearest first.
    mistakes: tuple[str, ...] = ()
    # Why it is unreadable, or what to refine. Never the key.
    note: str = ""
    # Not the key, but right given the student's earlier answers.
    follows: bool = False
    # For a distribution or an interval, in place of `value`.
    values: tuple[Number, ...] = ()
    # Close, and rounding or a % sign explains the gap. No other answer stays close in graded work.
    gap_explained: bool = False
    # The fault in the working, whatever the outcome.
    slip: Slip | None = None
    # Working was read, and it misses the key, but no small repair or named mistake fits it.
    no_repair_fits: bool = False
