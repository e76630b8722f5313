"""Settings: who judges."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import Field, JsonValue, field_validator, model_validator

from ragas_dagster.project.settings.local_judge import LocalJudgeSettings
from ragas_dagster.project.settings.section import VARIABLE, ProjectPath, Section, Share, Unused, Url
from ragas_dagster.project.settings.target import without_secrets

Price = Annotated[float, Field(ge=0)]
Positive = Annotated[float, Field(gt=0)]

E = TypeVar("E", bound="EndpointSettings")

_BUILT_IN = ("local", "openai", "tiered")
_OF_THE_SERVER = ("base_url", "api_key", "api_version", "headers", "timeout", "retries")
"""What `first` and `embeddings` take from the judge when they have no server of their own."""
_OF_THE_LOCAL_JUDGE = ("nli_model", "precision", "verifier", "threshold", "faithfulness_threshold")
"""Not `embedding_model` and `device`, which coverage and the refresh use under any judge."""


class EndpointSettings(Section):
    """One model at one OpenAI-compatible server."""

    model: Annotated[str, Field(min_length=1)] | None = None
    """The model's name at the server; on Azure, the deployment's."""
    base_url: Url | None = None
    """The server, such as `http://127.0.0.1:8080/v1`. By default `OPENAI_BASE_URL`, else OpenAI."""
    api_key: str | None = None
    """The variable that holds the key, as `${NAME}`. By default `OPENAI_API_KEY`, or `AZURE_OPENAI_API_KEY`."""
    api_version: str | None = None
    """Selects Azure OpenAI's versioned API, with `base_url` or `AZURE_OPENAI_ENDPOINT` as the resource."""
    headers: dict[str, str] = {}
    """More request headers. `${NAME}` is read from the environment."""
    concurrency: Annotated[int, Field(ge=1, le=512)] = 16
    """The most requests in flight. Fewer are sent while the server is slow or refuses them."""
    requests_per_minute: Positive | None = None
    """A rate limit on requests."""
    tokens_per_minute: Positive | None = None
    """A rate limit on tokens."""
    timeout: Positive = 300
    """Seconds for one attempt."""
    retries: Annotated[int, Field(ge=0, le=10)] = 5
    """Further attempts after a timeout, a lost connection, or HTTP 408, 409, 429 or 5xx."""
    input_price: Price | None = None
    """The price of a million input tokens, in any currency."""

    _secrets_stay_out = field_validator("headers")(without_secrets)

    @field_validator("api_key")
    @classmethod
    def _names_a_variable(cls, given: str | None) -> str | None:
        if given is not None and not VARIABLE.fullmatch(given):
            raise ValueError("a key does not belong in this file. Write ${NAME} and set that environment variable")
        return given


class ChatSettings(EndpointSettings):
    output_price: Price | None = None
    """The price of a million output tokens."""
    temperature: Annotated[float, Field(ge=0, le=2)] = 0
    """Left out when the model refuses it."""
    max_tokens: Annotated[int, Field(ge=16)] = 4096
    """The most tokens in one reply, reasoning included."""
    context_tokens: Annotated[int, Field(ge=1024)] | None = None
    """The model's window. With it, long contexts are split at once, and not after the server refuses or cuts them."""
    output: Literal["schema", "json", "text"] = "schema"
    """The strictest form of reply to ask for. A server that refuses one gets the next."""
    extra_body: dict[str, JsonValue] = {}
    """More fields for each request, such as `reasoning_effort: low` or `enable_thinking: false`."""

    @field_validator("extra_body")
    @classmethod
    def _leaves_ours_alone(cls, given: dict[str, Any]) -> dict[str, Any]:
        ours = ("model", "messages", "n", "stream", "response_format", "temperature", "max_tokens")
        if taken := [name for name in (*ours, "max_completion_tokens") if name in given]:
            raise ValueError(f"{taken[0]} cannot be set here: the judge sets it, from its own settings")
        return without_secrets(given)

    @model_validator(mode="after")
    def _both_prices(self) -> Self:
        if (self.input_price is None) != (self.output_price is None):
            raise ValueError("give both input_price and output_price")
        return self


class EmbeddingSettings(EndpointSettings):
    def unused(self) -> Iterator[Unused]:
        yield ["concurrency"], "on embeddings, which are requested one batch at a time"


