"""One part's YAML, laid over its problem's and compiled."""

from fractions import Fraction
from functools import partial

from bayes_engine.bank import limits
from bayes_engine.bank.compile.arguments import compile_field, compile_given, option_lists, stated_key
from bayes_engine.bank.compile.compilation import Compilation
from bayes_engine.bank.compile.fields import (
    EXAMPLE,
    FORMS,
    MISTAKES,
    SOLUTION,
    YES_OR_NO,
    given_fields,
    where_priors_go,
)
from bayes_engine.bank.compile.section import WrittenSection
from bayes_engine.bank.draw.values.conditions import Condition, is_true
from bayes_engine.bank.draw.values.scope import read_literal
from bayes_engine.bank.draw.values.templates import ANSWER, Template
from bayes_engine.bank.draw.variants.part import EARLIER_ANSWER, Example, PartGenerator
from bayes_engine.bank.faults import LineError, at_line, quote, suggest
from bayes_engine.bank.parse.nodes import Node, Scalar, entries, fields, scalar
from bayes_engine.errors import PluginError
from bayes_engine.formula import Formula
from bayes_engine.plugins import KINDS, Kind
from bayes_engine.plugins.signatures import Record

_MOST_TOLERANCE = Fraction(1, 2)
# A problem's keys that stand for every part without its own.
_FOR_EVERY_PART = ("forms", "tolerance", "answer_in_text")
# A problem's keys that speak of one answer, which is that of its last part.
_FOR_THE_LAST_PART = ("solution", "mistakes", "examples")


class PartCompiler:
    """A problem without `parts` has one part, with no keys of its own."""

    def __init__(
        self, section: WrittenSection, problem: WrittenSection, number: int, kind: Kind | None
    ) -> None:
        """`number` counts from 1, and `kind` is the problem's."""
        self._section, self._problem, self._number = section, problem, number
        self._compilation = section.compilation
        self.kind = section.read("kind", read_kind) if "kind" in section.written else kind
        self.points = section.read("points", read_points)
        self.conditions = read_conditions(section)
        if "kind" not in section.written | problem.written:
            owner = "This part" if section.written else "This problem"
            section.compilation.faults.add(section.line, f"{owner} has no 'kind'. Add it.")

    def compile(
        self, shared: dict[str, Node] | None, story: Template | None, points: Fraction, *, is_last: bool
    ) -> PartGenerator | None:
        """`shared` is the problem's `given`. None if the part is too faulty to build."""
        section, compilation, kind = self._section, self._compilation, self.kind
        own = read_given(section, [kind])
        self._inherit(is_last)
        given = section.written.get("given") or (
            None if section.written.get("text") else self._problem.written.get("given")
        )
        given_line = given.line if given else section.line
        compilation.solution_shows_answer, arguments = False, None
        if kind and shared is not None and own is not None:
            arguments = compile_given(shared | own, given_line, kind, compilation)
        text = section.template("text", limits.MAX_PART_TEXT)
        if kind and story and is_last:
            self._take_solution_from_value(kind, [story, text or story])
        solution = section.template("solution", limits.MAX_SOLUTION, with_answer=True)
        mistakes = section.read(
            "mistakes", lambda node: compile_field(node, MISTAKES, kind, compilation) if kind else None
        )
        hint, formula = section.template("hint", limits.MAX_REMARK), section.read("from", self._formula)
        forms, tolerance = section.words("forms", FORMS), section.read("tolerance", _tolerance)
        in_text = section.word("answer_in_text", YES_OR_NO)
        examples = tuple(section.each("examples", self._example))
        if not kind or arguments is None:
            return None
        return PartGenerator(
            line=section.line,
            kind=kind,
            points=points,
            on_answer=[each for each in self.conditions if ANSWER in each.formula.names],
            arguments=arguments,
            stated_key=stated_key(kind.parameters, arguments),
            option_lists=option_lists(kind.parameters, arguments),
            given_line=given_line,
            text=text,
            hint=hint,
            solution=solution,
            mistakes=mistakes,
            formula=formula,
            forms=forms,
            tolerance=tolerance,
            shows_answer=compilation.solution_shows_answer or bool(solution and solution.shows(ANSWER)),
            arguments_show_answer=compilation.solution_shows_answer,
            examples=examples,
            answer_in_text=bool(in_text),
            lines=section.lines,
        )

    def _inherit(self, is_last: bool) -> None:
        own, problem = self._section.written, self._problem.written
        for name in filter(problem.__contains__, _FOR_EVERY_PART):
            own.setdefault(name, problem[name])
        for name in filter(problem.__contains__, _FOR_THE_LAST_PART if is_last else ()):
            if own.setdefault(name, problem[name]) is not problem[name]:
                cause = f"A problem's {quote(name)} goes with its last part, which has its own."
                self._compilation.faults.add(problem[name].line, f"{cause} Move it to a part, or remove it.")

    def _take_solution_from_value(self, kind: Kind, texts: list[Template]) -> None:
        """As an argument can, the solution can come from a value of its name, unless that is in the story."""
        name, compilation = SOLUTION.name, self._compilation
        is_shown = any(text.shows(name) for text in texts)
        is_taken = name in kind.parameters.fields or name in compilation.used or is_shown
        if (leaves := compilation.values.get(name)) and not is_taken:
            self._section.written.setdefault(name, Scalar(leaves[0].line, f"{{{name}}}"))

    def _formula(self, node: Node) -> Formula:
        formula, values = self._compilation.parse(scalar(node, "from")), self._compilation.values
        earlier = [f"a{number}" for number in range(1, self._number)]
        can_name = f"the answers of earlier parts ({', '.join(earlier) or 'there are none'})"
        for name in formula.names:
            is_answer = EARLIER_ANSWER.fullmatch(name)
            if name.partition("_")[0] not in earlier if is_answer else name not in values:
                raise LineError(node.line, f"'from' names {quote(name)}. It can name values, and {can_name}.")
        if not any(map(EARLIER_ANSWER.fullmatch, formula.names)):
            raise LineError(node.line, f"'from' must name one of {can_name}. Mend it or remove it.")
        self._compilation.used.update(formula.names)
        return formula

    def _example(self, node: Node) -> Example:
        compilation = self._compilation
        written = fields(node, EXAMPLE, "an example", compilation.faults)
        values = {}
        for key, value in entries(written["values"], "values") if "values" in written else []:
            if key.text not in compilation.values and not compilation.has_faults:
                mend = suggest(key.text, compilation.values, "Remove it.")
                raise LineError(key.line, f"The problem has no value named {quote(key.text)}. {mend}")
            values[key.text] = scalar(value, key.text).text
        if "answer" not in written:
            raise LineError(node.line, "This example has no 'answer'. Add the one that you expect.")
        return Example(node.line, values, scalar(written["answer"], "answer").text)


