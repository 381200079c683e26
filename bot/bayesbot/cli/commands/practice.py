"""`bayesbot practice`."""

from typing import Annotated

import typer


def practice(
    topic: Annotated[
        str, typer.Argument(help="Leave it out, and the tutor chooses.", show_default=False)
    ] = "",
    count: Annotated[int | None, typer.Option(help="How many questions (usually 5).")] = None,
    seed: Annotated[
        int | None, typer.Option(min=0, max=2**31, help="The same seed gives the same quiz.")
    ] = None,
) -> None:
    """Take a quiz in the terminal."""
    from bayesbot.cli.opening import terminal_course
    from bayesbot.cli.quiz.printing import print_summary
    from bayesbot.cli.quiz.session import TerminalQuiz
    from bayesbot.course.practice import quiz

    with terminal_course() as runner:
        first = runner.run(quiz.start, topic, count, seed)
        TerminalQuiz(runner, quiz.advance, quiz.finish).play(first, print_summary)
