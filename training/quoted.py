"""The coefficients that tell whether an answer which holds a short reference word for word gives it as its answer.

The checker's own chance is too low there. They are fitted on rows that it was not trained on, so train it first.
"""

import random
from collections.abc import Iterator
from pathlib import Path

from ragas_dagster.language.models.embeddings import LocalEmbedder
from ragas_dagster.language.text.sentences import sentences
from ragas_dagster.project.settings.local_judge import EMBEDDING_MODEL, LocalJudgeSettings
from ragas_dagster.scoring.judges.local import LocalJudge
from ragas_dagster.scoring.judges.local.agreement import Comparer, odds_of, quotes
from ragas_dagster.storage.cache import Cache
from training import written
from training.logistic import Example, fit, save
from training.split import rows

_EACH_LANGUAGE = 50
Row = tuple[str, str, str, bool]
"""A question, its reference, an answer, and whether that is right."""


def train(data: Path, work: Path) -> None:
    cache = Cache(work / "cache")
    judge, embedder = LocalJudge(LocalJudgeSettings(), cache), LocalEmbedder(EMBEDDING_MODEL, None, cache)
    examples = []
    for question, reference, answer, right in (*public(data, "tune"), *_written()):
        given, wanted = judge.read(answer, question), judge.read(reference, question, reference=True)
        if len(wanted.claims) == 1 and quotes(given.text, wanted.text):
            [support] = Comparer(judge.verdicts, embedder, question).supports(wanted.claims, given)
            examples.append(Example(odds_of(support), right))
    save("quoted", fit(examples, against=["contradiction"]))


def public(data: Path, part: str) -> Iterator[Row]:
    """EVOUNA's answers, and XQuAD's sentences that hold the answer."""
    for row in rows(data, "evouna_tq", part):
        yield row["question"], row["ground_truth"], row["answer"], row["human_correct"]
    for language in ("en", "zh"):
        found = []
        for paragraph in rows(data, f"xquad_{language}", part):
            for asked in paragraph["questions"]:
                holding = [text for text in sentences(paragraph["text"]) if asked["ground_truth"] in text]
                found += [(asked["question"], asked["ground_truth"], holding[0], True)] if len(holding) == 1 else []
        yield from random.Random(0).sample(found, _EACH_LANGUAGE)


def _written() -> Iterator[Row]:
    for case in written.cases("quoted"):
        for sign, question, answer in written.lines(case, "answers"):
            yield question, case["reference"], answer, sign == "+"
