"""Story text with {name} placeholders."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass

from bayes_engine.bank.draw.values.scope import Scope, Styled, exact
from bayes_engine.bank.faults import Faults, LineError, quote, suggest
from bayes_engine.bank.limits import MAX_NAME
from bayes_engine.bank.parse.nodes import Scalar
from bayes_engine.formula import Odds
from bayes_engine.model.blocks import runs
from bayes_engine.notation import write_decimal, write_exact
from bayes_engine.notation.units import Form

ANSWER = "answer"

_BRACES = re.compile(r"\{(?:\{(?P<escaped>[^{}]*)\}\}|(?P<inside>[^{}]*)\}|(?P<open>\w+))|\}")
_NEEDS_WORK = re.compile(r"[{}\n]")
_BULLET = re.compile(r"\s*[-*•] ")
_NUMBERED = re.compile(r"\s*\d{1,2}[.)] ")
_FORMS = {form.value: form for form in Form}
_PERCENT = re.compile(r"\s?(?:%|per ?cent\b)")
_SPARE_PERCENT = re.compile(rf"%(?={_PERCENT.pattern})")
_LATEX_COMMAND = re.compile(r"\\[a-zA-Z]+$")
_WORD = re.compile(r"\w+")
# Placeholders may be longer than what fills them.
_SLACK = 3


def reflow(text: str) -> str:
    """Join the lines of each paragraph, as Markdown does. Blank lines, lists, tables and code are kept."""
    if "\n" not in text:
        return text
    kept: list[str] = []
    for layout, lines in runs(text):
        # Joining drops leading blank lines, and the one after a table is what ends it.
        gap = [""] if kept and not lines[0].strip() else []
        kept += gap + _joined(lines) if layout == "paragraph" else lines
    return "\n".join(kept)


def _joined(prose: list[str]) -> list[str]:
    lines: list[str] = []
    in_list = False
    for line in prose:
        words, above = line.strip(), lines[-1] if lines else ""
        if _BULLET.match(line) or (_NUMBERED.match(line) and (in_list or above[-1:] in ("", ":"))):
            lines.append(line.rstrip())
            in_list = True
        elif words and above and (not in_list or line[0].isspace() or line[0].islower()):
            lines[-1] += f" {words}"
        elif words or above:
            lines.append(words)
            in_list = False
    return lines


@dataclass(slots=True)
class Placeholder:
    """One placeholder."""

    line: int
    name: str
    form: Form | None = None

    def __call__(self, scope: Scope) -> str:
        styled = scope.styled[self.name]
        text = self._in_form(styled, self.form) if self.form else styled.text or styled.shown()
        if text is not None:
            return text
        if self.name == ANSWER and styled.text is not None:
            return styled.text
        value = styled.value.ratio if isinstance(styled.value, Odds) else styled.value
        about = value if isinstance(value, str) else write_decimal(value, 6)
        mend = f"Round it where it is computed, as in round(..., 3), or show it as {{{self.name}:fraction}}."
        if isinstance(value, float) or self.form is Form.FRACTION:
            mend = "Round it where it is computed, as in round(..., 3)."
        raise LineError(self.line, f"{{{self.name}}} is about {about}, which cannot be shown exactly. {mend}")

    def as_operand(self, scope: Scope) -> str:
        return f"({exact(scope.values[self.name])})"

    def _in_form(self, styled: Styled, form: Form) -> str | None:
        value = styled.value
        if isinstance(value, str | bool):
            raise LineError(
                self.line, f"{quote(self.name)} is not a number. Remove :{form} from its placeholder."
            )
        if isinstance(value, Odds):
            return write_exact(value.ratio if form is Form.ODDS else value.probability, form)
        if form is not Form.ODDS:
            return write_exact(value, form)
        if not 0 <= value < 1:
            raise LineError(
                self.line,
                f"{{{self.name}:odds}} needs odds or a probability below 1, not {styled.stored()}. "
                f"To show a ratio as odds, compute a value such as '= {self.name} : 1'.",
            )
        return write_exact(value / (1 - value), form)


@dataclass(slots=True)
class Template:
    """Call it with a scope to fill it in."""

    line: int
    name: str
    limit: int
    # Fixed words and placeholders take turns, so there is one more of the words.
    words: tuple[str, ...]
    placeholders: tuple[Placeholder, ...]
    # Those that the author follows with a percent sign, which then replaces the value's own.
    before_percent: tuple[Placeholder, ...] = ()

    def __call__(self, scope: Scope, show: Callable[[Placeholder, Scope], str] = Placeholder.__call__) -> str:
        if not self.placeholders:
            return self.words[0]
        pieces = [self.words[0]]
        for placeholder, words in zip(self.placeholders, self.words[1:], strict=True):
            pieces += show(placeholder, scope), words
        text = _SPARE_PERCENT.sub("", "".join(pieces)) if self.before_percent else "".join(pieces)
        return within(text, self.limit, self.name, self.line)

    def shows(self, name: str) -> bool:
        return any(placeholder.name == name for placeholder in self.placeholders)


def within(text: str, limit: int, name: str, line: int) -> str:
    if len(text) > limit:
        raise LineError(line, f"The {name} has {len(text):,} characters; the limit is {limit:,}. Shorten it.")
    return text


def compile_template(node: Scalar, name: str, limit: int, known: Collection[str], faults: Faults) -> Template:
    """Split a text at its placeholders, which may name the `known` values. {{x}} stands for {x} itself."""
    if not _NEEDS_WORK.search(node.text):
        return Template(node.line, name, limit, (within(node.text, limit, name, node.line),), ())
    if len(node.text) > _SLACK * limit:
        within(node.text, limit, name, node.line)
    text = reflow(node.text)
    words, placeholders, position = [""], [], 0
    for found in _BRACES.finditer(text):
        words[-1] += text[position : found.start()]
        position = found.end()
        with faults:
            if placeholder := _placeholder(found, node, known):
                placeholders.append(placeholder)
                words.append("")
            else:
                words[-1] += found[0] if found["escaped"] is None else found[0][1:-1]
    words[-1] += text[position:]
    if not placeholders:
        within(words[0], limit, name, node.line)
    percents = (each for each, after in zip(placeholders, words[1:], strict=True) if _PERCENT.match(after))
    return Template(node.line, name, limit, tuple(words), tuple(placeholders), tuple(percents))


def _placeholder(found: re.Match[str], node: Scalar, known: Collection[str]) -> Placeholder | None:
    """The placeholder in these braces, or None if they are part of the story, as in {1, 2, 3}."""
    line = node.line_of(found[0])
    if (inside := found["inside"]) in known:
        return Placeholder(line, inside)
    if inside is None:
        before = _WORD.findall(found.string[max(found.start() - MAX_NAME, 0) : found.start()])
        word = (found["escaped"] or found["open"] or "".join(before[-1:])).strip()
        if word in known:
            raise LineError(line, f"The braces around {quote(word)} are not one pair. Write {{{word}}}.")
        return None
    name, colon, form = (piece.strip() for piece in inside.partition(":"))
    if name in known or name == ANSWER:
        if colon and form.lower() not in _FORMS:
            raise LineError(line, f"{quote(form)} is not a form. {suggest(form, _FORMS)}")
        return Placeholder(line, name, _FORMS.get(form.lower()))
    if name.isidentifier() and _LATEX_COMMAND.search(
        found.string[max(found.start() - MAX_NAME, 0) : found.start()]
    ):
        raise LineError(line, "This looks like LaTeX, which is not shown. Write plain text, such as P(rain).")
    if name.isidentifier():
        mend = suggest(
            name, known, f"Add it under 'values', or write {{{{{name[:40]}}}}} to show the braces."
        )
        raise LineError(line, f"There is no value named {quote(name)}. {mend}")
    words = _WORD.findall(name)
    if "_".join(words) in known:
        raise LineError(line, f"{quote(found[0])} is not a placeholder. Write {{{'_'.join(words)}}}.")
    if any(word in known for word in words):
        mend = (
            "Braces take one value's name. Compute anything else under 'values', as in 'rest: = 1 - prior'."
        )
        raise LineError(line, f"{quote(found[0])} is not a placeholder. {mend}")
    return None
