"""A model is fetched from a mock hub that fails in several ways."""

import gc
import hashlib
import json
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from tqdm import TMonitor, tqdm

from pipeline.data.hub import fetch_model
from pipeline.errors import InputError
from pipeline.models.loader import load_model


class Hub(BaseHTTPRequestHandler):
    """Serves `server.files` at `server.commit`, and refuses each address that holds `server.refused`."""

    def log_message(self, *_):
        pass

    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def do_HEAD(self):
        files, commit, refused = self.server.files, self.server.commit, self.server.refused
        if "/resolve/" in self.path:
            body = self.path.rpartition("/")[2].encode()
        elif "/tree/" in self.path:
            body = json.dumps(
                [{"type": "file", "path": name, "size": len(name), "oid": "0"} for name in files]
            ).encode()
        else:
            siblings = [{"rfilename": name} for name in files]
            body = json.dumps({"id": "some/model", "sha": commit, "siblings": siblings}).encode()
        status, code = self.server.refusal if refused and refused in self.path else (200, "")
        self.server.asked.append(self.path)
        if len(self.server.asked) == self.server.hiccup_at:
            status = 503
        self.send_response(status)
        self.send_header("X-Error-Code", code)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", hashlib.sha1(body).hexdigest())
        self.send_header("X-Repo-Commit", commit)
        self.end_headers()
        return body


@pytest.fixture(params=["model.safetensors", "pytorch_model.bin"])
def weights(request):
    return request.param


@pytest.fixture
def hub(tmp_path, monkeypatch):
    from huggingface_hub import constants

    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.files, server.commit, server.asked = ["config.json", "model.safetensors"], "a" * 40, []
        server.refused, server.refusal, server.hiccup_at = None, (404, ""), None
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        settings = {
            "ENDPOINT": address,
            "HUGGINGFACE_CO_URL_TEMPLATE": address + "/{repo_id}/resolve/{revision}/{filename}",
            "HF_HUB_CACHE": str(tmp_path / "hub"),
            "HF_HUB_OFFLINE": False,
            "HF_HUB_DISABLE_IMPLICIT_TOKEN": True,
            "HF_HUB_DISABLE_TELEMETRY": True,
        }
        for name, value in settings.items():
            monkeypatch.setattr(constants, name, value)
        monkeypatch.setattr(time, "sleep", lambda _: None)
        yield server
        server.shutdown()


def files_of(model):
    return {path.relative_to(model.folder).as_posix() for path in Path(model.folder).rglob("*.*")}


@pytest.mark.parametrize("refused", ["/tree/", "model."])
def test_a_hub_that_fails_midway_leaves_the_cached_model_in_use(hub, weights, refused):
    hub.files = ["config.json", weights]
    fetch_model("some/model")
    hub.commit, hub.refused = "b" * 40, refused
    for _ in range(2):
        model = fetch_model("some/model")
        assert model.revision == "a" * 40
        assert (Path(model.folder) / weights).read_text() == weights
    hub.refused = None
    assert fetch_model("some/model").revision == "b" * 40


def test_a_download_cut_before_the_weights_does_not_pass_for_a_model(hub, weights):
    hub.files = ["config.json", weights]
    for hub.refused, revision in [(weights, None), ("/", None), ("/", "a" * 40)]:
        with pytest.raises(InputError, match="--local-dir FOLDER"):
            fetch_model("some/model", revision)
    hub.refused = None
    assert files_of(fetch_model("some/model")) == set(hub.files)


def test_a_failed_download_leaves_nothing_that_needs_the_lock_of_all_bars(hub, request):
    """tqdm holds that lock until a thread of its own has started, and the collector may run in that thread."""
    hub.refused, threads_before = "model.safetensors", set(threading.enumerate())
    gc.collect()
    gc.disable()
    request.addfinalizer(gc.enable)
    with suppress(InputError):
        fetch_model("some/model")
    assert any(hub.refused in path for path in hub.asked)
    with tqdm.get_lock():
        (collector := threading.Thread(target=gc.collect)).start()
        collector.join(timeout=30)
        assert not collector.is_alive()
    assert not [thread for thread in set(threading.enumerate()) - threads_before if isinstance(thread, TMonitor)]


@pytest.mark.parametrize("request_number", range(1, 8))
def test_no_single_failed_request_stops_a_first_download(hub, request_number):
    hub.hiccup_at = request_number
    assert files_of(fetch_model("some/model")) == set(hub.files)
    assert len(hub.asked) > request_number


@pytest.mark.parametrize(
    ("refused", "refusal", "words"),
    [
        ("/resolve/", (401, "GatedRepo"), "It is gated: accept its terms.*HF_TOKEN"),
        ("/", (404, "RepoNotFound"), "Check the name"),
        ("/", (404, "RevisionNotFound"), "Check the revision"),
        ("/", (503, ""), "503 Service Unavailable"),
        ("/resolve/", (502, ""), "502 Bad Gateway"),
    ],
)
def test_the_message_names_the_real_cause(hub, refused, refusal, words):
    hub.refused, hub.refusal = refused, refusal
    with pytest.raises(InputError, match=words):
        fetch_model("some/model")


def test_each_part_of_an_encoder_gets_its_weights_and_its_tokenizer(hub):
    needed = {"config.json", "model.safetensors", "bpe.codes", "spiece.model"}
    needed |= {"2_Dense/config.json", "2_Dense/pytorch_model.bin"}
    hub.files = [*needed, "pytorch_model.bin", "onnx/model.onnx"]
    hub.refused = "2_Dense/pytorch"
    for _ in range(2):
        with pytest.raises(InputError):
            fetch_model("some/model")
    hub.refused = None
    assert files_of(fetch_model("some/model")) == needed


def test_a_pickled_classifier_is_refused_before_the_download(hub):
    hub.files = ["config.json", "pytorch_model.bin"]
    with pytest.raises(InputError, match="some/model@refs/pr/NUMBER"):
        load_model("some/model")
    assert hub.asked == ["/api/models/some/model/revision/main"]


def test_a_name_can_carry_a_revision_and_a_cached_commit_needs_no_request(hub):
    # The mock's files are no real model.
    with pytest.raises(InputError, match="did not load as a text classifier"):
        load_model("some/model@refs/pr/3")
    assert hub.asked[0] == "/api/models/some/model/revision/refs%2Fpr%2F3"
    hub.asked.clear()
    model = fetch_model("some/model@" + "a" * 40)
    assert (model.name, model.revision, hub.asked) == ("some/model", "a" * 40, [])
