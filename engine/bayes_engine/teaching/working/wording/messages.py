"""Say each slip twice: in full, and safely for when the key is withheld."""

from dataclasses import dataclass

from bayes_engine.answers import Quantity, Slip, SlipKind
from bayes_engine.model.question import Part
from bayes_engine.notation import write_decimal
from bayes_engine.teaching.mistakes import feedback, gives_away
from bayes_engine.teaching.wording import Words
from bayes_engine.teaching.working.evaluation import Evaluation
from bayes_engine.teaching.working.parsing.expressions import Expression, are_equal
from bayes_engine.teaching.working.recognition import Match, Recogniser
from bayes_engine.teaching.working.search.methods import WrongMethod
from bayes_engine.teaching.working.search.regrouping import Regrouping
from bayes_engine.teaching.working.search.repairs import Repair, RepairKind
from bayes_engine.teaching.working.story_numbers import CHANCES, RIVALS, Meaning, StoryNumber
from bayes_engine.teaching.working.wording.descriptions import describe
from bayes_engine.teaching.working.wording.quoting import ArithmeticWriter, like, result_like

# Said in place of anything that would turn the student's own result into the key.
_CHECK_THE_QUESTION = "Read the question again, and compare what it asks for with what your working finds."


@dataclass(slots=True)
class SlipWriter(ArithmeticWriter):
    """Words the slips of a set-up, which need the story."""

    recogniser: Recogniser

    @property
    def words(self) -> Words:
        return Words(self.recogniser.story.update)

    def rounding(self, number: Expression, exact: float) -> Slip:
        rounded, value = self._quote(number), result_like(exact, number)
        return self._slip(
            SlipKind.ROUNDING,
            number,
            f"Your method is right, but {rounded} is too rough for {value}. Keep more digits.",
            f"Your {rounded} is rounded too far. Keep more digits.",
        )

    def method(self, method: WrongMethod, piece: Expression) -> Slip:
        if not (id := method.mistake):
            return self._slip(method.kind, piece, method.message, method.message)
        update = self.recogniser.story.update
        part = Part("", Quantity(key=update.answer), update=update)
        message = feedback(part, id)
        safe = _CHECK_THE_QUESTION if gives_away(part, id) else message
        return self._slip(method.kind, piece, message, safe, id)

    def other_number(self, match: Match, piece: Expression, kind: SlipKind, mistake: str | None) -> Slip:
        found = f"Your {self._quote(piece)} gives {self._describe(match)}."
        message = f"{found} The question asks for {self.words.asked}."
        return self._slip(kind, piece, message, _CHECK_THE_QUESTION, mistake)

    def repair(self, repair: Repair, evaluation: Evaluation) -> Slip:
        piece = repair.pieces[0]
        text = self._quote(piece)
        if repair.regrouping:
            return self._regrouping(repair.regrouping, piece)
        if repair.removed:
            extra = self._quote(repair.removed)
            message = f"The {extra} in {text} does not belong there. Without it, your working is right."
            return self._slip(
                SlipKind.STRUCTURE, piece, message, f"Check whether all of {text} belongs there."
            )
        if repair.edit is RepairKind.INVERT:
            top, bottom = map(self._quote, piece.operands)
            message = f"Your {text} is upside down: {bottom} should be divided by {top}."
            return self._slip(SlipKind.STRUCTURE, piece, message, f"Check how you set up {text}.")
        if repair.edit is RepairKind.REPLACE:
            return self._replacement(repair, evaluation)
        return self._insertion(repair, evaluation)

    def _replacement(self, repair: Repair, evaluation: Evaluation) -> Slip:
        piece = repair.pieces[0]
        text, value = (
            self._quote(piece),
            like(repair.value, piece, repair.needed[0].number.meaning in CHANCES),
        )
        needed = _only(repair.needed, self._beside(piece, evaluation))
        fact, is_safe = self._what_it_is(piece, evaluation.values[piece], needed)
        if needed and needed.is_given and not is_safe and _is_misplaced_point(piece, repair.value):
            fact = f"The decimal point in {text} is in the wrong place."
        need = (
            f"Here you need {self._describe(needed)}, which is {value}."
            if needed
            else f"Here you need {value}."
        )
        message = f"{fact} {need}"
        if repair.complements:
            message += f" Your {self._quote(repair.complements[0])} changes with it."
        safe = f"{fact} Is that what you need there?" if is_safe else f"Check your {text} against the story."
        if around := _telling_apart(repair, evaluation):
            message, safe = (
                f"In {self._quote(around)}, {each[0].lower()}{each[1:]}" for each in (message, safe)
            )
        return self._slip(SlipKind.NUMBER, piece, message, safe)

    def _what_it_is(self, piece: Expression, value: float, needed: Match | None) -> tuple[str, bool]:
        """A sentence on the wrong number, and whether it says only what the story does."""
        text, matches = self._quote(piece), self.recogniser.matches(value)
        scales = (1, needed.scale) if needed else (1,)
        alike = [each for each in matches if each.scale in scales or each.is_given]
        # A typed number that equals something far along another route is more likely a coincidence.
        alike = [each for each in alike if each.number.given or piece.sign or piece.digits > 2]
        if needed and needed.number.meaning is Meaning.JOINT and needed.scale > 1:
            for each in self.recogniser.story.equal_to(value / needed.scale):
                if (
                    each.meaning is Meaning.RATE
                    and each.side != RIVALS
                    and _are_of_one_cell(each, needed.number)
                ):
                    rate, group = write_decimal(each.value * 100), self.words.group(each.side)
                    return (
                        f"Your {text} is {rate}% of all the {self.words.noun}, "
                        f"but that rate applies only to the {group}.",
                        False,
                    )
        if alike and needed and alike[0].number == needed.number:
            return f"Your {text} is not on the same scale as the numbers around it.", False
        if alike and alike[0].number.meaning is not Meaning.EVERYONE:
            had = min(
                alike,
                key=lambda each: not (needed and each.number.side == needed.number.side and each.is_given),
            )
            return f"Your {text} is {self._describe(had)}.", had.is_given
        if alike and needed and needed.scale > 1:
            return f"Your {text} counts all the {self.words.noun}.", True
        return f"Your {text} is not the right number there.", False

    def _insertion(self, repair: Repair, evaluation: Evaluation) -> Slip:
        piece = repair.pieces[0]
        text, had = self._quote(piece), self.recogniser.matches(evaluation.values[piece])
        needed = _only(repair.needed, had)
        value = like(repair.needed[0].value, piece.numbers()[-1], repair.needed[0].number.meaning in CHANCES)
        what = f"{self._describe(needed)}, which is {value}" if needed else value
        if repair.edit is RepairKind.ADD:
            message = f"Your {text} is only part of the total. Add {what}."
            return self._slip(SlipKind.MISSING, piece, message, f"Something is missing from your {text}.")
        message = f"Your {text} is missing a factor. Multiply it by {what}."
        if needed and needed.number.meaning is Meaning.PRIOR and needed.number.side != RIVALS:
            side = needed.number.side
            if any(each.number.meaning is Meaning.RATE and each.number.side == side for each in had):
                group = self.words.group(side)
                reason = f"Your {text} applies only to the {group}, so it needs their share"
                message = f"{reason}: multiply it by {value}."
        return self._slip(SlipKind.MISSING, piece, message, f"Your {text} is missing a factor.")

    def _regrouping(self, change: Regrouping, run: Expression) -> Slip:
        if not change.sign:
            start, end = self._span(change.operands[change.first], change.operands[change.last], run)
            piece = Expression("", (), 0, start, end)
            message = f"Put brackets around {self._quote(piece)}, so that it is worked out first."
            return self._slip(
                SlipKind.STRUCTURE, piece, message, f"Check the brackets in {self._quote(run)}."
            )
        left, right = (self._quote(change.operands[each]) for each in (change.first, change.last))
        symbol = {"*": "×", "/": "÷", "-": "−"}
        typed, sign = (symbol.get(each, each) for each in (change.typed_sign, change.sign))
        message = f"In {self._quote(run)}, the {typed} between {left} and {right} should be {sign}."
        meanings = {each.number.meaning for each in self.recogniser.matches(change.value)}
        if change.sign == "+" and Meaning.EVIDENCE in meanings:
            message += (
                f" The {self.words.noun} {self.words.who} {self.words.match} are added across the groups."
            )
        elif change.sign == "*" and meanings & {Meaning.JOINT, Meaning.EVIDENCE}:
            message += " Chances are multiplied within a group, and added only across groups."
        return self._slip(SlipKind.STRUCTURE, run, message, f"Check the signs in {self._quote(run)}.")

    def _span(self, first: Expression, last: Expression, run: Expression) -> tuple[int, int]:
        """From one operand to another, with any brackets of their own."""
        start, end = max(first.start, run.start), last.end
        depth = lowest = 0
        for character in self.typed[start:end]:
            depth += (character in "([{") - (character in ")]}")
            lowest = min(lowest, depth)
        for _ in range(-lowest):
            start = max(run.start, *(self.typed.rfind(each, 0, start) for each in "([{"))
        for _ in range(depth - lowest):
            end = min([run.end, *(self.typed.find(each, end) + 1 or run.end for each in ")]}")])
        return start, end

    def _beside(self, piece: Expression, evaluation: Evaluation) -> list[Match]:
        """What the piece is multiplied by."""
        others = [each for user in evaluation.users[piece] if user.sign == "*" for each in user.operands]
        return [
            match
            for each in others
            if each is not piece
            for match in self.recogniser.matches(evaluation.values[each])
        ]

    def _describe(self, match: Match) -> str:
        return describe(match, self.recogniser.story.update)


