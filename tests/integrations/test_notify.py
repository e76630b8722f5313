import base64
import email
import email.policy
import hmac
import json
import logging
import socket
import ssl
import time
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qsl, urlsplit

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from ragas_dagster.core.errors import InputError
from ragas_dagster.integrations.notify import notify, notify_crash
from tests.deployment import write_certificate
from tests.runs import judged, new_project, provenance, run

QUESTIONS = ["退款要多久？", "Hello <!channel> @all\r\nBcc: x@example.invalid", "Third?", "Fourth?", "Fifth?"]
FAILING = judged(
    run(
        samples=lambda number: {"question": QUESTIONS[number], "answer": f"Answer {number}."},
        faithfulness=[0.0, 0.1, 0.2, 0.3, 1.0],
        provenance=provenance("feature/x"),
    )
)


@pytest.fixture
def told(tmp_path):
    def tell(comparison=FAILING, advice=(), **settings):
        project = new_project(tmp_path, name="shop", notify=settings)
        notification = notify(project, comparison, advice)
        project.store.write("notification", notification, "feature/x")
        return notification

    return tell


@pytest.fixture
def hook(serve, monkeypatch):
    class Hook(BaseHTTPRequestHandler):
        bodies, paths, status, reply = [], [], 200, b"ok"

        def do_POST(self):
            self.bodies.append(json.loads(self.rfile.read(int(self.headers["content-length"]))))
            self.paths.append(self.path)
            self.send_response(self.status)
            self.end_headers()
            self.wfile.write(self.reply)

        def log_message(self, *_):
            pass

    url = serve(Hook) + "/s3cret-path"
    monkeypatch.setenv("HOOK", url)
    monkeypatch.setenv("APPRISE_HOOK", url.replace("http", "json"))
    return Hook


@pytest.fixture
def smtp():
    class Inbox(list):
        farewell = "221 Bye"

        async def handle_DATA(self, server, session, envelope):
            self.append((envelope.rcpt_tos, email.message_from_bytes(envelope.content, policy=email.policy.default)))
            return "250 OK"

        async def handle_QUIT(self, server, session, envelope):
            return self.farewell

    def start(**options):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        inbox = Inbox()
        server = Controller(inbox, hostname="127.0.0.1", port=port, ready_timeout=30, **options)
        server.start()
        stack.callback(server.stop)
        return inbox, {"host": "127.0.0.1", "port": port, "to": "ml@example.invalid; qa@example.invalid"}

    with ExitStack() as stack:
        yield start


@pytest.fixture
def certificate(program, monkeypatch, tmp_path):
    write_certificate(program("openssl"))
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert.pem"))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("cert.pem", "key.pem")
    return context


def test_the_mail_names_the_metric_the_three_worst_samples_and_the_next_step(told, smtp):
    inbox, settings = smtp()
    assert told(email=settings, advice=["Run OCR on menu.pdf."], ui_url="https://dagster.invalid/").sent == ("email",)
    [(recipients, mail)] = inbox
    assert recipients == ["ml@example.invalid", "qa@example.invalid"]
    assert mail["Subject"] == "shop aaaaaaaaa: Gate failed on faithfulness"
    body = mail.get_content()
    for expected in ("退款要多久？ (faithfulness 0.00)", "Answer 1.", "Third?", "Run OCR on menu.pdf."):
        assert expected in body
    assert "https://dagster.invalid/reports/feature%2Fx/report.html" in body
    assert "Fourth?" not in body


@pytest.mark.parametrize("tls", ["auto", "ssl"])
def test_a_login_goes_over_tls(told, smtp, certificate, monkeypatch, tls):
    logins = []

    def check(server, session, envelope, mechanism, given):
        logins.append((given.login, given.password))
        return AuthResult(success=True)

    options = {"ssl_context": certificate, "auth_require_tls": False} if tls == "ssl" else {"tls_context": certificate}
    inbox, settings = smtp(authenticator=check, **options)
    monkeypatch.setenv("SMTP_PASSWORD", "hunter2")
    assert told(email=settings | {"password": "${SMTP_PASSWORD}", "tls": tls}).failed == {}
    assert (logins, len(inbox)) == ([(b"ml@example.invalid", b"hunter2")], 1)


