"""The settings of a project, and how `ragas.yaml` is read."""

from pathlib import Path
from typing import Any

from pydantic import JsonValue, field_validator, model_validator

from ragas_dagster.project.settings.deployment import ClusterSettings, StorageSettings
from ragas_dagster.project.settings.documents import OcrSettings, PrecheckSettings
from ragas_dagster.project.settings.gate import GateSettings
from ragas_dagster.project.settings.judge import JudgeSettings
from ragas_dagster.project.settings.metrics import MetricSettings
from ragas_dagster.project.settings.notify import NotifySettings
from ragas_dagster.project.settings.questions import (
    AuditSettings,
    Columns,
    CoverageSettings,
    RefreshSettings,
    SamplingSettings,
)
from ragas_dagster.project.settings.reading import read_yaml, validate
from ragas_dagster.project.settings.report import ReportSettings
from ragas_dagster.project.settings.section import ProjectPath, Section
from ragas_dagster.project.settings.target import TargetSettings, without_secrets
from ragas_dagster.project.settings.tracking import MlflowSettings
from ragas_dagster.project.settings.traffic import TrafficSettings
from ragas_dagster.project.settings.variants import Variants


class Settings(Section):
    name: str | None = None
    """The project's name; by default its folder's."""
    eval_set: ProjectPath = Path("eval_set.csv")
    """The table of questions. If it does not exist, it is drawn from `query_log`."""
    columns: Columns = {}
    """For our name of a column, yours: a header, or a path such as `inputs.question`. Empty says there is none."""
    qrels: ProjectPath | None = None
    """A TREC or BEIR qrels file that gives `reference_ids`, by the id of each question."""
    documents: ProjectPath | None = None
    """The folder of documents that the system has indexed."""
    query_log: ProjectPath | None = None
    """A table of questions that users asked."""
    corrections: ProjectPath = Path("ragas-corrections.jsonl")
    """Where `review` keeps people's verdicts on claims. They count in every scoring."""
    repository: ProjectPath | None = None
    """The git repository of the system under test; by default the one around the project."""
    parameters: dict[str, JsonValue] = {}
    """Your own parameters (k, chunk size, prompt name), recorded with each evaluation."""
    segments: tuple[str, ...] = ()
    """Columns of the eval set, such as `tenant`, by whose values results are broken down and gated."""
    target: TargetSettings | None = None
    variants: Variants = ()
    """What `sweep` ranks: a list of overrides to `target`, each with a `name`, or a `grid` of them."""
    precheck: PrecheckSettings = PrecheckSettings()
    ocr: OcrSettings = OcrSettings()
    sampling: SamplingSettings = SamplingSettings()
    refresh: RefreshSettings = RefreshSettings()
    coverage: CoverageSettings = CoverageSettings()
    audit: AuditSettings = AuditSettings()
    traffic: TrafficSettings | None = None
    """The production traffic that `monitor` scores day by day."""
    judge: JudgeSettings = JudgeSettings()
    metrics: MetricSettings = MetricSettings()
    gate: GateSettings = GateSettings()
    report: ReportSettings = ReportSettings()
    notify: NotifySettings = NotifySettings()
    mlflow: MlflowSettings = MlflowSettings()
    storage: StorageSettings = StorageSettings()
    cluster: ClusterSettings = ClusterSettings()

    _secrets_stay_out = field_validator("parameters")(without_secrets)

    @field_validator("repository")
    @classmethod
    def _exists(cls, folder: Path | None) -> Path | None:
        if folder and not folder.is_dir():
            raise ValueError(f"{folder} is not a folder")
        return folder

    @model_validator(mode="after")
    def _compute_what_is_gated(self) -> "Settings":
        metrics = self.metrics.covering(about for _, about in self.gate.checks)
        return self if metrics is self.metrics else self.model_copy(update={"metrics": metrics})

    def changed(self, changes: dict[str, Any], origin: str = "options") -> "Settings":
        """These settings with `changes`, shaped as in `ragas.yaml`, laid over them section by section."""
        merged: dict[str, Any] = dict(self)
        for name, value in changes.items():
            section = merged.get(name)
            inside = isinstance(section, Section) and isinstance(value, dict)
            merged[name] = section.model_dump(exclude_unset=True) | value if inside and section else value
        return validate(Settings, merged, origin, Path())


def load_settings(path: Path) -> Settings:
    given = read_yaml(path)
    # The gate has to know the project's folder even without a section, since the baseline's own rules may be there.
    return validate(Settings, {"gate": {}} | given if isinstance(given, dict) else given, str(path), path.parent)
