"""Finds the files in frameworks/ and reads their headers, without importing them.

A header is TOML in `#` or `//` comments, between `/// scenarios` and `///`. Its keys are listed below.
"""

import re
import sys
import tomllib
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).parents[2]
HEADER = re.compile(r"^(?:#|//) /// scenarios\n(.*?)^(?:#|//) ///$", re.MULTILINE | re.DOTALL)

# What a framework may lack, and the case that then checks that nothing runs unapproved.
FEATURES = {
    "subagent": (15, "a sub-agent is refused"),
    "subagent_resume": (15, "a sub-agent's call waits in place"),
    "async": (16, "no async tools"),
    "class": (16, "no class-based tools"),
    "mcp": (16, "no MCP tools"),
    "stream": (19, "no token streaming"),
    "store": (19, "no store of its own"),
    "thread": (22, "no thread unless `thread_id` is given"),
    "subagent_reentry": (15, "a sub-agent's call waits in place even in an `idempotent` tool"),
    "hosted_setting": (16, "no settings through which a hosted tool could pass"),
    "handoff": (24, "no handoff"),
    "answer": (24, "no structured answer as a call"),
    "stop": (24, "no tool that ends the run"),
    "middleware": (24, "no middleware around tools"),
    "image": (26, "no image as a result"),
    "big_integer": (27, "no integers past 64 bits"),
    "call_ids": (27, "no ids on tool calls"),
    "summary": (27, "no `summary`"),
    "handling": (3, "no retries, time-outs (case 7) or budgets (case 17)"),
    "reused_ids": (14, "no id used again in a later turn"),
    "defaults": (16, "the reviewer sees no defaults"),
    "history": (19, "a new turn is not refused while one waits, and reads that the call waits"),
    "same_turns": (24, "more model turns than without Sayso"),
    "redeploy": (25, "a new parameter or default runs unreviewed"),
}


# The cases that a feature takes away besides its own.
ALSO = {"handling": (7, 17)}


@dataclass(frozen=True)
class Framework:
    file: Path
    title: str
    # The distributions whose versions a worker reports.
    packages: list[str]
    # As in the call log. The default is the file's stem.
    name: str
    # A Python other than the tests' own: .venv/envs/<env>, built from requirements/envs/<env>.txt.
    env: str | None = None
    # For another language: the launcher's command, run in the repository's root.
    command: list[str] | None = None
    # The name under which the tool of the form "hosted" is refused, if the framework has such tools.
    hosted: str | None = None
    # The keys of providers.MOCKS through whose real SDK classes it can reach its model.
    providers: list[str] = field(default_factory=list)
    # From a key of FEATURES to the reason.
    unsupported: dict[str, str] = field(default_factory=dict)
    # The same for each of `providers`, where only the framework's class for that provider lacks a feature.
    unsupported_through: dict[str, dict[str, str]] = field(default_factory=dict)

    @property
    def has_environment(self):
        return Path(self.launch_command[0]).exists()

    @property
    def launch_command(self):
        python = ROOT / ".venv/envs" / self.env / "bin/python" if self.env else sys.executable
        return self.command or [str(python), "-m", "tests.scenarios.worker", self.file.stem]


def read(file):
    header = HEADER.search(file.read_text())
    assert header, f"{file.name} has no `/// scenarios` header"
    fields = tomllib.loads(re.sub(r"^(#|//) ?", "", header[1], flags=re.MULTILINE))
    framework = Framework(file, **{"name": file.stem} | fields)
    assert framework.unsupported.keys() <= FEATURES.keys(), f"{file.name} may lack only {list(FEATURES)}"
    return framework


def discover():
    files = sorted(Path(__file__).with_name("frameworks").glob("[a-z]*.*"))
    return [read(file) for file in files]
