"""A function's signature read as the shape of its arguments. The loader and the schema both follow it."""

import dataclasses
import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from bayes_engine.arguments import FormulaText, Marker, Probability, SolutionText
from bayes_engine.formula import Odds


class Leaf(Enum):
    PROBABILITY = auto()
    FRACTION = auto()
    FLOAT = auto()
    NUMBER = auto()
    ODDS = auto()
    NUMBER_OR_ODDS = auto()
    INTEGER = auto()
    BOOLEAN = auto()
    TEXT = auto()
    SOLUTION_TEXT = auto()
    FORMULA_TEXT = auto()


TEXTS = (Leaf.TEXT, Leaf.SOLUTION_TEXT, Leaf.FORMULA_TEXT)
NUMBERS = tuple(leaf for leaf in Leaf if leaf not in (*TEXTS, Leaf.BOOLEAN))


@dataclass(frozen=True)
class Keyword:
    """One of a few words, held in lower case with what each stands for."""

    words: dict[str, object]

    @classmethod
    def of(cls, meanings: Iterable[object]) -> "Keyword":
        return cls(
            {str(each.value if isinstance(each, Enum) else each).casefold(): each for each in meanings}
        )


@dataclass(frozen=True)
class ListOf:
    item: "Shape"


@dataclass(frozen=True)
class MapOf:
    value: "Shape"


@dataclass(frozen=True)
class RecordField:
    """`name` is the key in YAML: the parameter's name, less a trailing underscore."""

    parameter: str
    shape: "Shape"
    required: bool = False
    description: str = ""
    marker: Marker | None = None
    default: object = None

    @property
    def name(self) -> str:
        return self.parameter.removesuffix("_")


@dataclass(frozen=True)
class Record:
    """Named fields, under their names in lower case, and what is called with them."""

    fields: dict[str, RecordField]
    build: Callable[..., Any] = dict

    @classmethod
    def of(cls, *fields: RecordField, build: Callable[..., Any] = dict) -> "Record":
        return cls({field.name.casefold(): field for field in fields}, build)

    def marked(self, marker: Marker) -> RecordField | None:
        return next((field for field in self.fields.values() if field.marker is marker), None)


Shape = Leaf | Keyword | ListOf | MapOf | Record

_LEAVES: dict[frozenset[object], Leaf] = {
    frozenset({Probability}): Leaf.PROBABILITY,
    frozenset({Fraction}): Leaf.FRACTION,
    frozenset({float}): Leaf.FLOAT,
    frozenset({Fraction, float}): Leaf.NUMBER,
    frozenset({Odds}): Leaf.ODDS,
    frozenset({Fraction, Odds}): Leaf.NUMBER_OR_ODDS,
    frozenset({Fraction, float, Odds}): Leaf.NUMBER_OR_ODDS,
    frozenset({int}): Leaf.INTEGER,
    frozenset({bool}): Leaf.BOOLEAN,
    frozenset({str}): Leaf.TEXT,
    frozenset({SolutionText}): Leaf.SOLUTION_TEXT,
    frozenset({FormulaText}): Leaf.FORMULA_TEXT,
}


def read_signature(function: Callable[..., Any]) -> Record:
    """The parameters of a function or dataclass. Raises TypeError for one that a bank could not supply."""
    hints = get_type_hints(function, include_extras=True)
    fields = []
    for name, parameter in inspect.signature(function).parameters.items():
        if parameter.kind not in (parameter.KEYWORD_ONLY, parameter.POSITIONAL_OR_KEYWORD):
            raise TypeError(f"its parameter {name} cannot be passed by name")
        if name not in hints:
            raise TypeError(f"its parameter {name} has no type annotation")
        hint, required = hints[name], parameter.default is parameter.empty
        default = None if required else parameter.default
        fields.append(RecordField(name, _shape(hint, name), required, marker=_marker(hint), default=default))
    return Record.of(*fields, build=function)


def _members(hint: Any) -> tuple[Any, ...]:
    """The types of a union other than None, or else the one type."""
    members = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    return tuple(member for member in members if member is not NoneType)


def _marker(hint: Any) -> Marker | None:
    notes = (note for member in _members(hint) for note in getattr(member, "__metadata__", ()))
    return next((note for note in notes if isinstance(note, Marker)), None)


def _shape(hint: Any, name: str) -> Shape:
    members = _members(hint)
    if leaf := _LEAVES.get(frozenset(members)):
        return leaf
    if len(members) == 1 and (shape := _compound(members[0], name)):
        return shape
    raise TypeError(f"its parameter {name} has the type {hint}, which a bank cannot supply")


def _compound(hint: Any, name: str) -> Shape | None:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _shape(arguments[0], name)
    if origin is Literal:
        return Keyword.of(arguments)
    if origin is list and arguments:
        return ListOf(_shape(arguments[0], name))
    if origin is dict and arguments[:1] == (str,):
        return MapOf(_shape(arguments[1], name))
    if isinstance(hint, type) and issubclass(hint, Enum):
        return Keyword.of(hint)
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        return read_signature(hint)
    return None
