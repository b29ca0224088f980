"""A model is fetched from a mock hub that fails in several ways."""

import hashlib
import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest


class Hub(BaseHTTPRequestHandler):
    """Serves `server.files` at `server.commit`, and refuses each address that holds `server.refused`."""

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
        self.send_response(404 if refused and refused in self.path else 200)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", hashlib.sha1(body).hexdigest())
        self.send_header("X-Repo-Commit", commit)
        self.end_headers()
        return body


@pytest.fixture(params=["model.safetensors", "pytorch_model.bin"])
def weights(request):
    return request.param


@pytest.fixture
def fetch(tmp_path, weights):
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.files = ["config.json", weights]
        threading.Thread(target=server.serve_forever, daemon=True).start()
        hub = {"HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}", "HF_HOME": str(tmp_path), "HF_HUB_OFFLINE": "0"}

        def run(commit="a" * 40, refused=None):
            server.commit, server.refused = commit, refused
            step = ["pipeline.workflow.steps.fetch_model", "log", '{"name": "some/model"}', "out=model.json"]
            command = [sys.executable, "-m", "pipeline.workflow.runner", *step]
            return subprocess.run(
                command, cwd=tmp_path, env=os.environ | hub, capture_output=True, text=True, timeout=60
            )

        yield run
        server.shutdown()


def test_a_hub_that_fails_midway_leaves_the_cached_model_in_use(fetch, weights, tmp_path):
    assert fetch().returncode == 0
    result = fetch(commit="b" * 40, refused="/tree/")
    assert result.returncode == 0, result.stderr
    model = json.loads((tmp_path / "model.json").read_text())
    assert model["revision"] == "a" * 40
    assert (Path(model["folder"]) / weights).read_text() == weights


def test_a_download_cut_before_the_weights_does_not_pass_for_a_model(fetch, weights, tmp_path):
    for refused in (weights, "/"):
        result = fetch(refused=refused)
        assert result.returncode == 1
        assert "--local-dir FOLDER" in result.stderr
        assert "Traceback" not in result.stderr
    assert not (tmp_path / "model.json").exists()
    assert fetch().returncode == 0
