import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect


@pytest.mark.parametrize(("width", "colours"), [(1280, "light"), (360, "dark")])
def test_every_page_passes_axe_and_fits_the_screen(site, team, visit, width, colours):
    team.decide(team.ana, team.submit("send_email", {"to": "jo"}), remember=True)
    id = team.submit(arguments={"amount": 2000, "k" * 200: "v\u200b" * 900}, summary="s" * 300)
    team.decide(team.ana, id, "edit", arguments={"amount": 3000, "k" * 200: "v\u200b" * 900})
    person = site.principal("admin", groups=[team.group])
    page = visit(person, viewport={"width": width, "height": 800}, color_scheme=colours)
    axe, faults = Axe(), []
    for path in (
        "/",
        f"/calls/{id}",
        f"/calls/{id}/edit",
        f"/review?call={id}",
        f"/log?run_id={team.run_id}",
        f"/runs/{team.agent.name}/{team.run_id}",
        "/grants",
        f"/admin/principals?find={team.group}",
        f"/admin/principals/{person.name}",
        "/admin/policy",
        "/admin/policy/edit",
        "/admin/deliveries",
        "/calls/missing",
        "/sign-in",
    ):
        page.goto(path)
        expect(page.locator(".charts:empty, #preview:empty")).to_have_count(0)
        found = axe.run(page).response["violations"]
        faults += [(path, one["id"], one["nodes"][0]["html"][:150]) for one in found]
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            faults.append((path, "wider than the screen"))
    assert faults == []
