"""A system behind an HTTP endpoint that replies with JSON or with server-sent events."""

import json
import re
from collections.abc import Callable
from typing import Any
from urllib.parse import quote

import httpx

from ragas_dagster.errors import InputError
from ragas_dagster.records import Sample
from ragas_dagster.settings.section import expand
from ragas_dagster.settings.target import PLACEHOLDER, TargetSettings
from ragas_dagster.tables.reading import plain
from ragas_dagster.targets.protocol import Reply, Target, TargetError, pick, pick_reply
from ragas_dagster.targets.stream import join_events, read_events

MAX_REPLY_BYTES = 16 << 20


class HttpTarget(Target):
    def __init__(self, settings: TargetSettings) -> None:
        self._settings = settings
        # Variables are filled in before the question is, so a question that says ${API_KEY} stays that text.
        self._url, self._body = expand(settings.url or ""), _map_text(settings.body, expand)
        self._version_url = expand(settings.version_url or "")
        if not re.match(r"https?://[^/]", self._url):
            raise InputError(f"target.url: {settings.url} must start with http:// or https://.")
        headers = {name: expand(value).encode() for name, value in settings.headers.items()}
        limits = httpx.Limits(max_connections=None)
        self._client = httpx.AsyncClient(
            headers=[(k.encode(), v) for k, v in headers.items()], timeout=None, limits=limits
        )

    async def ask(self, sample: Sample) -> Reply:
        values = {**sample.columns, "question": sample.question, "id": sample.id}
        url = _fill(self._url, values, lambda text: quote(text, safe=""))
        body = _map_text(self._body, lambda text: _fill(text, values, str))
        if self._settings.method == "POST":
            kind, text = await self._fetch("POST", url, json=body)
        else:
            in_url = "body" not in self._settings.model_fields_set and PLACEHOLDER.search(self._url)
            kind, text = await self._fetch("GET", url if in_url else httpx.URL(url).copy_merge_params(body))
        if kind == "text/event-stream":
            return join_events(read_events(text), self._settings)
        return pick_reply(_json(kind, text), self._settings)

    async def version(self) -> str | None:
        if not self._version_url:
            return None
        kind, text = await self._fetch("GET", self._version_url)
        if self._settings.version:
            return str(pick(_json(kind, text), self._settings.version, "version"))
        if text.lstrip().startswith("{"):
            return str(pick(_json(kind, text), "commit || version", "version"))
        return text.strip().strip('"')[:200]

    async def close(self) -> None:
        await self._client.aclose()

    async def _fetch(self, method: str, url: str | httpx.URL, **options: Any) -> tuple[str, str]:
        """The media type and text of a successful reply."""
        content = bytearray()
        try:
            async with self._client.stream(method, url, **options) as response:
                async for chunk in response.aiter_bytes():
                    content += chunk
                    if len(content) > MAX_REPLY_BYTES:
                        raise TargetError(f"the reply is larger than the limit of {MAX_REPLY_BYTES >> 20} MB")
        except httpx.LocalProtocolError:
            raise TargetError("the request is not valid HTTP; check target.headers for line breaks") from None
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise TargetError(
                f"no reply from {self._settings.url}: {type(error).__name__} {error}", retry=True
            ) from None
        text = content.decode(response.encoding or "utf-8", errors="replace").removeprefix("\ufeff")
        if not response.is_success:
            raise _refused(response, text)
        return response.headers.get("content-type", "").partition(";")[0].strip().lower(), text


def _refused(response: httpx.Response, text: str) -> TargetError:
    status, wait = response.status_code, response.headers.get("retry-after", "")
    # A server may quote the credentials that it turns down.
    detail = (
        "check target.headers" if status in (401, 403) else response.headers.get("location") or " ".join(text.split())
    )
    return TargetError(
        f"HTTP {status} {response.reason_phrase}: {detail}".rstrip(": "),
        retry=status in (408, 429) or status >= 500,
        wait=float(wait) if wait.isdecimal() else None,
    )


def _json(kind: str, text: str) -> Any:
    try:
        return plain(json.loads(text))
    except (ValueError, RecursionError):
        raise TargetError(
            f"the reply is {kind or 'of no stated type'} and is not JSON: {' '.join(text.split())}"
        ) from None


def _fill(template: str, values: dict[str, Any], escape: Callable[[str], str]) -> str:
    def value(match: re.Match[str]) -> str:
        if match[1] not in values:
            raise TargetError(f"the request uses {match[0]}, and the eval set has no such column")
        return escape("" if values[match[1]] is None else str(values[match[1]]))

    return PLACEHOLDER.sub(value, template)


def _map_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {key: _map_text(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [_map_text(item, change) for item in value]
    return change(value) if isinstance(value, str) else value
