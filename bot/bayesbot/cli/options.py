"""Options that several commands take."""

from typing import Annotated

import typer

CourseOption = Annotated[str | None, typer.Option(help="The server's name or id, if there are several.")]
