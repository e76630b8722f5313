"""Follow-ups, for every kind of target."""

import json
from collections import defaultdict
from urllib.parse import parse_qs, urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragas_dagster import InputError
from ragas_dagster.core.records import Sample, Turn
from ragas_dagster.inputs.targets import Reply, ask_all, make_target
from ragas_dagster.project.settings.target import TargetSettings
from ragas_dagster.storage.cache import Cache
from tests.inputs.targets.test_in_process import project
from tests.runs import write_lines

SESSION = {"question": "{{question}}", "session": "{{conversation}}"}


def thread(questions, conversation="c"):
    """A sample for each letter, whose recorded answers are all `old`."""
    history, samples = (), []
    for question in questions:
        name = f"{conversation}{len(samples)}"
        samples.append(Sample(id=name, question=question, history=history, conversation=conversation))
        history += (Turn(role="user", content=question), Turn(role="assistant", content="old"))
    return samples


def ask(samples, source="", cache=None, kept=(), **target):
    opened = project(source, **target)
    return ask_all(make_target(opened), samples, opened.settings.target, cache, kept=kept).samples


def answers(samples):
    return [sample.error or sample.answer for sample in samples]


@pytest.fixture
def chat(system):
    """It answers with all that it has heard in the session. `faults` gives the statuses for a question's next tries."""
    system.heard, system.faults = defaultdict(str), {}

    def respond(request):
        question = request.body["question"]
        session = request.body.get("session") or request.headers["session"] or f"given-{id(request)}"
        status = (system.faults.get(question) or [200]).pop(0)
        system.heard[session] += question * (status != 429)
        return status, {"answer": system.heard[session], "contexts": [], "session": session}, {}

    system.respond = respond
    return system


def test_the_recorded_history_is_sent_alone_or_with_the_question(system):
    body = {"history": "{{history}}", "messages": "{{messages}}"}
    _, follow_up = ask(thread("ab"), url=system.url, body=body, concurrency=1)
    earlier = [{"role": "user", "content": "a"}, {"role": "assistant", "content": "old"}]
    assert [request.body for request in system.seen] == [
        {"history": [], "messages": earlier[:1]},
        {"history": earlier, "messages": [*earlier, {"role": "user", "content": "b"}]},
    ]
    assert follow_up.columns["history"] == earlier


def test_in_a_query_string_the_history_is_json(system):
    ask(thread("甲乙")[1:], url=system.url, method="GET", body={"q": "{{question}}", "h": "{{history}}"})
    assert json.loads(parse_qs(urlsplit(system.seen[0].path).query)["h"][0])[0] == {"role": "user", "content": "甲"}


@pytest.mark.parametrize(
    "settings",
    [
        {"body": SESSION},
        {"body": SESSION, "conversation": "session"},
        {"headers": {"Session": "{{conversation}}"}},
        {"headers": {"Session": "{{conversation}}"}, "conversation": "session"},
    ],
)
def test_each_conversation_and_each_repeat_is_played_in_order_in_a_session_of_its_own(chat, settings):
    done = ask([*reversed(thread("abc")), *thread("xy", "d")], url=chat.url, repeats=2, **settings)
    assert [answers(sample.answers) for sample in done] == [[text] * 2 for text in ("abc", "ab", "a", "x", "xy")]
    assert len(chat.seen) == 10
    assert all(name.startswith("given") == ("conversation" in settings) for name in chat.heard)
    assert ([turn.content for turn in done[0].history], done[0].conversation) == (["a", "a", "b", "ab"], "c")


@pytest.mark.parametrize(("status", "sent"), [(500, "ababc"), (429, "abbc")])
def test_a_retry_starts_the_conversation_anew_unless_the_turn_was_not_taken(chat, status, sent):
    chat.faults["b"] = [status]
    assert answers(ask(thread("abc"), url=chat.url, body=SESSION, retries=1)) == ["a", "ab", "abc"]
    assert "".join(request.body["question"] for request in chat.seen) == sent


@pytest.mark.parametrize("by", ["cache", "kept"])
def test_the_turns_after_a_failure_fail_and_resuming_plays_the_earlier_ones_again(chat, by, tmp_path):
    chat.faults["c"], cache = [400], Cache(tmp_path / "cache.db") if by == "cache" else None
    samples = [*thread("abcd"), *thread("xy", "d")]
    first = ask(samples, cache=cache, url=chat.url, body=SESSION)
    assert "HTTP 400" in first[2].error and "an earlier turn" in first[3].error
    chat.seen.clear()
    second = ask(samples, cache=cache, kept=first if by == "kept" else (), url=chat.url, body=SESSION)
    assert answers(second) == ["a", "ab", "abc", "abcd", "x", "xy"]
    assert [request.body["question"] for request in chat.seen] == list("abcd")
    assert second[1].history == first[1].history != samples[1].history


def test_a_reply_without_the_id_fails(chat):
    (sample,) = ask(thread("a"), url=chat.url, body=SESSION, conversation="sesion")
    assert "`sesion` gives no id" in sample.error


@given(st.lists(st.tuples(st.text("ab", min_size=1, max_size=4), st.sampled_from(["c", "d", None])), max_size=8))
def test_whatever_the_branches_and_gaps_a_question_is_asked_after_exactly_its_own_turns(rows):
    class Remembering:
        stateful, heard = True, defaultdict(str)

        async def ask(self, sample):
            self.heard[sample.conversation] += sample.question
            return Reply(answer=self.heard[sample.conversation], contexts=[])

    samples = [
        thread(turns)[-1].model_copy(update={"id": str(number), "conversation": conversation})
        for number, (turns, conversation) in enumerate(rows)
    ]
    done = ask_all(Remembering(), samples, TargetSettings(custom="a:B")).samples
    assert answers(done) == ["".join(sample.said) for sample in done] == [turns for turns, _ in rows]


