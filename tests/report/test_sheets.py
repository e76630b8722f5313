from pathlib import Path

import openpyxl

from ragas_dagster.inputs.questions.proposal import Proposed, write_sheet
from ragas_dagster.report.sheets import fill_in, sheet_page
from tests.inputs.questions.traffic import cells
from tests.runs import write_system


def test_a_form_that_was_drawn_before_a_row_was_deleted_marks_the_rows_that_it_showed(browser):
    project, sheet = write_system(Path.cwd()), Path("refresh-2026-01-01.xlsx")
    proposed = (Proposed(question=text, question_type="factoid", reason="New") for text in ("Junk?", "Gold?", "Tin?"))
    write_sheet(sheet, [item.row("add", "eval_set.csv", {}) for item in proposed])
    with browser.new_page() as page:
        page.set_content(sheet_page(project, sheet))
        page.locator("[name$='.approve'][value=yes]").nth(1).check()
        form = page.evaluate("Object.fromEntries(new FormData(document.querySelector('form.stack')))")
    book = openpyxl.load_workbook(sheet)
    book.worksheets[0].delete_rows(2)
    book.save(sheet)
    assert [row["question"] for row in cells(fill_in(project, sheet, form)) if row["approve"] == "yes"] == ["Gold?"]
