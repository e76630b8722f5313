"""Ids and citations in replies, and a retriever that gives no answer."""

import json

import pytest

from ragas_dagster import InputError
from ragas_dagster.core.records import Sample
from ragas_dagster.inputs.targets import ask_all, make_target
from ragas_dagster.project.settings.metrics import MetricSettings
from ragas_dagster.scoring.loop import score_samples
from ragas_dagster.storage.cache import Cache
from tests.commits import Numbers
from tests.inputs.targets.test_conversations import LLAMAINDEX
from tests.inputs.targets.test_in_process import ask, project
from tests.runs import blocking, judged, write_lines

HITS = [{"id": 7, "text": "One.", "source": "a.pdf"}, {"id": "c9", "text": "Two."}]
RETRIEVERS = f"""
from ragas_dagster import Context, Reply

def hits(question):
    return {HITS}

def ids(question):
    return ({{"id": 7}}, {{"id": "c9"}})

class Mine:
    def ask(self, sample):
        return Reply(contexts=[Context(text="One.", id="7"), Context(text="Two.", id="c9")])
"""
LANGCHAIN = """
from langchain_core.documents import Document
from langchain_core.retrievers import BaseRetriever

class Retriever(BaseRetriever):
    def _get_relevant_documents(self, query):
        return [Document("One.", id="7"), Document("Two.", id="c9")]

retriever = Retriever()
"""


@pytest.mark.parametrize(
    ("given", "cited"),
    [([2, "a.pdf", 2], ("2", "a.pdf")), ([{"file_id": "f1"}], ("f1",)), (0, ("0",)), ([], ()), (None, None)],
)
def test_a_reply_gives_each_context_its_id_and_the_answer_its_citations(system, warnings, given, cited):
    system.respond = lambda _: {"answer": "At 8.", "contexts": HITS, "used": given}
    sample = system.ask(citations="used")
    assert ([context.id for context in sample.contexts], sample.cited) == (["7", "c9"], cited)
    assert any("matches nothing in any reply" in warning for warning in warnings) == (given is None)


def test_the_citations_of_a_stream_are_gathered_from_its_events(system):
    events = [{"answer": "At", "used": [1]}, {"answer": " 8.", "used": [1, 2], "contexts": HITS}]
    system.respond = lambda _: "".join(f"data: {json.dumps(event)}\n\n" for event in events)
    assert system.ask(citations="used").cited == ("1", "2")


def test_a_citation_that_names_nothing_fails_the_question(system):
    system.respond = lambda _: {"answer": "At 8.", "contexts": HITS, "used": [{"start": 1}]}
    assert "target.citations: {start: number}" in system.ask(citations="used").error


@pytest.mark.parametrize(
    ("source", "target"),
    [
        (RETRIEVERS, {"python": "system:hits", "answer": None}),
        (RETRIEVERS, {"python": "system:ids", "answer": None}),
        (RETRIEVERS, {"custom": "system:Mine"}),
        (LANGCHAIN, {"langchain": "system:retriever", "answer": None}),
        ("", {"recorded": "hits.jsonl", "answer": None}),
    ],
    ids=["python", "ids", "custom", "langchain", "recorded"],
)
def test_a_retriever_alone_gives_contexts_and_no_answer(source, target):
    write_lines("hits.jsonl", [{"question": "hours", "contexts": HITS}])
    (sample,) = ask(source, **target)
    assert (sample.error, sample.answer, [context.id for context in sample.contexts]) == (None, None, ["7", "c9"])


def test_a_llamaindex_retriever_needs_answer_null():
    assert ask(LLAMAINDEX, llamaindex="system:retriever", answer=None)[0].contexts[0].id == "n1"
    with pytest.raises(InputError, match="only retrieves"):
        ask(LLAMAINDEX, llamaindex="system:retriever")


def test_a_retrievers_error_is_no_empty_retrieval(system):
    system.respond = lambda _: {"error": "the index is down", "contexts": []}
    assert "the index is down" in system.ask(answer=None).error


def test_a_retriever_alone_is_gated_on_its_ids():
    questions = [Sample(id=str(n), question=f"d{n}", reference_ids={f"d{n}": 1}) for n in range(12)]
    runs = []
    for order in (1, -1):
        opened = project(
            f"def hits(q): return [{{'id': q}}, {{'id': 'x'}}][::{order}]", python="system:hits", answer=None
        )
        samples = ask_all(make_target(opened), questions, opened.settings.target).samples
        runs.append(score_samples(samples, Numbers(), Cache(), MetricSettings(names=["hit_rate", "mrr"]), "answers"))
    assert blocking(judged(runs[0], runs[0])) == []
    assert [(metric, outcome) for _, metric, outcome in blocking(judged(runs[1], runs[0]))] == [("mrr", "fail")]
