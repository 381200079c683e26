"""`bayesbot guess`."""

from pathlib import Path
from typing import Annotated

import typer


def guess(
    count: Annotated[int | None, typer.Option(help="How many guesses (usually 10).")] = None,
    chart: Annotated[Path | None, typer.Option(help="Save the run's chart as this PNG file.")] = None,
) -> None:
    """Train your intuition: guess first, then see the true value."""
    from bayes_engine.diagrams import guess_chart
    from bayesbot.cli.opening import terminal_course
    from bayesbot.cli.quiz import pictures
    from bayesbot.cli.quiz.printing import say
    from bayesbot.cli.quiz.session import TerminalQuiz
    from bayesbot.course.practice import guessing

    def conclude(summary: guessing.RunSummary) -> None:
        say("\nRun finished", "bold")
        say("\n".join([*(f"  {each}" for each in guess_chart.describe(summary.guesses)), *summary.lines]))
        if chart and summary.guesses:
            say(pictures.write(chart, guess_chart.draw(summary.guesses)))

    with terminal_course() as runner:
        first = runner.run(guessing.start, count)
        TerminalQuiz(runner, guessing.advance, guessing.finish).play(first, conclude)
