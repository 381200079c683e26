"""Advice that needs no drawing: on values that do nothing, or are shown as what they are not."""

from bayes_engine.bank.compile.arguments import where_lists_go
from bayes_engine.bank.compile.compilation import Compilation
from bayes_engine.bank.draw.values.sources import Constant, Range, Source
from bayes_engine.bank.faults import quote
from bayes_engine.notation.units import Form
from bayes_engine.plugins import Kind
from bayes_engine.plugins.signatures import Leaf
from bayes_engine.text import closest


def advise_on_values(sources: list[Source], kinds: list[Kind], compilation: Compilation) -> None:
    arguments = [field.name for kind in kinds for field in kind.parameters.fields.values()]
    alone = {source.names[0] for source in sources if len(source.names) == 1}
    for name, leaves in compilation.values.items():
        # Even a value that is shown misleads, if its name suggests that the kind takes it.
        formula_of = next((kind for kind in kinds if _takes_formula(kind, name)), None)
        if name in compilation.used or (name in compilation.shown and not formula_of):
            continue
        if formula_of:
            mend = f"The kind's {quote(name)} is a formula, not a number. {where_lists_go(formula_of, ())}"
        elif meant := closest(name, arguments, 0.8):
            mend = f"To pass it to the kind, write {quote(meant)} under 'given'."
        elif name in alone:  # A row's cell may be there only to name its row.
            mend = "Show it, use it, or remove it."
        else:
            continue
        compilation.advice.append((leaves[0].line, f"The value {quote(name)} has no effect. {mend}"))
    for line, name in compilation.before_percent:
        if name in compilation.probabilities and not all(map(_may_be_percent, compilation.values[name])):
            cause = f"{quote(name)} is used as a probability but is no percent, so the % after it misleads."
            compilation.advice.append((line, f"{cause} Write {{{name}:percent}}."))


def _takes_formula(kind: Kind, name: str) -> bool:
    return any(
        each.name == name and each.shape is Leaf.FORMULA_TEXT for each in kind.parameters.fields.values()
    )


def _may_be_percent(leaf: Source) -> bool:
    if not isinstance(leaf, Constant | Range):
        return True
    style = (leaf.styled if isinstance(leaf, Constant) else leaf.steps.at(0)).style
    return style is not None and style.form is Form.PERCENT
