"""Run bayesbot against the gateway, with 5 ms added to every commit that writes."""

import sys
import time
from contextlib import contextmanager

from bayesbot.cli import main
from bayesbot.store.database import Database
from tests.loopback.launch import point_discord_at

_usual = Database.writing


@contextmanager
def _slowly(database, courses):
    with _usual(database, courses) as tx:
        yield tx
        time.sleep(0.005 if tx.writes else 0)


# At import, since the process that writes loads this module again.
Database.writing = _slowly

if __name__ == "__main__":
    point_discord_at(int(sys.argv.pop(1)))
    main()
