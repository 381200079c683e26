"""Seeing, downloading and erasing what is stored about a person."""

import json
from collections.abc import Iterator
from dataclasses import asdict, is_dataclass

from bayes_engine.teaching.mistakes import mistake_name
from bayes_engine.text import counted
from bayesbot.course.banks.sampling import prepare_problems
from bayesbot.course.core import steps
from bayesbot.course.core.context import Context, staff_only
from bayesbot.course.core.settings import require_manager
from bayesbot.course.errors import Refusal
from bayesbot.course.homework.postings import describe
from bayesbot.course.homework.scores import score_of, standings_in
from bayesbot.course.questions import exposures
from bayesbot.course.questions.answer_sheet import AnswerSheet
from bayesbot.course.questions.feedback import named_mistakes
from bayesbot.course.records import inbox, roster
from bayesbot.course.records.exports import timestamp
from bayesbot.course.text import member, moment, spelled_out
from bayesbot.store import queries
from bayesbot.store.documents import Mastery, Quiz
from bayesbot.store.queries import deletions, summaries
from bayesbot.store.rows import (
    AdjustmentRow,
    AssignmentRow,
    AttemptRow,
    BacklogRow,
    CourseRow,
    DraftRow,
    ExposureRow,
    MasteredTopicRow,
    NoticeRow,
    RosterRow,
    RoundRow,
    StudentRow,
)
from bayesbot.store.states import Mode, Task

Record = dict[str, object]

# Erasing rewrites the whole file, which everyone else waits for.
ERASE_PAUSE = 3600
_PRACTICE_MODES = (Mode.PRACTICE, Mode.GUESS)


def holdings(context: Context) -> list[str]:
    tx, caller = context.tx, context.caller
    asked = summaries.questions_by_mode(tx, context.course_id, caller.user)
    return [
        "Stored about you in this server:",
        "- your Discord id, display name and, if you do homework, role ids",
        f"- {counted(asked.get(Mode.PRACTICE, 0), 'practice question')}, "
        f"{counted(asked.get(Mode.GUESS, 0), 'question')} to guess at and "
        f"{counted(asked.get(Mode.HOMEWORK, 0), 'homework question')}, with what you typed and when",
        "- the hints and steps that you took, your mastery of each topic, and the slips that you repeat",
        "- your credit for mastery, which sections' assignments are yours, and when you last used /bayes",
        "- which answers you have been shown, so that those earn no credit",
        "- your answers in live rounds, your reports, and any extension or score that staff set",
        "- for a day, text that a button needs, such as a long /bayes calculation",
        _class_list_line(context),
        "",
        "You, this course's staff and whoever hosts the bot can see it, and they can export it. "
        "Other students cannot, and nothing ranks you in public.",
    ]


def _class_list_line(context: Context) -> str:
    where = "which stays on the host's machine"
    if context.course.row.roster_in_discord:
        where = "which staff can upload and download in Discord"
    if context.tx.get(RosterRow, course=context.course_id, student=context.caller.user):
        return f"- your name, email and ids in the class list, {where}"
    return f"- your name, email and ids, if they are in a class list, {where}"


def _value(name: str, value: object) -> object:
    if name.split("_")[-1] == "at" and isinstance(value, int | float):
        return timestamp(value) if value else None
    return asdict(value) if is_dataclass(value) and not isinstance(value, type) else value


def _fields(row: object, names: str, revealed: bool = True) -> Record:
    return {
        name: _value(name, getattr(row, name)) if revealed else "not revealed yet" for name in names.split()
    }


def _attempt(sheet: AnswerSheet, attempt: AttemptRow, with_key: bool) -> Record:
    mistakes = named_mistakes(sheet, attempt, with_key=with_key)
    slip, told = attempt.slip if sheet.policy.verdicts else None, None
    if slip:
        told = {"kind": slip.kind, "at": slip.at, "message": slip.message if with_key else slip.safe_message}
    return (
        _fields(attempt, "at track part step number typed working read_as value unaided")
        | _fields(attempt, "verdict note follows counted slip_kind no_repair_fits", sheet.policy.verdicts)
        | {"slip": told}
        | {"mistakes": [mistake_name(mistake) for mistake in mistakes]}
    )


