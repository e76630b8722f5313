"""Settings: the report."""

from typing import Annotated, Literal

from pydantic import Field

from ragas_dagster.project.settings.section import Section

Language = Literal["en", "zh"]


class ReportSettings(Section):
    language: Language = "en"
    """The language of the report's page, of its `summary.md` and of the coverage page: `en` or `zh`."""
    max_samples: Annotated[int, Field(ge=0)] = 5000
    """The most samples that the report lists, the worst first. Means and charts always cover all."""
    max_thumbnails: Annotated[int, Field(ge=0)] = 40
    """The most pictures of document pages in the report; 0 leaves them out."""
    trend_commits: Annotated[int, Field(ge=2, le=200)] = 20
    """How many commits the trend goes back."""
