"""Storage: SQLite and PostgreSQL behind one interface. See docs/architecture.md."""

from app.config import Settings
from app.db.database import Database
from app.db.postgres.database import Postgres
from app.db.sqlite.database import Sqlite


def open_database(settings: Settings) -> Database:
    if settings.database_url:
        return Postgres(settings.database_url.get_secret_value(), settings.database_connections)
    return Sqlite(settings.sqlite_file)