def _question(sheet: AnswerSheet) -> Record:
    """Without the key, and with only as much of each verdict as the policy allows."""
    row = sheet.row
    # A download cannot go on record, so it says only what has been shown before.
    with_key = {
        index
        for index in {each.part for each in sheet.attempts if each.mistakes or each.slip}
        if sheet.may_reveal(index) and exposures.is_on_record(sheet.context, row, sheet.question.parts[index])
    }
    parts = [
        _fields(part, "part weight hinted ended carried_tries tries")
        | _fields(part, "credit solved_at at_once", sheet.policy.verdicts)
        | {"steps": len(part.steps or ())}
        for part in sheet.parts.values()
    ]
    return _fields(row, "id asked_at mode activity position length topic problem withdrawn") | {
        "text": sheet.question.text,
        **({"text_before_regrade": row.body.text} if row.corrected else {}),
        "parts": parts,
        "attempts": [_attempt(sheet, each, each.part in with_key) for each in sheet.attempts],
    }


def _change(context: Context, row: AdjustmentRow) -> Record:
    title = context.course.assignment(row.assignment).title
    return {"assignment": title, "in_words": spelled_out(describe(row))} | _fields(row, "at author change")


def _entry(context: Context, row: RosterRow) -> Record:
    if context.course.row.roster_in_discord:
        return _fields(row, "person dropped")
    return {"person": "not sent through Discord in this course: ask staff"} | _fields(row, "dropped")


def _note(row: NoticeRow) -> Record:
    kept = {"deleted_question": row.deleted_question.text} if row.deleted_question else {}
    return _fields(row, "at question text") | kept


def download(context: Context) -> bytes:
    """As JSON, whose fields have the names of the stored ones."""
    tx, user, student = context.tx, context.caller.user, context.student
    own = {"course": context.course_id, "student": user}
    data = {
        "discord_id": str(user),
        "roles": [str(role) for role in student.roles],
        **_fields(student, "name staff assigned calculated mastery quiz link_tries link_tried_at erased_at"),
        "class_list": [_entry(context, row) for row in tx.find(RosterRow, **own)],
        "scores": {
            each.title: str(score_of(each, user, student.roles, standings_in(context, each, user)))
            for each in context.course.assignments.values()
            if each.is_set_for(student)
        },
        "topics_credited": [
            _fields(row, "assignment topic at held") for row in tx.find(MasteredTopicRow, **own)
        ],
        "changes_by_staff": [_change(context, row) for row in tx.find(AdjustmentRow, **own)],
        "answers_seen": [
            _fields(row, "at how question activity topic problem") for row in tx.find(ExposureRow, **own)
        ],
        "notes_to_staff": [_note(row) for row in tx.find(NoticeRow, **own)],
        "drafts": [_fields(row, "at text") for row in tx.find(DraftRow, **own)],
        "questions": [
            _question(AnswerSheet.at(context, each)) for each in summaries.questions_met(tx, **own)
        ],
    }
    return json.dumps(data, indent=1, ensure_ascii=False).encode()