def read_given(section: WrittenSection, kinds: list[Kind | None]) -> dict[str, Node] | None:
    """The arguments for any of these kinds, or None if unreadable. Other keys are moved to the section."""
    known, faults = {kind.name: kind for kind in kinds if kind}, section.compilation.faults
    if "given" not in section.written:
        return {}
    if not all(kinds):
        return None
    parameters = Record.of(*(field for kind in known.values() for field in kind.parameters.fields.values()))
    owner = f"the kind {' or '.join(known)}"
    keys, mend_for = given_fields(parameters), partial(where_priors_go, parameters)
    written = section.read("given", lambda node: fields(node, keys, owner, faults, mend_for))
    if written is None:
        return None
    for name in [name for name in written if name.casefold() not in parameters.fields]:
        if name in section.written:
            faults.add(written[name].line, f"{quote(name)} is given twice. Remove one.")
        section.written[name] = written.pop(name)
    return written


def read_conditions(section: WrittenSection) -> list[Condition]:
    return section.each("require", lambda node: _condition(node, section.compilation))


def _condition(node: Node, compilation: Compilation) -> Condition:
    formula = compilation.formula(scalar(node, "require"), with_answer=True)
    holds = compilation.cached(partial(is_true, formula, node.line), formula.names, formula.size)
    return Condition(node.line, formula, holds)


def read_kind(node: Node) -> Kind:
    text, names = scalar(node, "kind").text, KINDS.names()
    name = next((each for each in names if each.replace("-", "_") == _as_name(text)), None)
    if name is None:
        mend = suggest(text, names, f"Install its plugin, or use one of: {', '.join(names)}.")
        raise LineError(node.line, f"There is no kind named {quote(text)}. {mend}")
    try:
        return KINDS.load(name)
    except PluginError as error:
        raise LineError(node.line, str(error)) from None


def _as_name(text: str) -> str:
    return text.casefold().replace("-", "_").replace(" ", "_")


def _tolerance(node: Node) -> Fraction:
    text = scalar(node, "tolerance").text
    value = at_line(node.line, read_literal, text).value
    if not isinstance(value, Fraction) or not 0 <= value <= _MOST_TOLERANCE:
        raise LineError(
            node.line, f"The tolerance cannot be {quote(text)}. Give one from 0% to 50%, such as 2%."
        )
    return value


def read_points(node: Node) -> Fraction:
    text = scalar(node, "points").text
    value = at_line(node.line, read_literal, text).value
    if not isinstance(value, Fraction) or "%" in text or not Fraction(1, 100) <= value <= limits.MAX_POINTS:
        mend = f"Give a number from 0.01 to {limits.MAX_POINTS}."
        raise LineError(node.line, f"The points cannot be {quote(text)}. {mend}")
    return value
