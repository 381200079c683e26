"""The keys of a problem or of a part, read one at a time so that a fault in one hides no other."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from bayes_engine.bank.compile.compilation import Compilation
from bayes_engine.bank.draw.values.conversions import convert, meaning
from bayes_engine.bank.draw.values.templates import Template
from bayes_engine.bank.parse.nodes import Node, items, scalar
from bayes_engine.plugins.signatures import Keyword

_T = TypeVar("_T")


@dataclass
class WrittenSection:
    line: int
    written: dict[str, Node]
    compilation: Compilation

    @property
    def lines(self) -> dict[str, int]:
        return {name: node.line for name, node in self.written.items()}

    def read(self, key: str, read: Callable[[Node], _T]) -> _T | None:
        """None if the key is left out, or has a fault."""
        if key in self.written:
            with self.compilation.faults:
                return read(self.written[key])
        return None

    def each(self, key: str, read: Callable[[Node], _T]) -> list[_T]:
        found = []
        for item in self.read(key, lambda node: items(node, key)) or []:
            with self.compilation.faults:
                found.append(read(item))
        return found

    def template(self, key: str, limit: int, *, with_answer: bool = False) -> Template | None:
        return self.read(
            key, lambda node: self.compilation.template(node, key, limit, with_answer=with_answer)
        )

    def word(self, key: str, keyword: Keyword) -> Any:
        return self.read(key, partial(_word, keyword, key))

    def words(self, key: str, keyword: Keyword) -> tuple[Any, ...]:
        return tuple(dict.fromkeys(self.each(key, partial(_word, keyword, key))))


def _word(keyword: Keyword, name: str, node: Node) -> Any:
    return convert(partial(meaning, keyword), scalar(node, name).text, name, node.line)
