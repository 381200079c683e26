"""When an assignment is announced, and its channel reminded. Each post is claimed, sent, and recorded.

A claim only puts the next try off a little, so a post survives a crash. Its tries share one nonce, by which
Discord drops a repeat. Discord soon forgets a nonce, so a late try first looks for the post in the channel.
"""

from dataclasses import dataclass
from hashlib import blake2s

from bayesbot.course.core.assignment import Assignment
from bayesbot.course.core.context import Context
from bayesbot.course.homework.postings import Posting, posting_for
from bayesbot.store.documents import Post
from bayesbot.store.rows import AssignmentRow

REMINDER_NOTICE = 24 * 3600
# Discord remembers a nonce for a few minutes.
CLAIM_SECONDS = 90
# A refusal lasts until somebody mends the channel, and Discord bans a bot that meets too many.
_WAIT_AFTER_REFUSAL = 3600


@dataclass(frozen=True)
class TimedPost:
    """A post that this process has claimed, until the time `until`."""

    posting: Posting
    channel: int
    is_reminder: bool
    nonce: str
    until: float
    # If it is late, the time since which an earlier try may have sent it.
    late_since: float | None


def plan_posts(row: AssignmentRow, now: float, before: Assignment | None, after: Assignment) -> None:
    """Set the times on the row of an assignment that is new, or has changed from `before`."""
    if row.channel is None:
        return
    if before is None or before.row.opens != row.opens:
        is_owed = row.opens > now or row.announce_at is not None
        row.announce_at = max(row.opens, now) if is_owed else None
    due = after.window().due
    if before is None or (before.window().due, before.row.opens) != (due, row.opens):
        # With under a day to go, the announcement serves; but a class that was owed a reminder gets it now.
        if due - REMINDER_NOTICE > max(row.opens, now):
            row.remind_at = due - REMINDER_NOTICE
        elif row.remind_at is not None:
            row.remind_at = now if row.announce_at is None and due > now else None


def _times(row: AssignmentRow) -> list[float]:
    return [each for each in (row.announce_at, row.remind_at) if each is not None]


def next_time(context: Context) -> float | None:
    """It reads no bank, since every course is asked at each start."""
    rows = context.tx.find(AssignmentRow, course=context.course_id)
    return min((each for row in rows for each in _times(row)), default=None)


def claim(context: Context) -> TimedPost | None:
    """The next post that is due. One whose time has passed is dropped."""
    for assignment in context.course.assignments.values():
        if min(_times(assignment.row), default=context.now + 1) <= context.now and (
            post := _claim(context, assignment)
        ):
            return post
    return None


def _claim(context: Context, assignment: Assignment) -> TimedPost | None:
    now, window, posting = context.now, assignment.window(), posting_for(context, assignment)
    until = now + CLAIM_SECONDS
    with context.changing_assignment(assignment.id) as row:
        if row.announce_at is not None and now > window.last_chance:
            row.announce_at = None
        # An announcement that is this late gives the deadline itself.
        if row.remind_at is not None and (now >= window.due or (row.announce_at and row.remind_at <= now)):
            row.remind_at = None
        if row.announce_at is not None and row.announce_at <= now:
            row.announce_at, is_reminder = until, False
        elif row.remind_at is not None and row.remind_at <= now:
            row.remind_at, is_reminder = until, True
        else:
            return None
    subject = repr((row.id, is_reminder, window.due if is_reminder else row.opens))
    nonce = blake2s(subject.encode(), digest_size=10).hexdigest()
    planned = window.due - REMINDER_NOTICE if is_reminder else row.opens
    late_since = planned if now >= planned + CLAIM_SECONDS else None
    return TimedPost(posting, row.channel or 0, is_reminder, nonce, until, late_since)


def _release(row: AssignmentRow, post: TimedPost, next_try: float | None) -> None:
    """Unless staff have moved the time since the claim."""
    if post.is_reminder and row.remind_at == post.until:
        row.remind_at = next_try
    elif not post.is_reminder and row.announce_at == post.until:
        row.announce_at = next_try


def record_sent(context: Context, post: TimedPost, message: int) -> Posting | None:
    """Returns the announcement as it should read by now, or None if the assignment was deleted meanwhile."""
    if post.posting.assignment not in context.course.assignments:
        return None
    with context.changing_assignment(post.posting.assignment) as row:
        _release(row, post, None)
        row.posts = tuple(dict.fromkeys((*row.posts, Post(channel=post.channel, message=message))))
        row.post_failure = ""
    return posting_for(context, context.course.assignment(row.id))


def record_failure(context: Context, post: TimedPost, cause: str, refused: bool) -> None:
    if post.posting.assignment in context.course.assignments:
        with context.changing_assignment(post.posting.assignment) as row:
            _release(row, post, context.now + _WAIT_AFTER_REFUSAL if refused else post.until)
            row.post_failure = (
                f"I could not post its {'reminder' if post.is_reminder else 'announcement'}. {cause}"
            )
