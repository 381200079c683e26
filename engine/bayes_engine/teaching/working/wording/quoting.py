"""Quote a student's arithmetic, and write numbers in its style."""

import re
from dataclasses import dataclass

from bayes_engine.answers import Slip, SlipKind
from bayes_engine.notation import write_count, write_odds
from bayes_engine.teaching.wording import shorten
from bayes_engine.teaching.working.equalities import FalseEquality
from bayes_engine.teaching.working.parsing.expressions import Expression, are_equal

_LONGEST_QUOTE = 70
_SPACED = re.compile(r"(?<=[\d%)])[-+×x](?=[\d.(])")


@dataclass(slots=True)
class ArithmeticWriter:
    """Words a false "=", which needs no story."""

    typed: str

    def arithmetic(self, false: FalseEquality, *, is_set_up_right: bool) -> Slip:
        wrong, source = self._quote(false.wrong), self._quote(false.source)
        lead = "Your set-up is right, but " if is_set_up_right else "Check your arithmetic: "
        value = result_like(false.value, false.wrong)
        if false.source.is_number:
            message = f"{lead}{source} has turned into {wrong}, which is not the same number."
            return self._slip(SlipKind.ARITHMETIC, false.wrong, message, message)
        safe = f"Check your arithmetic: {source} does not come to {wrong}."
        return self._slip(
            SlipKind.ARITHMETIC, false.wrong, f"{lead}{source} comes to {value}, not {wrong}.", safe
        )

    def _quote(self, piece: Expression) -> str:
        """An asterisk would turn the text after it into italics in a chat."""
        text = self.typed[piece.start : piece.end].replace("**", "^").replace("*", "×")
        return shorten(" ".join(_SPACED.sub(lambda sign: f" {sign[0]} ", text).split()), _LONGEST_QUOTE)

    def _slip(
        self, kind: SlipKind, piece: Expression, message: str, safe: str, mistake: str | None = None
    ) -> Slip:
        return Slip(kind, self.typed[piece.start : piece.end], piece.start, message, safe, mistake)


def like(value: float, typed: Expression, is_chance: bool = True) -> str:
    """A value in the style of what was typed, with "about" where that is not exact."""
    scale, sign = (100, "%") if typed.is_percent and is_chance and value <= 1 else (1, "")
    shown = value * scale
    is_short = are_equal(float(f"{shown:.6g}"), shown)
    if not is_short and not sign:
        for bottom in range(3, 25):
            if value < 1 and are_equal(round(value * bottom), value * bottom):
                return f"{round(value * bottom)}/{bottom}"
    digits = 6 if is_short else min(max(typed.digits, 3), 6)
    while not is_short and digits < 12 and float(f"{shown:.{digits}g}") in (scale, typed.shown * scale):
        digits += 1
    return f"{'' if is_short else 'about '}{write_count(shown, digits)}{sign}"


def result_like(value: float, typed: Expression) -> str:
    return f"about {write_odds(value)}" if typed.is_odds and value > 0 else like(value, typed)
