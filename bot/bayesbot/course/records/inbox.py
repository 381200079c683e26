"""Students' reports on problems, for staff to read."""

from dataclasses import dataclass

from bayesbot.course.banks import answer_key_of, version_name
from bayesbot.course.core.context import Context, staff_only
from bayesbot.course.errors import Refusal
from bayesbot.course.questions.answer_sheet import AnswerSheet
from bayesbot.course.records.transcripts import Transcript, transcript
from bayesbot.course.text import storable
from bayesbot.store.rows import NoticeRow, QuestionRow

LONGEST_REPORT = 500
MOST_OPEN = 10


@dataclass(frozen=True)
class Notice:
    """With no transcript, it is a request to be erased."""

    id: int
    index: int
    total: int
    student: int
    text: str
    at: float
    transcript: Transcript | None


def _own(context: Context) -> list[NoticeRow]:
    return context.tx.find(NoticeRow, course=context.course_id, student=context.caller.user)


def unread_reports(context: Context) -> int:
    """How many of the caller's reports staff have yet to dismiss."""
    return sum(each.question is not None for each in _own(context))


def require_reportable(context: Context, question: int) -> None:
    """Ask before a report is typed, so that nobody writes in vain."""
    AnswerSheet.at(context, question)
    _require_room(context)


def _require_room(context: Context) -> None:
    if unread_reports(context) >= MOST_OPEN:
        raise Refusal(
            f"Staff have {MOST_OPEN} of your reports to read already. Please talk to them directly."
        )


def leave(context: Context, question: int | None, text: str) -> None:
    """Every notice is kept, unless the same words on the same thing are waiting already."""
    text = storable(text[:LONGEST_REPORT])
    if any((each.question, each.text) == (question, text) for each in _own(context)):
        return
    if question:
        _require_room(context)
    context.enrol()
    context.tx.add(
        NoticeRow(
            id=context.event.id,
            course=context.course_id,
            student=context.caller.user,
            question=question,
            text=text,
            at=context.now,
        )
    )


def report(context: Context, question: int, text: str) -> str:
    leave(context, AnswerSheet.at(context, question).row.id, text)
    return "Thank you. Staff will see your note, with your name and exactly the question that you were shown."


def waiting(context: Context) -> int:
    return len(context.tx.find(NoticeRow, course=context.course_id))


@staff_only
def inbox(context: Context, index: int = 0, done: int = 0) -> Notice | None:
    """One notice, after dismissing the one whose id is `done`."""
    tx, course = context.tx, context.course_id
    if done:
        tx.delete(NoticeRow, course=course, id=done)
    rows = tx.find(NoticeRow, course=course)
    if not rows:
        return None
    index %= len(rows)
    row = rows[index]
    return Notice(row.id, index, len(rows), row.student, row.text, row.at, _transcript(context, row))


def _transcript(context: Context, notice: NoticeRow) -> Transcript | None:
    if asked := notice.deleted_question:
        source = version_name(context.course, asked, notice.at)
        lines = (f"From {source}, with seed {asked.seed}.", "The work on this question has been deleted.")
        return Transcript(answer_key_of(f"{asked.topic}/{asked.problem}", asked), lines)
    row = context.tx.get(QuestionRow, id=notice.question) if notice.question else None
    return transcript(context, row, notice.student) if row else None
