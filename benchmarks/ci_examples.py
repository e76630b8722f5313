"""Run the CI examples' own commands in fresh clones that share only the paths that the example caches.

The first clone is the default branch and must pass. The second is a pull request that breaks retrieval and must fail.
Checkout, cache and upload are the CI service's work and are played here; the comment on the pull request is left out.
"""

import argparse
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import yaml

EXAMPLES = Path(__file__).parent.parent / "examples" / "ci"


def github(folder: Path, request: bool) -> tuple[list[str], list[str], dict[str, str]]:
    """The job's scripts (the first installs), its cached paths, and the variables that the service sets."""
    steps = yaml.safe_load((EXAMPLES / "github-actions.yml").read_text())["jobs"]["gate"]["steps"]
    saved = next(step["with"]["path"].split() for step in steps if "cache/save" in step.get("uses", ""))
    variables = {
        "GITHUB_RUN_ID": str(1 + request),
        "GITHUB_RUN_ATTEMPT": "1",
        "GITHUB_STEP_SUMMARY": str(folder / "step-summary.md"),
        "GITHUB_REF_NAME": "1/merge" if request else "main",
        "GITHUB_HEAD_REF": "smaller-index" * request,
        "GITHUB_BASE_REF": "main" * request,
    }
    return [step["run"] for step in steps if "run" in step and "if" not in step], saved, variables


def gitlab(folder: Path, request: bool) -> tuple[list[str], list[str], dict[str, str]]:
    job = yaml.safe_load((EXAMPLES / "gitlab-ci.yml").read_text())["rag-quality-gate"]
    variables = {
        "CI_JOB_ID": str(1 + request),
        "CI_DEFAULT_BRANCH": "main",
        "CI_COMMIT_REF_NAME": "smaller-index" if request else "main",
        "CI_MERGE_REQUEST_TARGET_BRANCH_NAME": "main" * request,
    }
    scripts = ["\n".join(job[part]) for part in ("before_script", "script", "after_script")]
    return scripts, job["cache"][0]["paths"], variables


def git(folder: Path, *arguments: object) -> None:
    identity = ["-c", "user.name=CI", "-c", "user.email=ci@example.invalid", "-c", "commit.gpgsign=false"]
    subprocess.run(["git", *identity, *map(str, arguments)], cwd=folder, check=True, capture_output=True)


def write_origin(folder: Path) -> None:
    shutil.copytree(EXAMPLES / "app", folder)
    git(folder, "init", "--initial-branch", "main")
    git(folder, "add", "--all")
    git(folder, "commit", "--message", "Answer from the handbook")
    git(folder, "checkout", "-b", "smaller-index")
    server = folder / "server.py"
    server.write_text(server.read_text().replace("INDEXED_LINES = 100", "INDEXED_LINES = 4"))
    git(folder, "commit", "--all", "--message", "Shrink the index")
    git(folder, "checkout", "main")


def run_job(service: str, root: Path, request: bool, install: bool) -> dict[str, object]:
    folder, cache = root / f"{service}-{request}", root / f"{service}-cache"
    git(root, "clone", "origin", folder)
    git(folder, "checkout", "--detach", "origin/smaller-index" if request else "origin/main")
    scripts, cached, variables = {"github": github, "gitlab": gitlab}[service](folder, request)
    if cache.exists():
        shutil.copytree(cache, folder, dirs_exist_ok=True)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        variables["PORT"] = str(probe.getsockname()[1])
    variables["RAGAS_DAGSTER"] = str(EXAMPLES.parent.parent)
    variables["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    outside = {name: value for name, value in os.environ.items() if not re.match("GITHUB_|CI_|RAGAS_|MLFLOW_T", name)}
    log, shells = root / f"{service}-{request}.log", []
    try:
        with log.open("w") as output:
            for script in scripts[0 if install else 1 :]:
                options = {"stdout": output, "stderr": output, "env": outside | variables, "start_new_session": True}
                shells.append(subprocess.Popen(["bash", "-e", "-c", script], cwd=folder, **options))
                shells[-1].wait()
    finally:
        for shell in shells:
            with suppress(ProcessLookupError):
                os.killpg(shell.pid, signal.SIGKILL)
    if not (work := re.search(r"Judged (\d+) questions anew and reused (\d+)", log.read_text())):
        sys.exit(log.read_text())
    for path in cached:
        shutil.copytree(folder / path, cache / path, dirs_exist_ok=True)
    return {
        "exit_code": max(shell.returncode for shell in shells),
        "judged": int(work[1]),
        "reused": int(work[2]),
        "reasons": re.findall(r"^  (\w+: \w+) went", log.read_text(), re.M),
        "results": sorted(path.name for path in (folder / "results").iterdir()),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--service", choices=["github", "gitlab"], action="append")
    parser.add_argument("--install", action="store_true", help="also run the pip step, into this Python's environment")
    parser.add_argument("--json", action="store_true")
    options, results = parser.parse_args(), {}
    with tempfile.TemporaryDirectory() as temporary:
        write_origin(Path(temporary) / "origin")
        for service in options.service or ["github", "gitlab"]:
            for request, name in enumerate(["default branch", "pull request"]):
                results[f"{service}, {name}"] = run_job(service, Path(temporary), bool(request), options.install)
    print(json.dumps(results, indent=2) if options.json else "\n".join(f"{k}: {v}" for k, v in results.items()))
    sys.exit([job["exit_code"] for job in results.values()] != [0, 1] * (len(results) // 2))


if __name__ == "__main__":
    main()
