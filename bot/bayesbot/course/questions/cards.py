"""A question as its student may see it now. Front ends get nothing else, so they cannot leak.

Building a card changes nothing. Rules hand one out through `asking.present`, which records any key shown.
"""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from bayes_engine.answers import Outcome
from bayes_engine.model.question import Picture, Role
from bayes_engine.teaching.explanations import Way
from bayes_engine.teaching.feedback import Feedback
from bayes_engine.teaching.steps import has_steps, hint
from bayes_engine.text import counted
from bayesbot.course.questions.answer_sheet import AnswerSheet
from bayesbot.course.questions.feedback import (
    answers_so_far,
    is_unexplained,
    labelled,
    review_steps,
    steps_so_far,
    tell,
)
from bayesbot.course.questions.solutions import (
    Drawing,
    WorkedSolution,
    question_drawing,
    solution_for,
)
from bayesbot.course.questions.tries import tries_allowed
from bayesbot.store.rows import AttemptRow, PartRow
from bayesbot.store.states import Mode


class Action(StrEnum):
    ANSWER = "answer"
    CHANGE_VOTE = "change_vote"
    GUIDE = "guide"
    HINT = "hint"
    SOLUTION = "solution"
    GIVE_UP_PART = "give_up_part"
    GIVE_UP_ALL = "give_up_all"
    # From a part's solution, on to the part that is open.
    NEXT_PART = "next_part"
    NEXT = "next"
    LESSON = "lesson"
    FINISH = "finish"
    END_RUN = "end_run"
    OVERVIEW = "overview"
    REPORT = "report"


@dataclass(frozen=True, slots=True)
class Prompt:
    """What to answer now. `place` comes back with the answer, so that a stale one is recognised."""

    place: str
    text: str
    forms: str
    options: tuple[str, ...] = ()
    tried: frozenset[str] = frozenset()
    # Which part it is and what that is worth, where there are several.
    heading: str = ""
    # Whether more than one option may be picked.
    takes_several: bool = False
    # A label for each number, where the answer is several.
    fields: tuple[str, ...] = ()
    takes_working: bool = False


@dataclass(slots=True, kw_only=True)
class Card:
    question: int
    mode: Mode
    heading: str
    text: str
    # The question and its picture are on a round's board, for all to see.
    on_board: bool = False
    drawing: Drawing | None = None
    # Where there are several parts, the index of the one that the actions are about.
    part: int | None = None
    # The index and number of each finished part whose solution may be read.
    solutions: dict[int, int] = field(default_factory=dict)
    # Earlier parts and steps: each one's prompt, and the student's answer.
    done: tuple[tuple[str, str], ...] = ()
    feedback: Feedback | None = None
    prompt: Prompt | None = None
    hint: str = ""
    worked: WorkedSolution | None = None
    # The index of the part whose key it shows or implies, if any.
    gives_key_of: int | None = None
    status: list[str] = field(default_factory=list)
    # The first is the one to recommend.
    actions: list[Action] = field(default_factory=list)

    @property
    def main_actions(self) -> list[Action]:
        """Those that a student in mid-question needs: to answer, the best aid, the solution, to move on."""
        best_aid = Action.GUIDE if Action.GUIDE in self.actions else Action.HINT
        onward = Action.GIVE_UP_PART if Action.GIVE_UP_PART in self.actions else Action.SOLUTION
        return [each for each in self.actions if each in (Action.ANSWER, best_aid, onward, Action.NEXT)]


def _prompt(sheet: AnswerSheet) -> Prompt:
    place = sheet.place()
    text, answer = place.asked.prompt, place.asked.answer
    if place.step is not None:
        text = f"Step {place.step + 1} of {len(sheet.current.steps or ())}: {text}"
    tried = sheet.attempts if answer.choices and sheet.policy.verdicts else ()
    return Prompt(
        place.name,
        text,
        "A quick guess, like 20% or 1 in 5" if sheet.policy.guess else answer.accepted_forms(),
        answer.choices,
        frozenset(each.read_as for each in tried if each.part == place.part),
        heading=sheet.question.heading_of(place.part) if sheet.has_parts else "",
        takes_several=answer.takes_several,
        fields=answer.fields,
        takes_working=place.asked.role is Role.SCORED and not answer.choices and not sheet.policy.guess,
    )


def _status(sheet: AnswerSheet) -> list[str]:
    part, policy = sheet.current, sheet.policy
    lines = [] if sheet.solved else [policy.reason]
    if policy.graded and sheet.open:
        allowed = tries_allowed(policy.tries, part.options)
        halved = "; each wrong one halves the credit" if part.options and allowed > 1 else ""
        lines.append(f"{counted(allowed - part.tries, 'try', 'tries')} left{halved}.")
    if sheet.has_parts and sheet.open:
        lines.append(_when_help_comes(sheet))
    if sheet.row.corrected and not policy.replaced:
        lines.append("Staff have regraded this question.")
    return [line for line in (*lines, policy.status) if line]


def _when_help_comes(sheet: AnswerSheet) -> str:
    """For a student who is stuck at a part, or has left one unsolved."""
    part, number = sheet.current, sheet.question.number_of
    if sheet.policy.graded:
        return "If you give up this part, you cannot come back to it." if sheet.may_give_up() else ""
    unsolved = [index for index, each in sheet.parts.items() if index < part.part and each.solved_at is None]
    for index in [*([part.part] if part.tries or part.hinted else []), *reversed(unsolved)]:
        if others := sheet.would_give_away(index):
            later = f"part {number(others[-1])}"
            return (
                f"Part {number(index)}'s solution could give away {later}, so it waits until after {later}."
            )
    return ""


