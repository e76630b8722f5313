"""From labelled rows to the coefficients of the local judge."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from labelled import Row, fold
from logistic import Bag, balanced, fit

from ragas_dagster.judges.local import LocalJudge
from ragas_dagster.judges.local.calibration import Calibration, Signals
from ragas_dagster.judges.local.relevance import Bearing
from ragas_dagster.judges.local.short_reference import Giving, giving, is_short, with_inferences
from ragas_dagster.judges.local.verifier import Check, read_signals
from ragas_dagster.text.claims import read_answer
from ragas_dagster.text.passages import split_contexts

FOLDS = 5

# For each set: how much its answers count, the part of that which its sound answers get, and how much its claims count.
_CLAIM_SETS = {
    "ragtruth_qa": (1500, 0.5, 300),
    "citecheck_zh": (1350, 0.5, 0),
    "ragtruth_summary": (110, 0.55, 55),
    "ragtruth_data2txt": (200, 0.5, 80),
    "mtrag": (200, 0.72, 0),
    "hard_claims_fit": (150, 0.5, 0),
    "in_company_fit": (45, 0.4, 0),
    "xquad_swapped": (37, 0, 0),
    "rewording_fit": (0, 0, 330),
}
# Shared characters are another measure than shared words, prose written from records needs words that the records
# lack, a long answer must not excuse a plain conflict, and an answer of one claim has no other to lean on. So in these
# cases some signals get a weight of their own.
_CASES = {
    "chinese": "word_pairs unsaid_words unmeant_words longest_gap unsaid_ending said_together nearness cosine length "
    "claims_in_answer entailment_odds",
    "records": "unsaid_words unmeant_words word_pairs unsaid_ending cosine entailment_odds",
    "claims_in_answer": "conflict_if_close contradiction_if_close value_if_short",
    "alone": "unmeant_words word_pairs length entailment_odds contradiction",
}
_AGAINST = tuple(
    """unsaid unmeant longest_gap name value_ count_ negation direction swapped substitution flag_ contradict conflict
    lacks_ both_have_more question_elsewhere other_subject""".split()
)
_EITHER = ("length", "fields", "brief", *_CASES)


def _fit(model: str, bags: Sequence[Bag]) -> dict[str, float]:
    """A signal may count only in the direction that its meaning allows, so that few rows cannot teach nonsense."""
    names = [name for name in bags[0].signals[0] if name != "reordered"]
    if model.startswith("claim"):
        names += [f"{case}*{name}" for case, own in _CASES.items() for name in own.split() if name in names]
    elif model.startswith("phrase"):
        names = [name for name in names if name not in (*_CASES, "fields", "claims_in_answer")]
    signs = {
        name: -1 if name.startswith(_AGAINST) or "behind" in name else 0 if name.startswith(_EITHER) else 1
        for name in names
    }
    return fit(bags, signs, penalty=0.25 if model.startswith("claim") else 0.5)


def _is_sound(row: Row) -> bool:
    if "human_faithfulness" in row:
        return bool(row["human_faithfulness"] >= 3.5)
    return not row.get("human_hallucinated", row.get("expect_hallucinated"))


def _holds(sentence: str, needed: Sequence[str]) -> bool:
    return any(sentence in wanted or wanted in sentence for wanted in needed)


@dataclass
class Fitter:
    """The judge only supplies signals here; its present coefficients decide nothing."""

    judge: LocalJudge
    sets: dict[str, list[Row]]

    def calibration(self, without: int | None = None) -> Calibration:
        """Fitted on all rows, or on all but one fold."""
        models = {name: _fit(name, [bag for bag in bags if bag.fold != without]) for name, bags in self._bags.items()}
        return Calibration(dict(sorted(models.items())))

    @cached_property
    def _bags(self) -> dict[str, list[Bag]]:
        return dict([*self._claims(), *self._phrases(), *self._facts(), *self._relevance()])

    def _read(self, rows: Sequence[Row]) -> list[list[tuple[Check, Signals]]]:
        """For each answer, its claims that are not word for word in the contexts, each read by the NLI model."""
        answers = []
        for row in rows:
            checks = self.judge.verifier.begin(
                read_answer(row["answer"], row["question"]), row["question"], split_contexts(row["contexts"])
            )
            answers.append(
                [replace(c, pair=c.examined.pair if c.examined and not c.examined.verbatim else None) for c in checks]
            )
        pairs = [check.pair for checks in answers for check in checks if check.pair]
        inferences = dict(zip(pairs, self.judge.nli.infer(pairs), strict=True))
        return [
            [(c, s) for c, s in zip(checks, read_signals(checks, inferences), strict=True) if s] for checks in answers
        ]

    @staticmethod
    def _both_stages(name: str, bags: list[Bag], quick: Callable[[str], bool]) -> Iterator[tuple[str, list[Bag]]]:
        yield (
            name,
            [
                replace(bag, signals=[{k: v for k, v in found.items() if quick(k)} for found in bag.signals])
                for bag in bags
            ],
        )
        yield f"{name}_read", bags

    def _claims(self) -> Iterator[tuple[str, list[Bag]]]:
        bags, cheap = [], set()
        for name, (answers_count, sound_share, claims_count) in _CLAIM_SETS.items():
            rows = self.sets[name] + (self.sets["inventions_fit"] if name == "rewording_fit" else [])
            answers, claims = [], []
            for row, read in zip(rows, self._read(rows), strict=True):
                read, spans = (
                    [(c, s) for c, s in read if c.model == "claim"],
                    row.get("human_spans", row.get("spans", [])),
                )
                cheap.update(key for check, _ in read for key in check.examined.signals)
                answers += [Bag([signals for _, signals in read], _is_sound(row), 1, fold(row, FOLDS))] if read else []
                for check, signals in read:
                    start, end = check.statement.span
                    claims.append(Bag([signals], not any(a < end and start < b for a, b in spans), 1, fold(row, FOLDS)))
            bags += balanced(answers, answers_count, sound_share) if answers_count else []
            bags += balanced(claims, claims_count, 0.85) if claims_count else []
        return self._both_stages("claim", bags, cheap.__contains__)

    def _phrases(self) -> Iterator[tuple[str, list[Bag]]]:
        """XQuAD's answers with and without their paragraph, planted in other text, and given to other questions."""
        bags, cheap = [], set()
        asked = [row for name in ("xquad_en", "xquad_zh", "xquad_across") for row in self.sets[name]]
        rows = [row | {"answer": row["ground_truth"], "expect_hallucinated": not any(row["relevant"])} for row in asked]
        rows += [
            row | {"answer": row["other_answer"], "expect_hallucinated": True}
            for row in asked[::3]
            if row["other_answer"]
        ]
        rows += [
            row | {"answer": row["ground_truth"], "expect_hallucinated": True} for row in self.sets["xquad_planted"]
        ]
        rows += [
            row | {"answer": other["ground_truth"], "expect_hallucinated": True}
            for row, other in pairwise(asked[::4])
            if other["ground_truth"] not in " ".join(row["contexts"])
        ]
        own = ((self.sets["hard_claims_fit"], 80, 0.5), (self.sets["subjects_fit"], 100, 0.5))
        for found, total, sound_share in ((rows, 600, 0.65), *own):
            found = [row for row in found if read_answer(row["answer"], row["question"]).fragment]
            read = [
                (row, item)
                for row, items in zip(found, self._read(found), strict=True)
                for item in items
                if item[0].model == "phrase"
            ]
            cheap.update(key for _, (check, _) in read for key in check.examined.signals)
            bags += balanced(
                [Bag([signals], _is_sound(row), 1, fold(row, FOLDS)) for row, (_, signals) in read], total, sound_share
            )
        return self._both_stages("phrase", bags, cheap.__contains__)

    def _facts(self) -> Iterator[tuple[str, list[Bag]]]:
        groups: dict[tuple[str, float], list[tuple[Row, Giving]]] = {}
        for name in ("evouna_tq", "short_answers_fit"):
            for row in self.sets[name]:
                answer, reference = (read_answer(row[key], row["question"]) for key in ("answer", "ground_truth"))
                if answer.statements and is_short(reference, row["question"]):
                    found = giving(answer, reference, row["question"], self.judge.verifier.reader)
                    if not found.refuted:
                        groups.setdefault((name, found.signals["brief"] if name == "evouna_tq" else 1), []).append(
                            (row, found)
                        )
        bags = []
        for (name, _), group in groups.items():
            read = iter(self.judge.nli.infer([pair for _, found in group for pair in found.pairs]))
            labelled = [
                Bag(
                    [with_inferences(found.signals, next(read), next(read))],
                    row.get("human_correct", row.get("expect_correct")),
                    1,
                    fold(row, FOLDS),
                )
                for row, found in group
            ]
            bags += balanced(labelled, 300 if name == "evouna_tq" else 200)
        return self._both_stages("fact", bags, found.signals.__contains__)

    def _relevance(self) -> Iterator[tuple[str, list[Bag]]]:
        bags: dict[str, list[Bag]] = {}
        for name in ("xquad_en", "xquad_zh", "xquad_across", "xquad_planted", "clapnq"):
            for index, row in enumerate(self.sets[name]):
                # References come as phrases and as sentences.
                reference = row["sentence"] if "sentence" in row and index % 4 == 0 else row["ground_truth"] or ""
                told = [statement.text for statement in read_answer(reference, row["question"]).statements]
                source = self.judge.verifier.reader.source(split_contexts(row["contexts"]), [row["question"], *told])
                for bearing in (Bearing(source, row["question"], claims) for claims in ([told, []] if told else [[]])):
                    for place, signals in bearing.contexts().items():
                        labelled = [("context", signals, row["relevant"][place])]
                        for passage, found in bearing.sentences(place).items() if row["relevant"][place] else ():
                            labelled.append(("sentence", found, _holds(source.passages[passage].text, row["needed"])))
                        for part, found, label in labelled:
                            bags.setdefault(bearing.model(part), []).append(
                                Bag([found], label, 1.5 if label else 1, fold(row, FOLDS))
                            )
        yield from bags.items()
