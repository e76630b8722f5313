"""A scripted OpenAI-compatible server on loopback, for tests and benchmarks of the protocol.

It judges by word overlap, so its verdicts follow the sample. They say nothing of any real model's accuracy.
"""

import json
import re
import sys
import threading
import time
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

_SHARED_WORDS_FOR_SUPPORT = 0.7


@dataclass
class Response:
    body: Any
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)


@dataclass
class Received:
    """One request. `number` counts from 1, in the order of arrival."""

    number: int
    path: str
    headers: dict[str, str]
    body: dict[str, Any]
    time: float

    @property
    def prompt(self) -> str:
        return "\n".join(message["content"] for message in self.body["messages"])

    @property
    def characters(self) -> int:
        """The messages and the schema."""
        return len(self.prompt) + len(json.dumps(self.body.get("response_format", "")))

    @property
    def kind(self) -> str:
        for kind, mark in {"rating": '"grade"', "grounding": '"directness"', "retrieval": '"needed"'}.items():
            if mark in self.prompt:
                return kind
        return "agreement"

    def sentences(self, label: str) -> dict[int, str]:
        return {int(number): text for number, text in re.findall(rf"^{label}(\d+): (.*)$", self.prompt, re.M)}

    def verdicts(self) -> dict[str, Any]:
        """A well-formed reply to this request."""
        answer, reference, contexts = map(self.sentences, "ARC")
        if self.kind == "rating":
            return {"reason": "Scripted.", "grade": 5 if "please" in self.prompt.lower() else 2, "confidence": "high"}
        if self.kind == "grounding":
            return {"answer": _checked("A", answer, contexts), "directness": "direct"}
        if self.kind == "agreement":
            both = {"answer": _checked("A", answer, reference), "reference": _checked("R", reference, answer)}
            return both | {"confidence": "high"}
        question = re.findall(r"<question>\n(.*?)\n</question>", self.prompt, re.S)[0]
        needed = [number for number, text in contexts.items() if _overlap(question, text) >= 0.4]
        blind = {"answer": contexts[needed[0]] if needed else ""}
        rest = {"reference": _checked("R", reference, contexts)} if reference else blind
        return {"needed": needed, "confidence": "high", **rest}


Script = Callable[[Received], Response | dict[str, Any] | str | None]
"""Returns a whole response, or the content of the model's message, or `None` for the server's own verdicts."""


def completion(content: Any, finish_reason: str = "stop", **fields: Any) -> Response:
    """A chat completion with no usage unless that is given."""
    text = json.dumps(content, ensure_ascii=False) if isinstance(content, dict) else content
    choice = {"index": 0, "finish_reason": finish_reason, "message": {"role": "assistant", "content": text}}
    return Response({"object": "chat.completion", "choices": [choice], **fields})


def error(status: int, message: str, headers: dict[str, str] | None = None, **fields: Any) -> Response:
    return Response({"error": {"message": message, **fields}}, status, headers or {})


class JudgeServer:
    """Use it in a `with`. A request waits for one of `slots`, then takes `latency` seconds."""

    def __init__(self, script: Script | None = None, *, latency: float = 0, slots: int = 64) -> None:
        self.script, self.latency = script, latency
        self.embed: Callable[[Received], Response | None] | None = None
        self.requests: list[Received] = []
        self.embedding_requests: list[Received] = []
        self.tokens = 0
        """As billed."""
        self.most_in_flight = 0
        self._in_flight = 0
        self._lock, self._slots = threading.Lock(), threading.Semaphore(slots)
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.respond = self._respond
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def settings(self, **changes: Any) -> dict[str, Any]:
        """A `judge` section that uses this server for embeddings too, so that no model is loaded."""
        return {"type": "openai", "model": "scripted", "base_url": self.url, "embeddings": "hashed"} | changes

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.shutdown()
        self._server.server_close()

    def _respond(self, path: str, headers: dict[str, str], body: dict[str, Any]) -> Response:
        log = self.embedding_requests if "/embeddings" in path else self.requests
        with self._lock:
            log.append(request := Received(len(log) + 1, path, headers, body, time.monotonic()))
            self._in_flight += 1
            self.most_in_flight = max(self.most_in_flight, self._in_flight)
        try:
            with self._slots:
                time.sleep(self.latency)
                return self._chat(request) if log is self.requests else self._embeddings(request)
        finally:
            with self._lock:
                self._in_flight -= 1

    def _chat(self, request: Received) -> Response:
        reply = self.script(request) if self.script else None
        if isinstance(reply, Response):
            return reply
        content = request.verdicts() if reply is None else reply
        usage = {"prompt_tokens": len(request.prompt) // 4, "completion_tokens": len(str(content)) // 4}
        with self._lock:
            self.tokens += sum(usage.values())
        return completion(content, usage=usage)

    def _embeddings(self, request: Received) -> Response:
        if self.embed and (response := self.embed(request)):
            return response
        data = [{"index": index, "embedding": _vector(text)} for index, text in enumerate(request.body["input"])]
        with self._lock:
            self.tokens += (tokens := len("".join(request.body["input"])) // 4 + 1)
        return Response({"data": data, "usage": {"prompt_tokens": tokens}})


class _Server(ThreadingHTTPServer):
    request_queue_size = 256
    respond: Callable[..., Response]

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A client that has given up is no fault of the script's."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Server

    def do_POST(self) -> None:
        sent = self.rfile.read(length := int(self.headers["content-length"]))
        if len(sent) < length:
            return
        headers = {name.lower(): value for name, value in self.headers.items()}
        response = self.server.respond(self.path, headers, json.loads(sent))
        content = (response.body if isinstance(response.body, str) else json.dumps(response.body)).encode()
        self.send_response(response.status)
        for name, value in {"content-type": "application/json", **response.headers}.items():
            self.send_header(name, value)
        self.send_header("content-length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_: Any) -> None:
        pass


def _words(text: str) -> set[str]:
    return set(re.findall(r"[a-z]{3,}|\d+|[\u4e00-\u9fff]", text.lower()))


def _overlap(text: str, source: str) -> float:
    return len(_words(text) & _words(source)) / max(1, len(_words(text)))


def _vector(text: str) -> list[float]:
    buckets = {zlib.crc32(word.encode()) % 64 for word in _words(text)} or {0}
    return [float(index in buckets) for index in range(64)]


def _checked(label: str, sentences: dict[int, str], sources: dict[int, str]) -> dict[str, Any]:
    return {f"{label}{number}": _sentence(text, sources) for number, text in sentences.items()}


def _sentence(text: str, sources: dict[int, str]) -> dict[str, Any]:
    if re.search(r"don't know|无法回答", text):
        return {"kind": "refusal", "claims": []}
    share, best = max(((_overlap(text, source), number) for number, source in sources.items()), default=(0, 0))
    supported = share >= _SHARED_WORDS_FOR_SUPPORT
    claim = {
        "text": text,
        "evidence": [best] if supported else [],
        "verdict": "supported" if supported else "unsupported",
        "hedged": "probably" in text,
        "confidence": "low" if 0.4 < share < 0.9 else "high",
    }
    return {"kind": "statement", "claims": [claim]}
