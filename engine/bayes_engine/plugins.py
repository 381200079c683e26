"""Kind name -> function. Built-in kinds come through the same entry points as installed ones."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import TypeVar

from bayes_engine.bayes import Number, Update
from bayes_engine.errors import EngineError
from bayes_engine.formula import compile_formula
from bayes_engine.question import Mistake, Option, Part, Solution, Unit
from bayes_engine.signatures import Record, read_signature
from bayes_engine.solving import solve

_T = TypeVar("_T")
_Answerable = TypeVar("_Answerable", Solution, Part)

GROUP = "bayesbot.kinds"
_BUILT_IN = "bayes_engine.kinds."


class PluginError(EngineError):
    """A plugin's own fault, which no change to a bank would mend."""


@dataclass(frozen=True)
class Kind:
    name: str
    origin: str
    function: Callable[..., Solution]
    parameters: Record
    is_built_in: bool

    def solve(self, arguments: Mapping[str, object]) -> Solution:
        """Call the function. Whatever goes wrong in it comes out as an EngineError."""
        solution = self.guarded(lambda: self.function(**arguments))
        # The tests vouch for what the built-in kinds return, and every draw would pay to check it again.
        return solution if self.is_built_in else self.guarded(lambda: _sound(solution))

    def guarded(self, action: Callable[[], _T]) -> _T:
        """Run the plugin's code, naming it in any failure that it did not mean."""
        try:
            return action()
        except EngineError:
            raise
        except _NonsenseError as error:
            raise PluginError(f"The kind '{self.name}' from {self.origin} returned {error}.") from None
        except (Exception, SystemExit) as error:
            raise PluginError(f"The kind '{self.name}' from {self.origin} failed: {_tell(error)}") from error


def kind_names() -> list[str]:
    return sorted(_installed())


def load_kind(name: str) -> Kind:
    """One of `kind_names()`. Raises PluginError if it is broken or two plugins claim it."""
    if isinstance(kind := _kind_or_fault(name), str):
        raise PluginError(kind)
    return kind


def working_kinds() -> list[Kind]:
    return [kind for kind in map(_kind_or_fault, kind_names()) if isinstance(kind, Kind)]


def plugin_faults() -> list[str]:
    """A message for each installed kind that is broken, or shares its name."""
    faults = []
    for name in kind_names():
        if isinstance(kind := _kind_or_fault(name), str):
            faults.append(kind)
        elif len(_installed()[name]) > 1:
            faults.append(f"{_clash(name)} Until then the built-in kind is used.")
    return faults


@cache
def _kind_or_fault(name: str) -> Kind | str:
    entry, *rivals = _installed()[name]
    if rivals and not _is_built_in(entry):
        return _clash(name)
    origin = _origin(entry)
    try:
        function = entry.load()
        return Kind(name, origin, function, read_signature(function), _is_built_in(entry))
    except (Exception, SystemExit) as error:
        return f"The kind '{name}' from {origin} cannot be loaded ({_tell(error)}). Mend or uninstall it."


@cache
def _installed() -> dict[str, list[EntryPoint]]:
    """Each name's claimants, any built-in one first."""
    found: dict[str, list[EntryPoint]] = {}
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: (not _is_built_in(entry), entry.value)):
        found.setdefault(entry.name.casefold(), []).append(entry)
    return found


def _is_built_in(entry: EntryPoint) -> bool:
    return entry.value.startswith(f"{_BUILT_IN}{entry.name}:")


def _origin(entry: EntryPoint) -> str:
    return f"{entry.dist.name} ({entry.value})" if entry.dist else entry.value


def _clash(name: str) -> str:
    origins = " and ".join(map(_origin, _installed()[name]))
    return f"The kind '{name}' is offered by both {origins}. Rename or uninstall one."


def _tell(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"[:300]


class _NonsenseError(Exception):
    """What a kind returned in place of a usable Solution."""


def _expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise _NonsenseError(otherwise)


def _sound(solution: object) -> Solution:
    if not isinstance(solution, Solution):
        raise _NonsenseError(f"{type(solution).__name__}, not a Solution")
    _expect(isinstance(solution.text, str), "a text that is not a str")
    _expect(solution.update is None or isinstance(solution.update, Update), "an update that is not an Update")
    _expect(_all_are(solution.steps, Part) and _all_are(solution.estimates, Part), "parts that are not Parts")
    _check_part(solution, len(solution.estimates))
    for earlier, step in enumerate(solution.steps):
        _expect(isinstance(step.prompt, str), "a step whose prompt is not a str")
        _check_part(step, earlier)
    if solution.update:
        hash(solution.update)  # Lists in place of its tuples would fail later, far from their cause.
        solve(solution.update)
    return replace(_exact(solution), steps=tuple(map(_exact, solution.steps)))


def _exact(part: _Answerable) -> _Answerable:
    """With whole numbers as Fractions, and tuples for lists."""
    mistakes = tuple(replace(each, value=_not_int(each.value)) for each in part.mistakes)
    key = None if part.key is None else _not_int(part.key)
    return replace(part, key=key, mistakes=mistakes, options=tuple(part.options))


def _not_int(value: Number) -> Number:
    return value if isinstance(value, float) else Fraction(value)


def _check_part(part: Solution | Part, earlier: int) -> None:
    _expect(isinstance(part.unit, Unit), "a unit that is not a Unit")
    _expect(_all_are(part.mistakes, Mistake), "mistakes that are not a tuple of Mistakes")
    for mistake in part.mistakes:
        worded = isinstance(mistake.id, str) and isinstance(mistake.feedback, str)
        _expect(worded and _is_number(mistake.value), "a Mistake without an id and a Fraction or float")
    if part.formula:
        allowed = {f"a{number + 1}" for number in range(earlier)}
        _expect(
            allowed.issuperset(compile_formula(part.formula).names), "a formula that names no earlier part"
        )
    if part.options or part.unit is Unit.CHOICE:
        _expect(part.unit is Unit.CHOICE and _all_are(part.options, Option), "options without Unit.CHOICE")
        words = (text for each in part.options for text in (each.text, each.feedback))
        _expect(all(isinstance(text, str) for text in words), "an Option whose words are not a str")
        _expect(sum(bool(each.correct) for each in part.options) == 1, "no right option, or several")
    elif part.key is None:
        _expect(part.formula, "no key")
    else:
        _expect(_is_number(part.key), "a key that is not a Fraction or a finite float")
        top, bottom = part.key.as_integer_ratio()
        _expect(top >= 0 or part.unit is Unit.NUMBER, "a negative key, which only Unit.NUMBER allows")
        _expect(top <= bottom or part.unit is not Unit.PROBABILITY, "a probability above 1")


def _all_are(items: object, kind: type) -> bool:
    return isinstance(items, tuple | list) and (not items or all(isinstance(item, kind) for item in items))


def _is_number(value: object) -> bool:
    return type(value) in (Fraction, int) or (isinstance(value, float) and math.isfinite(value))
