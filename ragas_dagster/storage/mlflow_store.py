"""Evaluations that are kept in MLflow. `.ragas/` holds the work in progress, and copies of what was fetched.

An evaluation's records are one artifact of its run. The experiment has a tag for each evaluation, which points to that
run and sums it up, so one request lists them all. The tag is written last, and no two evaluations write the same one.
"""

import secrets
import shutil
from collections.abc import Mapping
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Protocol
from zipfile import ZIP_DEFLATED, ZipFile

from pydantic import ValidationError

from ragas_dagster.core.errors import DamagedRecordError, InputError
from ragas_dagster.core.records import Record, digest
from ragas_dagster.storage.files import replacing
from ragas_dagster.storage.store import R, Store, parsed, serialised

# MLflow's pages hide the tags whose names start with "mlflow.".
_LISTING, _ACCEPTANCE = "mlflow.ragas.evaluation.", "mlflow.ragas.acceptance."
_LISTED = "mlflow.ragas.listed"
_LONGEST_TAG = 5000
"""What every MLflow server takes."""
_DELETED_ONLY = 2
_ARCHIVE = "records.zip"
_RESULTS = ("replay", "scores", "drift")


class Server(Protocol):
    @property
    def client(self) -> Any: ...

    def find_experiment(self) -> Any:
        """The project's experiment as it is now, or `None`."""

    def asking(self) -> AbstractContextManager[None]:
        """Whatever goes wrong inside is an error for the user."""


class Listing(Record):
    evaluation: str
    run_id: str
    version: str
    summaries: dict[str, Any]
    """By the name of the record. One that is too long for a tag is `None`."""


class _Copy(Record):
    """Marks a local folder that holds nothing which MLflow lacks."""

    place: str
    version: str


