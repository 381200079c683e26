"""Advice on fixed numbers that decide the key, but that the story does not tell."""

import re
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from bayes_engine.answers.reading import Unreadable, read_answer
from bayes_engine.bank.check.sampling import Finding, Sampling
from bayes_engine.bank.draw.budget import OverworkError
from bayes_engine.bank.draw.values.scope import Scope, exact
from bayes_engine.bank.draw.values.sources import Constant, Known
from bayes_engine.bank.draw.variants.generator import Variant
from bayes_engine.bank.faults import LineError, quote
from bayes_engine.formula import Odds
from bayes_engine.notation.units import Unit

# Plain words can tell these: never, fair, always.
SAYABLE = (0, Fraction(1, 2), 1)
_DIGITS = r"\d+(?:[.,]\d+)*(?:e-?\d+)?"
_PERCENT = r" ?(?:%|per ?cent)"
_NUMERAL = re.compile(f"{_DIGITS}(?:{_PERCENT})?")
# Numbers that share one sign, as in "5, 4 and 2 percent" or "10 to 20%".
_RUN = re.compile(rf"{_DIGITS}(?:(?:,? (?:and|or|to|versus|vs\.?) |, | ?[-–/] ?){_DIGITS})*({_PERCENT})?")
_WORDS = "two three four five six seven eight nine ten eleven twelve"
_IN_WORDS = {word: number for number, word in enumerate(_WORDS.split(), 2)} | {
    **dict.fromkeys(("twice", "both", "pair"), 2), "third": 3, "thirds": 3, "quarter": 4, "quarters": 4,
    "fifth": 5, "die": 6, "dice": 6, "tenth": 10, "twenty": 20, "fifty": 50, "hundred": 100, "thousand": 1000,
    "million": 10**6,
}  # fmt: skip
_MOST_NUMBERS = 40
_MOST_TRIED = 8


def check_fixed_values(sampling: Sampling) -> Iterator[Finding]:
    generator, variant = sampling.problem.generator, sampling.askable[0]
    if generator.picture:
        return  # It may be the picture that tells them.
    options = (option for part in variant.parts for option in part.solution.choices)
    shown = _numbers_in(" ".join([variant.wording, *options]).lower())
    named = [each for each in generator.sources if isinstance(each, Constant) and not _is_told(each, shown)]
    untold = [each for each in named[:_MOST_TRIED] if _decides_unseen(each, variant, sampling)]
    untold += (each for each in generator.stated_chances if not _is_told(each, shown))
    for each in untold[:_MOST_TRIED]:
        cause = f"The answer depends on {quote(each.names[0])}, which is {each.styled.stored()},"
        yield each.line, f"{cause} but no such number is in the text. Check the story, or use a placeholder."


def _numbers_in(text: str) -> set[Fraction]:
    numbers = {Fraction(_IN_WORDS[word]) for word in re.findall(r"[a-z]+", text) if word in _IN_WORDS}
    runs = (run[0] for run in _RUN.finditer(text) if run[1])
    percents = (f"{digits}%" for run in runs for digits in re.findall(_DIGITS, run)[:-1])
    for numeral in list(dict.fromkeys([*_NUMERAL.findall(text), *percents]))[:_MOST_NUMBERS]:
        # A comma may mark thousands or decimals.
        for spelling in {numeral.replace(",", ""), numeral.replace(",", ".")}:
            with suppress(Unreadable):
                numbers.add(Fraction(read_answer(spelling, Unit.NUMBER).value))
    return numbers


def _is_told(constant: Constant, shown: set[Fraction]) -> bool:
    """As it is, as its complement, or as two counts: 3 of 10, or 3 against 7. Text needs no telling."""
    value = constant.styled.value
    number = value.probability if isinstance(value, Odds) else value
    if not isinstance(number, Fraction) or number in SAYABLE or abs(number) in shown:
        return True
    if not 0 < number < 1:
        return number / 100 in shown
    counts = {Fraction(1), *(each for each in shown if each >= 1)}
    shares = number, 1 - number, number / (1 - number), (1 - number) / number
    return 1 - number in shown or any(share * count in counts for share in shares for count in counts)


def _decides_unseen(constant: Constant, variant: Variant, sampling: Sampling) -> bool:
    """Whether another value would change a key, and leave the text as it is."""
    generator, value = sampling.problem.generator, constant.styled.value
    number = Fraction(value.ratio if isinstance(value, Odds) else value)
    changed = number + 1 if number.denominator == 1 else number * Fraction(9, 10)
    texts = variant.scope.stored() | {
        constant.names[0]: exact(Odds(changed) if isinstance(value, Odds) else changed)
    }
    sampling.budget.allow(sampling.most_work)
    try:
        other = generator.restore(Known(texts), Scope(sampling.budget))
    except (LineError, OverworkError):
        return False
    return other.keys != variant.keys and generator.seen(other) == generator.seen(variant)
