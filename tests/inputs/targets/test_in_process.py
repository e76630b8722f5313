"""Python functions, LangChain, LlamaIndex and recorded traffic, and the record of a replay."""

import asyncio
from pathlib import Path
from textwrap import dedent

import pytest

from ragas_dagster import InputError
from ragas_dagster.core.records import Context, EvalSet, Revision, Sample
from ragas_dagster.inputs.targets import ask_all, make_target, replay_once
from ragas_dagster.project import Project
from ragas_dagster.project.settings import Settings

COMMIT = "3f2a9c1" + "0" * 33


def project(source="", **target):
    Path("system.py").write_text(dedent(source))
    return Project(Path.cwd(), Settings().changed({"target": {"retries": 0} | target}))


def samples(*questions):
    return [Sample(id=f"q{number}", question=question) for number, question in enumerate(questions)]


def ask(source="", questions=("hours",), **target):
    opened = project(source, **target)
    return ask_all(make_target(opened), samples(*questions), opened.settings.target).samples


@pytest.mark.parametrize(
    "source",
    [
        "def app(q): return {'answer': q, 'contexts': ['c']}",
        "async def app(q): return q, ('c',)",
        "from types import SimpleNamespace as S\ndef app(q): return S(answer=q, contexts=[S(text='c')])",
        "from collections import namedtuple\napp = lambda q: namedtuple('R', 'contexts answer')(['c'], q)",
        "import dataclasses as d\nR = d.make_dataclass('R', ['answer', 'contexts'])\napp = lambda q: R(q, ['c'])",
        "import asyncio\nasync def inner(q): return q, ['c']\ndef app(q): return asyncio.run(inner(q))",
    ],
)
def test_a_function_can_return_its_answer_in_any_usual_form(source):
    (sample,) = ask(source, python="system:app")
    assert (sample.answer, sample.context_texts, sample.error) == ("hours", ("c",), None)


@pytest.mark.parametrize(
    ("statement", "reason"),
    [
        ("raise KeyError('\\ud83d')", "KeyError"),
        ("raise SystemExit(1)", "SystemExit"),
        ("next(iter([]))", "StopIteration"),
        ("return None", "matches nothing"),
        ("return q", "`contexts` matches nothing"),
        ("return (word for word in q)", "generator"),
        ("import threading; threading.Event().wait()", "target.timeout"),
    ],
)
def test_one_question_fails_and_the_rest_go_on(statement, reason):
    source = f"def app(q):\n    if q == 'bad':\n        {statement}\n    return q, []"
    bad, good = ask(source, ["bad", "good"], python="system.py:app", timeout=1 if "wait" in statement else 60)
    assert reason in bad.model_dump_json()
    assert (bad.answer, good.answer) == (None, "good")


@pytest.mark.parametrize("head", ["def app(q, top_k=4, shop='')", "async def app(q, *, top_k, shop)"])
def test_a_function_gets_the_options_as_keyword_arguments(head, monkeypatch):
    monkeypatch.setenv("SHOP", "Oslo")
    options = {"top_k": 2, "shop": "${SHOP}"}
    (sample,) = ask(f"{head}: return shop, ['c'] * top_k", python="system:app", options=options)
    assert (sample.answer, sample.context_texts) == ("Oslo", ("c", "c"))


def test_a_replay_works_inside_a_running_event_loop():
    async def main():
        return ask("async def app(q): return q, []", python="system:app")

    assert asyncio.run(main())[0].answer == "hours"


def test_changed_code_is_imported_anew_even_what_is_imported_late():
    for word in ("old", "new"):
        Path("late.py").write_text(f"WORD = '{word}'")
        (sample,) = ask("def app(q):\n    import late\n    return late.WORD, []", python="system:app")
        assert sample.answer == word


