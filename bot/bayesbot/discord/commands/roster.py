"""/class roster: the class list, for staff."""

from dataclasses import dataclass
from typing import Any

from discord import ButtonStyle

from bayes_engine.text import counted
from bayesbot.course.core import drafts
from bayesbot.course.core.settings import require_roster_in_discord
from bayesbot.course.errors import Refusal
from bayesbot.course.formats.table_reader import require_small
from bayesbot.course.records import roster_uploads
from bayesbot.course.records.roster import described
from bayesbot.course.records.roster_uploads import ImportPreview, RosterStatus
from bayesbot.discord.commands.classroom import group
from bayesbot.discord.commands.downloads import download_button
from bayesbot.discord.exchange import UNREACHABLE, Exchange, Reply
from bayesbot.discord.routing import button, filled_in, route, slash
from bayesbot.discord.screens import (
    Colour,
    Component,
    FormField,
    Panel,
    Screen,
    TextForm,
    file_field,
    lines,
    listing,
    say,
)

_WHILE_OFF = [
    "To put grades into Canvas or Moodle, I need your class list. For now it is kept out of Discord.",
    "",
    "If you switch this on, students' names and emails will pass through Discord whenever staff upload the "
    "list or download codes and grades.",
    "",
    "It takes someone with Manage Server. If your school does not allow it, ask the bot's host to import it.",
]
_STEPS = [
    "- Upload your class list. For Canvas or Moodle, use the file that its gradebook exports.",
    "- Download the link codes, and send each student their own, to use with /link.",
    "- When you want the grades, use /class grades.",
]
_HEADINGS = {
    "names": ("Heading of the names", "Only if I could not find it. For two columns: Vorname, Nachname"),
    "email": ("Heading of the emails", "Only if I could not find it"),
    "number": ("Heading of the student numbers", "Only if I could not find it"),
}


@dataclass(frozen=True, slots=True)
class ClassListForm(TextForm):
    """A form, since a command's attachment would reach Discord before the bot could refuse it."""

    def components(self) -> list[Component]:
        headings = [
            FormField(name, *words, self.longest, required=False) for name, words in _HEADINGS.items()
        ]
        return [file_field("file", self.label, self.description), *(each.component() for each in headings)]


def _status_screen(status: RosterStatus) -> Screen:
    count = [f"It has {counted(status.students, 'student')}; {status.linked:,} linked so far.", ""]
    body = lines([*(count if status.students else []), *(_STEPS if status.in_discord else _WHILE_OFF)])
    if status.in_discord:
        buttons = [
            button("Upload a class list", open_form.id(), ButtonStyle.primary),
            *([download_button("codes")] if status.linked < status.students else []),
            button("Switch it off", switch.id(False)),
        ]
    else:
        buttons = [button("Switch it on", switch.id(True), ButtonStyle.primary)]
    return Screen([Panel("Class list", body)], [buttons])


@group.command(name="roster", description="Upload the class list, and get students' link codes")
@slash
async def roster_command(exchange: Exchange) -> Reply:
    return _status_screen(await exchange.run(roster_uploads.status))


@route("roster-switch")
async def switch(exchange: Exchange, on: bool) -> Reply:
    return _status_screen(await exchange.run(roster_uploads.switch, on))


@route("roster-form")
async def open_form(exchange: Exchange) -> Reply:
    await exchange.run(require_roster_in_discord)
    advice = "CSV or Excel (.xlsx). You will see the changes before they are made."
    return ClassListForm(uploaded.id(), "Upload a class list", "The file", advice, 200)


async def _file_in(exchange: Exchange, data: Any) -> bytes:
    (attachment,) = data["resolved"]["attachments"].values()
    require_small(attachment["size"])
    exchange.defer()
    try:
        source: bytes = await exchange.client.http.get_from_cdn(attachment["url"])
    except UNREACHABLE as error:
        raise Refusal("Discord would not give me that file. Please upload it again.") from error
    return source


def _preview_screen(preview: ImportPreview, draft: int) -> Screen:
    changes = preview.changes
    entries = [f"Nothing has changed yet. The result would be: {changes.summary}."]
    if changes.dropped:
        entries.append(
            "Those dropped keep their work, but leave the files for Canvas and Moodle. "
            "Any code that they have not used stops working."
        )
    if preview.canvas_columns:
        entries.append(f"I would note the points of {counted(preview.canvas_columns, 'Canvas assignment')}.")
    entries += [f"- Drop {described(each)}" for each in changes.dropped]
    entries += [f"- Add {described(each)}" for each in changes.added]
    screen = listing("Import this class list?", entries, Colour.NEAR, 1200)
    style = ButtonStyle.danger if changes.dropped else ButtonStyle.primary
    screen.rows = [[button("Import", confirm.id(draft), style), button("Cancel", discard.id(draft))]]
    return screen


@route("roster-upload")
async def uploaded(exchange: Exchange) -> Reply:
    await exchange.run(require_roster_in_discord)
    data: Any = exchange.interaction.data
    typed = {name: text.strip() for name, text in filled_in(exchange).items()}
    names = [each for each in typed.get("names", "").split(",") if each.strip()]
    source = await _file_in(exchange, data)
    preview = await exchange.read(
        roster_uploads.preview, source, names, typed.get("email", ""), typed.get("number", "")
    )
    return _preview_screen(preview, await exchange.run(drafts.keep, preview.draft))


@route("roster-import")
async def confirm(exchange: Exchange, draft: int) -> Reply:
    changes = await exchange.run(roster_uploads.confirm, draft)
    done = f"The class list is imported: {changes.summary}."
    if not changes.added:
        return say(done)
    return say(f"{done} Next, send the new students their codes.", download_button("codes"))


@route("roster-discard")
async def discard(exchange: Exchange, draft: int) -> Reply:
    await exchange.run(roster_uploads.discard, draft)
    return say("Nothing was changed, and I have not kept that list.")
