"""The keys of a bank and of a problem. The loader and the JSON Schema both follow them."""

from bayes_engine.bank.draw.values.scope import TRUTHS
from bayes_engine.bank.draw.variants.authored import WrittenMistake
from bayes_engine.model.question import Picture
from bayes_engine.notation.units import Form
from bayes_engine.plugins import KINDS
from bayes_engine.plugins.signatures import Keyword, Leaf, ListOf, MapOf, Record, RecordField, read_signature

LEVELS = Keyword.of((1, 2, 3))
FORMS = Keyword.of(Form)
PICTURES = Keyword.of(
    (Picture.TREE, Picture.BOX, Picture.ICONS, Picture.TABLE, Picture.DISTRIBUTIONS, Picture.NETWORK)
)
YES_OR_NO = Keyword(dict(TRUTHS))

EXAMPLE = Record.of(
    RecordField(
        "values", MapOf(Leaf.TEXT), description="The values of this case. They need not lie in the ranges."
    ),
    RecordField("answer", Leaf.TEXT, True, "The answer at those values, as a student might type it."),
)

SOLUTION = RecordField(
    "solution", Leaf.SOLUTION_TEXT, description="Your worked solution. It may show {answer}."
)
MISTAKES = RecordField(
    "mistakes", ListOf(read_signature(WrittenMistake)), description="Wrong answers, and what to say of each."
)

_PLAIN = Record.of(
    RecordField(
        "id", Leaf.TEXT, True, "A short name that is unique in the bank. Keep it when you edit the problem."
    ),
    RecordField("kind", Leaf.TEXT, description="What works out the answer."),
    RecordField("text", Leaf.TEXT, True, "The question. {name} shows a value."),
    RecordField(
        "values", MapOf(Leaf.TEXT), description="Numbers, ranges, lists, rows and formulas, in order."
    ),
    RecordField(
        "given", MapOf(Leaf.TEXT), description="The kind's arguments, where no value has the same name."
    ),
    RecordField(
        "require", ListOf(Leaf.BOOLEAN), description="Conditions that a draw must meet. They may name answer."
    ),
    RecordField(
        "forms", ListOf(FORMS), description="The forms of answer allowed, where converting is the exercise."
    ),
    RecordField("tolerance", Leaf.FRACTION, description="How far off a correct answer may be, such as 2%."),
    RecordField("hint", Leaf.TEXT, description="A nudge."),
    RecordField("note", Leaf.TEXT, description="A remark after the solution."),
    SOLUTION,
    MISTAKES,
    RecordField("level", LEVELS, description="1 (easy) to 3 (hard), for ordering practice."),
    RecordField("picture", PICTURES, description="A picture that is part of the question."),
    RecordField(
        "answer_in_text", YES_OR_NO, description="Yes if the answer is meant to be a number in the text."
    ),
    RecordField("examples", ListOf(EXAMPLE), description="Known cases that check verifies."),
    RecordField("points", Leaf.FRACTION, description="What it is worth. By default, 1 for each part."),
)

PART = Record.of(
    RecordField("text", Leaf.TEXT, True, "What this part asks. {name} shows a value."),
    RecordField(
        "from", Leaf.TEXT, description="Its answer as a formula over earlier parts' answers: a1, a2..."
    ),
    *(
        field
        for name, field in _PLAIN.fields.items()
        if name not in ("id", "text", "values", "note", "level", "picture")
    ),
)

PROBLEM = Record.of(
    *_PLAIN.fields.values(),
    RecordField("parts", ListOf(PART), description="Several questions on the same values."),
)

BANK = Record.of(
    RecordField("title", Leaf.TEXT, True, "The topic's name for students."),
    RecordField("description", Leaf.TEXT, description="One sentence on what the bank practises."),
    RecordField("lesson", Leaf.TEXT, description="A short refresher for students."),
    RecordField("problems", ListOf(PROBLEM), True, "The problems."),
)


_OTHER_WORDS = {
    **dict.fromkeys(("marks", "score", "weight", "worth"), "points"),
    **dict.fromkeys(("question", "prompt", "story"), "text"),
    "difficulty": "level",
    "explanation": "solution",
    "type": "kind",
}


def where_it_belongs(key: str) -> str | None:
    """The mend for a key that a problem or a part does not have, if it is more than a misspelling."""
    if key in _OTHER_WORDS:
        return f"Did you mean '{_OTHER_WORDS[key]}'?"
    for owner, record in ("a problem", PROBLEM), ("a part", PART), ("the bank", BANK):
        if key in record.fields:
            return f"It is a key of {owner}."
    is_argument = any(key in kind.parameters.fields for kind in KINDS.working())
    return "If it is an argument of the kind, put it under 'given'." if is_argument else None


def where_priors_go(parameters: Record, key: str) -> str | None:
    """The mend for `prior` under a kind that has another word for it."""
    own = [name for name in ("hypotheses", "prevalence", "weights", "prior") if name in parameters.fields]
    return f"Priors go under '{own[0]}'." if own and key in ("prior", "priors") else None


def given_fields(parameters: Record) -> Record:
    """The keys of `given`: the kind's parameters, and `solution` and `mistakes` unless it has its own."""
    shared = (field for field in (SOLUTION, MISTAKES) if field.name not in parameters.fields)
    return Record.of(*parameters.fields.values(), *shared)
