"""The sheets of `reviews/` as pages beside Dagster's, so that nobody needs a shell on the server to fill one in."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Any

import dagster as dg
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from ragas_dagster.analysis.audit import read_audit
from ragas_dagster.assets.refresh import applied_metadata
from ragas_dagster.assets.signs import SHEETS_LINK
from ragas_dagster.core.errors import InputError, UserError
from ragas_dagster.inputs.questions.applying import Applied, apply_sheets
from ragas_dagster.inputs.questions.proposal import read_sheet
from ragas_dagster.inputs.questions.sheets import new_sheet
from ragas_dagster.project import Project
from ragas_dagster.report import sheets
from ragas_dagster.storage.files import replacing

_LARGEST_UPLOAD = 20_000_000
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; img-src data:; style-src 'unsafe-inline'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
}


class SheetPages:
    def __init__(self, instance: dg.DagsterInstance, *, read_only: bool) -> None:
        self._instance, self._read_only = instance, read_only

    @property
    def routes(self) -> list[Route]:
        return [
            Route(SHEETS_LINK, self._list),
            Route(f"{SHEETS_LINK}eval-set", self._eval_set),
            Route(f"{SHEETS_LINK}{{name}}/download", self._download),
            Route(f"{SHEETS_LINK}{{name}}", self._show),
            Route(f"{SHEETS_LINK}{{name}}", self._take, methods=["POST"]),
        ]

    def _list(self, request: Request) -> Response:
        return HTMLResponse(sheets.list_page(Project.open()), headers=_HEADERS)

    def _eval_set(self, request: Request) -> Response:
        path = Project.open().settings.eval_set
        if not path.is_file():
            raise InputError(f"There is no {path.name} yet.")
        return FileResponse(path, filename=path.name)

    def _download(self, request: Request) -> Response:
        path = sheets.named(Project.open(), request.path_params["name"])
        return FileResponse(path, filename=path.name)

    def _show(self, request: Request) -> Response:
        project = Project.open()
        path = sheets.named(project, request.path_params["name"])
        page = path.read_bytes() if path.suffix == ".html" else sheets.sheet_page(project, path)
        return HTMLResponse(page, headers=_HEADERS)

    async def _take(self, request: Request) -> Response:
        own = request.headers.get("origin", "").partition("://")[2] == request.headers.get("host")
        if self._read_only or not (own or request.headers.get("sec-fetch-site") == "same-origin"):
            return Response("This server is read-only, or the form is not its own.", 403)
        if not 0 < int(request.headers.get("content-length", 0)) <= _LARGEST_UPLOAD:
            raise InputError(f"A sheet may have up to {_LARGEST_UPLOAD // 1_000_000} MB.")
        project = Project.open()
        path = sheets.named(project, request.path_params["name"])
        async with request.form(max_fields=100_000) as form:
            if isinstance(upload := form.get("sheet"), UploadFile):
                kept = await run_in_threadpool(_keep, project, path, upload.filename or "", await upload.read())
                return RedirectResponse(kept.name, 303)
            return await run_in_threadpool(self._apply, project, path, dict(form))

    def _apply(self, project: Project, path: Path, form: Mapping[str, Any]) -> Response:
        """What was typed is in the sheet before anything can be refused."""
        path = sheets.fill_in(project, path, form)
        applied: Applied | None = None
        try:
            applied, fault = apply_sheets(project, [path], date.today()), None
        except UserError as error:
            fault = str(error)
        if applied:
            self._instance.report_runless_asset_event(
                dg.AssetObservation("refresh_proposal", metadata=applied_metadata(applied))
            )
        return HTMLResponse(sheets.sheet_page(project, path, applied, fault), headers=_HEADERS)


def _keep(project: Project, original: Path, name: str, content: bytes) -> Path:
    """Beside the original, which may hold someone else's work."""
    kind, ending = sheets.kind_of(original), Path(name).suffix.lower()
    if ending not in (".xlsx", ".csv"):
        raise InputError("Choose the filled sheet, as .xlsx or .csv.")
    path = new_sheet(project, f"{kind}-filled", date.today(), ending[1:])
    with replacing(path) as scratch:
        scratch.write_bytes(content)
        try:
            read_audit(project, [scratch], keep=False) if kind == "audit" else read_sheet(scratch)
        except InputError as error:
            raise InputError(str(error).replace(str(scratch), name).replace(scratch.name, name)) from None
    return path
