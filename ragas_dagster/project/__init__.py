"""A user's project: a folder with `ragas.yaml`, and `.ragas/` for state."""

import getpass
import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ragas_dagster.core.errors import InputError
from ragas_dagster.project.git import Repository
from ragas_dagster.project.logs import guard_logs
from ragas_dagster.project.mlflow import Connection
from ragas_dagster.project.ownership import SETTINGS_FILE
from ragas_dagster.project.settings import Settings, load_settings
from ragas_dagster.project.settings.section import expand
from ragas_dagster.storage.cache import Cache, RedisCache
from ragas_dagster.storage.mlflow_store import MlflowStore
from ragas_dagster.storage.store import Store

__all__ = ["SETTINGS_FILE", "Project"]

_CI_USERS = ("GITHUB_TRIGGERING_ACTOR", "GITHUB_ACTOR", "GITLAB_USER_LOGIN")


@dataclass(frozen=True)
class Project:
    """With `root=None` there is no project: default settings, and the cache in the user's cache folder."""

    root: Path | None
    settings: Settings

    def __post_init__(self) -> None:
        guard_logs(self.settings)
        storage = self.settings.storage
        if self.settings.cluster.shard_size and not (storage.cache and storage.evaluations):
            raise InputError("cluster.shard_size needs storage.cache and storage.evaluations, which workers share.")
        if self.settings.cluster.shard_size and storage.in_mlflow:
            raise InputError("Workers cannot share shards through MLflow. Give storage.evaluations a folder or a URL.")

    @classmethod
    def find(cls, folder: Path | None = None) -> "Project":
        """The project in `folder` or `RAGAS_PROJECT`; else the nearest around the working directory, if any."""
        if named := folder or os.environ.get("RAGAS_PROJECT"):
            root: Path | None = Path(named).resolve()
        else:
            root = next((up for up in (Path.cwd(), *Path.cwd().parents) if (up / SETTINGS_FILE).exists()), None)
        return cls(root, load_settings(root / SETTINGS_FILE) if root else Settings())

    @classmethod
    def open(cls, folder: Path | None = None) -> "Project":
        """As `find`, for work that needs a project."""
        project = cls.find(folder)
        if project.root is None:
            raise InputError(f"There is no {SETTINGS_FILE} in or above {Path.cwd()}. Run `ragas-dagster init`.")
        return project

    @property
    def folder(self) -> Path:
        return self.root or Path.cwd()

    @cached_property
    def state(self) -> Path:
        """The folder for everything that the product keeps. Git never sees it."""
        home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        state = self.root / ".ragas" if self.root else home / "ragas-dagster"
        if not (state / ".gitignore").exists():
            state.mkdir(parents=True, exist_ok=True)
            (state / ".gitignore").write_text("*\n")
        return state

    @cached_property
    def cache(self) -> Cache:
        storage = self.settings.storage
        if storage.cache:
            return RedisCache(expand(storage.cache), storage.cache_days)
        return Cache(self.state / "cache" / "cache.db")

    @cached_property
    def store(self) -> Store:
        storage, index = self.settings.storage, self.state / "cache" / "index"
        if not storage.evaluations:
            return Store(self.state, index)
        if not storage.in_mlflow:
            return Store.at(expand(storage.evaluations), self.folder, index)
        server = Connection(self)
        if not server.configured_uri:
            raise InputError(
                "storage.evaluations is mlflow, and no server is named. Set mlflow.tracking_uri or MLFLOW_TRACKING_URI."
            )
        return MlflowStore(self.state, index, server=server)

    @property
    def repository(self) -> Repository:
        return Repository(self.settings.repository or self.folder)

    def person(self, named: str | None) -> str:
        """Who acts: the one that is named, or else the CI's user, git's, or this machine's."""
        in_ci = next(filter(None, map(os.environ.get, _CI_USERS)), None)
        return (named or "").strip() or in_ci or self.repository.user() or getpass.getuser()

    @property
    def name(self) -> str:
        return self.settings.name or self.folder.name
