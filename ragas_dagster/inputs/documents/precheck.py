"""Can each document's text be read at all? A retriever cannot find what its indexer never saw."""

import glob
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import permutations
from pathlib import Path
from statistics import fmean, median_high

from ragas_dagster.core.progress import progress
from ragas_dagster.inputs.documents.duplicates import alike, compare
from ragas_dagster.inputs.documents.engines import Image
from ragas_dagster.inputs.documents.file_cache import FileCache, ReadableFile
from ragas_dagster.inputs.documents.listing import list_files
from ragas_dagster.inputs.documents.ocr import Ocr
from ragas_dagster.inputs.documents.pdf import render
from ragas_dagster.inputs.documents.pictures import for_ocr
from ragas_dagster.inputs.documents.remedies import findings
from ragas_dagster.inputs.documents.status import (
    SUSPICIONS,
    Conflict,
    Document,
    Page,
    Precheck,
    Problem,
    UnreadableError,
    area,
)
from ragas_dagster.inputs.documents.text_layer import confirm
from ragas_dagster.language.text.sentences import size
from ragas_dagster.project.settings import Settings
from ragas_dagster.storage.cache import Cache

_FORMAT = 1
_RENDERS_PER_OCR = 20
"""A page whose pixels were read before costs only its rendering, which is about this many times quicker."""
_LONGEST_TITLE = 100

_PageId = tuple[str, int]
"""A file's digest, and a page number."""


def precheck(root: Path | None, settings: Settings, cache: Cache, ocr_pages: int | None = None) -> Precheck:
    """Check a file, or every file under a folder that there is a reader for. One bad file does not stop the rest.

    At most `ocr_pages` pages are newly read by OCR; by default `ocr.max_pages`.
    """
    if root is None:
        return Precheck()
    files, ocr = FileCache(settings.precheck, cache), Ocr(settings.ocr, cache)
    listing = list_files(root.absolute(), files.readers, [*settings.precheck.ignore, *_own_files(root, settings)])
    readable, unreadable = files.summarise(listing.files)
    after_ocr = _run_ocr(readable, files, ocr, cache, settings.ocr.max_pages if ocr_pages is None else ocr_pages)
    conflicts = _conflicts(readable, files, cache)
    copies: dict[str, list[str]] = {}
    for conflict in conflicts:
        for name, other in permutations(conflict.paths):
            copies.setdefault(name, []).append(other)
    least = settings.precheck.min_chars_per_page
    documents = [_assess(file, after_ocr, least, copies.get(file.name, ())) for file in readable]
    return Precheck(
        documents=tuple(sorted(documents + unreadable, key=lambda document: document.path)),
        skipped=tuple(listing.skipped),
        lock_files=tuple(listing.lock_files),
        conflicts=tuple(conflicts),
        files_read=files.files_read,
        pages_recognised=ocr.pages_read,
    )


def _own_files(root: Path, settings: Settings) -> list[str]:
    """As patterns. If the eval set counted as a document, every reference would be found in it."""
    recorded = settings.target.recorded if settings.target else None
    folder, own = root.resolve(), (settings.eval_set, settings.qrels, settings.query_log, recorded)
    paths = (path.resolve() for path in own if path)
    return [glob.escape(path.relative_to(folder).as_posix()) for path in paths if folder in path.parents]


def _conflicts(readable: Sequence[ReadableFile], files: FileCache, cache: Cache) -> list[Conflict]:
    """Of identical files, the first stands for all."""
    distinct = list({file.digest: file for file in reversed(readable)}.values())[::-1]
    pairs = [(distinct[one], distinct[other]) for one, other in alike([file.summary.sketch for file in distinct])]
    keys = [Cache.key("conflict", _FORMAT, [(at.name, at.digest, at.summary.sketch) for at in pair]) for pair in pairs]
    stored = cache.get_many(keys)
    for key, pair in zip(keys, pairs, strict=True):
        if key not in stored:
            with suppress(UnreadableError, OSError):  # It changed just now, so the next check reads it again.
                found = compare({file.name: files.texts(file.path, file.digest) for file in pair})
                stored[key] = found.model_dump_json().encode()
                cache.put(key, stored[key])
    compared = (Conflict.model_validate_json(stored[key]) for key in keys if key in stored)
    return [conflict for conflict in compared if conflict.count]


