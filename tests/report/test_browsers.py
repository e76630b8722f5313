"""Addresses, the keyboard, long texts and paper, in Chromium and in Firefox.

Playwright cannot drive the Firefox that people install, so these go through Selenium.
"""

import base64
import os

import pymupdf
import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from ragas_dagster.report.html import report_html
from tests.report.made import FACT, claim, content, invented, row, scores

QUIET_CHROMIUM = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
QUIET_FIREFOX = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "app.normandy.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
}
FILLER = "Beans are roasted in small batches every week. " * 100
OLD, UNSURE, LONG = 0, 1, 39


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    """Of 40 questions, 0 was wrong before, and is the worst. 1 to 8 turned wrong, and the judge is unsure of 1."""
    answer = "It opens at noon."
    unsure = claim(answer, answer, "contradicted").model_copy(update={"confidence": 0.5})
    context = f"{FILLER}{FACT} {FILLER}The end."
    rows = [invented(OLD, correctness=0.0), row(UNSURE, answer, [unsure]), *map(invented, range(2, 9))]
    rows += [*map(row, range(9, LONG)), row(LONG, FACT, [claim(FACT, FACT, context=context)], context)]
    before = scores([invented(OLD), *map(row, range(1, 40))], day=1)
    path = tmp_path_factory.mktemp("report") / "report.html"
    path.write_bytes(report_html(content(scores(rows, day=2), before)).encode())
    return path.as_uri()


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def driver(request, program):
    """Each program is named, so that Selenium does not look for one on the internet."""
    if request.param == "firefox":
        options = webdriver.FirefoxOptions()
        options.binary_location = program("firefox-esr")
        for name, value in QUIET_FIREFOX.items():
            options.set_preference(name, value)
        start, service, flags = webdriver.Firefox, webdriver.FirefoxService(program("geckodriver")), []
    else:
        options = webdriver.ChromeOptions()
        options.binary_location = program("chromium")
        start, service = webdriver.Chrome, webdriver.ChromeService(program("chromedriver"))
        flags = [*QUIET_CHROMIUM, "--host-resolver-rules=MAP * ~NOTFOUND", *["--no-sandbox"] * (os.geteuid() == 0)]
    for flag in ("--headless", *flags):
        options.add_argument(flag)
    with start(options, service) as started:
        started.set_window_size(1280, 900)
        yield started


