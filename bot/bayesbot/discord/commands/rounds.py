"""/round: a live question's public board, and the staff's private controls."""

from discord import ButtonStyle, app_commands
from discord.app_commands import Range

from bayes_engine.bank.limits import MAX_PARTS
from bayes_engine.text import counted
from bayesbot.course import rounds
from bayesbot.course.core.context import require_staff
from bayesbot.course.errors import Refusal
from bayesbot.course.practice import quiz
from bayesbot.course.questions.cards import Prompt
from bayesbot.course.rounds import Board, Losses, Move
from bayesbot.course.text import moment
from bayesbot.discord.commands import banks, questions
from bayesbot.discord.exchange import Exchange, Reply
from bayesbot.discord.markup import escape, prose
from bayesbot.discord.panels import (
    chart_image,
    fits_buttons,
    image_of,
    lettered,
    pictures_as_text,
    solution_panel,
)
from bayesbot.discord.posting import is_deleted, why_cannot_post
from bayesbot.discord.routing import button, route, slash
from bayesbot.discord.screens import Colour, Component, Panel, Screen, lines, listing, say
from bayesbot.store.states import Phase

group = app_commands.Group(name="round", description="Staff: put a live question to the class")

_MOVES = {Move.SPREAD: "Show the spread", Move.REVOTE: "Vote again", Move.REVEAL: "Reveal"}


def _tally(board: Board) -> str:
    answered = f"**{board.answered:,}** answered"
    if not board.voting:
        return f"Voting has closed. {answered}."
    timer = f" Closes <t:{board.closes_at:.0f}:R>." if board.closes_at else ""
    invitation = "Talk it over, then vote again." if board.vote > 1 else "Only you see your answer."
    return f"{invitation} {answered} so far.{timer}"


def _buttons(board: Board) -> list[Component]:
    if board.phase is Phase.REVEALED:
        practise = button("Practise this kind", more_like.id(board.round), ButtonStyle.primary)
        return [*([practise] if board.practice else []), button("How did I do?", own_result.id(board.round))]
    if not board.voting:
        return []
    if board.options:
        return questions.option_buttons(
            board.round, Prompt("", "", "", board.options, takes_several=board.takes_several)
        )
    return [button("Answer", questions.answer.id(board.round), ButtonStyle.primary)]


def board_screen(board: Board) -> Screen:
    options = "" if fits_buttons(board.options) and board.voting else lettered(board.options)
    panels = [Panel("Live round", prose(board.text) + options, image=image_of(board.drawing))]
    if board.spread or board.results:
        body = lines(board.results) or "No verdicts yet. Which group is right, and why?"
        panels.append(Panel("How the class answered", body, Colour.QUIET, chart_image(board.spread)))
    if board.worked:
        panels.append(solution_panel(board.worked))
    pictured = any(panel.image for panel in panels)
    as_text = [button("Picture as text", board_as_text.id(board.round))] if pictured else []
    main, side = _buttons(board), [*as_text, button("Report", questions.report.id(board.round))]
    return Screen(panels, [main, side] if board.options else [main + side], _tally(board))


def _stage(board: Board) -> str:
    """The controls are not redrawn when the timer runs out, so what they say must stay true."""
    if board.phase is Phase.SPREAD and (board.spread or board.results):
        return "The spread is up. Let them talk it over." if board.vote == 1 else "Both votes are up."
    vote = "The vote" if board.vote == 1 else "The second vote"
    if not board.voting:
        return f"{vote} has closed, with {counted(board.answered, 'answer')}."
    if board.closes_at:
        return f"{vote} is open until {moment(board.closes_at)}."
    return "The round is live." if board.vote == 1 else "The second vote is open."


def _is_here(exchange: Exchange, board: Board) -> bool:
    return exchange.interaction.channel_id == board.channel


def _trouble(exchange: Exchange, board: Board, error: Exception | None) -> str:
    return why_cannot_post(exchange.interaction if _is_here(exchange, board) else None, error)


def _remedies(exchange: Exchange, board: Board, error: Exception) -> list[Component]:
    again = button("Post it again", round_controls.id(board.round, True), ButtonStyle.primary)
    here = button("Post it here", post_here.id(board.round), ButtonStyle.primary)
    return [*([] if is_deleted(error) else [again]), *([] if _is_here(exchange, board) else [here])]


def _controls(exchange: Exchange, board: Board) -> Screen:
    number, discard = board.round, cancel.id(board.round, False)
    if board.phase is Phase.REVEALED:
        text = "Revealed. Participation is in /class grades. For another: /round start"
        buttons = [button("Discard it", discard)]
    else:
        text = f"{_stage(board)} If these controls vanish, use /round controls."
        first, *others = board.moves
        buttons = [
            button(_MOVES[first], move.id(number, first), ButtonStyle.primary),
            *(button(_MOVES[each], move.id(number, each)) for each in others),
            button("Cancel round", discard),
        ]
    rows = [buttons]
    if error := exchange.client.boards.last_error(number):
        text = "I could not show the class how the round stands now."
        rows.insert(0, _remedies(exchange, board, error))
    where = (
        "" if _is_here(exchange, board) or is_deleted(error) else f"This round is in <#{board.channel}>.\n"
    )
    return Screen(rows=rows, content=where + escape(f"{text}\n{_trouble(exchange, board, error)}".strip()))


