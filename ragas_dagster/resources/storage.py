"""Assets are stored as the project's records, where commands that load no Dagster can read them."""

from typing import get_args

import dagster as dg

from ragas_dagster.core.records import Record
from ragas_dagster.project import Project
from ragas_dagster.resources.section import SectionResource
from ragas_dagster.storage.store import Store

IO_MANAGER = "ragas_io_manager"
"""Not `io_manager`, which is the user's in their own `Definitions`."""


class StorageResource(SectionResource):
    """Where evaluations and the cache are kept. Baselines are looked for there too."""

    section = "storage"


class RecordIOManager(dg.IOManager):
    """One JSON file for each asset and evaluation. An input of the type `X | None` need not have been stored."""

    def __init__(self, project: Project) -> None:
        self._project = project

    @property
    def _store(self) -> Store:
        return self._project.store

    def handle_output(self, context: dg.OutputContext, obj: Record) -> None:
        name, evaluation = _place(context)
        self._store.write(name, obj, evaluation)
        context.add_output_metadata({"path": dg.MetadataValue.path(str(self._store.path(name, evaluation)))})

    def load_input(self, context: dg.InputContext) -> Record | None:
        name, evaluation = _place(context)
        kind = context.dagster_type.typing_type
        if optional := get_args(kind):
            return self._store.find(name, optional[0], evaluation)
        record: Record = self._store.read(name, kind, evaluation)
        return record


@dg.io_manager(required_resource_keys={"ragas"})
def record_io_manager(context: dg.InitResourceContext) -> RecordIOManager:
    return RecordIOManager(context.resources.ragas)


def _place(context: dg.InputContext | dg.OutputContext) -> tuple[str, str | None]:
    return context.asset_key.path[-1], context.asset_partition_key if context.has_asset_partitions else None
