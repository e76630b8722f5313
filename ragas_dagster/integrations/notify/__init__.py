"""Telling people of a verdict or a crash. A message that cannot be sent never changes the verdict."""

import logging
from collections.abc import Callable, Sequence

from ragas_dagster.analysis.comparison import Comparison
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Record, digest
from ragas_dagster.integrations.notify.channels import Message, channels, without_library_logs
from ragas_dagster.project import Project
from ragas_dagster.project.settings.section import expand, redact
from ragas_dagster.report import summary

_SAMPLES = 3
_LONGEST_REASON, _LONGEST_ERROR = 300, 1000

log = logging.getLogger(__name__)


class Notification(Record):
    """What became of the message about one verdict."""

    verdict: str
    """A hash of the verdict, so that materializing again does not repeat the message."""
    sent: tuple[str, ...] = ()
    failed: dict[str, str] = {}


def notify(project: Project, comparison: Comparison, advice: Sequence[str] = ()) -> Notification:
    """Send on each channel that has not had this verdict yet."""
    assert comparison.provenance is not None
    verdict = digest(comparison.outcome, [ruling.message for ruling in comparison.reasons()])
    try:
        earlier = project.store.find("notification", Notification, comparison.provenance.evaluation)
    except InputError as error:
        log.warning("%s People may hear of this verdict a second time.", error)
        earlier = None
    told = earlier.sent if earlier and earlier.verdict == verdict else ()
    if comparison.outcome not in project.settings.notify.when:
        return Notification(verdict=verdict, sent=told)
    return send_message(project, verdict, lambda: _about_verdict(project, comparison, advice), told)


def notify_crash(project: Project, evaluation: str | None, error_text: str) -> Notification:
    """Say on each channel that a run ended before its verdict. Never raises, and takes secrets out of the error."""
    if not project.settings.notify.when:
        return Notification(verdict="crash")
    return send_message(project, "crash", lambda: _about_crash(project, evaluation, error_text))


def send_message(
    project: Project, verdict: str, compose: Callable[[], Message], told: Sequence[str] = ()
) -> Notification:
    settings, sent, failed = project.settings.notify, list(told), {}
    for name, send in channels(settings).items():
        if name in told:
            continue
        try:
            with without_library_logs():
                send(compose())
            sent.append(name)
        except Exception as error:  # Whatever went wrong, the evaluation must go on to its verdict.
            reason = redact(f"{type(error).__name__}: {error}", settings.model_dump_json())
            failed[name] = one_line(reason, _LONGEST_REASON)
            log.warning("The %s was not sent (%s). The verdict stands.", name, failed[name])
    return Notification(verdict=verdict, sent=tuple(sent), failed=failed)


def _about_verdict(project: Project, comparison: Comparison, advice: Sequence[str]) -> Message:
    run, ui_url, reasons = comparison.provenance, project.settings.notify.ui_url, comparison.reasons()
    assert run is not None
    deciding = [ruling for ruling in reasons if ruling.outcome is comparison.outcome]
    doubts = [ruling for ruling in comparison.rulings if ruling.doubtful and not ruling.blocks]
    metrics = list(dict.fromkeys(ruling.metric or ruling.rule for ruling in deciding))
    title = f"{project.name} {run.revision.label}: {summary.verdict(comparison)}"
    worst, steps = comparison.suspects[:_SAMPLES], summary.next_steps(comparison, advice)
    stored = project.store.folder(run.evaluation) / "report.html"
    report = expand(ui_url).rstrip("/") + summary.report_link(run.evaluation) if ui_url else str(stored)
    sections = {
        "Why": [one_line(ruling.message) for ruling in (*reasons, *doubts)],
        "Worst samples": [
            f"{one_line(item.question)} ({one_line(item.problem)})"
            + (f"\n  Answer: {one_line(item.answer)}" if item.answer else "")
            for item in worst
        ],
        "Next steps": steps,
    }
    blocks = ["\n- ".join([f"{name}:", *lines]) for name, lines in sections.items() if lines]
    return Message(
        title=one_line(f"{title} on {', '.join(metrics)}" if metrics else title),
        body="\n\n".join([f"{summary.subject(comparison)}\nReport: {report}", *blocks]),
        parts={
            "project": project.name,
            "evaluation": run.evaluation,
            "commit": run.revision.commit,
            "outcome": comparison.outcome.value,
            "metrics": metrics,
            "reasons": [ruling.message for ruling in reasons],
            "worst_samples": [item.model_dump() for item in worst],
            "next_steps": steps,
            "report": report,
        },
    )


def _about_crash(project: Project, evaluation: str | None, error_text: str) -> Message:
    error = one_line(redact(error_text, project.settings.model_dump_json()), _LONGEST_ERROR)
    run = f"{project.name} {evaluation}" if evaluation else project.name
    parts = {"project": project.name, "evaluation": evaluation, "outcome": "crash", "error": error}
    return Message(one_line(f"{run}: The run crashed"), error or "It gave no reason.", parts)


def one_line(text: str | None, longest: int = 200) -> str:
    line = " ".join((text or "").split())
    return line if len(line) <= longest else line[: longest - 1] + "…"
