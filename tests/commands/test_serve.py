"""`evenhand serve`, with OpenAI's client, with our own, and with plain requests in Perspective's format."""

import os
import re
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx2 as httpx
import numpy as np
import openai
import pytest
from fake_endpoints import rudeness, served

import evenhand
from pipeline.commands.serve.server import serve
from pipeline.errors import InputError
from pipeline.models.scorer import ModelInfo

KEY = "let-me-in"
ANALYZE = "/v1alpha1/comments:analyze"


class Guard:
    info = ModelInfo("guard", labels=("toxic", "identity_hate"), thresholds=(0.95, 0.4), language="en")

    def score(self, texts):
        if "crash" in texts:
            raise ValueError(texts)
        return [[None if text == "nothing" else rudeness(text), rudeness(text) / 2] for text in texts]


@pytest.fixture(scope="module")
def url():
    with served(Guard(), key=KEY, aliases={"hate": "identity_hate"}) as url:
        yield url


def moderate(url, texts, key=KEY):
    with openai.OpenAI(base_url=f"{url}/v1", api_key=key, max_retries=0) as client:
        return client.moderations.create(model="omni-moderation-latest", input=texts).results


def analyze(url, key=KEY, **changes):
    body = {"comment": {"text": "you fool"}, "requestedAttributes": {"TOXICITY": {}}} | changes
    return httpx.post(url + ANALYZE, params={"key": key}, json=body)


def test_openais_client_gets_the_models_scores_and_no_others(url):
    rude, kind, blank = moderate(url, ["you fool", "kind people", " "])
    assert rude.category_scores.to_dict() == {"toxic": 0.9, "identity_hate": 0.45, "hate": 0.45}
    assert rude.categories.to_dict() == {"toxic": False, "identity_hate": True, "hate": True}
    assert (rude.category_scores.hate, rude.category_scores.violence, blank.category_scores.hate) == (0.45, None, None)
    assert [rude.flagged, kind.flagged, blank.flagged] == [True, False, False]
    parts = [{"type": "text", "text": "you"}, {"type": "text", "text": "fool"}]
    assert moderate(url, "you fool") == moderate(url, parts) == [rude]


@pytest.mark.parametrize(
    ("texts", "key", "status"),
    [
        ("a", "wrong", 401),
        ([], KEY, 400),
        ([3], KEY, 400),
        (["a"] * 1025, KEY, 400),
        ([{"type": "image_url", "image_url": {"url": "data:,"}}], KEY, 400),
        ("a" * 2**20, KEY, 413),
        ("nothing", KEY, 500),
        ("crash", KEY, 500),
    ],
    ids=range(8),
)
def test_openais_client_reads_each_error_and_no_comment_is_logged(url, texts, key, status, caplog):
    with pytest.raises(openai.APIStatusError) as raised:
        moderate(url, texts, key)
    assert (raised.value.status_code, bool(raised.value.body["message"])) == (status, True)
    assert "crash" not in caplog.text


@pytest.mark.parametrize(
    ("body", "status"),
    [(b"{", 400), (b"\xff", 400), (b'{"input": "\\ud800"}', 400), ([b" " * 2**19] * 3, 413)],
    ids=range(4),
)
def test_a_broken_body_or_a_long_one_without_a_length_is_refused(url, body, status):
    assert httpx.post(f"{url}/v1/moderations?key={KEY}", content=body).json()["error"]["code"] == status
    assert httpx.get(f"{url}/health").json() == {"status": "ok"}


def test_perspectives_format(url):
    score = {"value": 0.9, "type": "PROBABILITY"}
    assert analyze(url, languages=["en-GB"], doNotStore=True, clientToken="7").json() == {
        "attributeScores": {
            "TOXICITY": {"summaryScore": score, "spanScores": [{"begin": 0, "end": 8, "score": score}]}
        },
        "languages": ["en"],
        "clientToken": "7",
    }
    wanted = {"IDENTITY_ATTACK": {}, "TOXICITY": {"scoreThreshold": 0.95}, "THREAT": {}}
    given = analyze(url, requestedAttributes=wanted, dropUnsupportedAttributes=True).json()["attributeScores"]
    assert {name: scores["summaryScore"]["value"] for name, scores in given.items()} == {"IDENTITY_ATTACK": 0.45}
    document = httpx.get(f"{url}/$discovery/rest?version=v1alpha1").json()
    assert document["rootUrl"] + document["resources"]["comments"]["methods"]["analyze"]["path"] == url + ANALYZE


