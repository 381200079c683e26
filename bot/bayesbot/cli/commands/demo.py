"""`bayesbot demo`."""

from typing import Annotated

import typer

from bayesbot.cli.console import fail, out


def demo(
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="Any free one, if left out.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
    empty: Annotated[
        bool,
        typer.Option("--empty", help="Start as a new server does, without the simulated students' work."),
    ] = False,
) -> None:
    """Try the real bot in a simulated class server, in your browser. Nothing is kept."""
    import asyncio
    import signal
    import tempfile
    import threading
    import webbrowser
    from pathlib import Path

    from bayesbot.cli.opening import read_settings
    from bayesbot.course.runners.bot import BotRunner
    from bayesbot.course.runners.rules import RuleRunner
    from bayesbot.store.database import Database

    try:
        from bayesbot.discord.demo import run_demo
    except ModuleNotFoundError:
        fail(
            "The demo needs an extra. Repeat the line that installed bayesbot, with [demo] after the name or "
            'folder, as in "bayesbot[demo] @ git+..." or ".[demo]". With pipx, add --force.'
        )

    def ready(url: str) -> None:
        out.print(f"The demo is at {url}\nStop it with Ctrl-C.", soft_wrap=True)
        out.print(
            f"For rosters and exports, in another terminal: BAYESBOT_DATABASE={database.file}", soft_wrap=True
        )
        if browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    # So that the throwaway database is thrown away either way.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with tempfile.TemporaryDirectory(prefix="bayesbot-demo-") as folder:
        database = Database(str(Path(folder) / "demo.db")).upgrade()
        runner = BotRunner(RuleRunner(database, read_settings().bayesbot_banks))
        try:
            asyncio.run(run_demo(runner, port, ready, empty))
        except KeyboardInterrupt:
            out.print("The demo has stopped.")
        except OSError as error:
            fail(f"Cannot serve the demo: {error.strerror}")
