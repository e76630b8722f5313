"""Reading text, and replacing files whole or not at all. A path may be a `UPath` on any fsspec file system."""

import errno
import logging
import os
import re
import shutil
import sys
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

from ragas_dagster.core.errors import InputError

# What Excel and Notepad write for English and Chinese. Among all encodings, short files are often guessed wrong.
_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "cp1252"]
_STATE = ".ragas"
_ASCII_LINES = re.compile(rb"\A[\x01-\x7f]*\n(?=[^\0])")

log = logging.getLogger(__name__)


def read_text(path: Path) -> str:
    with open_text(path, text_encoding(path)) as file:
        return file.read()


def text_encoding(path: Path) -> str:
    """The codec with which `read_text` reads this file."""
    encoding = encoding_of(path.read_bytes())
    if encoding == "cp1252":  # Nearly any bytes decode as this, so the guess is said aloud.
        log.warning("%s is not UTF-8, and is read as Windows-1252. If its letters look wrong, save it as UTF-8.", path)
    return encoding


def encoding_of(content: bytes) -> str:
    import chardet

    # chardet tells legacy encodings apart by the start of what it is given, and lines of ASCII tell it nothing.
    content = _ASCII_LINES.sub(b"", content)
    found = chardet.detect(content, max_bytes=sys.maxsize, include_encodings=_ENCODINGS, compat_names=False)
    return found["encoding"] or "utf-8"


@contextmanager
def open_text(path: Path, encoding: str) -> Iterator[TextIO]:
    """The file's text as a stream, with its line ends as they are."""
    try:
        with path.open(encoding=encoding, newline="") as file:
            yield file
    except UnicodeError:
        raise InputError(
            f"{path}: this is not text in UTF-8, UTF-16, GBK or Windows-1252, or it was cut short. Save it as UTF-8."
        ) from None


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a local scratch path that takes the place of `path` once it is written in full."""
    try:
        with (_replacing_local if isinstance(path, Path) else _replacing_remote)(path) as scratch:
            yield scratch
    except OSError as error:
        # A failed write names no file, or the scratch file.
        if error.errno and (error.filename is None or ".tmp" in str(error.filename)):
            raise OSError(error.errno, error.strerror, str(path)) from error
        raise


def write_text(path: Path, text: str) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(text.encode())


def state_beside(path: Path) -> Path:
    """The folder `.ragas` beside a file of the user's. Git never sees it."""
    state = path.parent / _STATE
    if not (state / ".gitignore").exists():
        write_text(state / ".gitignore", "*\n")
    return state


def _beside(path: Path) -> Path:
    return path.with_name(f".{uuid.uuid4().hex}.tmp{path.suffix}")


@contextmanager
def _replacing_local(path: Path) -> Iterator[Path]:
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    # What a killed process leaves behind should not lie among the user's files.
    state = path.parent / _STATE
    scratch = _beside(state / path.name if state.is_dir() and os.access(state, os.W_OK) else path)
    try:
        yield scratch
        with scratch.open("r+b") as written:
            os.fsync(written.fileno())
        if path.exists():
            shutil.copymode(path, scratch)
        try:
            scratch.replace(path)
        except OSError as error:
            if error.errno != errno.EXDEV:  # The folder is a volume of its own.
                raise
            scratch = Path(shutil.move(scratch, _beside(path)))
            scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


@contextmanager
def _replacing_remote(path: Any) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        scratch, upload = Path(folder, path.name), _beside(path)
        yield scratch
        path.parent.mkdir(parents=True, exist_ok=True)
        upload.write_bytes(scratch.read_bytes())
        path.fs.mv(upload.path, path.path)  # type: ignore[attr-defined]
