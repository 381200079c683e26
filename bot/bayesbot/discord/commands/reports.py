"""/class report and /class student."""

import discord
from discord import ButtonStyle, app_commands

from bayes_engine.diagrams.charts import BarChart, Trend
from bayesbot.course.core.context import require_staff
from bayesbot.course.records import reports
from bayesbot.course.records.reports import Report, Section
from bayesbot.discord.commands import rounds
from bayesbot.discord.commands.classroom import group
from bayesbot.discord.exchange import Exchange, Reply
from bayesbot.discord.panels import chart_image
from bayesbot.discord.routing import button, route, slash
from bayesbot.discord.screens import Colour, Panel, Screen, lines, text_file

_LONGEST_ID = 100


def _chart_panel(chart: BarChart | Trend, as_text: bool) -> Panel:
    if not as_text:
        return Panel(chart.title, "", Colour.QUIET, chart_image(chart))
    entries = chart.bars if isinstance(chart, BarChart) else chart.periods
    return Panel(chart.title, lines(f"- {each.label}: {each.caption}" for each in entries), Colour.QUIET)


def report_screen(report: Report, as_text: bool = False) -> Screen:
    sections = list(report.sections)
    if offer := report.offer:
        command = f"/round start topic:{offer.topic} problem:{offer.problem}"
        sections.append(Section("To teach next", [f"A live round on {offer.mistake}: {command}"]))
    texts = [
        (f"**{each.heading}**\n" if each.heading else "") + lines(each.lines)
        for each in sections
        if each.lines
    ]
    panels = [
        Panel(report.title, "\n\n".join(texts)),
        *(_chart_panel(each, as_text) for each in report.charts),
    ]
    return Screen(panels, files=text_file(report.details) if report.details else {})


async def _class_screen(exchange: Exchange, as_text: bool) -> Screen:
    await exchange.run(require_staff)
    report, buttons = await exchange.read(reports.of_class), []
    # Where the names are too long for a button, the command in the text still does it.
    if (offer := report.offer) and len(target := start_round.id(offer.topic, offer.problem)) <= _LONGEST_ID:
        buttons.append(button("Post that round here", target, ButtonStyle.primary))
    if report.charts:
        buttons.append(button("As pictures" if as_text else "As text", show_report.id(not as_text)))
    screen = report_screen(report, as_text)
    screen.rows = [buttons]
    return screen


@group.command(name="report", description="Mastery, success over time, common mistakes, and who is stuck")
@slash
async def report_command(exchange: Exchange) -> Reply:
    return await _class_screen(exchange, as_text=False)


@route("class-report")
async def show_report(exchange: Exchange, as_text: bool) -> Reply:
    return await _class_screen(exchange, as_text)


@route("start-round", in_place=False)
async def start_round(exchange: Exchange, topic: str, problem: str) -> Reply:
    return await rounds.post_round(exchange, topic, problem)


@group.command(name="student", description="One student's practice and homework")
@app_commands.describe(student="Who")
@slash
async def student_command(exchange: Exchange, student: discord.User) -> Reply:
    return report_screen(await exchange.run(reports.of_student, student.id))
