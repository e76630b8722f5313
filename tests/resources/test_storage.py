import json

from upath import UPath

from benchmarks.judge_server import JudgeServer
from tests.deployment import make_project, recorded_answers


def test_a_checkout_finds_its_baseline_in_a_store_that_is_on_no_disk(cli, tmp_path):
    url, sound = f"memory://{tmp_path.name}/rag", list(recorded_answers(12))
    worse = [row | {"answer": "Nobody expected rain."} for row in sound]
    with JudgeServer() as judge:
        tracking = {"tracking_uri": f"sqlite:///{tmp_path}/mlflow.db"}
        settings = {"judge": judge.settings(), "storage": {"evaluations": url}, "mlflow": tracking}
        cli("run", "--project", make_project(tmp_path / "one", sound, **settings), "--evaluation", "v1.0")
        other = make_project(tmp_path / "other", worse, **settings)
        result = cli("run", "--project", other, "--baseline", "v1.0", "--json")
    document = json.loads(result.stdout)
    assert (result.exit_code, document["outcome"]) == (1, "fail"), result.stderr
    assert "v1.0" in document["baseline"]
    assert document["mlflow_run_id"]
    assert "Nobody expected rain." in UPath(document["report"]).read_text()
    assert not list(tmp_path.glob("*/.ragas/evaluations"))
