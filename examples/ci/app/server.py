"""A stand-in for your system: it retrieves lines of handbook.txt and answers with the best one."""

import json
import os
import re
import subprocess
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

INDEXED_LINES = 100
TOP_K = 2

LINES = Path("handbook.txt").read_text(encoding="utf-8").splitlines()[:INDEXED_LINES]
COMMIT = subprocess.check_output(["git", "rev-parse", "HEAD"], text=True).strip()


def words(text: str) -> set[str]:
    return set(re.findall(r"[a-z]{4,}", text.lower()))


class Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.reply({"commit": COMMIT})

    def do_POST(self) -> None:
        asked = words(json.loads(self.rfile.read(int(self.headers["Content-Length"])))["question"])
        contexts = sorted(LINES, key=lambda line: -len(asked & words(line)))[:TOP_K]
        self.reply({"answer": contexts[0], "contexts": contexts})

    def reply(self, document: dict[str, object]) -> None:
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(document).encode())


ThreadingHTTPServer(("127.0.0.1", int(os.environ["PORT"])), Handler).serve_forever()
