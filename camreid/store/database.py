"""Opening a store, and transactions on it."""

import glob
import hashlib
import os
import shutil
import sqlite3
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Self

import sqlalchemy as sa

from camreid.errors import InputError, StoreError, first_line
from camreid.extras import install_line
from camreid.files import atomic_file
from camreid.models.registry import cache_folder
from camreid.progress import log
from camreid.store import schema
from camreid.store.disks import LOCK_WAIT_SECONDS, choose_journal, is_on_network, is_read_only

MIGRATIONS = "camreid.store:migrations"


class Store:
    """One store: a SQLite file's path or a database URL; by default `CAMREID_DB`, else `camreid.db`.

    Nothing is opened, or created, until it is needed.
    """

    def __init__(self, location: str | Path | None = None) -> None:
        location = str(location or os.environ.get("CAMREID_DB") or "camreid.db")
        try:
            url = sa.make_url(location) if "://" in location else sa.URL.create("sqlite", database=location)
        except (sa.exc.ArgumentError, ValueError) as error:
            raise StoreError("the store's URL cannot be read; it looks like sqlite:///camreid.db") from error
        if url.get_backend_name() not in ("sqlite", "postgresql"):
            raise StoreError("a store's URL must start with sqlite:// or postgresql://")
        self.path = Path(url.database or "").expanduser() if url.get_backend_name() == "sqlite" else None
        self._url = url.set(database=str(self.path.absolute())) if self.path else url
        self._engine: sa.Engine | None = None
        self.is_read_only = bool(self.path and is_read_only(self.path))
        self._copy: tempfile.TemporaryDirectory[str] | None = None  # of a read-only store that had to be upgraded
        self._kept: dict[str, tuple[object, Any]] = {}
        self._keeping = threading.RLock()

    @property
    def location(self) -> str:
        """What opens it again, from any folder. Unlike `str(store)`, it holds a URL's password."""
        return str(self._url.database) if self.path else self._url.render_as_string(hide_password=False)

    def kept[T](self, name: str, version: object, load: Callable[[], T]) -> T:
        """Something slow to load, kept in memory until its version changes or the store is closed or scrubbed."""
        with self._keeping:
            if name not in self._kept or self._kept[name][0] != version:
                self._kept[name] = version, load()
            return self._kept[name][1]

    def __str__(self) -> str:
        return str(self.path) if self.path else self._url.set(query={}).render_as_string(hide_password=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._kept.clear()
        if self._engine:
            self._engine.dispose()
            self._engine = None
        if self._copy:
            self._copy.cleanup()
            self._copy = None

    def exists(self) -> bool:
        """Whether there is a store here. Raises if there is something else."""
        if self._engine:
            return True
        if self.path and not self.path.exists():
            return False
        with self._explaining_failures():
            engine = self._connect()
            try:
                revision = self._revision(engine)
                found = revision is not None
                if revision and self.path:
                    engine = self._prepare_file(engine, self.path, revision)
                if revision and revision < schema.REVISION:
                    _migrate(engine)
            except BaseException:
                engine.dispose()
                raise
        if found:
            self._engine = engine
        else:
            engine.dispose()
        return found

    def create(self) -> None:
        """Make the store, unless it is there."""
        if self.exists():
            return
        with self._explaining_failures():
            if self.path:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.path.touch(mode=0o600)
                self.path.chmod(0o600)
                choose_journal(self.path)
            engine = self._connect()
            _create_tables(engine)
        self._engine = engine

    @contextmanager
    def read(self) -> Iterator[sa.Connection]:
        """A consistent view of the store."""
        with self._explaining_failures(), self._open().connect() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[sa.Connection]:
        """A transaction: all of the block's changes are kept, or none."""
        if self.is_read_only:
            raise StoreError(f"{self}: it or its folder is read-only, so it can be searched but not changed")
        with self._explaining_failures(), self._open().execution_options(writing=True).begin() as connection:
            yield connection

    def output_file(self, target: Path) -> AbstractContextManager[Path]:
        """As `atomic_file`, but a slip of the keyboard cannot overwrite the store or its footage."""
        with self.read() as db:
            is_footage = db.scalar(sa.select(sa.exists().where(schema.videos.c.path == str(target.resolve()))))
        if is_footage or (self.path and target.exists() and target.samefile(self.path)):
            raise InputError(f"{target}: refusing to overwrite {'ingested footage' if is_footage else 'the store'}")
        return atomic_file(target)

    def copy_to(self, target: Path) -> None:
        """For SQLite: the whole store as it is at one moment."""
        with self.read() as db:
            _copy(db.connection.driver_connection, target)

    def backups(self) -> list[Path]:
        """The copies made before upgrades, and any that a killed upgrade left half made."""
        patterns = f"{glob.escape(self.path.name if self.path else '')}.format-*.backup", ".partial-*.backup*"
        return sorted(each for pattern in patterns for each in self.path.parent.glob(pattern)) if self.path else []

    def scrub(self) -> None:
        """Remove what has been deleted from the backups, the free pages and the write-ahead log too."""
        self._kept.clear()
        for backup in self.backups():
            backup.unlink(missing_ok=True)
        if self.path:
            with self._explaining_failures(), closing(sqlite3.connect(self.path, timeout=LOCK_WAIT_SECONDS)) as raw:
                raw.execute("VACUUM")
                if raw.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                    raise StoreError(f"{self}: erased, but another program holds an old view of it; close that one")

    def _open(self) -> sa.Engine:
        if not self.exists():
            raise StoreError(f"{self}: no store here; `camreid ingest video` makes one, and --db names another")
        assert self._engine
        return self._engine

    def _connect(self) -> sa.Engine:
        if not self.path:
            url = self._url.set(drivername="postgresql+psycopg") if self._url.drivername == "postgresql" else self._url
            engine = sa.create_engine(url, pool_pre_ping=True)
            sa.event.listen(engine, "begin", _begin_postgresql)
            return engine
        if self.path.is_dir():
            raise StoreError(f"{self}: a folder, not a camreid store")
        location = Path(self._copy.name, "copy.db") if self._copy else self.path.absolute()
        # Without `immutable`, SQLite would want to write beside a store that has a write-ahead log.
        uri = location.as_uri() + "?immutable=1" * (self.is_read_only and not self._copy)
        connect = partial(sqlite3.connect, uri, uri=True, timeout=LOCK_WAIT_SECONDS, check_same_thread=False)
        engine = sa.create_engine(self._url, creator=connect)
        sa.event.listen(engine, "connect", _configure_sqlite)
        sa.event.listen(engine, "begin", _begin_sqlite)
        return engine

    def _revision(self, engine: sa.Engine) -> str | None:
        """None for an empty database."""
        with engine.connect() as connection:
            tables = sa.inspect(connection).get_table_names()
            if not tables:
                return None
            if schema.VERSION_TABLE not in tables:
                raise StoreError(f"{self}: not a camreid store (it is some other database)")
            revision = str(connection.scalar(sa.text(f"SELECT version_num FROM {schema.VERSION_TABLE}")))
        if not revision.isdigit() or revision > schema.REVISION:
            raise StoreError(f"{self}: made by a newer camreid (format {revision}); upgrade camreid to open it")
        return revision

    def _prepare_file(self, engine: sa.Engine, path: Path, revision: str) -> sa.Engine:
        """Back up an old store. One that is read-only, and old or with a log still to apply, is read from a copy."""
        if not self.is_read_only:
            if is_on_network(path):
                engine.dispose()
                choose_journal(path)
            if revision < schema.REVISION:
                self._back_up(revision)
            return engine
        journal = path.with_name(f"{path.name}-wal")
        if revision == schema.REVISION and not (journal.exists() and journal.stat().st_size):
            return engine
        engine.dispose()
        self._copy = tempfile.TemporaryDirectory(prefix="camreid-")
        for source, name in ((path, "copy.db"), (journal, "copy.db-wal")):
            if source.exists():
                shutil.copyfile(source, Path(self._copy.name, name))
        return self._connect()

    def _back_up(self, revision: str) -> None:
        if not self.path:
            return
        backup = self.path.with_name(f"{self.path.name}.format-{revision}.backup")
        with atomic_file(backup) as scratch, closing(sqlite3.connect(self.path, timeout=LOCK_WAIT_SECONDS)) as source:
            _copy(source, scratch)
        log.info("Upgrading %s to format %s; a copy of it is in %s", self, schema.REVISION, backup)

    @contextmanager
    def _explaining_failures(self) -> Iterator[None]:
        try:
            yield
        except (sa.exc.DBAPIError, sqlite3.Error) as error:
            cause = first_line(getattr(error, "orig", error))
            if cause == "file is not a database":
                cause = "not a camreid store (it is no database)"
            raise StoreError(f"{self}: {cause}") from error
        except (sa.exc.NoSuchModuleError, ModuleNotFoundError) as error:
            raise StoreError(
                f"{self}: needs the `postgres` extra. Install it with: {install_line('postgres')}"
            ) from error


def index_prefix(db: sa.Connection) -> str:
    """How the paths of this store's index files start: beside its file, or for a server in this machine's cache."""
    url = db.engine.url
    if url.get_backend_name() == "sqlite":
        return f"{Path(url.database or '').resolve()}."
    place = ascii((url.host, url.port, url.database, url.query.get("host"), url.query.get("port")))
    return f"{cache_folder() / 'indexes' / hashlib.sha256(place.encode()).hexdigest()[:16]}."


def _copy(source: Any, target: Path) -> None:
    with closing(sqlite3.connect(target)) as copy:
        source.backup(copy)


def _configure_sqlite(connection: sqlite3.Connection, _: Any) -> None:
    connection.isolation_level = None  # transactions begin where SQLAlchemy says, schema changes included
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")
    if connection.execute("PRAGMA journal_mode").fetchone()[0] != "wal":
        connection.execute("PRAGMA cache_spill = OFF")  # or a long write would lock out its own process's reads


def _begin_sqlite(connection: sa.Connection) -> None:
    # A writer takes the lock at once: SQLite does not wait for one that is asked for midway.
    connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.get_execution_options().get("writing") else "BEGIN")


def _begin_postgresql(connection: sa.Connection) -> None:
    """SQLite's guarantees: one writer at a time, and a fixed view for each reader."""
    if connection.get_execution_options().get("writing"):
        connection.exec_driver_sql("SELECT pg_advisory_xact_lock(hashtext('camreid'))")
    else:
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")


def _create_tables(engine: sa.Engine) -> None:
    """What the migrations would build, without the time that importing Alembic takes."""
    column = sa.Column("version_num", sa.String(32), primary_key=True)
    version = sa.Table(schema.VERSION_TABLE, sa.MetaData(), column)
    with engine.execution_options(writing=True).begin() as connection:
        if not sa.inspect(connection).has_table(version.name):  # another process may have come first
            schema.metadata.create_all(connection, checkfirst=False)
            version.create(connection)
            connection.execute(version.insert().values(version_num=schema.REVISION))


def _migrate(engine: sa.Engine) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", MIGRATIONS)
    with engine.execution_options(writing=True).begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
