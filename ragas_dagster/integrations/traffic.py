"""A project's traffic, from whichever source its settings name, through to stored scores."""

import logging
from collections.abc import Iterator, Sequence
from datetime import date

from ragas_dagster.inputs.traffic.archive import Archive, expire, traffic_settings
from ragas_dagster.inputs.traffic.files import LogFiles
from ragas_dagster.inputs.traffic.langfuse import LangfuseFiles
from ragas_dagster.inputs.traffic.otel import OtelFiles
from ragas_dagster.inputs.traffic.records import Day, DaySample
from ragas_dagster.inputs.traffic.sampling import sample_days
from ragas_dagster.inputs.traffic.source import Source
from ragas_dagster.integrations.tracking.traffic import MlflowTraces
from ragas_dagster.project import Project
from ragas_dagster.scoring.traffic import score_days

log = logging.getLogger(__name__)


def open_source(project: Project) -> Source:
    settings = traffic_settings(project.settings)
    if settings.files:
        return LogFiles(project, settings.files)
    if settings.otel:
        return OtelFiles(project, settings.otel)
    return LangfuseFiles(project, settings.langfuse) if settings.langfuse else MlflowTraces(project)


def sample_traffic(project: Project, days: Sequence[date]) -> list[DaySample]:
    """Draw and store the sample of each day."""
    expire(project)
    archive, samples = Archive.of(project), []
    for sample in sample_days(open_source(project), days):
        earlier = archive.find("sample", DaySample, name := str(sample.day))
        # Logs are rotated, and what is left of a day is no random sample of it.
        shrunk = earlier if earlier and sample.requests < earlier.requests else None
        if shrunk and not sample.down:
            advice = f"To take what is left, delete {archive.folder(name)}."
            log.warning(
                "%s now has only %d of its %d requests, and keeps its sample. %s",
                name,
                sample.requests,
                shrunk.requests,
                advice,
            )
        samples.append(shrunk.model_copy(update={"down": sample.down}) if shrunk else sample)
        archive.write("sample", samples[-1], name)
    return samples


def score_traffic(project: Project, days: Sequence[date]) -> list[Day]:
    """Score and store the samples of these days. Traces in MLflow get their scores too."""
    scored = list(_scored(project, days))
    expire(project)
    return scored


def _scored(project: Project, days: Sequence[date]) -> Iterator[Day]:
    source = open_source(project)
    samples = [Archive.of(project).read("sample", DaySample, str(day)) for day in days]
    for sample, (day, rows) in zip(samples, score_days(project, samples), strict=True):
        if isinstance(source, MlflowTraces) and rows:
            try:
                source.write_back({item.origin: row for item, row in zip(sample.exchanges, rows, strict=False)})
            except OSError as error:
                log.warning(
                    "The scores of %s are kept, and not all are in MLflow. Run it again. %.300s", day.day, error
                )
        yield day
