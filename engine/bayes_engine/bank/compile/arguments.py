"""A problem's `given`, compiled against its kind's signature."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from bayes_engine.answers import Option
from bayes_engine.arguments import Marker
from bayes_engine.bank.compile.compilation import Compilation
from bayes_engine.bank.draw.budget import bits
from bayes_engine.bank.draw.values.conversions import CONVERSIONS, Argument, convert, meaning
from bayes_engine.bank.draw.values.ranges import read_range
from bayes_engine.bank.draw.values.scope import TRUTHS, Scope, Styled
from bayes_engine.bank.draw.values.sources import Constant, Source
from bayes_engine.bank.draw.values.templates import ANSWER, Placeholder
from bayes_engine.bank.faults import LineError, at_line, quote
from bayes_engine.bank.limits import MAX_TEXT
from bayes_engine.bank.parse.nodes import (
    Node,
    Scalar,
    Sequence,
    entries,
    fields,
    items,
    require_fields,
    scalar,
)
from bayes_engine.formula import Formula, Value
from bayes_engine.notation.units import Unit
from bayes_engine.plugins import Kind
from bayes_engine.plugins.signatures import (
    NUMBERS,
    TEXTS,
    Keyword,
    Leaf,
    ListOf,
    MapOf,
    Record,
    RecordField,
    Shape,
)
from bayes_engine.text import closest

_CONSTANTS_TRIED = 20


def compile_given(
    written: dict[str, Node], line: int, kind: Kind, compilation: Compilation
) -> dict[str, Argument]:
    """Each parameter's argument. One that is left out is taken from the value of the same name."""
    compiler = _Compiler(kind, compilation)
    arguments, unfilled = {}, []
    for field in kind.parameters.fields.values():
        with compilation.faults:
            if field.name in written:
                _refuse_list(written[field.name], field, kind, written)
                arguments[field.parameter] = compiler.compile(written[field.name], field.shape, field.name)
            elif field.name in compilation.values and _suits(compilation.values[field.name], field):
                arguments[field.parameter] = compiler.from_value(field, line)
            else:
                unfilled.append(field)
    for field in unfilled:
        with compilation.faults:
            _check_left_out(field, line, kind, compilation)
    return arguments


def compile_field(node: Node, field: RecordField, kind: Kind, compilation: Compilation) -> Argument:
    """A key of the problem that is written as an argument is."""
    return _Compiler(kind, compilation).compile(node, field.shape, field.name)


def stated_key(parameters: Record, arguments: dict[str, Argument]) -> tuple[Argument, Argument] | None:
    """The arguments that give the key and its unit, where the kind takes its key from the author."""
    key, unit = parameters.marked(Marker.STATED_KEY), parameters.marked(Marker.STATED_UNIT)
    if key is None or key.parameter not in arguments:
        return None
    if unit and unit.parameter in arguments:
        return arguments[key.parameter], arguments[unit.parameter]
    default = (unit and unit.default) or Unit.PROBABILITY
    return arguments[key.parameter], lambda _: default


def option_lists(parameters: Record, arguments: dict[str, Argument]) -> tuple[str, ...]:
    """The given parameters of the type list[Option]."""
    return tuple(
        field.parameter
        for field in parameters.fields.values()
        if field.parameter in arguments
        and isinstance(field.shape, ListOf)
        and isinstance(field.shape.item, Record)
        and field.shape.item.build is Option
    )


def takes_a_value(field: RecordField) -> bool:
    """Whether the argument can be taken from a value. Lists, mappings and switches cannot."""
    return isinstance(field.shape, Leaf | Keyword) and field.marker is not Marker.GIVEN_ONLY


def _suits(leaves: list[Source], field: RecordField) -> bool:
    """Whether the value that has the argument's name, and comes from these, is taken for it."""
    if field.shape is Leaf.FORMULA_TEXT and not field.required:
        return any(leaf.is_text for leaf in leaves)
    if isinstance(field.shape, ListOf) and isinstance(keyword := field.shape.item, Keyword):
        return all(
            isinstance(leaf, Constant) and leaf.styled.stored().casefold() in keyword.words for leaf in leaves
        )
    return takes_a_value(field)


