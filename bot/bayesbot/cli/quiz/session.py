"""Reading what a student types, and running the rule that it calls for."""

import re
import sys
from collections.abc import Callable
from typing import Generic, TypeVar

from bayes_engine.teaching.explanations import Way
from bayesbot.cli.quiz import pictures
from bayesbot.cli.quiz.printing import print_news, print_prompt, print_story, print_worked, say, say_laid_out
from bayesbot.course.core.context import Context
from bayesbot.course.errors import Refusal
from bayesbot.course.practice import quiz
from bayesbot.course.questions import asking
from bayesbot.course.questions.cards import Action, Card, Prompt
from bayesbot.course.questions.solutions import Drawing
from bayesbot.course.runners.terminal import TerminalRunner
from bayesbot.store.states import Mode

# What a quiz or a run of guesses ends with.
Ending = TypeVar("Ending")

_WORDS = {
    Action.GUIDE: "steps",
    Action.HINT: "hint",
    Action.SOLUTION: "solution",
    Action.GIVE_UP_PART: "give up",
    Action.GIVE_UP_ALL: "give up all",
    Action.NEXT: "next",
    Action.LESSON: "lesson",
    Action.FINISH: "quit",
    Action.END_RUN: "quit",
}
_WORKING = re.compile(r"working\b[:\s]*(.*)", re.IGNORECASE)
_SOLUTION_TO_PART = re.compile(r"solution (\d)")
_WAYS_PAST = "To go on, type: give up. For every solution, type: give up all"
_HELP = "Type your answer and press Enter, or type one of the words below."
_HOW_TO_SHOW_WORKING = "Before your answer, type each line of working like this: working 0.3 * 40 = 12"


def _read_line(prompt: str = "") -> str:
    try:
        return input(prompt).strip()
    except EOFError:
        return "quit"
    except UnicodeDecodeError:
        raise Refusal("The input is not text in this terminal's encoding.") from None


