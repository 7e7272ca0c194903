"""The `sayso` command as a separate process."""

import subprocess
import tempfile
from pathlib import Path

from tests.support.forked import Forked
from tests.support.server import clean_environment


def sayso(*arguments: object, **variables: object) -> subprocess.CompletedProcess[str]:
    environment = clean_environment(
        **{f"SAYSO_{name.upper()}": str(text) for name, text in variables.items()}
    )
    return sayso_in(environment, *arguments)


def sayso_in(environment: dict[str, str], *arguments: object) -> subprocess.CompletedProcess[str]:
    command = [*map(str, arguments)]
    with tempfile.TemporaryDirectory() as folder:
        stdout, stderr = Path(folder, "stdout"), Path(folder, "stderr")
        code = Forked(command, environment, stdout, stderr).wait(120)
        return subprocess.CompletedProcess(command, code, stdout.read_text(), stderr.read_text())
