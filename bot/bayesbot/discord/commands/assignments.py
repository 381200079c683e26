"""/assignment, for staff: setting homework and announcing it."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bayes_engine.text import counted
from bayesbot.course import banks
from bayesbot.course.errors import Refusal
from bayesbot.course.homework import adjustments, staff
from bayesbot.course.homework.postings import Posting
from bayesbot.course.homework.staff import Terms
from bayesbot.course.text import some
from bayesbot.discord.commands.changes import (
    announcement,
    outcome_screen,
    terms_screen,
    update_announcements,
    withdrawal,
)
from bayesbot.discord.commands.personal import confirmation
from bayesbot.discord.exchange import UNREACHABLE, Exchange, Reply
from bayesbot.discord.posting import why_cannot_post
from bayesbot.discord.routing import completer, route, slash
from bayesbot.discord.screens import Screen, listing, say
from bayesbot.store.states import Solutions

log = logging.getLogger(__name__)

group = app_commands.Group(name="assignment", description="Staff: set and grade homework")

Callback = TypeVar("Callback")
Title = Range[str, 1, 80]
When = Range[str, 1, 100]
Tries = Range[int, 1, 20]
LateDays = Range[int, 0, 365]
Percent = Range[int, 1, 100]

_TERMS = {
    "title": "What students see, such as Homework 1",
    "due": "Such as friday 5pm or 14 March. A date alone means the end of that day",
    "opens": "When students may start (at once, if left out)",
    "late_days": "For how many days after the deadline late work counts (none, if left out)",
    "late_percent": "What late work is worth (50, if left out)",
    "section": "Only students with this role (everyone, if left out)",
}
_QUESTION_TERMS = {
    "tries": "For each question, or each of its parts (3, if left out)",
    "solutions": "When solutions are shown",
}
_LOOKUPS_AT_ONCE = 5
_SOLUTIONS = [
    Choice(name="After each student's own last chance (usual)", value=Solutions.OWN.value),
    Choice(name="After everyone's last chance", value=Solutions.EVERYONE.value),
    Choice(name="Never", value=Solutions.NEVER.value),
]


def names_one(callback: Callback) -> Callback:
    """For a command whose `assignment` option picks an existing one."""
    titles = completer(lambda exchange: exchange.run(staff.titles))
    described = app_commands.describe(assignment="Which assignment")(callback)
    return app_commands.autocomplete(assignment=titles)(described)


async def problem_lists(exchange: Exchange) -> dict[str, str]:
    """Complete the last item of the list that is being typed."""
    typed = exchange.interaction.namespace
    done, comma, last = str(typed.problems or typed.topics or "").rpartition(",")
    topic, slash_, _ = last.strip().partition("/")
    names = await (exchange.run(banks.problem_names, topic) if slash_ else exchange.run(banks.topic_names))
    items = [f"{topic}/{name}" if slash_ else name for name in names]
    wholes = [f"{done}{comma} {item}".strip() for item in items if last.strip().casefold() in item.casefold()]
    return {whole: whole for whole in wholes}


async def holders_among(exchange: Exchange, students: Iterable[int], role: discord.Role) -> set[int]:
    """Those who hold a role. Without a privileged intent, members are fetched one by one."""
    waiting, found = iter(students), set[int]()

    async def look_up() -> None:
        for student in waiting:
            with suppress(discord.NotFound):
                if (await role.guild.fetch_member(student)).get_role(role.id):
                    found.add(student)

    exchange.defer()
    try:
        await asyncio.gather(*(look_up() for _ in range(_LOOKUPS_AT_ONCE)))
    except UNREACHABLE as error:
        raise Refusal(
            "Discord would not tell me who holds that role. Nothing was changed: try again."
        ) from error
    return found


async def _for_section(exchange: Exchange, terms: Terms, role: discord.Role | None) -> Terms:
    if role is None:
        return terms
    holders = await holders_among(exchange, await exchange.run(adjustments.who_may_hold, role.id), role)
    return replace(terms, section=role.id, holders=holders)


async def _created(exchange: Exchange, posting: Posting) -> Screen:
    exchange.client.timed_posts.wake(exchange.interaction.guild_id)
    if not posting.waits:
        return await _announce(exchange, posting)
    trouble = why_cannot_post(exchange.interaction)
    outcome = (
        f"Saved. To announce it when it opens, {trouble}"
        if trouble
        else "Saved. I will announce it here when it opens."
    )
    return terms_screen(posting, outcome)


async def _announce(exchange: Exchange, posting: Posting) -> Screen:
    interaction = exchange.interaction
    channel = exchange.client.get_partial_messageable(interaction.channel_id)
    if not (trouble := why_cannot_post(interaction)):
        try:
            message = await channel.send(**announcement(posting).message())
        except UNREACHABLE as error:
            log.warning("Could not announce assignment %d: %s", posting.assignment, error)
            trouble = why_cannot_post(interaction, error)
    if trouble:
        return terms_screen(
            posting, f"It is in /homework, but not announced. {trouble} Then use /assignment announce."
        )
    posting = await exchange.run(staff.posted, posting.assignment, channel.id, message.id)
    exchange.client.timed_posts.wake(interaction.guild_id)
    return terms_screen(posting, "Announced in this channel. Follow it with /assignment report.")


@group.command(description="Set homework, and announce it in this channel")
@app_commands.describe(
    **_TERMS, **_QUESTION_TERMS, problems="Topics or topic/problem, with counts: base-rates 3, odds 2"
)
@app_commands.autocomplete(problems=completer(problem_lists, narrow=False))
@app_commands.choices(solutions=_SOLUTIONS)
@slash
async def create(
    exchange: Exchange,
    title: Title,
    problems: Range[str, 1, 2000],
    due: When,
    opens: When | None = None,
    tries: Tries | None = None,
    late_days: LateDays | None = None,
    late_percent: Percent | None = None,
    solutions: str | None = None,
    section: discord.Role | None = None,
) -> Reply:
    terms = await _for_section(
        exchange, Terms(title, due, opens, tries, late_days, late_percent, solutions), section
    )
    return await _created(
        exchange, await exchange.run(staff.create, problems, terms, exchange.interaction.channel_id)
    )


@group.command(description="Give credit for mastering topics in practice by a date")
@app_commands.describe(**_TERMS, topics="Worth a point each: base-rates, odds")
@app_commands.autocomplete(topics=completer(problem_lists, narrow=False))
@slash
async def mastery(
    exchange: Exchange,
    title: Title,
    topics: Range[str, 1, 2000],
    due: When,
    opens: When | None = None,
    late_days: LateDays | None = None,
    late_percent: Percent | None = None,
    section: discord.Role | None = None,
) -> Reply:
    terms = await _for_section(exchange, Terms(title, due, opens, None, late_days, late_percent), section)
    channel = exchange.interaction.channel_id
    return await _created(exchange, await exchange.run(staff.create_for_mastery, topics, terms, channel))


@group.command(description="Change an assignment's title, times, tries, late credit, questions or section")
@app_commands.describe(
    **_TERMS, **_QUESTION_TERMS, problems="New questions or topics, until a student starts"
)
@app_commands.autocomplete(problems=completer(problem_lists, narrow=False))
@names_one
@app_commands.choices(solutions=_SOLUTIONS)
@slash
async def edit(
    exchange: Exchange,
    assignment: str,
    title: Title | None = None,
    due: When | None = None,
    opens: When | None = None,
    tries: Tries | None = None,
    late_days: LateDays | None = None,
    late_percent: Percent | None = None,
    solutions: str | None = None,
    problems: Range[str, 1, 2000] | None = None,
    section: discord.Role | None = None,
) -> Reply:
    terms = await _for_section(
        exchange, Terms(title, due, opens, tries, late_days, late_percent, solutions), section
    )
    return await outcome_screen(exchange, await exchange.run(staff.edit, assignment, terms, problems))


@group.command(description="Post an assignment's announcement again, in this channel")
@names_one
@slash
async def announce(exchange: Exchange, assignment: str) -> Reply:
    return await _announce(exchange, await exchange.run(staff.posting, assignment))


@group.command(name="list", description="List the assignments")
@slash
async def list_command(exchange: Exchange) -> Reply:
    entries = await exchange.run(staff.listing)
    return listing("Assignments", [f"- {each}" for each in entries] or ["None yet. Use /assignment create."])


@group.command(description="Stop taking answers now, from everyone")
@names_one
@slash
async def close(exchange: Exchange, assignment: str) -> Reply:
    return await outcome_screen(exchange, await exchange.run(staff.close, assignment))


@route("close-assignment")
async def close_button(exchange: Exchange, assignment: int) -> Reply:
    return await outcome_screen(exchange, await exchange.run(staff.close, assignment))


@group.command(description="Delete an assignment and all work on it")
@names_one
@slash
async def delete(exchange: Exchange, assignment: str) -> Reply:
    number, title, names = await exchange.read(staff.at_risk, assignment)
    work = f"the work of {counted(len(names), 'student')} on it" + (f" ({some(names)})" if names else "")
    warning = f"This deletes {title}, and {work}, for good."
    return confirmation(warning, "Delete it", really_delete.id(number))


@route("delete-assignment")
async def really_delete(exchange: Exchange, assignment: int) -> Reply:
    posting = await exchange.run(staff.delete, assignment)
    trouble = await update_announcements(exchange, posting, withdrawal(posting))
    return say(f"{posting.title} is deleted.{trouble}")