def erase_practice(context: Context) -> str:
    caller, student = context.caller, context.student
    own = {"course": context.course_id, "student": caller.user}
    asked = summaries.questions_by_mode(context.tx, **own)
    if asked.keys().isdisjoint(_PRACTICE_MODES) and not context.tx.find(DraftRow, **own):
        return "You have no practice history here."
    if context.now < student.erased_at + ERASE_PAUSE:
        raise Refusal(
            f"You erased it a moment ago. You can again after {moment(student.erased_at + ERASE_PAUSE)}."
        )
    erased = sum(deletions.delete_own_work(context.tx, mode=mode, **own) for mode in _PRACTICE_MODES)
    with context.changing_student():
        student.mastery, student.quiz, student.erased_at = Mastery(), Quiz(), context.now
        student.calculated = 0
    kept = _forget_exposures(context)
    context.tx.delete(DraftRow, **own)
    context.tx.erased = True
    done = f"Your practice history is erased: {counted(erased, 'question')}, and your progress."
    if context.tx.find(MasteredTopicRow, **own):
        done += (
            " Any credit for mastery stays: I keep when you mastered each topic that an assignment asks for."
        )
    note = f"I keep a note that you saw the answer to {counted(kept, 'problem')}, so that it earns no credit."
    if inbox.unread_reports(context):
        done += " Staff keep your reports, each with its question, until they have read them."
    return f"{done} {note}" if kept else done


def _forget_exposures(context: Context) -> int:
    """Those of one-answer problems stay, or erasing would let a key that was seen earn credit. Count them."""
    kept = set()
    rows = queries.exposures_without_question(context.tx, context.course_id, context.caller.user)
    problems = [context.course.problem(row.topic, row.problem) for row in rows]
    prepare_problems(context, dict.fromkeys(filter(None, problems)))
    for row, problem in zip(rows, problems, strict=True):
        if problem and problem.varied:
            context.tx.delete(ExposureRow, id=row.id, sequence=row.sequence)
            context.tx.memo.pop((ExposureRow, row.course, row.problem), None)
        else:
            kept.add((row.topic, row.problem))
    return len(kept)


def request_erasure(context: Context) -> str:
    inbox.leave(context, None, "Please erase everything that is stored about me, graded work included.")
    return "Your request is in the staff's inbox. Graded work stays until they erase it."


@staff_only
def identify(context: Context, student: int, name_now: str = "") -> str:
    """Who someone is, for staff. A mention alone shows as a number if Discord has not loaded that member."""
    own = {"course": context.course_id, "student": student}
    known, entry = context.tx.get(StudentRow, **own), context.tx.get(RosterRow, **own)
    names = dict.fromkeys(filter(None, (name_now, known.name if known else "")))
    facts = [member(student)]
    if entry and context.course.row.roster_in_discord:
        facts.append(f"on the class list as {entry.person.name}")
    return f"{', formerly '.join(names) or 'this member'} ({', '.join(facts)})"


@staff_only
def erase_student(context: Context, student: int) -> str:
    tx, course = context.tx, context.course_id
    who, linked = identify(context, student), tx.get(RosterRow, course=course, student=student)
    deletions.delete_student(tx, course, student)
    for row in tx.find(AdjustmentRow, course=course, author=student):
        with tx.change(row):
            row.author = None
    # A change that waits for staff to confirm it may name them.
    tx.delete(DraftRow, course=course)
    tx.erased = True
    context.revise()
    done = f"Everything about {who} in this course is erased"
    if not linked and any(row.student is None for row in roster.rows(context)):
        done += ", except any entry on the class list, since they had not linked one: use /class erase-entry"
    return f"{done}. The host's backups are separate."


def require_course_eraser(context: Context) -> None:
    require_manager(context, "erase the course")


def erase_course(context: Context) -> str:
    require_course_eraser(context)
    # Nothing is then left to post, or to finish. The bot is still in the server, so its name stays.
    for kind in (AssignmentRow, RoundRow, BacklogRow):
        context.tx.delete(kind, course=context.course_id)
    row = context.tx.get(CourseRow, course=context.course_id)
    context.tx.delete(CourseRow, course=context.course_id)
    with context.changing_course() as blank:
        blank.name = row.name if row else ""
    steps.begin(context, Task.ERASE_COURSE, erase_rows)
    return "The course is erased: students, work, banks and settings. The host's backups are separate."


def erase_rows(context: Context, task: BacklogRow) -> Iterator[None]:
    yield from deletions.delete_course(context.tx, task.course, but=(CourseRow, BacklogRow))
    context.tx.erased = True