def readable_solutions(sheet: AnswerSheet) -> list[int]:
    """The indexes of the parts that take no more answers, and whose solutions may be shown."""
    return [index for index in sheet.parts if index not in sheet.open_parts and sheet.may_reveal(index)]


def part_to_explain(sheet: AnswerSheet) -> int:
    """The index of the open part or else, of those with a solution to read, of the first that is unsolved."""
    readable = [] if sheet.open or not sheet.has_parts else readable_solutions(sheet)
    return min(
        readable, key=lambda index: sheet.parts[index].solved_at is not None, default=sheet.current.part
    )


def _actions(sheet: AnswerSheet, last: AttemptRow | None) -> list[Action]:
    part, policy = sheet.current, sheet.policy
    if policy.votes:
        return [Action.CHANGE_VOTE, Action.REPORT] if sheet.open else [Action.REPORT]
    actions = [Action.ANSWER] if sheet.open else [Action.NEXT]
    if sheet.open and policy.aids and part.steps is None:
        if (part.tries or part.hinted) and sheet.may_guide() and has_steps(sheet.question.parts[part.part]):
            stuck = last and last.part == part.part and is_unexplained(sheet, last)
            actions.insert(0 if stuck else 1, Action.GUIDE)
        if not part.hinted:
            actions.append(Action.HINT)
    if sheet.may_reveal(part_to_explain(sheet)):
        actions.append(Action.SOLUTION)
    elif sheet.may_give_up():
        actions += [Action.GIVE_UP_PART, *([Action.GIVE_UP_ALL] if policy.key else [])]
    if sheet.open:
        actions.append(Action.NEXT)
    if policy.guess:
        return [*actions, Action.END_RUN, Action.REPORT]
    bank = sheet.context.course.topics.get(sheet.row.topic)
    if bank and bank.lesson:
        actions.append(Action.LESSON)
    return [*actions, Action.OVERVIEW if policy.graded else Action.FINISH, Action.REPORT]


def _feedback(sheet: AnswerSheet, part: PartRow, last: AttemptRow) -> Feedback | None:
    regraded = sheet.row.corrected and last not in sheet.estimates
    if sheet.has_taken_all_steps(part):
        return review_steps(sheet, part)
    if regraded and part.solved_at is not None:
        return Feedback(Outcome.CORRECT, "You have credit for this one")
    if regraded and last.verdict is Outcome.CORRECT:
        return Feedback(
            Outcome.WRONG, "Not right under the corrected key", (f"You answered {last.read_as}.",)
        )
    # Once guidance starts, the verdict on the answer before it has had its turn.
    return tell(sheet, last) if bool(part.steps) == (last.step is not None) else None


def card_for(sheet: AnswerSheet, about: AttemptRow | None = None) -> Card:
    """The card, with feedback on one attempt: by default the latest."""
    question, policy, part = sheet.question, sheet.policy, sheet.current
    last = about or (sheet.attempts[-1] if sheet.attempts else None)
    card = Card(
        question=sheet.row.id,
        mode=sheet.row.mode,
        heading=policy.heading,
        text=question.text,
        on_board=policy.votes,
        drawing=question_drawing(question),
        status=_status(sheet),
        actions=_actions(sheet, last),
    )
    if sheet.open:
        card.prompt = _prompt(sheet)
        card.hint = hint(question, question.parts[part.part]) if part.hinted and not part.steps else ""
    if sheet.has_parts:
        card.part = part_to_explain(sheet)
        card.solutions = {index: question.number_of(index) for index in readable_solutions(sheet)}
        card.done = tuple(answers_so_far(sheet, part.part if sheet.open else len(question.parts)))
    if last and (policy.verdicts or policy.votes):
        card.done = (*(card.done or answers_so_far(sheet, part.part)), *steps_so_far(sheet, part))
        card.feedback = _feedback(sheet, sheet.part_of(last), last)
        if card.feedback and sheet.has_parts:
            card.feedback = _about_part(sheet, last, card.feedback)
        card.gives_key_of = last.part if card.feedback and card.feedback.gives_key else None
    if Action.HINT in card.actions and card.feedback and card.feedback.gives_hint:
        card.actions.remove(Action.HINT)
    return card


def _about_part(sheet: AnswerSheet, last: AttemptRow, told: Feedback) -> Feedback | None:
    """Feedback on a finished part says which that is. There is none on a part that was given up."""
    part = sheet.part_of(last)
    if part.part in sheet.open_parts:
        return told
    if part.ended and not sheet.has_taken_all_steps(part):
        return None
    return labelled(told, f"Part {sheet.question.number_of(part.part)}")


def solution_card(sheet: AnswerSheet, index: int, way: Way | None, picture: Picture | None) -> Card:
    """The card with a part's solution, which takes the room of the steps and the feedback."""
    card = card_for(sheet)
    # The author's note is about the whole question.
    question = replace(sheet.question, note="") if sheet.policy.withheld else sheet.question
    card.worked, card.gives_key_of = solution_for(question, way, picture, index), index
    card.done = tuple(answers_so_far(sheet, index + sheet.has_parts))
    if sheet.open:
        card.hint, card.actions = "", [Action.NEXT_PART, *card.actions[card.actions.index(Action.NEXT) :]]
    card.actions = [action for action in card.actions if action is not Action.SOLUTION]
    if not card.on_board:
        card.feedback = None
    return card
