import gzip
import json
import random
import shutil
from pathlib import Path

import pytest

from ragas_dagster.core.errors import InputError
from ragas_dagster.inputs.traffic import source
from ragas_dagster.storage.tables import write_table
from tests.monitored import DAY, day, project, read, request, sampled, write

ROWS = [
    request(1, question="退款要多久，能快一点吗？", version="v1", topic="money"),
    request(2, version="v2", topic="fees"),
]


def facts(opened):
    return {
        q: (item.sample.answer, item.sample.context_texts, item.version, item.topic) for q, item in read(opened).items()
    }


@pytest.mark.parametrize(
    "name", ["a.csv", "a.tsv", "a.json", "a.parquet", "a.xlsx", "a.csv.gz", "a.jsonl.gz", "gbk.csv"]
)
def test_every_kind_of_file_gives_the_same_requests(name):
    write("a.jsonl", ROWS)
    clean = facts(project())
    shutil.rmtree("logs")
    path = Path("logs", name.removesuffix(".gz"))
    write_table(path, ROWS)
    if name == "gbk.csv":
        path.write_bytes(path.read_text(encoding="utf-8-sig").encode("gbk"))
    if name.endswith(".gz"):
        Path("logs", name).write_bytes(gzip.compress(path.read_bytes()))
        path.unlink()
    assert facts(project()) == clean
    assert clean["What is fee 2?"] == ("It is 1.", ("It is 1.",), "v2", "fees")


def test_days_are_those_of_the_users_zone_also_when_its_clocks_change():
    times = ["2026-03-08T04:59:59Z", "2026-03-08T05:00:00Z", "2026-03-08 23:30", 1773028799, "2026-03-09T04:00:00Z"]
    write("a.jsonl", [request(number, timestamp=time) for number, time in enumerate(times)])
    found = read(project({"files": "logs", "timezone": "America/New_York"}), day(6))
    assert sorted(found) == [f"What is fee {number}?" for number in (1, 2, 3)]


def test_a_row_with_no_date_takes_that_of_its_file():
    rows = [{"question": "Why?", "answer": "So."}] * 2
    for name in ("one/2026/03/02/app.jsonl", "two-20260302.jsonl", "2026-03-03.jsonl"):
        write(name, rows)
    assert sampled(project()).requests == 4


def test_the_sample_does_not_depend_on_order_or_on_rows_exported_twice_and_late_rows_change_little():
    rows, opened = [request(number) for number in range(400)], project({"files": "logs/*.jsonl", "rows": 40})
    write("a.jsonl", rows)
    first = list(read(opened))
    write("a.jsonl", random.Random(0).sample(rows, 400))
    write("again.jsonl", rows[:100])
    assert (list(read(opened)), sampled(opened).requests) == (first, 400)
    assert 120 < sum(int(question[12:-1]) for question in first) / 40 < 280
    write("late.jsonl", [request(number) for number in range(400, 440)])
    new = set(read(opened)) - set(first)
    assert new and all(int(question[12:-1]) >= 400 for question in new)


def test_a_file_of_other_days_is_read_once(monkeypatch):
    write("a.jsonl", ROWS)
    write("old.jsonl", [request(on=day(-9))])
    sampled(project())
    opened, read_rows = [], source.read_rows
    monkeypatch.setattr(source, "read_rows", lambda path: opened.append(path.name) or read_rows(path))
    assert (sampled(project()).requests, opened) == (2, ["a.jsonl"])


def test_bad_rows_are_counted_and_spoil_no_other():
    path = write("a.jsonl", [*ROWS, request(3, timestamp="soon"), request(4, contexts=[7]), request(5, question=" ")])
    path.write_bytes(path.read_bytes() + b'{"question": "cut sh')
    found = sampled(project())
    assert (len(found.exchanges), found.unreadable, found.down) == (2, 4, None)
    assert "a.jsonl, row 3: 'soon' is not a full date" in found.fault


@pytest.mark.parametrize(
    ("row", "settings", "message"),
    [
        ({"timestamp": str(DAY), "q": "Why?"}, {}, "no question column"),
        ({"question": "Why?"}, {}, "Add the column timestamp"),
        (request(timestamp="02/03/2026 10:00"), {}, "sampling.day_first"),
        (request(), {"columns": {"version": "app.bulid"}}, "no row has app.bulid"),
    ],
)
def test_traffic_that_cannot_be_read_is_refused_with_the_cause(row, settings, message):
    write("a.jsonl", [row])
    with pytest.raises(InputError, match=message):
        sampled(project({"files": "logs"} | settings))


def test_bad_rows_count_against_the_days_of_their_file_and_by_the_lines_that_they_swallow():
    old = write("old.jsonl", [request(on=day(-2))])
    old.write_text('{"question": "cut", "contexts": [\n' + old.read_text())
    assert [(found.requests, found.unreadable) for found in (sampled(project()), sampled(project(), day(-2)))] == [
        (0, 0),
        (1, 1),
    ]
    Path("logs/server.log").write_text("GET /health\n" * 100)
    Path("logs/a.csv").write_text(
        f"date,question,answer\n{DAY},Why?,So.\n" + f'{DAY},"When?,Now.\n' + f"{DAY},How?,So.\n" * 9
    )
    assert sampled(project()).unreadable == 10 + 1


def test_no_traffic_is_told_from_a_source_that_is_down():
    assert "there is no log file" in sampled(project()).down
    write("a.jsonl", [request(on=day(-1))])
    assert (sampled(project()).requests, sampled(project()).down) == (0, None)
    Path("logs/b.jsonl.gz").write_bytes(gzip.compress(json.dumps(request()).encode())[:30])
    assert "cut short" in sampled(project()).down


def test_columns_are_paths_into_the_row_and_an_empty_list_is_no_context():
    rows = [
        {"at": f"{DAY} 10:00", "in": {"q": question}, "out": {"text": "So.", "hits": hits}, "vote": vote}
        for question, hits, vote in (("Why?", [{"body": "So."}], "up"), ("When?", [], "👎"))
    ]
    write("a.jsonl", rows)
    columns = {"timestamp": "at", "question": "in.q", "answer": "out.text", "contexts": "out.hits[].body"}
    found = read(project({"files": "logs", "columns": columns, "feedback": "vote"}))
    assert [(found[q].sample.contexts and 1, found[q].disliked) for q in ("Why?", "When?")] == [(1, False), ((), True)]


def test_a_request_gets_the_turns_before_it_though_they_are_not_sampled_or_of_the_day_before():
    turns = [request(1, day(-1), session_id="s"), *(request(number, session_id="s") for number in (2, 3, 4))]
    write("a.jsonl", [*turns[::-1], request(0, day(-1), session_id="other")])
    for seed in range(3):
        [(question, item)] = read(project({"files": "logs", "rows": 1}, sampling={"seed": seed})).items()
        before = [f"What is fee {number}?" for number in range(1, int(question[12]))]
        assert [turn.content for turn in item.sample.history] == [text for q in before for text in (q, "It is 1.")]


def test_thumbs_down_are_found_outside_the_sample():
    write("a.jsonl", [request(number, feedback=[None, 1, "up", True][number % 4]) for number in range(50)])
    write("b.jsonl", [request(50 + number, feedback=vote) for number, vote in enumerate([0, -1, False, "Thumbs Down"])])
    found = sampled(project({"files": "logs", "rows": 1}))
    assert (found.disliked, sorted(found.complaints)) == (4, [f"What is fee {number}?" for number in range(50, 54)])
