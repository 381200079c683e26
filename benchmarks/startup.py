"""How long the command takes to say its first word."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median


def seconds(arguments, database, until=None):
    """Until it exits, or until it prints a word."""
    environment = os.environ | {"BAYESBOT_DATABASE": str(database), "PYTHONUNBUFFERED": "1"}
    start = time.perf_counter()
    command = [sys.executable, "-m", "bayesbot", *arguments]
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, env=environment
    ) as process:
        while chunk := process.stdout.read1(1 << 20):
            if until and until in chunk:
                took = time.perf_counter() - start
                process.stdout.read()
                return took
    assert process.returncode == 0 and not until, arguments
    return time.perf_counter() - start


def main():
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder) / "bench.db"
        fresh = [seconds(["practice"], Path(folder) / f"{each}.db", b"question 1") for each in range(5)]
        print(f"{'practice, new database':28} {median(fresh):.2f} s")
        for arguments, until in [
            ("practice", b"question 1"),
            ("progress", None),
            ("--help", None),
            ("preview medical-tests", None),
            ("preview", None),
            ("preview --count 10", None),
            ("schema", None),
            ("check", None),
        ]:
            print(
                f"{arguments:28} {median(seconds(arguments.split(), database, until) for _ in range(5)):.2f} s"
            )