def _losses_screen(number: int, losses: Losses) -> Screen:
    verb = "Discard" if losses.revealed else "Cancel"
    warning = "No student has answered it, so no grade changes."
    if losses.names:
        students = counted(len(losses.names), "student")
        warning = f"This deletes its answers for good, and takes one round of participation from {students}:"
    entries = [warning, *(f"- {name}" for name in losses.names)]
    screen = listing(f"{verb} this round?", entries, Colour.NEAR, 600)
    sure = button(f"{verb} the round", cancel.id(number, True, losses.fingerprint), ButtonStyle.danger)
    screen.rows = [[sure, button("Keep it", round_controls.id(number, False))]]
    return screen


@group.command(description="Post one question to this channel, for everyone to answer privately")
@app_commands.describe(
    topic="Which topic",
    problem="One of its problems",
    seconds="Close the vote after this long",
    part="Which part to ask, if the problem has several (usually the first)",
)
@app_commands.autocomplete(topic=banks.topics, problem=banks.problems)
@slash
async def start(
    exchange: Exchange,
    topic: str,
    problem: str = "",
    seconds: Range[int, 10, 86400] | None = None,
    part: Range[int, 1, MAX_PARTS] | None = None,
) -> Reply:
    return await post_round(exchange, topic, problem, seconds, part)


async def _require_permissions(exchange: Exchange) -> None:
    await exchange.run(require_staff)
    if missing := why_cannot_post(exchange.interaction):
        raise Refusal(f"I cannot post a round. {missing}")


async def post_round(
    exchange: Exchange, topic: str, problem: str, seconds: int | None = None, part: int | None = None
) -> Screen:
    interaction = exchange.interaction
    await _require_permissions(exchange)
    board = await exchange.run(rounds.start, interaction.channel_id or 0, topic, problem, seconds, part)
    if error := await exchange.client.boards.post(interaction.guild_id, board.round):
        await exchange.client.boards.take_down(await exchange.run(rounds.cancel, board.round))
        raise Refusal(f"I could not post the round. {why_cannot_post(interaction, error)}")
    return _controls(exchange, board)


@group.command(description="Get back the controls of the round that is under way, or of the last one")
@slash
async def controls(exchange: Exchange) -> Reply:
    board = await exchange.run(rounds.controls, exchange.interaction.channel_id or 0)
    # Posting shows whether its message, and its channel, are still there.
    return _controls(exchange, board) if board.phase is Phase.REVEALED else await _post(exchange, board)


async def _post(exchange: Exchange, board: Board) -> Screen:
    exchange.defer()
    await exchange.client.boards.post(exchange.interaction.guild_id, board.round)
    return _controls(exchange, board)


@route("round-controls")
async def round_controls(exchange: Exchange, number: int, post_again: bool) -> Reply:
    await exchange.run(require_staff)
    board = await exchange.run(rounds.board, number)
    return await _post(exchange, board) if post_again else _controls(exchange, board)


@route("round-here")
async def post_here(exchange: Exchange, number: int) -> Reply:
    await _require_permissions(exchange)
    channel = exchange.interaction.channel_id or 0
    return await _post(exchange, await exchange.run(rounds.change_channel, number, channel))


@route("round-move")
async def move(exchange: Exchange, number: int, which: Move) -> Reply:
    return await _post(exchange, await exchange.run(rounds.make_move, number, which))


@route("cancel-round")
async def cancel(exchange: Exchange, number: int, sure: bool, shown: int = 0) -> Reply:
    outcome = await exchange.run(rounds.discard, number, shown if sure else None)
    if isinstance(outcome, Losses):
        return _losses_screen(number, outcome)
    error = await exchange.client.boards.take_down(outcome)
    stale = f" I could not take its message down. {_trouble(exchange, outcome, error)}" if error else ""
    return say(f"The round and its answers are gone.{stale} For another: /round start")


@route("round-result", in_place=False)
async def own_result(exchange: Exchange, number: int) -> Reply:
    return questions.card_screen(await exchange.run(rounds.own_result, number))


@route("round-as-text", in_place=False)
async def board_as_text(exchange: Exchange, number: int) -> Reply:
    return pictures_as_text(board_screen(await exchange.run(rounds.board, number)))


@route("more-like", in_place=False)
async def more_like(exchange: Exchange, number: int) -> Reply:
    return questions.card_screen(await exchange.run(quiz.more_like, number))
