"""Assets are stored as the project's records, where commands that load no Dagster can read them."""

import dagster as dg

from ragas_dagster.records import Record
from ragas_dagster.resources.project import ProjectResource


class RecordIOManager(dg.ConfigurableIOManager):
    """One JSON file for each asset and evaluation."""

    project: ProjectResource

    def handle_output(self, context: dg.OutputContext, obj: Record) -> None:
        store, place = self.project.open().store, _place(context)
        store.write(place[0], obj, place[1])
        context.add_output_metadata({"path": dg.MetadataValue.path(str(store.path(*place)))})

    def load_input(self, context: dg.InputContext) -> Record:
        name, evaluation = _place(context)
        record: Record = self.project.open().store.read(name, context.dagster_type.typing_type, evaluation)
        return record


def _place(context: dg.InputContext | dg.OutputContext) -> tuple[str, str | None]:
    return context.asset_key.path[-1], context.asset_partition_key if context.has_asset_partitions else None
