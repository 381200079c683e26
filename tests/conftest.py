import os
import uuid
from contextlib import closing, contextmanager

import pytest

from bayesbot.store.database import Database

# Set to a server's URL, this runs every test that takes `address` or `database` on PostgreSQL instead.
POSTGRES = os.environ.get("BAYESBOT_TEST_POSTGRES")


@pytest.fixture(autouse=True)
def _own_settings(monkeypatch, tmp_path):
    """No test may reach the developer's own database, banks or token."""
    monkeypatch.setenv("BAYESBOT_DATABASE", str(tmp_path / "bayesbot.db"))
    monkeypatch.delenv("BAYESBOT_BANKS", raising=False)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)


@contextmanager
def _postgres_database():
    import psycopg

    name = f"test_{uuid.uuid4().hex}"
    with psycopg.connect(POSTGRES, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
    yield f"{POSTGRES.rpartition('/')[0]}/{name}"
    with psycopg.connect(POSTGRES, autocommit=True) as server:
        server.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def address(tmp_path, monkeypatch):
    if POSTGRES:
        with _postgres_database() as url:
            monkeypatch.setenv("BAYESBOT_DATABASE", url)
            yield url
    else:
        yield str(tmp_path / "bayesbot.db")


@pytest.fixture
def database(address):
    with closing(Database(address).upgrade()) as opened:
        yield opened


@pytest.fixture
def sqlite_only():
    if POSTGRES:
        pytest.skip("about the SQLite file")


@pytest.fixture
def postgres_only():
    if not POSTGRES:
        pytest.skip("needs BAYESBOT_TEST_POSTGRES")