class TerminalQuiz(Generic[Ending]):
    """`advance` and `finish` are the rules that move on from a question and that end the quiz early."""

    def __init__(
        self,
        runner: TerminalRunner,
        advance: Callable[[Context, int], Card | Ending],
        finish: Callable[[Context, int], Ending],
    ) -> None:
        self._run, self._advance, self._finish = runner.run, advance, finish
        # The question and place that were asked last, and the lines of working for the next answer there.
        self._asked = (0, "")
        self._working: list[str] = []
        # The question and part whose solution was shown last, and the picture that was mentioned last.
        self._solved: tuple[int, int | None] | None = None
        self._drawing: Drawing | None = None
        # Piped input moves on by itself, so the lines that come next may still be about this solution.
        self._left_behind: Drawing | None = None

    def play(self, first: Card, conclude: Callable[[Ending], None]) -> None:
        step: Card | Ending = first
        shown = 0
        while isinstance(step, Card):
            if step.question != shown:
                shown = step.question
                self._print_question(step)
            step = self._turn(step)
        conclude(step)
        while self._left_behind and self._look_again(_read_line()):
            pass

    def _turn(self, card: Card) -> Card | Ending:
        if card.prompt is None and not sys.stdin.isatty():
            self._left_behind = card.worked.drawing if card.worked else None
            return self._run(self._advance, card.question)
        words = [_WORDS[action] for action in card.actions if action in _WORDS]
        if card.prompt and card.prompt.takes_working:
            words.insert(0, "working")
        words += [f"solution {number}" for number in card.solutions.values()]
        say(f"{'Answer' if card.prompt else 'Press Enter'}, or type: {', '.join(words)}", "dim")
        typed = _read_line("> ")
        if not sys.stdin.isatty():
            say(typed[:200])
        if not _is_option(card, typed) and self._look_again(typed):
            return card
        self._left_behind = None
        try:
            return self._obey(card, typed)
        except Refusal as refusal:
            say(str(refusal))
            return card

    def _look_again(self, typed: str) -> bool:
        """Obey a line that retells a solution, or saves or describes a picture. False for any other."""
        word, _, which = typed.casefold().partition(" ")
        try:
            if word in tuple(Way) and not which and self._solved:
                question, part = self._solved
                self._print_solution(self._run(asking.solution, question, Way(word), None, part))
            elif word in ("save", "describe"):
                drawing = pictures.chosen(self._left_behind or self._drawing, which.strip())
                say(pictures.save(drawing) if word == "save" else pictures.described(drawing))
            else:
                return False
        except Refusal as refusal:
            say(str(refusal))
        return True

    def _obey(self, card: Card, typed: str) -> Card | Ending:
        word, question = " ".join(typed.casefold().split()), card.question
        if card.prompt and _is_option(card, typed):
            return self._answer(card, card.prompt, typed)
        if word in ("quit", "exit", "q"):
            return self._run(self._finish, question)
        if word in ("next", "skip") or not (typed or card.prompt):
            return self._run(self._advance, question)
        if word == "lesson":
            lesson = self._run(quiz.lesson_for, question)
            say("")
            say_laid_out(f"{lesson.description}\n\n{lesson.text}")
            say("")
        elif working := _WORKING.fullmatch(typed):
            self._note_working(card, working[1])
        elif word == "solution":
            return self._print_solutions(self._run(asking.solution, question))
        elif wanted := _SOLUTION_TO_PART.fullmatch(word):
            self._print_solution(
                self._run(asking.solution, question, None, None, _index(card, int(wanted[1])))
            )
        elif word == "give up all" and card.part is not None:
            return self._print_solutions(self._run(asking.give_up_all, question))
        elif word == "give up" and card.part is not None and Action.GIVE_UP_PART in card.actions:
            return self._print_news(self._run(asking.give_up_part, question, card.part), after_aid=True)
        elif word in ("give up", "give up all"):
            return self._print_solutions(self._run(asking.solution, question))
        elif word in ("hint", "steps") and card.mode is Mode.GUESS:
            raise Refusal("A guess has no hints or steps.")
        elif word == "hint":
            return self._print_news(self._run(asking.give_hint, question), after_aid=True)
        elif word == "steps":
            return self._guide(card)
        elif word in ("help", "?"):
            say(_HELP)
        elif card.prompt and typed:
            return self._answer(card, card.prompt, typed)
        return card

    def _guide(self, card: Card) -> Card:
        guided = self._run(asking.guide, card.question)
        if guided.prompt != card.prompt:
            return self._print_news(guided, after_aid=True)
        if Action.GIVE_UP_PART in guided.actions:
            raise Refusal(f"Steps here could give away a later part. {_WAYS_PAST}")
        raise Refusal("There are no more steps here.")

    def _note_working(self, card: Card, line: str) -> None:
        if not card.prompt or not card.prompt.takes_working:
            raise Refusal("No working is read here.")
        if not line:
            raise Refusal(_HOW_TO_SHOW_WORKING)
        self._working.append(line)
        say("Noted. Give your answer, or another line of working.", "dim")

    def _answer(self, card: Card, prompt: Prompt, typed: str) -> Card:
        working, self._working = "\n".join(self._working), []
        answered = self._print_news(self._run(asking.answer, card.question, prompt.place, typed, working))
        if answered.prompt or card.mode is Mode.GUESS:
            return answered
        return self._print_solutions(self._run(asking.solution, card.question))

    def _print_question(self, card: Card) -> None:
        self._drawing = card.drawing or self._drawing
        print_story(card)
        self._print_news(card)

    def _print_news(self, card: Card, *, after_aid: bool = False) -> Card:
        print_news(card, after_aid=after_aid)
        self._print_prompt(card)
        return card

    def _print_prompt(self, card: Card) -> None:
        if prompt := card.prompt:
            if is_new := self._asked != (card.question, prompt.place):
                self._asked, self._working = (card.question, prompt.place), []
            print_prompt(prompt, is_new=is_new)

    def _print_solutions(self, card: Card) -> Card:
        """The card's solution and then the next part; or, once no part is open, every part's solution."""
        if card.prompt or not card.worked or not card.solutions:
            self._print_solution(card)
            self._print_prompt(card)
            return card if card.prompt is None else self._run(asking.show, card.question)
        for index in card.solutions:
            card = self._print_solution(self._run(asking.solution, card.question, None, None, index))
        return card

    def _print_solution(self, card: Card) -> Card:
        worked = card.worked
        if worked is None:
            if Action.GIVE_UP_PART in card.actions:
                raise Refusal(f"This solution could give away a later part. {_WAYS_PAST}")
            needed = "your guess" if card.mode is Mode.GUESS else "your own numbers"
            raise Refusal(f"The solution needs {needed} first.")
        self._solved, self._drawing = (card.question, card.gives_key_of), worked.drawing
        print_worked(worked)
        return card


def _is_option(card: Card, typed: str) -> bool:
    """An option such as "odds" is an answer, though it reads like a command. But "quit" always quits."""
    options = {each.casefold() for each in card.prompt.options} if card.prompt else set()
    return typed.casefold() in options - {"quit"}


def _index(card: Card, number: int) -> int:
    for index, each in card.solutions.items():
        if each == number:
            return index
    raise Refusal(f"There is no solution to part {number} to read yet.")
