"""The panels that several screens share."""

from collections.abc import Callable, Sequence
from functools import partial
from string import ascii_uppercase

from discord import ButtonStyle

from bayes_engine import diagrams
from bayes_engine.diagrams.charts import Chart, chart_alt_text, draw_chart
from bayes_engine.model.question import Picture
from bayes_engine.teaching.explanations import Way
from bayesbot.course.banks import AnswerKey, PartKey
from bayesbot.course.questions.cards import Card
from bayesbot.course.questions.solutions import Drawing, WorkedSolution
from bayesbot.course.records.transcripts import Transcript
from bayesbot.discord.exchange import Exchange, Reply
from bayesbot.discord.markup import clip, escape, in_bold, prose
from bayesbot.discord.routing import ROUTES, button, route
from bayesbot.discord.screens import Colour, Component, Image, Panel, Screen, lines, listing, say

_WAYS = {Way.COUNTS: "In counts", Way.FORMULA: "As the formula", Way.ODDS: "In odds"}
# Longer labels are cut off on a phone.
_LABEL = 30
_EARLIER_PROMPTS = 2000
_ALL_SOLUTIONS = 3600


def image_of(drawing: Drawing | None) -> Image | None:
    if drawing is None:
        return None
    arguments = (drawing.update, drawing.picture)
    return Image(
        partial(diagrams.draw, *arguments, solved=drawing.solved),
        diagrams.alt_text(*arguments, solved=drawing.solved),
    )


def chart_image(chart: Chart | None) -> Image | None:
    return Image(partial(draw_chart, chart), chart_alt_text(chart)) if chart else None


def pictures_as_text(screen: Screen) -> Screen:
    """What a screen's pictures show, in words."""
    panels = [
        Panel("The picture, as text", escape(each.alt_text), Colour.QUIET) for each in screen.images.values()
    ]
    return Screen(panels) if panels else say("There is no picture to describe now.")


def text_button(custom_id: str) -> Component:
    """Gives the pictures of a screen as text. `custom_id` is that of a button that shows the screen again."""
    return button("Picture as text", as_text.id(custom_id))


@route("as-text", in_place=False)
async def as_text(exchange: Exchange, custom_id: str) -> Reply:
    """The screen's own route decides what this member may see."""
    name, *arguments = custom_id.split(",", 1)
    reply = await ROUTES[name].handle(exchange, arguments) if name in ROUTES else None
    return pictures_as_text(reply if isinstance(reply, Screen) else Screen())


def fits_buttons(options: Sequence[str]) -> bool:
    return all(len(option) <= _LABEL for option in options)


def lettered(options: Sequence[str]) -> str:
    return "".join(
        f"\n\n**{letter}.** {escape(text)}" for letter, text in zip(ascii_uppercase, options, strict=False)
    )


def earlier_answers(card: Card) -> str:
    """Each earlier part or step, with its answer. A part's prompt may hold numbers for later ones."""
    room = _EARLIER_PROMPTS // max(len(card.done), 1) if card.part is not None else 200
    return "".join(f"\n\n{clip(prose(prompt), room)}\n**{escape(reply)}**" for prompt, reply in card.done)


def solution_panel(worked: WorkedSolution) -> Panel:
    title = f"{worked.title}: {worked.answer}" if worked.answer and len(worked.answer) < 40 else worked.title
    lead = f"**{escape(worked.answer)}**\n\n" if len(worked.answer) >= 40 else ""
    return Panel(title, lead + prose(worked.text), Colour.GOOD, image_of(worked.drawing))


def switches(
    worked: WorkedSolution, custom_id: Callable[[Way | None, Picture | None], str]
) -> list[list[Component]]:
    """Buttons for the other ways to tell and draw a solution. The current ones are pressed in."""
    picture = worked.drawing.picture if worked.drawing else None
    rows = [
        [(_WAYS[way], custom_id(way, picture), way == worked.way) for way in worked.ways],
        [(each.capitalize(), custom_id(worked.way, each), each == picture) for each in worked.pictures],
    ]
    return [
        [
            button(label, f"current,{label}", ButtonStyle.success, disabled=True)
            if current
            else button(label, target)
            for label, target, current in row
        ]
        for row in rows
        if len(row) > 1
    ]


def _question_panel(answer_key: AnswerKey) -> Panel:
    body = prose(answer_key.question.text)
    for part in answer_key.parts:
        asked = filter(None, (part.heading and in_bold(part.heading), prose(part.prompt)))
        body += ("\n\n" + "\n".join(asked) if part.prompt else "") + lettered(part.options)
    return Panel(answer_key.heading, body, image=image_of(answer_key.drawing))


def _key_panel(part: PartKey) -> Panel:
    solution = solution_panel(part.worked)
    if part.mistakes:
        solution.body += "\n\n**Wrong answers that I would recognise**\n" + lines(
            f"- {m}" for m in part.mistakes
        )
    return solution


def answer_key_panels(answer_key: AnswerKey) -> list[Panel]:
    """The question and each part's solution. They share one message's room, and only the last is drawn."""
    solutions = [_key_panel(part) for part in answer_key.parts]
    for each in solutions[:-1]:
        each.image, each.body = None, clip(each.body, _ALL_SOLUTIONS // len(solutions))
    return [_question_panel(answer_key), *solutions]


def transcript_screen(lead: Panel, transcript: Transcript | None, buttons: list[Component]) -> Screen:
    if transcript is None:
        return Screen([lead], [buttons])
    asked = _question_panel(transcript.answer_key)
    keys = [
        f"Key{f' to part {worked.number}' if worked.number else ''} when asked: "
        + (worked.answer or "depends on the student's own numbers")
        for worked in (part.worked for part in transcript.answer_key.parts)
    ]
    typed = listing("What was typed", [*keys, *transcript.lines], Colour.QUIET, 1800)
    return Screen([lead, asked, *typed.panels], [buttons], files=typed.files)
