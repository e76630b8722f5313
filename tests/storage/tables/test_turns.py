import random
from pathlib import Path

import pytest

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Turn, question_id
from ragas_dagster.storage.tables import read_samples, read_table, to_answers, write_table

SAID = ["When do you open?", "At nine.", "那周末呢？", "十点。"]
HISTORY = (Turn(role="user", content=SAID[0]), Turn(role="assistant", content=SAID[1]))


def messages(*texts, key="role", roles=("user", "assistant"), content="content"):
    return [{key: roles[index % 2], content: text} for index, text in enumerate(texts)]


def through(ending, rows):
    write_table(path := Path(f"rows.{ending}"), rows)
    return to_answers(read_table(path))


CALL = {"role": "assistant", "content": None, "tool_calls": [{"id": "1", "function": {"name": "search"}}]}
PARTS = [{"type": "text", "text": SAID[0]}, {"type": "image_url", "image_url": {"url": "a.png"}}]
FORMS = {
    "openai": [
        {"messages": [{"role": "system", "content": "Be brief."}, *messages(PARTS), CALL, *messages(*SAID)[1:]]}
    ],
    "ragas": [{"user_input": messages(*SAID, key="type", roles=("human", "ai"))}],
    "deepeval": [{"scenario": "Hours", "turns": [m | {"retrieval_context": None} for m in messages(*SAID)]}],
    "azure": [{"conversation": {"messages": messages(*SAID)}}],
    "sharegpt": [{"conversations": messages(*SAID, key="from", roles=("human", "gpt"), content="value")}],
    "langsmith": [{"inputs": {"messages": messages(*SAID)}}],
    "requests": [{"thread_id": 7, "messages": messages(*SAID[:end])} for end in (2, 4)],
    "requests with the reply apart": [
        {"thread_id": 7, "messages": messages(*SAID[:end]), "response": SAID[end]} for end in (1, 3)
    ],
    "a row a turn": [{"会话ID": 7, "问题": SAID[index], "回答": SAID[index + 1]} for index in (0, 2)],
    "a row a message": [{"chat_id": 7} | message for message in messages(*SAID)],
    "history": [{"query": SAID[end], "response": SAID[end + 1], "history": messages(*SAID[:end])} for end in (0, 2)],
    "pairs": [{"query": SAID[0], "response": SAID[1]}, {"query": SAID[2], "response": SAID[3], "history": [SAID[:2]]}],
}


@pytest.mark.parametrize("ending", ["jsonl", "json", "csv"])
@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_a_sample_for_each_answer_and_reads_back_the_same(form, ending):
    first, second = samples = through(ending, FORMS[form])
    assert [(s.question, s.answer, s.history) for s in samples] == [(*SAID[:2], ()), (*SAID[2:], HISTORY)]
    assert first.conversation == second.conversation is not None
    assert (first.id, second.id) == (question_id(SAID[0]), through("jsonl", FORMS["history"])[1].id)
    again = through(ending, [sample.columns for sample in samples])
    assert [s.model_dump(exclude={"row", "columns"}) for s in again] == [
        s.model_dump(exclude={"row", "columns"}) for s in samples
    ]


def test_the_same_follow_up_in_two_conversations_is_two_samples_whatever_their_order():
    rows = [{"messages": messages(opening, "A", "and on weekends?", "B")} for opening in ("Pool?", "Gym?")]
    ids, reversed_ids = ({s.id: s.cluster for s in read_samples(order)} for order in (rows, rows[::-1]))
    assert ids == reversed_ids
    assert (len(ids), len(set(ids.values()))) == (4, 2)


@pytest.mark.parametrize("seed", range(10))
def test_rows_with_a_history_and_no_id_fall_into_their_own_conversations(seed):
    draw, rows = random.Random(seed), []
    for number in range(8):
        said = [
            draw.choice(["Hello", "Prices?"]),
            f"Reply {number}",
            f"Topic {number}?",
            "Yes",
            "Why?",
            "So",
            "And?",
            "-",
        ]
        ends = draw.sample([0, 2, 4, 6], draw.randint(1, 4))
        rows += [
            {"query": said[n], "response": said[n + 1], "history": messages(*said[:n]), "of": number} for n in ends
        ]
    draw.shuffle(rows)
    pairs = {(sample.cluster, sample.columns["of"]) for sample in read_samples(rows)}
    assert len(pairs) == len(dict(pairs)) == 8


def test_histories_that_quote_no_answer_join_their_first_turn_by_its_question():
    rows = [{"query": "a", "response": "Today's answer"}, {"query": "z", "response": "Z"}]
    rows += [{"query": follow_up, "response": "B", "history": messages("a", "Last year's")} for follow_up in "bc"]
    first, other, *branches = (sample.cluster for sample in read_samples(rows))
    assert branches == [first, first]
    assert other != first


