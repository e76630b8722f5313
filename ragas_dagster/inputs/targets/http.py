"""A system behind an HTTP endpoint that replies with JSON or with server-sent events."""

import asyncio
import json
import re
import time
from dataclasses import dataclass, field
from http.cookiejar import CookieJar, DefaultCookiePolicy
from typing import Any

import httpx
from socksio import SOCKSError

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Sample
from ragas_dagster.inputs.targets.events import DONE, Chunk, Event, read_events
from ragas_dagster.inputs.targets.picking import (
    Picked,
    pick,
    pick_conversation,
    pick_reply,
    reported_error,
    shape,
    storable,
)
from ragas_dagster.inputs.targets.protocol import Reply, TargetError
from ragas_dagster.inputs.targets.stream import join_events
from ragas_dagster.inputs.targets.templates import (
    CONVERSATION,
    fill_body,
    fill_headers,
    fill_url,
    sends_history,
    with_variables,
)
from ragas_dagster.language.models.limits import retry_after
from ragas_dagster.project.proxies import route
from ragas_dagster.project.settings.section import expand
from ragas_dagster.project.settings.target import PLACEHOLDER, TargetSettings

MAX_REPLY_BYTES = 16 << 20

_STREAM = "text/event-stream"
_SECONDS_AFTER_DONE = 0.25
"""Some servers send their sources just after `[DONE]`, and some never close the connection."""


class StatusError(TargetError):
    """The system replied with a status that is no success."""

    def __init__(self, response: httpx.Response, text: str) -> None:
        self.status = status = response.status_code
        detail = response.headers.get("location") or " ".join(text.split())
        # A server may quote the credentials that it turns down.
        detail = "check target.headers" if status in (401, 403) else detail
        super().__init__(
            f"HTTP {status} {response.reason_phrase}: {detail}".rstrip(": "),
            retry=status in (408, 429) or status >= 500,
            wait=retry_after(response.headers),
            heard=status != 429,
        )


class HttpTarget:
    def __init__(self, settings: TargetSettings) -> None:
        self._settings = settings
        self._url, self._body = expand(settings.url or ""), with_variables(settings.body)
        self._version_url = expand(settings.version_url or "")
        accept = _STREAM if settings.stream else f"application/json, {_STREAM}, */*;q=0.1"
        self._client = _client(settings, "url", accept)
        self._version_client = _client(settings, "version_url", "*/*") if self._version_url else None
        self._opener = _client(settings, "conversation_url", "application/json") if settings.conversation_url else None
        self.stateful, self.takes_history = "conversation" in settings.placeholders, sends_history(settings)

    async def ask(self, sample: Sample) -> Reply:
        if self._settings.conversation and not sample.history:
            sample = sample.model_copy(update={"conversation": await self._open_conversation()})
        received = await self.send(sample)
        # In the event loop, reading a long stream would add to the latency of the other questions.
        reply = await asyncio.to_thread(received.reply, self._settings)
        conversation = reply.conversation or sample.conversation
        if self._settings.conversation and conversation is None:
            raise TargetError(f"target.conversation: `{self._settings.conversation}` gives no id in the reply")
        return reply.model_copy(update={"latency_seconds": received.seconds, "conversation": conversation})

    async def send(self, sample: Sample) -> "Received":
        url, body = fill_url(self._url, sample), fill_body(self._body, sample)
        headers = fill_headers(self._settings.headers, sample)
        if self._settings.method == "POST":
            return await self._fetch(self._client, "POST", url, json=body, headers=headers)
        in_url = set(PLACEHOLDER.findall(self._url)) - {"conversation"}
        if in_url and "body" not in self._settings.model_fields_set:
            return await self._fetch(self._client, "GET", url, headers=headers)
        return await self._fetch(self._client, "GET", httpx.URL(url).copy_merge_params(_query(body)), headers=headers)

    async def version(self) -> str | None:
        if self._version_client is None:
            return None
        received = await self._fetch(self._version_client, "GET", self._version_url)
        if self._settings.version or received.text().lstrip().startswith("{"):
            return str(pick(received.json(), self._settings.version or "commit || version", "version"))
        if not (version := received.text().strip().strip('"')[:200]):
            raise TargetError("the reply of target.version_url is empty")
        return version

    async def close(self) -> None:
        for client in filter(None, (self._client, self._version_client, self._opener)):
            await client.aclose()

    async def _open_conversation(self) -> str | None:
        """Its id. Without an address for that, the first reply will give it."""
        if self._opener is None:
            return None
        opened = await self._fetch(self._opener, "POST", expand(self._settings.conversation_url or ""), json={})
        document, path = opened.json(), self._settings.conversation
        if (conversation := pick_conversation([document], path)) is None:
            problem = reported_error(document) or f"`{path}` gives no id in a reply of the shape {shape(document)}"
            raise TargetError(f"target.conversation_url opened no conversation: {problem}")
        return conversation

    async def _fetch(self, client: httpx.AsyncClient, method: str, url: str | httpx.URL, **options: Any) -> "Received":
        """A successful reply. It is timed from when the request is sent, so setting up our side does not count."""
        sent = time.perf_counter()

        async def trace(step: str, _: Any) -> None:
            nonlocal sent
            if step.endswith("send_request_headers.started"):
                sent = time.perf_counter()

        try:
            async with client.stream(method, url, extensions={"trace": trace}, **options) as response:
                received = Received(response)
                await received.read(sent)
        except (httpx.LocalProtocolError, httpx.InvalidURL):
            raise TargetError(
                "the request is not valid HTTP; check target.url, and target.headers for line breaks"
            ) from None
        except (httpx.HTTPError, SOCKSError) as error:
            problem = f"no reply from {self._settings.url}: {type(error).__name__} {error}"
            raise TargetError(problem, retry=True, heard=not isinstance(error, httpx.ConnectError)) from None
        if not response.is_success:
            raise StatusError(response, received.content.decode(response.encoding or "utf-8", errors="replace"))
        return received


