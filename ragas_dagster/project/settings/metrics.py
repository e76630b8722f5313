"""Settings: which metrics, their weights, and the project's own."""

import re
from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import Field, PositiveInt, StringConstraints, field_validator, model_validator

from ragas_dagster.project.settings.section import ProjectPath, Section, Share

Part = Literal["faithfulness", "answer_relevancy", "context_relevancy", "context_recall"]
Numbering = Literal["from_1", "from_0", "ids"]
Wording = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Rubric(Section):
    criteria: Wording
    """What the judge grades. `name: text` is short for `name: {criteria: text}`."""
    levels: Annotated[tuple[Wording, ...], Field(min_length=2, max_length=10)] | None = None
    """What each grade means, from the one that scores 0 to the one that scores 1. By default five grades."""
    reads: Annotated[tuple[Literal["answer", "contexts", "ground_truth"], ...], Field(min_length=1)] = ("answer",)
    """What the judge sees beside the question."""
    lower_is_better: bool = False
    """Whether a rise is a regression, as for rudeness."""

    @model_validator(mode="before")
    @classmethod
    def _criteria_alone(cls, given: Any) -> Any:
        return {"criteria": given} if isinstance(given, str) else given


class MetricSettings(Section):
    names: Annotated[tuple[str, ...], Field(min_length=1)] | None = None
    """The metrics to compute; by default all whose columns exist. `metrics: [a, b]` is short for this."""
    similarity_weight: Share = 0.5
    """The weight of embedding similarity in `answer_correctness`; claim agreement has the rest."""
    ragas_weights: dict[Part, Annotated[float, Field(ge=0)]] = {}
    """Weights of the parts of `ragas_score`; 1 for each that is not given."""
    skip_hedged: bool = False
    """Leave hedged claims ("probably", "据说") out of faithfulness."""
    cutoffs: tuple[PositiveInt, ...] = ()
    """Also compute each metric by ids over only this many of the first documents, as in `ndcg@10`."""
    citation_numbers: Numbering | None = None
    """Whether `[1]` cites the first context, the second, or the one with the id 1; by default what fits the marks."""
    rubrics: dict[str, Rubric] = {}
    """Metrics of your own that an LLM judge grades, by name."""
    python: tuple[ProjectPath, ...] = ()
    """Python files whose functions marked with `@metric` are metrics of your own."""

    @model_validator(mode="before")
    @classmethod
    def _names_alone(cls, given: Any) -> Any:
        return {"names": given} if isinstance(given, list) else given

    @field_validator("python", "cutoffs", mode="before")
    @classmethod
    def _one_alone(cls, given: Any) -> Any:
        return [given] if isinstance(given, str | int) else given

    def covering(self, gated: Iterable[str]) -> "MetricSettings":
        """These settings, with the cut-off of each metric such as `ndcg@10` that a rule of the gate names."""
        found = (re.fullmatch(r"\w+@([1-9][0-9]*)", name) for name in gated if not self.chooses(name))
        lacking = sorted({int(name[1]) for name in found if name} - {*self.cutoffs})
        return self.model_copy(update={"cutoffs": (*self.cutoffs, *lacking)}) if lacking else self

    def chooses(self, name: str) -> bool:
        """Whether `names` has this metric, or the one that it is cut off from by `cutoffs`."""
        whole, _, cutoff = name.partition("@")
        return name in (self.names or ()) or (whole in (self.names or ()) and cutoff in map(str, self.cutoffs))

    def weight(self, part: Any) -> float:
        """That of one part of `ragas_score`."""
        return self.ragas_weights.get(part, 1.0)
