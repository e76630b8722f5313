"""Labelled rows for fitting and measuring the local judge, from the data folder and from `benchmarks/data`."""

import json
import random
from itertools import cycle, groupby, islice, pairwise
from pathlib import Path
from typing import Any

import yaml

from ragas_dagster.records import digest
from ragas_dagster.tables import parse_contexts
from ragas_dagster.text.questions import answered
from ragas_dagster.text.sentences import sentences

Row = dict[str, Any]

OWN = Path(__file__).parent / "data"


def read(path: Path) -> list[Row]:
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    return [row | {"contexts": [context.text for context in parse_contexts(row.get("contexts"))]} for row in rows]


def fold(row: Row, folds: int) -> int:
    """Rows that share their contexts, their article or their question fall together."""
    return int(digest(row.get("group") or row["contexts"] or row["question"]), 16) % folds


def _own(name: str) -> Any:
    return yaml.safe_load((OWN / f"{name}.yaml").read_text(encoding="utf-8"))


def hard_claims(name: str) -> list[Row]:
    return [
        {"question": case["question"], "contexts": case["contexts"], "answer": answer, "kind": kind}
        | {"expect_hallucinated": label == "broken"}
        for case in _own(name)
        for label in ("sound", "broken")
        for kind, answer in (line.split(" | ", 1) for line in case[label])
    ]


def in_company(rows: list[Row]) -> list[Row]:
    """Each answer after five sentences copied from its contexts: sound claims must not hide a broken one."""
    return [
        row | {"answer": " ".join([*islice(cycle(copied), 5), row["answer"]])}
        for row in rows
        if (copied := [text for context in row["contexts"] if not {*"|{"} & {*context} for text in sentences(context)])
        if row["kind"] not in ("short answer", "refusal")
    ]


def subjects(part: str) -> list[Row]:
    """A short answer with a context on the thing that was asked about, and with one on another thing."""
    return [
        {"question": question, "answer": answer, "contexts": [context], "group": question}
        | {"expect_hallucinated": context == other}
        for question, answer, same, other in (line.split(" | ") for line in _own("subjects")[part])
        for context in (same, other)
    ]


def rewordings(name: str) -> list[Row]:
    return [
        {"question": case["question"], "contexts": case["contexts"], "answer": case[style], "style": style}
        | {"spans": []}
        for case in _own(name)
        for style in ("verbatim", "reworded")
    ]


def inventions(name: str) -> list[Row]:
    """Reworded answers, each with one invented sentence at its end."""
    return [
        {"question": case["question"], "contexts": case["contexts"], "answer": f"{case['reworded']} {sentence}"}
        | {
            "expect_hallucinated": True,
            "spans": [(len(case["reworded"]) + 1, len(case["reworded"]) + 1 + len(sentence))],
        }
        for case in _own(name)
        for sentence in case["invented"]
    ]


def short_answers(name: str) -> list[Row]:
    return [
        dict(zip(("question", "ground_truth"), key.split(" | "), strict=True))
        | {"answer": answer, "contexts": [], "expect_correct": correct}
        for key, sides in _own(name).items()
        for correct, answers in zip((True, False), sides, strict=True)
        for answer in answers
    ]


def xquad(folder: Path, asked_in: str, written_in: str, count: int) -> list[Row]:
    """Each question with the paragraphs of its article, of which one is relevant. One row in five goes without it."""
    draw, rows = random.Random(0), []
    asked, written = (read(folder / "retrieval" / f"xquad_{language}.jsonl") for language in (asked_in, written_in))
    for _, found in groupby(enumerate(zip(asked, written, strict=True)), lambda item: item[0] // 5):
        article = [pair for _, pair in found]
        for own, gold in article:
            for item, same in zip(own["questions"], gold["questions"], strict=True):
                texts = [other["text"] for _, other in article if other is not gold or draw.random() > 0.2]
                draw.shuffle(texts)
                answer = item["ground_truth"]
                others = [
                    q["ground_truth"] for q in own["questions"] if not {*q["ground_truth"].split()} & {*answer.split()}
                ]
                rows.append(
                    item
                    | {"contexts": texts, "group": own["title"], "relevant": [text == gold["text"] for text in texts]}
                    | {"needed": [s for s in sentences(gold["text"]) if same["ground_truth"] in s]}
                    | {"other_answer": draw.choice(others or [None]), "sentence": answered(item["question"], answer)}
                )
    return draw.sample(rows, min(count, len(rows)))


def planted(rows: list[Row]) -> list[Row]:
    """Each question's short answer in a sentence from another article: the words are there, and the fact is not."""
    return [
        row
        | {
            "contexts": [other["needed"][0].replace(other["ground_truth"], row["ground_truth"])],
            "relevant": [False],
            "needed": [],
        }
        for row, other in pairwise(rows)
        if other["needed"] and other["group"] != row["group"] and len(row["ground_truth"]) < 20
    ]


def swapped(rows: list[Row]) -> list[Row]:
    """The sentence that answers each question, copied with another article's answer in the place of its own."""
    return [
        row
        | {"answer": row["needed"][0].replace(row["ground_truth"], other["ground_truth"]), "expect_hallucinated": True}
        for row, other in pairwise(rows)
        if row["needed"] and other["group"] != row["group"] and len(other["ground_truth"]) < 30
    ]


def clapnq(folder: Path) -> list[Row]:
    """The hard negative is what is left of the passage without the sentences that people chose. The rest are easy."""
    draw, rows = random.Random(0), read(folder / "retrieval" / "clapnq.jsonl")
    found = []
    for row in rows:
        passage, needed = row["contexts"][0], row["human_sentences"] or []
        rest = passage
        for sentence in needed:
            rest = rest.replace(sentence, "")
        labelled = [
            (passage, row["human_answerable"]),
            (draw.choice([r for r in rows if r is not row])["contexts"][0], False),
        ]
        labelled += [(rest.strip(), False)] if needed and len(rest) > 200 and rest != passage else []
        draw.shuffle(labelled)
        contexts, relevant = map(list, zip(*labelled, strict=True))
        found.append(row | {"contexts": contexts, "relevant": relevant, "needed": needed, "group": passage})
    return found
