"""How often a miss on a follow-up is put down to the follow-up, when the history was forgotten and when it was not.

DATA holds conversations/mtrag_un.jsonl. The corpus is the passages of all its rows, and the retriever is TF-IDF. Every
reply is a refusal, and the diagnosis is given the reference but no documents. No model is loaded.
"""

import argparse
import json
from collections import Counter, defaultdict
from pathlib import Path

from sklearn.feature_extraction.text import TfidfVectorizer

from ragas_dagster.analysis.diagnosis.follow_ups import Forgetting, earlier_questions, forgetting
from ragas_dagster.analysis.diagnosis.taxonomy import ContextUse
from ragas_dagster.core.records import Context, Sample
from ragas_dagster.language.text.terms import terms

TOP_K = 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    rows = [json.loads(line) for line in (parser.parse_args().data / "conversations/mtrag_un.jsonl").open("rb")]
    passages = sorted({context["text"] for row in rows for context in row["contexts"]})
    vectoriser = TfidfVectorizer(analyzer=terms, sublinear_tf=True)
    vectors = vectoriser.fit_transform(passages)

    def ranked(*queries: str) -> list[str]:
        likeness = (vectors @ vectoriser.transform(queries).T).toarray().sum(axis=1)
        return [passages[place] for place in (-likeness).argsort(kind="stable")]

    counts: dict[str, Counter[Forgetting]] = defaultdict(Counter)
    for row in (row for row in rows if row["contexts"] and row["history"]):
        sample = Sample(id="1", answer="", **{key: row[key] for key in ("question", "history", "ground_truth")})
        gold = {context["text"] for context in row["contexts"]}
        bare, whole = ranked(sample.question), ranked(sample.question, earlier_questions(sample.history))
        misses = {"The history was used, and the right passages were withheld": whole}
        if bare[0] in gold:
            misses["The question stands alone, and the right passages were withheld"] = bare
        if gold.isdisjoint(bare[:TOP_K]) and not gold.isdisjoint(whole[:TOP_K]):
            misses["The history was forgotten, and would have found the passage"] = bare
        for case, found in misses.items():
            top = Context(text=next(text for text in found if text not in gold))
            failed = sample.model_copy(update={"contexts": (top,)})
            counts[case][forgetting(failed, [ContextUse(contribution=0)], [])] += 1
    for case, count in counts.items():
        blamed = f"{count[Forgetting.PLAIN]} blamed on the follow-up, and {count[Forgetting.LIKELY]} more with doubt"
        print(f"{case}: {count.total()} questions, {blamed}.")


if __name__ == "__main__":
    main()
