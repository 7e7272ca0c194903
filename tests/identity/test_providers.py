"""Each provider's shape, with the settings of its recipe. Every request of a session is due for a recheck."""

import html
import uuid
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from app.config import load_settings
from app.errors import Refusal, StartError
from app.identity.sso.claims import GOOGLE, verified_email
from app.identity.sso.settings import OidcSettings
from tests.console.team import Session
from tests.identity.looking import logged, principal, rights
from tests.identity.providers import API, Entra, Google, Keycloak, Okta
from tests.support.commands import sayso
from tests.support.server import Server
from tests.support.steps import ok

ALWAYS = {"oidc_recheck_minutes": 1e-7}
STAFF, ADMINS = "/Customer Support/Tier 1", "/Platform, EMEA"


@pytest.fixture(scope="module")
def keycloak():
    with Keycloak() as provider:
        yield provider


def behind_keycloak(folder, provider, database_url=None):
    roles = {"oidc_approver_groups": STAFF, "oidc_admin_groups": f'"{ADMINS}", other'}
    return Server(folder, database_url, **provider.settings, **roles, **ALWAYS, oidc_audience=API)


@pytest.fixture(scope="module")
def site(keycloak, tmp_path_factory):
    with behind_keycloak(tmp_path_factory.mktemp("keycloak"), keycloak) as server:
        yield server


def me(server, token):
    return server.caller("someone", token).get("/v1/me")


def test_a_token_without_the_groups_claim_takes_every_right(site, keycloak):
    ana = keycloak.person(STAFF)
    old = keycloak.api_token(ana)
    assert ok(me(site, old))["groups"] == [STAFF]
    ana.groups = []
    assert [me(site, token).status_code for token in (keycloak.api_token(ana), old)] == [403, 403]
    assert rights(site, ana.email) == ([], [])


def test_a_session_follows_the_provider_and_outlasts_its_outage(site, keycloak):
    ana = keycloak.person(STAFF, ADMINS)
    session = keycloak.sign_in(site, ana)
    assert session.get("/admin/principals").status_code == 200
    stored = b"".join(file.read_bytes() for file in (site.folder / "data").rglob("*") if file.is_file())
    assert keycloak.last_refresh_token.encode() not in stored

    ana.groups = [STAFF]
    assert session.get("/admin/principals").status_code == 403 and session.signed_in
    keycloak.failing = {"/token"}
    assert session.get("/").status_code == 503
    keycloak.failing = set()
    assert session.signed_in

    ana.active = False
    assert not session.signed_in
    assert "is not active" in str(logged(site, "principal.session_ended", ana.email))
    # A provider also refuses a session that has merely idled, so the roles stay.
    assert rights(site, ana.email) == (["approver"], [STAFF])


def test_replicas_never_spend_a_refresh_token_twice(keycloak, new_database, tmp_path):
    with behind_keycloak(tmp_path, keycloak, new_database()) as first, first.replica() as second:
        ana = keycloak.person(STAFF)
        session = keycloak.sign_in(first, ana)
        with ThreadPoolExecutor(6) as threads:
            replies = threads.map(session.get, [f"{one.url}/grants" for one in (first, second)] * 3)
        assert [reply.status_code for reply in replies] == [200] * 6
        ana.groups = []
        assert not session.signed_in and rights(first, ana.email) == ([], [])


def test_the_only_admin_loses_the_role_with_the_group_and_recover_key_is_the_way_back(keycloak, tmp_path):
    with behind_keycloak(tmp_path, keycloak) as server:
        boss = keycloak.person(STAFF)
        ok(server.admin.patch("/v1/principals/admin", json={"email": boss.email}))
        assert keycloak.sign_in(server, boss).signed_in
        assert server.admin.get("/v1/principals").status_code == 403
        recovered = sayso("principals", "recover-key", data_dir=tmp_path / "data")
        assert "admin" in ok(me(server, recovered.stdout.strip()))["roles"]


def test_two_tabs_sign_in_and_the_first_ones_forms_still_work(site, keycloak):
    ana, browser = keycloak.person(STAFF), Session(site)
    for _ in range(9):
        browser.get("/sign-in/oidc")
    assert len(browser.cookies) == 4
    tabs = [browser.get("/sign-in/oidc", params={"next": path}).headers["location"] for path in ("/log", "/")]
    assert browser.get(keycloak.authorize(tabs[0], ana)).headers["location"] == "/log"
    form = browser.fields("/grants")
    assert browser.get(keycloak.authorize(tabs[1], ana)).headers["location"] == "/"
    assert browser.post("/sign-out", data=form).status_code == 303


def test_the_providers_reason_is_shown_as_text(site, keycloak):
    browser = Session(site)
    state = httpx.URL(browser.get("/sign-in/oidc").headers["location"]).params["state"]
    back = {"error": "access_denied", "error_description": "Not <b>assigned</b>"}
    assert "assigned" not in browser.get("/sign-in/oidc/callback", params=back | {"state": "é"}).text
    page = browser.get("/sign-in/oidc/callback", params=back | {"state": state}).text
    assert html.escape("access_denied: Not <b>assigned</b>") in page
    gone = keycloak.person(STAFF)
    gone.active = False
    assert html.escape("invalid_grant: The <session> is not") in keycloak.sign_in(site, gone).reply.text


@pytest.mark.parametrize("claim", ["nonce", "azp", "at_hash", "aud", "iss"])
def test_an_id_token_of_another_sign_in_is_refused(site, keycloak, monkeypatch, claim):
    monkeypatch.setattr(keycloak, "forged", {claim: "another"})
    reply = keycloak.sign_in(site, keycloak.person(STAFF)).reply
    assert reply.status_code == 401 and "token is refused" in reply.text


