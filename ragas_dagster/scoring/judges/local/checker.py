"""The trained checker: the default `Verifier`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from scipy.special import softmax

from ragas_dagster.core.records import digest
from ragas_dagster.language.models.embeddings import Embedder
from ragas_dagster.language.models.loading import LOCK
from ragas_dagster.language.text.passages import split_contexts
from ragas_dagster.language.text.statements import Statement
from ragas_dagster.project.settings.local_judge import LocalJudgeSettings
from ragas_dagster.scoring.judges.local import trained, values
from ragas_dagster.scoring.judges.local.overlap import Floats, Source
from ragas_dagster.scoring.judges.local.picking import Picked, Window, groups, pick
from ragas_dagster.scoring.judges.local.verifier import Support

if TYPE_CHECKING:
    from ragas_dagster.scoring.judges.local.support import SupportModel

_CLAIMS_AT_ONCE = 12
_CERTAIN = np.array([0.005, 0.005, 0.99])


@dataclass(frozen=True)
class Checker:
    settings: LocalJudgeSettings
    embedder: Embedder
    compares_values: bool = True

    @property
    def fingerprint(self) -> str:
        return digest("checker", trained.identity("support.safetensors"), self.compares_values)

    def verify(self, claims: Sequence[Statement], contexts: Sequence[str]) -> list[Support]:
        source, found = Source(split_contexts(contexts)), []
        picks = [pick(claim, source, self.embedder) for claim in claims]
        for start in range(0, len(picks), _CLAIMS_AT_ONCE):
            for windows, some in groups(picks[start : start + _CLAIMS_AT_ONCE], source):
                found += self._chances(source, windows, some)
        return [picked.support(*chances[[0, 2]]) for picked, chances in zip(picks, found, strict=True)]

    def _chances(self, source: Source, windows: Sequence[Window], picks: Sequence[Picked]) -> list[Floats]:
        import torch

        with LOCK, torch.inference_mode():
            reading = self._model.reading(source, windows, picks, [picked.short for picked in picks])
            logits, _ = self._model.logits([reading], trained.adapter("support", self._model.encoder.device))
        wrong = (self.compares_values and values.replaced(picked) for picked in picks)
        return [_CERTAIN if is_wrong else softmax(row) for row, is_wrong in zip(logits.tolist(), wrong, strict=True)]

    @cached_property
    def _model(self) -> "SupportModel":
        from ragas_dagster.language.models.encoder import encoder
        from ragas_dagster.scoring.judges.local.support import SupportModel

        return SupportModel(encoder(self.settings.device, self.settings.precision, self.settings.nli_model))
