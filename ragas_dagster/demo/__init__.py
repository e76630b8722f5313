"""The sample project: a help desk for Larkspur Coffee, an invented chain. All of its text is model-written."""

import csv
import os
import random
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

from ragas_dagster.core.errors import InputError
from ragas_dagster.demo.traffic import write_traffic
from ragas_dagster.project.scaffold import write_project

DEFAULT_FOLDER = Path("demo-project")

_HERE = Path(__file__).parent
_MARK = "larkspur-demo"
_LOG_ROWS, _LOG_DAYS = 400, 120
_FOREIGN_VARIABLES = ("GIT_", "RAGAS_COMMIT", "RAGAS_BRANCH", "MLFLOW_TRACKING_URI", "DAGSTER_HOME")


def write_demo(folder: Path) -> str:
    """Write the project as a git repository, and return the message of its first commit."""
    from ragas_dagster.demo.documents import write_documents

    if shutil.which("git") is None:
        raise InputError("The demo is a git repository, and git is not installed.")
    _clear(folder)
    shutil.copytree(_HERE / "project", folder, ignore=shutil.ignore_patterns("__pycache__"), dirs_exist_ok=True)
    write_project(folder)
    write_documents(_HERE / "knowledge", folder / "documents")
    queries = (_HERE / "queries.txt").read_text(encoding="utf-8").splitlines()
    _write_log(folder / "query_log.csv", queries)
    write_traffic(folder, queries)
    _git(folder, "init", "--quiet")
    _git(folder, "symbolic-ref", "HEAD", "refs/heads/main")
    return _commit(folder, "Answer from the knowledge base with BM25")


def commit_regression(folder: Path) -> str:
    """A change that looks harmless: it saves memory, and the end of each section can no longer be retrieved."""
    for name, old, new in (
        ("helpdesk.py", "CHUNK_SENTENCES = 12", "CHUNK_SENTENCES = 3"),
        ("ragas.yaml", "chunk_sentences: 12", "chunk_sentences: 3"),
    ):
        path = folder / name
        path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    return _commit(folder, "Shrink the index by keeping chunks short")


@contextmanager
def own_environment() -> Iterator[None]:
    """Hide variables that belong to the user's real project, so the demo never writes to their servers."""
    hidden = {name: os.environ.pop(name) for name in list(os.environ) if name.startswith(_FOREIGN_VARIABLES)}
    try:
        yield
    finally:
        os.environ.update(hidden)


def _clear(folder: Path) -> None:
    """Remove an earlier demo, but for its cache. Anything that the user made or changed there stops it."""
    if not folder.exists() or not any(folder.iterdir()):
        return
    mark = folder / ".git" / _MARK
    if not mark.exists() or mark.read_text() != _git(folder, "rev-parse", "--all") or _git(folder, "status", "-s"):
        raise InputError(f"{folder} is not empty, and is not an untouched demo. Name another folder, or remove it.")
    state = folder / ".ragas"
    for path in [*folder.iterdir(), *state.glob("*")]:
        if path not in (state, state / "cache", state / ".gitignore"):
            shutil.rmtree(path) if path.is_dir() else path.unlink()


def _write_log(path: Path, queries: list[str]) -> None:
    """Dated back from today, so that the log always has recent entries."""
    draw, now = random.Random(0), datetime.now(UTC)
    asked = [*queries, *draw.choices(queries, k=_LOG_ROWS - len(queries))]
    rows = sorted((now - timedelta(days=draw.uniform(0, _LOG_DAYS)), query) for query in asked)
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("timestamp", "query"), *((f"{time:%FT%TZ}", query) for time, query in rows)])


def _commit(folder: Path, message: str) -> str:
    _git(folder, "add", "--all")
    _git(folder, "commit", "--quiet", "--message", message)
    (folder / ".git" / _MARK).write_text(_git(folder, "rev-parse", "--all"))
    return message


def _git(folder: Path, *arguments: str) -> str:
    """Without the user's own git settings, whose hooks and signing are not meant for this repository."""
    variables = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    variables |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    identity = ("-c", "user.name=ragas-dagster demo", "-c", "user.email=demo@example.invalid")
    command = ["git", *identity, *arguments]
    return subprocess.run(command, cwd=folder, env=variables, check=True, capture_output=True, text=True).stdout
