import os
import shutil

import pytest

from ragas_dagster.core.errors import InputError
from ragas_dagster.inputs.documents import file_cache
from ragas_dagster.inputs.documents.pdf import thumbnail
from ragas_dagster.project.settings import Settings
from ragas_dagster.storage.cache import Cache
from tests.inputs.documents.made import PROSE, WARRANTY, check, picture, problems, text, write_pdf


def statuses(checked):
    return {document.path: document.status for document in checked.documents}


def test_one_scanned_page_in_a_dense_file_is_found(tmp_path):
    (document,) = check(write_pdf(tmp_path / "a.pdf", *[text()] * 6, picture(), *[text()] * 5)).documents
    assert document.chars_per_page > 500
    assert (document.status, document.reason) == ("high_risk", "page 7: an image with no text layer")


@pytest.mark.parametrize("cover", [text("Annual report"), picture("Annual report"), []], ids=["text", "image", "blank"])
def test_a_sparse_cover_does_not_condemn_a_file(tmp_path, cover):
    (document,) = check(write_pdf(tmp_path / "a.pdf", cover, text())).documents
    assert document.chars_per_page < 500
    assert document.status == "ok"


@pytest.mark.parametrize(("chars", "status"), [(499, "high_risk"), (500, "ok")])
def test_a_file_under_500_characters_a_page_is_high_risk(tmp_path, chars, status):
    (document,) = check(write_pdf(tmp_path / "a.pdf", *[text(PROSE[: chars - 1] + "x")] * 3)).documents
    assert (document.chars_per_page, document.status) == (chars, status)


def test_bad_files_are_reported_and_the_rest_go_on(tmp_path):
    good = write_pdf(tmp_path / "sub" / "GOOD.PDF", text())
    write_pdf(tmp_path / "locked.pdf", text(), password="sesame")
    (tmp_path / "cut.pdf").write_bytes(good.read_bytes()[:200])
    (tmp_path / "empty.pdf").touch()
    (tmp_path / "page.pdf").write_text("<html><body>Please sign in</body></html>")
    (tmp_path / "gone.pdf").symlink_to(tmp_path / "nowhere")
    (tmp_path / "sub" / "loop").symlink_to(tmp_path)
    (tmp_path / "notes.md").write_bytes("保修期为三年，自购买之日起计算。".encode("gbk"))
    (tmp_path / "._GOOD.PDF").write_bytes(b"\0")
    (tmp_path / "terms.rtf").touch()
    checked = check(tmp_path)
    unreadable = dict.fromkeys(["cut.pdf", "empty.pdf", "gone.pdf", "locked.pdf", "page.pdf"], "unreadable")
    assert statuses(checked) == {**unreadable, "notes.md": "ok", "sub/GOOD.PDF": "ok"}
    assert checked.skipped == ("terms.rtf",)


@pytest.mark.parametrize("pattern", ["drafts", "drafts/", "./drafts/*", "drafts\\*", "*/old.*"])
def test_ignored_files_are_neither_checked_nor_missed(tmp_path, pattern):
    write_pdf(tmp_path / "a.pdf", text())
    write_pdf(tmp_path / "drafts" / "old.pdf", text()).with_suffix(".docx").touch()
    checked = check(tmp_path, precheck={"ignore": [pattern]})
    assert (statuses(checked), checked.skipped) == ({"a.pdf": "ok"}, ())


