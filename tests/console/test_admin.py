from playwright.sync_api import expect

from tests.console.team import Session
from tests.support.receiver import Receiver
from tests.support.server import unique
from tests.support.waiting import eventually


def test_a_person_is_added_changed_and_disabled(site, visit):
    name = unique("kim")
    page = visit(site.admin, "/admin/new-principal")
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_label("Name It cannot").fill(name)
    page.get_by_label("Groups").fill("finance, support")
    page.get_by_label("Email").fill("kim")
    page.get_by_role("button", name="Add, and show the key").click()
    expect(page.get_by_role("alert")).to_contain_text("is not an email address")
    page.get_by_label("Email").fill("")
    page.get_by_role("button", name="Add, and show the key").click()
    first = site.caller(name, page.inner_text("#secret"))
    assert first.get("/v1/me").json()["groups"] == ["finance", "support"]

    page.get_by_label("Auditor").check()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Saved.")).to_be_visible()
    assert first.get("/v1/me").json()["roles"] == ["approver", "auditor"] and first.key not in page.content()

    page.get_by_role("button", name="Issue a key").click()
    second = site.caller(name, page.inner_text("#secret"))
    page.get_by_role("button", name="Revoke").first.click()
    expect(page.get_by_role("button", name="Revoke")).to_have_count(1)
    assert [one.get("/v1/me").status_code for one in (first, second)] == [401, 200]
    page.get_by_role("button", name="Disable").click()
    expect(page.locator(".heading .status")).to_have_text("Disabled")
    assert second.get("/v1/me").status_code == 401


def test_an_old_form_does_not_give_back_a_role(site):
    kim, session = site.principal("admin"), Session(site, site.admin)
    path = f"/admin/principals/{kim.name}"
    form = session.fields(path) | {"roles": "admin", "groups": ""}
    site.admin.patch(f"/v1/principals/{kim.name}", json={"roles": ["auditor"]})
    reply = session.post(path, data=form)
    assert reply.status_code == 409 and "Roles: auditor" in reply.text
    assert kim.get("/v1/me").json()["roles"] == ["auditor"]


def test_a_policy_is_checked_reviewed_and_published_but_not_over_anothers_unseen(site, team, visit):
    page = visit(site.admin, "/admin/policy/edit")
    broken, stricter = team.policy.replace("quorum", "qourum"), team.policy.replace("quorum: 2", "quorum: 3")
    page.get_by_label("Source").fill(broken)
    page.get_by_role("button", name="Check and review").click()
    expect(page.get_by_role("alert")).to_contain_text("line 5")
    expect(page.get_by_label("Source")).to_have_value(broken)

    page.get_by_label("Source").fill(stricter)
    page.get_by_role("button", name="Check and review").click()
    expect(page.locator(".notice.warn li")).to_contain_text("only 2")
    other = site.publish(team.policy + "# theirs\n")
    page.get_by_role("button", name="Publish").click()
    expect(page.get_by_role("alert")).to_contain_text(f"published version {other}")
    page.get_by_role("button", name="Publish").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(f"Policy, version {other + 1}")
    expect(page.locator("#diff del")).to_contain_text(["quorum: 2", "# theirs"])
    expect(page.locator("#diff ins")).to_contain_text(["quorum: 3"])
    assert site.admin.get("/v1/policy").json()["source"] == stricter


def test_a_failed_delivery_is_listed_with_its_cause_and_sent_again(site, team, visit):
    with Receiver() as receiver:
        receiver.replies["/hook"].append((410, {}))
        wanted = {"url": f"{receiver.url}/hook", "events": ["call.pending"]}
        hook = site.admin.post("/v1/webhooks", json=wanted).json()["id"]
        team.submit()
        eventually(lambda: site.admin.get("/v1/deliveries?status=failed").json()["items"])
        page = visit(site.admin, "/admin/deliveries")
        row = page.get_by_role("row").filter(has_text=hook)
        expect(row).to_contain_text("410")
        row.get_by_role("button", name="Retry").click()
        expect(page.locator("#sent")).to_contain_text("1 failed again: The webhook is disabled")
        site.admin.post(f"/v1/webhooks/{hook}/enable").raise_for_status()
        row.get_by_role("button", name="Retry").click()
        expect(page.locator("#sent")).to_contain_text("1 sent")
        page.reload()
        assert len(receiver.received["/hook"]) == 2
        site.admin.delete(f"/v1/webhooks/{hook}").raise_for_status()


def test_a_pause_is_one_button_and_shows_on_every_page_until_it_is_lifted(site, team, visit):
    id, page, inbox = team.submit(), visit(site.admin, "/admin/pauses"), visit(team.ana)
    page.get_by_label("Names or globs").fill(team.agent.name)
    page.get_by_label("Reason").fill("<b>An incident</b>")
    page.get_by_role("button", name="Pause now").click()
    banner = f"Paused: {team.agent.name}. <b>An incident</b>"
    expect(inbox.locator("#pauses")).to_contain_text(banner)
    for path in ("/log", "/calls/missing", f"/calls/{id}"):
        inbox.goto(path)
        expect(inbox.locator("#pauses")).to_contain_text(banner)
    expect(inbox.locator("#shown")).to_contain_text("Paused by admin")
    expect(inbox.get_by_role("button", name="Lift")).to_have_count(0)
    page.get_by_role("button", name="Lift").click()
    expect(page.locator("#pauses")).to_be_empty()
