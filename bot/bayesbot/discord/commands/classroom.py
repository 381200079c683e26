"""/class, for staff."""

import discord
from discord import ButtonStyle, app_commands
from discord.app_commands import Range

from bayesbot.course.core import settings
from bayesbot.course.errors import Refusal
from bayesbot.course.records import inbox, privacy, roster
from bayesbot.course.text import moment, role
from bayesbot.discord.commands.personal import confirmation
from bayesbot.discord.exchange import Exchange, Reply
from bayesbot.discord.markup import escape
from bayesbot.discord.panels import transcript_screen
from bayesbot.discord.routing import button, completer, entered, route, slash
from bayesbot.discord.screens import Colour, Panel, Screen, TextForm, lines, say

group = app_commands.Group(name="class", description="Staff: settings, reports and grades")

_CONFIRMING_WORD = "erase"


@group.command(name="setup", description="See or change the course's settings")
@app_commands.describe(
    time_zone="For deadlines, such as Europe/Paris",
    staff_role="Its members are staff, like anyone with Manage Server",
    no_staff_role="Stop using a staff role",
    calculator="Whether students may use /bayes",
    calculator_in_homework="Whether they may also use it while they have homework to do",
)
@app_commands.autocomplete(
    time_zone=completer(
        lambda exchange: exchange.run(settings.zones, exchange.interaction.namespace.time_zone or ""),
        narrow=False,
    )
)
@slash
async def setup_command(
    exchange: Exchange,
    time_zone: Range[str, 1, 100] | None = None,
    staff_role: discord.Role | None = None,
    no_staff_role: bool = False,
    calculator: bool | None = None,
    calculator_in_homework: bool | None = None,
) -> Reply:
    chosen = 0 if no_staff_role else staff_role.id if staff_role else None
    course = await exchange.run(settings.set_up, time_zone, chosen, calculator, calculator_in_homework)
    on = "on, even for homework" if course.calculator_in_homework else "on, unless they have homework to do"
    listed = [
        f"Time zone: {course.zone or 'not set; homework needs it'}",
        f"Staff: anyone with Manage Server{f', and {role(course.staff_role)}' if course.staff_role else ''}",
        f"/bayes for students: {on if course.calculator else 'off'}",
        f"Class list: {'allowed in' if course.roster_in_discord else 'kept out of'} Discord",
        "",
        "Next: /assignment create, /round start or /bank write."
        if course.zone
        else "Next: /class setup time_zone:",
    ]
    return Screen([Panel("Course settings", lines(listed))])


async def _inbox_screen(exchange: Exchange, index: int, done: int) -> Screen:
    notice = await exchange.run(inbox.inbox, index, done)
    if notice is None:
        return say(
            "The inbox is empty. Students' reports on problems, and requests to be erased, arrive here."
        )
    title = f"{'Report' if notice.transcript else 'Request'} {notice.index + 1} of {notice.total}"
    who = await exchange.run(privacy.identify, notice.student)
    note = Panel(title, lines([f"From {who}, {moment(notice.at)}:", notice.text]), Colour.NEAR)
    buttons = [button("Done with it", read_inbox.id(notice.index, notice.id), ButtonStyle.primary)]
    if notice.total > 1:
        buttons.append(button("Next", read_inbox.id(notice.index + 1, 0)))
    if not notice.transcript:
        buttons.append(
            button("Erase this student", erase_student.id(notice.student, False), ButtonStyle.danger)
        )
    return transcript_screen(note, notice.transcript, buttons)


@group.command(name="inbox", description="Read students' reports on problems, and requests to be erased")
@slash
async def inbox_command(exchange: Exchange) -> Reply:
    return await _inbox_screen(exchange, 0, 0)


@route("inbox")
async def read_inbox(exchange: Exchange, index: int, done: int) -> Reply:
    return await _inbox_screen(exchange, index, done)


@group.command(description="Free a place on the class list that the wrong person claimed")
@app_commands.describe(student="Who claimed it")
@slash
async def unlink(exchange: Exchange, student: discord.User) -> Reply:
    return say(await exchange.run(roster.unlink, student.id))


async def _confirm_erasure(exchange: Exchange, student: int, name: str = "") -> Screen:
    who = await exchange.run(privacy.identify, student, name)
    warning = f"This erases the work, scores, reports and any claimed class-list entry of {who}, for good."
    return confirmation(warning, "Erase this student", erase_student.id(student, True))


@group.command(name="erase-student", description="Erase everything about one student")
@app_commands.describe(student="Who. For someone who has left, paste their Discord id")
@slash
async def erase_student_command(exchange: Exchange, student: discord.User) -> Reply:
    return await _confirm_erasure(exchange, student.id, student.display_name)


def _erased(exchange: Exchange, outcome: str) -> Screen:
    exchange.client.boards.wake_all(exchange.interaction.guild_id)
    return say(outcome)


@route("erase-student")
async def erase_student(exchange: Exchange, student: int, sure: bool) -> Reply:
    if not sure:
        return await _confirm_erasure(exchange, student)
    return _erased(exchange, await exchange.run(privacy.erase_student, student))


@group.command(name="erase-entry", description="Erase a name and email from the class list")
@app_commands.describe(who="Their student id, email or whole name")
@slash
async def erase_entry_command(exchange: Exchange, who: Range[str, 1, 300]) -> Reply:
    entry = await exchange.run(roster.find_entry, who)
    link = f", claimed by {await exchange.run(privacy.identify, entry.student)}" if entry.student else ""
    warning = f"This erases the class list's entry for “{who}”{link}, for good."
    return confirmation(warning, "Erase this entry", erase_entry.id(roster.entry_key(entry)))


@route("erase-entry")
async def erase_entry(exchange: Exchange, key: int) -> Reply:
    return say(await exchange.run(roster.erase_entry, key))


@group.command(
    name="erase-course", description="Erase the whole course: all work, grades, banks and settings"
)
@slash
async def erase_course_command(exchange: Exchange) -> Reply:
    await exchange.run(privacy.require_course_eraser)
    warning = "This erases every student's work, grades and reports, your assignments and banks, for good."
    advice = "Download /class grades first if you need them."
    label = f"Type {_CONFIRMING_WORD} to confirm"
    return TextForm(erase_course.id(), "Erase the whole course?", label, advice, 20, escape(warning))


@route("erase-course")
async def erase_course(exchange: Exchange) -> Reply:
    if entered(exchange).strip().casefold() != _CONFIRMING_WORD:
        raise Refusal("Nothing was erased.")
    return _erased(exchange, await exchange.run(privacy.erase_course))
