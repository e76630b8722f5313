"""Settings: which metrics, and their weights."""

from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from ragas_dagster.settings.section import Section, Share

Part = Literal["faithfulness", "answer_relevancy", "context_relevancy", "context_recall"]


class MetricSettings(Section):
    names: Annotated[tuple[str, ...], Field(min_length=1)] | None = None
    """The metrics to compute; by default all whose columns exist. `metrics: [a, b]` is short for this."""
    similarity_weight: Share = 0.5
    """The weight of embedding similarity in `answer_correctness`; claim agreement has the rest."""
    ragas_weights: dict[Part, Annotated[float, Field(ge=0)]] = {}
    """Weights of the parts of `ragas_score`; 1 for each that is not given."""
    skip_hedged: bool = False
    """Leave hedged claims ("probably", "据说") out of faithfulness."""

    @model_validator(mode="before")
    @classmethod
    def _names_alone(cls, given: Any) -> Any:
        return {"names": given} if isinstance(given, list) else given
