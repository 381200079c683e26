"""Opening a database, and running work on it in transactions."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from bayesbot.store import schema
from bayesbot.store.errors import StoreError
from bayesbot.store.transaction import Transaction

log = logging.getLogger(__name__)

Job = tuple[int, Callable[[Transaction], Any]]

# Without fullfsync, macOS leaves a commit in the drive's cache. Other systems ignore it.
_SQLITE_PRAGMAS = ("fullfsync=ON", "journal_mode=WAL", "synchronous=FULL", "secure_delete=ON")
# How many seconds PostgreSQL may be silent, beyond its wait for a lock, before the link counts as dead.
_SLOWEST_STATEMENT = 15
# A file of this size is rewritten before a student would notice the wait.
_SMALL_FILE = 8_000_000
# What an erasure leaves to be done. These bits are kept in the file's user_version, to survive a crash.
_REWRITE, _EMPTY_LOG = 1, 2
_MARK_ERASED = sa.text(f"PRAGMA user_version = {_REWRITE | _EMPTY_LOG}")
_NEEDS_UPGRADE = "The database must be upgraded before this version can use it. "


def sqlite_file(address: str) -> Path | None:
    return None if "://" in address else Path(address).expanduser()


def file_exists(file: Path) -> bool:
    try:
        file.stat()
    except FileNotFoundError:
        return False
    except OSError as error:
        raise StoreError(f"Cannot use {file}: {error.strerror}.") from error
    return True


class Database:
    """A SQLite file or a PostgreSQL database. `lock_timeout` is how long to wait for another writer."""

    def __init__(self, address: str, lock_timeout: float = 30, create: bool = True) -> None:
        self.address = address
        self.file = sqlite_file(address)
        if self.file and not create and not file_exists(self.file):
            raise StoreError(
                f"There is no database at {self.file}, and so no course yet. "
                "Check BAYESBOT_DATABASE, or run `bayesbot serve` to start one."
            )
        self._is_claimed = False
        self._silence_limit = lock_timeout + _SLOWEST_STATEMENT
        self.lock_timeout = lock_timeout
        self.engine = self._sqlite(self.file) if self.file else self._postgres(address)
        self._driver_error = self.engine.dialect.loaded_dbapi.Error

    def _sqlite(self, file: Path) -> sa.Engine:
        try:
            if not file_exists(file):
                file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                file.touch(mode=0o600)
        except OSError as error:
            raise StoreError(f"Cannot create the database {file}: {error.strerror}.") from error
        engine = sa.create_engine(
            sa.URL.create("sqlite", database=str(file)),
            paramstyle="named",
            isolation_level="AUTOCOMMIT",
            connect_args={"timeout": self.lock_timeout},
        )

        @sa.event.listens_for(engine, "connect")
        def configure(connection: Any, _: object) -> None:
            for pragma in _SQLITE_PRAGMAS:
                connection.execute(f"PRAGMA {pragma}")

        return engine

    def _postgres(self, address: str) -> sa.Engine:
        if not address.startswith(("postgresql://", "postgres://")):
            raise StoreError("A database is the path of a SQLite file, or a postgresql:// URL.")
        try:
            from bayesbot.store import postgres

            return postgres.create_engine(sa.make_url(address), schema.APPLICATION, self._silence_limit)
        except ImportError as error:
            raise StoreError("PostgreSQL needs an extra: install bayesbot again, with [postgres].") from error
        except (ValueError, sa.exc.ArgumentError) as error:
            raise StoreError("The database URL should read postgresql://user:password@host/name.") from error

    @property
    def name(self) -> str:
        """The address, without any password."""
        return str(self.file or self.engine.url.set(query={}))

    @contextmanager
    def claimed(self, purpose: str = "") -> Iterator[None]:
        """Be the only bot on a SQLite file. The claim ends with the process, however it ends."""
        from filelock import FileLock, Timeout

        if self._is_claimed or not self.file:
            yield
            return
        lock = FileLock(f"{self.file.resolve()}.lock", timeout=0, mode=0o600)
        try:
            lock.acquire()
        except Timeout:
            raise StoreError(
                f"{purpose}Another bayesbot is already serving from {self.file}: stop it first."
            ) from None
        except OSError as error:
            raise StoreError(f"Cannot use {lock.lock_file}: {error.strerror}.") from error
        self._is_claimed = True
        try:
            yield
        finally:
            self._is_claimed = False
            lock.release()

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Turn the driver's errors into ours."""
        try:
            yield
        except (self._driver_error, sa.exc.DBAPIError) as error:
            cause = str(getattr(error, "orig", error)).strip().splitlines()[0]
            raise StoreError(f"Cannot use the database {self.name}: {cause}") from error

    def upgrade(self) -> "Database":
        """Create the tables, or migrate them. Never under a running bot, which would fail on the new ones."""
        with self.reporting():
            found = schema.revision(self.engine)
            if found is None:
                schema.upgrade(self.engine)
            elif found != schema.HEAD:
                with self.claimed(_NEEDS_UPGRADE):
                    if not self.file and schema.is_another_version_connected(self.engine):
                        raise StoreError(
                            f"{_NEEDS_UPGRADE}An older bayesbot, or another program, is connected to "
                            f"{self.name}: stop it first."
                        )
                    log.warning("Upgrading the database %s. A large one can take minutes.", self.name)
                    schema.upgrade(self.engine)
        return self

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _transaction(self, opening: str) -> Iterator[Transaction]:
        with self.reporting(), closing(self.engine.raw_connection()) as connection:
            cursor = connection.cursor()
            try:
                cursor.execute(opening)
                yield (tx := Transaction(cursor, connection.cursor, self.engine.dialect))
                tx.flush()
                cursor.execute("COMMIT")
            finally:
                try:
                    connection.rollback()
                except self._driver_error:
                    # The link is lost. The error that led here says why.
                    connection.invalidate()

    @contextmanager
    def reading(self) -> Iterator[Transaction]:
        """A steady view that holds up no writer."""
        with self._transaction("BEGIN" if self.file else "BEGIN ISOLATION LEVEL REPEATABLE READ") as tx:
            yield tx

    @contextmanager
    def writing(self, courses: Iterable[int]) -> Iterator[Transaction]:
        """One writer at a time for each course, across processes. It is on disk when the block ends."""
        if self.file:
            opening = "BEGIN IMMEDIATE"
        else:
            # Taken in one order everywhere, the locks cannot deadlock.
            locks = [f"SELECT pg_advisory_xact_lock({course:d})" for course in sorted(set(courses))]
            limits = (
                f"SET LOCAL lock_timeout = {self.lock_timeout * 1000:.0f}; "
                # Or the server would keep a dead link's locks for hours.
                f"SET LOCAL idle_in_transaction_session_timeout = {self._silence_limit * 1000:.0f}; "
                # That limit does not apply while many rows are being sent at once.
                "SET LOCAL tcp_keepalives_idle = 15; SET LOCAL tcp_keepalives_interval = 5; "
                "SET LOCAL tcp_user_timeout = 30000; "
                # Compiling a query to machine code takes longer than any query of the writer's.
                "SET LOCAL jit = off"
            )
            opening = "; ".join(["BEGIN", limits, *locks])
        with self._transaction(opening) as tx:
            yield tx
            if tx.erased and self.file:
                tx.write(_MARK_ERASED)
        if tx.erased:
            self.scrub(even_if_large=False)

    def scrub(self, even_if_large: bool = True) -> None:
        """Clear erased rows out of a SQLite file, as far as that can be done without waiting for a reader.

        Deleting zeroes a row, and emptying the log drops its old pages. Only rewriting the whole file also
        removes the odd copy that SQLite left behind when it moved the row, and writers wait for that.
        """
        if not self.file:
            return
        try:
            with self.reporting(), self.engine.connect() as connection:
                owed = connection.exec_driver_sql("PRAGMA user_version").scalar_one()
                rewrite = owed & _REWRITE and (even_if_large or self.file.stat().st_size < _SMALL_FILE)
                if (rewrite or owed & _EMPTY_LOG) and self._empty_log(connection):
                    owed &= ~_EMPTY_LOG
                    if rewrite:
                        connection.exec_driver_sql("VACUUM")
                        owed = 0 if self._empty_log(connection) else _EMPTY_LOG
                    connection.exec_driver_sql(f"PRAGMA user_version = {owed}")
        except StoreError as error:
            log.warning("Erased rows could not be cleared from the file yet. %s", error)

    def _empty_log(self, connection: sa.Connection) -> bool:
        """False, at once, if someone is reading: every writer would wait for as long as this did."""
        connection.exec_driver_sql("PRAGMA busy_timeout = 0")
        try:
            return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
        finally:
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {self.lock_timeout * 1000:.0f}")

    def run_together(self, jobs: Sequence[Job], enough: Callable[[], bool] = lambda: False) -> list[Any]:
        """Commit many jobs with one sync. Each gives its result or its exception, and is whole or absent.

        Once `enough` is true, and one job is done, the rest are left out.
        """
        outcomes: list[Any] = []
        # Nearly always nothing fails, and all the jobs' rows can be sent together.
        if len(jobs) > 1:
            with suppress(_HalfDone):
                return self._run_some(jobs, enough, flush_each=False)
        while len(outcomes) < len(jobs) and not (outcomes and enough()):
            left = jobs[len(outcomes) :]
            try:
                outcomes += self._run_some(left, enough, flush_each=True)
            except _HalfDone as spoilt:
                outcomes += [*self.run_together(left[: spoilt.done]), spoilt.error]
        return outcomes

    def _run_some(self, jobs: Sequence[Job], enough: Callable[[], bool], flush_each: bool) -> list[Any]:
        """The outcomes of the first few jobs, or _HalfDone if one fails after something was written."""
        outcomes: list[Any] = []
        try:
            with self.writing(course for course, _ in jobs) as tx:
                try:
                    for _, work in jobs:
                        outcome = self._outcome(tx, work)
                        if flush_each:
                            tx.flush()
                        outcomes.append(outcome)
                        if enough():
                            break
                    tx.flush()
                except self._driver_error as error:
                    raise _HalfDone(
                        len(outcomes), StoreError(f"The database refused the work: {error}")
                    ) from error
                except Exception as error:
                    raise _HalfDone(len(outcomes), error) from error
        except StoreError as error:
            return [error] * len(jobs)
        return outcomes

    def _outcome(self, tx: Transaction, work: Callable[[Transaction], Any]) -> Any:
        """The job's result, or its exception if that leaves the transaction fit to go on."""
        writes = tx.writes
        try:
            return work(tx)
        except Exception as error:
            if tx.writes > writes or isinstance(error, self._driver_error):
                raise
            return error


@dataclass
class _HalfDone(Exception):
    """The transaction must be rolled back. The jobs before the one that failed can be run again."""

    done: int
    error: Exception
