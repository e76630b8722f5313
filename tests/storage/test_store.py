from dataclasses import replace

import pytest

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Record, Revision
from ragas_dagster.storage.store import FORMAT, Store
from ragas_dagster.storage.tables import write_table

RECORD = Revision(commit="abc", branch="分支")


class Branch(Record):
    branch: str


@pytest.fixture(params=["shared", "memory://{0.name}/rag", "file://{0}/rag"])
def store(request, tmp_path):
    return Store.at(request.param.format(tmp_path), tmp_path)


def test_evaluations_of_any_name_are_kept_apart(store):
    names = ["..", "a", "a/b", "a%2Fb", "a.b", "[x]*?", "评估 1", "评" * 28, "评" * 30, "../" + "评" * 61]
    for name in names:
        store.write("revision", Revision(commit=name), name)
    store.write("other", RECORD, "z")
    assert store.evaluations("revision") == sorted(names)
    assert [store.read("revision", Revision, name).commit for name in names] == names


def test_a_long_name_that_an_object_store_holds_in_full_escapes_still_opens(tmp_path):
    store, name = Store.at(f"memory://{tmp_path.name}", tmp_path), "评" * 30
    (store.root / "evaluations" / ("%E8%AF%84" * 30) / "revision.json").write_text('{"format": 1, "record": {}}')
    assert (store.evaluations("revision"), store.read("revision", Revision, name)) == ([name], Revision())


def test_a_name_that_no_folder_can_have_is_refused(store):
    with pytest.raises(InputError, match="too long for a folder"):
        store.write("revision", RECORD, "评" * 86)


def test_a_record_of_the_project_belongs_to_no_evaluation(store):
    assert store.find("revision", Revision) is None
    store.write("revision", RECORD)
    assert (store.find("revision", Revision), store.evaluations("revision")) == (RECORD, [])


def test_a_large_record_is_compressed_and_takes_the_place_of_the_plain_one(store):
    for branch in ("small", "分支" * 100_000, "small again"):
        store.write("revision", Revision(branch=branch), "a")
        [path] = store.folder("a").iterdir()
        assert (store.read("revision", Revision, "a").branch, store.evaluations("revision")) == (branch, ["a"])
        assert len(path.read_bytes()) < 2000
    path.write_bytes(path.read_bytes()[:-9])
    with pytest.raises(InputError, match="is damaged"):
        store.find("revision", Revision, "a")


def test_summaries_follow_the_files_and_read_each_only_once(store, tmp_path, monkeypatch):
    def branches():
        return {
            name: getattr(item, "branch", "damaged") for name, item in store.summaries("r", Revision, Branch).items()
        }

    store, read, find = replace(store, index=tmp_path / "index"), [], Store.find
    monkeypatch.setattr(Store, "find", lambda *arguments: read.append(arguments[-1]) or find(*arguments))
    for name in "abcd":
        store.write("r", Revision(branch=name), name)
    assert branches() == branches() == {name: name for name in "abcd"}
    store.write("r", Revision(branch="x"), "a")
    store.path("r", "b").write_text("{")
    store.remove("c")
    assert (branches(), sorted(read)) == ({"a": "x", "b": "damaged", "d": "d"}, [*"aabbcd"])
    next(store.index.iterdir()).write_text("{")
    assert branches() == {"a": "x", "b": "damaged", "d": "d"}


def test_a_table_can_be_written_into_an_evaluation(store):
    write_table(store.folder("a") / "scores.jsonl", [{"question": "Q"}])
    assert (store.folder("a") / "scores.jsonl").read_bytes() == b'{"question": "Q"}\n'


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (f'{{"format": {FORMAT + 1}, "record": []}}', "Upgrade ragas-dagster"),
        ('{"format": 1, "record": {"com', "is damaged"),
        ('{"format": 1, "record": {"dirty": "very"}}', "is damaged"),
        ("[]", "is damaged"),
    ],
)
def test_a_record_that_cannot_be_read_says_why(store, content, message):
    store.write("revision", RECORD)
    store.path("revision").write_text(content)
    with pytest.raises(InputError, match=rf"revision\.json.*{message}"):
        store.find("revision", Revision)


@pytest.mark.parametrize(
    ("place", "message"), [("nowhere://a", "cannot be opened"), ("memory://me:hunter2@a/b", "cannot hold a password")]
)
def test_a_url_that_cannot_serve_is_refused(tmp_path, place, message):
    with pytest.raises(InputError, match=message) as caught:
        Store.at(place, tmp_path)
    assert "hunter2" not in str(caught.value)
