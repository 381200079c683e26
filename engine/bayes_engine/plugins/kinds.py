"""Finding and calling kinds."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from bayes_engine.errors import EngineError, PluginError
from bayes_engine.model.solution import Solution
from bayes_engine.plugins.signatures import Record, read_signature
from bayes_engine.plugins.validation import InvalidSolutionError, validated
from bayes_engine.registry import Plugin, Registry, describe_error

_T = TypeVar("_T")


@dataclass(frozen=True)
class Kind:
    name: str
    origin: str
    function: Callable[..., Solution]
    parameters: Record
    is_built_in: bool

    def solve(self, arguments: Mapping[str, object]) -> Solution:
        """Call the function. Whatever goes wrong in it comes out as an EngineError."""
        solution = self.guarded(self.function, arguments)
        # The tests vouch for what the built-in kinds return, and every draw would pay to check it again.
        return solution if self.is_built_in else self.guarded(validated, {"solution": solution})

    def guarded(self, action: Callable[..., _T], arguments: Mapping[str, object]) -> _T:
        """Run the plugin's code, and name the plugin in any exception but an EngineError."""
        try:
            return action(**arguments)
        except EngineError:
            raise
        except InvalidSolutionError as error:
            raise PluginError(f"The kind '{self.name}' from {self.origin} returned {error}.") from None
        except (Exception, SystemExit) as error:
            message = f"The kind '{self.name}' from {self.origin} failed: {describe_error(error)}"
            raise PluginError(message) from error


def _kind(plugin: Plugin) -> Kind:
    return Kind(plugin.name, plugin.origin, plugin.target, read_signature(plugin.target), plugin.is_built_in)


KINDS = Registry("bayesbot.kinds", "kind", "bayes_engine.kinds", _kind)
