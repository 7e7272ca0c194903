"""The Node that `make node` found."""

import os
import subprocess
from pathlib import Path

from tests.support.server import clean_environment

ROOT = Path(__file__).parents[2]
CLIENT = ROOT / "clients" / "typescript"
BIN = ROOT / ".venv/envs/node/bin"


def run(program, *arguments, cwd=ROOT, stdin=None, check=True, **variables):
    path = f"{BIN}{os.pathsep}{os.environ['PATH']}"
    environment = clean_environment(PATH=path, MASTRA_TELEMETRY_DISABLED="1", MASTRA_OFFLINE="1", **variables)
    done = subprocess.run(
        [BIN / program, *arguments],
        cwd=cwd,
        env=environment,
        input=stdin,
        capture_output=True,
        text=True,
        timeout=280,
    )
    assert not (check and done.returncode), done.stdout + done.stderr
    return done
