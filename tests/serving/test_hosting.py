"""What a host's machine does to the bot: few open files, files of another user, a dead link."""

import asyncio
import errno
import sys
import time
from contextlib import asynccontextmanager, closing, suppress

import pytest
import sqlalchemy as sa

from bayesbot.store.database import Database
from bayesbot.store.errors import StoreError
from bayesbot.store.rows import AttemptRow, CourseRow
from tests import clinic
from tests.cli.running import run
from tests.serving.driving import logged, open_form, stored


@pytest.mark.skipif(sys.platform == "win32", reason="limits open files")
async def test_300_students_get_replies_with_256_open_files(gateway, log):
    students = [gateway.guilds[0].member(number) for number in range(300)]
    async with gateway.run("tests.serving.few_files", "serve", log=log):
        asked = await gateway.wave([gateway.command(each, "practice", topic="screen") for each in students])
        assert len(asked.unanswered) == 0
        solved = await gateway.wave(
            [gateway.click(each.member, each.message, "Solution") for each in asked.exchanges]
        )
    assert all("Solution" in each.text for each in solved.exchanges)
    assert "Too many open files" not in logged(log)


def test_an_unreadable_env_file_gets_a_sentence(capsys, tmp_path, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text("DISCORD_TOKEN=secret")
    # No mode keeps root from reading a file.
    monkeypatch.setattr("dotenv.main.open", refuse, raising=False)
    done = run(capsys, "backup")
    assert done.code == 1 and done.err.startswith(f"Cannot read {tmp_path / '.env'}: Permission denied.")


def test_a_lock_file_that_cannot_be_opened_gets_a_sentence(sqlite_only, database):
    database.file.with_name("bayesbot.db.lock").mkdir()
    with pytest.raises(StoreError, match=r"Cannot use .*bayesbot\.db\.lock"), database.claimed():
        pass


def test_sqlite_asks_macos_for_a_real_sync(sqlite_only, database):
    with database.engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


class Link:
    """A proxy to PostgreSQL. Once it sees `dies_at`, that connection passes nothing on and never closes."""

    def __init__(self, address):
        self.server, self.dies_at, self.ends = sa.make_url(address), None, []

    async def join(self, client_reader, client):
        server_reader, server = await asyncio.open_connection(self.server.host, self.server.port)
        self.ends += [client, server]
        dead = asyncio.Event()

        async def forward(reader, writer):
            with suppress(ConnectionError):
                while data := await reader.read(65536):
                    if self.dies_at is not None and self.dies_at in data:
                        self.dies_at = None
                        dead.set()
                    if not dead.is_set():
                        writer.write(data)
            if not dead.is_set():
                writer.close()

        await asyncio.gather(forward(client_reader, server), forward(server_reader, client))


@asynccontextmanager
async def link_to(address):
    link = Link(address)
    listener = await asyncio.start_server(link.join, "127.0.0.1", 0)
    url = link.server.set(host="127.0.0.1", port=listener.sockets[0].getsockname()[1])
    # Unencrypted, so that the proxy can see the statements.
    link.address = url.set(query={"sslmode": "disable"}).render_as_string(hide_password=False)
    try:
        yield link
    finally:
        listener.close()
        for end in link.ends:
            end.close()


@pytest.mark.parametrize(
    ("dies_at", "saved"), [(b"", [1, 2]), (b"BEGIN", [2]), (b"INSERT", [2]), (b"COMMIT", [2])]
)
async def test_a_dead_link_times_out_and_frees_the_course(
    postgres_only, database, address, monkeypatch, dies_at, saved
):
    def add(number):
        return linked.run_together([(7, lambda tx: tx.add(CourseRow(course=number)))])[0]

    monkeypatch.setattr("bayesbot.store.database._SLOWEST_STATEMENT", 0.5)
    async with link_to(address) as link:
        with closing(Database(link.address, lock_timeout=1)) as linked:
            await asyncio.to_thread(linked.upgrade)
            link.dies_at = dies_at
            first = await asyncio.wait_for(asyncio.to_thread(add, 1), 20)
            assert await asyncio.to_thread(add, 2) is None
    assert [row.course for row in stored(address, CourseRow)] == saved
    # A link that died while idle is found before the work starts, and replaced.
    assert first is None if 1 in saved else "no reply for 1.5 seconds" in str(first)


def test_a_migration_may_be_silent_for_longer(postgres_only, address, monkeypatch):
    monkeypatch.setattr("bayesbot.store.database._SLOWEST_STATEMENT", 0.5)
    monkeypatch.setattr("bayesbot.store.schema._migrate", lambda link, _: link.exec_driver_sql(sleep))
    sleep, started = "SELECT pg_sleep(1)", time.monotonic()
    with closing(Database(address, lock_timeout=0)) as database:
        database.upgrade()
        assert time.monotonic() - started > 1
        with pytest.raises(StoreError, match="no reply"), database.reading() as tx:
            tx.write(sa.text(sleep))


async def test_the_bot_recovers_from_a_dead_link(postgres_only, gateway, address, log):
    async with (
        link_to(address) as link,
        gateway.bayesbot("serve", env={"BAYESBOT_DATABASE": link.address}, log=log),
    ):
        asked, opened = await open_form(gateway, gateway.guilds[0].member(1))
        typed, link.dies_at = clinic.right(asked.text), b"INSERT INTO attempts"
        assert "was not saved" in (await gateway.ask(gateway.submit(opened, typed), within=40)).text
        assert "Correct" in (await gateway.ask(gateway.submit(opened, typed))).text
    assert len(stored(address, AttemptRow)) == 1
    assert "no reply for" in logged(log) and "Traceback" not in logged(log)


async def test_no_answer_is_stored_without_its_verdict_when_the_bot_is_stopped(gateway, bot, log, address):
    students = [gateway.guilds[0].member(number) for number in range(150)]
    forms = [form for _, form in await asyncio.gather(*(open_form(gateway, each) for each in students))]
    answers = [gateway.submit(form, f"{percent}%") for percent in (98, 99) for form in forms]
    for number, answer in enumerate(answers):
        gateway.send(answer)
        if number == 50:
            bot.terminate()
        await asyncio.sleep(0.0002)
    assert await bot.wait() == 0
    told = {each.id for each in answers if each.message}
    assert told and {each.id for each in stored(address, AttemptRow)} == told
    assert "Traceback" not in logged(log)
