"""Settings: the local judge's models and verifier. They are part of the `judge` section."""

import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator

from ragas_dagster.project.settings.section import ModelName, ProjectPath, Section, Share

EMBEDDING_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
NLI_MODEL = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
REVISIONS = {
    EMBEDDING_MODEL: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    NLI_MODEL: "b5113eb38ab63efdd7f280f8c144ea8b13f978ce",
}
"""The hub commits that the judge was trained and measured on."""

_VERIFIERS = ("checker", "nli", "similarity")


def _verifier(name: str) -> str:
    if name not in (*_VERIFIERS, "cascade") and not re.fullmatch(r".+:[\w.]+", name):
        raise ValueError(f"must be {', '.join(_VERIFIERS)}, or module:Name for your own")
    return "checker" if name == "cascade" else name


class LocalJudgeSettings(Section):
    embedding_model: ModelName = EMBEDDING_MODEL
    """A sentence-transformers model, by hub name or folder."""
    nli_model: ModelName = NLI_MODEL
    """A natural language inference model, by hub name or folder. Another than the default is used untrained."""
    device: str | None = None
    """A torch device such as `cpu` or `cuda:1`. By default a GPU when there is one."""
    precision: Literal["auto", "float32"] = "auto"
    """`auto` computes in bfloat16 on a processor that has it, which is twice as fast and counts as another judge.
    Choose `float32` where machines of both kinds share baselines or a cache."""
    verifier: Annotated[str, AfterValidator(_verifier)] = "checker"
    """What checks claims: the trained `checker` (also called `cascade`), the bare `nli` model, the `similarity` of
    embeddings, or your own as `module:Name`."""
    verifier_folder: ProjectPath = Path()
    """Where your own verifier's module is looked for first."""
    threshold: Share | None = None
    """The support that a claim needs; higher is stricter. By default 0.5, and 0.6 for `similarity`."""
    faithfulness_threshold: Share | None = None
    """Takes the place of `threshold` for an answer's claims against the contexts. `calibrate` sets it."""

    @property
    def support(self) -> float:
        return (0.6 if self.verifier == "similarity" else 0.5) if self.threshold is None else self.threshold

    @property
    def support_in_contexts(self) -> float:
        return self.support if self.faithfulness_threshold is None else self.faithfulness_threshold
