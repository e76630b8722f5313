"""The `ragas-dagster` command. A subcommand's module is imported when it is chosen, so that `--help` is quick."""

from importlib import import_module
from typing import Any

import typer
from typer.core import TyperGroup

from ragas_dagster.cli.console import prepare_streams
from ragas_dagster.cli.running import command, reporting_errors

COMMANDS = {
    "demo": "Write a sample project, evaluate a sound and a regressed version, run a sweep, and monitor a week.",
    "init": "Write the files of a new project, keeping those that exist. --url or --platform connects your system.",
    "draft": "Propose an eval set from the documents: an LLM's questions, or without one, retrieval probes.",
    "run": "Evaluate the system under test: replay, score, compare with the baseline, record in MLflow.",
    "ui": "Serve Dagster and MLflow for this project on loopback, until Ctrl-C.",
    "score": "Score recorded answers. Needs no project.",
    "compare": "Drift and gate for two runs, or a ranking of three or more. Scores files need no project.",
    "accept": "Make an evaluation the baseline although its gate failed, and record who did so and why.",
    "sweep": "Rank the variants in ragas.yaml on the eval set, and say which cannot be told from the best.",
    "history": "Past evaluations by commit, the latest first, with their scores and parameters.",
    "forget": "Take one evaluation out of the history, so that it is no baseline.",
    "prune": "Remove old evaluations. The latest N stay, and so does every baseline in use.",
    "monitor": "Score a sample of a day's production traffic, and alert if quality has fallen.",
    "precheck": "Find the pages whose text an indexer cannot read. Needs no project.",
    "refresh": "Propose log questions to add to the eval set and old ones to retire, or apply a reviewed sheet.",
    "coverage": "Show the topics of recent traffic, and which of them the eval set lacks.",
    "references": "Write a review sheet of the questions that lack a reference, with drafts if the judge is an LLM.",
    "audit": "Draw a blind sheet of scored answers for experts; with SHEET, hold the judge against their verdicts.",
    "review": "Serve the report on loopback, where a person can confirm or overturn verdicts.",
    "calibrate": "Fit the judge to audits and corrections, and adopt the result if it is better on other labels.",
    "worker": "Judge shards of large evaluations, as a Celery worker.",
}
"""Each is the function of that name, in the module of that name in this folder."""


class _LazyGroup(TyperGroup):
    """Lists empty stand-ins, and puts the real command in the place of the one that is chosen."""

    def resolve_command(self, ctx: Any, args: list[str]) -> tuple[str | None, Any, list[str]]:
        name, _, arguments = super().resolve_command(ctx, args)
        assert name is not None
        with reporting_errors(as_json="--json" in arguments):
            function = getattr(import_module(f"{__name__}.{name}"), name)
        chosen = typer.Typer(add_completion=False, rich_markup_mode=None)
        chosen.command(help=COMMANDS[name])(command(function))
        return name, typer.main.get_command(chosen), arguments


app = typer.Typer(
    cls=_LazyGroup,
    help="Did this commit make your RAG system worse, on which questions, and why?",
    epilog="Exit codes: 0 passed, 1 the gate failed, 2 bad input or settings, 3 inconclusive.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _name, _summary in COMMANDS.items():
    app.command(_name, help=_summary)(lambda: None)


def main() -> None:
    prepare_streams()
    app(prog_name="ragas-dagster")
