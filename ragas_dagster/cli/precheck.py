"""`precheck`."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Any

import typer
from pydantic_core import to_json

from ragas_dagster.cli.console import say, shortened, standard_output
from ragas_dagster.cli.options import JsonOption, ProjectOption
from ragas_dagster.core.errors import InputError
from ragas_dagster.inputs.documents.listing import FORMATS
from ragas_dagster.inputs.documents.precheck import precheck as check
from ragas_dagster.inputs.documents.remedies import findings, place_name, place_names, remedy, skip_reason, where
from ragas_dagster.inputs.documents.status import Document, Precheck
from ragas_dagster.project import Project

_LISTED = 20
_QUOTED = 100
_UNITS = {"slide": "slide", "heading": "section", "row": "row"}
_LOCK_FILES = "Office keeps such a lock file beside a file that is open. It holds no text."


def precheck(
    path: Annotated[Path | None, typer.Argument(help="A file or a folder; by default the project's documents.")] = None,
    ocr_pages: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="Read at most this many new pages by OCR.")
    ] = None,
    project: ProjectOption = None,
    as_json: JsonOption = False,
) -> None:
    found = Project.find(project)
    if (root := path or found.settings.documents) is None:
        raise InputError("Name a file or a folder, or set `documents` in ragas.yaml.")
    checked = check(root, found.settings, found.cache, ocr_pages)
    if not checked.documents:
        others = "".join(f" {name}: {reason}" for name, reason in list(_not_read(checked).items())[:3])
        raise InputError(f"{root} holds no {FORMATS} file.{others}")
    if as_json:
        waiting = [{"path": name, "page": page} for name, page in checked.waiting]
        rest = checked.model_dump(exclude={"documents"})
        whole = {"documents": list(map(_as_json, checked.documents)), "waiting": waiting, **rest}
        whole["not_read"] = _not_read(checked)
        # With an indent, the standard library takes longer to write 100,000 pages than a repeated check takes.
        print(to_json(whole, indent=2).decode(), file=standard_output.get())
    else:
        _print(checked)


def _not_read(checked: Precheck) -> dict[str, str]:
    """Each file that was not opened, with the reason."""
    return {name: skip_reason(name) for name in checked.skipped} | dict.fromkeys(checked.lock_files, _LOCK_FILES)


def _as_json(document: Document) -> dict[str, Any]:
    noted = {page.page: page.model_dump(mode="json") for page in document.noted}
    return {
        **document.model_dump(mode="json", include={"path", "status", "problems", "reason", "unit"}),
        "remedy": remedy(document) or None,
        "chars_per_page": document.chars_per_page,
        "pages": [
            noted.get(number) or {"page": number, "chars": chars, "problems": [], "ocr_text": None}
            for number, chars in enumerate(document.chars, 1)
        ],
    }


def _print_document(document: Document) -> None:
    density = f", {document.chars_per_page:,.0f} characters a page" if document.chars else ""
    if document.unit:
        density = f", {len(document.chars):,} {_UNITS[document.unit]}{'s' * (len(document.chars) > 1)}"
    say(f"{document.path}: {document.status.replace('_', ' ')}{density}", "bold" if document.reason else None)
    for line in findings([page for page in document.noted if not page.waiting]) if document.status == "ok" else ():
        say(f"  {line}", "dim")
    if document.reason:
        say(f"  {document.reason}")
        for page in [page for page in document.noted if page.problems and page.lost_lines][:3]:
            place = place_name(page.page, page.place) or "at the start"
            on = "on " * (document.unit != "heading")
            say(f"  missing {on}{place}: {shortened(' / '.join(page.lost_lines), _QUOTED)}", "dim")
        say(f"  {remedy(document)}")


def _print(checked: Precheck) -> None:
    for document in sorted(checked.documents, key=lambda document: document.status == "ok"):
        if document.problems or len(checked.documents) <= _LISTED:
            _print_document(document)
    for conflict in checked.conflicts:
        say(f"\n{' and '.join(conflict.paths)} are nearly the same. Sentences with other values: {conflict.count}.")
        for quote in (quote for pair in conflict.differences[:3] for quote in pair):
            say(f"  {where(quote.path, quote.page, quote.place)}: {shortened(quote.text, 2 * _QUOTED)}", "dim")
    counts = Counter(document.status for document in checked.documents)
    say(
        f"\nFiles: {counts['ok']:,} ok, {counts['high_risk']:,} high risk, {counts['unreadable']:,} unreadable. "
        f"New or changed: {checked.files_read:,}. Pages newly read by OCR: {checked.pages_recognised:,}."
    )
    not_read = _not_read(checked)
    for reason in dict.fromkeys(not_read.values()):
        names = [name for name, own in not_read.items() if own == reason]
        more = f" and {len(names) - _LISTED:,} more, which --json lists" * (len(names) > _LISTED)
        say(f"Not checked: {', '.join(names[:_LISTED])}{more}. {reason}")
    if checked.waiting:
        say(f"Pages waiting for OCR: {len(checked.waiting):,}. Run this again to go on, or raise --ocr-pages.")
        for document in checked.documents:
            if pages := [page for page in document.noted if page.waiting]:
                say(f"  {document.path}: {place_names(pages)}")
