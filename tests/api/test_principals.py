import httpx

from tests.support.server import Server, unique
from tests.support.steps import ok, post, refusal


def test_a_missing_or_wrong_key_is_refused(sqlite_server):
    for headers in ({}, {"Authorization": "Bearer wrong"}, {"Authorization": b"Basic \xff"}):
        refused = httpx.get(f"{sqlite_server.url}/v1/me", headers=headers)
        assert (refusal(refused), refused.headers["www-authenticate"]) == ((401, "unauthenticated"), "Bearer")


def test_names_emails_and_slack_ids_are_unique_in_any_case(server):
    name, slack_id = unique("ana"), unique("U").replace("-", "").upper()
    server.principal("approver", name=name, email=f"{name}@example.com", slack_user_id=slack_id)
    for clash in ({"name": name.upper()}, {"email": f"{name}@EXAMPLE.com"}, {"slack_user_id": slack_id}):
        body = {"name": unique("ben"), "roles": ["approver"]} | clash
        assert refusal(post(server.admin, "/v1/principals", **body)) == (409, "already_exists")


def test_an_agent_has_no_other_role(server, agent):
    roles = {"roles": ["agent", "approver"]}
    assert refusal(post(server.admin, "/v1/principals", name="both", **roles)) == (422, "invalid")
    assert refusal(server.admin.patch(f"/v1/principals/{agent.name}", json=roles)) == (422, "invalid")


def test_a_key_is_rotated_and_never_shown_again(server, ana):
    old = ok(ana.get("/v1/me"))["keys"][0]["id"]
    new = server.caller(ana.name, ok(server.admin.post(f"/v1/principals/{ana.name}/keys"))["key"])
    assert server.admin.delete(f"/v1/principals/{ana.name}/keys/{old}").status_code == 204
    assert (ana.get("/v1/me").status_code, ok(new.get("/v1/me"))["name"]) == (401, ana.name)
    assert new.key not in server.admin.get("/v1/principals?limit=1000").text
    assert not any(
        new.key.encode() in file.read_bytes()
        for file in (server.folder / "data").rglob("*")
        if file.is_file()
    )


def test_a_change_keeps_the_other_fields_and_holds_at_once(server):
    ana = server.principal("approver", groups=["finance"], email=f"{unique('ana')}@example.com")
    path = f"/v1/principals/{ana.name}"
    changed = ok(server.admin.patch(path, json={"email": None, "disabled": True}))
    assert (changed["email"], changed["groups"], ana.get("/v1/me").status_code) == (None, ["finance"], 401)
    ok(server.admin.patch(path, json={"disabled": False}))
    assert ana.get("/v1/me").status_code == 200


def test_principals_are_listed_in_pages(server, agent, ana):
    first = ok(server.admin.get("/v1/principals?limit=1"))
    second = ok(server.admin.get("/v1/principals", params={"limit": 1, "cursor": first["next_cursor"]}))
    both = ok(server.admin.get("/v1/principals?limit=2"))["items"]
    assert [one["name"] for one in first["items"] + second["items"]] == [one["name"] for one in both]


def test_the_last_admin_cannot_lock_everyone_out(tmp_path):
    with Server(tmp_path) as server:
        key_id = ok(server.admin.get("/v1/me"))["keys"][0]["id"]
        assert refusal(server.admin.delete(f"/v1/principals/admin/keys/{key_id}")) == (422, "invalid")
        assert refusal(server.admin.patch("/v1/principals/admin", json={"disabled": True})) == (
            422,
            "invalid",
        )
        server.principal("admin")
        ok(server.admin.patch("/v1/principals/admin", json={"disabled": True}))
