"""Everything that staff have set up in a course, read once and kept until they change it."""

from collections import defaultdict
from typing import Any
from unicodedata import normalize
from zoneinfo import ZoneInfo

from bayes_engine.bank import Bank, Problem
from bayesbot.course.core.assignment import Assignment
from bayesbot.course.core.bank_cache import BankCache
from bayesbot.course.errors import BeingErased, Refusal
from bayesbot.course.text import some, suggestion
from bayesbot.store import queries
from bayesbot.store.rows import AdjustmentRow, AssignmentRow, BacklogRow, CourseRow, QuestionRow, RoundRow
from bayesbot.store.states import BankState, Phase, Task
from bayesbot.store.transaction import Transaction

LIVE = (BankState.PUBLISHED, BankState.HOMEWORK)
# A menu shows 100 characters, and counts an emoji as two.
_LONGEST_LABEL = 90


def require_no_erasure(tx: Transaction, course: int) -> None:
    """Whatever is added to a course while it is being erased would be erased with it."""
    if any(each.task is Task.ERASE_COURSE for each in tx.find(BacklogRow, course=course)):
        raise BeingErased("This course is being erased. Try again in a minute.")


class Course:
    def __init__(self, tx: Transaction, row: CourseRow, bank_cache: BankCache) -> None:
        require_no_erasure(tx, row.course)
        self.row = row
        # What has been worked out from all this, and so holds for as long as it does.
        self.memo: dict[Any, Any] = {}
        self.zone = ZoneInfo(row.zone or "UTC")
        self.hidden = frozenset(row.hidden)
        self.versions = queries.bank_versions(tx, row.course)
        live = [each for each in self.versions if each.state in LIVE]
        own = bank_cache.versions(tx, row.course, live)
        # What staff can use, and the part of it that students can practise.
        self.banks = bank_cache.banks | {bank.topic: bank for bank in own}
        withheld = self.hidden | {each.topic for each in live if each.state == BankState.HOMEWORK}
        self.topics = {topic: bank for topic, bank in self.banks.items() if topic not in withheld}

        adjustments = defaultdict(list)
        for adjustment in tx.find(AdjustmentRow, course=row.course):
            adjustments[adjustment.assignment].append(adjustment)
        self.assignments = {
            each.id: Assignment(each, adjustments[each.id], self.zone)
            for each in tx.find(AssignmentRow, course=row.course)
        }
        self.rounds = {each.id: each for each in tx.find(RoundRow, course=row.course)}
        self.unrevealed = [
            question
            for each in self.rounds.values()
            if each.phase != Phase.REVEALED
            for question in tx.find(QuestionRow, id=each.id)
        ]

    def assignment(self, wanted: int | str) -> Assignment:
        """By id, which buttons and autocomplete send, or by a title typed in full."""
        if isinstance(wanted, int) and wanted in self.assignments:
            return self.assignments[wanted]
        for each in self.assignments.values():
            if str(wanted).strip().casefold() in (str(each.id), each.title.casefold()):
                return each
        raise Refusal("There is no such assignment. It may have been deleted.")

    def problem(self, topic: str, problem: str) -> Problem | None:
        return self.banks[topic].problems.get(problem) if topic in self.banks else None

    def title(self, topic: str) -> str:
        return self.banks[topic].title if topic in self.banks else topic


def folded(name: str) -> str:
    """The same for names that differ only in case, in spacing or in how accents are encoded."""
    return "-".join(normalize("NFC", name).casefold().replace("_", " ").replace("-", " ").split())


def label_of(bank: Bank) -> str:
    """How a bank is offered to staff. Some clients send this back in place of the topic."""
    return f"{bank.title[: _LONGEST_LABEL - len(bank.topic) - 3]} ({bank.topic})"


def named_bank(banks: dict[str, Bank], typed: str) -> Bank | None:
    """The bank that someone named, by topic, title or label: exactly, or else in any letter case."""
    if typed in banks:
        return banks[typed]
    names = [(name, bank) for bank in banks.values() for name in (bank.topic, bank.title, label_of(bank))]
    wanted = folded(typed)
    exact = next((bank for name, bank in names if name == typed), None)
    return exact or next((bank for name, bank in names if folded(name) == wanted), None)


def find_bank(banks: dict[str, Bank], typed: str) -> Bank:
    if bank := named_bank(banks, typed):
        return bank
    advice = suggestion(typed, banks) or f" The topics are {some(banks, 20) or 'all hidden'}."
    raise Refusal(f"There is no topic “{typed[:60]}”.{advice}")


def find_problem(bank: Bank, typed: str) -> Problem:
    wanted = [each for each in bank.problems if each == typed or folded(each) == folded(typed)]
    if not wanted:
        advice = suggestion(typed, bank.problems) or f" It has {some(bank.problems)}."
        raise Refusal(f"{bank.topic} has no problem “{typed[:60]}”.{advice}")
    return bank.problems[typed if typed in wanted else wanted[0]]
