import json
from http.server import BaseHTTPRequestHandler
from pathlib import Path

import dagster as dg
import pytest

from ragas_dagster.core.scores import Scores
from ragas_dagster.definitions import build_definitions
from ragas_dagster.orchestration import sensors
from ragas_dagster.resources import ProjectResource
from tests.runs import commit, configure, copy_of_evaluated, write_system


@pytest.fixture(scope="module")
def instance(tmp_path_factory):
    with dg.DagsterInstance.local_temp(str(tmp_path_factory.mktemp("dagster"))) as opened:
        yield opened


@pytest.fixture
def tick(tmp_path, monkeypatch, instance):
    """Look once, and return the run that is asked for, or the reason for none."""
    definitions, cursors = build_definitions(ProjectResource(folder=str(tmp_path))), [None]

    def look():
        monkeypatch.chdir("/")
        context = dg.build_sensor_context(
            instance,
            cursors[-1],
            definitions=definitions,
            instance_ref=instance.get_ref(),
            resources=definitions.resources,
        )
        result = definitions.resolve_sensor_def("new_version").evaluate_tick(context)
        cursors.append(result.cursor)
        for request in result.dynamic_partitions_requests:
            instance.add_dynamic_partitions(request.partitions_def_name, request.partition_keys)
        return result.run_requests[0] if result.run_requests else result.skip_message

    look.definitions, look.instance = definitions, instance
    return look


@pytest.fixture
def endpoint(serve):
    class System(BaseHTTPRequestHandler):
        version, questions = "1.0", 0

        def do_GET(self):
            self.send_response(200 if self.version else 503)
            self.end_headers()
            self.wfile.write(json.dumps({"version": self.version, "answer": "Early.", "contexts": ["Early."]}).encode())

        def do_POST(self):
            self.rfile.read(int(self.headers["content-length"]))
            System.questions += 1
            self.do_GET()

        def log_message(self, *_):
            pass

    System.url = serve(System)
    return System


def test_each_new_head_of_a_python_target_has_one_run_key_and_one_partition(tick, tmp_path):
    write_system(tmp_path)
    first = commit(tmp_path)
    request, again = tick(), tick()
    assert (request.tags["version"], request.run_key) == (first, first)
    assert (again.run_key, again.partition_key) == (first, request.partition_key)
    (tmp_path / "shop.py").write_text("")
    assert "uncommitted changes" in tick()
    second = commit(tmp_path)
    later = tick()
    assert (later.tags["version"], later.run_key, later.partition_key != request.partition_key) == (
        second,
        second,
        True,
    )


def test_a_version_whose_run_crashes_is_tried_three_times_and_never_beside_a_run_under_way(tick, tmp_path, monkeypatch):
    write_system(tmp_path)
    head, job = commit(tmp_path, "Retried"), tick.definitions.resolve_job_def("evaluate")

    def start(request, **tags):
        return tick.instance.create_run_for_job(job, tags={"dagster/partition": request.partition_key} | tags)

    first = tick()
    manual = start(first.with_replaced_attrs(partition_key="by-hand"), commit=head[:9])
    assert f"is being evaluated, by the run {manual.run_id[:8]}" in tick()
    tick.instance.report_run_failed(manual)
    tick.instance.report_run_failed(start(first, cause="No luck."))
    second = tick()
    assert (second.run_key, second.partition_key) == (f"{head} (try 2)", first.partition_key)
    tick.instance.report_run_failed(start(second, cause="No luck."))
    assert "ended as failure. No luck. It is tried again in 15 minutes" in tick()
    monkeypatch.setattr(sensors, "_PAUSES", (0, 0))
    tick.instance.report_run_failed(start(tick()))
    assert "It is not tried again" in tick()


def test_the_version_that_an_endpoint_reports_is_the_one_evaluated(tick, tmp_path, tmp_path_factory, endpoint):
    project = copy_of_evaluated(tmp_path_factory, tmp_path)
    endpoint.version = project.repository.resolve("HEAD")[:8]
    configure(tmp_path, target={"url": endpoint.url, "version_url": endpoint.url})
    assert "has been evaluated" in tick()
    deployed, _ = commit(tmp_path), commit(tmp_path)
    endpoint.version = None
    assert "HTTP 503" in tick()
    endpoint.version = f"1.4.0+g{deployed[:7]}"
    request = tick()
    assert endpoint.questions == 0
    job = tick.definitions.resolve_job_def("evaluate")
    job.execute_in_process(request.run_config, tick.instance, request.partition_key)
    recorded = project.store.read("scores", Scores, request.partition_key).provenance
    assert (recorded.revision.commit, recorded.verified) == (deployed, True)


def test_a_version_in_the_answers_costs_one_question_and_not_at_every_look(tick, tmp_path, endpoint):
    write_system(tmp_path)
    configure(tmp_path, target={"url": endpoint.url})
    assert "reports no version" in tick()
    configure(tmp_path, target={"url": endpoint.url, "version": "version"})
    assert tick().tags["version"] == "1.0"
    assert ("lately" in tick(), endpoint.questions) == (True, 1)


def test_a_look_at_the_version_keeps_the_targets_timeout_and_asks_once(tick, tmp_path, endpoint, monkeypatch):
    timeouts, ask_all = [], sensors.ask_all
    monkeypatch.setattr(sensors, "ask_all", lambda *given: timeouts.append(given[2].timeout) or ask_all(*given))
    write_system(tmp_path)
    configure(tmp_path, target={"url": endpoint.url, "version": "version", "timeout": 45, "repeats": 3})
    assert (tick().tags["version"], timeouts, endpoint.questions) == ("1.0", [45], 1)


def test_a_target_of_ones_own_can_report_its_version(tick, tmp_path):
    write_system(tmp_path)
    (tmp_path / "own.py").write_text(
        "class Mute:\n    ask = print\nclass Open(Mute):\n    version = lambda self: '2.0'\n"
    )
    configure(tmp_path, target={"custom": "own:Mute"})
    assert "reports no version" in tick()
    configure(tmp_path, target={"custom": "own:Open"})
    assert tick().run_key == "2.0"


def test_the_code_location_loads_without_a_project():
    assert build_definitions(ProjectResource()).resolve_sensor_def("new_version").job_name == "evaluate"


@pytest.mark.parametrize(
    ("job", "step", "partition", "told"),
    [
        ("rag__evaluate_now", "rag__evaluation", None, [None]),
        ("theirs", "rag__scores", "nightly", ["nightly"]),
        ("rag__evaluate", "rag__mlflow_run", "nightly", []),
        ("theirs", "index", "2026-01-01", []),
    ],
)
def test_a_crash_is_told_if_the_run_is_ours_and_has_no_verdict(instance, monkeypatch, job, step, partition, told):
    @dg.op(name=step)
    def crash():
        raise OSError("No luck.")

    Path("ragas.yaml").write_text("")
    messages = []
    monkeypatch.setattr(sensors, "notify_crash", lambda _, *message: messages.append(message))
    instance.add_dynamic_partitions("evaluation", ["nightly"])
    failed = dg.GraphDefinition(job, node_defs=[crash]).execute_in_process(instance=instance, raise_on_error=False)
    sensor = build_definitions(ProjectResource(), key_prefix="rag").resolve_sensor_def("rag__crash_notification")
    context = dg.build_run_status_sensor_context(
        sensor.name, failed.get_run_failure_event(), instance, failed.dagster_run, partition_key=partition
    )
    sensor(context.for_run_failure(), project=ProjectResource())
    assert [evaluation for evaluation, _ in messages] == told
    assert all(text.endswith("OSError: No luck.") for _, text in messages)
