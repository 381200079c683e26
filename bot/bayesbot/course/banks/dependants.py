"""What a change to a bank means for the assignments that use it."""

from bayesbot.course.core.context import Context
from bayesbot.course.text import some
from bayesbot.store.queries import summaries


def mastery_warning(context: Context, topic: str) -> str:
    """A further paragraph, if a topic is out of practice while there is credit for mastering it."""
    waiting = [
        each.title
        for each in context.course.assignments.values()
        if each.for_mastery
        and context.now <= each.ends
        and any(slot.topic == topic and not slot.ruling for slot in each.slots)
    ]
    if not waiting or topic in context.course.topics:
        return ""
    return (
        f"\n\nStudents cannot master it now, and need it for {some(waiting, 3)}. "
        "Credit already earned stays. Bring it back to practice, or drop it with /assignment regrade."
    )


def regrade_advice(context: Context, topic: str) -> str:
    """A further paragraph, if homework has already asked questions on a topic."""
    asked = [
        each.title
        for each in reversed(context.course.assignments.values())
        if any(slot.topic == topic and slot.problem for slot in each.slots)
        and summaries.has_asked(context.tx, each.id, topic)
    ]
    if not asked:
        return ""
    return (
        f"\n\nQuestions already asked in {some(asked, 3)} keep their wording and keys. "
        "To correct those too, use /assignment regrade."
    )
