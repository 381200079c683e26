"""Run bayesbot against the gateway, with 5 ms added to every commit that writes."""

import sys
import time
from contextlib import contextmanager

from tests.loopback.launch import point_discord_at

if __name__ == "__main__":
    from bayesbot.cli import main
    from bayesbot.store.database import Database

    usual = Database.writing

    @contextmanager
    def slowly(database, courses):
        with usual(database, courses) as tx:
            yield tx
            time.sleep(0.005 if tx.writes else 0)

    Database.writing = slowly
    point_discord_at(int(sys.argv.pop(1)))
    main()
