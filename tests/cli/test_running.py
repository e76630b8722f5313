"""How every command ends, whatever happens to its output."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.runs import write_lines


@pytest.mark.parametrize(
    ("arguments", "closed", "code"),
    [
        ("compare bad.jsonl bad.jsonl --json", ["stdout"], 1),
        ("compare good.jsonl good.jsonl", ["stdout"], 0),
        ("precheck absent --json", ["stdout", "stderr"], 2),
        ("--help", ["stdout"], 0),
    ],
)
def test_a_reader_that_has_left_changes_no_exit_code_and_causes_no_message(arguments, closed, code):
    for name, value in {"bad.jsonl": 0, "good.jsonl": 1}.items():
        write_lines(name, [{"id": number, "faithfulness": value} for number in range(9)])
    reader, writer = os.pipe()
    os.close(reader)
    streams = {"stderr": subprocess.PIPE} | dict.fromkeys(closed, writer)
    done = subprocess.run([sys.executable, "-m", "ragas_dagster", *arguments.split()], **streams)
    os.close(writer)
    assert (done.returncode, done.stderr or b"") == (code, b"")


def test_a_command_that_cannot_be_imported_is_inconclusive_and_no_failed_gate(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "ragas_dagster.cli.compare", None)
    result = cli("compare", "a.jsonl", "b.jsonl", "--json")
    assert (result.exit_code, json.loads(result.stdout)["outcome"]) == (3, "inconclusive")


def test_a_mistyped_command_is_bad_input(cli):
    assert cli("scor").exit_code == 2


# Ctrl-C comes while MODULE is imported, or as Python shuts down. Some libraries then raise an error of their own.
INTERRUPTED = """
import atexit, runpy, signal, sys
module, hidden = sys.argv.pop(1), sys.argv.pop(1) == "hidden"
def interrupt(event, details):
    if event == "import" and details[0] == module:
        try:
            signal.raise_signal(signal.SIGINT)
        except KeyboardInterrupt as error:
            raise (ImportError("initialization failed") if hidden else error) from None
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(interrupt)
atexit.register(signal.raise_signal, signal.SIGINT) if module == "exit" else None
runpy.run_module("ragas_dagster", run_name="__main__")
"""


@pytest.mark.parametrize(
    ("moment", "code"),
    [("logging plain", 130), ("typer plain", 130), ("typer hidden", 130), ("dagster hidden", 130), ("exit plain", -2)],
)
def test_ctrl_c_at_any_moment_prints_no_traceback(moment, code):
    Path("ragas.yaml").write_text("name: [" if moment.startswith("exit") else "name: shop")
    done = subprocess.run([sys.executable, "-c", INTERRUPTED, *moment.split(), "run"], capture_output=True, text=True)
    assert (done.returncode, "Traceback" in done.stderr, "unexpected" in done.stderr) == (code, False, False)
