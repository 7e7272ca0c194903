import json

import pytest
import sqlalchemy as sa
from typer.testing import CliRunner

from app.cli.audit import commands
from app.config import Settings
from app.db import open_database
from app.errors import Refusal
from app.maintenance.archiving import operation
from app.values.times import rfc3339, utcnow
from sayso.verify.command import main as verify
from tests.support.server import Server


def now():
    return rfc3339(utcnow())


def lines_of(file):
    return [*map(json.loads, file.read_text().splitlines())]


def calls_in(file):
    return {json.loads(line["leaf"])["call"] for line in lines_of(file) if "leaf" in line}


class Operator:
    """Runs the local commands in this process, where a test can stop them between two steps."""

    def __init__(self, server):
        self.server, self.admin, self.folder = server, server.admin, server.folder
        settings = Settings(data_dir=server.folder / "data", database_url=server.database_url)
        self.engine = open_database(settings).engine

    def audit(self, *arguments, **more):
        variables = {name: value for name, value in self.server.environment().items() if "SAYSO" in name}
        try:
            done = CliRunner().invoke(
                commands, [*map(str, arguments)], env=variables | more, catch_exceptions=False
            )
        except Refusal as refusal:
            return refusal.detail
        return done.output

    def archive(self, file, before=None, *more):
        return self.audit("archive", "--before", before or now(), "--to", file, *more)

    def sql(self, statement):
        with self.engine.begin() as connection:
            result = connection.execute(sa.text(statement))
            return result.all() if result.returns_rows else None

    def has(self, call):
        return self.admin.get(f"/v1/calls/{call['id']}").status_code == 200

    def export(self, folder):
        """Returns the arguments with which to verify it."""
        head = self.admin.get("/v1/audit/head").content
        export = self.admin.get("/v1/audit/export", params={"to": int(head.splitlines()[1])})
        (folder / "head").write_bytes(head)
        (folder / "export").write_bytes(export.content)
        return [folder / "export", "--head", folder / "head"]


@pytest.fixture(scope="module")
def operator(new_database, tmp_path_factory):
    with (
        Server(tmp_path_factory.mktemp("archiving"), new_database()) as server,
        pytest.MonkeyPatch.context() as patch,
    ):
        patch.setattr(operation, "FRESH_SECONDS", 0)
        yield (running := Operator(server))
        running.engine.dispose()


@pytest.fixture
def verified(operator, capsys):
    def run(*arguments):
        capsys.readouterr()
        verify([*map(str, arguments), "--key", operator.admin.get("/v1/audit/key").text])
        return "".join(capsys.readouterr())

    return run