@dataclass(frozen=True)
class _Catalogue:
    experiment_id: str = ""
    place: str = ""
    """Tells this experiment from one with the same id on another server."""
    listings: dict[str, Listing] = field(default_factory=dict)
    tags: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class MlflowStore(Store):
    """A local folder of an evaluation counts in place of MLflow's. Records of the whole project stay local."""

    server: Server

    def folder(self, evaluation: str | None) -> Path:
        folder = self._folder(evaluation)
        listing = self._catalogue.listings.get(evaluation) if evaluation and self._is_copy(evaluation) else None
        if listing and not (folder / "report.html").exists():
            with self.server.asking(), TemporaryDirectory() as scratch:
                self.server.client.download_artifacts(listing.run_id, "", scratch)
                files = (path for path in Path(scratch).iterdir() if path.is_file() and path.name != _ARCHIVE)
                for path in sorted(files, key=lambda path: path.name == "report.html"):
                    with replacing(folder / path.name) as copy:
                        shutil.copyfile(path, copy)
        return folder

    def evaluations(self, having: str) -> list[str]:
        listed = (item.evaluation for item in self._absent() if having in (*_RESULTS, *item.summaries))
        return sorted({*listed, *self._local.evaluations(having)})

    def write(self, name: str, record: Record, evaluation: str | None = None) -> None:
        if name == "acceptance" and evaluation in self._catalogue.listings:
            self._tag(_ACCEPTANCE, evaluation, serialised(record))
        if name in _RESULTS:
            self.path("copy", evaluation).unlink(missing_ok=True)
        super().write(name, record, evaluation)

    def find(self, name: str, kind: type[R], evaluation: str | None = None) -> R | None:
        if name == "acceptance" and evaluation and (tag := self._catalogue.tags.get(_key(_ACCEPTANCE, evaluation))):
            return parsed(tag, kind, f"MLflow's acceptance of {evaluation}")
        return super().find(name, kind, evaluation)

    def summaries(self, name: str, kind: type[Record], summary: type[R]) -> dict[str, R | DamagedRecordError]:
        found: dict[str, R | DamagedRecordError] = {}
        for item in (item for item in self._absent() if name in item.summaries):
            try:
                found[item.evaluation] = summary.model_validate(item.summaries[name])
            except ValidationError:  # It was too long, or another release wrote it. The record itself will tell.
                self._folder(item.evaluation)
        found |= self._local.summaries(name, kind, summary)
        for evaluation in self._catalogue.listings if name == "acceptance" else ():
            if _key(_ACCEPTANCE, evaluation) in self._catalogue.tags:
                found[evaluation] = summary.model_validate(self.read(name, kind, evaluation), from_attributes=True)
        return found

    def refresh(self) -> None:
        self.__dict__.pop("_catalogue", None)

    def remove(self, evaluation: str) -> None:
        """Its run is left to the caller."""
        catalogue = self._catalogue
        with self.server.asking():
            for key in (_key(_LISTING, evaluation), _key(_ACCEPTANCE, evaluation)):
                if key in catalogue.tags:
                    self.server.client.delete_experiment_tag(catalogue.experiment_id, key)
            if listing := catalogue.listings.pop(evaluation, None):
                with suppress(Exception):  # The run may have been purged, and this only keeps listings quick.
                    self.server.client.delete_tag(listing.run_id, _LISTED)
        self._local.remove(evaluation)

    def listed_run(self, evaluation: str) -> str | None:
        listing = self._catalogue.listings.get(evaluation)
        return listing.run_id if listing else None

    def unpublished(self) -> set[str]:
        """The evaluations with a report here that MLflow lacks, or has in an older state."""
        place, copies = self._catalogue.place, self._local.summaries("copy", _Copy, _Copy)
        published = {name for name, copy in copies.items() if isinstance(copy, _Copy) and copy.place == place}
        return set(self._local.evaluations("report")) - published

    def publish(self, evaluation: str, run_id: str, summaries: Mapping[str, Record]) -> None:
        """Put the records into the run, and list it."""
        folder, client = self._local.folder(evaluation), self.server.client
        with self.server.asking(), TemporaryDirectory() as scratch:
            with ZipFile(Path(scratch, _ARCHIVE), "w", ZIP_DEFLATED) as archive:
                for path in folder.glob("[!.]*.json*"):
                    if path.name.endswith((".json", ".gz")) and path.stem not in ("copy", "report-data"):
                        archive.write(path, path.name)
            client.log_artifacts(run_id, scratch)
            client.set_tag(run_id, _LISTED, "true")
        if (accepted := folder / "acceptance.json").exists():
            self._tag(_ACCEPTANCE, evaluation, accepted.read_text(encoding="utf-8"))
        dumped: dict[str, Any] = {name: record.model_dump(mode="json") for name, record in summaries.items()}
        listing = Listing(evaluation=evaluation, run_id=run_id, version=secrets.token_hex(6), summaries=dumped)
        if len(serialised(listing)) > _LONGEST_TAG:
            listing = listing.model_copy(update={"summaries": dumped | {"drift": None}})
        self._local.path("copy", evaluation).unlink(missing_ok=True)
        self._tag(_LISTING, evaluation, serialised(listing))
        self._local.write("copy", _Copy(place=self._catalogue.place, version=listing.version), evaluation)

    @property
    def _local(self) -> Store:
        return Store(self.root, self.index)

    @cached_property
    def _catalogue(self) -> _Catalogue:
        """What MLflow holds. Copies of what it holds no longer are dropped on the way."""
        # Before the question, so that what another process publishes meanwhile is not taken for forgotten.
        copies = self._local.summaries("copy", _Copy, _Copy)
        with self.server.asking():
            if (experiment := self.server.find_experiment()) is None:
                return _Catalogue()
            deleted = self._deleted_by_hand(experiment.experiment_id)
        tags, place = experiment.tags, f"{experiment.experiment_id} {experiment.creation_time}"
        found = (parsed(tags[key], Listing, f"MLflow's tag {key}") for key in tags if key.startswith(_LISTING))
        listings = {item.evaluation: item for item in found if item.run_id not in deleted}
        for name, copy in copies.items():
            current = listings[name].version if name in listings else None
            if isinstance(copy, _Copy) and copy.place == place and copy.version != current:
                self._local.remove(name)
        return _Catalogue(experiment.experiment_id, place, listings, tags)

    def _deleted_by_hand(self, experiment_id: str) -> set[str]:
        deleted, token = set[str](), None
        while True:
            wanted = f"tags.`{_LISTED}` = 'true'"
            page = self.server.client.search_runs([experiment_id], wanted, _DELETED_ONLY, page_token=token)
            deleted.update(run.info.run_id for run in page)
            if not (token := page.token):
                return deleted

    def _absent(self) -> list[Listing]:
        """The evaluations that have no folder here."""
        return [item for name, item in self._catalogue.listings.items() if not self._local.folder(name).exists()]

    def _is_copy(self, evaluation: str) -> bool:
        return self._local.path("copy", evaluation).exists()

    def _folder(self, evaluation: str | None) -> Path:
        folder = super()._folder(evaluation)
        # Work in progress goes on without a word to MLflow.
        if evaluation is None or (folder.exists() and not self._is_copy(evaluation)):
            return folder
        if (listing := self._catalogue.listings.get(evaluation)) and not folder.exists():
            self._fetch(listing, folder)
        return folder

    def _fetch(self, listing: Listing, folder: Path) -> None:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with self.server.asking(), TemporaryDirectory(dir=self.root) as scratch:
            records = Path(scratch, "records")
            with ZipFile(self.server.client.download_artifacts(listing.run_id, _ARCHIVE, scratch)) as archive:
                archive.extractall(records, [name for name in archive.namelist() if "/" not in name])
            copy = _Copy(place=self._catalogue.place, version=listing.version)
            (records / "copy.json").write_text(serialised(copy), encoding="utf-8")
            try:
                records.rename(folder)
            except OSError:
                if not folder.exists():  # Otherwise another process was quicker.
                    raise

    def _tag(self, prefix: str, evaluation: str, value: str) -> None:
        if len(value) > _LONGEST_TAG:
            raise InputError(f"MLflow keeps at most {_LONGEST_TAG} characters on {evaluation}. Shorten the reason.")
        with self.server.asking():
            self.server.client.set_experiment_tag(self._catalogue.experiment_id, _key(prefix, evaluation), value)
        self.refresh()


def _key(prefix: str, evaluation: str) -> str:
    return prefix + digest(evaluation)[:20]
