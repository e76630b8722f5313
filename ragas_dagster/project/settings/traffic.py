"""Settings: production traffic, which `monitor` scores day by day."""

from collections.abc import Iterator
from datetime import date
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from ragas_dagster.project.settings.questions import Columns, Cron, Zone
from ragas_dagster.project.settings.section import ProjectPath, Section, Unused, Url

_SOURCES = ("files", "mlflow", "otel", "langfuse")


class TrafficSettings(Section):
    files: ProjectPath | None = None
    """A file, folder or glob of logged requests, one a row. `traffic: logs` is short for this."""
    mlflow: str | None = None
    """The MLflow experiment that holds your system's traces. Scores are written back to them."""
    otel: ProjectPath | None = None
    """A file, folder or glob of OpenTelemetry spans in OTLP JSON, by the GenAI or the OpenInference conventions."""
    langfuse: ProjectPath | None = None
    """A file, folder or glob of Langfuse exports."""
    tracking_uri: Url | None = None
    """The MLflow server that has the traces; by default the one that evaluations are logged to."""
    columns: Columns = {}
    """For `files`: our name, and then your header or path, as in `timestamp: request.at`. They add to `columns`."""
    feedback: str | None = None
    """The column, assessment or score that holds users' thumbs; by default `feedback`, `user_feedback` or `thumbs`."""
    rows: Annotated[int, Field(ge=1, le=10_000)] = 200
    """The most requests that are scored for a day."""
    minutes: Annotated[float, Field(gt=0)] | None = None
    """After this much judging, a day's other requests are left unscored."""
    metrics: Annotated[tuple[str, ...], Field(min_length=1)] | None = None
    """The metrics to score and watch. By default those of the project that need no reference."""
    topics: Annotated[int, Field(ge=1, le=100)] | None = None
    """How many topics to find where the traffic names none. By default the number up to 20 that fits best."""
    keep_days: Annotated[int, Field(ge=1, le=36500)] = 90
    """The text of requests is kept for this many days. Their scores stay."""
    late_days: Annotated[int, Field(ge=0, le=30)] = 2
    """So many days before yesterday are read again, for rows that came late."""
    timezone: Zone | None = None
    """The zone of the days, of `cron`, and of times that name none; by default `sampling.timezone`."""
    start: date | None = None
    """The first day that Dagster offers for backfills; by default 90 days ago."""
    cron: Cron = "0 3 * * *"
    """When the schedule fires."""
    scheduled: bool = False
    """Start the schedule turned on. Otherwise it is turned on in Dagster's UI."""

    @model_validator(mode="before")
    @classmethod
    def _files_alone(cls, given: Any) -> Any:
        return {"files": given} if isinstance(given, str) else given

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if sum(getattr(self, name) is not None for name in _SOURCES) != 1:
            raise ValueError(f"give exactly one of {', '.join(_SOURCES)}")
        return self

    def unused(self) -> Iterator[Unused]:
        if not self.mlflow:
            yield ["tracking_uri"], "without traffic.mlflow"
        if not self.files:
            yield ["columns"], "without traffic.files"
        if self.otel:
            yield ["feedback"], "with traffic.otel: no thumbs are read from spans"
