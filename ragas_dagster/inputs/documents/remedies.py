"""Each problem and what to do about it, in English and Chinese."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from ragas_dagster.inputs.documents.status import Document, Page, Place, Precheck, Problem


class Bilingual(NamedTuple):
    en: str
    zh: str


PROBLEMS = {
    Problem.IMAGE_ONLY: Bilingual("an image with no text layer", "整页是图片，没有文本层"),
    Problem.TEXT_IN_IMAGE: Bilingual("an image holds text that the text layer lacks", "图片中的文字不在文本层里"),
    Problem.TEXT_AS_CURVES: Bilingual("text is drawn as curves", "文字已转为曲线"),
    Problem.GARBLED_TEXT: Bilingual("the text layer is garbled", "文本层是乱码"),
    Problem.TEXT_LAYER_DIFFERS: Bilingual("the text layer differs from what the page shows", "文本层与页面内容不一致"),
    Problem.POOR_SCAN: Bilingual("the scan is too poor to read well", "扫描质量太差，难以识别"),
    Problem.NO_TEXT_FOUND: Bilingual("only a picture, in which OCR finds no text", "整页只有图片，OCR 未发现文字"),
    Problem.ROTATED: Bilingual("the text is sideways or upside down", "文字方向是横置或倒置的"),
    Problem.OVERSIZED: Bilingual("too large for OCR", "尺寸过大，未做 OCR"),
    Problem.OCR_WAITING: Bilingual("waiting for OCR", "等待 OCR"),
    Problem.TEXT_BOX: Bilingual("text in a text box", "文字在文本框里"),
    Problem.SPEAKER_NOTES: Bilingual("text in the speaker notes", "文字在演讲者备注里"),
    Problem.SIDE_NOTE: Bilingual("text in a footnote or a comment", "文字在脚注或批注里"),
    Problem.DIAGRAM: Bilingual("text in a chart or a diagram", "文字在图表或 SmartArt 里"),
    Problem.MERGED_HEADER: Bilingual("merged headers, so values lose their labels", "表头有合并单元格，数值会丢失标签"),
    Problem.NEEDS_JAVASCRIPT: Bilingual("the page is empty without JavaScript", "不运行 JavaScript 时页面是空的"),
    Problem.UNCALCULATED: Bilingual("formulas were saved without their results", "公式没有保存计算结果"),
    Problem.UNREAD_OBJECT: Bilingual("a picture or an embedded object could not be read", "有图片或嵌入对象无法读取"),
    Problem.CONFLICTING_COPY: Bilingual("a near-duplicate gives other values", "有内容几乎相同但数值不同的文件"),
    Problem.OLD_FORMAT: Bilingual("an old Office format", "旧版 Office 格式"),
    Problem.DAMAGED: Bilingual("damaged, so text may be lost", "已损坏，文字可能缺失"),
    Problem.LOW_TEXT: Bilingual("little text a page", "每页文字很少"),
    Problem.LOCKED: Bilingual("locked with a password", "已加密，需要密码"),
    Problem.BROKEN: Bilingual("it cannot be opened", "无法打开"),
    Problem.OVER_LIMIT: Bilingual("past a size limit", "超过大小限制"),
}

_OCR_FIRST = Bilingual("Run OCR on it before indexing.", "建索引前先做 OCR。")
_COPY_AGAIN = Bilingual("Copy or export the file again.", "重新复制或导出该文件。")
_INTO_THE_BODY = Bilingual(
    "Move that text into the body, or have your loader read it and say so in `precheck.loader_reads`.",
    "把这些文字移入正文，或让加载器读取它们并在 `precheck.loader_reads` 中注明。",
)

REMEDIES = {
    Problem.TEXT_BOX: _INTO_THE_BODY,
    Problem.SPEAKER_NOTES: _INTO_THE_BODY,
    Problem.SIDE_NOTE: _INTO_THE_BODY,
    Problem.DIAGRAM: _INTO_THE_BODY,
    Problem.MERGED_HEADER: Bilingual(
        "Unmerge the cells, and give each column and row its full label.", "取消合并，并给每列每行写上完整的标签。"
    ),
    Problem.NEEDS_JAVASCRIPT: Bilingual(
        "Index the page as a browser shows it, or its source data.", "对浏览器渲染后的页面或其源数据建索引。"
    ),
    Problem.UNCALCULATED: Bilingual("Open it in Excel and save it again.", "用 Excel 打开后重新保存。"),
    Problem.UNREAD_OBJECT: Bilingual(
        "If the object holds text, paste that in as text.", "如果该对象含有文字，请以文本形式粘贴。"
    ),
    Problem.CONFLICTING_COPY: Bilingual(
        "If one is an old version, take it out of the index.", "如果其中一个是旧版本，请把它从索引中移除。"
    ),
    Problem.OLD_FORMAT: Bilingual("Save it as .docx, .xlsx or .pptx.", "另存为 .docx、.xlsx 或 .pptx。"),
    Problem.IMAGE_ONLY: _OCR_FIRST,
    Problem.TEXT_IN_IMAGE: _OCR_FIRST,
    Problem.TEXT_AS_CURVES: Bilingual(
        "Re-export it with fonts in place of outlines, or run OCR before indexing.",
        "重新导出并保留字体（不要转曲），或建索引前先做 OCR。",
    ),
    Problem.GARBLED_TEXT: Bilingual(
        "Re-export it with its fonts embedded, or replace the text layer by OCR.",
        "嵌入字体后重新导出，或用 OCR 替换文本层。",
    ),
    Problem.TEXT_LAYER_DIFFERS: Bilingual("Replace the text layer by new OCR.", "重新做 OCR，替换现有文本层。"),
    Problem.POOR_SCAN: Bilingual("Rescan it at 300 dpi.", "以 300 dpi 重新扫描。"),
    Problem.NO_TEXT_FOUND: Bilingual("If it is meant to be text, rescan it.", "如果该页本应是文字，请重新扫描。"),
    Problem.ROTATED: Bilingual("Turn the page upright before OCR.", "做 OCR 前先把页面转正。"),
    Problem.OVERSIZED: Bilingual(
        "Scale it down, or raise the limits under `precheck`.", "缩小页面，或调高 `precheck` 下的限制。"
    ),
    Problem.OCR_WAITING: Bilingual(
        "Run `ragas-dagster precheck` or the job update_corpus to go on.",
        "运行 `ragas-dagster precheck` 或 update_corpus 作业以继续。",
    ),
    Problem.DAMAGED: _COPY_AGAIN,
    Problem.LOW_TEXT: Bilingual(
        "Check that the text is all there; for slides, lower `precheck.min_chars_per_page`.",
        "确认文字是否完整；如果是幻灯片，可调低 `precheck.min_chars_per_page`。",
    ),
    Problem.LOCKED: Bilingual(
        "Remove the password. For a PDF you can set it in RAGAS_PDF_PASSWORD, if your indexer has it too.",
        "去掉密码。如果是 PDF 且索引程序也有密码，可把密码设在 RAGAS_PDF_PASSWORD 中。",
    ),
    Problem.BROKEN: _COPY_AGAIN,
    Problem.OVER_LIMIT: Bilingual(
        "Split the file, or raise the limits under `precheck`.", "拆分文件，或调高 `precheck` 下的限制。"
    ),
}


_ARCHIVE = Bilingual(
    "Archives are not opened: unpack them, or list them in `precheck.ignore`.",
    "不会打开压缩包：请先解压，或把它列入 `precheck.ignore`。",
)
_NO_READER = Bilingual(
    "No reader knows this format: export it, name one in `precheck.readers`, or list it in `precheck.ignore`.",
    "没有读取此格式的读取器：请转换格式、在 `precheck.readers` 中指定读取器，或把它列入 `precheck.ignore`。",
)
_PAGE = Bilingual("page {number}", "第 {number} 页")
_SLIDE = Bilingual("slide {number}", "第 {number} 张幻灯片")
_SECTION = Bilingual("under “{name}”", "“{name}”一节")
_ROW = Bilingual("row {number}", "第 {number} 行")
_SHEET_ROW = Bilingual("sheet “{name}”, row {number}", "工作表“{name}”第 {number} 行")
_COMMA = Bilingual(", ", " ")
_PLACES_NAMED = 3


def place_name(page: int, place: Place | None, language: str = "en") -> str:
    """As in "page 2", "slide 3" or "row 12". Empty for text that stands under no heading."""
    if place is None:
        return str(attrgetter(language)(_PAGE).format(number=page))
    forms = {"slide": _SLIDE, "heading": _SECTION, "row": _SHEET_ROW if place.name else _ROW}
    known = place.name if place.kind == "heading" else place.number
    return attrgetter(language)(forms[place.kind]).format(**dict(place)) if known else ""


def where(path: str, page: int, place: Place | None, language: str = "en") -> str:
    """The file and the place in it. A text file or an image is all one page, which is not worth naming."""
    named = place or page > 1 or path.lower().endswith(".pdf")
    within = place_name(page, place, language) if named else ""
    return path + attrgetter(language)(_COMMA) + within if within else path


def place_names(pages: Sequence[Page]) -> str:
    """Of pages of one file."""
    places = [page.place for page in pages if page.place]
    if not places or places[0].kind == "slide":
        return page_ranges((page.page for page in pages), "slide" if places else "page")
    names = list(dict.fromkeys(place_name(page.page, page.place) or "at the start" for page in pages))
    more = f" and {len(names) - _PLACES_NAMED:,} more" * (len(names) > _PLACES_NAMED)
    return " and ".join(names[:_PLACES_NAMED]) + more


def page_ranges(pages: Iterable[int], unit: str = "page") -> str:
    """As in "page 2" or "pages 1-3, 7"."""
    numbers = sorted(pages)
    runs = [[page for _, page in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    ranges = ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    return f"{unit}{'s' * (len(numbers) > 1)} {ranges}"


def findings(pages: Sequence[Page]) -> list[str]:
    """Each problem with the pages that have it."""
    having = {problem: [page for page in pages if problem in page.problems] for problem in Problem}
    return [f"{place_names(own)}: {PROBLEMS[problem].en}" for problem, own in having.items() if own]


def remedy(document: Document) -> str:
    """What to do about a file that is not ok."""
    problems = document.problems if document.status != "ok" else ()
    return " ".join(dict.fromkeys(REMEDIES[problem].en for problem in problems))


def skip_reason(name: str, language: str = "en") -> str:
    """Why a file without a reader was not read, and what to do."""
    archive = name.lower().endswith((".zip", ".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz"))
    return str(attrgetter(language)(_ARCHIVE if archive else _NO_READER))


def remarks(checked: Precheck, most: int = 5) -> list[str]:
    """The few lines that a run should show of its pre-check."""
    faulty = [document for document in checked.documents if document.status != "ok"]
    lines = [f"{item.path} is {item.status.replace('_', ' ')}: {item.reason}." for item in faulty[:most]]
    if len(faulty) > most:
        lines.append(f"So are {len(faulty) - most} more files; `ragas-dagster precheck` lists them.")
    if skipped := checked.skipped:
        lines.append(f"Files that have no reader: {len(skipped)}, such as {skipped[0]}. {skip_reason(skipped[0])}")
    if waiting := len(checked.waiting):
        lines.append(f"Pages waiting for OCR: {waiting}. {REMEDIES[Problem.OCR_WAITING].en}")
    return lines
