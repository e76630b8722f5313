"""A project's stored evaluations, and those among them that a person has accepted."""

import logging
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated

from pydantic import BeforeValidator

from ragas_dagster.analysis.comparison import Acceptance, Comparison
from ragas_dagster.analysis.gate import Outcome
from ragas_dagster.analysis.messages import Message, message
from ragas_dagster.core.errors import DamagedRecordError
from ragas_dagster.core.means import Summary
from ragas_dagster.core.records import Provenance, Record
from ragas_dagster.project import Project
from ragas_dagster.project.ownership import other_owners

log = logging.getLogger(__name__)


class Entry(Record):
    """What the history keeps of a `Comparison`, under the same names. It does not grow with the eval set."""

    provenance: Provenance | None
    outcome: Outcome
    doubtful: bool
    complete: bool
    questions: int
    metrics: dict[str, Summary]
    judge_fingerprint: str | None
    baseline: str | None
    baseline_failed: bool
    fell: bool
    gained: bool
    added: Annotated[bool, BeforeValidator(bool)]


class TrackedRun(Record):
    """An evaluation's run in MLflow."""

    run_id: str
    experiment_id: str


@dataclass(frozen=True)
class History:
    runs: dict[str, Entry] = field(default_factory=dict)
    """The evaluations that reached a verdict, by id, the latest first."""
    accepted: dict[str, Acceptance] = field(default_factory=dict)
    damaged: list[str] = field(default_factory=list)
    """What is wrong with each record that had to be left out."""
    other_projects: set[str] = field(default_factory=set)

    def is_good(self, evaluation: str) -> bool:
        """Being no worse than a run that failed sets no standard."""
        run = self.runs[evaluation]
        return evaluation in self.accepted or (run.outcome is Outcome.PASS and not run.baseline_failed)

    def notes(self) -> list[Message]:
        notes = [message("note.damaged", error=error) for error in self.damaged[:3]]
        if self.other_projects and len(self.runs) < 2:
            notes.append(message("note.other_projects", names=sorted(self.other_projects)))
        return notes


def read_history(project: Project) -> History:
    """One damaged record stops nothing but the use of its own evaluation."""
    project.store.refresh()
    store, foreign, runs = project.store, other_owners(project), {}
    found = History(other_projects=set(foreign.values()))
    for name, run in sorted(store.summaries("drift", Comparison, Entry).items()):
        if name in foreign:
            continue
        if isinstance(run, DamagedRecordError):
            found.damaged.append(str(run))
        else:
            runs[name] = run
    found.runs.update(sorted(runs.items(), key=lambda item: _time(item[1]), reverse=True))
    for name, acceptance in store.summaries("acceptance", Acceptance, Acceptance).items():
        if name in runs and isinstance(acceptance, DamagedRecordError):
            found.damaged.append(str(acceptance))
        elif name in runs and isinstance(acceptance, Acceptance) and _holds(acceptance, runs[name].provenance):
            found.accepted[name] = acceptance
    for fault in found.damaged:
        _warn_once(fault)
    return found


def history(project: Project) -> list[Entry]:
    """The project's evaluations that reached a verdict, the latest first."""
    return list(read_history(project).runs.values())


def tracked_runs(project: Project) -> dict[str, str]:
    """The id of the MLflow run, for each evaluation that has one."""
    found = project.store.summaries("mlflow_run", TrackedRun, TrackedRun)
    return {evaluation: run.run_id for evaluation, run in found.items() if isinstance(run, TrackedRun)}


def acceptance_of(project: Project, run: Comparison | Entry) -> Acceptance | None:
    found = project.store.find("acceptance", Acceptance, run.provenance.evaluation) if run.provenance else None
    return found if found and _holds(found, run.provenance) else None


def _holds(acceptance: Acceptance, run: Provenance | None) -> bool:
    """It holds for the answers that were accepted, and not for later ones under the same name."""
    return run is not None and acceptance.asked_at == run.time


def _time(run: Entry) -> float:
    return run.provenance.time.timestamp() if run.provenance else 0


@cache
def _warn_once(fault: str) -> None:
    log.warning("A stored evaluation is left out: %s", fault)