def _telling_apart(repair: Repair, evaluation: Evaluation) -> Expression | None:
    """The calculation around a wrong number, if the same number is typed elsewhere and is right there."""
    piece = repair.pieces[0]
    has_twin = any(
        each.is_typed and each.is_number and each not in repair.pieces and are_equal(each.shown, piece.shown)
        for each in evaluation.values
    )
    users = (each for each in evaluation.users[piece] if each.is_typed and not each.is_number)
    return next(users, None) if has_twin and piece.is_number else None


def _only(needed: list[Match], partners: list[Match]) -> Match | None:
    """Which of several equal numbers is needed, judged by what it goes with. None if that is unclear."""

    def fit(match: Match) -> tuple[bool, bool, bool]:
        number = match.number
        completes = any(
            each.number.side == number.side
            and not each.number.opposite
            and each.number.meaning in (Meaning.PRIOR, Meaning.RATE, Meaning.JOINT)
            and (each.number.meaning, each.number.counts) != (number.meaning, number.counts)
            for each in partners
        )
        return not number.opposite, number.given, completes

    if len(needed) == 1:
        return needed[0]
    best = max(map(fit, needed))
    first, *others = [each for each in needed if fit(each) == best]
    is_rivalled = any(
        each.number != first.number and each.number.meaning is not Meaning.ODDS for each in others
    )
    return None if is_rivalled else first


def _are_of_one_cell(one: StoryNumber, other: StoryNumber) -> bool:
    """Whether they are about the same hypothesis and the same evidence."""
    return (one.side, one.counts, one.opposite) == (other.side, other.counts, other.opposite)


def _is_misplaced_point(typed: Expression, needed: float) -> bool:
    return typed.is_number and any(are_equal(typed.shown * factor, needed) for factor in (0.01, 0.1, 10, 100))
