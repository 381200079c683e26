"""A question on screen, and its buttons: the same for practice, guesses, homework and rounds."""

from string import ascii_uppercase

from discord import ButtonStyle

from bayes_engine.answers import Outcome
from bayes_engine.model.question import Picture
from bayes_engine.teaching.explanations import Way
from bayesbot.course.questions import asking
from bayesbot.course.questions.cards import Action, Card, Prompt
from bayesbot.course.questions.solutions import WorkedSolution
from bayesbot.course.records import inbox
from bayesbot.discord.answer_form import answer_form, answer_in
from bayesbot.discord.exchange import Exchange, Reply
from bayesbot.discord.markup import escape, in_bold, laid_out, prose
from bayesbot.discord.panels import (
    earlier_answers,
    fits_buttons,
    image_of,
    lettered,
    solution_panel,
    switches,
    text_button,
)
from bayesbot.discord.routing import button, entered, menu, picked, route
from bayesbot.discord.screens import Colour, Component, Panel, Screen, TextForm, say

_VERDICTS = {
    Outcome.CORRECT: ("✅ ", Colour.GOOD),
    Outcome.CLOSE: ("🟡 ", Colour.NEAR),
    Outcome.WRONG: ("❌ ", Colour.BAD),
    Outcome.UNREADABLE: ("❓ ", Colour.QUIET),
    None: ("", Colour.QUIET),
}
# Each action's label and route. Next depends on the mode, whose own file has the route.
_BUTTONS = {
    Action.ANSWER: ("Answer", "answer"),
    Action.CHANGE_VOTE: ("Change answer", "answer"),
    Action.GUIDE: ("Walk me through it", "guide"),
    Action.HINT: ("Hint", "hint"),
    Action.SOLUTION: ("Solution", "solution"),
    Action.GIVE_UP_PART: ("Give up this part", "give-up"),
    Action.GIVE_UP_ALL: ("Give up all, see solutions", "give-up-all"),
    Action.NEXT_PART: ("Next part", "show"),
    Action.NEXT: ("Next", "next-{mode}"),
    Action.LESSON: ("Lesson", "lesson"),
    Action.FINISH: ("End quiz", "finish"),
    Action.END_RUN: ("End run", "finish-guess"),
    Action.OVERVIEW: ("All questions", "overview-around"),
    Action.REPORT: ("Report", "report"),
}
_SIDE_ACTIONS = (
    Action.GIVE_UP_ALL,
    Action.LESSON,
    Action.FINISH,
    Action.END_RUN,
    Action.OVERVIEW,
    Action.REPORT,
)
_ROW = 5


def option_buttons(question: int, prompt: Prompt) -> list[Component]:
    if prompt.takes_several:
        options = {
            str(index): f"{ascii_uppercase[index]}. {each}" for index, each in enumerate(prompt.options)
        }
        return [menu("Pick every right option", pick.id(question, prompt.place), options, several=True)]
    labels = prompt.options if fits_buttons(prompt.options) else ascii_uppercase
    return [
        button(
            labels[index],
            choose.id(question, prompt.place, index),
            ButtonStyle.primary,
            option in prompt.tried,
        )
        for index, option in enumerate(prompt.options)
    ]


def _action_button(card: Card, action: Action) -> Component:
    label, name = _BUTTONS[action]
    recommended = action is card.actions[0] and action not in _SIDE_ACTIONS
    style = ButtonStyle.primary if recommended else ButtonStyle.secondary
    custom_id = f"{name.format(mode=card.mode)},{card.question}"
    if card.part is not None:
        # These name their part, so that on an old message they cannot end a later one.
        if action is Action.SOLUTION:
            custom_id = solution.id(card.question, None, None, card.part)
        elif action is Action.GIVE_UP_PART:
            custom_id = give_up.id(card.question, card.part)
        elif action is Action.NEXT:
            label = "Next question"
    return button(label, custom_id, style)


def _other_solutions(card: Card) -> list[Component]:
    """A menu of the parts' solutions, unless one is in sight or a button leads there."""
    shown = card.gives_key_of if card.worked else None
    others = {str(index): f"Part {number}" for index, number in card.solutions.items() if index != shown}
    if not others or not (card.worked or card.prompt):
        return []
    return [menu("Another part's solution", part_solution.id(card.question), others)]


def _rows(card: Card, unfolded: bool) -> list[list[Component]]:
    options = option_buttons(card.question, card.prompt) if card.prompt else []
    answering = (Action.ANSWER, Action.CHANGE_VOTE) if options else ()
    buttons = {each: _action_button(card, each) for each in card.actions if each not in answering}
    main = [made for action, made in buttons.items() if action not in _SIDE_ACTIONS]
    side = [made for action, made in buttons.items() if action in _SIDE_ACTIONS]
    if card.worked:
        return _solution_rows(card, card.worked, main + side)
    if card.drawing and not card.on_board:
        side.append(text_button(show.id(card.question)))
    in_mid_question = card.prompt and (card.feedback or card.hint or card.done)
    if in_mid_question and not unfolded and len(main) + len(side) > _ROW:
        in_sight = [buttons[each] for each in card.main_actions if each in buttons]
        return [options, [*in_sight, button("More", more.id(card.question))]]
    return [options, main, side, _other_solutions(card)]