class Tab:
    def __init__(self, driver):
        self.driver = driver

    def one(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        return [node.text for node in self.driver.find_elements(By.CSS_SELECTOR, selector)]

    def click(self, selector):
        """From the middle of the window, since the page's bar covers the top."""
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", node := self.one(selector))
        node.click()

    def press(self, key):
        ActionChains(self.driver).send_keys(key).perform()

    def until(self, holds):
        WebDriverWait(self.driver, 120, 0.05).until(lambda _: holds())

    def in_view(self, selector):
        script = "const box = arguments[0].getBoundingClientRect(); return box.top >= 42 && box.bottom <= innerHeight"
        return self.driver.execute_script(script, self.one(selector))

    def printed(self):
        sheets = pymupdf.open(stream=base64.b64decode(self.driver.print_page()))
        return len(sheets), " ".join(" ".join(sheet.get_text(flags=0) for sheet in sheets).split())

    @property
    def opened(self):
        return self.texts(".sample[open] > summary > a")

    @property
    def focused(self):
        return self.driver.switch_to.active_element

    @property
    def place(self):
        return self.driver.current_url.partition("#")[2]


@pytest.fixture
def tab(driver, report):
    driver.get("about:blank")
    driver.get(report)
    return Tab(driver)


def test_the_address_of_an_open_question_opens_it_in_a_new_tab(tab, driver):
    tab.click("#worst a")
    tab.click("#next")
    assert tab.place == "samples"
    tab.click("#sample-30 > summary")
    address, first = driver.current_url, driver.current_window_handle
    driver.switch_to.new_window("tab")
    driver.get(address)
    assert (tab.opened, tab.in_view("#sample-30 .answer")) == (["Question 30?"], True)
    driver.close()
    driver.switch_to.window(first)
    tab.click("#sample-30 > summary")
    assert (tab.opened, tab.place) == ([], "samples")


def test_ctrl_click_opens_a_new_tab_and_leaves_this_one(tab, driver):
    first, link = driver.current_window_handle, "#sample-2 > summary a"
    driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", tab.one(link))
    ActionChains(driver).key_down(Keys.CONTROL).click(tab.one(link)).key_up(Keys.CONTROL).perform()
    tab.until(lambda: len(driver.window_handles) == 2)
    assert (tab.opened, tab.place) == ([], "")
    driver.switch_to.window(next(handle for handle in driver.window_handles if handle != first))
    tab.until(lambda: tab.opened == ["Question 2?"])
    driver.close()
    driver.switch_to.window(first)


def test_back_restores_the_filter_and_then_the_first_screen_and_its_focus(tab, driver):
    tab.click("#top-causes .name")
    tab.one("#search").send_keys("3?")
    tab.click("#sample-3 > summary")
    driver.back()
    tab.until(lambda: tab.opened == [])
    assert (tab.texts(".sample > summary > a"), tab.place) == (["Question 3?"], "show-generation_invented")
    driver.back()
    tab.until(lambda: tab.in_view("h1"))
    assert (tab.texts("#count"), tab.focused) == (["1–25 of 40"], tab.one("#top-causes .name"))
    driver.forward()
    driver.forward()
    tab.until(lambda: tab.opened == ["Question 3?"])


def test_the_keyboard_goes_from_the_first_screen_to_a_claims_evidence(tab):
    tab.one("#worst a").send_keys(Keys.ENTER)
    assert tab.focused == tab.one("#sample-2 > summary")
    tab.press(Keys.TAB)
    tab.press(Keys.SPACE)
    assert tab.texts("mark.chosen") == [FACT]
    tab.press(Keys.TAB)
    tab.press(Keys.ENTER)
    assert (tab.opened, tab.place) == (["Question 2?", "Question 3?"], "sample-3")


def test_an_address_that_names_nothing_says_so(tab, driver, report):
    for place in ("sample-40", "samples", "show-%"):
        driver.get(f"{report}#{place}")
        tab.until(lambda lost=place != "samples": tab.one("#lost").is_displayed() == lost)
    assert (tab.opened, tab.in_view("#lost")) == ([], True)


def test_new_and_sure_failures_come_first_and_doubt_is_shown_as_doubt(tab):
    assert tab.texts("#worst b") == ["Question 2?", "Question 3?", "Question 4?"]
    assert tab.texts(".sample > summary > a")[7:10] == ["Question 1?", "Question 0?", "Question 9?"]
    assert tab.texts("#top-causes .causes .tag") == ["1 in the baseline too", "1 in doubt"]
    assert tab.texts(f"#sample-{OLD} summary .tag")[1] == "wrong in the baseline too"
    tab.click(f"#sample-{UNSURE} > summary")
    assert tab.texts(".cause.caution b.toned") == ["Possibly: Generation invented or distorted"]
    assert "confidence is 0.50" in tab.one(".cause").text
    assert tab.texts(".claims .caution") == ["in doubt"]


def test_the_evidence_in_a_long_context_is_in_view_and_the_rest_is_counted(tab, driver, report):
    driver.get(f"{report}#sample-{LONG}")
    tab.until(lambda: tab.opened)
    assert tab.in_view("mark")
    assert tab.texts(".more") == ["⋯ 4,540 more characters", "⋯ 4,549 more characters"]
    tab.click(".more")
    tab.click(".more")
    assert tab.one(".contexts .text").text == f"{FILLER}{FACT} {FILLER}The end."


def test_paper_has_the_verdict_the_wrong_answers_and_any_sample_that_was_opened(tab):
    tab.click("#sample-9 > summary")
    sheets, text = tab.printed()
    wanted = ("Gate failed", "Question 8? Answer It opens at noon.", "Parking is free.", "The share of the answer's")
    assert [part for part in wanted if part not in text] == []
    assert [part for part in ("Question 10?", "Questions by score", "Download") if part in text] == []
    assert sheets <= 3
