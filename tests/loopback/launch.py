"""Run bayesbot against the loopback gateway: `python -m tests.loopback.launch PORT ARGS...`."""

import sys
from collections.abc import Callable


def point_discord_at(port: int, patch: Callable[[object, str, object], None] = setattr) -> None:
    """Send all of discord.py's traffic to 127.0.0.1. A test passes `monkeypatch.setattr` as `patch`."""
    # Imported here because each worker process that the bot spawns loads this module again.
    import discord
    import yarl

    async def identify_at_once(*_: object, **__: object) -> None:
        """Skip the five seconds that Discord demands between shards."""

    patch(discord.http.Route, "BASE", f"http://127.0.0.1:{port}/api/v10")
    patch(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(f"ws://127.0.0.1:{port}"))
    patch(discord.Client, "before_identify_hook", identify_at_once)


if __name__ == "__main__":
    from bayesbot.cli import main

    point_discord_at(int(sys.argv.pop(1)))
    main()
