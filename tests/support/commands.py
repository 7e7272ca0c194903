"""The `sayso` command as a separate process."""

import subprocess
import sys

from tests.support.server import clean_environment


def sayso(*arguments: object, **variables: object) -> subprocess.CompletedProcess[str]:
    environment = clean_environment(
        **{f"SAYSO_{name.upper()}": str(text) for name, text in variables.items()}
    )
    command = [sys.executable, "-m", "app", *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
