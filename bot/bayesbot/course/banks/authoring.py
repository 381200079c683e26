"""Getting a bank's text to edit, checking it, and storing it as a draft."""

import re
from dataclasses import dataclass

from bayes_engine.bank import EXTENSIONS, MAX_BYTES, Fault, check_bank, first_problem
from bayes_engine.bank.compile.problem import name_fault
from bayes_engine.text import decoded
from bayesbot.course.banks.samples import Sample, sample_from
from bayesbot.course.banks.versions import (
    find_topic,
    find_version,
    known_topic,
    last_published,
    next_number,
    own_versions,
)
from bayesbot.course.core.bank_versions import parsed
from bayesbot.course.core.context import Context, staff_only
from bayesbot.course.errors import Refusal
from bayesbot.store.rows import BankRow
from bayesbot.store.states import BankState

MOST_VERSIONS = 2000


@dataclass(frozen=True)
class Checked:
    """The outcome of checking an upload, small enough to pass between processes."""

    faults: list[Fault]
    topic: str = ""
    version: str = ""
    advice: tuple[Fault, ...] = ()


@staff_only
def admit(context: Context, file_name: str, size: int) -> None:
    """Refuse an upload that is not worth fetching."""
    if not file_name.casefold().endswith(EXTENSIONS):
        raise Refusal(
            f"{file_name[:80]} is not a bank. Save it as plain text, with a name that ends in .yaml."
        )
    if size > MAX_BYTES:
        raise Refusal(f"That file has {size:,} bytes, and the limit is {MAX_BYTES:,}. Split it in two.")


@staff_only
def text_to_edit(context: Context, typed: str) -> tuple[str, str]:
    """A topic's name, and the text of its open draft, its last published version or a first problem."""
    course = context.course
    name = "-".join(re.findall(r'[^\s/\\,:."“”]+', typed.casefold()))
    if not name:
        raise Refusal("Give the bank a name with letters or digits in it, such as week-3.")
    topic = known_topic(course, typed) or known_topic(course, name)
    if topic is None:
        if fault := name_fault(name):
            raise Refusal(f"A bank's name {fault}.")
        return name, first_problem(name.replace("-", " ").capitalize())
    drafts = [each for each in own_versions(course, topic)[-1:] if each.state == BankState.DRAFT]
    chosen = drafts[0] if drafts else last_published(course, topic)
    bank, _ = find_version(context, topic, chosen.number if chosen else 0)
    return topic, decoded(bank.source)


@staff_only
def download(context: Context, topic: str, number: int = 0) -> tuple[str, bytes]:
    topic = find_topic(context.course, topic)
    bank, _ = find_version(context, topic, number)
    return f"{topic}.yaml", bank.source


def check(source: bytes, file_name: str) -> Checked:
    """Slow: run it where it holds up nobody."""
    report = check_bank(source, file_name)
    if report.faults or report.bank is None:
        return Checked(report.faults)
    return Checked([], report.bank.topic, report.bank.version, tuple(report.advice))


@staff_only
def save_draft(context: Context, checked: Checked, source: bytes) -> Sample:
    topic = checked.topic
    if len(context.course.versions) >= MOST_VERSIONS:
        raise Refusal(f"A course can store {MOST_VERSIONS:,} versions of banks, and this one is full.")
    row = BankRow(
        course=context.course_id,
        topic=topic,
        number=next_number(context.course, topic),
        version=checked.version,
        state=BankState.DRAFT,
        at=context.now,
        source=source,
    )
    sample = sample_from(context, parsed(context, row), row, 0, checked.advice)
    context.tx.add(row)
    context.revise()
    return sample
