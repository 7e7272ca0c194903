"""Erasing a call, a person's calls or a thread, after a look at what that would reach."""

from pydantic import ValidationError
from starlette.responses import Response

from app.console.routing import Pages, as_refusal
from app.console.visit import Visit
from app.erasure.operations import Erase
from app.erasure.subjects import EraseAll, Subject
from app.errors import Refusal
from app.models.principals import Role

pages = Pages(Role.ADMIN)


def _subject(visit: Visit) -> dict[str, str]:
    return {name: given for name in Subject.model_fields if (given := visit.parameter(name))}


@pages("GET /admin/erasure")
async def show(visit: Visit, refusal: Refusal | None = None) -> Response:
    call, report = None, None
    try:
        if id := visit.parameter("call"):
            call = await visit.core.calls.get(visit.actor, id)
        elif subject := _subject(visit):
            look = EraseAll.model_validate({**subject, "reason": "To look", "dry_run": True})
            report = await visit.core.subject_erasure.erase(visit.actor, look)
    except (Refusal, ValidationError) as unfound:
        refusal = refusal or as_refusal(unfound)
    retention = visit.core.erasure.settings
    return await visit.page(
        "admin/erasure.html",
        refusal,
        call=call,
        report=report,
        retention=retention,
        archived_before=await visit.core.archives.before(),
    )


@pages("POST /admin/erasure")
async def erase(visit: Visit) -> Response:
    try:
        if not visit.parameter("call") and (subject := _subject(visit)):
            return await _erase_all(visit, subject)
        call, kept = await visit.core.erasure.erase(
            visit.actor, visit.parameter("call"), Erase(reason=visit.field("reason"))
        )
    except Refusal as refusal:
        return await show(visit, refusal)
    if kept:
        lines = [f"{each.call or each.run_id}: {each.detail}" for each in kept]
        note = "\n".join(["The call is erased. These can quote it, and cannot be erased yet:", *lines])
        visit.afterwards(f"/calls/{call.id}", note, is_warning=True)
    return visit.redirect(f"/calls/{call.id}")


async def _erase_all(visit: Visit, subject: dict[str, str]) -> Response:
    fields = {"reason": visit.field("reason"), "cancel": bool(visit.field("cancel"))}
    report = await visit.core.subject_erasure.erase(visit.actor, EraseAll.model_validate(subject | fields))
    note = f"Calls erased: {report.calls:,}. Runs erased: {report.runs:,}."
    if report.more or report.kept:
        note += " Time ran out, so erase again." if report.more else " The rest is listed below."
        # Only then does the stored answer name the person, whose data is still there.
        visit.afterwards(visit.with_query(), note, is_warning=True)
    else:
        visit.afterwards("/admin/erasure", note)
    return visit.redirect("/admin/erasure")