def _refuse_list(node: Node, field: RecordField, kind: Kind, given: Collection[str]) -> None:
    """A list where one number or formula belongs. The usual mend, to put it in quotes, would mislead."""
    if not isinstance(node, Sequence):
        return
    if field.shape is Leaf.FORMULA_TEXT:
        mend = where_lists_go(kind, given)
        raise LineError(node.line, f"{quote(field.name)} takes one formula, not a list. {mend}")
    if field.shape in NUMBERS:
        mend = "To draw one of them, list them under 'values', and give that value's name here."
        raise LineError(node.line, f"{quote(field.name)} takes one number, not a list. {mend}")


def where_lists_go(kind: Kind, given: Collection[str]) -> str:
    """The mend for numbers that were offered as a formula: any lists that the kind could still take."""
    lists = [
        quote(field.name)
        for field in kind.parameters.fields.values()
        if isinstance(field.shape, ListOf) and field.shape.item in NUMBERS and field.name not in given
    ]
    return f"A list of numbers goes under {' or '.join(lists)}." if lists else "Write one."


def _check_left_out(field: RecordField, line: int, kind: Kind, compilation: Compilation) -> None:
    """A required argument is a fault, and so is a misspelt probability that would give way to a default."""
    if not field.required and field.shape is not Leaf.PROBABILITY:
        return
    spare = [name for name in compilation.values if name not in compilation.used]
    meant = (
        closest(field.name, spare, 0.6 if field.required else 0.85)
        if spare and takes_a_value(field)
        else None
    )
    first = compilation.values[meant][:1] if meant else []
    if meant and first and (field.required or not first[0].dependent):
        raise LineError(
            first[0].line, f"{kind.name} has no use for {quote(meant)}. Did you mean '{field.name}'?"
        )
    if field.required:
        place = "'values' or 'given'" if takes_a_value(field) else "'given'"
        raise LineError(line, f"The kind {kind.name} needs '{field.name}'. Add it under {place}.")


@dataclass(slots=True, eq=False)
class _Number:
    formula: Formula
    change: Callable[[Value], object]
    name: str
    line: int

    def __call__(self, scope: Scope) -> object:
        value = convert(self.change, scope.work_out(self.formula, self.line), self.name, self.line)
        if type(value) is Fraction:
            scope.argument_bits += bits(value)
        return value


