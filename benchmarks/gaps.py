"""Whether the questions of an article that is missing from the index are the top gap, on XQuAD, with the local judge.

The system is that of chain.py, with the top three paragraphs. A day's traffic is a seeded sample of the questions. Each
article is removed in turn: its questions are retrieved again without it, and the others keep their contexts.
"""

import argparse
import json
import tempfile
from datetime import date
from functools import cache
from pathlib import Path

from chain import System, draw

from ragas_dagster.analysis.monitor.gaps import find_gaps
from ragas_dagster.inputs.traffic.files import LogFiles
from ragas_dagster.inputs.traffic.records import Day
from ragas_dagster.inputs.traffic.sampling import sample_days
from ragas_dagster.project import Project
from ragas_dagster.scoring.traffic import score_days

WHOLE, WITHOUT = date(2026, 3, 2), date(2026, 3, 3)
SETTINGS = {"traffic": {"files": "log.jsonl", "rows": 2000, "metrics": ["context_relevancy"]}}


def scored(folder: Path, data: Path, language: str, questions: int) -> tuple[Project, list[Day], dict[str, str]]:
    """A day with the whole index, a day on which each question lacks its own article, and each question's article."""
    paragraphs, asked = draw(data, language, questions)
    articles = {item["question"].strip(): paragraph["title"] for item, paragraph in asked}

    @cache
    def system(removed: str | None) -> System:
        return System([paragraph for paragraph in paragraphs if paragraph["title"] != removed], "", None, 3)

    rows = [
        {"date": str(day), "question": question, "contexts": [item["text"] for item in system(gone).retrieve(question)]}
        for question, title in articles.items()
        for day, gone in ((WHOLE, None), (WITHOUT, title))
    ]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "ragas.yaml").write_text(json.dumps(SETTINGS))
    (folder / "log.jsonl").write_text("\n".join(map(json.dumps, rows)))
    project = Project.open(folder)
    samples = sample_days(LogFiles(project, folder / "log.jsonl"), [WHOLE, WITHOUT])
    return project, [day for day, _ in score_days(project, samples)], articles


def top_gap(project: Project, days: list[Day], articles: dict[str, str], removed: str) -> tuple[float, float]:
    """The share of the top gap's questions that are the article's, and of the article's that are in the top gap."""
    whole, without = days
    rows = [row for row in whole.rows if articles.get(row.text.question) != removed]
    lacking = [row for row in without.rows if articles.get(row.text.question) == removed]
    gap = find_gaps(project, [whole.model_copy(update={"rows": (*rows, *lacking)})])[0]
    own = sum(articles.get(question) == removed for question in gap.questions)
    return own / len(gap.questions), own / len(lacking)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds retrieval/xquad_en.jsonl and xquad_zh.jsonl")
    parser.add_argument("--questions", type=int, default=600)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep the projects, and with them their caches, here")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        for language in ("en", "zh"):
            found = scored((options.keep or Path(temporary)) / language, options.data, language, options.questions)
            titles = sorted(set(found[2].values()))
            for name, removed in (("tuned on", titles[::2]), ("held out", titles[1::2])):
                shares = [top_gap(*found, title) for title in removed]
                tops = [recall for precision, recall in shares if precision > 0.5]
                print(
                    f"{language}, {name}: the top gap is mostly the article's for {len(tops)} of {len(removed)}, "
                    f"and then holds {sum(tops) / len(tops):.0%} of its questions",
                    flush=True,
                )


if __name__ == "__main__":
    main()
