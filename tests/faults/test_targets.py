import threading

from tests.deployment import wait_for


def test_a_target_that_hangs_or_sends_html_or_100_mb_fails_those_rows_and_no_others(trial, system):
    trial.configure(target={"url": system.url, "timeout": 4, "retries": 0})
    released, sent = threading.Event(), []
    faults = [
        lambda _: released.wait(300),
        lambda handler: handler.reply(b"<!doctype html><title>Sign in</title>", kind="text/html"),
        lambda handler: handler.reply(b'{"answer": "', *[b"a" * 2**20] * 100, b'"}') and not sent.append(handler.sent),
    ]
    by_question = {row["question"]: fault for row, fault in zip(trial.rows, faults, strict=False)}
    system.fault = lambda handler, question: question in by_question and by_question[question](handler)
    result = trial.run()
    released.set()
    hung, html, huge, *rest = (row.failure for row in result.scores.rows)
    assert (result.exit_code, result.document["outcome"]) == (3, "inconclusive")
    assert "target.timeout" in hung
    assert "html" in html.lower()
    assert "16 MB" in huge
    assert rest == [None] * 9
    wait_for(lambda: sent)
    assert sent[0] < 50 * 2**20
