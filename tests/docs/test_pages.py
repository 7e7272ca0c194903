"""What must hold for every page of the manual."""

import os
import re
from importlib import import_module
from pathlib import Path

from app.config import Variables, variable
from app.events import EventType
from app.plugins import channel_modules
from tests.docs.pages import FENCE, ROOT, files

INDEX = ROOT / "docs/README.md"


def every_page():
    for folder, folders, names in os.walk(ROOT):
        folders[:] = [name for name in folders if not re.match(r"\.(?!github$|ci$)|node_modules$", name)]
        yield from (Path(folder, name) for name in names if name.endswith(".md"))


def prose(page):
    return FENCE.sub("", page.read_text())


def links(page):
    """Each link within the repository, as its file and its anchor."""
    found = re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def anchors(page):
    titles = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]


def test_every_link_leads_somewhere():
    pages = list(every_page())
    assert {INDEX, ROOT / "CONTRIBUTING.md", ROOT / "clients/python/README.md"} <= set(pages)
    broken = [
        f"{page}: {target}#{anchor}"
        for page in pages
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_every_page_that_is_named_by_its_path_exists():
    sources = files("app/**/*.py", "benchmarks/**/*.py", "clients/python/src/**/*.py", "tests/**/*.py")
    missing = [
        f"{file}: {path}"
        for file in [*sources, *every_page()]
        for path in re.findall(r"\bdocs/[\w/-]+\.md", file.read_text())
        if not (ROOT / path).exists()
    ]
    assert missing == []


def test_the_index_lists_every_page():
    listed = {target for target, _ in links(INDEX)}
    assert set(files("docs/**/*.md", "CONTRIBUTING.md")) - listed == {INDEX}


def test_the_reference_names_every_setting_and_deployments_name_no_other():
    import_module("app.main")
    channel_modules("channel")
    settings = {variable(name) for kind in Variables.__subclasses__() for name in kind.model_fields}

    def named(*patterns):
        return {name for file in files(*patterns) for name in re.findall(r"SAYSO_[A-Z_]+", file.read_text())}

    assert settings <= named("docs/reference/settings.md", "docs/reference/api.md")
    assert named("deploy/*.*", "deploy/Dockerfile", "deploy/helm/sayso/**/*.*") <= settings


def test_the_reference_lists_every_type_of_event():
    table = (ROOT / "docs/reference/audit-log.md").read_text().split("## Types of event")[1].split("##")[0]
    rows = [re.findall(r"`(\w+)`", line) for line in table.splitlines() if line.startswith("| `")]
    assert {f"{subject}.{word}" for subject, *words in rows for word in words} == set(EventType)
