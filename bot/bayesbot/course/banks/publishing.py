"""Which version of a bank is live, and for whom."""

from dataclasses import replace

from bayesbot.course.banks.dependants import mastery_warning, regrade_advice
from bayesbot.course.banks.sampling import prepare_homework
from bayesbot.course.banks.versions import (
    REMOVED,
    find_topic,
    last_published,
    lookalike,
    next_number,
    own_versions,
    version_row,
)
from bayesbot.course.core.bank_versions import parsed, pin_assignments
from bayesbot.course.core.context import Context, staff_only
from bayesbot.course.core.course import LIVE, Course, find_bank
from bayesbot.course.core.steps import require_no_backlog
from bayesbot.course.errors import Refusal
from bayesbot.store.rows import BankRow
from bayesbot.store.states import BankState

MOST_BANKS = 50


def _set_state(context: Context, topic: str, number: int, state: BankState) -> None:
    """Assignments first keep hold of a version that is live."""
    # A regrade that is being stored goes on under the bank that staff were shown.
    require_no_backlog(context)
    row = version_row(context, topic, number)
    for bank in context.resources.bank_cache.stored([row] if row.state in LIVE else []):
        pin_assignments(context, bank)
    with context.tx.change(row):
        row.state = state


def _audience(course: Course, topic: str) -> str:
    """Who can use a live bank, and how to change that."""
    last = last_published(course, topic)
    if last and last.state == BankState.HOMEWORK:
        return (
            "for homework and rounds only. "
            f"To open it for practice: /bank restore topic:{topic} version:{last.number} practice:True"
        )
    if topic in course.hidden:
        return f"but hidden from practice. To open it: /bank show topic:{topic}"
    return f"for everyone. Students find it under /practice topic:{topic}"


@staff_only
def publish(context: Context, topic: str, number: int, homework_only: bool | None = None) -> str:
    """Make a version the live one. Unless told, it is for practice only if the last one published was."""
    course = context.course
    topic = find_topic(course, topic)
    bank = parsed(context, version_row(context, topic, number))
    live = {each.topic for each in course.versions if each.state in LIVE}
    if topic not in live and len(live) >= MOST_BANKS:
        raise Refusal(f"A course can publish {MOST_BANKS} banks. Remove one first.")
    if homework_only is None:
        last = last_published(course, topic)
        homework_only = last is None or last.state not in (BankState.PUBLISHED, BankState.REMOVED)
    # Drafts too: one that was passed over is not where the next edit should start.
    for each in own_versions(course, topic):
        if each.state != BankState.RETIRED:
            _set_state(context, topic, each.number, BankState.RETIRED)
    _set_state(context, topic, number, BankState.HOMEWORK if homework_only else BankState.PUBLISHED)
    context.revise()
    prepare_homework(context)
    done = f"Version {number} of {bank.title} is published {_audience(context.course, topic)}"
    is_changed = topic in course.banks and course.banks[topic].version != bank.version
    return done + mastery_warning(context, topic) + (regrade_advice(context, topic) if is_changed else "")


@staff_only
def replace_lookalike(context: Context, topic: str, number: int) -> str:
    """Publish a draft as the next version of the bank that it looks like, for those who had that one."""
    course = context.course
    draft = version_row(context, find_topic(course, topic), number)
    other = lookalike(course, parsed(context, draft)) if draft.state == BankState.DRAFT else ""
    if not other:
        raise Refusal("The banks have changed since then. Upload the file again.")
    last = last_published(course, other)
    moved = replace(draft, topic=other, number=next_number(course, other))
    context.tx.delete(BankRow, course=draft.course, topic=draft.topic, number=number)
    context.tx.add(moved)
    context.revise()
    return publish(context, other, moved.number, last is not None and last.state == BankState.HOMEWORK)


@staff_only
def remove(context: Context, topic: str) -> str:
    topic = find_topic(context.course, topic)
    live = last_published(context.course, topic)
    if live is None or live.state not in LIVE:
        raise Refusal(f"{topic} has no published version of yours. To hide a built-in topic, use /bank hide.")
    _set_state(context, topic, live.number, REMOVED[live.state])
    context.revise()
    done = f"{topic} is withdrawn."
    if original := context.course.banks.get(topic):
        practice = "open for practice" if topic in context.course.topics else "still hidden"
        done = f"Your {topic} is withdrawn. The original, {original.title}, is back and {practice}."
    return (
        f"{done} Questions already asked, and homework set from it, are unchanged. "
        f"To undo this: /bank restore topic:{topic} version:{live.number}"
    ) + mastery_warning(context, topic)


@staff_only
def set_hidden(context: Context, topic: str, hidden: bool) -> str:
    bank = find_bank(context.course.banks, topic)
    now_hidden = context.course.hidden | {bank.topic} if hidden else context.course.hidden - {bank.topic}
    with context.changing_course() as course:
        course.hidden = tuple(sorted(now_hidden))
    if hidden:
        warning = mastery_warning(context, bank.topic)
        return f"{bank.title} is hidden from practice. /bank show undoes that.{warning}"
    if bank.topic not in context.course.topics:
        return f"{bank.title} is published {_audience(context.course, bank.topic)}"
    return f"{bank.title} is open for practice."
