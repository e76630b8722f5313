"""What `draft` makes of XQuAD's paragraphs, when all that there is to answer its prompts is a model without an API.

Each run writes the prompts that lack a reply into FOLDER/prompts, one to a file. Have a model answer each `NAME.txt` in
`NAME.json`, and run it again. Once none is missing, it ranks four retrievers by XQuAD's questions, by the drafted
ones and by the probes, and writes FOLDER/blind-*.json: each question with its article and no label.
"""

import argparse
import json
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import Any
from unittest.mock import patch
from uuid import uuid4

import numpy as np
from judge_server import JudgeServer, Received
from sklearn.feature_extraction.text import TfidfVectorizer

from ragas_dagster.core.records import digest
from ragas_dagster.inputs.questions.drafts import propose_draft
from ragas_dagster.inputs.questions.neighbours import question_embedder
from ragas_dagster.inputs.questions.proposal import Proposal
from ragas_dagster.language.models.chat import Chat
from ragas_dagster.language.text.terms import terms
from ragas_dagster.project import Project
from ragas_dagster.project.settings import Settings

_SIZE = 50
_NO_QUESTION = {"quote": "", "question": "", "answer": ""}
_NO_CHECK = {"own_answer": "", "pages": [], "agrees": False, "stands_alone": False}
Asked = list[tuple[str, list[str]]]
"""Questions, each with the files that answer it."""


class UnansweredError(Exception):
    """What would be asked next depends on replies that are missing."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("folder", type=Path, help="for the documents, the prompts and the replies")
    options = parser.parse_args()
    for language in ("en", "zh"):
        lines = (options.data / "retrieval" / f"xquad_{language}.jsonl").read_bytes().splitlines()
        rows = {f"{row['title']}/{number}.txt": row for number, row in enumerate(map(json.loads, lines))}
        documents = options.folder / language / "documents"
        for name, row in rows.items():
            (documents / name).parent.mkdir(parents=True, exist_ok=True)
            (documents / name).write_text(row["text"], "utf-8")
        try:
            drafted = _drafted(documents, options.folder / "prompts")
        except UnansweredError as missing:
            print(f"{language}: {missing} prompts wait for a reply.")
            continue
        local = _project(documents, {})
        own = [(item["question"], [name]) for name, row in rows.items() for item in row["questions"]]
        sets = {"xquad": own, "drafted": _asked(drafted), "probes": _asked(propose_draft(local, _SIZE, date.today()))}
        retrievers = _retrievers([row["text"] for row in rows.values()], local)
        for name, asked in sets.items():
            figures = {kind: _mrr(scores, asked, list(rows)) for kind, scores in retrievers.items()}
            print(json.dumps({"language": language, "set": name, "questions": len(asked), "mrr": figures}))
        print(*drafted.notes, sep="\n")
        _write_blind(options.folder, language, drafted, rows)


def _project(documents: Path, judge: dict[str, Any]) -> Project:
    given = {"documents": documents, "eval_set": documents.parent / "eval_set.csv", "judge": judge}
    return Project(documents.parent, Settings().changed(given))


def _drafted(documents: Path, prompts: Path) -> Proposal:
    missing, ask_all = set(), Chat.ask_all
    prompts.mkdir(exist_ok=True)

    def answer(request: Received) -> str | dict[str, Any]:
        if "schema" not in request.prompt:  # The product is measuring the server's window.
            return "{}"
        reply = prompts / f"{digest(request.prompt)[:10]}.json"
        if reply.exists():
            return reply.read_text("utf-8")
        reply.with_suffix(".txt").write_text(request.prompt, "utf-8")
        missing.add(reply)
        return _NO_CHECK if "own_answer" in request.prompt else _NO_QUESTION

    def stopping(chat: Chat, asked: Any) -> Any:
        replies = ask_all(chat, asked)
        if missing:
            raise UnansweredError(len(missing))
        return replies

    with JudgeServer(answer) as server, patch.object(Chat, "ask_all", stopping):
        # Under a new name each time, since the cache would keep what stood in for a missing reply.
        return propose_draft(_project(documents, server.settings(model=uuid4().hex)), _SIZE, date.today())


def _asked(proposal: Proposal) -> Asked:
    return [(item.question, json.loads(ids)) for item in proposal.add if (ids := item.cells["reference_ids"])]


def _retrievers(texts: Sequence[str], project: Project) -> dict[str, Callable[[list[str]], Any]]:
    """Each gives a score for every question and paragraph."""

    def by_words(indexed: Sequence[str]) -> Callable[[list[str]], Any]:
        model = TfidfVectorizer(analyzer=terms, sublinear_tf=True)
        matrix = model.fit_transform(indexed)
        return lambda questions: (model.transform(questions) @ matrix.T).toarray()

    embedder = question_embedder(project)
    return {
        "tf-idf": by_words(texts),
        "embeddings": lambda questions: embedder.embed(questions) @ embedder.embed(texts).T,
        "tf-idf, first half": by_words([text[: len(text) // 2] for text in texts]),
        "tf-idf, first quarter": by_words([text[: len(text) // 4] for text in texts]),
    }


def _mrr(scores: Callable[[list[str]], Any], asked: Asked, names: list[str]) -> float:
    orders = np.argsort(-scores([question for question, _ in asked]), axis=1, kind="stable")
    ranks = (
        next(rank for rank, index in enumerate(order, 1) if names[index] in gold)
        for order, (_, gold) in zip(orders, asked, strict=True)
    )
    return round(float(np.mean([1 / rank for rank in ranks])), 3)


def _write_blind(folder: Path, language: str, proposal: Proposal, rows: dict[str, Any]) -> None:
    blind, labels = [], {}
    for item in sorted(proposal.add, key=lambda item: digest(item.question)):
        title = next(row["title"] for name, row in rows.items() if name in item.reason)
        article = "\n\n".join(row["text"] for row in rows.values() if row["title"] == title)
        blind.append({"id": digest(item.question)[:8], "question": item.question, "article": article})
        labels[blind[-1]["id"]] = {"question": item.question, "reference": item.draft and item.draft.text}
    for name, content in (("blind", blind), ("labels", labels)):
        (folder / f"{name}-{language}.json").write_text(json.dumps(content, ensure_ascii=False, indent=1), "utf-8")


if __name__ == "__main__":
    main()
