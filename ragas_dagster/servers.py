"""Dagster's and MLflow's own servers for one project, on loopback."""

import logging
import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil

from ragas_dagster.errors import InconclusiveError, InputError
from ragas_dagster.pipeline import dagster_home
from ragas_dagster.project import Project
from ragas_dagster.tracking import Tracker

_HOST = "127.0.0.1"
_SECONDS_TO_STOP = 15

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Server:
    name: str
    process: psutil.Popen
    address: str
    health: str
    log: Path

    def check_alive(self) -> None:
        if self.process.poll() is not None:
            raise InconclusiveError(f"{self.name} stopped. Its log is {self.log}.")

    def answers(self) -> bool:
        self.check_alive()
        with suppress(httpx.HTTPError):
            return httpx.get(self.address + self.health, trust_env=False).is_success
        return False


def serve(project: Project, port: int, mlflow_port: int, ready: Callable[[dict[str, str]], None]) -> None:
    """Run until interrupted. `ready` gets the addresses once both servers answer."""
    tracker = Tracker(project)
    remote = tracker.uri.startswith(("http", "databricks"))
    _check_free(port, "--port")
    if not remote:
        _check_free(mlflow_port, "--mlflow-port")
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    log.info("Starting the servers. Their logs are in %s.", project.state)
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        dagster = ["dagster", "dev", "-m", "ragas_dagster.definitions"]
        variables = {"DAGSTER_HOME": str(dagster_home(project)), "RAGAS_PROJECT": str(project.folder)}
        servers = [stack.enter_context(_running(project, "Dagster", dagster, port, "/server_info", variables))]
        links = {"MLflow": tracker.configured_uri or ""}
        if not remote:
            with tracker.writing():
                page = f"/#/experiments/{tracker.experiment_id}/runs"
            mlflow = ["mlflow", "server", "--workers", "1", "--artifacts-destination", str(project.state / "mlruns")]
            # By variable, since a URI may hold a password and arguments are public.
            variables = {"MLFLOW_BACKEND_STORE_URI": tracker.uri, "MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false"}
            servers.append(stack.enter_context(_running(project, "MLflow", mlflow, mlflow_port, "/health", variables)))
            links["MLflow"] = servers[-1].address + page
        while not all(server.answers() for server in servers):
            time.sleep(0.5)
        ready({"Dagster": f"{servers[0].address}/asset-groups"} | links)
        while True:
            time.sleep(1)
            for server in servers:
                server.check_alive()


def _check_free(port: int, option: str) -> None:
    try:
        socket.create_server((_HOST, port)).close()
    except OSError as error:
        raise InputError(
            f"Port {port} cannot be used ({os.strerror(error.errno or 0)}). Choose another with {option}."
        ) from None


@contextmanager
def _running(
    project: Project, name: str, module: Sequence[str], port: int, health: str, variables: dict[str, str]
) -> Iterator[_Server]:
    path = project.state / f"{name.lower()}.log"
    with path.open("wb") as output:
        process = psutil.Popen(
            [sys.executable, "-m", *module, "--host", _HOST, "--port", str(port)],
            cwd=project.folder,
            env=os.environ | variables,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
    try:
        yield _Server(name, process, f"http://{_HOST}:{port}", health, path)
    finally:
        _stop(process)


def _stop(process: psutil.Popen) -> None:
    """End a server and all that it started. A second Ctrl-C must not cut this short."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    family: list[psutil.Process] = []
    with suppress(psutil.NoSuchProcess):
        family = [process, *process.children(recursive=True)]
    for member in family:
        with suppress(psutil.NoSuchProcess):
            member.terminate()
    for member in psutil.wait_procs(family, timeout=_SECONDS_TO_STOP)[1]:
        with suppress(psutil.NoSuchProcess):
            member.kill()
