"""What every judge offers."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from ragas_dagster.findings import Request
from ragas_dagster.records import Record


class Judge(Protocol):
    """Making a judge is cheap: it loads no model and opens no connection until it has something to find."""

    writes_blind_answers: bool
    """Whether a retrieval finding without a reference holds the judge's own answer."""

    @property
    def fingerprint(self) -> str:
        """A hash of all that can change a finding: models, prompts, rules. Not timeouts or concurrency."""

    @property
    def usage(self) -> dict[str, float]:
        """What the judge has spent so far."""

    def find(self, requests: Sequence[Request]) -> Iterator[tuple[Request, Record]]:
        """Yield each request with its finding, or with `Failed`, as soon as it is ready and in any order."""
