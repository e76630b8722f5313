"""How often a citation is judged rightly: XQuAD, with half of the citations moved to a neighbouring paragraph.

An answer is XQuAD's own short one, or the two sentences that hold the answers to two questions. The contexts are
four paragraphs of one article, in a random order.
"""

import argparse
import json
import random
import time
from itertools import groupby
from pathlib import Path

from ragas_dagster import evaluate
from ragas_dagster.language.text.sentences import sentence_spans


def planted(paragraphs: list[dict], form: str, citations: int, draw: random.Random) -> list[dict]:
    """`right` holds, for each context that the answer cites, whether it is the paragraph that the text came from."""
    articles = [list(group) for _, group in groupby(paragraphs, lambda paragraph: paragraph["title"])]
    rows, made = [], 0
    while made < citations:
        article, order = draw.choice(articles), draw.sample(range(4), 4)
        questions, parts, right = [], [], {}
        for place in draw.sample([(0, 1), (2, 3)], 1 if form == "short" else 2):
            own, neighbour = draw.sample(place, 2)
            asked, moved = draw.choice(article[own]["questions"]), draw.random() < 0.5
            text = (
                asked["ground_truth"] if form == "short" else sentence_with(asked["ground_truth"], article[own]["text"])
            )
            cited = order.index(neighbour if moved else own)
            questions.append(asked["question"])
            parts.append(f"{text} [{cited + 1}]")
            right[cited] = not moved
        contexts = [article[place]["text"] for place in order]
        rows.append({"question": " ".join(questions), "answer": "\n".join(parts), "contexts": contexts, "right": right})
        made += len(right)
    return rows


def sentence_with(answer: str, text: str) -> str:
    return next((text[start:end] for start, end in sentence_spans(text) if answer in text[start:end]), answer)


def measure(rows: list[dict]) -> dict[str, float]:
    """A citation that ends on no claim counts as misjudged."""
    given = [{name: row[name] for name in ("question", "answer", "contexts")} for row in rows]
    settings, start = {"metrics": {"citation_numbers": "from_1"}}, time.process_time()
    scores = evaluate(given, metrics=["citation_precision", "citation_recall"], settings=settings, cache=False)
    judged: dict[bool, list[bool]] = {True: [], False: []}
    for row, scored in zip(rows, scores.rows, strict=True):
        for cited, right in row["right"].items():
            claims = [claim for claim in scored.grounding.claims if cited in claim.citations]
            judged[right].append(bool(claims) and any(cited not in claim.miscited for claim in claims) == right)
    return {
        "citations": len(judged[True] + judged[False]),
        "judged_rightly": sum(judged[True] + judged[False]),
        "true_accepted": f"{sum(judged[True])} of {len(judged[True])}",
        "moved_caught": f"{sum(judged[False])} of {len(judged[False])}",
        "cpu_seconds": round(time.process_time() - start),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--citations", type=int, default=60, help="For each language and form of answer.")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    for language in ("en", "zh"):
        lines = (options.data / "retrieval" / f"xquad_{language}.jsonl").read_text("utf-8").splitlines()
        for form in ("short", "sentences"):
            draw = random.Random(f"{options.seed} {language} {form}")
            result = measure(planted([*map(json.loads, lines)], form, options.citations, draw))
            print(json.dumps({"language": language, "answers": form} | result), flush=True)
