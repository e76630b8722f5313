"""`ragas-dagster ui` with its real web server, daemon and MLflow. The tests share one start, and run in order."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import dagster as dg
import httpx
import psutil
import pytest
from playwright.sync_api import expect

from ragas_dagster.analysis.baselines import history
from ragas_dagster.inputs.questions.proposal import Proposal, Proposed, write_sheet
from ragas_dagster.inputs.questions.sheets import new_sheet
from ragas_dagster.integrations.tracking import Tracker, log_evaluation
from ragas_dagster.orchestration.instance import open_instance
from ragas_dagster.storage.tables import read_samples
from tests.deployment import free_port
from tests.inputs.questions.traffic import fill_in
from tests.orchestration.webhook import webhook
from tests.runs import commit, configure, copy_of_evaluated, evaluated, judged, new_project, provenance, run

SECONDS = 120
# The run dies as one that is out of memory does, with no chance to say so.
DIES = "import os\nif os.path.exists(__file__ + '.dies'):\n    os._exit(9)\n"
RAISES = "if os.path.exists(__file__ + '.raises'):\n    answer = lambda question: 1 / 0\n"


@pytest.fixture(scope="module")
def ui(tmp_path_factory):
    """A project whose latest commit has no evaluation, and whose audit is drawn every minute."""
    folder, port, mlflow_port = tmp_path_factory.mktemp("ui"), free_port(), free_port()
    copy_of_evaluated(tmp_path_factory, folder)
    with webhook() as hook:
        (folder / "shop.py").write_text(DIES + (folder / "shop.py").read_text() + RAISES)
        project = configure(
            folder,
            notify={"webhook": hook.url},
            audit={"cron": "* * * * *", "scheduled": True, "mode": "all"},
            gate={"baseline": "HEAD~2"},
            mlflow={"traces": False},
        )
        head = commit(folder)
        (folder / "shop.py.dies").touch()
        command = ["-m", "ragas_dagster", "ui", "--port", str(port), "--mlflow-port", str(mlflow_port)]
        variables = os.environ | {"RAGAS_MLFLOW_URL": f"http://127.0.0.1:{mlflow_port}"}
        process = psutil.Popen([sys.executable, *command], cwd=folder, env=variables, stdout=subprocess.PIPE, text=True)
        try:
            dagster, mlflow = (re.search(r"http://[\d.:]+", process.stdout.readline())[0] for _ in range(2))
            with open_instance(project) as instance:
                yield SimpleNamespace(
                    process=process,
                    dagster=dagster,
                    mlflow=mlflow,
                    project=project,
                    instance=instance,
                    head=head,
                    told=hook.bodies,
                )
        finally:
            if process.poll() is None:
                process.send_signal(signal.SIGINT)
                process.wait(SECONDS)


def ask(ui, query):
    return httpx.post(f"{ui.dagster}/graphql", json={"query": query}, timeout=SECONDS).json()["data"]


def selector(ui, kind, name):
    [repository] = ask(ui, "{repositoriesOrError {... on RepositoryConnection {nodes {name location {name}}}}}")[
        "repositoriesOrError"
    ]["nodes"]
    place = f'repositoryName: "{repository["name"]}", repositoryLocationName: "{repository["location"]["name"]}"'
    return f'{kind}Selector: {{{place}, {kind}Name: "{name}"}}'


def wait(ui, find):
    give_up = time.monotonic() + SECONDS
    while not (found := find()):
        assert time.monotonic() < give_up, (ui.project.state / "dagster-daemon.log").read_text()
        time.sleep(1)
    return found


def runs(ui, kind, name):
    return ui.instance.get_runs(dg.RunsFilter(tags={f"dagster/{kind}_name": name}))


def test_the_sensor_can_be_turned_on(ui):
    started = ask(ui, f"mutation {{startSensor({selector(ui, 'sensor', 'new_version')}) {{__typename}}}}")
    assert started["startSensor"]["__typename"] == "Sensor"


def test_the_sensor_starts_a_run_and_its_crash_is_told(ui):
    [told] = wait(ui, lambda: ui.told)
    found = ask(ui, f"{{sensorOrError({selector(ui, 'sensor', 'new_version')}) {{... on Sensor {{id}}}}}}")
    ask(ui, f'mutation {{stopSensor(id: "{found["sensorOrError"]["id"]}") {{__typename}}}}')
    [crashed] = runs(ui, "sensor", "new_version")
    assert (crashed.tags["dagster/run_key"], crashed.is_failure) == (ui.head, True)
    assert (told["outcome"], told["evaluation"]) == ("crash", crashed.tags["dagster/partition"])
    assert crashed.run_id[:8] in told["error"]


def test_it_serves_the_assets_and_the_reports(ui, tmp_path_factory):
    assert ["drift"] in [node["assetKey"]["path"] for node in ask(ui, "{assetNodes {assetKey {path}}}")["assetNodes"]]
    evaluation = evaluated(tmp_path_factory)[1][1]["evaluation"]
    report = httpx.get(f"{ui.dagster}/reports/{evaluation}/report.html", timeout=SECONDS)
    assert "When does the Oslo open?" in report.text
    assert "sandbox" in report.headers["content-security-policy"]
    assert httpx.get(f"{ui.dagster}/reports/..%2F..%2Fproject/report.html", timeout=SECONDS).status_code == 404


def test_its_mlflow_can_be_the_tracking_server_of_another_project(ui, tmp_path_factory, tmp_path):
    tracker = Tracker(new_project(tmp_path, mlflow={"tracking_uri": ui.mlflow}))
    scores = run(faithfulness=[0.5, 1.0], provenance=provenance())
    run_id = log_evaluation(tracker, scores, judged(scores), [ui.project.folder / "eval_set.csv"]).run_id
    assert tracker.client.get_run(evaluated(tmp_path_factory)[1][1]["mlflow_run_id"]).data.tags["ragas.gate"] == "fail"
    assert "eval_set.csv" in [item.path for item in tracker.client.list_artifacts(run_id)]
    traces = tracker.client.search_traces(locations=[tracker.experiment_id], run_id=run_id)
    assert sorted((len(trace.data.spans), trace.info.assessments[0].value) for trace in traces) == [(1, 0.5), (1, 1)]


@pytest.fixture
def page(ui, browser):
    (ui.project.folder / "shop.py.dies").unlink(missing_ok=True)
    opened = browser.new_page(viewport={"width": 1400, "height": 1400})
    opened.set_default_timeout(SECONDS * 1000)
    # Dagster's pages load nothing that they need from elsewhere.
    opened.route(lambda url: not url.startswith((ui.dagster, ui.mlflow)), lambda route: route.abort())
    return opened


def launch(ui, page, job):
    page.goto(f"{ui.dagster}/jobs")
    page.locator(f"a[href*='/jobs/{job}']").first.click()
    page.get_by_text("Launchpad", exact=True).click()
    page.get_by_role("button", name="Launch Run").click()


def shows(page, *texts):
    for text in texts:
        page.get_by_text(re.compile(text)).first.wait_for()


def test_one_launch_with_nothing_typed_leads_to_the_verdict_the_report_and_mlflow(ui, page):
    launch(ui, page, "evaluate_now")
    shows(page, "^Failure$", "The verdict is fail. .*went from 1.000 to 0.000")
    report = page.locator("a[href$='/report.html']").first
    page.screenshot(path="run.png")

    latest = history(ui.project)[0].provenance
    assert latest.revision.commit == ui.head
    with page.expect_popup() as opened:
        report.click()
    assert latest.evaluation in opened.value.url
    expect(opened.value.get_by_text(ui.head[:7]).first).to_be_visible(timeout=SECONDS * 1000)
    link = page.locator(f"a[href^='{ui.mlflow}/#/experiments/']").first.get_attribute("href")
    logged = httpx.get(f"{ui.mlflow}/api/2.0/mlflow/runs/get?run_id={link.rpartition('/')[2]}", timeout=SECONDS).json()
    assert link.endswith("/experiments/{experiment_id}/runs/{run_id}".format(**logged["run"]["info"]))
    assert {"key": "ragas.evaluation", "value": latest.evaluation} in logged["run"]["data"]["tags"]
    page.goto(f"{ui.dagster}/runs")
    shows(page, "verdict: fail", "cause: .*went from 1.000 to 0.000")


def test_materialize_all_succeeds_says_what_waits_and_makes_one_mlflow_run_after_a_repair(ui, page):
    def ended(count):
        found = ui.instance.get_runs(dg.RunsFilter(tags={"dagster/partition": "all"}))
        return len(found) == count and found[0].is_finished and found[0]

    (flag := ui.project.folder / "shop.py.raises").touch()
    ui.instance.add_dynamic_partitions("evaluation", ["all"])
    page.goto(f"{ui.dagster}/asset-groups")
    page.get_by_role("button", name=re.compile("Materialize all")).click()
    page.get_by_text("Select a partition or create one").click()
    page.get_by_text("all", exact=True).first.click()
    page.get_by_text("Launch runs to materialize").click()
    page.get_by_role("button", name="Launch 1 run").click()
    shows(page, "Launched run")
    first = wait(ui, lambda: ended(1))
    assert first.is_success and "judge_calibration" in first.tags["waiting"]
    page.goto(f"{ui.dagster}/runs")
    shows(page, "verdict: inconclusive", "cause: .*ZeroDivisionError", "waiting: ")
    page.screenshot(path="runs.png")
    flag.unlink()
    page.goto(f"{ui.dagster}/runs/{first.run_id}")
    page.get_by_role("button", name=re.compile("Re-execute all")).click()
    page.wait_for_url(lambda url: first.run_id not in url)
    assert wait(ui, lambda: ended(2)).tags["verdict"] == "fail"
    [logged] = Tracker(ui.project).find_runs("ragas.evaluation", "all")
    assert logged.data.tags["ragas.gate"] == "fail"
    assert [told["outcome"] for told in ui.told] == ["crash", "fail", "inconclusive", "fail"]


def test_a_typo_in_the_settings_is_the_first_thing_said_and_reports_still_open(ui, page):
    settings, evaluation = ui.project.folder / "ragas.yaml", history(ui.project)[0].provenance.evaluation
    sound = settings.read_text()
    settings.write_text(f"{sound}gaet: {{}}\n")
    try:
        launch(ui, page, "evaluate_now")
        shows(page, "^InputError: .*unknown setting gaet. Did you mean gate")
        page.goto(f"{ui.dagster}/reports/{evaluation}/report.html")
        shows(page, "^Gate failed$")
        page.goto(f"{ui.dagster}/reviews/")
        shows(page, "unknown setting gaet")
    finally:
        settings.write_text(sound)


def test_a_proposal_is_reviewed_and_applied_in_the_browser(ui, page):
    add = [Proposed(question=f"Is <b>{name}</b> open?", question_type="factoid", reason="Asked.") for name in "AB"]
    proposal = Proposal(eval_set="eval_set.csv", today=date.today(), size=12, add=add)
    write_sheet(new_sheet(ui.project, "refresh", proposal.today), proposal.rows("eval_set.csv"))
    page.goto(f"{ui.dagster}/reviews/")
    page.get_by_text("Questions to add and to retire").click()
    first = page.locator(".proposed", has_text="Is <b>A</b> open?")
    first.get_by_label("yes").check()
    first.locator("textarea").first.fill("=Yes.")
    page.get_by_role("button", name="Apply to eval_set.csv").click()
    shows(page, "13 questions: 1 added, 1 undecided. A row stays undecided until", "✓ applied")
    page.screenshot(path="applied.png")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the sheet").click()
    download.value.save_as("mine.xlsx")
    page.locator("[type=file]").set_input_files(fill_in(Path("mine.xlsx"), lambda row: {"approve": "是"}))
    page.get_by_text("Upload a filled copy").click()
    page.get_by_role("button", name="Apply to eval_set.csv").click()
    shows(page, "14 questions: 1 added, 1 applied before")
    assert [sample.ground_truth for sample in read_samples(ui.project.settings.eval_set)[-2:]] == ["=Yes.", None]
    elsewhere = httpx.post(page.url, data={"0.approve": "no"}, headers={"origin": "https://example.com"})
    assert (elsewhere.status_code, httpx.get(f"{ui.dagster}/reviews/.gitignore/download").status_code) == (403, 409)
    page.goto(f"{ui.dagster}/assets/refresh_proposal?view=events")
    shows(page, "14 questions: 1 added")


def test_the_daemon_fires_a_schedule(ui):
    first = wait(ui, lambda: [run for run in runs(ui, "schedule", "monthly_audit") if run.is_finished])[-1]
    found = ask(ui, f"{{scheduleOrError({selector(ui, 'schedule', 'monthly_audit')}) {{... on Schedule {{id}}}}}}")
    ask(ui, f'mutation {{stopRunningSchedule(id: "{found["scheduleOrError"]["id"]}") {{__typename}}}}')
    assert first.is_success, [str(event.dagster_event) for event in ui.instance.all_logs(first.run_id)][-3:]
    assert list(ui.project.folder.glob("reviews/audit-*.xlsx"))


def test_ctrl_c_leaves_no_process(ui):
    family = ui.process.children(recursive=True)
    ui.process.send_signal(signal.SIGINT)
    assert (ui.process.wait(SECONDS), len(family) >= 4) == (0, True)
    assert [process for process in family if process.is_running() and process.status() != "zombie"] == []


def test_a_port_in_use_is_exit_2_and_names_the_option(cli, tmp_path):
    new_project(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as two:
        result = cli("ui", "--port", one.getsockname()[1], "--mlflow-port", two.getsockname()[1])
    assert (result.exit_code, "Choose another with --port" in result.stderr) == (2, True)
