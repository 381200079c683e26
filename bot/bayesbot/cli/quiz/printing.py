"""Printing the pieces of a card."""

from string import ascii_uppercase

from rich.table import Table

from bayes_engine.answers import Outcome
from bayes_engine.model.narrow_text import narrow_text
from bayes_engine.teaching.explanations import table
from bayesbot.cli.console import clean, out
from bayesbot.cli.quiz import pictures
from bayesbot.course.practice.quiz import Summary
from bayesbot.course.questions.cards import Card, Prompt
from bayesbot.course.questions.solutions import WorkedSolution

_STYLES = {Outcome.CORRECT: "bold green", Outcome.CLOSE: "bold yellow", Outcome.WRONG: "bold red"}


def say(text: str, style: str = "") -> None:
    # Through a pipe, a line stays whole.
    out.print(clean(text), style=style, soft_wrap=not out.is_terminal)


def say_laid_out(text: str) -> None:
    """An author's text, with its tables aligned."""
    say(narrow_text(text, out.width))


def print_story(card: Card) -> None:
    """The question's text, and the replies that it has had so far."""
    say(f"\n{card.heading}", "bold")
    say_laid_out(card.text)
    if card.drawing:
        say(f"\n{pictures.described(card.drawing)}")
        say("Type save to get this picture as a file.", "dim")
    for prompt, reply in card.done:
        say(f"{narrow_text(prompt, out.width)} {reply}")


def print_news(card: Card, *, after_aid: bool) -> None:
    """After an aid, the card's feedback is on an earlier answer, and has been printed."""
    if (feedback := card.feedback) and not after_aid:
        say(f"\n{feedback.headline}", _STYLES.get(feedback.outcome or Outcome.UNREADABLE, "bold"))
        say_laid_out("\n".join(feedback.lines))
    if card.hint and (after_aid or not card.feedback):
        say(f"\nHint: {narrow_text(card.hint, out.width)}")
    if card.status:
        say(" ".join(card.status), "dim")


def print_prompt(prompt: Prompt, *, is_new: bool) -> None:
    """Its options, and the forms that an answer may take, are printed only the first time."""
    if asked := "\n".join(filter(None, (prompt.heading, narrow_text(prompt.text, out.width)))):
        say(f"\n{asked}", "bold")
    if not is_new:
        return
    for letter, option in zip(ascii_uppercase, prompt.options, strict=False):
        say(f"  {letter}. {option}")
    if prompt.takes_several or not prompt.options:
        say(f"{prompt.forms}: {', '.join(prompt.fields)}" if prompt.fields else prompt.forms, "dim")


def print_worked(worked: WorkedSolution) -> None:
    say(f"\n{worked.title}: {worked.answer}", "bold")
    say_laid_out(worked.text)
    if worked.drawing:
        header, *rows = table(worked.drawing.update)
        grid = Table(*map(clean, header))
        for row in rows:
            grid.add_row(*map(clean, row))
        out.print(grid)
        others = [str(way) for way in worked.ways if way != worked.way]
        say("Also: " + ", ".join([*others, *(f"save {each}" for each in worked.pictures), "describe"]), "dim")


def print_summary(summary: Summary) -> None:
    say("\nQuiz finished", "bold")
    say("\n".join(summary.lines))
