"""Brings the database's schema up to this version's, one process at a time."""

import sqlite3
from functools import cache
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from app.db.database import Database, first_line
from app.errors import StartError
from app.models.processes import SCHEMA_VERSION

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the migrations inside the package; a checkout has them beside it.
FOLDER = _PACKAGE / "migrations" if (_PACKAGE / "migrations").is_dir() else _PACKAGE.parent / "alembic"
_ALEMBIC_VERSION = sa.table("alembic_version", sa.column("version_num"))


def alembic_config(connection: sa.Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    return config


@cache
def revisions() -> list[str]:
    """The ids of this version's migrations, newest first."""
    return [script.revision for script in ScriptDirectory(FOLDER).walk_revisions()]


def version_table(connection: sa.Connection) -> str:
    """The table that names the schema's revision. It changes when release 0.1.0 is shut out."""
    moved = sa.inspect(connection).has_table(SCHEMA_VERSION.name) and connection.scalar(
        SCHEMA_VERSION.select()
    )
    return SCHEMA_VERSION.name if moved else _ALEMBIC_VERSION.name


def migrate(database: Database) -> None:
    try:
        with database.migration_lock() as connection:
            options = {"version_table": version_table(connection)}
            current = MigrationContext.configure(connection, opts=options).get_current_revision()
            if current and current not in revisions():
                raise StartError(
                    f"the database was migrated by a newer Sayso (schema {current}); upgrade this one"
                )
            command.upgrade(alembic_config(connection), "head")
    except (sa.exc.DBAPIError, sqlite3.Error, OSError) as error:
        raise StartError(f"cannot open the database: {first_line(error)}") from error


async def is_migrated(database: Database) -> bool:
    """Whether the schema is this version's. A newer one counts too, as during a rolling upgrade."""
    rows = await database.rows(sa.select(_ALEMBIC_VERSION)) or await database.rows(SCHEMA_VERSION.select())
    return bool(rows) and rows[0]["version_num"] not in revisions()[1:]
