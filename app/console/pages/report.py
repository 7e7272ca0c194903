"""The report for an outside auditor."""

from starlette.responses import Response

from app.api.routes.audit import as_download
from app.audit.operations import READERS
from app.audit.report.archive import ReportQuery
from app.console.routing import Pages
from app.console.visit import Visit

pages = Pages(*READERS)


@pages("GET /report.zip")
async def download(visit: Visit) -> Response:
    return as_download(await visit.core.audit_log.report(visit.actor, visit.query(ReportQuery)))
