"""Personal details out of log questions: e-mail addresses, and phone, card and ID numbers."""

import re
import unicodedata
from collections.abc import Callable, Iterable

from ragas_dagster.language.text.terms import HAN

# Chinese keyboards type digits, letters and signs at full width. One character for one keeps the positions.
_NARROW = (
    {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
    | dict.fromkeys(map(ord, "\u3000\xa0\u202f"), ord(" "))
    | dict.fromkeys(map(ord, "‐‑‒–—−"), ord("-"))
)
_LETTER = rf"[^\W{HAN}]"
_ID_WORDS = r"passport|driv\S+ licen[cs]e|ssn|social security|(?:national|tax|my) id|\bid (?:card|number|no)"
_ID_WORDS += "|身份证|护照|证件|驾照|驾驶证|社保|通行证"
_PHONE_WORDS = r"(?:tele|cell)?phone|\btel|mobile|call(?: me| us)?|whatsapp|电话|手机|座机|拨打"
_LABEL = r"(?:[ :#.]|number|no|card|is|at|on|号码?|是|为){0,8}"
_NOT_AN_AMOUNT = r"(?<![$€£¥￥])(?<!\d[.,])"

# In the order in which they are tried. Where there is a group, only the group is masked.
_PATTERNS = [
    ("EMAIL", rf"(?:{_LETTER}|[.%+'-]){{1,64}}(?:@|%40)(?:{_LETTER}|-)+(?:\.(?:{_LETTER}|-)+)+"),
    ("ID", r"\d{6}[ -]?(?:19|20)\d\d[01]\d[0-3]\d[ -]?\d{3}[\dXx]"),
    ("ID", r"\d{3}[- ]\d\d[- ]\d{4}"),
    ("ID", r"[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]|[A-Z]{1,2}\d{6}\([\dA]\)|[EG][A-Z\d]\d{7}|[A-Z][12]\d{8}"),
    ("CARD", r"[A-Z]{2}\d\d(?: ?[A-Z\d]{4})(?: ?\d{4}){2,6}(?: ?\d{1,3})?"),
    ("CARD", r"(?!(?:(?:19|20)\d\d\W){3})\d{4}(?:[ .-]{1,3}\d{4}){3}(?:[ -]\d{3})?"),
    ("CARD", r"\d{4}[ -]\d{6}[ -]\d{4,5}|\d{6} \d{13}"),
    ("PHONE", r"(?:\((?=\+\d+\)))?(?:\+|00)[1-9](?:[ .()-]{0,2}\d){7,14}"),
    ("PHONE", r"(?:86[ -]?)?1[3-9]\d(?:[ -]?\d{4}[ -]?|\.\d{4}\.)\d{4}|[2-9]\d\d[ -]\d{7}|[6-9]\d{4} \d{5}"),
    ("PHONE", r"(?:1[ .-]?)?(?:\(\d{2,5}\)[ -]?\d{3,4}[ .-]?\d{3,4}|\d{3}[ .-]\d{3}[ .-]\d{4})"),
    ("PHONE", r"0\d{1,4}[ -]\d{3,4}[ -]?\d{3,4}|0\d(?:[ .-]\d\d){4}|0\d{9,11}"),
    ("CARD", r"\d{13,19}"),
    ("NUMBER", rf"{_NOT_AN_AMOUNT}\d{{9,}}"),
    ("ID", rf"(?i:{_ID_WORDS})(?i:{_LABEL})([A-Za-z]{{0,5}}\d[\d-]{{4,}}[A-Za-z\d]*)"),
    ("PHONE", rf"(?i:{_PHONE_WORDS})(?i:{_LABEL})(\d{{3,5}}[ .-]?\d{{4,5}})"),
]  # fmt: skip
_DETAILS = [
    (f"[{name}]", re.compile(pattern if name == "EMAIL" else rf"(?<!\d)(?<!\b\d\.)(?:{pattern})(?!\d)"))
    for name, pattern in _PATTERNS
]
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_SUSPECT = re.compile(r"@|%40|\d.*\d.*\d.*\d.*\d", re.S)

PLACEHOLDER = re.compile(r"\[(?:EMAIL|ID|CARD|PHONE|NUMBER)\]")


def tidy(text: str) -> str:
    """On one line, with plain spaces, and without the colour codes and invisible characters of logs and web pages."""
    return " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFC", text)).split())


def mask(text: str) -> str:
    """`text` with `[EMAIL]`, `[PHONE]`, `[CARD]`, `[ID]` or, for any other nine digits in a row, `[NUMBER]`.

    Dates, prices, versions and short codes stay. Names and street addresses are not recognised.
    """
    return _masked(text, {})


def masking_alike(texts: Iterable[str]) -> Callable[[str], str]:
    """`mask`, which also hides what it finds in any of `texts`: "call 95551234" tells what a bare 95551234 is."""
    found: dict[str, str] = {}
    for text in texts:
        _masked(text, found)
    if not found:
        return mask
    pattern = re.compile(rf"(?<!\d)(?:{'|'.join(map(re.escape, sorted(found, key=len, reverse=True)))})(?!\d)")
    return lambda text: pattern.sub(lambda match: found[match[0]], mask(text))


def _masked(written: str, found: dict[str, str]) -> str:
    """Each detail is put in `found`, with its placeholder. An invisible character within one does not hide it."""
    text = visible = _INVISIBLE.sub("", written)
    narrow = text.translate(_NARROW)
    if not _SUSPECT.search(narrow):
        return written
    for placeholder, pattern in _DETAILS:
        for match in reversed(list(pattern.finditer(narrow))):
            start, end = match.span(match.lastindex or 0)
            found[text[start:end]] = placeholder
            text, narrow = (whole[:start] + placeholder + whole[end:] for whole in (text, narrow))
    return written if text == visible else text
