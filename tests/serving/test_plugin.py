"""The plugin from the guide, in both front ends."""

import asyncio
import os
import re
import subprocess
import sys
from pathlib import Path

from tests.serving.driving import logged, until

GUIDE = (Path(__file__).parents[2] / "docs" / "plugins.md").read_text(encoding="utf-8")
# One coin in ten is two-headed, and three heads are eight times as likely with it.
KEY = "8/17"


async def test_a_plugin_works_in_discord_and_the_terminal_beside_a_broken_one(
    gateway, tmp_path, log, monkeypatch
):
    code, bank = (re.search(rf"```{kind}\n(.*?)```", GUIDE, re.DOTALL)[1] for kind in ("python", "yaml"))
    record = tmp_path / "site" / "my_kinds-1.0.dist-info"
    record.mkdir(parents=True)
    (record / "METADATA").write_text("Name: my-kinds\nVersion: 1.0\n")
    (record / "entry_points.txt").write_text(
        "[bayesbot.kinds]\ntrick_coin = my_kinds:trick_coin\nbad = nowhere:bad\n"
    )
    (record.parent / "my_kinds.py").write_text(code)
    (tmp_path / "banks" / "coins.yaml").write_text(
        "title: Coins\nproblems:\n" + bank[bank.index("  - id: jar") :]
    )
    monkeypatch.setenv("PYTHONPATH", str(record.parent), prepend=os.pathsep)

    async with gateway.bayesbot("serve", log=log):
        ana = gateway.guilds[0].member(1)
        asked = await gateway.ask(gateway.command(ana, "practice", topic="coins"))
        opened = await gateway.ask(gateway.click(ana, asked.message, "Answer"))
        wrong = await gateway.ask(gateway.submit(opened, "10%"))
        assert "ignoring the evidence" in wrong.text and "Walk me through it" in str(wrong.message)
        right = await gateway.ask(gateway.submit(opened, KEY))
        assert "Correct" in right.text
        solved = await gateway.ask(gateway.click(ana, right.message, "Solution"))
        await until(lambda: any(call.files for call in solved.calls))
    assert "'bad' from my-kinds" in logged(log)

    command = [sys.executable, "-m", "bayesbot", "practice", "coins", "--count", "1"]
    played = await asyncio.to_thread(
        subprocess.run, command, input=KEY, capture_output=True, encoding="utf-8"
    )
    assert "You got 1 of 1 right" in played.stdout
