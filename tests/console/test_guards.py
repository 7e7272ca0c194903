import pytest

from app.console.routes import console_routes
from tests.console.team import Session

PAGES = [
    (method, route.path)
    for route in console_routes()
    for method in getattr(route, "methods", None) or ()
    if method != "HEAD" and not route.path.startswith(("/sign-in", "/email"))
]
POSTS = [path for method, path in PAGES if method == "POST"]


def filled(path, team, id):
    return path.format(id=id, name=team.ben.name, agent=team.agent.name, run_id=team.run_id, thread_id="chat")


def test_every_page_needs_a_session(site, team):
    id, nobody = team.submit(), Session(site)
    for method, path in PAGES:
        reply = nobody.request(method, filled(path, team, id))
        assert reply.headers["location"].startswith("/sign-in"), path
        assert "frame-ancestors 'none'" in reply.headers["content-security-policy"]
        assert reply.headers["cache-control"] == "no-store"


def test_every_form_needs_this_sessions_token_and_this_site(site, team):
    id, session = team.submit(), Session(site, site.admin)
    form = session.fields(f"/calls/{id}") | {"action": "reject"}
    anothers = Session(site, site.admin).fields("/grants")
    for path in POSTS:
        for data, headers in (
            (form | {"csrf": ""}, {}),
            (form | anothers, {}),
            (form, {"Sec-Fetch-Site": "same-site"}),
            (form, {"Origin": "https://example.com"}),
        ):
            assert session.post(filled(path, team, id), data=data, headers=headers).status_code == 403, path
    assert team.call(id)["status"] == "pending"
    assert session.post(f"/calls/{id}/decision", data=form, headers={"Origin": site.url}).status_code == 303
    elsewhere = Session(site).post(
        "/sign-in", data={"key": team.ana.key}, headers={"Sec-Fetch-Site": "cross-site"}
    )
    assert elsewhere.status_code == 403


def test_no_get_decides_and_the_cookie_opens_no_api_route(site, team):
    id, session = team.submit(), Session(site, team.ana)
    form = session.fields(f"/calls/{id}") | {"action": "approve", "call": id}
    for _, path in PAGES:
        assert session.get(filled(path, team, id), params=form).status_code < 500
    assert team.call(id)["status"] == "pending" and session.signed_in
    assert session.get("/v1/calls").status_code == 401


@pytest.mark.parametrize(("role", "may"), [("approver", []), ("auditor", [("GET", "/admin/policy")])])
def test_admin_pages_are_for_admins(site, team, role, may):
    session = Session(site, site.principal(role))
    form = session.fields("/grants")
    admins = [(method, path) for method, path in PAGES if path.startswith("/admin")]
    opened = [
        (m, path)
        for m, path in admins
        if session.request(m, filled(path, team, "x"), data=form).status_code != 403
    ]
    assert opened == may


def test_an_outsider_sees_nothing_of_a_call_and_nobody_sees_a_redacted_value(site, team):
    id = team.submit(
        arguments={"amount": 129, "card": "card-secret", "note": "open-secret"},
        summary="card-secret",
        thread_id="chat",
    )
    team.decide(team.ben, id, "edit", arguments={"amount": 2000, "note": "open-secret"})
    for person, sees in ((site.principal("approver"), False), (team.ana, True), (site.admin, True)):
        session = Session(site, person)
        form = session.fields("/grants") | {
            "call": f"{id} x",
            "arguments": "{}",
            "action": "approve",
            "seen": "1",
        }
        shown = "".join(
            session.request(
                method, filled(path, team, id), data=form, params={"call": id} if path == "/review" else {}
            ).text
            for method, path in PAGES
            if not path.startswith(("/admin", "/sign-out"))
        )
        assert ("open-secret" in shown, "card-secret" in shown) == (sees, False)


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("/calls/nope%00", 404, "no such call"),
        ("/log?since=yesterday", 422, "“Submitted from” must be a date"),
        ("/log?status=done", 422, "“Status” must be"),
        ("/log?cursor=zzz", 422, "“Cursor” is not"),
        ("/log.csv?colour=red", 422, "“Colour” is not something"),
        ("/?page=0", 422, "“Page” must be 1 or more."),
        ("/review", 422, "Select from 1 to 50"),
        ("/runs/a%20b/c", 422, "“Agent” must be"),
        ("/admin/policy?version=99999999999999999999", 404, "no such version"),
        ("/admin/principals/nobody", 404, "no such principal"),
        ("/admin/deliveries?status=lost", 422, "“Status” must be"),
        ("/sign-in/oidc", 404, "not set up"),
    ],
)
def test_a_bad_address_names_its_cause(site, path, status, cause):
    reply = Session(site, site.admin).get(path)
    assert reply.status_code == status and cause in reply.text


def test_a_form_that_is_too_large_or_not_text_is_refused(site):
    assert Session(site).post("/sign-in", data={"key": "k" * 20_000}).status_code == 413
    assert Session(site).post("/sign-in", content=b"key=%ff").status_code == 422
