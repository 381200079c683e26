"""Advice on a picture that prints the answer to an earlier part than the last, which it is drawn for."""

import re
from collections.abc import Iterator

from bayes_engine.answers import Quantity
from bayes_engine.bank.check.sampling import Finding, Sampling, spread
from bayes_engine.bank.draw.variants.generator import Generator, Variant
from bayes_engine.model.parts.earlier_answers import is_same

_VARIANTS_TRIED = 12
_NUMBER = re.compile(r"(?<![\w.])\d+(?:,\d{3})*(?:\.\d+)?(?:/\d+(?:,\d{3})*)?%?")


def check_picture(sampling: Sampling, index: int) -> Iterator[Finding]:
    generator = sampling.problem.generator
    if not generator.picture or index == len(generator.parts) - 1 or generator.parts[index].answer_in_text:
        return
    sample = spread(sampling.askable, _VARIANTS_TRIED)
    if 2 * sum(_prints_key(generator, variant, index) for variant in sample) > len(sample):
        mend = "Choose another picture or none; or, if that is the point, add 'answer_in_text: yes'."
        yield generator.lines["picture"], f"The picture prints this part's answer. {mend}"


def _prints_key(generator: Generator, variant: Variant, index: int) -> bool:
    """The key itself, since one of a picture's many numbers is often near it by chance."""
    from bayes_engine.diagrams import alt_text  # Slow to import, and few problems have a picture.

    answer, update = generator.bare_answer(variant, index), variant.parts[-1].solution.update
    if not generator.picture or not update or not isinstance(answer, Quantity):
        return False
    numbers = _NUMBER.findall(alt_text(update, generator.picture, solved=False))
    values = (answer.grade(each.replace(",", "")).value for each in numbers)
    return any(value is not None and is_same(value, answer.key) for value in values)
