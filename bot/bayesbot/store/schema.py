"""Bringing a database up to the current schema."""

import time
from pathlib import Path

import sqlalchemy as sa

from bayesbot.store.errors import StoreError

# Naming the newest migration saves loading Alembic at every start. Migrations are numbered in order.
HEAD = "0009"
MIGRATIONS = Path(__file__).parent / "migrations"
# What this version's connections are called in PostgreSQL. Those of 0.1 have no name.
APPLICATION = f"bayesbot schema {HEAD}"

_OTHER_VERSIONS = sa.text(
    "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND usename = session_user "
    "AND backend_type = 'client backend' AND pid != pg_backend_pid() AND application_name != :own "
    "AND (application_name = '' OR application_name LIKE 'bayesbot schema %')"
).bindparams(own=APPLICATION)


def revision(engine: sa.Engine) -> str | None:
    """The last migration that the database has had. None if it is empty."""
    with engine.connect() as connection:
        if not sa.inspect(connection).has_table("alembic_version"):
            return None
        found: str | None = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if found and found > HEAD:
        raise StoreError("This database was written by a newer bayesbot, so upgrade bayesbot to open it.")
    return found


def is_another_version_connected(engine: sa.Engine) -> bool:
    """PostgreSQL only. It lists a connection for a moment after it has closed, so this asks for a second."""
    with engine.connect() as connection:
        for _ in range(10):
            if not connection.execute(_OTHER_VERSIONS).scalar():
                return False
            time.sleep(0.1)
    return True


def upgrade(engine: sa.Engine, to: str = "head") -> None:
    with engine.connect() as connection:
        # Two processes may start together, and a migration is whole or absent.
        if engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            # A migration may be silent for minutes. Its connection, with no limit on that, is not reused.
            connection.connection.driver_connection.silence_limit = float("inf")  # type: ignore[union-attr]
            connection.detach()
            connection.exec_driver_sql("BEGIN")
            connection.exec_driver_sql("SELECT pg_advisory_xact_lock(-1)")
        _migrate(connection, to)
        connection.exec_driver_sql("COMMIT")


def _migrate(connection: sa.Connection, to: str) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, to)
