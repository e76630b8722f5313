"""Which project an evaluation or an experiment belongs to, where several share a store or an MLflow server."""

import secrets
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Record, digest

if TYPE_CHECKING:
    from ragas_dagster.project import Project

SETTINGS_FILE = "ragas.yaml"


class Owner(Record):
    """A folder's name differs from clone to clone, and a shallow clone lacks the first commit, so no one fact tells."""

    name: str | None
    folder: str
    first_commit: str | None
    origin: str | None
    """The repository's name on its remote."""
    path: str | None
    """Of the project, inside the repository."""
    checkout: str | None = None
    """Where the project is in no repository: a random id that is kept in its `.ragas/`."""

    @property
    def marks(self) -> list[str]:
        """Keys that stay the same when the project is renamed; the surest first."""
        facts = [self.checkout] if self.checkout else [self.first_commit, self.origin]
        return [digest(fact, self.path)[:20] for fact in facts if fact]


def claim(project: "Project", evaluation: str) -> None:
    """Mark an evaluation as this project's. One that is another's is refused."""
    if project.settings.storage.evaluations:
        if (owner := project.store.find("owner", Owner, evaluation)) is None:
            project.store.write("owner", owner_of(project), evaluation)
        elif not is_ours(owner, project):
            raise InputError(
                f"The evaluation {evaluation} belongs to the project {owner.name or owner.folder}, "
                "which shares storage.evaluations. Choose another name."
            )


def other_owners(project: "Project") -> dict[str, str]:
    """The project's name, for each evaluation that is known to be another's."""
    if not project.settings.storage.evaluations:
        return {}
    ours, owners = owner_of(project), project.store.summaries("owner", Owner, Owner)
    same = cache(lambda owner: _same(owner, ours, project))
    return {
        evaluation: owner.name or owner.folder if isinstance(owner, Owner) else "unknown"
        for evaluation, owner in owners.items()
        if not (isinstance(owner, Owner) and same(owner))
    }


def is_ours(owner: Owner, project: "Project") -> bool:
    return _same(owner, owner_of(project), project)


def owner_of(project: "Project") -> Owner:
    repository, folder = project.repository, project.folder.resolve()
    top, first_commit, origin = repository.top_folder(), repository.first_commit(), repository.origin_name()
    path = folder.relative_to(top).as_posix() if top and folder.is_relative_to(top) else None
    return Owner(
        name=project.settings.name,
        folder=folder.name,
        first_commit=first_commit,
        origin=origin,
        path=path,
        checkout=None if path and (first_commit or origin) else _checkout(project),
    )


def _checkout(project: "Project") -> str:
    path = project.state / "checkout"
    with suppress(FileExistsError), path.open("x") as file:
        file.write(secrets.token_hex(8))
    return path.read_text()


def _same(theirs: Owner, ours: Owner, project: "Project") -> bool:
    known: dict[str, bool] = {
        fact: value == getattr(ours, fact) for fact, value in theirs if value and getattr(ours, fact)
    }
    if known.get("checkout"):
        return True
    if known.get("first_commit") is False:
        return False
    if known.get("name") is False:
        # It was renamed if it is in the same place of the same repository. A fork has another origin.
        return bool(known.get("path") and known.get("origin", known.get("first_commit")))
    if known.get("path") is False:
        # The project has moved, unless there still is one in the old place.
        return (
            "name" in known
            and not Path(project.repository.top_folder() or "", theirs.path or "", SETTINGS_FILE).exists()
        )
    if "name" in known:
        return True
    return known.get("first_commit") or known.get("origin", known["folder"])