@pytest.mark.parametrize(
    ("changes", "code", "message"),
    [
        ({"requestedAttributes": {"THREAT": {}}}, 400, "Unknown requested attribute: THREAT"),
        ({"requestedAttributes": {}}, 400, "requestedAttributes"),
        ({"languages": ["de"]}, 400, "other than en"),
        ({"comment": {"text": " "}}, 400, "non-empty"),
        ({"key": "ключ"}, 401, "key"),
    ],
)
def test_perspectives_errors(url, changes, code, message):
    error = (reply := analyze(url, **changes)).json()["error"]
    assert (reply.status_code, error["code"], message in error["message"]) == (code, code, True)
    assert error["status"] == {400: "INVALID_ARGUMENT", 401: "UNAUTHENTICATED"}[code]


def test_our_client_gets_the_same_table_as_from_the_model_itself(monkeypatch):
    monkeypatch.delenv("EVENHAND_API_KEY", raising=False)
    monkeypatch.setattr("pipeline.models.endpoints.client.BACKOFF", lambda _: 0)
    texts = [*(f"{word} {row}" for row, word in enumerate(["fool", "kind"] * 40)), "nothing"]
    columns = ["score", "score_toxic"]
    with served(Guard()) as url:
        through = evenhand.predict(url, texts, api="moderation", cache=False)
    np.testing.assert_equal(through[columns].to_numpy(), evenhand.predict(Guard(), texts)[columns].to_numpy())


def test_waiting_requests_are_scored_together_and_each_gets_its_own_answer():
    batches, sent = [], threading.Semaphore(0)

    def score(texts):
        if not batches:
            assert all(sent.acquire(timeout=20) for _ in range(8))
            httpx.get(f"{url}/health")
        batches.append(len(texts))
        return [int(text) / 10 for text in texts]

    def ask(text):
        trace = {"trace": lambda event, _: event == "http11.send_request_body.complete" and sent.release()}
        reply = client.post(f"{url}/v1/moderations", json={"input": text}, extensions=trace)
        return reply.json()["results"][0]["category_scores"]["toxic"] if reply.is_success else reply.status_code

    with served(score) as url, httpx.Client(timeout=30) as client, ThreadPoolExecutor(8) as pool:
        assert list(pool.map(ask, "1234567x")) == [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 500]
    assert max(batches) >= 4


@pytest.mark.parametrize(
    ("host", "model", "aliases", "message"),
    [
        ("0.0.0.0", None, {}, "Set EVENHAND_API_KEY"),
        ("127.0.0.1", lambda texts: [7], {}, "promise probabilities"),
        ("127.0.0.1", Guard(), {"hate": "rude"}, "--alias"),
    ],
)
def test_what_cannot_be_served_is_refused_before_it_listens(monkeypatch, host, model, aliases, message):
    monkeypatch.delenv("EVENHAND_API_KEY", raising=False)
    with pytest.raises(InputError, match=message):
        serve(model, host, 0, aliases)


def test_the_command_finishes_its_requests_on_sigterm_and_logs_neither_comment_nor_key(tmp_path):
    (tmp_path / "slow.py").write_text(
        "import pathlib, time\n"
        "def score(texts):\n"
        "    if 'you fool' in texts:\n"
        "        pathlib.Path('started').touch()\n"
        "        time.sleep(1)\n"
        "    return [0.25] * len(texts)\n"
    )
    command = [Path(sys.executable).with_name("evenhand"), "serve", "slow:score", "--port", "0"]
    process = subprocess.Popen(
        command,
        cwd=tmp_path,
        env=os.environ | {"EVENHAND_API_KEY": KEY},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    try:
        url = re.search(r"http://127.0.0.1:\d+", printed := process.stdout.readline())[0]
        with ThreadPoolExecutor() as pool:
            reply = pool.submit(analyze, url)
            while not ((tmp_path / "started").exists() or reply.done()):
                time.sleep(0.01)
            process.send_signal(signal.SIGTERM)
        assert reply.result().json()["attributeScores"]["TOXICITY"]["summaryScore"]["value"] == 0.25
        printed += process.communicate(timeout=30)[0]
    finally:
        process.kill()
    assert (process.returncode, KEY in printed, "fool" in printed) == (0, False, False)
