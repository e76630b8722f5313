"""The connection to MLflow, and a project's experiment there."""

import logging
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ragas_dagster.core.errors import InputError, TrackingError, UserError
from ragas_dagster.project.ownership import Owner, is_ours, owner_of
from ragas_dagster.project.settings.section import expand, redact
from ragas_dagster.storage.databases import is_damaged

if TYPE_CHECKING:
    from mlflow import MlflowClient

    from ragas_dagster.project import Project

_SQLITE = "sqlite:///"
_OWNER = "mlflow.ragas.project."
_DELETED_TOO = 3

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Connection:
    project: "Project"

    @property
    def configured_uri(self) -> str | None:
        """As the user wrote it, with `${NAME}` not filled in."""
        from_environment = "${MLFLOW_TRACKING_URI}" if os.environ.get("MLFLOW_TRACKING_URI") else None
        return self.project.settings.mlflow.tracking_uri or from_environment

    @property
    def uri(self) -> str:
        """It may hold a password."""
        uri = expand(self.configured_uri or "") or f"{_SQLITE}{self.project.state / 'mlflow.db'}"
        if uri.startswith(_SQLITE):
            return f"{_SQLITE}{self.project.folder / uri.removeprefix(_SQLITE)}"
        if uri.startswith("databricks") or "://" in uri:
            return uri
        return (self.project.folder / Path(uri.removeprefix("file:")).expanduser()).resolve().as_uri()

    @property
    def database(self) -> Path | None:
        """The file, if the runs are kept in SQLite."""
        return Path(self.uri.removeprefix(_SQLITE).partition("?")[0]) if self.uri.startswith(_SQLITE) else None

    @property
    def in_files(self) -> bool:
        """Whether this is MLflow's older store, a folder of plain files."""
        return self.uri.startswith("file:")

    def damage(self) -> str | None:
        """What to tell the user if the database's file is damaged. MLflow would try it again for minutes."""
        with suppress(InputError):  # A variable that is not set is reported when MLflow is written to.
            if self.database and is_damaged(self.database):
                return f"{self.database} is damaged. Restore it, or delete it to start MLflow's history anew."
        return None

    @property
    def served(self) -> bool:
        """Whether a tracking server stands between us and the database."""
        return self.uri.startswith(("http", "databricks"))

    @cached_property
    def client(self) -> "MlflowClient":
        """Import nothing of MLflow's before this, which sets the variables that it reads on import."""
        # MLflow's default is to retry a server that is down for about four minutes.
        os.environ.setdefault("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "2")
        os.environ.setdefault("MLFLOW_HTTP_REQUEST_TIMEOUT", "30")
        os.environ.setdefault("MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT", "true")
        os.environ.setdefault("MLFLOW_ENABLE_ARTIFACTS_PROGRESS_BAR", "false")
        os.environ.setdefault("MLFLOW_LOGGING_LEVEL", "WARNING")
        if self.in_files:
            os.environ.setdefault("MLFLOW_ALLOW_FILE_STORE", "true")
        if damage := self.damage():
            raise InputError(damage)
        from mlflow import MlflowClient

        logging.getLogger("alembic").setLevel(logging.WARNING)
        with _created_whole(self.project.state / "mlflow.db") if not self.configured_uri else nullcontext():
            return MlflowClient(self.uri)

    def find_experiment(self) -> Any:
        """The one that the settings name. Else the first that this project used, whatever it was called then."""
        own = next(filter(None, map(self._marked, self._marks)), [])
        own.sort(key=lambda experiment: (experiment.lifecycle_stage != "active", experiment.creation_time))
        found = own[0] if own else self.client.get_experiment_by_name(self._name)
        if found and found.lifecycle_stage != "active":
            raise InputError(f"The MLflow experiment {found.name} was deleted. Restore it, or set mlflow.experiment.")
        return found

    @cached_property
    def experiment_id(self) -> str:
        artifacts, experiment = self._artifacts, self.find_experiment()
        if experiment is None:
            try:
                created = self.client.create_experiment(self._name, artifacts, self._marks)
            except Exception:
                if (experiment := self.find_experiment()) is None:
                    raise
            # Another machine may have made one at the same moment, under this name or its own folder's.
            if (experiment := experiment or self.find_experiment()) is None:
                return str(created)
        for key in self._marks.keys() - experiment.tags.keys():
            self.client.set_experiment_tag(experiment.experiment_id, key, self._marks[key])
        place, own = experiment.artifact_location, (self.project.state / "mlruns").as_uri()
        if place != own and not self.configured_uri:
            _move_artifacts(self.project.state / "mlflow.db", place, own)
        elif place not in (own, artifacts) and place.endswith("/.ragas/mlruns"):
            log.warning(
                "The MLflow experiment %s keeps its reports in another project's folder, %s. Give this project an "
                "mlflow.experiment of its own, or use a tracking server.",
                *(experiment.name, place),
            )
        return str(experiment.experiment_id)

    def _marked(self, key: str) -> list[Any]:
        return [
            experiment
            for experiment in self.client.search_experiments(_DELETED_TOO, filter_string=f"tags.`{key}` != ''")
            if key in experiment.tags and is_ours(Owner.model_validate_json(experiment.tags[key]), self.project)
        ]

    @property
    def _name(self) -> str:
        return self.project.settings.mlflow.experiment or self.project.name

    @cached_property
    def _marks(self) -> dict[str, str]:
        """The tags by which the project knows its experiment after a renaming and in a clone; the surest first."""
        if self.project.settings.mlflow.experiment:
            return {}
        owner = owner_of(self.project)
        return {_OWNER + mark: owner.model_dump_json() for mark in owner.marks}

    @property
    def _artifacts(self) -> str | None:
        """Where a new experiment keeps its files. With a database that projects can share, it is in none of them."""
        if self.served or self.in_files:
            return None
        database = self.database and self.database.resolve()
        shared = database and self.configured_uri and self.project.folder not in database.parents
        return ((database.parent if database and shared else self.project.state) / "mlruns").as_uri()

    @contextmanager
    def asking(self, trouble: str = "MLflow, which holds the evaluations, cannot be used") -> Iterator[None]:
        """Use `client` and `experiment_id` inside this. A fault of MLflow's is a `TrackingError` with no secret."""
        try:
            yield
        except UserError:
            raise
        except Exception as error:  # Each kind of store has exceptions of its own.
            reason = redact(str(error), self.configured_uri or "")
            raise TrackingError(f"{trouble}: {' '.join(reason.split())[:300]}") from None


@contextmanager
def _created_whole(database: Path) -> Iterator[None]:
    """MLflow takes seconds to create its tables, and cannot go on from where that was interrupted."""
    unfinished = database.with_suffix(".unfinished")
    if unfinished.exists() or not database.exists():
        unfinished.touch()
        database.unlink(missing_ok=True)
    yield
    unfinished.unlink(missing_ok=True)


def _move_artifacts(database: Path, old: str, new: str) -> None:
    """MLflow stores absolute paths. A project that was moved or copied must not write to where it once was.

    MLflow has no API that changes them, so this edits its tables. pyproject.toml bounds the version for that reason.
    """
    paths = {"experiments": "artifact_location", "runs": "artifact_uri", "trace_tags": "value"}
    with closing(sqlite3.connect(database, timeout=60)) as connection, connection:
        for table, column in paths.items():
            connection.execute(f"UPDATE {table} SET {column} = replace({column}, ?, ?)", (old, new))
