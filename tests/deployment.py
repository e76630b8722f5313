"""Real servers and workers on loopback, each in a folder and a process group of its own. Benchmarks use them too."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import yaml

from ragas_dagster.storage.tables import write_table

# Debian keeps PostgreSQL's server programs off the PATH.
PROGRAMS = os.pathsep.join([os.environ["PATH"], *map(str, Path("/usr/lib/postgresql").glob("*/bin"))])
COMMAND = [sys.executable, "-m", "ragas_dagster"]
DEPLOY = Path(__file__).parents[1] / "deploy"
FEATURES = ("seats", "storage quota", "support hours", "backup copies", "project slots")
FILLER = "Terms differ between regions, and an administrator can review them in the billing console at any time. " * 6


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for(condition, process=None, seconds=300):
    deadline = time.monotonic() + seconds
    while not condition():
        assert process is None or process.poll() is None, f"{process.args} ended:\n{process.log.read_text()}"
        assert time.monotonic() < deadline, "still waiting"
        time.sleep(0.02)


def kill(process):
    """As `kill -9`, of the process and all that it started."""
    if process.poll() is None:
        for member in [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                member.kill()
    process.wait()


@contextmanager
def running(arguments, ready=None, **options):
    """Yield a process once its output holds `ready`. The output is in the file `process.log`."""
    with tempfile.NamedTemporaryFile() as log:
        process = subprocess.Popen(list(map(str, arguments)), stdout=log, stderr=log, start_new_session=True, **options)
        process.log = Path(log.name)
        try:
            wait_for(lambda: not ready or ready in process.log.read_text(), process)
            yield process
        finally:
            kill(process)


@contextmanager
def redis_server(folder, port=None, *more):
    """With a password, and a log of every write, as deploy/ has it."""
    port = port or free_port()
    options = ["--bind", "127.0.0.1", "--port", port, "--dir", folder, "--appendonly", "yes", "--save", "", *more]
    with running([shutil.which("redis-server"), *options, "--requirepass", "hunter2"], "Ready to accept") as process:
        process.port, process.url = port, f"redis://:hunter2@127.0.0.1:{port}/0"
        yield process


@contextmanager
def postgres_server(*databases):
    """Yield a URL that lacks only the name of the database."""
    initdb, postgres, createdb = (shutil.which(name, path=PROGRAMS) for name in ("initdb", "postgres", "createdb"))
    port = str(free_port())
    with tempfile.TemporaryDirectory() as folder:
        options = {"cwd": folder}
        if os.geteuid() == 0:  # PostgreSQL will not run as root.
            shutil.chown(folder, "nobody")
            options["user"] = "nobody"
        create = [initdb, "-D", "data", "-U", "ragas", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        subprocess.run(create, check=True, capture_output=True, **options)
        start = [postgres, "-D", "data", "-h", "127.0.0.1", "-p", port, "-k", "", "-F"]
        with running(start, "ready to accept connections", **options) as process:
            for name in databases:
                subprocess.run([createdb, "-h", "127.0.0.1", "-p", port, "-U", "ragas", name], check=True)
            try:
                yield f"postgresql+psycopg2://ragas@127.0.0.1:{port}/"
            finally:
                process.send_signal(signal.SIGQUIT)  # Killed outright, it leaves its shared memory behind.
                process.wait()


def write_certificate(openssl):
    """cert.pem and key.pem in the working directory, for 127.0.0.1."""
    request = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem -subj /CN=test"
    )
    subprocess.run(
        [openssl, *request.split(), "-addext", "subjectAltName=IP:127.0.0.1"], check=True, capture_output=True
    )


def worker(project):
    return running([*COMMAND, "worker", "--project", project], "ready.")


def recorded_answers(count, topic="plan"):
    """Distinct samples with five contexts of 600 characters and an answer of four sentences. Their scores vary."""
    for number in range(count):
        facts = [f"The {topic} {number} has {what} {number * 7 + rank}." for rank, what in enumerate(FEATURES)]
        invented = f"Nobody expected rain over valley {number}."
        yield {
            "id": f"s{number}",
            "question": f"Which seats does {topic} {number} have?",
            "answer": " ".join([*facts[:3], invented if number % 3 == 0 else facts[3]]),
            "contexts": [f"{fact} {FILLER}"[:600] for fact in facts[number % 2 :] + facts[: number % 2]],
            "ground_truth": facts[0] if number % 5 else f"{facts[0]} {facts[4]}",
        }


def make_project(folder, rows, **settings):
    """A project whose eval set is `rows`, and whose system is a recording of them unless `target` is given."""
    write_table(folder / "answers.jsonl", list(rows))
    settings = {"eval_set": "answers.jsonl", "target": {"recorded": "answers.jsonl"}} | settings
    (folder / "ragas.yaml").write_text(yaml.safe_dump(settings))
    return folder


@contextmanager
def mlflow_server(folder, port=None):
    """A tracking server that keeps its database and its artifacts in `folder`."""
    port = port or free_port()
    options = ["--backend-store-uri", f"sqlite:///{folder}/mlflow.db", "--artifacts-destination", f"{folder}/artifacts"]
    command = [
        sys.executable,
        "-m",
        "mlflow",
        "server",
        *options,
        "--workers",
        1,
        "--host",
        "127.0.0.1",
        "--port",
        port,
    ]
    variables = os.environ | {"MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false"}
    with running(command, "Application startup complete", cwd=folder, env=variables) as process:
        process.port, process.url = port, f"http://127.0.0.1:{port}"
        yield process
