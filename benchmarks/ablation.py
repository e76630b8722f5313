"""The checker with one part left out, for `accuracy.py --verifier ablation:NAME`."""

from functools import partial

from ragas_dagster.language.models.embeddings import LocalEmbedder
from ragas_dagster.project.settings.local_judge import EMBEDDING_MODEL, LocalJudgeSettings
from ragas_dagster.scoring.judges.local.checker import Checker
from ragas_dagster.storage.cache import Cache

_checker = partial(Checker, LocalJudgeSettings(), LocalEmbedder(EMBEDDING_MODEL, None, Cache()))

no_values = _checker(compares_values=False)
