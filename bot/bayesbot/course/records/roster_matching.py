"""Finding the same student in two class lists."""

from collections import Counter
from collections.abc import Mapping, Sequence

from bayesbot.course.formats.identifiers import identifiers, words_of
from bayesbot.store.documents import Person

Marks = dict[str, str]


def _marks(person: Person) -> Marks:
    """A person's identifiers by kind; and, for lists that share no kind, any address and the name's words."""
    marks = dict(each.split(":", 1) for each in identifiers(person))
    words = " ".join(sorted(words_of(person.name)))
    return marks | {"address": marks.get("email") or marks.get("login", ""), "words": words}


def _differ(old: Marks, new: Marks, *kinds: str) -> bool:
    return any(kind in old and kind in new and old[kind] != new[kind] for kind in kinds)


def _is_someone_else(kind: str, old: Marks, new: Marks) -> bool:
    """Whether two entries that agree in this kind of mark are different people all the same."""
    if kind == "id" and _differ(old, new, "email", "login") and "@" not in old["words"] + new["words"]:
        # An address can change, but an "ID" may also be a mere row number that has passed to another.
        return _differ(old, new, "canvas") or set(old["words"].split()).isdisjoint(new["words"].split())
    if kind in ("canvas", "email", "id"):
        return _differ(old, new, "canvas")
    return _differ(old, new, "canvas", "email", "id", "login")


def match_people(old: Mapping[int, Person], people: Sequence[Person]) -> dict[int, int]:
    """The roster number of each person who has one, by their place in the new list."""
    free = {number: _marks(person) for number, person in old.items()}
    left = dict(enumerate(map(_marks, people)))
    matches = {}
    # The surest kind first.
    for kind in ("canvas", "email", "id", "login", "name", "address", "words"):
        holders = Counter(marks.get(kind) for marks in (*free.values(), *left.values()))
        owners = {marks[kind]: number for number, marks in free.items() if marks.get(kind)}
        for place, marks in list(left.items()):
            mark = marks.get(kind, "")
            if mark not in owners or (kind in ("address", "words") and holders[mark] > 2):
                continue
            if not _is_someone_else(kind, free[owners[mark]], marks):
                matches[place] = number = owners.pop(mark)
                del free[number], left[place]
    return matches
