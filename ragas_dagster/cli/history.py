"""`history`."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import typer

from ragas_dagster.analysis.circumstances import flattened
from ragas_dagster.analysis.comparison import Acceptance
from ragas_dagster.analysis.history import Entry, read_history, tracked_runs
from ragas_dagster.analysis.messages import ENGLISH
from ragas_dagster.analysis.question_history import Answered, QuestionHistory, question_history
from ragas_dagster.analysis.refs import find_evaluations
from ragas_dagster.cli.console import print_json, say, shortened
from ragas_dagster.cli.options import JsonOption, ProjectOption
from ragas_dagster.integrations.tracking import log_missing_evaluations
from ragas_dagster.project import Project
from ragas_dagster.project.mlflow import Connection
from ragas_dagster.storage.mlflow_store import MlflowStore

_KEPT = {"outcome", "complete", "questions", "metrics", "baseline", "judge_fingerprint", "doubtful"}
_LONGEST_ANSWER = 300
_CHANGED = {"ground_truth": "reference", "judge_fingerprint": "judge"}
_NOT_SENT = "Evaluations that are on another machine get here when `ragas-dagster history --log-missing` is run there."
_NOT_SHARED = "To share evaluations through your MLflow server, set `storage: {evaluations: mlflow}` in ragas.yaml."


def history(
    where: Annotated[
        list[str] | None, typer.Option(metavar="TEST", help='Such as "faithfulness > 0.85". May be repeated.')
    ] = None,
    commit: Annotated[str | None, typer.Option(metavar="REF", help="Only evaluations of this commit.")] = None,
    question: Annotated[
        str | None, typer.Option(metavar="ID", help="One question's answers and scores, and where it broke.")
    ] = None,
    limit: Annotated[int, typer.Option(metavar="N", min=1, help="Show the latest N.")] = 20,
    log_missing: Annotated[bool, typer.Option("--log-missing", help="First log to MLflow what it missed.")] = False,
    project: ProjectOption = None,
    as_json: JsonOption = False,
) -> None:
    opened = Project.open(project)
    if log_missing:
        log_missing_evaluations(opened)
    past, store = read_history(opened), opened.store
    runs = find_evaluations(opened, [*past.runs.values()], where or (), commit)
    if question is not None:
        found = question_history(opened, question.strip(), runs, [*past.runs.values()], limit)
        if as_json:
            print_json(found.model_dump(mode="json"))
        else:
            _print_question(found, opened.settings.gate.metrics)
        return
    unsent = store.unpublished() if isinstance(store, MlflowStore) else set()
    tracked = {name: run_id for name, run_id in tracked_runs(opened).items() if name not in unsent}
    entries = [_entry(run, past.accepted, tracked) for run in runs[:limit]]
    if as_json:
        print_json({"total": len(runs), "evaluations": entries})
    elif not entries:
        say("No evaluation matches." if where or commit else "There is no evaluation yet. Run `ragas-dagster run`.")
        if isinstance(store, MlflowStore) and not past.runs:
            say(_NOT_SENT)
        elif not past.runs and Connection(opened).configured_uri and not opened.settings.storage.evaluations:
            say(_NOT_SHARED)
    else:
        asked = [name for name in runs[0].metrics if any(name in text for text in where or ())]
        _print(entries, list(dict.fromkeys([*asked, *opened.settings.gate.metrics])))
        if len(runs) > limit:
            say(f"{len(runs) - limit} earlier evaluations are not shown; raise --limit.")
        if where:
            last = entries[0]
            say(f"Last met on {_time(last)} UTC, at {last['label']}, with {_parameters(last) or 'no parameters'}.")


def _entry(run: Entry, accepted: Mapping[str, Acceptance], tracked: Mapping[str, str]) -> dict[str, Any]:
    assert run.provenance is not None
    acceptance = accepted.get(run.provenance.evaluation)
    return {
        **run.provenance.model_dump(mode="json", exclude={"revision"}),
        **run.provenance.revision.model_dump(),
        "label": run.provenance.revision.label,
        **run.model_dump(mode="json", include=_KEPT),
        "accepted": acceptance.model_dump(mode="json", include={"by", "why", "time"}) if acceptance else None,
        "mlflow_run_id": tracked.get(run.provenance.evaluation),
    }


def _print(entries: Sequence[dict[str, Any]], metrics: Sequence[str]) -> None:
    """A block for each evaluation: a table with a column for each metric would not fit a terminal."""
    for entry in entries:
        marks = {
            entry["branch"]: entry["branch"],
            "unverified": entry["commit"] and not entry["verified"],
            "with doubts": entry["doubtful"],
            "incomplete": not entry["complete"],
            "another judge": entry["judge_fingerprint"] != entries[0]["judge_fingerprint"],
            "another eval set": entry["eval_set_digest"] != entries[0]["eval_set_digest"],
            "not in MLflow": not entry["mlflow_run_id"],
        }
        about = ", ".join([f"{entry['questions']} questions", *(mark for mark, applies in marks.items() if applies)])
        say(f"{entry['label']}  {entry['outcome']}  {_time(entry)}  {entry['evaluation']}  ({about})", "bold")
        means = ((name, entry["metrics"].get(name, {}).get("mean")) for name in metrics)
        say("  " + "  ".join(f"{name} {mean:.3f}" for name, mean in means if mean is not None))
        if accepted := entry["accepted"]:
            say(f"  Accepted by {accepted['by']} on {_time(accepted)}: {' '.join(accepted['why'].split())}")
        if parameters := _parameters(entry):
            say(f"  {parameters}")


def _print_question(found: QuestionHistory, gated: Sequence[str]) -> None:
    latest = found.answers[0]
    say(f"{latest.id}: {shortened(latest.question, _LONGEST_ANSWER)}", "bold")
    if latest.ground_truth:
        say(f"Reference: {shortened(latest.ground_truth, _LONGEST_ANSWER)}")
    for item in found.answers:
        state = ENGLISH(f"fault.{item.fault}") if item.fault else "no fault"
        say(f"{_place(item)}  {state}", "bold red" if item.fault else "bold")
        numbers = {name: value for name, value in item.metrics.items() if value is not None}
        shown = [name for name in gated if name in numbers] or numbers
        scores = "  ".join(f"{name} {numbers[name]:.2f}" for name in shown)
        sources = item.sources and f"Retrieved: {', '.join(item.sources)}"
        for line in filter(None, (item.answer, item.failure, sources, scores)):
            say(f"  {shortened(str(line), _LONGEST_ANSWER)}")
    if broke := found.broke:
        changed = [f"the {_CHANGED.get(name, name)}" for name in broke.changed]
        changed += [f"{name} from {old} to {new}" for name, (old, new) in broke.parameters.items()]
        say(f"It broke at {_place(broke.after)}. It last had no fault at {_place(broke.before)}.", "bold")
        say(f"What changed between them: {', '.join(changed) or 'nothing that is recorded'}.")
    elif latest.fault and not latest.failure:
        say("No earlier evaluation of this branch or its baseline's had it without a fault.")


def _place(item: Answered) -> str:
    run = item.provenance
    about = ", ".join(filter(None, (run.revision.branch, f"{run.time:%Y-%m-%d %H:%M}", run.evaluation)))
    return f"{run.revision.label} ({about})"


def _time(entry: dict[str, Any]) -> str:
    return str(entry["time"])[:16].replace("T", " ")


def _parameters(entry: dict[str, Any]) -> str:
    return ", ".join(f"{name}={value}" for name, value in flattened(entry["parameters"]))
