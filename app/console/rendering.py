"""The templates, and what they can use."""

import asyncio
import hashlib
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from app.console import arguments, wording
from app.notifications.floods import FLOODING
from app.plugins import channel_folders
from app.presentation.captions import WHOSE_WORD, shown_caption
from app.presentation.differences import differences
from app.presentation.facts import ABSENCE, FactState, excerpt, missing_facts
from app.presentation.timeline import voter, voter_of
from app.values.groups import join_groups
from app.values.times import in_words
from app.values.visible import visible

STATIC = Path(__file__).with_name("static")


async def render(template: str, **values: Any) -> bytes:
    """Renders a template on a thread, so that a page of large arguments does not hold up the agents."""
    html = await asyncio.to_thread(lambda: _environment().get_template(template).render(values))
    return html.encode("utf-8", "backslashreplace")


@cache
def static(name: str) -> str:
    return f"/static/{name}?v={hashlib.sha256((STATIC / name).read_bytes()).hexdigest()[:8]}"


def _spelt_out(value: object) -> object:
    """Spells out hidden characters in all that a template prints.

    A field that gives back what a person typed uses `verbatim` instead.
    """
    if value is None:
        return ""
    return visible(value, keep="\n") if isinstance(value, str) and not isinstance(value, Markup) else value


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader([Path(__file__).with_name("templates"), *channel_folders("templates")]),
        autoescape=True,
        auto_reload=False,
        finalize=_spelt_out,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        differences=differences,
        shown_caption=shown_caption,
        excerpt=excerpt,
        voter=voter,
        voter_of=voter_of,
        missing_facts=missing_facts,
        FLOODING=FLOODING,
        WHOSE_WORD=WHOSE_WORD,
        MISSING=ABSENCE[FactState.MISSING],
    )
    environment.filters.update(
        verbatim=escape,
        marked=arguments.marked,
        marked_text=arguments.marked_text,
        marked_key=arguments.marked_key,
        marked_json=arguments.marked_json,
        on_one_line=arguments.on_one_line,
        json=arguments.as_json,
        brief=arguments.brief,
        span=in_words,
        at_most=wording.at_most,
        moment=wording.moment,
        number="{:,}".format,
        audience=wording.audience,
        via=wording.via,
        groups=join_groups,
    )
    environment.tests.update(hiding=arguments.hides_characters)
    return environment
