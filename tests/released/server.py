"""A release's own server, taken from git, as a separate process."""

import subprocess
import sys

import pytest

from tests.released.releases import ROOT, commit_of
from tests.support.server import Server
from tests.support.waiting import eventually


def check_out(release, folder):
    archive = subprocess.run(
        ["git", "archive", commit_of(release), "app", "alembic"], cwd=ROOT, capture_output=True
    )
    if archive.returncode:
        pytest.skip(
            f"The server of {release} was left out: this clone lacks its commit (git fetch --unshallow)"
        )
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return folder


class ReleasedServer(Server):
    def __init__(self, source, *arguments, **settings):
        super().__init__(*arguments, **settings)
        self.source = source

    def start(self):
        with self.log.open("a") as log:
            # In the working folder, its `app` comes before the environment's own.
            self.process = subprocess.Popen(
                [sys.executable, "-m", *self.command],
                cwd=self.source,
                env=self.environment(),
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        eventually(lambda: self._answers("/readyz"), timeout=90)
