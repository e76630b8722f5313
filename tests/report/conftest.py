from pathlib import Path

import pytest
from playwright.sync_api import expect

from ragas_dagster.report.html import report_html

# No test here is about speed, and the default of five seconds is too short for a busy machine.
expect.set_options(timeout=60_000)


@pytest.fixture
def show(browser, tmp_path):
    """Open a report, or a file, offline. The test fails if the page logs anything or asks for anything."""
    complaints = []

    def open_page(report, **options):
        path = report if isinstance(report, Path) else tmp_path / "report.html"
        if path is not report:
            path.write_bytes(report_html(report).encode())
        page = browser.new_page(**{"viewport": {"width": 1280, "height": 800}, "offline": True} | options)
        page.set_default_timeout(120_000)
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", complaints.append)
        page.on("request", lambda request: request.url.startswith(path.as_uri()) or complaints.append(request.url))
        page.goto(path.as_uri())
        return page

    yield open_page
    assert complaints == []