@dataclass
class Received:
    response: httpx.Response
    content: bytearray = field(default_factory=bytearray)
    chunks: list[Chunk] = field(default_factory=list)
    seconds: float = 0
    """From the request to the last byte, or to `[DONE]`."""

    async def read(self, sent: float) -> None:
        self.seconds, done = time.perf_counter() - sent, False
        try:
            async with asyncio.timeout(None) as deadline:
                async for content in self.response.aiter_bytes():
                    self.chunks.append(Chunk(time.perf_counter() - sent, content))
                    self.content += content
                    if len(self.content) > MAX_REPLY_BYTES:
                        raise TargetError(f"the reply is larger than the limit of {MAX_REPLY_BYTES >> 20} MB")
                    if not done:
                        self.seconds = self.chunks[-1].seconds
                        if done := bool(DONE.search(self.content, max(0, len(self.content) - len(content) - 16))):
                            deadline.reschedule(asyncio.get_running_loop().time() + _SECONDS_AFTER_DONE)
        except (TimeoutError, httpx.TransportError):
            if not done:
                raise

    @property
    def kind(self) -> str:
        return str(self.response.headers.get("content-type", "")).partition(";")[0].strip().lower()

    @property
    def is_stream(self) -> bool:
        return self.kind == _STREAM or bool(re.match(rb"(?:\xef\xbb\xbf)?\s*(?:data|event):", self.content))

    def text(self) -> str:
        """Bytes that are not of the encoding would be scored as U+FFFD."""
        encoding = "utf-8" if self.is_stream else self.response.encoding or "utf-8"
        try:
            return self.content.decode(encoding).removeprefix("\ufeff")
        except UnicodeDecodeError as error:
            remedy = "as every event stream must be" if self.is_stream else "or name its charset in Content-Type"
            raise TargetError(
                f"the reply is not valid {encoding.upper()} at byte {error.start}, so it has another encoding, such "
                f"as GBK. Have the system send UTF-8, {remedy}"
            ) from None

    def reply(self, settings: TargetSettings) -> Picked:
        reply = join_events(self.events(), settings) if self.is_stream else pick_reply(self.json(), settings)
        # RAGFlow reports a failure of its model as an answer, with the code of a success.
        if (reply.answer or "").startswith("**ERROR**"):
            raise TargetError(f"the reply reports an error: {reply.answer}", retry=True)
        return reply

    def events(self) -> list[Event]:
        events = read_events(self.chunks)
        self.text()  # After the events, since a stream that was cut inside a character is to be asked again.
        return events

    def json(self) -> Any:
        text = self.text()
        try:
            document = json.loads(text)
        except (ValueError, RecursionError):
            raise TargetError(
                f"the reply is {self.kind or 'of no stated type'} and is not JSON: {' '.join(text.split())}"
            ) from None
        return storable(document)


def _client(settings: TargetSettings, setting: str, accept: str) -> httpx.AsyncClient:
    """For the address under `setting`. It keeps no cookies, by which a system would join questions into a session."""
    url = PLACEHOLDER.sub("x", expand(getattr(settings, setting) or ""))
    if not _is_address(url):
        raise InputError(f"target.{setting}: {getattr(settings, setting)} is not an http:// or https:// address.")
    headers = httpx.Headers({"Accept": accept})
    fixed = {name: value for name, value in settings.headers.items() if not CONVERSATION.search(value)}
    headers.update({name.encode(): expand(value).encode() for name, value in fixed.items()})
    return httpx.AsyncClient(
        headers=headers,
        cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),
        timeout=None,
        limits=httpx.Limits(max_connections=None),
        **route(url),
    )


def _query(body: dict[str, Any]) -> dict[str, Any]:
    """A query string has no form for a list of turns but JSON."""
    nested = [key for key, value in body.items() if isinstance(value, list) and any(type(v) is dict for v in value)]
    return body | {key: json.dumps(body[key], ensure_ascii=False) for key in nested}


def _is_address(url: str) -> bool:
    try:
        parsed = httpx.URL(url)
    except httpx.InvalidURL:
        return False
    return parsed.scheme in ("http", "https") and bool(parsed.host) and (parsed.port or 0) < 65536
