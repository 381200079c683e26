"""`bayesbot export`."""

from typing import Annotated, Literal

import typer

from bayesbot.cli.console import clean, err
from bayesbot.cli.options import CourseOption
from bayesbot.cli.output import OutputOption, writing_to

app = typer.Typer(
    help="Write attempts, grades or progress as CSV, or questions for use elsewhere.", no_args_is_help=True
)


@app.command()
def attempts(
    course: Annotated[str | None, typer.Option(help="Only this server, by name or id.")] = None,
    output: OutputOption = None,
) -> None:
    """Every stored attempt, with its verdict."""
    from bayesbot.cli.opening import open_database
    from bayesbot.course.core import settings
    from bayesbot.course.formats.csv_writer import write_csv
    from bayesbot.course.records import exports

    with open_database() as database, database.reading() as tx:
        only = None if course is None else settings.find_course(tx, course).course
        with writing_to(output) as stream:
            write_csv(exports.attempt_rows(tx, only), stream)


@app.command()
def grades(
    layout: Annotated[
        Literal["plain", "canvas", "moodle"], typer.Option("--format", case_sensitive=False)
    ] = "plain",
    assignment: Annotated[
        str | None, typer.Option(help="Only this one, by title, with its own students.")
    ] = None,
    course: CourseOption = None,
    output: OutputOption = None,
) -> None:
    """The gradebook: homework, and participation in live rounds."""
    from bayesbot.cli.opening import named_course
    from bayesbot.course.formats.csv_writer import write_csv
    from bayesbot.course.formats.gradebook import Layout
    from bayesbot.course.records import exports, lms_columns

    with named_course(course) as runner:
        if layout != "plain":
            runner.run(lms_columns.record_export)
        rows, notes = runner.read(exports.grades, Layout(layout), assignment)
    with writing_to(output) as stream:
        write_csv(rows, stream)
    for line in notes:
        err.print(clean(line))


@app.command()
def progress(course: CourseOption = None, output: OutputOption = None) -> None:
    """Mastery and habits, with a row for each student and topic begun."""
    from bayesbot.cli.opening import named_course
    from bayesbot.course.formats.csv_writer import write_csv
    from bayesbot.course.records.exports import progress_rows

    with named_course(course) as runner:
        rows = runner.read(progress_rows)
    with writing_to(output) as stream:
        write_csv(rows, stream)
