"""All the words of a report, in English and Chinese."""

from collections.abc import Mapping, Sequence
from typing import Any

from ragas_dagster.analysis.diagnosis.explanations import CAUSES, FLAWS, LIMITS, STEPS, SYMPTOMS
from ragas_dagster.analysis.messages import Translator, read_catalog
from ragas_dagster.inputs.documents.remedies import PROBLEMS, REMEDIES
from ragas_dagster.project.settings.report import Language

_WORDINGS: dict[str, Mapping[Any, Sequence[str]]] = {
    "cause": CAUSES,
    "flaw": FLAWS,
    "limit": LIMITS,
    "problem": PROBLEMS,
    "remedy": REMEDIES,
    "step": STEPS,
    "symptom": SYMPTOMS,
}


def labels(language: Language) -> Translator:
    worded = {f"{group}.{key}": words for group, wording in _WORDINGS.items() for key, words in wording.items()}
    return Translator(language, {**read_catalog("report/page/labels.yaml"), **worded})
