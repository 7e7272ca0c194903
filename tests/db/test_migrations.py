from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from app.config import Settings
from app.db import open_database
from app.db.migrate import migrate, revisions
from app.errors import StartError
from app.models import metadata


def schema(engine):
    found = sa.inspect(engine)

    def index(each):
        conditions = [str(value) for name, value in each["dialect_options"].items() if name.endswith("where")]
        return each["name"], each["column_names"], bool(each["unique"]), conditions

    return {
        table: {
            "columns": {
                one["name"]: (repr(one["type"]), one["nullable"]) for one in found.get_columns(table)
            },
            "key": found.get_pk_constraint(table),
            "unique": sorted(
                (one["name"], one["column_names"]) for one in found.get_unique_constraints(table)
            ),
            "checks": sorted((one["name"], one["sqltext"]) for one in found.get_check_constraints(table)),
            "indexes": sorted(index({"dialect_options": {}} | one) for one in found.get_indexes(table)),
        }
        for table in found.get_table_names()
        if table != "alembic_version"
    }


def test_the_migrated_schema_is_the_declared_one(empty_database, new_database, tmp_path_factory):
    migrated = empty_database()
    migrate(migrated)
    declared = open_database(
        Settings(data_dir=tmp_path_factory.mktemp("declared"), database_url=new_database())
    )
    metadata.create_all(declared.engine)
    assert schema(migrated.engine) == schema(declared.engine)


def test_a_second_start_changes_nothing(empty_database):
    database = empty_database()
    migrate(database)
    migrate(database)
    with database.engine.connect() as connection:
        assert connection.scalars(sa.text("SELECT * FROM alembic_version")).all() == revisions()[:1]


def test_a_migration_waits_for_the_one_that_holds_the_lock(empty_database):
    with ThreadPoolExecutor() as threads:
        with empty_database().migration_lock():
            second = threads.submit(migrate, empty_database())
            with pytest.raises(TimeoutError):
                second.result(timeout=0.5)
        second.result(timeout=60)


def test_a_schema_from_a_newer_version_stops_the_start(empty_database):
    database = empty_database()
    migrate(database)
    with database.engine.begin() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(StartError, match="newer Sayso"):
        migrate(database)
