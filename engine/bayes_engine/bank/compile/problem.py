"""One problem's YAML, compiled so that drawing parses nothing."""

from fractions import Fraction

from bayes_engine.bank import limits
from bayes_engine.bank.compile.advice import advise_on_values
from bayes_engine.bank.compile.compilation import Compilation
from bayes_engine.bank.compile.fields import LEVELS, PART, PICTURES, PROBLEM, where_it_belongs
from bayes_engine.bank.compile.part import PartCompiler, read_conditions, read_given, read_kind, read_points
from bayes_engine.bank.compile.section import WrittenSection
from bayes_engine.bank.compile.values import compile_values
from bayes_engine.bank.draw.problem import Problem
from bayes_engine.bank.draw.values.conditions import Condition
from bayes_engine.bank.draw.values.sources import Source
from bayes_engine.bank.draw.values.templates import ANSWER
from bayes_engine.bank.draw.variants.generator import Generator
from bayes_engine.bank.faults import Faults, LineError, quote
from bayes_engine.bank.parse.nodes import Node, fields, items, require_fields, scalar
from bayes_engine.notation import write_decimal
from bayes_engine.plugins.signatures import Record


class ProblemCompiler:
    """Reads every key of a problem, whatever is wrong with the others."""

    def __init__(self, node: Node, faults: Faults) -> None:
        self._compilation = Compilation(faults)
        self._section = self._read_section(node, PROBLEM, "problem")
        self.id = self._section.read("id", _id)
        self.id_line = self._section.written.get("id", node).line

    @property
    def size(self) -> int:
        """What it took to compile. Reading a number is about as slow as reading three signs."""
        return self._compilation.size + 3 * self._compilation.listed

    def compile(self, topic: str, version: str) -> Problem | None:
        """The problem, or None if it has faults."""
        generator = self._generator()
        level = self._section.word("level", LEVELS) or 1
        if not generator or not self.id or self._compilation.has_faults:
            return None
        kind, file = generator.parts[-1].kind.name, self._compilation.faults.file
        return Problem(topic, self.id, kind, level, version, file, self._compilation.advice, generator)

    def _generator(self) -> Generator | None:
        section, compilation = self._section, self._compilation
        kind = section.read("kind", read_kind)
        sources = section.read("values", lambda node: compile_values(node, compilation))
        if sources is None and "values" in section.written:
            return None  # Without its values, every use of one would be another fault.
        compilers = [PartCompiler(each, section, n, kind) for n, each in enumerate(self._part_sections(), 1)]
        if not compilers:
            return None
        compilers[-1].conditions[:0] = read_conditions(section)
        shared = read_given(section, [*([kind] if kind else []), *(each.kind for each in compilers)])
        text = section.template("text", limits.MAX_TEXT)
        parts = [
            each.compile(shared, text, points, is_last=each is compilers[-1])
            for each, points in zip(compilers, self._points([each.points for each in compilers]), strict=True)
        ]
        hint = section.template("hint", limits.MAX_REMARK)
        note = section.template("note", limits.MAX_REMARK, with_answer=True)
        picture = section.word("picture", PICTURES)
        if not text or compilation.has_faults:
            return None
        advise_on_values(sources or [], [each.kind for each in compilers if each.kind], compilation)
        conditions = [each for part in compilers for each in part.conditions]
        return Generator(
            line=section.line,
            sources=sources or [],
            order=_order(sources or [], [each for each in conditions if ANSWER not in each.formula.names]),
            parts=list(filter(None, parts)),
            text=text,
            hint=hint,
            note=note,
            picture=picture,
            uses=compilation.uses,
            size=compilation.size + len(compilation.values),
            stated_chances=compilation.stated_chances,
            lines=section.lines,
        )

    def _read_section(self, node: Node, record: Record, noun: str) -> WrittenSection:
        faults = self._compilation.faults
        written = fields(node, record, f"a {noun}", faults, where_it_belongs)
        require_fields(written, record, f"This {noun}", node.line, faults)
        return WrittenSection(node.line, written, self._compilation)

    def _part_sections(self) -> list[WrittenSection]:
        section = self._section
        if "parts" not in section.written:
            return [WrittenSection(section.line, {}, self._compilation)]
        if not section.read("parts", _count_parts):
            return []
        return section.each("parts", lambda node: self._read_section(node, PART, "part"))

    def _points(self, stated: list[Fraction | None]) -> list[Fraction]:
        """Parts without points of their own share what is left of the problem's, or else get 1 each."""
        total, unstated = self._section.read("points", read_points), stated.count(None)
        if total is None:
            return [each or Fraction(1) for each in stated]
        left = total - sum(filter(None, stated))
        if left <= 0 if unstated else left != 0:
            worth, taken = write_decimal(total, 6), write_decimal(total - left, 6)
            rest = ", which leaves none for the rest" if unstated else ""
            cause = f"The problem's points are {worth}, but its parts' add up to {taken}{rest}."
            self._compilation.faults.add(self._section.lines["points"], f"{cause} Mend them, or remove this.")
        return [each or left / unstated for each in stated]


def _count_parts(node: Node) -> int:
    if not 1 <= (count := len(items(node, "parts"))) <= limits.MAX_PARTS:
        raise LineError(node.line, f"There are {count:,} parts; the limit is 1 to {limits.MAX_PARTS}.")
    return count


def _order(sources: list[Source], conditions: list[Condition]) -> list[tuple[int | None, list[Condition]]]:
    """Plain draws first, and each condition as early as it can come, so that it guards later formulas."""
    positions = sorted(range(len(sources)), key=lambda position: sources[position].dependent)
    order: list[tuple[int | None, list[Condition]]] = [
        (None, []),
        *((position, []) for position in positions),
    ]
    drawn = sum(not source.dependent for source in sources)
    ready = {name: step for step, position in enumerate(positions, 1) for name in sources[position].names}
    for condition in conditions:
        order[max([drawn, *(ready[name] for name in condition.formula.names)])][1].append(condition)
    return order


def name_fault(name: str) -> str | None:
    """What keeps this from being a topic or an id, worded to follow it."""
    if not name or len(name) > limits.MAX_NAME:
        return f"must have 1 to {limits.MAX_NAME} characters"
    odd = next((each for each in name if each in "/,“”" or not each.isprintable()), None)
    return f"cannot contain {quote(odd)}" if odd else None


def _id(node: Node) -> str:
    text = scalar(node, "id").text
    if fault := name_fault(text):
        raise LineError(node.line, f"The id {quote(text)} {fault}. Use a short name such as clinic-2.")
    return text