def test_a_file_that_lost_its_end_is_never_ok(tmp_path):
    whole = write_pdf(tmp_path / "whole.pdf", *(text(f"{number} {PROSE}") for number in range(9))).read_bytes()
    for tenth in range(1, 10):
        (tmp_path / "cut" / f"{tenth}.pdf").parent.mkdir(exist_ok=True)
        (tmp_path / "cut" / f"{tenth}.pdf").write_bytes(whole[: len(whole) * tenth // 10])
    assert "ok" not in statuses(check(tmp_path / "cut")).values()


def test_a_file_name_that_is_not_utf_8_can_be_stored(tmp_path):
    shutil.copy(write_pdf(tmp_path / "a.pdf", text()), tmp_path / os.fsdecode("手册.pdf".encode("gbk")))
    checked = check(tmp_path)
    assert checked.model_validate_json(checked.model_dump_json()) == checked
    assert [*statuses(checked).values()] == ["ok", "ok"]


def test_passwords_come_from_the_environment_each_time(tmp_path, monkeypatch):
    path, cache = write_pdf(tmp_path / "a.pdf", text(), password="sesame"), Cache()
    monkeypatch.setenv("RAGAS_PDF_PASSWORD", "barley")
    (document,) = check(path, cache).documents
    assert document.problems == ("locked",)
    assert "barley" not in document.model_dump_json()
    monkeypatch.setenv("RAGAS_PDF_PASSWORD_HR", "sesame")
    assert statuses(check(path, cache)) == {"a.pdf": "ok"}
    monkeypatch.delenv("RAGAS_PDF_PASSWORD_HR")
    assert statuses(check(path, cache)) == {"a.pdf": "unreadable"}


@pytest.mark.parametrize("limit", [{"max_pages": 2}, {"max_file_megabytes": 0.001}])
def test_a_file_past_a_limit_is_refused_by_the_name_of_the_setting(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(file_cache, "_SETTLED_NS", 0)
    path, cache = write_pdf(tmp_path / "a.pdf", *[text()] * 3), Cache()
    check(path, cache)
    (document,) = check(path, cache, precheck=limit).documents
    assert (document.status, document.problems) == ("unreadable", ("over_limit",))
    assert f"precheck.{next(iter(limit))}" in document.reason


def test_only_new_and_changed_files_are_read_again(tmp_path, monkeypatch):
    monkeypatch.setattr(file_cache, "_SETTLED_NS", 0)
    cache = Cache()
    for name in "abc":
        (tmp_path / f"{name}.md").write_text(f"Document {name}.\n")
    first = check(tmp_path, cache)
    assert (first.files_read, check(tmp_path, cache).files_read) == (3, 0)
    before = (tmp_path / "a.md").stat()
    while (tmp_path / "a.md").stat().st_ctime_ns == before.st_ctime_ns:
        (tmp_path / "a.md").write_text("Document z.\n")
        os.utime(tmp_path / "a.md", ns=(before.st_atime_ns, before.st_mtime_ns))
    (tmp_path / "b.md").rename(tmp_path / "d.md")
    second = check(tmp_path, cache)
    assert second.files_read == 1
    assert second.digest != first.digest


def test_ocr_takes_the_riskiest_pages_first_and_goes_on_next_time(tmp_path):
    write_pdf(tmp_path / "a.pdf", [text(), picture("The toaster has a warranty of 12 months.")])
    write_pdf(tmp_path / "b.pdf", text(), picture())
    cache = Cache()
    unread = check(tmp_path, cache, ocr_pages=0)
    assert unread.waiting == [("a.pdf", 1), ("b.pdf", 2)]
    assert statuses(unread) == {"a.pdf": "ok", "b.pdf": "high_risk"}
    assert check(tmp_path, cache, ocr_pages=1).waiting == [("a.pdf", 1)]
    done = check(tmp_path, cache, ocr_pages=1)
    assert (done.waiting, done.pages_recognised) == ([], 1)
    assert check(tmp_path, cache, ocr_pages=0).documents == done.documents

    write_pdf(tmp_path / "b.pdf", text(), text("A new page. " + PROSE), picture())
    moved = check(tmp_path, cache)
    assert (moved.files_read, moved.pages_recognised) == (1, 0)
    assert (problems(moved.documents[1]), moved.documents[1].noted[0].ocr_text) == ({3: ["image_only"]}, WARRANTY)


def test_a_path_that_names_no_document_is_an_error(tmp_path):
    (tmp_path / "terms.rtf").touch()
    for name, message in (("absent", "does not exist"), ("terms.rtf", "not a PDF")):
        with pytest.raises(InputError, match=message):
            check(tmp_path / name)


def test_a_thumbnail_is_a_jpeg_of_a_page_that_exists(tmp_path):
    write_pdf(tmp_path / "a.pdf", text())
    settings = Settings(documents=tmp_path)
    assert thumbnail(settings, "a.pdf", 1).startswith(b"\xff\xd8")
    assert [thumbnail(settings, *place) for place in (("a.pdf", 0), ("a.pdf", 2), ("b.pdf", 1))] == [None] * 3


def test_a_text_file_in_the_wrong_encoding_is_not_ok(tmp_path):
    words = "本公司所有電熱水壺的保修期為三十六個月，自購買之日起計算。" * 8
    (tmp_path / "big5.txt").write_bytes(words.encode("big5"))
    (tmp_path / "twice.md").write_text(words.encode().decode("latin-1"), encoding="utf-8")
    (tmp_path / "sound.md").write_text(words + "```\n{[<#!>]};\n```\n" * 40, encoding="utf-8")
    assert [item.path for item in check(tmp_path).documents if item.status == "ok"] == ["sound.md"]
