"""`init`."""

import json
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ragas_dagster.cli.console import say
from ragas_dagster.core.errors import InputError
from ragas_dagster.project.scaffold import FILES, as_yaml, write_project
from ragas_dagster.project.scaffold.documents import Documents, find_documents

if TYPE_CHECKING:
    from ragas_dagster.inputs.targets.connecting import Connection

Platform = StrEnum("Platform", ["dify", "ragflow", "fastgpt", "openai"])


def init(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="Where to write.")] = Path(),
    url: Annotated[
        str | None, typer.Option("--url", metavar="URL", help="Your system. One question is asked, to find the paths.")
    ] = None,
    platform: Annotated[
        Platform | None, typer.Option(case_sensitive=False, help="What the system is built on.")
    ] = None,
    app: Annotated[
        str | None, typer.Option("--app", "--model", metavar="ID", help="RAGFlow's chat id, or OpenAI's model.")
    ] = None,
    header: Annotated[
        list[str] | None, typer.Option(metavar="'NAME: VALUE'", help="A request header. Write a key as ${NAME}.")
    ] = None,
    body: Annotated[str | None, typer.Option(metavar="JSON", help='The request, with "{{question}}" in it.')] = None,
    question: Annotated[str | None, typer.Option(metavar="TEXT", help="The question to try the system with.")] = None,
    documents: Annotated[
        Path | None, typer.Option(metavar="DIR", help="What the system has indexed; by default the documents in DIR.")
    ] = None,
) -> None:
    if (app and not platform) or ((header or body or question) and not (url or platform)):
        raise InputError("--app needs --platform, and --header, --body and --question need --url or --platform.")
    found = find_documents(folder, documents) if url or platform or documents else None
    settings, notes = dict[str, Any](), list[str]()
    if url or platform:
        connection = _connect(url, platform, app, _request(header, body), question or _question_about(found))
        settings, notes = {"target": connection.target} | connection.others, connection.notes
    if found:
        settings["documents"] = found.folder.as_posix()
        settings |= {"precheck": {"ignore": list(found.ignore)}} if found.ignore else {}
        say(
            f"Documents: {len(found.files)} in {folder / found.folder}."
            + " --documents names others." * (not documents)
        )
    written = write_project(folder, settings, notes)
    for name in FILES:
        if (folder / name).exists():
            say(f"{'Wrote' if name in written else 'Kept'} {folder / name}")
    if settings and "ragas.yaml" not in written:
        say(f"Put this into ragas.yaml, or delete that file and run this again:\n\n{as_yaml(settings)}")
    say(f"Next: {_next_step(folder, settings)}")


def _connect(url: str | None, platform: str | None, app: str | None, given: dict[str, Any], asked: str) -> "Connection":
    from ragas_dagster.cli.dry_run import print_reply
    from ragas_dagster.inputs.targets.connecting import to_platform, to_url

    connection = to_platform(platform, url, app, given, asked) if platform else to_url({"url": url} | given, asked)
    if connection.tried:
        print_reply(connection.tried)
        say("If the answer does not fit the question, the system wants another request: give it with --body.\n")
    for line in (as_yaml({"target": connection.target}), *connection.notes):
        say(line)
    return connection


def _request(headers: list[str] | None, body: str | None) -> dict[str, Any]:
    given: dict[str, Any] = {}
    for name, colon, value in (header.partition(":") for header in headers or ()):
        if not (colon and name.strip() and value.strip()):
            raise InputError("--header: write it as 'Authorization: Bearer ${RAG_API_KEY}', in single quotes.")
        given.setdefault("headers", {})[name.strip()] = value.strip()
    if body:
        try:
            given["body"] = json.loads(body)
        except ValueError as error:
            raise InputError(f"--body is not JSON: {error}.") from None
        if not isinstance(given["body"], dict):
            raise InputError("""--body must be a JSON object, such as '{"ask": "{{question}}"}'.""")
    return given


def _question_about(documents: Documents | None) -> str:
    """One that is likely to retrieve something."""
    if not (documents and documents.files):
        return "What can you help me with?"
    title = documents.files[0].stem.replace("_", " ").replace("-", " ")
    return f"What do the documents say about {title}?" if title.isascii() else f"关于{title}，文档里是怎么说的？"


def _next_step(folder: Path, settings: dict[str, Any]) -> str:
    if "target" not in settings:
        return "point `target` in ragas.yaml at your system, then try `ragas-dagster run --dry-run` there."
    if (folder / "eval_set.csv").exists():
        return "`ragas-dagster run`."
    if "documents" in settings:
        return "`ragas-dagster draft --apply` drafts questions from the documents, and `ragas-dagster run` evaluates."
    return "write your questions into eval_set.csv, or set `documents` and use `ragas-dagster draft`. Then `run`."
