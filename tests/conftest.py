"""Fixtures that any test may use."""

import os
import shutil
import threading
from http.server import ThreadingHTTPServer

import pytest
from huggingface_hub.constants import HF_HOME
from hypothesis import settings
from typer.testing import CliRunner

from ragas_dagster.cli import app

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

_FOREIGN_VARIABLES = ("RAGAS_", "GIT_", "GITHUB_", "CI_", "OPENAI_", "AZURE_", "MLFLOW_TRACKING_", "DAGSTER_HOME")


@pytest.fixture(scope="session", autouse=True)
def _own_environment(tmp_path_factory):
    """No test sees the developer's cache, servers or keys. Downloaded models stay where they are."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HF_HOME", HF_HOME)
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        for name in [name for name in os.environ if name.startswith(_FOREIGN_VARIABLES)]:
            patch.delenv(name)
        yield


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def cli():
    """Run a command in this process. The result has `exit_code`, `stdout` and `stderr`."""
    return lambda *arguments: CliRunner().invoke(app, [str(item) for item in arguments], catch_exceptions=False)


@pytest.fixture(scope="session")
def demo(cli, tmp_path_factory):
    """The result of `demo`, with the project as `folder`. Copy the folder before changing anything in it."""
    folder = tmp_path_factory.mktemp("demo") / "project"
    result = cli("demo", folder)
    assert result.exit_code == 0, result.output
    result.folder = folder
    return result


@pytest.fixture
def serve():
    """Serve a request handler class on loopback, and return its address."""
    servers = []

    def start(handler):
        server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        servers.append(server)
        return f"http://127.0.0.1:{server.server_port}"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture(scope="session")
def program():
    """The path of a program. Without it the test is skipped, or fails in CI."""

    def find(name, path=None):
        found = shutil.which(name, path=path)
        return found or (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")

    return find


@pytest.fixture
def browser(program):
    from playwright.sync_api import sync_playwright

    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"), args=quiet)
