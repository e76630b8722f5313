"""The `ragas-dagster` command. Each command imports what it needs when it runs, so that `--help` is quick."""

import typer

from ragas_dagster.cli import (
    audit,
    compare,
    coverage,
    demo,
    history,
    init,
    precheck,
    references,
    refresh,
    run,
    score,
    ui,
    worker,
)
from ragas_dagster.cli.running import command

app = typer.Typer(
    help="Did this commit make your RAG system worse, on which questions, and why?",
    epilog="Exit codes: 0 passed, 1 the gate failed, 2 bad input or settings, 3 inconclusive.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

for _function in (
    demo.demo,
    init.init,
    run.run,
    ui.ui,
    score.score,
    compare.compare,
    history.history,
    precheck.precheck,
    refresh.refresh,
    coverage.coverage,
    references.references,
    audit.audit,
    worker.worker,
):
    app.command()(command(_function))


def main() -> None:
    app(prog_name="ragas-dagster")
