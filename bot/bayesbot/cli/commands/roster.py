"""`bayesbot roster`."""

from pathlib import Path
from typing import Annotated

import typer

from bayesbot.cli.console import clean, fail, out
from bayesbot.cli.options import CourseOption
from bayesbot.cli.output import OutputOption, writing_to

app = typer.Typer(help="Read a class list, and print students' codes.", no_args_is_help=True)


def _print(*lines: str) -> None:
    out.print(clean("\n".join(lines)), soft_wrap=True)


@app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help="An LMS's export, or names and emails: CSV or .xlsx.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show what would change.")] = False,
    course: CourseOption = None,
    name_column: Annotated[
        list[str] | None, typer.Option(help="The heading of the names. Repeatable.")
    ] = None,
    email_column: Annotated[str, typer.Option(help="The heading of the emails.")] = "",
    id_column: Annotated[str, typer.Option(help="The heading of the student numbers.")] = "",
) -> None:
    """Make the roster match a class list. Nobody's work is lost."""
    from bayes_engine.text import counted
    from bayesbot.cli.opening import has_course, named_course
    from bayesbot.course.formats.roster_reader import read_roster
    from bayesbot.course.formats.table_reader import MAX_BYTES
    from bayesbot.course.records import roster

    try:
        with file.open("rb") as stream:
            source = stream.read(MAX_BYTES + 1)
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")
    class_list = read_roster(
        source, name_columns=name_column or (), email_column=email_column, id_column=id_column
    )
    people = class_list.people
    found = f"Found {counted(len(people), 'student')}. Nothing was stored."
    if dry_run and course is None and not has_course():
        # A file can be tried out before the bot has joined a server.
        return _print(*(f"+ {roster.described(each)}" for each in people), found)
    with named_course(course) as runner:
        if dry_run:
            outcome = runner.read(roster.preview_import, people)
            return _print(
                *(f"+ {roster.described(each)}" for each in outcome.added),
                *(f"- {roster.described(each)}" for each in outcome.dropped),
                f"{runner.course.name} would have {outcome.summary}.",
                found,
            )
        outcome = runner.run(roster.import_list, class_list)
        added = runner.read(roster.with_codes, outcome.added)
    _print(
        *(f"+ {roster.described(each)}  {code}".rstrip() for each, code in added),
        *(f"- {roster.described(each)}" for each in outcome.dropped),
        f"{runner.course.name}: {outcome.summary}.",
    )
    if any(code for _, code in added):
        _print("Send each student their own code, to use with /link. As CSV: bayesbot roster codes")
    return None


@app.command()
def codes(course: CourseOption = None, output: OutputOption = None) -> None:
    """Write the unclaimed codes as CSV, for a mail merge."""
    from bayesbot.cli.opening import named_course
    from bayesbot.course.formats.csv_writer import write_csv
    from bayesbot.course.records import roster

    with named_course(course) as runner:
        rows = runner.read(roster.code_rows)
    with writing_to(output) as stream:
        write_csv(rows, stream)


@app.command()
def erase(
    who: Annotated[str, typer.Argument(help="Their student id, email or whole name.")],
    course: CourseOption = None,
) -> None:
    """Erase one entry of the class list."""
    from bayesbot.cli.opening import named_course
    from bayesbot.course.records import roster
    from bayesbot.course.text import spelled_out

    with named_course(course) as runner:
        entry = runner.read(roster.find_entry, who)
        typer.confirm(clean(f"Erase the entry of {roster.described(entry.person)}, for good?"), abort=True)
        _print(spelled_out(runner.run(roster.erase_entry, roster.entry_key(entry))))
