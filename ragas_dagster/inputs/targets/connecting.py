"""The target that `init` writes: a platform's, or one that is worked out from a reply."""

import asyncio
import os
import re
from dataclasses import dataclass, field
from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Sample
from ragas_dagster.inputs.targets import threads
from ragas_dagster.inputs.targets.discovery import conversation_field, propose
from ragas_dagster.inputs.targets.http import HttpTarget, Received, StatusError
from ragas_dagster.inputs.targets.picking import Picked, reported_error, shape
from ragas_dagster.inputs.targets.protocol import TargetError
from ragas_dagster.inputs.targets.replay import ask_all
from ragas_dagster.inputs.targets.templates import map_text
from ragas_dagster.project.settings.reading import validate
from ragas_dagster.project.settings.section import VARIABLE, redact
from ragas_dagster.project.settings.target import TargetSettings

_KEYS = ("question", "query", "message", "input", "prompt", "text", "q")
"""Under which systems take a question, in the order of trying."""
_NO_OTHER_BODY_HELPS = (401, 403, 404, 429, 502, 503, 504)


@dataclass
class Connection:
    target: dict[str, Any]
    """The section of `ragas.yaml`."""
    notes: list[str] = field(default_factory=list)
    tried: Sample | None = None
    """The question that was asked, with what these settings read from the reply."""
    others: dict[str, Any] = field(default_factory=dict)
    """Further sections that the system calls for."""


def to_platform(name: str, url: str | None, app: str | None, given: dict[str, Any], question: str) -> Connection:
    """The platform's settings, with `given` laid over them. They are tried if there is an address and a key."""
    platform = yaml.safe_load((files(__package__) / "platforms.yaml").read_text(encoding="utf-8"))[name]
    if app and "app" not in platform:
        raise InputError(f"--app has no use with {name}, whose key names the app.")
    target = _addressed(platform, url or platform["address"], app)
    if name == "openai" and url and _unset(target["headers"]):
        del target["headers"]  # A server of one's own often has no key.
    target |= given | {"body": target["body"] | given.get("body", {})}
    settings, notes, others = _checked(target), [platform["note"]], platform.get("others", {})
    if (unset := _unset(target)) or not url:
        first = f"Set {' and '.join(unset)} in the environment." if unset else f"The address is {target['url']}."
        return Connection(target, [*notes, f"Nothing was asked. {first}"], None, others)
    if name == "openai":
        return to_url(target, question)
    (tried,) = ask_all(HttpTarget(settings), [Sample(id="trial", question=question)], settings).samples
    if tried.error:
        raise InputError(f"{name} at {target['url']} did not answer, so nothing was written: {tried.error}")
    return Connection(target, notes, tried, others)


def to_url(given: dict[str, Any], question: str) -> Connection:
    """Ask one question, and propose the paths from the reply. Requests are tried until the system takes one."""
    problems = []
    for request in _requests(given):
        try:
            return _proposed(request, threads.run(_send(_checked(request), question)), question)
        except TargetError as error:
            problems.append(redact(str(error), str(given))[:600])
            if not error.heard or (isinstance(error, StatusError) and error.status in _NO_OTHER_BODY_HELPS):
                break
    raise InputError(
        f"{given['url']} gave no answer, so nothing was written: {problems[0]}\nCheck that the system is running. "
        """Give a key as --header 'Authorization: Bearer ${RAG_API_KEY}', and the request as --body '{"ask": """
        """"{{question}}"}'."""
    )


def _addressed(platform: dict[str, Any], url: str, app: str | None) -> Any:
    """`url` may be the server, its API or the endpoint itself."""
    address, mark, query = url.strip().partition("?")
    pasted = re.fullmatch(rf"(?P<base>.*?)(?:{platform['endpoint']})?/*", address, re.S)
    assert pasted
    names = {"BASE": pasted["base"], "APP": app or pasted.groupdict().get("app") or platform.get("app", "")}
    if re.fullmatch(r"\w+://[^/]+/*", address):
        names["BASE"] += platform.get("usual_path", "")
    target = map_text(platform["target"], lambda text: re.sub(r"\b(BASE|APP)\b", lambda word: names[word[0]], text))
    return target | {"url": target["url"] + mark + query}


def _requests(given: dict[str, Any]) -> list[dict[str, Any]]:
    if "body" in given:
        return [given, given | {"method": "GET"}]
    if "{{" in given["url"]:
        return [given | {"method": "GET"}]
    posts = [given | {"body": {key: "{{question}}"}} for key in _KEYS]
    chat = given | {"body": {"messages": "{{messages}}"}}
    gets = [request | {"method": "GET"} for request in posts]
    return [chat, *posts] if "/chat/completions" in given["url"] else [*posts, chat, *gets]


async def _send(settings: TargetSettings, question: str) -> Received:
    target = HttpTarget(settings)
    try:
        return await asyncio.wait_for(target.send(Sample(id="trial", question=question)), settings.timeout)
    except TimeoutError:
        raise InputError(f"{settings.url} gave no answer in {settings.timeout:g} s, so nothing was written.") from None
    finally:
        await target.close()


def _proposed(request: dict[str, Any], received: Received, question: str) -> Connection:
    documents = [event.document for event in received.events()] if received.is_stream else [received.json()]
    paths = propose(documents, question)
    if (error := next(filter(None, map(reported_error, documents)), None)) and not paths["contexts"]:
        raise TargetError(f"the reply reports an error: {error}")
    if not (paths["answer"] or paths["contexts"]):
        raise TargetError(f"no text was found in a reply of the shape {shape(documents[-1] if documents else None)}")
    target = {name: value for name, value in request.items() if name not in ("tokens", *paths)} | paths
    reply = received.reply(_checked(target))
    target |= {"stream": reply.looks} if reply.looks else {}
    notes = _doubts(reply)
    body = target.get("body", {})
    if (found := conversation_field(documents)) and body and not re.search(r"\{\{(messages|history)", str(body)):
        key, path = found
        target |= {"body": body | {key: "{{conversation}}"}, "conversation": path}
        notes.append(f"The reply has a {key}, which follow-ups will send back under that name. That was not tried.")
    outcome = reply.model_dump(include={"answer", "contexts", "cited", "tokens", "cost"})
    return Connection(target, notes, Sample(id="trial", question=question, latency_seconds=received.seconds, **outcome))


def _doubts(reply: Picked) -> list[str]:
    if reply.answer is None:
        return ["The reply has no answer, so the system is taken to be a retriever alone."]
    if reply.contexts is None:
        return [
            "No retrieved text was found in the reply. Without `contexts`, faithfulness and retrieval are not scored."
        ]
    if not reply.contexts:
        return [
            "Nothing was retrieved, so the keys of a context are not known. Try --question with one that finds some."
        ]
    return []


def _checked(target: dict[str, Any]) -> TargetSettings:
    return validate(TargetSettings, target, "The target", Path())


def _unset(settings: Any) -> list[str]:
    return [name for name in dict.fromkeys(VARIABLE.findall(str(settings))) if not os.environ.get(name)]
