"""Settings: the local judge's models and rule. They are part of the `judge` section."""

from typing import Literal

from ragas_dagster.settings.section import ModelName, Section, Share


class LocalJudgeSettings(Section):
    embedding_model: ModelName = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    """A sentence-transformers model, by hub name or folder."""
    nli_model: ModelName = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
    """A natural language inference model, by hub name or folder."""
    device: str | None = None
    """A torch device such as `cpu` or `cuda:1`. By default a GPU when there is one."""
    verifier: Literal["cascade", "similarity"] = "cascade"
    """`similarity` is the plain rule: a claim is supported when its cosine with a sentence reaches `threshold`."""
    threshold: Share | None = None
    """The support that a claim needs; higher is stricter. 0.5 for `cascade` and 0.6 for `similarity` by default."""
