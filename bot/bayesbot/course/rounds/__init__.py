"""Live rounds: one question for the whole room, votes, their spread, and the reveal."""

from bayesbot.course.rounds.boards import Board, Move, board, own_result, posted, unrevealed
from bayesbot.course.rounds.discarding import Losses, cancel, discard
from bayesbot.course.rounds.staff import change_channel, controls, make_move, start, suits_a_round

__all__ = [
    "Board",
    "Losses",
    "Move",
    "board",
    "cancel",
    "change_channel",
    "controls",
    "discard",
    "make_move",
    "own_result",
    "posted",
    "start",
    "suits_a_round",
    "unrevealed",
]