def _run_ocr(
    readable: Sequence[ReadableFile], files: FileCache, ocr: Ocr, cache: Cache, budget: int
) -> dict[_PageId, Page]:
    """Each suspect page as OCR left it. A page is cached as soon as it is read, so a run that is killed loses none."""
    suspects = {
        (file.digest, page.page): (file, page) for file in readable for page in file.summary.noted if page.for_ocr
    }
    keys = {place: Cache.key("page", _FORMAT, ocr.identity, place, page) for place, (_, page) in suspects.items()}
    stored = cache.get_many(keys.values())
    done = {place: Page.model_validate_json(stored[key]) for place, key in keys.items() if key in stored}
    queue = sorted((place for place in suspects if place not in done), key=lambda place: _priority(suspects[place][1]))
    with progress("Reading pages by OCR", min(budget, len(queue))) as advance:
        for place in queue[: budget * _RENDERS_PER_OCR]:
            if (read_before := ocr.pages_read) >= budget:
                break
            file, page = suspects[place]
            try:
                layer = files.texts(file.path, file.digest)[page.page - 1].text
                images = _images(file, page, files, ocr.dpi)
            except (UnreadableError, OSError):
                done[place] = page.model_copy(update={"problems": (Problem.DAMAGED,)})
                continue
            done[place] = confirm(page, layer, ocr.read(images))
            cache.put(keys[place], done[place].model_dump_json().encode())
            if ocr.pages_read > read_before or len(queue) <= budget:
                advance()
    return done


def _images(file: ReadableFile, page: Page, files: FileCache, dpi: int) -> list[Image]:
    if page.regions:
        return render(file.path, page, dpi)
    return [piece for picture in files.pictures(file.path, file.digest, page.page) for piece in for_ocr(picture)]


def _priority(page: Page) -> tuple[bool, int, float]:
    """Lowest for a page that has no usable text, then for the riskier problem, then for the larger part of a page."""
    return page.has_usable_text, SUSPICIONS.index(page.problems[0]), -sum(map(area, page.regions))


def _assess(file: ReadableFile, after_ocr: Mapping[_PageId, Page], least_chars: int, copies: Sequence[str]) -> Document:
    chars = file.summary.chars
    pages = (after_ocr.get((file.digest, page.page)) or _unconfirmed(page) for page in file.summary.noted)
    noted = tuple(map(_with_losses, pages))
    reasons = findings([page for page in noted if _at_risk(page, len(chars))])
    problems = {problem for page in noted for problem in page.problems}
    if file.summary.cut_short:
        problems.add(Problem.DAMAGED)
        reasons.append("it was cut short, so text may be lost")
    if file.name.lower().endswith(".pdf") and not reasons and _low_text(chars, least_chars):
        problems.add(Problem.LOW_TEXT)
        reasons.append(f"only {fmean(chars):.0f} characters a page")
    if file.summary.unit and not reasons and not any(chars):
        problems.add(Problem.LOW_TEXT)
        reasons.append("it holds no text")
    if copies:
        problems.add(Problem.CONFLICTING_COPY)
        reasons.append(f"it is nearly the same as {', '.join(copies)}, with other values")
    return Document(
        path=file.name,
        digest=file.digest,
        status="high_risk" if reasons else "ok",
        problems=tuple(problem for problem in Problem if problem in problems),
        reason="; ".join(reasons) or None,
        chars=chars,
        unit=file.summary.unit,
        noted=noted,
    )


def _unconfirmed(page: Page) -> Page:
    return page.model_copy(update={"problems": (*page.problems, Problem.OCR_WAITING)}) if page.for_ocr else page


def _with_losses(page: Page) -> Page:
    problems = dict.fromkeys([*page.problems, *(loss.problem for loss in page.losses)])
    return page.model_copy(update={"problems": tuple(problems)})


def _at_risk(page: Page, page_count: int) -> bool:
    """Whether an indexer loses text here. A picture among text, or the cover, is given the benefit of the doubt."""
    losses = set(page.problems) - {Problem.ROTATED, Problem.NO_TEXT_FOUND, Problem.UNREAD_OBJECT}
    if page.waiting:
        return not page.has_usable_text or bool(losses - {Problem.OCR_WAITING, *SUSPICIONS})
    cover = page.page == 1 and page_count > 1 and page.sparse
    title_only = page.ocr_text is not None and size(page.ocr_text) < _LONGEST_TITLE
    if cover and title_only and losses <= set(SUSPICIONS) - {Problem.GARBLED_TEXT}:
        return False
    return bool(losses)


def _low_text(chars: Sequence[int], least: int) -> bool:
    """The mean is under `least`, and not because of a cover, or of a few blank pages among full ones."""
    return fmean(chars) < least and median_high(chars[1:] or chars) < least
