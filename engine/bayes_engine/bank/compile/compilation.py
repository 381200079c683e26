"""What is known while one problem is compiled."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from math import prod
from typing import TypeVar

from bayes_engine.bank.compile.markup import markup_advice
from bayes_engine.bank.draw.values.cache import cached
from bayes_engine.bank.draw.values.scope import Scope
from bayes_engine.bank.draw.values.sources import Constant, Source
from bayes_engine.bank.draw.values.templates import ANSWER, Template, compile_template
from bayes_engine.bank.faults import Faults, LineError, quote, sentence, suggest
from bayes_engine.bank.limits import MAX_SIZE
from bayes_engine.bank.parse.nodes import Node, Scalar, prose
from bayes_engine.formula import MAX_TOKENS, Formula, FormulaError, compile_formula

_T = TypeVar("_T")

# With more combinations than this, too few draws share their picks for a cache to pay.
_MOST_CACHED = 64
_MAY_TAKE_TEXT = re.compile("(?<![<>])=")
_NO_BRACES = str.maketrans("{}", "()")


@dataclass
class Compilation:
    faults: Faults
    # Each value defined so far, with the constants, ranges and formulas that it may come from.
    values: dict[str, list[Source]] = field(default_factory=dict)
    # The names that formulas and arguments use.
    used: set[str] = field(default_factory=set)
    # The sources so far, and for each of their values the positions of those that it varies with.
    sources: list[Source] = field(default_factory=list)
    varies_with: dict[str, set[int]] = field(default_factory=dict)
    # Every name in a formula or a placeholder, in the order of compiling.
    mentions: list[str] = field(default_factory=list)
    # Everything that is worked out from a draw's values, so that `check` can try each apart.
    uses: list[Callable[[Scope], object]] = field(default_factory=list)
    # The names that texts show, those that a percent sign follows, and those passed as probabilities.
    shown: set[str] = field(default_factory=set)
    before_percent: list[tuple[int, str]] = field(default_factory=list)
    probabilities: set[str] = field(default_factory=set)
    stated_chances: list[Constant] = field(default_factory=list)
    advice: list[tuple[int, str]] = field(default_factory=list)
    size: int = 0
    # Values as written, each item of a list counted. A draw works on only one item of each list.
    listed: int = 0
    # Whether an argument of the part in hand shows {answer}.
    solution_shows_answer: bool = False

    def __post_init__(self) -> None:
        self._faults_before = self.faults.count

    @property
    def has_faults(self) -> bool:
        return self.faults.count > self._faults_before

    def grow(self, size: int, line: int) -> None:
        self.size += size
        if self.size > MAX_SIZE:
            limit = f"{MAX_SIZE:,} numbers, names, signs and placeholders"
            raise self.faults.stop(line, f"This problem passes the limit of {limit}. Split it.")

    def add_source(self, source: Source, names: Iterable[str]) -> None:
        """`names` are those that it mentions."""
        own = {len(self.sources)} if source.count > 1 else set()
        positions = own.union(*(self.varies_with.get(name, ()) for name in names))
        self.varies_with |= dict.fromkeys(source.names, positions)
        self.sources.append(source)

    def cached(
        self, work_out: Callable[[Scope], _T], names: Iterable[str], size: int
    ) -> Callable[[Scope], _T]:
        """Something that depends only on these names, cached if they take few enough values to recur."""
        named = set(names)
        if not named <= self.varies_with.keys():
            return work_out  # It names the answer, or a cell of the row that is being compiled.
        positions = sorted({position for name in named for position in self.varies_with[name]})
        recurs = prod(self.sources[position].count for position in positions) <= _MOST_CACHED
        return cached(work_out, positions, size) if recurs else work_out

    def parse(self, node: Scalar) -> Formula:
        try:
            # Authors carry the braces of placeholders over into formulas.
            formula = compile_formula(node.text.translate(_NO_BRACES) if "{" in node.text else node.text)
        except FormulaError as error:
            self.grow(min(len(node.text) // 4, MAX_TOKENS), node.line)
            message = f"The formula {quote(node.text)} cannot be read. {sentence(error)}"
            raise LineError(node.line, message) from None
        self.grow(formula.size, node.line)
        return formula

    def formula(self, node: Scalar, *, with_answer: bool = False) -> Formula:
        """A formula over the values so far."""
        formula = self.parse(node)
        for name in formula.names:
            if name not in self.values and not (with_answer and name == ANSWER):
                mend = suggest(name, self.values, "Define it under 'values', above any value that uses it.")
                self.faults.add(node.line, f"There is no value named {quote(name)} here. {mend}")
            elif formula.size > 1 and not _MAY_TAKE_TEXT.search(node.text, 1):
                self._refuse_near_number(name)
        self.used.update(formula.names)
        self.mentions += formula.names
        return formula

    def _refuse_near_number(self, name: str) -> None:
        """Text such as 10%-40% that a formula uses was meant as a number or a range."""
        for leaf in self.values.get(name, [])[:1]:
            if (
                isinstance(leaf, Constant)
                and isinstance(text := leaf.styled.value, str)
                and text[:1].isdigit()
            ):
                mend = "Write a number such as 5%, a range such as '1% to 5%', or = and a formula."
                self.faults.add(
                    leaf.line, f"{quote(name)} is used as a number, but {quote(text)} is text. {mend}"
                )

    def template(self, node: Node, name: str, limit: int, *, with_answer: bool = False) -> Template:
        """A text whose placeholders name the values so far."""
        words = prose(node, name)
        self.grow(max(words.text.count("{"), words.text.count("}")), node.line)
        template = compile_template(words, name, limit, self.values, self.faults)
        self.advice += markup_advice(words)
        self.before_percent += ((each.line, each.name) for each in template.before_percent)
        for placeholder in template.placeholders:
            self.shown.add(placeholder.name)
            self.mentions.append(placeholder.name)
            if placeholder.name != ANSWER:
                self.uses.append(placeholder)
            elif not with_answer:
                mend = "Remove it, or show it in the note or the solution."
                self.faults.add(placeholder.line, f"{{answer}} would give the answer away here. {mend}")
        return template