class BudgetSettings(Section):
    tokens: Annotated[int, Field(ge=0)] | None = None
    """The most tokens, in and out, that one scoring may use."""
    cost: Price | None = None
    """The most that one scoring may cost, in the currency of the prices."""


class JudgeSettings(ChatSettings, LocalJudgeSettings):
    type: str = "local"
    """Which judge: `local`, `openai`, `tiered`, or your own as `module:Name`. `judge: local` is short for
    `judge: {type: local}`."""
    budget: BudgetSettings = BudgetSettings()
    repeats: Annotated[int, Field(ge=1, le=25)] = 1
    """Independent judgments of each sample by an LLM, which are averaged."""
    prompts: ProjectPath | None = None
    """A folder of templates that replace the built-in prompts of the same name."""
    first: ChatSettings | None = None
    """For `tiered`: a cheap model that reads everything. By default the local judge does."""
    escalate_below: Share = 0.8
    """For `tiered`: a finding goes on to `model` when the first judge's confidence in any part is below this."""
    embeddings: EmbeddingSettings | None = None
    """An endpoint for the similarity of an answer to its reference. All else is embedded by `embedding_model`."""

    @model_validator(mode="before")
    @classmethod
    def _type_alone(cls, given: Any) -> Any:
        given = {"type": given} if isinstance(given, str) else given
        # Counted as set, the project's folder is kept when options are laid over this section.
        return {"verifier_folder": ".", **given} if isinstance(given, dict) else given

    @field_validator("type")
    @classmethod
    def _names_a_judge(cls, given: str) -> str:
        if given not in _BUILT_IN and not re.fullmatch(r".+:[\w.]+", given):
            raise ValueError(f"must be {', '.join(_BUILT_IN)}, or module:Name for your own")
        return given

    @field_validator("first", "embeddings", mode="before")
    @classmethod
    def _model_alone(cls, given: Any) -> Any:
        return None if given == "local" else {"model": given} if isinstance(given, str) else given

    @model_validator(mode="after")
    def _budget_can_be_kept(self) -> Self:
        if self.type not in _BUILT_IN and self.budget != BudgetSettings():
            raise ValueError(f"budget cannot be applied to your own judge, {self.type}. Let it keep its own limit")
        paid = {"": self, "first.": self.first, "embeddings.": self.embeddings}
        for prefix, endpoint in paid.items():
            if self.budget.cost is not None and endpoint and endpoint.input_price is None:
                raise ValueError(f"budget.cost needs {prefix}input_price; write 0 for a model that is free")
        return self

    def unused(self) -> Iterator[Unused]:
        """A judge of the user's own is given the whole section, and may read any of it."""
        reason, tiers = f"while judge.type is {self.type}", ("first", "escalate_below")
        if self.type == "local":
            used = {"budget"} if self.embeddings else set()
            if self.embeddings and not self.embeddings.base_url:
                used |= {*_OF_THE_SERVER} - self.embeddings.model_fields_set
            of_an_llm = (*ChatSettings.model_fields, "budget", "repeats", "prompts", *tiers)
            yield [name for name in of_an_llm if name not in used], reason
        elif self.type == "openai":
            yield (*_OF_THE_LOCAL_JUDGE, *tiers), reason
        elif self.type == "tiered" and self.first:
            yield _OF_THE_LOCAL_JUDGE, "while judge.first takes the local judge's place"

    @property
    def has_chat_model(self) -> bool:
        """Whether `model` is an LLM that the product itself can ask."""
        return self.type in ("openai", "tiered")

    def overridden(self, kind: str | None, model: str | None) -> dict[str, Any]:
        """The changes that `--judge` and `--model` ask for."""
        setting = "nli_model" if (kind or self.type) == "local" else "model"
        return {name: value for name, value in {"type": kind, setting: model}.items() if value}

    def beside(self, other: E) -> E:
        """`first` or `embeddings` in full: without a server of its own it uses this one, key and all."""
        if other.base_url:
            # An empty key, so that the judge's key is never sent to another server.
            return other if other.api_key else other.model_copy(update={"api_key": ""})
        shared = {*_OF_THE_SERVER} - other.model_fields_set
        return other.model_copy(update={name: getattr(self, name) for name in shared})