def test_a_refreshed_token_of_another_person_ends_the_session(site, keycloak, monkeypatch):
    session = keycloak.sign_in(site, keycloak.person(STAFF))
    monkeypatch.setattr(keycloak, "forged", {"sub": "another"})
    assert not session.signed_in


def test_nobody_is_told_that_roles_were_saved_which_the_provider_will_undo(site, keycloak):
    ana, admin = keycloak.person(STAFF), Session(site, site.admin)
    keycloak.sign_in(site, ana)
    path = f"/admin/principals/{ana.email}"
    page = admin.get(path).text
    assert "The identity provider sets" in page and "<fieldset disabled>" in page
    form = admin.fields(path) | {"email": ana.email, "slack_user_id": "U0ANA"}
    assert "Nothing was saved" in admin.post(path, data=form | {"roles": "admin"}).text
    assert admin.post(path, data=form).status_code == 303
    assert principal(site, ana.email)["slack_user_id"] == "U0ANA"
    assert rights(site, ana.email) == (["approver"], [STAFF])
    changed = sayso("principals", "change", ana.email, "--role", "auditor", url=site.url, key=site.admin.key)
    assert "This will not last" in changed.stderr


def test_entra(tmp_path):
    staff, *others = (str(uuid.UUID(int=n)) for n in range(201))
    scopes = "openid email profile offline_access api://sayso/use"
    settings = {"oidc_approver_groups": staff, "oidc_scopes": scopes, "oidc_audience": API, **ALWAYS}
    with Entra() as entra, Server(tmp_path, **entra.settings, **settings) as server:
        ana = entra.person(staff)
        session = entra.sign_in(server, ana)
        assert session.signed_in
        assert "not verified" in entra.sign_in(server, entra.person(staff, owns_domain=False)).reply.text

        ana.groups += others
        assert "too many groups" in entra.sign_in(server, ana).reply.text
        assert "too many groups" in me(server, entra.api_token(ana)).json()["detail"]
        assert not session.signed_in and rights(server, ana.email) == (["approver"], [staff])

        ana.groups = []
        assert entra.sign_in(server, ana).reply.status_code == 403 and rights(server, ana.email) == ([], [])


def test_entra_without_a_refresh_token_ends_the_session_and_keeps_the_roles(tmp_path):
    with Entra() as entra, Server(tmp_path, **entra.settings, **ALWAYS, oidc_approver_groups="a") as server:
        ana = entra.person("a")
        session = entra.sign_in(server, ana)
        assert session.reply.status_code == 303 and not session.signed_in
        assert rights(server, ana.email) == (["approver"], ["a"])


@pytest.mark.parametrize("scopes", ["openid email groups", "openid email groups offline_access"])
def test_okta(tmp_path, scopes):
    settings = {"oidc_approver_groups": "Sayso Approvers", "oidc_scopes": scopes, "oidc_audience": API}
    settings |= {"oidc_api_subject_claim": "uid", "oidc_api_groups": False, **ALWAYS}
    with Okta() as okta, Server(tmp_path, **okta.settings, **settings) as server:
        ana = okta.person("Sayso Approvers")
        session = okta.sign_in(server, ana)
        assert ok(me(server, okta.api_token(ana)))["roles"] == ["approver"]
        service = okta.person()
        service.id = None
        assert "no `uid`" in me(server, okta.api_token(service)).json()["detail"]

        okta.failing = {"/userinfo"}
        assert [okta.sign_in(server, ana).reply.status_code, session.get("/").status_code] == [503, 503]
        okta.failing = set()
        assert session.signed_in
        ana.groups = ["Everyone"]
        assert not session.signed_in and me(server, okta.api_token(ana)).status_code == 403


def test_google(tmp_path):
    settings = {"oidc_hosted_domains": "Example.com", "oidc_sign_in_parameters": "access_type=offline"}
    with Google() as google, Server(tmp_path, **google.settings, **settings, **ALWAYS) as server:
        ana = google.person(hd=None)
        server.principal("auditor", email=ana.email)
        for ana.hd in (None, "example.org"):
            assert "Only accounts of example.com" in google.sign_in(server, ana).reply.text
        ana.hd = "example.com"
        session = google.sign_in(server, ana)
        google.failing = {"/userinfo"}
        assert session.signed_in
        ana.active = False
        assert not session.signed_in


def test_a_private_google_account_cannot_claim_a_work_address():
    settings = OidcSettings(oidc_issuer=GOOGLE, oidc_client_id="sayso")
    claims = {"email": "ana@example.com", "email_verified": True}
    with pytest.raises(Refusal, match="private Google account"):
        verified_email(claims, settings)
    assert verified_email(claims | {"hd": "example.com"}, settings) == "ana@example.com"
    assert verified_email(claims | {"email": "ana@gmail.com"}, settings) == "ana@gmail.com"


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("SIGN_IN_PARAMETERS", "prompt=login&code_challenge_method=plain", "sets code_challenge_method"),
        ("SIGN_IN_PARAMETERS", "offline", "must be like"),
        ("ADMIN_GROUPS", '"Sales, EMEA', "double quotes"),
    ],
)
def test_a_bad_setting_stops_the_start(monkeypatch, name, value, cause):
    monkeypatch.setenv(f"SAYSO_OIDC_{name}", value)
    with pytest.raises(StartError, match=f"SAYSO_OIDC_{name}: .*{cause}"):
        load_settings(OidcSettings)
