import asyncio
import os
import threading
import time
from contextlib import closing
from random import Random

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from bayesbot.store import schema
from bayesbot.store.copying import back_up, copy_rows
from bayesbot.store.database import Database
from bayesbot.store.errors import StoreError
from bayesbot.store.rows import BankRow, CourseRow, DraftRow, StudentRow
from bayesbot.store.states import BankState
from bayesbot.store.tables import METADATA
from bayesbot.store.writer import Writer
from tests.serving.driving import until


def courses(database):
    with database.reading() as tx:
        return [row.course for row in tx.find(CourseRow)]


def adding(number):
    return number, lambda tx: tx.add(CourseRow(course=number))


def test_the_migrations_build_the_tables_that_the_code_uses(database):
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), METADATA) == []
    assert ScriptDirectory(str(schema.MIGRATIONS)).get_current_head() == schema.HEAD


def test_a_database_from_a_newer_release_is_left_alone(database):
    with database.engine.connect() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="newer bayesbot"):
        database.upgrade()


def test_a_job_that_fails_half_way_leaves_nothing_and_spoils_no_other(database):
    def half(tx):
        tx.add(CourseRow(course=2))
        raise KeyError("half way")

    outcomes = database.run_together([adding(1), (2, half), adding(1), (3, lambda tx: 1 / 0), adding(4)])
    assert [type(each) for each in outcomes] == [
        type(None),
        KeyError,
        StoreError,
        ZeroDivisionError,
        type(None),
    ]
    assert courses(database) == [1, 4]


async def test_work_is_visible_to_others_before_its_result_is_given(database, address):
    writer = Writer(database)
    waiting = [writer.submit(*adding(number)) for number in range(450)]
    with closing(Database(address)) as other:
        await waiting[10]
        assert 10 in courses(other)
        await writer.close()
        assert len(courses(other)) == 450
    await asyncio.gather(*waiting)


