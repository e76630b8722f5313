"""The settings of notifications, MLflow, storage and workers."""

import smtplib
import sys
import threading
from pathlib import Path
from unittest.mock import MagicMock

from ragas_dagster.core.records import Sample
from ragas_dagster.integrations.notify import notify
from ragas_dagster.integrations.tracking import Tracker
from ragas_dagster.project import Project
from ragas_dagster.scoring.shards import score_evaluation
from ragas_dagster.storage.cache import Cache
from tests.project.settings.probes import ignores, recording, shows, under
from tests.runs import judged, provenance, run

FAILING = judged(run(faithfulness=[0.0, 0.1], provenance=provenance()))
HOOK = {"notify.webhook": "http://${HOST}/hook"}
MAIL = under("notify.email", host="127.0.0.1", to="ml@example.invalid")
REDIS = {"storage.cache": "redis://127.0.0.1/0"}
CLUSTER = REDIS | {"storage.evaluations": "shared", "cluster.shard_size": 2}


@shows(HOOK | {"notify.apprise": "json://${HOST}/apprise"})
@shows(under("notify", when=["pass"], webhook_format="slack", ui_url="https://ui.invalid") | {"name": "shop"}, HOOK)
@shows({"notify.webhook_secret": "${BOT_SECRET}"}, HOOK | {"notify.webhook_format": "feishu"})
@ignores(under("notify", when=["fail"], webhook_format="slack", ui_url="https://ui.invalid"))
def what_is_posted(patch):
    patch.setenv("BOT_SECRET", "signing-secret")
    with recording(patch, lambda path: (200, "text/plain", "ok")) as requests:
        assert not notify(Project.open(), FAILING).failed
    return requests


@shows(under("notify.email", to="qa@example.invalid", sender="ci@example.invalid", host="localhost", port=25), MAIL)
@shows(under("notify.email", tls="none", password="${SMTP_PASSWORD}"), MAIL)
@shows({"notify.email.username": "ci"}, MAIL | {"notify.email.password": "${SMTP_PASSWORD}"})
@ignores({"notify.email.username": "ci"}, MAIL)
def what_smtplib_is_given(patch):
    patch.setenv("SMTP_PASSWORD", "mail-password")
    patch.setattr(smtplib, "SMTP", connect := MagicMock())
    server = connect.return_value
    server.send_message.return_value = {}
    assert notify(Project.open(), FAILING).sent
    [mail] = server.send_message.call_args.args
    return connect.call_args, server.starttls.called, server.login.call_args, mail["From"], mail["To"]


@shows(under("mlflow", tracking_uri="others", experiment="shop"), {"mlflow.tracking_uri": "runs"})
def what_mlflow_is_given(patch):
    patch.setitem(sys.modules, "mlflow", mlflow := MagicMock())
    client = mlflow.MlflowClient.return_value
    client.get_experiment_by_name.return_value = None
    assert Tracker(Project.open()).experiment_id
    return mlflow.MlflowClient.call_args, client.create_experiment.call_args.args[:2]


@shows(REDIS | {"storage.evaluations": "shared"})
@shows({"storage.cache_days": 1}, REDIS)
@ignores({"storage.cache_days": 1})
def where_state_is_kept(patch):
    patch.setattr("redis.Redis.from_url", connect := MagicMock())
    project = Project.open()
    project.cache.put("key", b"value")
    project.store.write("drift", FAILING, "e")
    batch = connect.return_value.pipeline.return_value.__enter__.return_value
    return batch.set.call_args, [*map(str, Path().rglob("drift.json"))]


OWN_JUDGE = {"judge.type": "tests.commits:Numbers", "metrics.names": ["faithfulness"]}


@shows({"cluster.shard_size": 2}, OWN_JUDGE | CLUSTER | {"cluster.shard_size": None})
@ignores(under("cluster", broker="redis://127.0.0.1/1", worker_timeout=1), OWN_JUDGE)
def the_shards_that_are_handed_out(patch):
    patch.setattr(Project, "cache", Cache())
    samples, shards = (
        [Sample(id=str(n), question="Fee?", answer=f"{n}.", contexts=[{"text": "1."}]) for n in range(4)],
        [],
    )
    score_evaluation(Project.open(), "e", samples, shards.extend)
    return len(shards)


@shows(under("cluster", broker="redis://127.0.0.1/1", worker_timeout=1e-9), CLUSTER)
def what_celery_is_told_of_a_task_that_no_worker_takes(patch):
    from celery import signals

    from ragas_dagster.resources import workers

    patch.setattr(workers, "_SECONDS_FOR_A_REPLY", 0.001)
    patch.setattr("celery.Celery", celery := MagicMock())
    backend, looked = celery.return_value.backend, threading.Semaphore(0)
    backend.get_state.side_effect = lambda task: looked.release() or "PENDING"
    with workers.using_workers(Project.open(), lambda: None):
        signals.after_task_publish.send(sender=None, headers={"id": "shard"})
        # By the second look, the first has been acted on.
        assert looked.acquire(timeout=30) and looked.acquire(timeout=30)
    return celery.call_args.kwargs["config_source"]["broker_url"], backend.mark_as_failure.called
