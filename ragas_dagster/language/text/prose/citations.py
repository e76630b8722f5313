"""Citation marks, as the common platforms write them."""

import re
import unicodedata
from collections.abc import Iterator

from ragas_dagster.core.findings import Citation
from ragas_dagster.core.records import Span
from ragas_dagster.language.text.prose.traced import Edit, Traced, without_code

ADDRESS = r"\((?:[^\s()]|\([^\s()]*\))*+(?: \"[^\"\n]*\")?\)"
FILE = r"(?:\w\.(?:pdf|docx?|pptx?|xlsx?|csv|txt|md|html?|json)(?![a-z0-9])|https?://)"
SOURCE = r"(?:passage|doc(?:ument)?|source|context|chunk|ref(?:erence)?|citation|资料|文档|来源|段落|片段|引用)s?"

_NUMBER = rf"(?:(?:{SOURCE}|ID)[ :：_#]{{0,2}})?\d{{1,3}}(?!\d)"
_NUMBERS = rf"{_NUMBER}(?:(?:[ ,;，、&–-]|and|和){{1,5}}{_NUMBER}){{0,30}}"
_LABEL = r"(?:sources?|citations?|refs?|references?|cite|(?:资料|数据|信息)?来源|出处|参考(?:资料)?)[ ]?[:：][ ]?"
_INSIDE = r"[^\[\]【】\n]"
_RAISED = "[⁰¹²³⁴-⁹]"
_MARK = re.compile(
    rf"""[\[【](?P<fastgpt>\w{{1,64}})[\]】]\((?:CITE|QUOTE)\)
    | (?:\[\[|[\[【])\^?(?P<numbers>{_NUMBERS})\^?(?:\]\]|[\]】])(?P<address>{ADDRESS})?
    | [(（](?:(?:see|from|per|as(?:[ ]\w+)?[ ]in)[ ]|参?见)?(?P<worded>(?={SOURCE}){_NUMBERS})[)）]
    | \#\#(?P<ragflow>\d{{1,3}})\$\$
    | 【(?:\d+:)?\d+†(?P<openai>{_INSIDE}*)】
    | \[Data:[ ](?P<graph>{_INSIDE}+)\]
    | [(（]{_LABEL}(?P<round>(?:[^()（）\n]|\([^()\n]*\)){{1,200}})[)）]
    | [\[【](?:{_LABEL}|\^|ID:)(?P<square>{_INSIDE}{{1,200}})[\]】]
    | [\[【](?P<file>(?={_INSIDE}{{0,150}}{FILE}){_INSIDE}{{1,200}})[\]】](?!\()
    | (?<=[.。!！])[ ]?{_LABEL}(?P<closing>[^\s]{{0,80}}{FILE}[^\s,]*(?:,[ ]p(?:age|\.)[ ]?\d+)?)\.?$
    | \[(?P<status>no[-_]context)\]
    | (?:(?<=[^\W\d]{{3}})|(?<=[.,。，\u4e00-\u9fff]))(?P<raised>{_RAISED}{{1,2}}(?:[,˒]{_RAISED}{{1,2}})*+)""",
    re.I | re.X | re.M,
)
_INTERVAL = re.compile(
    r"(?:\b(?:in|is|are|returns?|of|(?<!according )to|range|interval|within|array|list)|[=∈在为是:：]|区间) ?$"
)
_VALUE = re.compile(r"(?:\bis|[=为是]) ?$")
_MEASURE = re.compile(r"[<>≤≥]?[\d.]+(?: ?[–~-] ?[\d.]+)? ?(?:%|[a-zμ]+/[a-z]+)", re.I)
_UNIT = re.compile(r"(?:met(?:er|re)|f(?:ee|oo)t|inche?|mile|yard|sec(?:ond)?|米|公里|秒)s?$")


def without_marks(text: Traced) -> tuple[Traced, list[Citation]]:
    edits: list[Edit] = []
    citations: list[Citation] = []
    done = 0
    for mark in _MARK.finditer(without_code(text.value)):
        start, end = mark.span()
        before = text.value[max(done, start - 16) : start]
        if not _is_text(mark, before):
            citations += _targets(mark, text[start:end].span)
            # The gap before a mark goes with it, as does a comma between two marks.
            gap = len(before) if edits and before in (",", ", ", "、") else len(before) - len(before.rstrip(" "))
            new = " " if re.match("[A-Za-z0-9]", text.value[end : end + 1]) else ""
            edits.append((start - gap, end, new))
            done = end
    return text.edited(edits), citations


def _is_text(mark: re.Match[str], before: str) -> bool:
    """A power as in metres², an index as in items[0], a list as in "lies in [0, 1]", or a reference range."""
    if mark["raised"]:
        return mark[0] in "²³" and bool(_UNIT.search(before))
    if mark["round"]:
        return bool(_MEASURE.fullmatch(mark["round"]))
    if not re.fullmatch(r"\[[\d ,–-]+\]", mark[0]):
        return False
    if re.search(r"(?:[A-Za-z_]|\d\])$", before):
        runs_on = re.match(r" ?=|\.[a-z]", mark.string[mark.end() : mark.end() + 2])
        return bool(mark[0] == "[0]" or runs_on or re.search(r"(?:_\w*|\b[a-z]|\])$", before))
    return bool((_VALUE if mark["numbers"].isdigit() else _INTERVAL).search(before))


def _targets(mark: re.Match[str], span: Span) -> Iterator[Citation]:
    written = mark["numbers"] or mark[mark.lastgroup or 0]
    if mark["raised"]:
        written = unicodedata.normalize("NFKC", written).replace("˒", ",")
    if mark["graph"]:
        groups = re.findall(r"(\w{1,30}) ?\(([^()]*)\)", written)
        names = [f"{table} {row}" for table, rows in groups for row in re.findall(r"\d+", rows)]
        yield from (Citation(span=span, name=name) for name in names or [written])
    elif re.fullmatch(_NUMBERS, written, re.I):
        address = (mark["address"] or "")[1:-1] or None
        for first, last in re.findall(r"(\d+)(?: ?[–-] ?(\d+))?", written):
            low, high = int(first), int(last or first)
            numbers = range(low, high + 1) if 0 <= high - low <= 20 else (low, high)
            yield from (Citation(span=span, number=number, name=address) for number in numbers)
    else:
        yield from (Citation(span=span, name=name.strip() or None) for name in re.split("[;；]", written))
