"""How far-fetched an edit is. Several may reach the key, and the cheapest is the one that was meant.

Costs start at 1 for a miscopied number. They matter only in comparison with each other.
"""

from collections.abc import Iterator

from bayes_engine.teaching.working.asks import GOALS
from bayes_engine.teaching.working.effort import spend
from bayes_engine.teaching.working.evaluation import Evaluation
from bayes_engine.teaching.working.parsing.expressions import CARRIED, Expression, are_equal
from bayes_engine.teaching.working.recognition import Match, Recogniser
from bayes_engine.teaching.working.story_numbers import CHANCES, RIVALS, Meaning, StoryNumber

FACTORS = frozenset([Meaning.PRIOR, Meaning.RATE, Meaning.PRIOR_ODDS, Meaning.RATIO])
_RESULTS = frozenset([Meaning.ODDS, Meaning.ODDS_PLUS_ONE, Meaning.POSTERIOR])
_TERMS = frozenset([Meaning.JOINT, Meaning.ODDS, Meaning.PRIOR])
_EXPONENTS = frozenset([Meaning.REPEATS, Meaning.SIGNS, Meaning.NET_SIGNS])
_RATIOS = frozenset([Meaning.PRIOR_ODDS, Meaning.RATIO, Meaning.ODDS])


class Plausibility:
    def __init__(self, evaluation: Evaluation, recogniser: Recogniser) -> None:
        self.evaluation = evaluation
        self.values = evaluation.values
        self.recogniser = recogniser

    def meanings(self, value: float) -> set[Meaning]:
        """What the value could mean on a sound route."""
        return {each.number.meaning for each in self.recogniser.matches(value) if not each.number.opposite}

    def by_suspicion(self, places: list[list[Expression]]) -> Iterator[list[list[Expression]]]:
        """First the numbers that are not the story's, and last the pieces of a product that is right."""
        strays = [each for each in places if self._is_stray(each[0], self.values[each[0]])]
        yield strays
        joints = [each for each in self.values if each.sign == "*" and self._is_whole_joint(each)]
        within = {inner for each in joints for inner in each.pieces()[:-1]}
        rest = [each for each in places if each not in strays]
        yield [each for each in rest if within.isdisjoint(each)]
        yield [each for each in rest if not within.isdisjoint(each)]

    def may_replace(self, piece: Expression, needed: Match) -> bool:
        """Whether the number belongs in such a place, or only happens to give the target."""
        meaning, users = needed.number.meaning, self.evaluation.users[piece]
        had = self.recogniser.matches(self.values[piece])
        if needed.number.opposite:
            return any(user.sign == "-" and user.operands[1] is piece for user in users)
        if any(user.sign == "+" for user in users) and meaning not in _TERMS:
            return False
        if meaning in _EXPONENTS:
            return piece.step == 1 and any(user.sign in "^/-" for user in users)
        if piece.is_pair and meaning not in _RATIOS and (piece.is_odds or piece.shown >= 1):
            return False
        if piece.is_number:
            is_count = piece.step == 1 and (piece.shown > 10 or piece.shown == 1) and needed.scale == 1
            return meaning not in _RESULTS or not (is_count or any(each.is_given for each in had))
        return (
            meaning in FACTORS if piece.is_one_number else any(each.number.meaning is meaning for each in had)
        )

    def may_lack_factor(self, piece: Expression) -> bool:
        """A factor is missing from a whole product, and not from a sum or from one term of 7/87."""
        users, had = self.evaluation.users[piece], self.recogniser.matches(self.values[piece])
        is_term = any(
            user.sign == "/" and user.is_one_number and users[0] is not self.evaluation.root for user in users
        )
        # Where a line's result goes into a product, it is that product which lacks the factor.
        users = [
            *users,
            *(each for user in users if user.sign == CARRIED for each in self.evaluation.users[user]),
        ]
        if piece.sign == "+" or piece.is_name or is_term or any(user.sign == "*" for user in users):
            return False
        return not piece.is_number or any(each.is_given or piece.shown != 1 for each in had)

    def may_lack_term(self, piece: Expression) -> bool:
        """A term is missing from the sum that a line's result goes into, and not from that line."""
        users = [each.sign for each in self.evaluation.users[piece]]
        if "+" in users or piece.sign == "+":
            return "+" not in users
        return CARRIED not in users and Meaning.JOINT in self.meanings(self.values[piece])

    def may_multiply(self, piece: Expression, factor: Match) -> bool:
        """A posterior is a factor only as the prior for the next sign, and a count never scales a ratio."""
        number, goal = factor.number, GOALS[self.recogniser.story.update.ask]
        if number.meaning in (Meaning.PRIOR, Meaning.PRIOR_ODDS) and not goal.depends_on_prior:
            return False
        # Working in decimals lacks no count or bare percent.
        if factor.scale > 1 and not any(not each.sign and each.shown > 1 for each in self.values):
            return False
        if (
            factor.scale > 1
            and piece.sign == "/"
            and (piece is self.evaluation.root or not piece.is_one_number)
        ):
            return False
        return number.meaning is not Meaning.POSTERIOR or number.counts != self.recogniser.story.complete

    def of_replacing(self, piece: Expression, needed: Match) -> float:
        had, meanings = self.recogniser.matches(self.values[piece]), self.meanings(self.values[piece])
        if piece.sign == CARRIED:
            # Unless the wrong line was picked, the slip is in the line that gave this number.
            is_at_hand = any(are_equal(needed.value, value) for value in self.values.values())
            is_group = Meaning.PRIOR in meanings and piece.shown > 1 and not piece.is_name
            cost = 1.7 if is_group or (is_at_hand and needed.number.meaning in meanings) else 2.8
        elif not had:
            cost = 1.0 if piece.is_number else 1.2
        elif needed.is_given:
            cost = 1.4
        else:
            # A rate that stands where a product belongs has more likely lost its factor.
            cost = 2.1 if had[0].is_given and needed.scale in (1, 100, 10_000) else 1.5
        cost += 0.25 * (not needed.number.given) + 0.3 * (needed.number.meaning is Meaning.EVERYONE)
        cost += 0.3 * (needed.number.side == RIVALS) + 0.6 * (piece.shown == 1 and piece.is_number)
        changes_scale = (needed.value > 1) != (piece.shown > 1) and (
            needed.number.meaning in CHANCES or any(each.is_given for each in had)
        )
        return cost + 0.3 * changes_scale + 0.5 * (not piece.is_one_number)

    def of_multiplying(self, piece: Expression, factor: Match) -> float:
        had = self.meanings(self.values[piece])
        cost = 1.5 if factor.number.given or had & _RATIOS or factor.number.meaning in _RESULTS else 2.0
        cost += 0.5 * (not self.meanings(self.values[piece] * factor.value))
        is_upside_down = (
            factor.number.meaning in _RATIOS and factor.number.side != self.recogniser.story.update.about
        )
        cost += 0.3 * is_upside_down
        # A group's size was right on its own line. Any other result lacks the factor there.
        return cost + (piece.sign == CARRIED) * (-0.1 if Meaning.PRIOR in had and not had & _RATIOS else 0.4)

    def of_adding(self, piece: Expression, term: Match) -> float:
        return (
            1.5 + 0.7 * (not self.meanings(self.values[piece] + term.value)) + 0.1 * (piece.sign == CARRIED)
        )

    def of_what_follows(self, changes: dict[Expression, float], are_kept: bool = False) -> float:
        """An edit costs more if it spoils a piece that was right, or leaves pieces that mean nothing."""
        spend(15 + 0.5 * len(self.values))
        moved, users = self.evaluation.changed_by(changes), self.evaluation.users
        after, changed = {**self.values, **moved}, [each for each in moved if each.is_typed]
        spoils = any(
            self._is_spoilt(each, after[each], each in changes)
            for each in changed
            if users[each] and not (are_kept and each in changes)
        )
        spoils |= any(self._is_right_ratio(each) for each in changed if each not in changes)
        # Part of a longer sum or product need not mean anything.
        wholes = [each for each in changed if not each.is_number and not self._is_partial(each)]
        meaningless = len({after[each] for each in wholes if not self.meanings(after[each])})
        replaced = {inner for each in changes if each.is_one_number for inner in each.pieces()}
        has_stray = any(
            self._is_stray(piece, value)
            for piece, value in after.items()
            if not piece.sign and piece not in replaced
        )
        size = len(next(iter(changes)).pieces())
        return 0.7 * spoils + 0.3 * min(meaningless, 3) + 0.4 * has_stray + size / 200

    def _is_spoilt(self, piece: Expression, value: float, is_edited: bool) -> bool:
        before = self.meanings(self.values[piece]) if piece.sign == "/" or not piece.sign else set()
        if piece.sign != "*" and (piece.sign or piece.shown <= 1 or before & FACTORS):
            return piece.sign == "/" and Meaning.POSTERIOR in before and not before & FACTORS
        if self._is_whole_joint(piece):
            return True
        before = {each.meaning for each in self._shares(piece)}
        if Meaning.JOINT in before:
            return not self.meanings(value) & {Meaning.JOINT, Meaning.EVIDENCE}
        is_group = self.values[piece] > 1 and Meaning.PRIOR in before
        return is_group and not is_edited and Meaning.PRIOR not in self.meanings(value)

    def _shares(self, piece: Expression) -> list[StoryNumber]:
        """What it could be on a sound route, as a share or as a count in the likeliest population."""
        scales, matches = (1, *self.recogniser.populations[:1]), self.recogniser.matches(self.values[piece])
        return [each.number for each in matches if each.scale in scales and not each.number.opposite]

    def _is_whole_joint(self, piece: Expression) -> bool:
        complete = self.recogniser.story.complete
        return any(each.meaning is Meaning.JOINT and each.counts == complete for each in self._shares(piece))

    def _is_right_ratio(self, piece: Expression) -> bool:
        """Whether it is the prior odds or a likelihood ratio, made from two numbers that the story gives."""
        if piece.sign != "/" or not all(each.is_one_number for each in piece.operands):
            return False
        numbers = [each.number for each in self.recogniser.matches(self.values[piece])]
        about = self.recogniser.story.update.about
        return any(
            each.meaning in _RATIOS & FACTORS and each.side == about and not each.opposite for each in numbers
        )

    def _is_partial(self, piece: Expression) -> bool:
        users = self.evaluation.users[piece]
        is_power = piece.sign == "^" or any(each.sign == "^" and each.operands[1] is piece for each in users)
        return is_power or (piece.sign in "+*" and any(each.sign == piece.sign for each in users))

    def _is_stray(self, piece: Expression, value: float) -> bool:
        """Whether it is a typed number that is none of the story's."""
        if piece.sign or not piece.is_typed or self.recogniser.matches(value):
            return False
        return not any(user.is_one_number for user in self.evaluation.users[piece] if user.sign == "/")
