"""Learning on one's own: /practice, /lesson, /progress and /bayes."""

from discord import ButtonStyle, app_commands
from discord.app_commands import Range

from bayes_engine.model.question import Picture
from bayes_engine.teaching.explanations import Way
from bayesbot.course import calculator
from bayesbot.course.calculator import Inputs
from bayesbot.course.core import drafts
from bayesbot.course.practice import progress, quiz
from bayesbot.course.practice.progress import TopicLine
from bayesbot.course.practice.quiz import Lesson, Summary
from bayesbot.course.questions.cards import Card
from bayesbot.course.text import some
from bayesbot.discord.commands import guess
from bayesbot.discord.commands.questions import card_screen, show
from bayesbot.discord.exchange import Exchange, Reply
from bayesbot.discord.markup import clip, escape, in_bold, prose
from bayesbot.discord.panels import solution_panel, switches, text_button
from bayesbot.discord.routing import button, completer, route, slash
from bayesbot.discord.screens import Colour, Component, Panel, Screen, lines

_topics = completer(lambda exchange: exchange.run(quiz.topics))
_ROOM_IN_AN_ID = 60
_DESCRIBED = 3
_WHO_SEES = "Your course's staff can see your progress. Other students cannot."


def _practise_button(topic: str) -> list[Component]:
    return [button("Practise that", begin.id(topic), ButtonStyle.primary)] if topic else []


def _screen(step: Card | Summary) -> Screen:
    if isinstance(step, Card):
        return card_screen(step)
    other = "Back to your other quiz" if step.unfinished else "Mixed quiz"
    buttons = [
        *_practise_button(step.topic),
        button(other, begin.id("")),
        button("Guess first", guess.begin.id()),
    ]
    return Screen([Panel("Quiz finished", lines(step.lines), Colour.GOOD)], [buttons])


@app_commands.command(name="practice", description="Start a private quiz, or pick up the one you left")
@app_commands.describe(
    topic="Leave it out, and I choose what you need", count="How many questions (usually 5)"
)
@app_commands.autocomplete(topic=_topics)
@slash
async def practice_command(
    exchange: Exchange, topic: str = "", count: Range[int, 1, quiz.LONGEST] | None = None
) -> Reply:
    return card_screen(await exchange.run(quiz.start, topic, count))


@route("begin")
async def begin(exchange: Exchange, topic: str) -> Reply:
    return card_screen(await exchange.run(quiz.start, topic))


@route("next-practice")
async def advance(exchange: Exchange, question: int) -> Reply:
    return _screen(await exchange.run(quiz.advance, question))


@route("finish")
async def finish(exchange: Exchange, question: int) -> Reply:
    return _screen(await exchange.run(quiz.finish, question))


def _lesson_screen(lesson: Lesson, way_on: Component) -> Screen:
    body = "\n\n".join(filter(None, (lesson.description and in_bold(lesson.description), prose(lesson.text))))
    return Screen([Panel(f"Lesson: {lesson.title}", body)], [[way_on]])


@app_commands.command(name="lesson", description="Read a topic's short lesson")
@app_commands.describe(topic="Which topic")
@app_commands.autocomplete(topic=_topics)
@slash
async def lesson_command(exchange: Exchange, topic: str) -> Reply:
    found = await exchange.run(quiz.lesson, topic)
    return _lesson_screen(found, button("Practise this", begin.id(found.topic), ButtonStyle.primary))


@route("lesson")
async def lesson(exchange: Exchange, question: int) -> Reply:
    found = await exchange.run(quiz.lesson_for, question)
    return _lesson_screen(found, button("Back to the question", show.id(question), ButtonStyle.primary))


def _not_started(waiting: list[TopicLine]) -> str:
    """The first few are described. All of them would push the advice off a phone's screen."""
    described = [
        f"- **{escape(each.title)}**"
        + (f": {clip(escape(each.description), 200)}" if each.description else "")
        for each in waiting[:_DESCRIBED]
    ]
    rest = (
        [f"- Then: {escape(some(each.title for each in waiting[_DESCRIBED:]))}"]
        if waiting[_DESCRIBED:]
        else []
    )
    return "\n".join(["**Not started:**", *described, *rest])


@app_commands.command(name="progress", description="See what you have mastered, and what to do next")
@slash
async def progress_command(exchange: Exchange) -> Reply:
    report = await exchange.run(progress.progress)
    started = [line for line in report.topics if line.started]
    parts = ["\n".join(f"{line.bar} {escape(line.title)}: {line.standing}" for line in started[:30])]
    if waiting := [line for line in report.topics if not line.started]:
        parts.append(_not_started(waiting))
    if report.habits:
        parts.append("**Slips that you may be repeating**\n" + lines(f"- {each}" for each in report.habits))
    body = "\n\n".join(filter(None, [*parts, escape(report.advice)]))
    return Screen([Panel("Your progress", body, footer=_WHO_SEES)], [_practise_button(report.next_topic)])


async def _calculate(
    exchange: Exchange, typed: Inputs, way: Way | None = None, picture: Picture | None = None, kept: str = ""
) -> Screen:
    worked = await exchange.run(calculator.calculate, typed, way, picture)
    panel = solution_panel(worked)
    panel.title = f"The posterior is {worked.answer}"
    panel.footer = "\n".join(f"{name}: {text}" for name, text in typed._asdict().items() if text)
    kept = kept or await _keep(exchange, typed)
    rows = switches(worked, lambda way, picture: recalculate.id(way, picture, kept))
    return Screen([panel], [*rows, [text_button(recalculate.id(way, picture, kept))]])


async def _keep(exchange: Exchange, typed: Inputs) -> str:
    """The inputs themselves if a button's id can hold them, and otherwise the number of a draft."""
    joined = "|".join(typed)
    if joined == clip(joined, _ROOM_IN_AN_ID) and joined.count("|") < len(typed):
        return joined
    return str(await exchange.run(drafts.keep, "\n".join(typed)))


@app_commands.command(name="bayes", description="Explain and draw an update with your own numbers")
@app_commands.describe(
    prior="How likely the hypothesis was before, such as 1% or 1:99",
    if_true="How likely the evidence is if the hypothesis is true. For several signs: 90%; 70%",
    if_false="How likely the evidence is if it is false",
    hypothesis="A short name, such as ill",
    evidence="A short name, such as positive test",
)
@slash
async def bayes_command(
    exchange: Exchange,
    prior: Range[str, 1, 100],
    if_true: Range[str, 1, 100],
    if_false: Range[str, 1, 100],
    hypothesis: Range[str, 0, 40] = "",
    evidence: Range[str, 0, 150] = "",
) -> Reply:
    typed = Inputs(*(" ".join(text.split()) for text in (prior, if_true, if_false, hypothesis, evidence)))
    return await _calculate(exchange, typed)


@route("recalculate")
async def recalculate(exchange: Exchange, way: Way | None, picture: Picture | None, kept: str = "0") -> Reply:
    texts = (await exchange.run(drafts.recall, int(kept))).split("\n") if kept.isdigit() else kept.split("|")
    return await _calculate(exchange, Inputs(*texts), way, picture, kept)
