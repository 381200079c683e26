"""The named states that rows hold. Each is stored as its value."""

from enum import StrEnum


class Mode(StrEnum):
    """What a question was asked for."""

    PRACTICE = "practice"
    HOMEWORK = "homework"
    ROUND = "round"
    GUESS = "guess"


class Track(StrEnum):
    """What an attempt answers: a part itself, one of its guided steps, or a round's second vote."""

    ANSWER = "answer"
    STEP = "step"
    REVOTE = "revote"


class Disclosure(StrEnum):
    """How a student came to know a key."""

    # Their own answer was marked right, or an option of a choice was ruled out.
    VERDICT = "verdict"
    # They were shown the key, or words from which it follows.
    SOLUTION = "solution"
    # /bayes worked it out for them. Unlike a solution, that does not count against their classmates.
    CALCULATOR = "calculator"
    # Staff exported it, for paper or an LMS. Who has read it there is not known.
    EXPORT = "export"


class BankState(StrEnum):
    DRAFT = "draft"
    PUBLISHED = "published"
    HOMEWORK = "homework"
    # Another version was published in its place.
    RETIRED = "retired"
    # It was live, for everyone or for homework, when staff removed the bank.
    REMOVED = "removed"
    REMOVED_HOMEWORK = "removed_homework"
    # A copy of a bank from outside the course, kept for an assignment that uses it.
    KEPT = "kept"


class Phase(StrEnum):
    """How far a live round has got."""

    VOTING = "voting"
    SPREAD = "spread"
    REVEALED = "revealed"


class Solutions(StrEnum):
    """When homework solutions are shown. None of these shows a key that could still earn credit."""

    OWN = "own"
    EVERYONE = "everyone"
    NEVER = "never"


class Ruling(StrEnum):
    """What staff decided about a faulty question of an assignment."""

    CREDIT = "credit"
    DROP = "drop"
    # Dropped, except for students whose percentage that would lower.
    DROP_KINDLY = "drop_kindly"


class Task(StrEnum):
    """A change that may be too large for one transaction."""

    ERASE_COURSE = "erase_course"
    DELETE_WORK = "delete_work"
    RECOMPUTE = "recompute"
    CREDIT_MASTERY = "credit_mastery"
