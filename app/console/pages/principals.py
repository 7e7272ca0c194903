"""People, agents and their keys."""

from typing import Any
from urllib.parse import quote

from pydantic import ValidationError
from starlette.responses import Response

from app.console.routing import Pages, as_refusal
from app.console.visit import Visit
from app.errors import Code, Refusal
from app.identity.commands import NewKey, NewPrincipal, PrincipalChange
from app.identity.principal import Principal
from app.models.principals import Role
from app.values.groups import join_groups, split_groups
from app.values.pages import page_of
from app.values.secrets import fingerprint

pages = Pages(Role.ADMIN)


def _fields(visit: Visit) -> dict[str, Any]:
    try:
        groups = split_groups(visit.field("groups"))
    except ValueError as error:
        raise Refusal(Code.INVALID, f"In “Groups”, {error}.") from None
    return {
        "roles": visit.form.getlist("roles"),
        "groups": groups,
        "agents": visit.field("agents").replace(",", " ").split() or None,
        "email": visit.field("email") or None,
        "slack_user_id": visit.field("slack_user_id") or None,
    }


async def _providers_fields(visit: Visit, principal: Principal) -> list[str]:
    """The fields that the identity provider sets. The form locks them, since a change would not last."""
    if not await visit.core.sso.manager_of(principal):
        return []
    return ["roles", "groups"] if visit.core.sso.settings.maps_roles else ["groups"]


def _state(principal: Principal) -> str:
    """Differs once it has changed. Its version will not do: that also rises when a key is issued."""
    return fingerprint(repr(principal._replace(version=0)))[:16]


async def _find(visit: Visit, name: str) -> Principal:
    return (await visit.core.principals.read_all(visit.actor)).existing(name)


async def _page(
    visit: Visit, name: str, refusal: Refusal | None = None, secret: str | None = None
) -> Response:
    principal = await _find(visit, name)
    keys = (await visit.core.principals.directory.get()).keys_of(principal)
    return await visit.page(
        "admin/principal.html",
        refusal,
        principal=principal,
        state=_state(principal),
        providers_fields=await _providers_fields(visit, principal),
        keys=keys,
        last_uses=await visit.core.principals.key_uses.of(keys),
        secret=secret,
    )


async def _show_key(visit: Visit, name: str, secret: str) -> Response:
    note = "A key was issued. It is shown only once, so if you did not copy it, revoke it and issue another."
    visit.afterwards(f"/admin/principals/{quote(name)}", note)
    return await _page(visit, name, secret=secret)


@pages("GET /admin/principals")
async def listing(visit: Visit) -> Response:
    directory = await visit.core.principals.read_all(visit.actor)
    sought, after = visit.parameter("find").casefold(), visit.parameter("cursor")
    found = [
        one
        for one in directory.principals.values()
        if one.id > after
        and sought in " ".join([one.name, one.email or "", *one.roles, *one.groups]).casefold()
    ]
    principals = page_of(found, 100, lambda one: one.id)
    return await visit.page("admin/principals.html", principals=principals, directory=directory)


@pages("GET /admin/new-principal")
async def show_form(visit: Visit) -> Response:
    return await visit.page("admin/principal_new.html")


@pages("POST /admin/new-principal")
async def create(visit: Visit) -> Response:
    try:
        new = NewPrincipal(
            name=visit.field("name"), key_label=visit.field("key_label") or None, **_fields(visit)
        )
        issued = await visit.core.principals.create(visit.actor, new)
    except (Refusal, ValidationError) as error:
        return await visit.page("admin/principal_new.html", as_refusal(error))
    return await _show_key(visit, new.name, issued.secret)


@pages("GET /admin/principals/{name}")
async def show(visit: Visit, name: str) -> Response:
    return await _page(visit, name)


@pages("POST /admin/principals/{name}")
async def change(visit: Visit, name: str) -> Response:
    principals, actor, action = visit.core.principals, visit.actor, visit.field("action")
    principal = await _find(visit, name)
    try:
        if action == "issue":
            issued = await principals.issue_key(actor, name, NewKey(label=visit.field("label") or None))
            return await _show_key(visit, principal.name, issued.secret)
        if action == "revoke":
            await principals.revoke_key(actor, name, visit.field("key_id"))
        elif action in ("disable", "enable"):
            await principals.change(actor, name, PrincipalChange(disabled=action == "disable"))
        else:
            _check_unchanged(visit, principal)
            await principals.change(actor, name, await _own_fields(visit, principal))
    except (Refusal, ValidationError) as error:
        return await _page(visit, name, as_refusal(error))
    return visit.redirect(f"/admin/principals/{principal.name}?saved=1")


async def _own_fields(visit: Visit, principal: Principal) -> PrincipalChange:
    fields = _fields(visit)
    # An empty field also shows "no agent", which a save must not widen to all.
    if "agents" not in visit.form or (fields["agents"] is None and principal.agents == []):
        del fields["agents"]
    for name in await _providers_fields(visit, principal):
        # The page sends none, unless it was opened before the provider took over.
        if fields.pop(name) not in ([], getattr(principal, name)):
            raise Refusal(
                Code.INVALID, f"The identity provider sets {principal.name}'s {name}. Nothing was saved."
            )
    return PrincipalChange(**fields)


def _check_unchanged(visit: Visit, principal: Principal) -> None:
    """The form sends every field, so an old one would give back a role that another admin took away."""
    if visit.field("version") != _state(principal):
        roles, groups = (join_groups(names) or "none" for names in (principal.roles, principal.groups))
        raise Refusal(
            Code.STATUS_CONFLICT,
            f"{principal.name} has changed since you opened this page. Roles: {roles}. Groups: {groups}. "
            f"Email: {principal.email or 'none'}. Slack id: {principal.slack_user_id or 'none'}. "
            "Save again to replace those.",
        )
