"""Dagster's and MLflow's own servers for one project, on loopback."""

import logging
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

import httpx
import psutil

from ragas_dagster.core.errors import InconclusiveError, InputError
from ragas_dagster.integrations.tracking import Tracker
from ragas_dagster.orchestration.instance import dagster_home, end_killed_runs, naming_database_faults, open_instance
from ragas_dagster.project import Project
from ragas_dagster.project.ports import HOST, listen

_RUN_MODULE = (sys.executable, "-P", "-m")
_SECONDS_TO_STOP = 5
_STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Server:
    name: str
    command: Sequence[str]
    variables: dict[str, str]
    health: str | None = None

    def start(self, project: Project) -> psutil.Popen:
        with (project.state / f"{self.name}.log").open("wb") as output:
            return psutil.Popen(
                self.command,
                cwd=project.folder,
                env=os.environ | self.variables,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )

    def answers(self) -> bool:
        with suppress(httpx.HTTPError):
            return self.health is None or httpx.get(self.health, trust_env=False).is_success
        return False


def serve(project: Project, port: int, mlflow_port: int, ready: Callable[[dict[str, str]], None]) -> None:
    """Run until interrupted. `ready` gets the addresses once the servers answer."""
    tracker = Tracker(project)
    _check_free({"--port": port} | ({} if tracker.served else {"--mlflow-port": mlflow_port}))
    log.info("Starting the servers. Their logs are in %s.", project.state)
    servers, links = _dagster(project, port), {"Dagster": f"http://{HOST}:{port}/asset-groups"}
    if tracker.served:
        links["MLflow"] = tracker.configured_uri or ""
    else:
        address = f"http://{HOST}:{mlflow_port}"
        os.environ.setdefault("RAGAS_MLFLOW_URL", address)  # For the runs that Dagster starts, which link to MLflow.
        with tracker.writing():
            links["MLflow"] = f"{address}/#/experiments/{tracker.experiment_id}/evaluation-runs"
        servers.append(_mlflow(tracker, mlflow_port))
    handlers = {number: signal.signal(number, signal.default_int_handler) for number in _STOP_SIGNALS}
    processes: list[psutil.Popen] = []
    try:
        processes.extend(server.start(project) for server in servers)
        announced = False
        while True:
            for server, process in zip(servers, processes, strict=True):
                if process.poll() is not None:
                    raise InconclusiveError(f"{server.name} stopped. Its log is {project.state / server.name}.log.")
            if not announced and (announced := all(server.answers() for server in servers)):
                ready(links)
            with naming_database_faults(project):
                end_killed_runs(project)
            time.sleep(0.5)
    except KeyboardInterrupt:
        pass
    finally:
        # A second Ctrl-C must not cut this short.
        for number in handlers:
            signal.signal(number, signal.SIG_IGN)
        _stop(processes)
        for number, handler in handlers.items():
            signal.signal(number, handler)


def _dagster(project: Project, port: int) -> list[_Server]:
    """What `dagster dev` starts, with a webserver that also serves the reports."""
    with naming_database_faults(project):
        open_instance(project).dispose()
    own = (project.folder / "workspace.yaml").exists()
    code = ["--workspace", "workspace.yaml"] if own else ["--module-name", "ragas_dagster.definitions"]
    variables = {"DAGSTER_HOME": str(dagster_home(project)), "RAGAS_PROJECT": str(project.folder)}
    webserver = [*_RUN_MODULE, f"{__package__}.webserver", *code, "--host", HOST, "--port", str(port)]
    # This environment's own script comes first, since the environment need not be on the PATH.
    daemon = shutil.which("dagster-daemon", path=sysconfig.get_path("scripts")) or "dagster-daemon"
    return [
        _Server("dagster-webserver", webserver, variables, f"http://{HOST}:{port}/server_info"),
        _Server("dagster-daemon", [daemon, "run", *code], variables),
    ]


def _mlflow(tracker: Tracker, port: int) -> _Server:
    artifacts = str(tracker.project.state / "mlruns")
    options = ["--workers", "1", "--artifacts-destination", artifacts, "--host", HOST, "--port", str(port)]
    # By variable, since a URI may hold a password and arguments are public.
    variables = {"MLFLOW_BACKEND_STORE_URI": tracker.uri, "MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false"}
    return _Server("mlflow", [*_RUN_MODULE, "mlflow", "server", *options], variables, f"http://{HOST}:{port}/health")


def _check_free(ports: dict[str, int]) -> None:
    if len(set(ports.values())) < len(ports):
        raise InputError("--port and --mlflow-port must differ.")
    for option, port in ports.items():
        listen(port, option).close()


def _stop(processes: Sequence[psutil.Popen]) -> None:
    """End the servers and all that they started."""
    family: list[psutil.Process] = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            family += [process, *process.children(recursive=True)]
    for member in family:
        with suppress(psutil.NoSuchProcess):
            member.terminate()
    for member in psutil.wait_procs(family, timeout=_SECONDS_TO_STOP)[1]:
        with suppress(psutil.NoSuchProcess):
            member.kill()
    # The children of a server that died, and any born just now, are found only by their group.
    for process in processes if hasattr(os, "killpg") else ():
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
