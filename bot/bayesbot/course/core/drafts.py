"""Text that a button needs when it is pressed, such as a change that waits to be confirmed."""

from bayesbot.course.core.context import Context
from bayesbot.course.errors import Refusal
from bayesbot.course.text import storable
from bayesbot.store.queries import deletions
from bayesbot.store.rows import DRAFT_LIFETIME, DraftRow


def keep(context: Context, text: str) -> int:
    """Store the caller's text, and return the number to recall it by."""
    deletions.delete_drafts(context.tx, before=context.now - DRAFT_LIFETIME)
    row = DraftRow(
        id=context.event.id,
        course=context.course_id,
        student=context.caller.user,
        at=context.now,
        text=storable(text),
    )
    context.tx.add(row)
    return row.id


def recall(context: Context, draft: int) -> str:
    row = context.tx.get(DraftRow, id=draft, course=context.course_id, student=context.caller.user)
    if row is None or row.at < context.now - DRAFT_LIFETIME:
        raise Refusal("That button has been used already, or is out of date. Use the command again.")
    return row.text


def discard(context: Context, draft: int) -> None:
    context.tx.delete(DraftRow, id=draft)
