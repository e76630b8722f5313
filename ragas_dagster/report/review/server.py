"""The review's web server. It listens on loopback, and takes edits only from its own page."""

import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

import uvicorn
from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from ragas_dagster.core.errors import UserError
from ragas_dagster.core.records import Record
from ragas_dagster.report.review.desk import Desk, SetEdit, VerdictEdit

R = TypeVar("R", bound=Record)

_LARGEST_EDIT = 200_000
# In another page's frame, a person could be led to press the keys.
_HEADERS = {"Content-Security-Policy": "frame-ancestors 'none'", "Cache-Control": "no-store"}


def serve(desk: Desk, listening: socket.socket) -> None:
    """Until it is interrupted."""
    with suppress(KeyboardInterrupt):
        uvicorn.Server(uvicorn.Config(application(desk), log_level="warning", lifespan="off")).run([listening])


def application(desk: Desk) -> Starlette:
    routes = [
        Route("/", lambda _: HTMLResponse(desk.page(), headers=_HEADERS)),
        Route("/state", lambda _: JSONResponse(desk.state(), headers=_HEADERS)),
        Route("/verdict", _editing(VerdictEdit, desk.correct), methods=["POST"]),
        Route("/eval-set", _editing(SetEdit, desk.edit_set), methods=["POST"]),
    ]
    # Another site's name can be made to point at loopback, and its pages would then count as this server's own.
    hosts = Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])
    return Starlette(routes=routes, middleware=[hosts], exception_handlers={UserError: _refused, OSError: _refused})


def _editing(kind: type[R], save: Callable[[R], dict[str, Any]]) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        if request.headers.get("origin") != f"http://{request.headers['host']}":
            return PlainTextResponse("Only the review's own page may save an edit.", 403)
        if not 0 < int(request.headers.get("content-length", 0)) <= _LARGEST_EDIT:
            return PlainTextResponse(f"An edit may hold up to {_LARGEST_EDIT:,} bytes.", 413)
        try:
            edit = kind.model_validate_json(await request.body())
        except ValidationError:
            return PlainTextResponse("This is not an edit. Reload the page.", 400)
        return JSONResponse(await run_in_threadpool(save, edit))

    return endpoint


def _refused(request: Request, error: Exception) -> Response:
    return PlainTextResponse(str(error), 409, _HEADERS)
