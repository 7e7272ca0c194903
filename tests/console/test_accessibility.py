import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.facts.cards import look_up, open_shop, refund

# What a narrower and darker page can newly get wrong.
AGAIN = """axe.run({
    runOnly: ["color-contrast", "link-in-text-block", "scrollable-region-focusable"],
    resultTypes: ["violations"]
}).then(found => found.violations)"""
TOO_WIDE = """[...document.querySelectorAll("main *")]
    .filter(one => one.getBoundingClientRect().right > innerWidth).pop()?.outerHTML.slice(0, 200)"""


@pytest.mark.timeout(600)
def test_every_page_passes_axe_and_fits_the_screen(site, team, visit):
    team.decide(team.ana, team.submit("send_email", {"to": "jo"}), remember=True)
    id = team.submit(arguments={"amount": 2000, "k" * 200: "v\u200b" * 900}, summary="s" * 300)
    team.decide(team.ana, id, "edit", arguments={"amount": 3000, "k" * 200: "v\u200b" * 900})
    shop = open_shop(site)
    look_up(shop, "w" * 300, note="n\n" * 900)
    titled = refund(shop, "w" * 300, run_id=team.run_id)["id"]
    person = site.principal("admin", groups=[team.group, "finance"])
    page = visit(person)
    axe, faults = Axe(), []
    for path in (
        "/",
        f"/calls/{id}",
        f"/calls/{id}/edit",
        f"/calls/{titled}",
        f"/calls/{titled}/edit",
        f"/review?call={id}&call={titled}",
        f"/threads/{shop.agent.name}/{shop.thread}",
        f"/log?run_id={team.run_id}",
        f"/runs/{team.agent.name}/{team.run_id}",
        "/grants",
        f"/admin/principals?find={team.group}",
        f"/admin/principals/{person.name}",
        "/admin/policy",
        "/admin/policy/edit",
        "/admin/policy/suggestions",
        "/admin/pauses",
        "/admin/deliveries",
        "/admin/webhooks",
        f"/admin/erasure?call={id}",
        "/away",
        "/calls/missing",
        "/sign-in",
    ):
        page.set_viewport_size({"width": 1280, "height": 800})
        page.emulate_media(color_scheme="light")
        page.goto(path)
        expect(page.locator(".charts:empty, #preview:empty")).to_have_count(0)
        found = axe.run(page).response["violations"]
        page.set_viewport_size({"width": 360, "height": 800})
        page.emulate_media(color_scheme="dark")
        found += page.evaluate(AGAIN)
        faults += [(path, one["id"], one["nodes"][0]["html"][:150]) for one in found]
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            faults.append((path, "wider than the screen", page.evaluate(TOO_WIDE)))
    assert faults == []