@pytest.mark.parametrize(
    ("source", "target", "message"),
    [
        ("", {"python": "system:app"}, "no attribute 'app'"),
        ("1 / 0", {"python": "system:app"}, "ZeroDivisionError"),
        ("", {"python": "nowhere.py:app"}, "does not exist"),
        ("", {"python": "system"}, "module:name"),
        ("def app(q, top_k=4): pass", {"python": "system:app", "options": {"topk": 2}}, "target.options.*topk"),
        ("def app(q): pass", {"python": "system:app", "options": {"q": 2}}, "multiple values"),
        ("app = 3", {"python": "system:app"}, "not a function"),
        ("def app(q): pass", {"langchain": "system:app"}, "not a LangChain runnable"),
        ("", {"python": "system:app", "llamaindex": "system:app"}, "exactly one"),
    ],
)
def test_a_system_that_cannot_be_loaded_is_bad_input(source, target, message):
    with pytest.raises(InputError, match=message):
        ask(source, **target)


LANGCHAIN = """
from langchain_core.documents import Document
from langchain_core.language_models import FakeListChatModel
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.retrievers import BaseRetriever
from langchain_core.runnables import RunnablePassthrough

class Wide(BaseRetriever):
    def _get_relevant_documents(self, query):
        return [Document(f"About {query}.", metadata={"source": "a.md"}), Document("Noise.")] * (query != "void")

class Best(BaseRetriever):
    def _get_relevant_documents(self, query, *, run_manager):
        return Wide().invoke(query, {"callbacks": run_manager.get_child()})[:1]

model = ChatPromptTemplate.from_template("{context}") | FakeListChatModel(responses=["At 8."])
message = {"context": Best()} | model
text = message | StrOutputParser()
keyed = RunnablePassthrough.assign(context=(lambda given: given["input"]) | Best()).assign(answer=model)
closed_book = {"context": RunnablePassthrough()} | model

from dataclasses import make_dataclass
from langchain_core.language_models import FakeMessagesListChatModel
from langchain_core.messages import AIMessage
from pydantic import create_model

parsed = text | (lambda said: create_model("Parsed", answer=(str, ...), sure=(bool, True))(answer=said))
renamed = text | (lambda said: create_model("Renamed", content=(str, ...))(content=said))
plain = text | (lambda said: make_dataclass("Plain", ["result"])(said))
usage = {"input_tokens": 4, "output_tokens": 1, "total_tokens": 5}
counted = FakeMessagesListChatModel(responses=[AIMessage("At 8.", usage_metadata=usage)]) | StrOutputParser()
twice = counted | counted
"""


@pytest.mark.parametrize(("name", "options"), [("text", {}), ("message", {}), ("keyed", {"input": "{{question}}"})])
def test_a_langchain_runnable_gives_each_question_the_contexts_that_reached_the_model(name, options):
    *found, void = ask(
        LANGCHAIN, ["a", "b", "void"], langchain=f"system:{name}", **{"body": options} if options else {}
    )
    assert [sample.contexts for sample in found] == [(Context(text=f"About {q}.", source="a.md"),) for q in "ab"]
    assert (void.answer, void.contexts) == ("At 8.", ())


@pytest.mark.parametrize(
    ("name", "path"), [("parsed", "answer"), ("plain", "answer"), ("renamed", "content"), ("renamed", "answer.content")]
)
def test_an_object_that_a_chain_returns_is_read_like_a_dict(name, path):
    (sample,) = ask(LANGCHAIN, langchain=f"system:{name}", answer=path)
    assert (sample.error, sample.answer, sample.context_texts) == (None, "At 8.", ("About hours.",))


def test_the_tokens_of_all_of_a_chains_model_calls_are_added_up():
    options = {"contexts": None, "tokens": "usage_metadata.total_tokens"}
    assert [sample.tokens for sample in ask(LANGCHAIN, "ab", langchain="system:twice", **options)] == [10, 10]
    assert ask(LANGCHAIN, langchain="system:text", **options)[0].tokens is None


def test_a_runnable_without_a_retriever_is_not_taken_to_have_found_nothing():
    assert "`contexts` matches nothing" in ask(LANGCHAIN, langchain="system:closed_book")[0].error


LLAMAINDEX = """
from llama_index.core import MockEmbedding, VectorStoreIndex
from llama_index.core.llms import MockLLM
from llama_index.core.schema import TextNode

metadata = {"file_name": "a.md", "year": 2024}
nodes = [TextNode(text="It opens at 8.", metadata=metadata, excluded_llm_metadata_keys=["file_name"])]
index = VectorStoreIndex(nodes, embed_model=MockEmbedding(embed_dim=2))
plain = index.as_query_engine(llm=MockLLM(max_tokens=2))
streaming = index.as_query_engine(llm=MockLLM(max_tokens=2), streaming=True)
"""