class _Compiler:
    def __init__(self, kind: Kind, compilation: Compilation) -> None:
        self.kind = kind
        self.compilation = compilation

    def compile(self, node: Node, shape: Shape, name: str) -> Argument:
        """The argument, or a stand-in if it has a fault: a problem with a fault is never drawn."""
        compilation = self.compilation
        size, mentioned = compilation.size, len(compilation.mentions)
        argument = self._argument(node, shape, name)
        # Words are as quick to fill in again, and a plugin might change a list that it is given.
        if shape in TEXTS or isinstance(shape, Keyword) or not self.kind.is_built_in:
            return argument
        return compilation.cached(argument, compilation.mentions[mentioned:], compilation.size - size)

    def _argument(self, node: Node, shape: Shape, name: str) -> Argument:
        self.compilation.grow(1, node.line)
        with self.compilation.faults:
            match shape:
                case ListOf():
                    each = [self.compile(item, shape.item, name) for item in items(node, name)]
                    return lambda scope: [argument(scope) for argument in each]
                case MapOf():
                    return self._mapping(node, shape, name)
                case Record():
                    return self._record(node, shape, name)
                case Keyword():
                    return self._keyword(node, shape, name)
                case Leaf.TEXT | Leaf.SOLUTION_TEXT | Leaf.FORMULA_TEXT:
                    return self._text(node, name, shape)
                case _:
                    return self._number(scalar(node, name), shape, name)
        return lambda _: None

    def from_value(self, field: RecordField, line: int) -> Argument:
        leaves = self.compilation.values[field.name]
        is_words = field.shape in TEXTS or isinstance(field.shape, Keyword | ListOf)
        node = Scalar(leaves[0].line if leaves else line, f"{{{field.name}}}" if is_words else field.name)
        return self.compile(node, field.shape, field.name)

    def _mapping(self, node: Node, shape: MapOf, name: str) -> Argument:
        pairs = [
            (self._text(key, name), self.compile(value, shape.value, f"{name}: {key.text}"))
            for key, value in entries(node, name)
        ]

        def mapping(scope: Scope) -> dict[str, object]:
            filled = {key(scope): value(scope) for key, value in pairs}
            if len(filled) < len(pairs):
                mend = "Keep them apart, if need be under 'require'."
                raise LineError(node.line, f"Two keys of {quote(name)} read alike once filled in. {mend}")
            return filled

        return mapping

    def _record(self, node: Node, record: Record, name: str) -> Argument:
        written = fields(node, record, quote(name), self.compilation.faults)
        arguments = {}
        for field in record.fields.values():
            if field.name in written:
                arguments[field.parameter] = self.compile(written[field.name], field.shape, field.name)
        require_fields(written, record, f"This entry of {quote(name)}", node.line, self.compilation.faults)

        def build(scope: Scope) -> object:
            values = {parameter: argument(scope) for parameter, argument in arguments.items()}
            return self.kind.guarded(record.build, values)

        return build

    def _text(self, node: Node, name: str, leaf: Leaf = Leaf.TEXT) -> Argument:
        template = self.compilation.template(node, name, MAX_TEXT, with_answer=leaf is Leaf.SOLUTION_TEXT)
        names = {placeholder.name for placeholder in template.placeholders}
        self.compilation.used |= names
        if ANSWER in names:
            self.compilation.solution_shows_answer = True
            return lambda scope: template(scope) if ANSWER in scope.styled else ""
        if leaf is Leaf.FORMULA_TEXT and names:
            # In a formula, "1 in 8" or a bare 1/8 would be misread.
            del self.compilation.uses[-len(template.placeholders) :]
            return lambda scope: template(scope, Placeholder.as_operand)
        return template

    def _keyword(self, node: Node, keyword: Keyword, name: str) -> Argument:
        word, change = scalar(node, name), partial(meaning, keyword)
        if "{" in word.text:
            text = self._text(word, name)
            return self._use(lambda scope: convert(change, text(scope), name, word.line))
        if word.text in self.compilation.values and word.text.casefold() not in keyword.words:
            mend = f'To use the value, write "{{{word.text}}}".'
            raise LineError(word.line, f"{quote(name)} takes a word, not a formula. {mend}")
        fixed = convert(change, word.text, name, word.line)
        return lambda _: fixed

    def _number(self, node: Scalar, leaf: Leaf, name: str) -> Argument:
        if leaf is Leaf.BOOLEAN and (truth := TRUTHS.get(node.text.lower())) is not None:
            return lambda _: truth
        if " to " in node.text and at_line(node.line, read_range, node.text):
            mend = "Draw it under 'values', so that the text can show it, and give its name here."
            raise LineError(node.line, f"{quote(name)} cannot be a range. {mend}")
        change, formula, line = CONVERSIONS[leaf], self.compilation.formula(node), node.line
        if formula.size == 1 and not formula.names:
            convert(change, fixed := formula({}), name, line)
            if leaf is Leaf.PROBABILITY:
                self.compilation.stated_chances.append(Constant(line, (name,), Styled(fixed, node.text)))
        elif formula.size == 1 and (leaves := self.compilation.values.get(formula.names[0])):
            if leaf is Leaf.PROBABILITY:
                self.compilation.probabilities.add(formula.names[0])
            # The value itself is what its author would have to mend.
            name, line = formula.names[0], leaves[0].line
            for constant in leaves[:_CONSTANTS_TRIED]:
                if isinstance(constant, Constant):
                    convert(change, constant.styled.value, name, constant.line)

        return self._use(_Number(formula, change, name, line))

    def _use(self, argument: Argument) -> Argument:
        self.compilation.uses.append(argument)
        return argument