def test_two_writers_to_one_course_take_turns(database, address):
    database.run_together([(1, lambda tx: tx.add(StudentRow(course=1, student=1)))])

    def count(tx):
        row = tx.get(StudentRow, course=1, student=1)
        with tx.change(row):
            row.link_tries += 1

    def work():
        with closing(Database(address)) as own:
            for _ in range(50):
                own.run_together([(1, count)])

    threads = [threading.Thread(target=work) for _ in range(2)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    with database.reading() as tx:
        assert tx.find(StudentRow)[0].link_tries == 100


def test_a_locked_database_fails_the_work_and_then_recovers(database, address):
    with closing(Database(address, lock_timeout=0.05)) as impatient:
        with database.writing([1]):
            assert isinstance(impatient.run_together([adding(1)])[0], StoreError)
        assert impatient.run_together([adding(1)]) == [None]


@pytest.mark.skipif(os.name != "posix", reason="file modes")
def test_only_the_owner_can_read_the_files(database, sqlite_only):
    database.run_together([adding(1)])
    modes = {file.name: file.stat().st_mode & 0o777 for file in database.file.parent.glob("bayesbot.db*")}
    assert modes == {"bayesbot.db": 0o600, "bayesbot.db-wal": 0o600, "bayesbot.db-shm": 0o600}


def test_a_file_that_is_no_database_is_named_and_untouched(tmp_path):
    file = tmp_path / "notes.txt"
    file.write_text("my notes " * 200)
    with pytest.raises(StoreError, match=r"notes\.txt: file is not a database"):
        Database(str(file)).upgrade()
    assert file.read_text() == "my notes " * 200


def test_a_password_never_shows_in_a_name():
    assert "hunter2" not in Database("postgresql://me:hunter2@127.0.0.1/x?password=hunter2").name


def test_a_backup_holds_what_was_committed_and_copies_back(database, tmp_path):
    bank = BankRow(
        course=2**62, topic="é", number=1, version="v", state=BankState.DRAFT, at=1.5, source=b"\xff\0"
    )
    database.run_together([adding(1), (1, lambda tx: tx.add(bank))])
    with database.writing([2]) as unfinished:
        unfinished.add(CourseRow(course=2))
        back_up(database, tmp_path / "copy.db")
    with pytest.raises(StoreError, match="already exists"):
        back_up(database, tmp_path / "copy.db")
    with closing(Database(str(tmp_path / "copy.db")).upgrade()) as backup:
        with pytest.raises(StoreError, match="not empty"):
            copy_rows(backup, database)
        database.run_together([(1, lambda tx: (tx.delete(CourseRow), tx.delete(BankRow)))])
        assert copy_rows(backup, database) == 2
    with database.reading() as tx:
        assert (tx.find(CourseRow), tx.find(BankRow)) == ([CourseRow(course=1)], [bank])


async def test_a_large_file_is_rewritten_once_it_is_quiet(database, sqlite_only, monkeypatch):
    monkeypatch.setattr("bayesbot.store.database._SMALL_FILE", 0)
    monkeypatch.setattr("bayesbot.store.writer.QUIET", 0.5)
    monkeypatch.setattr("bayesbot.store.writer.SCRUB_EVERY", 0.02)

    def erase(tx):
        tx.delete(CourseRow)
        tx.erased = True

    writer = Writer(database)
    await writer.submit(1, lambda tx: tx.add(CourseRow(course=1, name="secret " * 100_000)))
    await writer.submit(1, erase)
    assert b"secret" not in database.file.read_bytes() and database.file.stat().st_size > 700_000
    await until(lambda: database.file.stat().st_size < 200_000)
    await writer.close()


def on_disk(database):
    return b"".join(file.read_bytes() for file in (database.file, database.file.with_suffix(".db-wal")))


@pytest.mark.parametrize("small", [0, 10**9])
async def test_an_erasure_waits_for_no_reader_and_is_finished_after_it(
    address, sqlite_only, monkeypatch, small
):
    monkeypatch.setattr("bayesbot.store.database._SMALL_FILE", small)
    monkeypatch.setattr("bayesbot.store.writer.SCRUB_EVERY", 0.02)

    def erase(tx):
        tx.delete(CourseRow)
        tx.erased = True

    # Waiting for the reader would outlast the test.
    with (
        closing(Database(address, lock_timeout=60).upgrade()) as database,
        closing(Database(address)) as other,
    ):
        writer = Writer(database)
        await writer.submit(1, lambda tx: tx.add(CourseRow(course=1, name="secret")))
        with other.reading() as export:
            export.find(CourseRow)
            async with asyncio.timeout(20):
                await writer.submit(1, erase)
                await writer.submit(*adding(2))
            assert export.find(CourseRow)[0].name == "secret"
        await until(lambda: b"secret" not in on_disk(database))
        await writer.close()


async def test_old_drafts_go_though_nobody_uses_the_bot(database, sqlite_only, monkeypatch):
    monkeypatch.setattr("bayesbot.store.writer.SCRUB_EVERY", 0.02)
    monkeypatch.setattr("bayesbot.store.writer.EXPIRE_EVERY", 0)
    with database.writing([1]) as tx:
        for hours, text in ((25, "stale text"), (23, "fresh text")):
            tx.add(DraftRow(id=hours, course=1, student=1, at=time.time() - hours * 3600, text=text))
    writer = Writer(database)
    await until(lambda: b"stale text" not in on_disk(database))
    await writer.close()
    with database.reading() as tx:
        assert [row.text for row in tx.find(DraftRow)] == ["fresh text"]


def test_a_whole_batch_can_fail_half_way(database):
    def half(tx):
        tx.add(CourseRow(course=2))
        raise KeyError("half way")

    assert [type(each) for each in database.run_together([(2, half)] * 1000)] == [KeyError] * 1000
    assert courses(database) == []


async def test_a_course_does_not_wait_for_all_of_anothers_work(database, monkeypatch):
    monkeypatch.setattr("bayesbot.store.writer.TURN", 0)
    writer, done, others = Writer(database), [], []

    def job(number):
        def work(tx):
            if not number:
                others.append(writer.submit(*adding(2)))
            done.append(number)
            return number, courses(database)

        return work

    results = await asyncio.gather(*(writer.submit(1, job(number)) for number in range(50)))
    await others[0]
    await writer.close()
    assert done == [number for number, _ in results] == list(range(50))
    assert all(committed == [2] for _, committed in results[2:])


@pytest.mark.parametrize("seed", range(5))
def test_changes_are_seen_at_once_and_kept_only_with_their_job(database, seed):
    rng = Random(seed)
    expected = {number: {"link_tries": 0, "erased_at": 0} for number in range(3)}
    database.run_together([(1, lambda tx: [tx.add(StudentRow(course=1, student=n)) for n in range(3)])])

    def job(steps, fails):
        def work(tx):
            rows = tx.find(StudentRow)
            for number, name, look in steps:
                with tx.change(row := rows[number]):
                    setattr(row, name, getattr(row, name) + 1)
                assert not look or tx.find(StudentRow) == rows
            if fails:
                raise KeyError

        for number, name, _ in [] if fails else steps:
            expected[number][name] += 1
        return 1, work

    def steps():
        return [(rng.randrange(3), rng.choice(list(expected[0])), rng.random() < 0.2) for _ in range(4)]

    failing = [rng.random() < 0.3 for _ in range(20)]
    outcomes = database.run_together([job(steps(), fails) for fails in failing])
    assert [type(each) for each in outcomes] == [KeyError if fails else type(None) for fails in failing]
    with database.reading() as tx:
        found = {
            r.student: {"link_tries": r.link_tries, "erased_at": r.erased_at} for r in tx.find(StudentRow)
        }
    assert found == expected