SYSTEMS = """
from collections import defaultdict
from ragas_dagster import Reply

heard = defaultdict(str)

def said(history):
    return "".join(turn["content"] for turn in history if turn["role"] == "user")

def bare(question):
    return question, []

def stateless(question, history, mark=""):
    return said(history) + question + mark, []

def stateful(question, session_id):
    heard[session_id] += question
    return heard[session_id], []

def chained(question, conversation_id):
    return {"answer": (conversation_id or "") + question, "contexts": []}

class Bare:
    def ask(self, sample):
        return Reply(answer=sample.question + sample.columns.get("shop", ""), contexts=[])

class Reading:
    def ask(self, sample):
        return Reply(answer=said(map(dict, sample.history)) + sample.question, contexts=[])

class Unable(Bare):
    takes_history = False

class Meant(Bare):
    takes_history = True
"""
LANGCHAIN = """
from collections import defaultdict
from langchain_core.chat_history import InMemoryChatMessageHistory
from langchain_core.prompts import ChatPromptTemplate, MessagesPlaceholder
from langchain_core.runnables.history import RunnableWithMessageHistory

memories = defaultdict(InMemoryChatMessageHistory)
prompt = ChatPromptTemplate([MessagesPlaceholder("past"), ("user", "{input}")])
chain = prompt | (lambda value: "".join(item.content for item in value.messages if item.type == "human"))
remembering = RunnableWithMessageHistory(
    chain, lambda session_id: memories[session_id], input_messages_key="input", history_messages_key="past"
)
"""
LLAMAINDEX = """
from llama_index.core import SummaryIndex
from llama_index.core.llms import MockLLM
from llama_index.core.schema import TextNode

index, echo = SummaryIndex([TextNode(text="At 8.", id_="n1")]), MockLLM()
engine, retriever = index.as_query_engine(llm=echo), index.as_retriever()
chat = index.as_chat_engine(chat_mode="condense_question", llm=echo)
"""


@pytest.mark.filterwarnings("ignore:.*deprecated")
@pytest.mark.parametrize(
    ("source", "target"),
    [
        (SYSTEMS, {"python": "system:stateless", "options": {"mark": ""}}),
        (SYSTEMS, {"python": "system:stateful"}),
        (SYSTEMS, {"python": "system:chained", "conversation": "answer"}),
        (SYSTEMS, {"custom": "system:Reading"}),
        (LANGCHAIN, {"langchain": "system:chain", "body": {"input": "{{question}}", "past": "{{history}}"}}),
        (LANGCHAIN, {"langchain": "system:remembering", "body": {"input": "{{question}}"}}),
    ],
    ids=lambda value: "" if isinstance(value, str) else next(iter(value.values())),
)
def test_a_system_in_this_process_gets_the_earlier_turns(source, target):
    done = ask(
        [*thread("abc"), *thread("xy", "d")], source, **target | ({"contexts": None} if "langchain" in target else {})
    )
    assert answers(done) == ["a", "ab", "abc", "x", "xy"]


def test_a_llamaindex_chat_engine_gets_the_history_and_keeps_none_for_the_next_question():
    _, follow_up, other = ask(
        [*thread(["kiwi", "mango"]), *thread(["plum"], "d")], LLAMAINDEX, llamaindex="system:chat"
    )
    assert "kiwi" in follow_up.answer and "plum" in other.answer and "mango" not in other.answer
    assert follow_up.context_texts == ("At 8.",)


@pytest.mark.parametrize(
    ("source", "target", "remedy"),
    [
        ("", {"url": "http://127.0.0.1:1"}, "{{history}}"),
        (SYSTEMS, {"python": "system:bare"}, "argument named history"),
        (SYSTEMS, {"custom": "system:Unable"}, "sample.history"),
        (LANGCHAIN, {"langchain": "system:chain"}, "has a memory"),
        (LLAMAINDEX, {"llamaindex": "system:engine"}, "chat engine"),
    ],
    ids=["url", "python", "custom", "langchain", "llamaindex"],
)
def test_a_target_with_no_way_to_take_a_history_is_refused(source, target, remedy):
    with pytest.raises(InputError, match=f"follow-ups.*'b'.*{remedy}"):
        ask(thread("ab"), source, **target)


def test_a_class_that_never_reads_the_history_fails_the_follow_ups_unless_that_is_meant():
    first, follow_up = ask(thread("ab"), SYSTEMS, custom="system:Bare")
    assert (first.answer, follow_up.answer, "did not read sample.history" in follow_up.error) == ("a", None, True)
    assert answers(ask(thread("ab"), SYSTEMS, custom="system:Meant")) == ["a", "b"]


def test_a_recorded_follow_up_is_matched_by_the_turns_before_it():
    def record(first, answer):
        history = [{"role": "user", "content": first}, {"role": "assistant", "content": "then"}]
        return {"question": "b", "history": history, "answer": answer}

    write_lines("traffic.jsonl", [record("A?", "after a"), record("x", "after x"), {"question": "c", "answer": "bare"}])
    found, unknown, bare = ask([thread("ab")[1], thread("ac", "d")[1], *thread("b", "e")], recorded="traffic.jsonl")
    assert (found.answer, found.history[1].content) == ("after a", "then")
    assert "no record" in unknown.error and "no record" in bare.error


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"conversation": "id"}, "never be sent"),
        ({"body": SESSION, "conversation_url": "http://127.0.0.1:1"}, "needs conversation"),
    ],
)
def test_an_id_that_cannot_go_round_is_refused(settings, message):
    with pytest.raises(InputError, match=message):
        project(url="http://127.0.0.1:1", **settings)