def test_a_password_is_not_sent_in_the_clear_or_kept_in_the_file(told, smtp, monkeypatch):
    inbox, settings = smtp(auth_require_tls=False)
    monkeypatch.setenv("SMTP_PASSWORD", "hunter2")
    assert "STARTTLS" in told(email=settings | {"password": "${SMTP_PASSWORD}"}).failed["email"]
    assert not inbox
    with pytest.raises(InputError, match="a secret does not belong"):
        told(email=settings | {"password": "hunter2"})


def test_the_webhook_gets_the_parts_and_a_text_that_calls_nobody(told, hook):
    told(webhook="${HOOK}")
    [body] = hook.bodies
    assert (body["outcome"], body["metrics"]) == ("fail", ["faithfulness"])
    assert [sample["question"] for sample in body["worst_samples"]] == QUESTIONS[:3]
    assert body["next_steps"][0].startswith("Look at the generator")
    assert ("Third?" in body["text"], "<!channel>" in body["text"], "@all" in body["text"]) == (True, False, False)


@pytest.mark.parametrize(
    ("shape", "key", "reply"),
    [
        ("feishu", "content", {"code": 19021, "msg": "the signature is wrong", "data": {}}),
        ("dingtalk", "text", {"errcode": 310000, "errmsg": "a keyword is missing"}),
        ("wecom", "text", {"errcode": 93000, "errmsg": "the address is unknown"}),
        ("json", "text", {"errcode": 40008, "errmsg": "the type of message is unknown"}),
        ("slack", "text", {"code": 19002, "msg": "msg_type is missing"}),
    ],
)
def test_a_chat_service_that_turns_the_message_down_with_http_200_is_a_failure(told, hook, shape, key, reply):
    hook.reply, (code, reason, *_) = json.dumps(reply).encode(), reply.values()
    failure = told(webhook="${HOOK}", webhook_format=shape).failed["webhook"]
    assert (f"{code} {reason}" in failure, "webhook_format" in failure) == (True, shape in ("json", "slack"))
    assert "Gate failed" in str(hook.bodies[0][key])


@pytest.mark.parametrize(
    "reply", [{"errcode": 0, "errmsg": "ok"}, {"code": 200, "msg": "stored"}, {"code": 20000, "msg": "Success"}, [1]]
)
def test_a_code_that_says_all_is_well_is_no_failure(told, hook, reply):
    hook.reply = json.dumps(reply).encode()
    assert told(webhook="${HOOK}").sent == ("webhook",)


def test_a_mail_that_was_taken_is_sent_whatever_the_reply_to_quit(told, smtp):
    inbox, settings = smtp()
    inbox.farewell = "\0\0\0"  # As QQ Mail does.
    assert (told(email=settings).sent, len(inbox)) == (("email",), 1)


def test_a_webhook_is_reached_whatever_no_proxy_holds(told, hook, monkeypatch):
    monkeypatch.setenv("no_proxy", "[::1],fd00::/8,127.0.0.0/8")
    assert told(webhook="${HOOK}").sent == ("webhook",)


def test_a_failure_is_reported_without_the_secret_and_only_that_channel_is_tried_again(told, hook, smtp):
    inbox, settings = smtp()
    hook.status = 500
    first = told(webhook="${HOOK}", email=settings)
    assert (first.sent, list(first.failed), "s3cret" in str(first)) == (("email",), ["webhook"], False)
    hook.status = 200
    assert told(webhook="${HOOK}", email=settings) == told(webhook="${HOOK}", email=settings)
    assert (len(inbox), len(hook.bodies)) == (1, 2)
    assert (
        "UNSET"
        in told(webhook="${UNSET}", comparison=judged(run(faithfulness=[0.5], provenance=provenance()))).failed[
            "webhook"
        ]
    )


def test_a_pass_tells_nobody_unless_asked(told, hook):
    passing = judged(run(faithfulness=[1.0], provenance=provenance()))
    assert told(passing, webhook="${HOOK}").sent == ()
    assert told(passing, webhook="${HOOK}", when="pass").sent == ("webhook",)


