"""What all sections of `ragas.yaml` share: strictness, paths and environment variables."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import quote

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo, model_validator

from ragas_dagster.core.errors import InputError

VARIABLE = re.compile(r"\$\{(\w+)\}")

SECRET_VARIABLE = re.compile(r"\A\w*(?:KEY|TOKEN|SECRET|PASSWORD)\Z", re.I)
SHORTEST_SECRET = 8
"""Under a variable that the settings do not use. A shorter value is more likely a word of the message."""
_SECRET_IN_URL = re.compile(
    r"""(://)[^/@\s]+(?=@)|([?&][\w-]*(?:key|token|secret|password|sign?)=)(?!\$\{)[^&\s'"]+""", re.I
)

Unused = tuple[Iterable[str], str]
"""Names in a section, and the end of a sentence that says why they have no effect."""


class Section(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        validate_default=True,
        allow_inf_nan=False,
        use_attribute_docstrings=True,
        hide_input_in_errors=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _heading_alone(cls, given: Any) -> Any:
        """A heading whose lines are all commented out reads as null in YAML."""
        if not isinstance(given, dict):
            return {} if given is None else given
        mappings = {name for name, field in cls.model_fields.items() if isinstance(field.default, dict)}
        return {name: value for name, value in given.items() if value is not None or name not in mappings}

    def unused(self) -> Iterator[Unused]:
        """The settings that its other settings leave with no effect."""
        yield from ()


def _in_project(path: Path, info: ValidationInfo) -> Path:
    # Path.expanduser raises on a name that only starts with a tilde.
    return Path((info.context or {}).get("root", ""), os.path.expanduser(str(path).replace("\\", "/")))  # noqa: PTH111


def _folder_or_name(name: str, info: ValidationInfo) -> str:
    folder = _in_project(Path(name), info)
    return str(folder.resolve()) if folder.is_dir() else name


def percent(given: Any) -> Any:
    return float(given[:-1]) / 100 if isinstance(given, str) and re.fullmatch(r"[\d.]+ ?%", given) else given


def _without_password(url: str) -> str:
    if re.search(r"://[^/@]*:[^/@]+@|[?&][\w-]*(?:key|token|secret|password)=[^&]", VARIABLE.sub("", url), re.I):
        raise ValueError("a secret does not belong in this file. Write ${NAME} and set that environment variable")
    return url


ProjectPath = Annotated[Path, AfterValidator(_in_project)]
"""Relative to the folder of `ragas.yaml`."""
ModelName = Annotated[str, AfterValidator(_folder_or_name)]
"""A name on the Hugging Face hub, or a folder."""
Share = Annotated[float, BeforeValidator(percent), Field(ge=0, le=1)]
Url = Annotated[str, AfterValidator(_without_password)]
"""May hold `${NAME}`; see `expand`."""


def expand(text: str) -> str:
    """Fill in each `${NAME}` from the environment. The result may be a secret: never store or show it."""

    def value(match: re.Match[str]) -> str:
        if not os.environ.get(match[1]):
            raise InputError(f"ragas.yaml uses ${{{match[1]}}}, and that environment variable is not set.")
        return os.environ[match[1]].strip()

    return VARIABLE.sub(value, text)


def redact(message: str, settings: str = "") -> str:
    """Take the secrets out of a message that will be stored.

    They are the value of each `${NAME}` that the text `settings` uses, and of each variable that is named like a
    secret, since the user's own code quotes those in its errors; and the passwords and keys in addresses.
    """
    values = {name: value.strip() for name, value in os.environ.items()}
    names = {name for name, value in values.items() if SECRET_VARIABLE.search(name) and len(value) >= SHORTEST_SECRET}
    names |= {name for name in VARIABLE.findall(settings) if values.get(name)}
    # The longest first, since an address can hold a key.
    for name in sorted(names, key=lambda name: (-len(values[name]), name)):
        message = re.sub(_however_escaped(values[name]), f"${{{name}}}", message)
    return _SECRET_IN_URL.sub(r"\1\2…", message)


@lru_cache
def _however_escaped(text: str) -> str:
    """A pattern for `text` as it is, and as a URL, JSON or HTML quotes it."""

    def forms(sign: str) -> str:
        in_url = re.escape(quote(sign, safe="", errors="replace"))
        escaped = rf"(?i:{in_url}|\\u{ord(sign):04x}|&#x{ord(sign):x};)"
        return sign if sign.isascii() and sign.isalnum() else rf"(?:{escaped}|\\?{re.escape(sign)})"

    return "".join(map(forms, text))
