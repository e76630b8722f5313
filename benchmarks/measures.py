"""Agreement between scored rows and their labels. Each measure applies where the rows have its label."""

from collections.abc import Callable, Iterator, Sequence
from statistics import fmean
from typing import Any

from scipy.stats import pearsonr, spearmanr

Rows = Sequence[dict[str, Any]]
Figures = Iterator[tuple[str, float]]

TEST_PREVALENCE = 0.18
"""The share of hallucinated answers in RAGTruth's QA test split. F1 depends on it."""


def _rates(pairs: Sequence[tuple[bool, bool]]) -> tuple[float, float]:
    """Of (label, prediction) pairs, the share of positives found and of negatives left alone."""
    return fmean(said for true, said in pairs if true), fmean(not said for true, said in pairs if not true)


def f1(pairs: Sequence[tuple[bool, bool]]) -> float:
    return 2 * sum(true and said for true, said in pairs) / (sum(true + said for true, said in pairs) or 1)


def _hallucinated(rows: Rows, label: str) -> Figures:
    pairs = [(row[label], bool(row["hallucinated"])) for row in rows]
    yield "accuracy", fmean(true == said for true, said in pairs)
    if len({true for true, _ in pairs}) == 2:
        found, spared = _rates(pairs)
        yield from {"balanced_accuracy": (found + spared) / 2, "recall": found, "specificity": spared}.items()
        hits, alarms = found * TEST_PREVALENCE, (1 - spared) * (1 - TEST_PREVALENCE)
        yield from {"f1": f1(pairs), "f1_at_18_percent": 2 * hits / (hits + alarms + TEST_PREVALENCE)}.items()


def _graded(rows: Rows, label: str) -> Figures:
    """An answer with no claims, such as a refusal, counts as 1."""
    ours = [1.0 if row["faithfulness"] is None else row["faithfulness"] for row in rows]
    yield "spearman", spearmanr([row[label] for row in rows], ours).statistic


def _correct(rows: Rows, label: str) -> Figures:
    pairs = [(row[label], (row["answer_correctness"] or 0) >= 0.5) for row in rows]
    yield "accuracy", fmean(true == said for true, said in pairs)
    yield "balanced_accuracy", fmean(_rates(pairs))
    few = [pair for pair, row in zip(pairs, rows, strict=True) if len(row["answer"].split()) <= 6]
    if len({true for true, _ in few}) == 2:
        yield "balanced_accuracy_on_short_answers", fmean(_rates(few))


def _preferred(rows: Rows, label: str) -> Figures:
    first = {row["pair"]: row["answer_correctness"] or 0 for row in rows if row["side"] == "model1"}
    second = [row for row in rows if row["side"] == "model2" and row["pair"] in first]
    gains = [(row["answer_correctness"] or 0) - first[row["pair"]] for row in second]
    yield "pearson", pearsonr([row[label] for row in second], gains).statistic


def _reworded(rows: Rows, label: str) -> Figures:
    for style in dict.fromkeys(row[label] for row in rows):
        yield f"faithfulness_{style}", fmean(row["faithfulness"] for row in rows if row[label] == style)


def _relevant(rows: Rows, label: str) -> Figures:
    yield "context_f1", f1([pair for row in rows for pair in zip(row[label], row["found_relevant"], strict=True)])
    pairs = [
        (any(text in wanted or wanted in text for wanted in row["needed"]), said)
        for row in rows
        for text, said in row["found_sentences"]
    ]
    yield "sentence_f1", f1(pairs)
    for name, held in (("recall_when_retrieved", True), ("recall_when_not", False)):
        if recalls := [
            row["context_recall"] for row in rows if any(row[label]) == held and row.get("context_recall") is not None
        ]:
            yield name, fmean(recalls)


MEASURES: dict[str, tuple[Callable[[Rows, str], Figures], tuple[str, ...]]] = {
    "style": (_reworded, ("faithfulness",)),
    "human_hallucinated": (_hallucinated, ("faithfulness",)),
    "expect_hallucinated": (_hallucinated, ("faithfulness",)),
    "human_faithfulness": (_graded, ("faithfulness",)),
    "human_correct": (_correct, ("answer_correctness",)),
    "expect_correct": (_correct, ("answer_correctness",)),
    "human_preference": (_preferred, ("answer_correctness",)),
    "relevant": (_relevant, ("context_relevancy", "context_recall")),
}
"""For each label, its measure and the metrics that the measure reads."""


def measure(rows: Rows, label: str) -> dict[str, float]:
    """A row that the judge failed on is counted, and left out of the figures."""
    judged = [row for row in rows if all(item["status"] != "failed" for item in row["unscored"].values())]
    figures = {name: round(float(value), 3) for name, value in MEASURES[label][0](judged, label)} if judged else {}
    return {"rows": len(rows), "failed": len(rows) - len(judged)} | figures
