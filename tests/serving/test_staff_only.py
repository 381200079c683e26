"""Every staff command, button, form and autocomplete, tried by those who may not use it."""

import pytest
from discord import AppCommandOptionType as Option

from bayesbot.discord import commands, routing
from bayesbot.store.rows import AssignmentRow, NoticeRow, RoundRow
from bayesbot.store.tables import TABLES
from tests import clinic
from tests.loopback.gateway import STAFF, Upload
from tests.serving.driving import open_form, stored

STUDENT_COMMANDS = {"help", "practice", "guess", "lesson", "progress", "bayes", "homework", "link", "mydata"}
STUDENT_ROUTES = {
    *("give-up", "give-up-all", "pick", "part-solution"),
    *("show", "answer", "submit", "choose", "hint", "guide", "solution", "report", "send-report", "cancel"),
    *("begin", "next-practice", "finish", "lesson", "recalculate", "round-result", "more-like"),
    *("start-homework", "next-homework", "overview", "overview-around", "open-question", "homework-page"),
    *("more", "as-text", "round-as-text", "begin-guess", "next-guess", "finish-guess"),
    *("download-mine", "erase-practice", "request-erasure"),
}
STAFF_COMMANDS = [leaf for top in commands.ALL if top.name not in STUDENT_COMMANDS for leaf in top.commands]


@pytest.fixture
async def course(gateway, bot, address):
    """A course with one of everything, and the ids of the staff's buttons in it."""
    guild = gateway.guilds[0]
    prof, ana = guild.member(0, STAFF), guild.member(1)
    await gateway.ask(gateway.command(prof, "class setup", time_zone="UTC"))
    bank = Upload("secret.yaml", clinic.BANK.replace("Clinic", "Classified").encode())
    sample = await gateway.ask(gateway.command(prof, "bank upload", file=bank))
    await gateway.ask(gateway.click(prof, sample.message, "Publish for homework only"))
    await gateway.ask(
        gateway.command(prof, "assignment create", title="Classified", problems="secret 2", due="in 2 days")
    )
    await gateway.ask(gateway.command(prof, "round start", topic="screen"))
    asked, _ = await open_form(gateway, ana)
    await gateway.ask(
        gateway.submit(await gateway.ask(gateway.click(ana, asked.message, "Report")), "Classified")
    )
    work, live, note = (stored(address, kind)[0].id for kind in (AssignmentRow, RoundRow, NoticeRow))
    return work, [
        *("written,secret", "mend,secret", "publish,secret,1,False", "browse-bank,secret,1,0"),
        *(f"inbox,0,{note}", f"erase-student,{ana.id},False", f"erase-student,{ana.id},True", "erase-course"),
        *(f"close-assignment,{work}", f"delete-assignment,{work}", f"browse-work,{work},{ana.id},0"),
        *(f"regrade,{work},credit,1,False,0", "confirm-change,1", "erase-entry,1"),
        *("roster-switch,False", "roster-form", "roster-upload", "roster-import,1", "roster-discard,1"),
        *("download-file,attempts", "class-report,True", "start-round,secret,screen"),
        *(f"round-move,{live},reveal", f"cancel-round,{live},False", f"cancel-round,{live},True"),
        *(f"round-controls,{live},True", f"round-here,{live}", "replace-bank,secret,1"),
    ]


def invocations(gateway, member, course):
    """Each with what it is called, and whether it names something of the first course."""
    work, ids = course
    named = {"assignment": str(work), "topic": "secret", "problems": "secret", "due": "in 2 days"}
    usual = {Option.string: "x", Option.integer: 1, Option.user: member.guild.member(1)}
    usual[Option.attachment] = Upload("x.yaml", clinic.BANK.encode())
    for leaf in STAFF_COMMANDS:
        options = {
            each.name: named.get(each.name, usual[each.type]) for each in leaf.parameters if each.required
        }
        names_it = bool({"assignment", "topic", "problems"} & set(options)) and leaf.name != "write"
        yield leaf.qualified_name, gateway.command(member, leaf.qualified_name, **options), names_it
    post = gateway.posts(gateway.guilds[0])[0]
    for custom_id in ids:
        name = custom_id.partition(",")[0]
        if name in ("written", "erase-course"):
            form = {
                "custom_id": custom_id,
                "components": [{"type": 18, "component": {"type": 4, "custom_id": "text"}}],
            }
            opened = gateway.command(member, "help")
            opened.modal = form
            yield custom_id, gateway.submit(opened, "erase"), False
        else:
            forged = post | {
                "components": [{"type": 1, "components": [{"type": 2, "style": 2, "custom_id": custom_id}]}]
            }
            names_it = name not in (
                "mend",
                "confirm-change",
                "inbox",
                "erase-student",
                "erase-entry",
                "class-report",
            )
            names_it &= not name.startswith(("roster-", "download-"))
            yield custom_id, gateway.click(member, forged, custom_id), names_it


def rows_of(address, guild):
    return [stored(address, kind, course=guild.id) for kind in TABLES]


async def test_a_student_is_refused_everywhere(gateway, course, address):
    guild = gateway.guilds[0]
    assert {each.partition(",")[0] for each in course[1]} == set(routing.ROUTES) - STUDENT_ROUTES
    before = rows_of(address, guild)
    for number in range(len(list(invocations(gateway, guild.member(2), course)))):
        # A different student each time, so that none is slowed down.
        name, exchange, _ = list(invocations(gateway, guild.member(100 + number), course))[number]
        assert "Only this course's staff" in (await gateway.ask(exchange)).text, name
    for leaf in STAFF_COMMANDS:
        for option in (each.name for each in leaf.parameters if each.autocomplete):
            filled = {"topic": "secret"} if option == "problem" else {}
            typing = gateway.autocomplete(guild.member(2), leaf.qualified_name, **filled, **{option: ""})
            assert (await gateway.ask(typing)).calls[0].body["data"]["choices"] == [], leaf.qualified_name
    assert rows_of(address, guild) == before


async def test_staff_of_another_server_see_and_change_nothing(gateway, course, address):
    before = rows_of(address, gateway.guilds[0])
    outsider = gateway.guilds[1].member(0, STAFF)
    await gateway.ask(gateway.command(outsider, "class setup", time_zone="UTC"))
    for name, exchange, names_it in invocations(gateway, outsider, course):
        reply = await gateway.ask(exchange)
        assert "Classified" not in str(reply.calls), name
        if names_it:
            assert any(word in reply.text for word in ("no such", "no topic", "no longer exists")), (
                name,
                reply.text,
            )
    for name, option in (("bank preview", "topic"), ("assignment view", "assignment")):
        assert "Classified" not in str(
            (await gateway.ask(gateway.autocomplete(outsider, name, **{option: ""}))).calls
        )
    assert rows_of(address, gateway.guilds[0]) == before
