"""The assets, jobs, schedules and sensors of a project, put together."""

from collections.abc import Sequence

import dagster as dg

from ragas_dagster.orchestration import daily, jobs, schedules, sensors
from ragas_dagster.orchestration.prefix import Prefix
from ragas_dagster.resources import (
    IO_MANAGER,
    JudgeResource,
    ProjectResource,
    StorageResource,
    TargetResource,
    TrackingResource,
)
from ragas_dagster.resources.project import ragas_project
from ragas_dagster.resources.storage import record_io_manager


def build_definitions(
    project: ProjectResource,
    *,
    key_prefix: str | Sequence[str] = (),
    deps: Sequence[dg.AssetsDefinition | dg.AssetKey | str] = (),
    judge: JudgeResource | None = None,
    target: TargetResource | None = None,
    tracking: TrackingResource | None = None,
    storage: StorageResource | None = None,
) -> dg.Definitions:
    """Definitions to merge with your own. `deps` are assets of yours, such as an index, that `replay` comes after."""
    prefix = Prefix([key_prefix] if isinstance(key_prefix, str) else list(key_prefix))
    resources = {
        "project": project,
        "judge": judge or JudgeResource(),
        "target": target or TargetResource(),
        "tracking": tracking or TrackingResource(),
        "storage": storage or StorageResource(),
        "ragas": ragas_project,
        IO_MANAGER: record_io_manager,
    }
    assets = dg.map_asset_specs(
        lambda spec: spec.merge_attributes(deps=deps) if spec.key == prefix.key("replay") else spec,
        prefix.load_assets(),
    )
    return dg.Definitions.merge(
        dg.Definitions(assets=assets, resources=resources),
        jobs.definitions(prefix, assets),
        schedules.definitions(prefix, project),
        daily.definitions(prefix, project),
        sensors.definitions(prefix),
    )


def code_location(project: ProjectResource) -> dg.Definitions:
    """The project by itself. Here what is materialized from the asset graph runs in one process too, as jobs do."""
    return dg.Definitions.merge(build_definitions(project), dg.Definitions(executor=dg.in_process_executor))
