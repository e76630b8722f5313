"""`benchmarks/ci_examples.py` runs the examples' commands. These are the quick checks."""

import re
import subprocess
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parent.parent / "examples" / "ci"


def test_the_github_example_passes_actionlint(program):
    done = subprocess.run([program("actionlint"), EXAMPLES / "github-actions.yml"], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


@pytest.mark.parametrize("name", ["github-actions.yml", "gitlab-ci.yml"])
def test_the_examples_use_options_that_run_has(cli, name):
    command = re.search(r"ragas-dagster run .*\n.*", (EXAMPLES / name).read_text())[0]
    used = set(re.findall(r"--[a-z]+", command))
    assert {"--baseline", "--junit"} <= used <= set(re.findall(r"--[a-z]+", cli("run", "--help").stdout))
