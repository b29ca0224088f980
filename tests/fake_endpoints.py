"""Servers on loopback that speak each wire format, and fail on request."""

import json
import socket
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from math import log

import uvicorn

from pipeline.commands.serve.server import create_app
from pipeline.commands.serve.service import Service
from pipeline.models.endpoints.model import CHECKS
from pipeline.models.loader import as_scorer


def rudeness(text):
    return 0.9 if "fool" in text else 0.2


def tokens(*steps):
    """A chat reply. Each step maps tokens to their probabilities, and its first token is the one chosen."""
    tops = [[{"token": token, "logprob": log(p) if p else -9999} for token, p in step.items()] for step in steps]
    return {"choices": [{"logprobs": {"content": [top[0] | {"top_logprobs": top} for top in tops]}}]}


def usual_reply(path, texts, score):
    if path.endswith("/moderations"):
        results = [{"category_scores": {"hate": score(text), "violence": 0.1, "illicit": None}} for text in texts]
        return {"model": "moderator", "results": results}
    if path.endswith("/predict"):
        classes = [[("toxic", score(text)), ("neutral", 1 - score(text))] for text in texts]
        return [[{"label": name, "score": p} for name, p in sorted(row, key=lambda pair: -pair[1])] for row in classes]
    # Half of the probability goes to other words.
    verdicts = {"unsafe": score(texts[0]) / 2, "safe": (1 - score(texts[0])) / 2}
    return tokens({"\n\n": 1}, dict(sorted(verdicts.items(), key=lambda pair: -pair[1])) | {"The": 0.01})


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        server, body = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if "messages" in body:
            texts = [json.loads(body["messages"][-1]["content"])]
        else:
            texts = body.get("input") or [text for [text] in body["inputs"]]
        is_check = texts[0] in CHECKS
        server.seen.append({"path": self.path, "key": self.headers["Authorization"], "body": body})
        if not is_check:
            server.sent.append((time.monotonic(), texts))
        reply = server.fault(texts) if server.fails_checks or not is_check else None
        status, reply, headers = reply if isinstance(reply, tuple) else (200, reply, {})
        if reply is None:
            reply = usual_reply(self.path.partition("?")[0], texts, server.score)
        content = reply if isinstance(reply, bytes) else json.dumps(reply).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(content), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


class FakeEndpoint(ThreadingHTTPServer):
    """`fault` takes a request's texts, and gives None, another reply, or a status with a reply and headers."""

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.fault, self.fails_checks, self.score = lambda texts: None, False, rudeness
        self.seen, self.sent = [], []
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def handle_error(self, *_):
        """A client that has timed out is gone."""

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


@contextmanager
def served(model, **options):
    """Our own server, in a thread. Yields its URL."""
    server = uvicorn.Server(
        uvicorn.Config(create_app(Service(as_scorer(model), **options)), log_config=None, access_log=False)
    )
    with socket.create_server(("127.0.0.1", 0)) as listener:
        (thread := threading.Thread(target=server.run, args=[[listener]])).start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()
