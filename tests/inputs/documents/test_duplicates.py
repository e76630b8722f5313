"""Near-duplicates that disagree on a value. The text is model-written."""

import pytest

from benchmarks.office_files import word
from ragas_dagster.inputs.documents.remedies import where
from ragas_dagster.storage.cache import Cache
from tests.inputs.documents.made import PROSE, WARRANTY, check, text, write_pdf

CHINESE = (
    "阅览室每天早上开放，傍晚关闭。读者须把外套和书包存放在入口处，只能带铅笔入座。地图需要向管理员申请，从地下室调取。"
)


def conflicts(folder, **files):
    for name, content in files.items():
        (folder / f"{name}.md").write_text(content, encoding="utf-8")
    return check(folder).conflicts


def test_an_old_version_in_another_format_is_named_with_both_places(tmp_path):
    write_pdf(tmp_path / "old.pdf", text(), text(f"{WARRANTY.replace('36', '24')} {PROSE}"))
    word(("Visits", PROSE), ("Warranty", WARRANTY)).save(tmp_path / "new.docx")
    checked = check(tmp_path, cache := Cache())
    ((pair,),) = (conflict.differences for conflict in checked.conflicts)
    assert [(where(quote.path, quote.page, quote.place), quote.text) for quote in pair] == [
        ("new.docx, under “Warranty”", WARRANTY),
        ("old.pdf, page 2", "The warranty on the kettle lasts 24 months."),
    ]
    assert [(item.status, item.problems) for item in checked.documents] == [("high_risk", ("conflicting_copy",))] * 2
    assert check(tmp_path, cache).conflicts == checked.conflicts
    (tmp_path / "old.pdf").unlink()
    assert [item.status for item in check(tmp_path, cache).documents] == ["ok"]


@pytest.mark.parametrize(
    ("body", "one", "other", "count"),
    [
        (PROSE, "Refunds by card take five days.", "Refunds by card now take 7 days.", 1),
        (PROSE, "The shop closes at 9 pm.", "The shop closes at 22:00.", 1),
        (PROSE, "A map costs $1.5 to copy.", "A map costs $15 to copy.", 1),
        (PROSE, "Maps cost $2 and books cost $3.", "Maps cost $3 and books cost $3.", 1),
        (CHINESE, "台灯的质保期为三年。", "台灯的质保期为2年。", 1),
        (CHINESE, "台灯的质保期为三年。", "台灯的质保期为3年。", 0),
        (PROSE, "The shop closes at 10 pm.", "The shop closes at 22:00.", 0),
        (PROSE, WARRANTY, "The warranty on the toaster lasts 12 months.", 0),
        (PROSE, "3. Pencils are provided.", "4. Pencils are provided.", 0),
        (PROSE, "Page 1 of 4", "Page 1 of 5", 0),
        (PROSE, WARRANTY, WARRANTY, 0),
    ],
)
def test_only_another_value_of_the_same_thing_is_a_conflict(tmp_path, body, one, other, count):
    found = conflicts(tmp_path, a=f"{body}\n\n{one}", b=f"{body}\n\n{other}")
    assert sum(conflict.count for conflict in found) == count


def test_different_documents_and_those_from_one_template_do_not_conflict(tmp_path):
    assert conflicts(tmp_path, a=PROSE + WARRANTY, b=CHINESE + WARRANTY.replace("36", "24")) == ()
    invoices = {f"invoice{number}": f"{PROSE} The total is ${number}." for number in range(20)}
    assert conflicts(tmp_path, **invoices) == ()


def test_a_price_list_whose_every_row_has_changed_is_found(tmp_path):
    for name, rise in (("new", 3), ("old", 0)):
        rows = "".join(f"Kettle model {number},${number + 1000 + rise}\n" for number in range(500))
        (tmp_path / f"{name}.csv").write_text(f"Product in the catalogue,Price\n{rows}")
    (conflict,) = check(tmp_path).conflicts
    assert [quote.place.number for quote in conflict.differences[0]] == [2, 2]
