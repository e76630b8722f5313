"""Settings: the document pre-check."""

from typing import Annotated

from pydantic import Field

from ragas_dagster.settings.section import Section


class PrecheckSettings(Section):
    min_chars_per_page: Annotated[int, Field(ge=0)] = 500
    """A PDF with less text a page than this is high risk."""


class OcrSettings(Section):
    pass
