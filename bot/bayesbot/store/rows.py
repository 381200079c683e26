"""The stored rows. Times are seconds since 1970.

A row's `id` is that of the event that made it. Where one event can make several, `sequence` numbers them.
"""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated

from bayes_engine.answers import Outcome, Slip, SlipKind
from bayes_engine.model import serialization
from bayes_engine.model.question import Part, Question
from bayesbot.store.codecs import Codec, document
from bayesbot.store.documents import Change, Mastery, Person, Post, Quiz, Slot
from bayesbot.store.states import BankState, Disclosure, Mode, Phase, Solutions, Task, Track

# The student to whom a round's question is asked, and its key shown.
ROOM = 0
# In seconds.
DRAFT_LIFETIME = 24 * 3600

# A question is read again for its form, its answer and each button, and a round's by the whole class.
# There is room for a lecture hall's questions of the usual size, and for a few of any size.
_USUAL_SIZE = 4000
_load_usual, _load_large = (lru_cache(kept)(serialization.load) for kept in (1500, 64))


def _load_question(text: str) -> Question:
    return _load_usual(text) if len(text) <= _USUAL_SIZE else _load_large(text)


StoredQuestion = Annotated[Question, Codec(serialization.dump, _load_question)]
# Most students have the same few.
_IDS = document(tuple[int, ...])
StoredIds = Annotated[tuple[int, ...], Codec(_IDS.write, lru_cache(256)(_IDS.read))]
StoredSteps = Annotated[tuple[Part, ...], Codec(serialization.dump_steps, serialization.load_steps)]
StoredSlip = Annotated[Slip, document(Slip)]
MistakeIds = Annotated[tuple[str, ...], Codec("; ".join, lambda ids: tuple(ids.split("; ")) if ids else ())]


@dataclass(slots=True, kw_only=True)
class CourseRow:
    course: int
    name: str = ""
    zone: str = ""
    staff_role: int | None = None
    # Whether students may use /bayes at all, and whether also while they have homework to do.
    calculator: bool = True
    calculator_in_homework: bool = False
    # Whether names and emails from the class list may pass through Discord.
    roster_in_discord: bool = False
    # The topics that are kept out of practice.
    hidden: Annotated[tuple[str, ...], document(tuple[str, ...])] = ()
    # Replaced whenever staff change anything, so that every process knows when to read the course again.
    revision: int = 0


@dataclass(slots=True, kw_only=True)
class StudentRow:
    course: int
    student: int
    name: str = ""
    # Every role that they were seen to hold: losing one must not make their work late.
    roles: StoredIds = ()
    # The assignments for one section that they have been set.
    assigned: StoredIds = ()
    mastery: Annotated[Mastery, document(Mastery, version=2)] = field(default_factory=Mastery)
    quiz: Annotated[Quiz, document(Quiz)] = field(default_factory=Quiz)
    # The event in which they last used /bayes, if they had practised by then.
    calculated: int = 0
    # They are staff, and did no work here as a student before that.
    staff: bool = False
    link_tries: int = 0
    link_tried_at: float = 0
    erased_at: float = 0


@dataclass(slots=True, kw_only=True)
class QuestionRow:
    id: int
    course: int
    student: int
    mode: Mode
    # The quiz, assignment or round that it belongs to, its place in that from 0, and how many that has.
    activity: int
    position: int
    length: int
    topic: str
    problem: str
    # The last part's key, by which later draws avoid the same numbers.
    key: str
    scored_parts: int
    asked_at: float
    # Its problem has so few different answers that students could pass one on. Not set in practice.
    one_answer: bool = False
    # A regrade corrected its wording before it was solved, so it is asked afresh.
    withdrawn: bool = False
    # As it was asked, and as a regrade corrected it.
    body: StoredQuestion
    corrected: StoredQuestion | None = None

    @property
    def question(self) -> Question:
        return self.corrected or self.body


@dataclass(slots=True, kw_only=True)
class PartRow:
    """How a student stands at one scored part. A part that they have not touched has no row."""

    question: int
    # Its index among the question's parts.
    part: int
    course: int
    student: int
    # Its share of the question's points, and how many answers its options allow, if it has any.
    weight: float
    options: int
    hinted: bool = False
    # The guided steps, kept from when guidance starts: attempts point into them.
    steps: StoredSteps | None = None
    # The student took the solution, finished the steps or gave it up, so it takes no more answers.
    ended: bool = False
    # `tries` includes those carried over from a question that this one replaced.
    carried_tries: int = 0
    tries: int = 0
    credit: float = 0
    solved_at: float | None = None
    # Right at the first try, with no hint or steps.
    at_once: bool = False