@pytest.mark.parametrize(
    "times",
    [
        ("2026-01-31T23:59:00Z", "2026-02-01T08:01:00+08:00"),
        ("31/01/2026 23:59", "01/02/2026 00:01"),
        ("1/31/2026 11:59 AM", "1/31/2026 1:01 PM"),
        ("2026年1月31日 上午9:59", "2026年1月31日 下午1:01"),
        (1769903940000, 1769904060000),
    ],
)
def test_a_log_is_put_in_order_by_its_times(times):
    rows = [{"session_id": "s", "time": times[n], "query": SAID[2 * n], "response": SAID[2 * n + 1]} for n in (1, 0)]
    assert [sample.history for sample in read_samples(rows)] == [HISTORY, ()]


def test_the_number_of_a_turn_counts_before_the_order_of_the_rows():
    rows = [{"session_id": 1, "turn": turn, "query": text} for turn, text in (("10", "c"), ("2", "b"), ("1", "a"))]
    assert [sample.depth for sample in read_samples([rows[1], rows[0], rows[2]])] == [2, 3, 1]


def test_a_session_with_no_order_is_no_conversation_and_a_latency_is_no_time():
    rows = [{"query": "a", "time": 2.5}, {"query": "b", "time": 0.5}]
    assert [s.conversation for s in read_samples([row | {"session_id": 1} for row in rows])] == [None, None]
    assert [s.depth for s in read_samples([row | {"conversation_id": 1} for row in rows])] == [1, 2]


@pytest.mark.parametrize("ending", ["jsonl", "csv"])
def test_contexts_that_a_turn_has_no_record_of_are_not_contexts_that_are_empty(ending):
    said = messages(*"abcdefg")
    said[1]["context"] = {"citations": [{"id": "d1", "content": "Cited."}]}
    said[3]["retrieval_context"] = []
    samples = through(ending, [{"turns": said}])
    for read in (samples, through(ending, [sample.columns for sample in samples])):
        assert [s.contexts and [(c.id, c.text) for c in s.contexts] for s in read] == [[("d1", "Cited.")], (), None]


def test_a_tools_result_is_a_context_and_the_rows_reference_is_the_last_turns():
    said = [*messages("a", "A", "b"), CALL, {"role": "tool", "content": '["One.", "Two."]'}, *messages("", "B")[1:]]
    samples = read_samples([{"id": "x", "messages": said, "reference": "R", "tenant": "t"}])
    assert [(s.id, s.conversation, s.context_texts, s.ground_truth, s.columns["tenant"]) for s in samples] == [
        ("x", "x", (), None, "t"),
        ("x#2", "x", ("One.", "Two."), "R", "t"),
    ]


def test_a_history_that_ends_with_the_question_does_not_count_it_twice():
    assert read_samples([{"question": SAID[2], "history": messages(*SAID[:3])}])[0].history == HISTORY


@pytest.mark.parametrize(
    ("history", "message"),
    [
        ("User: hello", "expected a list of messages"),
        ({"role": "user", "content": "a"}, "expected a list of messages"),
        ('[{"role": "user", "cont', "cannot be read"),
        (["a", "b"], "message 1 has no role"),
        ([*messages("a"), {"role": "wizard", "content": "b"}], 'message 2 has the role "wizard"'),
        ([{"role": "user"}], "message 1 has no content"),
        ([{"role": "user", "content": {"a": 1}}], "message 1 has content that is not text"),
        (messages(*"a" * 1001), "past the limit of 1,000"),
    ],
)
def test_a_malformed_history_names_its_row(history, message):
    with pytest.raises(InputError, match=f"row 2, column history: .*{message}"):
        read_samples([{"question": "Q"}, {"question": "R", "history": history}])


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([{"messages": messages("a")}, {"messages": [{"content": "b"}]}], "row 2, column messages: message 1 has no"),
        ([{"messages": [{"content": "b"}]}], "row 1, column messages: message 1 has no role"),
        ([{"messages": messages("a")}, {"messages": []}], "row 2, column messages: there is no message from the user"),
        ([{"chat_id": 1, "query": "a", "ts": ts} for ts in ("2026-01-01", "soon")], "row 2, column ts: 'soon' is not"),
        ([{"chat_id": 1, "query": "a"}] * 501, "row 1, column chat_id: 501 turns .* --column conversation="),
    ],
)
def test_a_conversation_that_cannot_be_read_names_its_row(rows, message):
    with pytest.raises(InputError, match=message):
        read_samples(rows)


def test_text_beside_a_tool_call_is_the_answer_only_if_no_other_follows():
    tool, first = {"role": "tool", "content": "9"}, messages(SAID[0])
    for between in ([CALL | {"content": SAID[1]}], [CALL | {"content": "Wait."}, tool, messages(*SAID)[1]]):
        samples = through("jsonl", [{"messages": [*first, *between, *messages(*SAID[2:])]}])
        assert [(sample.answer, sample.history) for sample in samples] == [(SAID[1], ()), (SAID[3], HISTORY)]


def test_turns_that_share_a_time_run_as_those_of_the_other_conversations_do():
    days = {"a": (9, 9), "b": (2, 3)}
    rows = [
        {"conversation": name, "time": f"2026-01-0{day}", "question": f"{name}{turn}?", "answer": "So."}
        for name, own in days.items()
        for turn, day in enumerate(own)
    ]
    for order in (rows, rows[::-1]):
        assert {sample.question for sample in through("csv", order) if sample.history} == {"a1?", "b1?"}
