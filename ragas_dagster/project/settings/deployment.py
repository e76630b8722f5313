"""Settings: where state is kept, and how work is spread over workers."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from ragas_dagster.project.settings.section import Section, Unused, Url


class StorageSettings(Section):
    evaluations: Url | None = None
    """For evaluations: `mlflow`, a shared folder or an fsspec URL (`s3://bucket/rag`); by default `.ragas/`."""
    cache: Url | None = None
    """A Redis URL for the cache, such as `${REDIS_URL}`; by default a SQLite file in `.ragas/`."""
    cache_days: Annotated[int, Field(ge=1)] = 180
    """Redis forgets an entry that has not been used for this many days."""

    @property
    def in_mlflow(self) -> bool:
        return (self.evaluations or "").lower() == "mlflow"

    def unused(self) -> Iterator[Unused]:
        if not self.cache:
            yield ["cache_days"], "without storage.cache: the cache in .ragas/ forgets nothing"


class ClusterSettings(Section):
    shard_size: Annotated[int, Field(ge=1)] | None = None
    """With more than this many samples to judge, Celery workers judge them in shards of at most this size."""
    broker: Url | None = None
    """The Redis URL of Celery's queue; by default `storage.cache`."""
    worker_timeout: Annotated[float, Field(gt=0)] = 60
    """After this many seconds with no word from its worker, a shard is given up and the run judges it itself."""

    def unused(self) -> Iterator[Unused]:
        if not self.shard_size:
            yield ["broker", "worker_timeout"], "without cluster.shard_size: nothing is sent to workers"
