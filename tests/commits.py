"""A project in git whose commits are put through the gate, with no Dagster and a judge that compares words."""

from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import yaml

from ragas_dagster import Claim, Grounding, Judge
from ragas_dagster.analysis.acceptance import accept_run
from ragas_dagster.analysis.baselines import check_baseline, put_to_gate
from ragas_dagster.core.findings import Agreement, Retrieval
from ragas_dagster.core.records import Context, Sample
from ragas_dagster.project import Project
from ragas_dagster.project.ownership import claim
from ragas_dagster.scoring.judges import make_judge
from ragas_dagster.scoring.loop import score_samples
from ragas_dagster.storage.cache import Cache
from tests.runs import commit, new_project, provenance

REFUSAL = "I don't know."
_runs = count()


class Numbers(Judge):
    """Two texts agree if they hold the same numbers."""

    fingerprint = "1"

    def find(self, requests):
        for request in requests:
            if request.finds is Retrieval:
                yield request, Retrieval(relevant=[True], needed=[], sentences=1)
            elif request.finds is Grounding:
                claims = _claims(request.answer, request.contexts[0])
                yield request, Grounding(claims=claims, refusal=not claims, directness=1)
            else:
                ours, theirs = _claims(request.answer, request.reference), _claims(request.reference, request.answer)
                yield request, Agreement(answer_claims=ours, reference_claims=theirs, similarity=0.5)


class Other(Numbers):
    fingerprint = "2"


def _claims(text, source):
    same = [*filter(str.isdigit, text)] == [*filter(str.isdigit, source)]
    verdict = "supported" if same else "unsupported"
    return [] if text == REFUSAL else [Claim(text=text, span=(0, len(text)), verdict=verdict, confidence=1)]


def question(number, **fields):
    return {"id": f"q{number}", "question": f"What is fee {number}?", "ground_truth": f"It is {number}."} | fields


@dataclass
class Team:
    """Change the fields, and `push`."""

    folder: Path
    settings: dict = field(default_factory=dict)
    questions: list = field(default_factory=lambda: [question(number) for number in range(24)])
    wrong: set = field(default_factory=set)
    """The ids that get a false answer, from a context that says the same."""
    refused: set = field(default_factory=set)
    measures: dict = field(default_factory=lambda: {"latency_seconds": 0.014})

    def __post_init__(self):
        new_project(self.folder)
        (self.folder / "words.py").write_text("from tests.commits import Numbers, Other\n")
        self.settings = {"judge": "words:Numbers", "gate": {}} | self.settings

    @property
    def project(self):
        return Project.open(self.folder)

    def push(self, ref=None, *, committed=True):
        (self.folder / "ragas.yaml").write_text(yaml.safe_dump(self.settings))
        name = f"run-{next(_runs)}"
        if committed:
            commit(self.folder, name)
        project = self.project
        revision = project.repository.revision()
        check_baseline(project, ref, revision)
        claim(project, name)
        samples, settings = list(map(self._answered, self.questions)), project.settings
        scores = score_samples(samples, make_judge(settings.judge, Cache()), Cache(), settings.metrics, "answers")
        scores = scores.model_copy(update={"provenance": provenance(name, revision, parameters=settings.parameters)})
        result = put_to_gate(project, scores, ref)
        project.store.write("scores", scores, name)
        project.store.write("drift", result, name)
        return result

    def accept(self, result):
        return accept_run(self.project, result.provenance.evaluation, "It is meant.")

    def _answered(self, row):
        name = row["id"]
        fact = f"It is {999 if name in self.wrong else name[1:]}."
        answer = REFUSAL if name in self.refused else fact
        return Sample(**row, answer=answer, contexts=[Context(text=fact)], **self.measures)


def ids(*numbers):
    return {f"q{number}" for number in range(*numbers)}
