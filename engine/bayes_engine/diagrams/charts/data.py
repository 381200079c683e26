"""What the charts show."""

from dataclasses import dataclass

from bayes_engine.notation.units import Unit
from bayes_engine.text import counted


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    # Written at the end of the bar, in place of its value.
    caption: str = ""


@dataclass(frozen=True)
class BarChart:
    title: str
    bars: tuple[Bar, ...]
    # The value that fills a bar. By default it is the largest.
    maximum: float | None = None


@dataclass(frozen=True)
class Period:
    """A day or a week, in which `count` of `total` were successes."""

    label: str
    count: int
    total: int

    @property
    def share(self) -> float:
        return self.count / self.total

    @property
    def caption(self) -> str:
        return f"{self.share:.0%} of {self.total:,}" if self.total else "none"


@dataclass(frozen=True)
class Trend:
    """A share over periods of equal length, the earliest first."""

    title: str
    periods: tuple[Period, ...]


@dataclass(frozen=True)
class Mark:
    """The key, or the answer that a mistake gives."""

    value: float
    label: str
    is_key: bool = False


@dataclass(frozen=True)
class Spread:
    """The answers in a live round's one or two votes. For a choice, values are indexes into `options`."""

    unit: Unit
    votes: tuple[tuple[float, ...], ...]
    marks: tuple[Mark, ...] = ()
    options: tuple[str, ...] = ()
    # Those of each vote's answers that were marked right, once that may be shown.
    right: tuple[tuple[float, ...], ...] = ()

    @property
    def headings(self) -> list[str]:
        """What each vote is called, with its size."""
        sizes = [counted(len(vote), "answer") for vote in self.votes]
        if len(sizes) == 1:
            return sizes
        return [f"{order} vote: {size}" for order, size in zip(("First", "Second"), sizes, strict=False)]
