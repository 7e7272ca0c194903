"""examples/chat, in a browser."""

import sys

from playwright.sync_api import expect

from benchmarks.harness.serving import served
from tests.docs.pages import ROOT
from tests.support.server import Server
from tests.support.steps import decide, ok, post, refusal


def test_a_customer_confirms_a_refund_writes_on_while_it_waits_and_hears_how_each_ends(tmp_path, new_page):
    with Server(tmp_path, policy=ROOT / "examples/chat/policy.yaml") as server:
        agent = server.principal("agent")
        variables = {
            "SAYSO_URL": server.url,
            "SAYSO_KEY": agent.key,
            "SHOP_KEY": server.principal("frontend").key,
            "PYTHONPATH": str(ROOT / "examples/chat"),
        }
        with served(sys.executable, "chat:app", **variables) as url:
            page = new_page(url)
            page.goto("/")
            lines = page.get_by_role("log").locator("p")
            for number, text in enumerate(["Order 4471 is broken", "<b>Hello?</b>", "And 12"], 1):
                page.get_by_label("Message").fill(text)
                page.get_by_role("button", name="Send").click()
                expect(lines).to_have_count(2 * number)
            expect(lines.nth(1)).to_contain_text("Refund 129 on order 4471?")
            expect(lines.nth(2)).to_have_text("<b>Hello?</b>")

            second, first = ok(server.admin.get("/v1/calls", params={"status": "pending"}))["items"]
            assert refusal(decide(server.admin, first)) == (403, "not_eligible")
            lines.nth(1).get_by_role("button", name="Confirm").click()
            expect(lines.nth(1)).to_have_text("Waiting: Refund 129 on order 4471")
            ok(decide(server.admin, first))
            ok(post(agent, f"/v1/runs/{second['run_id']}/cancel"))
            expect(lines.nth(1)).to_have_text("Refunded 129 for order 4471.")
            expect(lines.nth(5)).to_have_text("Sorry, that request was ended: cancelled.")
            page.close()