def _solution_rows(card: Card, worked: WorkedSolution, buttons: list[Component]) -> list[list[Component]]:
    def showing(way: Way | None, picture: Picture | None) -> str:
        return solution.id(card.question, way, picture, card.gives_key_of)

    as_text = [text_button(showing(worked.way, worked.drawing.picture))] if worked.drawing else []
    return [*switches(worked, showing), _other_solutions(card), buttons + as_text]


def card_screen(card: Card, unfolded: bool = False) -> Screen:
    story = prose(card.text)
    prompt = None if card.worked else card.prompt
    options = lettered(prompt.options) if prompt and not fits_buttons(prompt.options) else ""
    story += earlier_answers(card) + ("" if prompt and prompt.text else options)
    panels = [
        Panel(card.heading, story, image=None if card.worked or card.on_board else image_of(card.drawing))
    ]
    if card.on_board and card.feedback and not (card.prompt and card.prompt.options):
        # The question is on the board, just above.
        panels.clear()
    if feedback := card.feedback:
        sign, colour = _VERDICTS[feedback.outcome]
        panels.append(Panel(sign + feedback.headline, laid_out("\n".join(feedback.lines)), colour))
    if card.hint:
        panels.append(Panel("Hint", prose(card.hint), Colour.QUIET))
    if prompt and prompt.text:
        panels.append(Panel(prompt.heading, in_bold(prompt.text) + options))
    if card.worked:
        panels.append(solution_panel(card.worked))
    if card.status:
        panels[-1].body += f"\n\n*{escape(' '.join(card.status))}*"
    return Screen(panels, _rows(card, unfolded))


@route("show")
async def show(exchange: Exchange, question: int) -> Reply:
    return card_screen(await exchange.run(asking.show, question))


@route("more")
async def more(exchange: Exchange, question: int) -> Reply:
    return card_screen(await exchange.run(asking.show, question), unfolded=True)


@route("answer")
async def answer(exchange: Exchange, question: int) -> Reply:
    card = await exchange.run(asking.show, question)
    prompt = card.prompt
    if prompt is None or prompt.options:
        return card_screen(card)
    return answer_form(submit.id(question, prompt.place), card, prompt)


@route("submit")
async def submit(exchange: Exchange, question: int, place: str) -> Reply:
    return card_screen(await exchange.run(asking.answer, question, place, *answer_in(exchange)))


@route("choose")
async def choose(exchange: Exchange, question: int, place: str, option: int) -> Reply:
    return card_screen(await exchange.run(asking.choose, question, place, option))


@route("pick")
async def pick(exchange: Exchange, question: int, place: str) -> Reply:
    return card_screen(await exchange.run(asking.choose, question, place, *map(int, picked(exchange))))


@route("give-up")
async def give_up(exchange: Exchange, question: int, part: int) -> Reply:
    return card_screen(await exchange.run(asking.give_up_part, question, part))


@route("give-up-all")
async def give_up_all(exchange: Exchange, question: int) -> Reply:
    return card_screen(await exchange.run(asking.give_up_all, question))


@route("hint")
async def hint(exchange: Exchange, question: int) -> Reply:
    return card_screen(await exchange.run(asking.give_hint, question))


@route("guide")
async def guide(exchange: Exchange, question: int) -> Reply:
    return card_screen(await exchange.run(asking.guide, question))


@route("solution")
async def solution(
    exchange: Exchange,
    question: int,
    way: Way | None = None,
    picture: Picture | None = None,
    part: int | None = None,
) -> Reply:
    return card_screen(await exchange.run(asking.solution, question, way, picture, part))


@route("part-solution")
async def part_solution(exchange: Exchange, question: int) -> Reply:
    return card_screen(await exchange.run(asking.solution, question, None, None, int(entered(exchange))))


@route("report", in_place=False)
async def report(exchange: Exchange, question: int) -> Reply:
    await exchange.run(inbox.require_reportable, question)
    description = "Staff will see this with your name and the question."
    return TextForm(
        send_report.id(question),
        "Report a problem",
        "What is wrong?",
        description,
        inbox.LONGEST_REPORT,
        multiline=True,
    )


@route("send-report", in_place=False)
async def send_report(exchange: Exchange, question: int) -> Reply:
    return say(await exchange.run(inbox.report, question, entered(exchange)))