@pytest.mark.parametrize("name", ["plain", "streaming"])
def test_a_llamaindex_engine_gives_its_answer_and_its_nodes_as_its_model_read_them(name):
    (sample,) = ask(LLAMAINDEX, llamaindex=f"system:{name}")
    assert (sample.error, sample.answer.strip()) == (None, "text text")
    (context,) = sample.contexts
    assert (context.text, context.source, len(context.id)) == ("year: 2024\n\nIt opens at 8.", "a.md", 36)


def test_recorded_traffic_is_matched_by_question_and_a_gap_is_a_failure():
    Path("traffic.csv").write_text(
        "question,answer,contexts,latency_ms,error\nHours,old,c,1,\nHOURS ?,new,c,250,\nBroken,,,,HTTP 500\n"
    )
    hours, broken, unknown = ask(questions=["hours", "broken", "other"], recorded="traffic.csv")
    assert (hours.answer, hours.context_texts, hours.latency_seconds) == ("new", ("c",), 0.25)
    assert "HTTP 500" in broken.error
    assert "no record" in unknown.error


COUNTING = """
from pathlib import Path

def app(q):
    with Path("asked").open("a") as log:
        log.write(q)
    return {"answer": q, "contexts": [], "version": VERSION}

VERSION = "1.4+g3f2a9c1"
"""


def replayed(evaluation, source=COUNTING, dirty=False):
    opened = project(source, python="system:app", version="version")
    eval_set = EvalSet(path="", digest="", samples=tuple(samples("a", "b")))
    return replay_once(opened, eval_set, evaluation, Revision(commit=COMMIT, dirty=dirty), None)


@pytest.mark.parametrize(("second", "dirty", "asked"), [("one", False, 2), ("two", False, 4), ("one", True, 4)])
def test_only_the_same_evaluation_of_a_clean_tree_keeps_the_replies_of_an_interrupted_replay(second, dirty, asked):
    replayed("one", dirty=dirty)
    assert [sample.answer for sample in replayed(second, dirty=dirty).samples] == ["a", "b"]
    assert len(Path("asked").read_text()) == asked


def test_the_reported_version_verifies_the_commit_or_is_a_mismatch():
    assert replayed("one").provenance.verified
    other = replayed("two", COUNTING.replace("3f2a9c1", "bbbbbbb")).provenance
    assert not other.verified
    assert "the target runs 1.4+gbbbbbbb" in other.mismatch


@pytest.mark.parametrize(
    "quoted",
    [
        "Incorrect API key: hunter2/a+b=",
        r"{\"key\": \"hunter2\\/a\\u002Bb=\"}",
        "401 for hunter2%2fa%2Bb%3D",
        "404 for url 'https://llm.invalid/v1?key=hunter2&alt=json'",
        "cannot reach postgresql://rag:hunter2@db.invalid/chunks",
    ],
)
def test_a_secret_that_the_systems_own_error_quotes_is_not_kept(monkeypatch, quoted):
    monkeypatch.setenv("SHOP_API_KEY", "hunter2/a+b=")
    (sample,) = ask(f'def app(q): raise RuntimeError("{quoted} at last")', python="system:app")
    assert ("hunter2" in sample.error, sample.error.endswith(" at last")) == (False, True)


@pytest.mark.parametrize(
    ("answer", "error", "failed"), [("", "busy", True), ("", None, False), ("At 8.", "slow", False)]
)
def test_a_reply_with_an_error_and_no_answer_is_a_failure_and_no_refusal(answer, error, failed):
    (sample,) = ask(f"app = lambda q: dict(answer={answer!r}, contexts=[], error={error!r})", python="system:app")
    assert (sample.answer, "busy" in (sample.error or "")) == ((None, True) if failed else (answer, False))


def test_a_chinese_key_is_picked_in_the_quotes_that_the_error_shows():
    source = "app = lambda q: {'data': {'回答': q}, 'contexts': []}"
    with pytest.raises(InputError, match=r'target.answer: .*data."回答"'):
        ask(source, python="system:app", answer="data.回答")
    assert ask(source, python="system:app", answer='data."回答"')[0].answer == "hours"
