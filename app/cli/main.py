"""The commands, put together."""

import codecs
import io
import json
import pkgutil
import sys
from importlib import import_module
from importlib.metadata import version
from typing import Annotated, cast

import typer

from app import cli
from app.cli.erasure import erase
from app.cli.pauses import pause
from app.cli.serve import serve
from app.errors import Refusal, StartError
from app.plugins import channel_modules
from app.values.visible import visible

sayso = typer.Typer(
    help="Approval and audit for AI agents' tool calls. Most commands use SAYSO_URL and SAYSO_KEY.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
sayso.command()(serve)
sayso.command()(pause)
sayso.command()(erase)

# A module here that has `commands` is a group of the same name, and so is a channel's `cli`.
_modules = {
    found.name: import_module(f"{cli.__name__}.{found.name}") for found in pkgutil.iter_modules(cli.__path__)
}
for _name, _module in sorted((_modules | channel_modules("cli")).items()):
    if _group := getattr(_module, "commands", None):
        sayso.add_typer(_group, name=_name, no_args_is_help=True)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(version("sayso-server"))
        raise typer.Exit


@sayso.callback()
def _options(
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    pass


def _spelt_out(error: UnicodeError) -> tuple[str, int]:
    """For a character that the terminal's encoding lacks. JSON stays JSON, which `\\xe9` would not."""
    assert isinstance(error, UnicodeEncodeError)
    return json.dumps(error.object[error.start : error.end])[1:-1], error.end


def main() -> None:
    codecs.register_error("spell_out", _spelt_out)
    cast("io.TextIOWrapper", sys.stdout).reconfigure(errors="spell_out")
    try:
        sayso(prog_name="sayso")
    except (Refusal, StartError) as error:
        sys.exit("sayso: " + visible(str(error), keep="\n"))
