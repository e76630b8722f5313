"""The quality gate as a pytest test.

pytest loads this in every project of an environment. So it stands outside the package, and imports that only for a test
that uses it.
"""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from ragas_dagster import GateResult


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("ragas-dagster")
    group.addoption("--ragas", action="store_true", help="Run the gate of each ragas.yaml that is found as a test.")
    group.addoption("--ragas-baseline", metavar="REF", help="The baseline of the gates that name none.")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> "SettingsFile | None":
    if file_path.name == "ragas.yaml" and parent.config.getoption("ragas"):
        return SettingsFile.from_parent(parent, path=file_path)
    return None


@pytest.fixture(scope="session")
def ragas_gate(pytestconfig: pytest.Config) -> Callable[..., "GateResult"]:
    """Call it as `ragas_dagster.run`. The test fails unless the gate passes."""
    return lambda project=None, **options: _passed_gate(pytestconfig, project, **options)


class SettingsFile(pytest.File):
    def collect(self) -> list[pytest.Item]:
        return [Gate.from_parent(self, name="quality_gate")]


class Gate(pytest.Item):
    def runtest(self) -> None:
        _passed_gate(self.config, self.path.parent)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


def _passed_gate(config: pytest.Config, project: str | Path | None, **options: Any) -> "GateResult":
    from ragas_dagster.core.errors import UserError
    from ragas_dagster.gating import run

    try:
        result = run(project, **{"baseline": config.getoption("ragas_baseline")} | options)
    except UserError as error:
        raise pytest.fail.Exception(f"The gate could not be run: {error}", pytrace=False) from None
    if not result.passed:
        pytest.fail(str(result), pytrace=False)
    return result
