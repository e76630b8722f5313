"""The `ragas-dagster` command. Each command imports what it needs when it runs, so that `--help` is quick."""

from importlib import import_module
from importlib.util import find_spec

import typer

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

for _name in ("demo", "init", "run", "ui", "score", "compare", "history", "precheck", "refresh", "coverage", "references", "audit", "worker"):
    if find_spec(f"{__name__}.{_name}"):
        app.command()(command(getattr(import_module(f"{__name__}.{_name}"), _name)))


def main() -> None:
    app(prog_name="ragas-dagster")
