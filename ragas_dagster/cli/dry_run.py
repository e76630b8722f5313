"""`run --dry-run`."""

from pathlib import Path

from ragas_dagster.cli.printing import say
from ragas_dagster.cli.running import print_json
from ragas_dagster.errors import InputError

_SHOWN_CHARACTERS = 200


def try_target(folder: Path | None, as_json: bool) -> int:
    from ragas_dagster.analysis.comparison import gate_metrics
    from ragas_dagster.project import Project
    from ragas_dagster.questions.eval_set import first_question
    from ragas_dagster.targets import ask_all, make_target, target_settings

    project = Project.open(folder)
    gate_metrics(project.settings)
    answers = ask_all(make_target(project), [first_question(project.settings)], target_settings(project))
    (sample,) = answers.samples
    if problem := sample.error or answers.version_error:
        raise InputError(f"Asked: {sample.question}\n{problem}")
    version = ", ".join(sorted(answers.versions)) or None
    if as_json:
        print_json(
            sample.model_dump(include={"question", "answer", "contexts", "latency_seconds"}) | {"version": version}
        )
        return 0
    say(f"Question: {sample.question}\nAnswer:   {sample.answer}\nVersion:  {version or 'not reported'}")
    if sample.latency_seconds is not None:
        say(f"Latency:  {sample.latency_seconds:.2f} s")
    say(f"Contexts: {'not asked for' if sample.contexts is None else len(sample.contexts)}")
    for rank, context in enumerate(sample.contexts or (), 1):
        text = " ".join(context.text.split())
        more = "…" if len(text) > _SHOWN_CHARACTERS else ""
        say(f"  {rank}. [{context.source or 'no source'}] {text[:_SHOWN_CHARACTERS]}{more}")
    return 0