def test_a_crash_is_told_without_its_secrets_and_telling_it_never_raises(hook, tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGE_KEY", "sk-very-secret")
    project = new_project(tmp_path, name="shop", notify={"webhook": "${HOOK}"})
    error = "KeyError: sk-very-secret at redis://me:hunter2@queue"
    assert notify_crash(project, "nightly", error).sent == ("webhook",)
    [body] = hook.bodies
    assert (body["outcome"], body["error"]) == ("crash", "KeyError: ${JUDGE_KEY} at redis://…@queue")
    assert body["text"].startswith("shop nightly: The run crashed")
    monkeypatch.delenv("HOOK")
    assert list(notify_crash(project, None, error).failed) == ["webhook"]


def test_slack_gets_its_three_signs_escaped(told, hook):
    told(webhook="${HOOK}", webhook_format="slack")
    [body] = hook.bodies
    assert (body["mrkdwn"], "&lt;\u200b!channel&gt;" in body["text"]) == (False, True)


def test_feishu_and_dingtalk_each_get_their_own_kind_of_signature(told, hook, monkeypatch):
    def signed(key, text):
        return base64.b64encode(hmac.new(key.encode(), text.encode(), "sha256").digest()).decode()

    monkeypatch.setenv("BOT", "SECsigning")
    monkeypatch.setenv("TOKEN", "abc")
    told(webhook="${HOOK}", webhook_format="feishu", webhook_secret="${BOT}")
    other = judged(run(faithfulness=[0.5], provenance=provenance()))
    told(other, webhook="${HOOK}?access_token=${TOKEN}", webhook_format="dingtalk", webhook_secret="${BOT}")
    feishu, dingtalk = hook.bodies[0], dict(parse_qsl(urlsplit(hook.paths[1]).query))
    assert feishu["sign"] == signed(feishu["timestamp"] + "\nSECsigning", "")
    assert dingtalk["sign"] == signed("SECsigning", dingtalk["timestamp"] + "\nSECsigning")
    assert dingtalk["access_token"] == "abc"
    assert [int(feishu["timestamp"]), int(dingtalk["timestamp"]) / 1000] == pytest.approx([time.time()] * 2, abs=120)


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"webhook": "${HOOK}", "webhook_secret": "${BOT}"}, "feishu or dingtalk"),
        ({"webhook": "${HOOK}", "webhook_format": "feishu", "webhook_secret": "SEC1"}, "a secret does not belong"),
        ({"apprise": ["json://me:hunter2@127.0.0.1"]}, "a secret does not belong"),
    ],
)
def test_a_secret_that_is_unused_or_written_out_is_refused(tmp_path, settings, complaint):
    with pytest.raises(InputError, match=complaint):
        new_project(tmp_path, notify=settings)


def test_each_apprise_url_is_a_channel_of_its_own(told, hook, smtp):
    inbox, mail = smtp()
    urls = ["${APPRISE_HOOK}", f"mailto://127.0.0.1:{mail['port']}/?from=ci@example.invalid&to=ml@example.invalid"]
    hook.status = 500
    first = told(apprise=urls)
    assert (first.sent, "500" in first.failed["apprise message 1"]) == (("apprise message 2",), True)
    hook.status = 200
    assert (told(apprise=urls).failed, len(inbox), len(hook.bodies)) == ({}, 1, 2)
    assert hook.bodies[1]["title"] == inbox[0][1]["Subject"] == "shop aaaaaaaaa: Gate failed on faithfulness"
    assert ("退款要多久？" in hook.bodies[1]["message"], "@all" in hook.bodies[1]["message"]) == (True, False)


def test_no_secret_reaches_a_log_whoever_turned_logging_on(told, hook, caplog, monkeypatch):
    monkeypatch.setenv("MISTYPED", "nosuchservice://s3cret-token")
    caplog.set_level(logging.DEBUG)
    hook.status = 403
    result = told(webhook="${HOOK}", apprise=["${APPRISE_HOOK}", "${MISTYPED}"])
    assert "cannot read" in result.failed["apprise message 2"]
    assert (len(result.failed), "s3cret" in caplog.text + str(result)) == (3, False)
    assert logging.getLogger("httpx").propagate


def test_a_doubtful_pass_is_not_announced_as_a_plain_one(told, hook):
    passed = judged(run(faithfulness=[1.0] * 5, provenance=provenance("feature/x")))
    told(passed.model_copy(update={"outcome_under_baseline_rules": FAILING.outcome}), webhook="${HOOK}", when="pass")
    assert hook.bodies[0]["text"].splitlines()[0].endswith("Gate passed, with doubts")
