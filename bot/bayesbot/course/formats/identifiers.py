"""What tells one person on a class list from another."""

import re

from bayesbot.store.documents import Person

ID_NUMBER = "ID number"
EMAIL = "Email address"
USERNAME = "Username"
CANVAS_COLUMNS = ("ID", "SIS User ID", "SIS Login ID", "Integration ID", "Root Account", "Section")
ADDRESS = re.compile(r"(?:mailto:)?(\w[\w.%+'’&=/-]*@[\w-]+(?:\.[\w-]+)+)", re.IGNORECASE)


def _login(person: Person) -> str:
    return person.columns.get("SIS Login ID") or person.columns.get(USERNAME, "")


def address_of(person: Person) -> str:
    """Where to write to them. Canvas exports no email, but its logins often are emails."""
    return person.email or (_login(person) if ADDRESS.fullmatch(_login(person)) else "")


def words_of(name: str) -> list[str]:
    """A name without its case, its comma, or the curl that a word processor gives an apostrophe."""
    return name.casefold().replace(",", " ").replace("’", "'").split()


def identifiers(person: Person) -> tuple[str, ...]:
    """Such as "email:jo@example.edu", the surest first. The name is used only if there is nothing else."""
    # A spreadsheet drops the leading zeros of a student number.
    number = person.columns.get("SIS User ID") or person.columns.get(ID_NUMBER, "")
    marks = {
        "canvas": person.columns.get("ID", ""),
        "email": person.email,
        "id": number.lstrip("0"),
        "login": _login(person),
    }
    found = tuple(f"{kind}:{value.casefold()}" for kind, value in marks.items() if value)
    return found or (f"name:{' '.join(words_of(person.name))}",)