@dataclass(slots=True, kw_only=True)
class AttemptRow:
    """What a student typed, and the verdict that they were given. Never edited."""

    id: int
    course: int
    student: int
    question: int
    track: Track
    part: int
    # Which of the part's guided steps, on that track.
    step: int | None
    # How many attempts the student had made at the question before.
    number: int
    at: float
    typed: str
    read_as: str
    # The exact number that was read, or nothing.
    value: str
    verdict: Outcome
    # The nearest first.
    mistakes: MistakeIds
    note: str
    # Not the key, but right given the student's earlier steps or parts.
    follows: bool
    # Whether it used a try, or settled a step.
    counted: bool
    unaided: bool
    # The lines sent with the answer, and the fault found in them or in the answer's own arithmetic.
    working: str = ""
    slip: StoredSlip | None = None
    # The slip's kind again, for reports to count by.
    slip_kind: SlipKind | None = None
    # The working misses the key, and no small repair fits it.
    no_repair_fits: bool = False


@dataclass(slots=True, kw_only=True)
class ExposureRow:
    """The fact that a key became known to a student, or to the room. Never edited."""

    id: int
    sequence: int
    course: int
    student: int
    at: float
    how: Disclosure
    # The question, and the quiz, assignment or round that it belonged to. They may since have been deleted.
    question: int
    activity: int
    topic: str
    problem: str
    # As a student would type it; empty if it is not known which of the problem's keys it was.
    key: str


@dataclass(slots=True, kw_only=True)
class BankRow:
    course: int
    topic: str
    number: int
    version: str
    state: BankState
    at: float
    source: bytes


@dataclass(slots=True, kw_only=True)
class AssignmentRow:
    id: int
    course: int
    title: str
    slots: Annotated[tuple[Slot, ...], document(tuple[Slot, ...])]
    opens: float
    due: float
    tries: int = 3
    late_days: int = 0
    late_credit: float = 0.5
    solutions: Solutions = Solutions.OWN
    posts: Annotated[tuple[Post, ...], document(tuple[Post, ...])] = ()
    # The role that it is for, if not for the whole class.
    section: int | None = None
    # Where its timed posts go, when each is next to be tried, and why the last try failed.
    channel: int | None = None
    announce_at: float | None = None
    remind_at: float | None = None
    post_failure: str = ""


@dataclass(slots=True, kw_only=True)
class MasteredTopicRow:
    """The fact that a student mastered a topic that an assignment asks for. Never edited."""

    assignment: int
    student: int
    topic: str
    course: int
    at: float
    # They had mastered it already when it was set.
    held: bool


@dataclass(slots=True, kw_only=True)
class AdjustmentRow:
    """A line of an assignment's record: what staff changed, and for whom. Never edited."""

    id: int
    sequence: int
    course: int
    assignment: int
    author: int | None
    at: float
    student: int | None = None
    change: Annotated[Change, document(Change)]


@dataclass(slots=True, kw_only=True)
class RoundRow:
    id: int
    course: int
    channel: int
    phase: Phase
    vote: int
    seconds: int | None
    closes_at: float | None
    message: int | None = None


@dataclass(slots=True, kw_only=True)
class RosterRow:
    course: int
    number: int
    person: Annotated[Person, document(Person)]
    code: str | None
    student: int | None = None
    dropped: bool = False


@dataclass(slots=True, kw_only=True)
class LmsColumnRow:
    """A column of the LMS's gradebook: one that was exported, or that a class list from Canvas showed."""

    course: int
    number: int
    title: str
    possible: float
    canvas_id: str = ""
    # The assignment whose scores it takes, or 0 for live rounds.
    work: int | None = None
    # Version 0.1 may have exported it, and kept no record of the scale.
    assumed: bool = False


@dataclass(slots=True, kw_only=True)
class NoticeRow:
    """A student's word to staff: a report on a question or, without one, a request to be erased."""

    id: int
    course: int
    student: int
    question: int | None
    text: str
    at: float
    # A copy of the question as it was asked, made when the question is deleted.
    deleted_question: StoredQuestion | None = None


@dataclass(slots=True, kw_only=True)
class DraftRow:
    """Text that a button needs and that is too long for its id. It is kept for a day."""

    id: int
    course: int
    # Its owner, who may be staff.
    student: int
    at: float
    text: str


@dataclass(slots=True, kw_only=True)
class BacklogRow:
    """A task that has begun, and is finished in short steps."""

    id: int
    course: int
    at: float
    task: Task
    assignment: int = 0
    # For a regrade: which questions, and whether scores may fall.
    positions: StoredIds = ()
    lower: bool = False
    # The last student that it has dealt with, and the last of their questions.
    last_student: int = 0
    last_question: int = 0
