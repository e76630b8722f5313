"""Writing runs to a project's experiment in MLflow."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from filelock import FileLock

from ragas_dagster.core.errors import InputError, TrackingError
from ragas_dagster.project.mlflow import Connection

_NOT_WRITTEN = "MLflow could not be written to"


class Tracker(Connection):
    def find_runs(self, tag: str, value: str) -> list[Any]:
        return list(self.client.search_runs([self.experiment_id], f"tags.`{tag}` = '{value}'"))

    def has_run(self, run_id: str) -> bool:
        """Whether it is in this experiment, and not deleted."""
        return bool(self.client.search_runs([self.experiment_id], f"attributes.run_id = '{run_id}'"))

    def create_run(
        self,
        name: str,
        started: datetime,
        tags: Mapping[str, str | None],
        metrics: Mapping[str, float],
        parameters: Mapping[str, object],
    ) -> str:
        """Returns the id of the run, which is left running. Empty tags are left out."""
        given = {tag: value for tag, value in tags.items() if value}
        run = self.client.create_run(self.experiment_id, int(started.timestamp() * 1000), given, name)
        from mlflow.entities import Metric, Param

        now = int(time.time() * 1000)
        self.client.log_batch(
            run.info.run_id,
            metrics=[Metric(key, value, now, 0) for key, value in metrics.items()],
            params=[Param(key, str(value)) for key, value in parameters.items()],
        )
        return str(run.info.run_id)

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Use `client` and `experiment_id` inside this. Whatever goes wrong is a `TrackingError` with no secret."""
        try:
            # Two runs at once must not both create the database, the experiment or an evaluation's run.
            with self.asking(_NOT_WRITTEN), FileLock(self.project.state / "mlflow.lock"):
                yield
        except InputError as error:
            raise TrackingError(f"{_NOT_WRITTEN}: {error}") from None
