"""Reading text and replacing files."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ragas_dagster.errors import InputError

# What Excel and Notepad write for English and Chinese. Among all encodings, short files are often guessed wrong.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "gb18030", "cp1252"]


def read_text(path: Path) -> str:
    from charset_normalizer import from_bytes

    best = from_bytes(path.read_bytes(), cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()
    if best is None:
        raise InputError(f"{path}: this is not text in UTF-8, UTF-16, GBK or Windows-1252. Save it as UTF-8.")
    return str(best)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path that takes the place of `path` once it is written in full."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{uuid.uuid4().hex}.tmp{path.suffix}")
    try:
        yield scratch
        with scratch.open("r+b") as written:
            os.fsync(written.fileno())
        if path.exists():
            shutil.copymode(path, scratch)
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(text.encode())
