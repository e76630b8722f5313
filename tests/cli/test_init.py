import subprocess
import sys
from pathlib import Path

import pytest

from ragas_dagster.inputs.documents.listing import list_files
from ragas_dagster.inputs.targets import ask_all, make_target
from ragas_dagster.project import Project
from ragas_dagster.project.settings.reading import unused_settings
from ragas_dagster.storage.tables import read_samples
from tests.inputs.targets.test_conversations import thread
from tests.platforms import CHUNKS, KEY, Dify, FastGpt, OpenAi, RagFlow
from tests.project.settings.probes import write

PLATFORMS = {"dify": Dify, "ragflow": RagFlow, "fastgpt": FastGpt, "openai": OpenAi}


@pytest.fixture
def connect(cli, serve, monkeypatch):
    def run(name, path="", key=KEY):
        monkeypatch.setenv(f"{name.upper()}_API_KEY", key)
        app = ["--app", "c1"] if name in ("ragflow", "openai") and "c1" not in path else []
        return cli("init", "--platform", name, "--url", serve(PLATFORMS[name]) + path, *app, "--question", "Parking?")

    return run


def asked(*conversations):
    project = Project.open()
    samples = [sample for number, turns in enumerate(conversations) for sample in thread(turns, f"c{number}-")]
    return ask_all(make_target(project), samples, project.settings.target.model_copy(update={"retries": 0})).samples


def test_a_new_project_opens(cli, tmp_path):
    assert cli("init", tmp_path / "new").exit_code == 0
    settings = Project.open(tmp_path / "new").settings
    assert settings.target.url.startswith("http://127.0.0.1") and len(read_samples(settings.eval_set)) == 3


def test_files_that_exist_are_kept(cli, tmp_path):
    (tmp_path / "eval_set.csv").write_text("mine")
    assert "Kept eval_set.csv" in cli("init").stdout
    assert (tmp_path / "eval_set.csv").read_text() == "mine"


@pytest.mark.parametrize(
    ("name", "tokens", "cost"),
    [("dify", 42, 0.0003), ("ragflow", None, None), ("fastgpt", 42, 1.5), ("openai", 42, None)],
)
def test_a_platforms_target_reads_contexts_ids_and_usage_and_holds_a_conversation(connect, name, tokens, cost):
    result = connect(name)
    assert result.exit_code == 0 and "Parking costs 2 euros." in result.stdout
    assert KEY not in result.output + Path("ragas.yaml").read_text() and not Path("eval_set.csv").exists()
    _, follow_up, chinese, unknown = asked(["Parking?", "And on Sunday?"], ["营业时间？"], ["And on Sunday?"])
    for sample, (chunk, (file, text)) in zip((follow_up, chinese), CHUNKS.items(), strict=True):
        assert (sample.error, sample.tokens, sample.cost) == (None, tokens, cost) and sample.answer.startswith(text)
        assert [(context.id, context.source, context.text) for context in sample.contexts] == [(chunk, file, text)]
    assert (unknown.answer, unknown.contexts) == ("I don't know.", ())


@pytest.mark.parametrize("name", ["dify", "ragflow", "fastgpt"])
def test_an_error_that_a_platform_sends_with_the_status_200_is_no_answer(connect, name):
    connect(name)
    (sample,) = asked(["Parking quota?"])
    assert sample.answer is None and "report" in sample.error


def test_an_answer_that_dify_takes_back_is_the_one_that_it_puts_in_its_place(connect):
    connect("dify")
    assert asked(["Parking forbidden?"])[0].answer == "I cannot say."


@pytest.mark.parametrize(
    ("name", "path"),
    [("dify", "/v1/"), ("ragflow", "/api/v1/chats/c1/completions"), ("fastgpt", "/api"), ("openai", "/v1")],
)
def test_the_address_can_be_pasted_as_the_platform_shows_it_and_a_wrong_key_writes_nothing(connect, name, path):
    refused = connect(name, path, key="another-key")
    assert refused.exit_code == 2 and not Path("ragas.yaml").exists()
    assert ("API key is invalid" if name == "ragflow" else "HTTP 401") in refused.stderr
    assert connect(name, path).exit_code == 0


@pytest.mark.parametrize("name", PLATFORMS)
def test_without_an_address_nothing_is_asked_and_the_variables_are_named(cli, name):
    result = cli("init", "--platform", name)
    assert "Nothing was asked" in result.stdout and f"{name.upper()}_API_KEY" in result.stdout
    assert not list(unused_settings(Project.open().settings))


def test_examples_that_nobody_edited_give_way_and_edited_files_do_not(cli, connect):
    cli("init")
    connect("dify")
    assert Project.open().settings.target.conversation and not Path("eval_set.csv").exists()
    write("eval_set.csv", "mine")
    before = Path("ragas.yaml").read_text()
    assert "Put this into ragas.yaml" in connect("fastgpt").stdout
    assert (Path("ragas.yaml").read_text(), Path("eval_set.csv").read_text()) == (before, "mine")


@pytest.mark.parametrize(
    ("documents", "folder"),
    [(["kb/a.pdf", "kb/人事/b.docx"], "kb"), (["a.pdf", "b.csv"], "."), (["hr/a.pdf", "it/b.md"], ".")],
)
def test_the_documents_are_found_and_the_projects_own_files_are_none(cli, documents, folder):
    for name in [*documents, "README.md", "src/app.py", "src/db.py", "src/prompt.txt"]:
        write(name, "text")
    assert "Documents: 2 " in cli("init", "--platform", "dify").stdout
    write("eval_set.csv", "question")
    settings = Project.open().settings
    files, skipped, _ = list_files(
        settings.documents, {".pdf", ".docx", ".md", ".csv", ".txt"}, settings.precheck.ignore
    )
    assert settings.documents == Path.cwd() / folder
    assert (sorted(files.values()), skipped) == ([Path.cwd() / name for name in documents], [])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--documents", "gone"], "does not exist"),
        (["--url", "rag.example.com"], "not an http"),
        (["--url", "http://127.0.0.1:1", "--header", "Authorization: Bearer s3cret"], "looks like a secret"),
        (["--url", "http://127.0.0.1:1", "--body", '{"ask": "question"}'], "never be sent"),
        (["--platform", "dify", "--app", "c1"], "no use"),
        (["--question", "Parking?"], "need --url"),
    ],
)
def test_options_that_cannot_work_write_nothing(cli, options, message):
    result = cli("init", *options)
    assert (result.exit_code, message in result.stderr, list(Path().iterdir())) == (2, True, [])
    assert "s3cret" not in result.output


def test_help_imports_nothing_heavy():
    shown = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "ragas_dagster", "--help"],
        capture_output=True,
        text=True,
        check=True,
    )
    imported = {line.rpartition("|")[2].strip() for line in shown.stderr.splitlines()}
    assert "typer" in imported and imported.isdisjoint({"dagster", "mlflow", "numpy", "openai", "pandas", "torch"})
