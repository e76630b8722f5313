"""`dagster-webserver` with more routes, to reports, review sheets and the monitor's page. It takes the same options.

A browser follows no `file:` link from a web page, and a check's metadata is written before any port is known. So the
link is a path on Dagster's own address. Dagster has no public way to add a route, so this module, and no other, relies
on its internals. pyproject.toml bounds the version for that reason.
"""

import os
from pathlib import Path
from typing import Any

from dagster_webserver import app, cli
from dagster_webserver.webserver import DagsterWebserver
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route

from ragas_dagster.core.errors import InputError, UserError
from ragas_dagster.inputs.traffic.archive import Archive
from ragas_dagster.orchestration.sheet_pages import SheetPages
from ragas_dagster.project import Project
from ragas_dagster.report.monitor import MONITOR_LINK
from ragas_dagster.storage.store import Store

# The page quotes the system's answers, so it gets an origin of its own, apart from Dagster's API.
_HEADERS = {
    "Content-Security-Policy": "sandbox allow-scripts allow-downloads allow-popups",
    "Cache-Control": "no-cache",
}


def report_page(request: Request) -> Response:
    evaluation = request.path_params["evaluation"]
    try:
        path = Project.open().store.folder(evaluation) / "report.html"
    except InputError:
        # A report needs no settings, unless they say that it is kept elsewhere.
        path = Store(Path(os.environ.get("RAGAS_PROJECT", "")) / ".ragas").folder(evaluation) / "report.html"
        if not path.exists():
            raise
    if not path.exists():
        return PlainTextResponse("This evaluation has no report yet. Materialize `report`.", status_code=404)
    return HTMLResponse(path.read_bytes(), headers=_HEADERS)


def monitor_page(request: Request) -> Response:
    path = Archive.of(Project.open()).page
    if not path.exists():
        return PlainTextResponse("No traffic has been scored yet. Run the job `monitor`.", status_code=404)
    return HTMLResponse(path.read_bytes(), headers=_HEADERS)


def _explained(request: Request, error: Exception) -> Response:
    return PlainTextResponse(str(error), 409)


class _WithReports(DagsterWebserver[Any, Any]):
    def build_routes(self) -> Any:
        sheets = SheetPages(self._process_context.instance, read_only=self._process_context.read_only)
        ours = [Route("/reports/{evaluation:path}/report.html", report_page), Route(MONITOR_LINK, monitor_page)]
        return [*ours, *sheets.routes, *super().build_routes()]

    def create_asgi_app(self, **options: Any) -> Any:
        made = super().create_asgi_app(**options)
        made.add_exception_handler(UserError, _explained)
        return made


if __name__ == "__main__":
    app.DagsterWebserver = _WithReports  # type: ignore[attr-defined,assignment,misc,unused-ignore]
    cli.main()
