"""Settings: who judges."""

from typing import Any, Literal

from pydantic import model_validator

from ragas_dagster.settings.local_judge import LocalJudgeSettings


class JudgeSettings(LocalJudgeSettings):
    type: Literal["local"] = "local"
    """Which judge. `judge: local` is short for `judge: {type: local}`."""

    @model_validator(mode="before")
    @classmethod
    def _type_alone(cls, given: Any) -> Any:
        return {"type": given} if isinstance(given, str) else given

    def overridden(self, kind: str | None, model: str | None) -> dict[str, Any]:
        """The changes that `--judge` and `--model` ask for."""
        return {name: value for name, value in {"type": kind, "nli_model": model}.items() if value}
