"""The checker with one part left out, for `accuracy.py --verifier ablation:NAME`. They share the model's readings."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ragas_dagster.cache import Cache
from ragas_dagster.judges.local.checker import Checker
from ragas_dagster.judges.local.overlap import Floats, Source
from ragas_dagster.judges.local.picking import Picked, Window
from ragas_dagster.models.embeddings import LocalEmbedder
from ragas_dagster.settings.local_judge import EMBEDDING_MODEL, LocalJudgeSettings

_READ: dict[Any, Floats] = {}


class _Sharing(Checker):
    def _logits(self, source: Source, windows: Sequence[Window], picks: Sequence[Picked], *, quoted: bool) -> Floats:
        read = tuple(source.passages[index].text for window in windows for index in window)
        keys = [(read, picked.setting.sentence.text, picked.claim.sentence.text, quoted) for picked in picks]
        if new := {key: picked for key, picked in zip(keys, picks, strict=True) if key not in _READ}:
            _READ.update(zip(new, super()._logits(source, windows, list(new.values()), quoted=quoted), strict=True))
        return np.array([_READ[key] for key in keys])


def _checker(**changes: Any) -> Checker:
    return _Sharing(LocalJudgeSettings(), LocalEmbedder(EMBEDDING_MODEL, None, Cache()), **changes)


whole = _checker()
no_values = _checker(compares_values=False)
one_reading = _checker(doubt=(0, 0))
