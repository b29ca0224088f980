import hashlib
import os
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import yaml

from pipeline.data.download import download
from pipeline.data.store import read_frame
from pipeline.errors import InputError
from pipeline.paths import ROOT

CONTENT = b"comment_text,toxicity,male,female\n" + b"".join(b"text %d,0.%d,0,1\n" % (n, n % 10) for n in range(50))
CHECKSUM = hashlib.sha256(CONTENT).hexdigest()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(404 if "missing" in self.path else 200)
        self.send_header("Content-Length", str(len(CONTENT)))
        self.end_headers()
        self.wfile.write(CONTENT[:100] if "cut" in self.path else CONTENT)


@pytest.fixture(scope="module")
def server():
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize(
    ("name", "checksum", "message"),
    [
        ("cut.csv", None, "failed"),
        ("cut.csv", CHECKSUM, "failed"),
        ("missing.csv", None, "404"),
        ("c.csv", "0" * 64, "sha256"),
    ],
)
def test_a_bad_download_leaves_nothing(server, tmp_path, name, checksum, message):
    with pytest.raises(InputError, match=message):
        download(f"{server}/{name}", checksum, tmp_path / "c.csv")
    assert not list(tmp_path.iterdir())


def test_the_civil_comments_preset_downloads_checks_and_caps(server, snakemake, tmp_path):
    config = yaml.safe_load((ROOT / "config" / "presets" / "civil-comments.yaml").read_text())
    config["comments"] |= {"url": f"{server}/all.csv?download=1", "sha256": CHECKSUM, "max_rows": 20}
    snakemake(config, "results/civil-comments/data/comments.parquet")
    rows = read_frame(tmp_path / "results/civil-comments/data/comments.parquet")
    assert len(rows) == 20
    assert rows["text"].tolist() == [f"text {row}" for row in rows["row"]]
    assert rows["label"].tolist() == (rows["row"] % 10 >= 5).tolist()


def test_an_unreachable_hub_says_how_to_use_a_folder(tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        hub = {"HF_ENDPOINT": f"http://127.0.0.1:{deaf.getsockname()[1]}", "HF_HOME": str(tmp_path)}
        step = ["pipeline.workflow.steps.fetch_model:main", tmp_path / "log", '{"name": "some/model"}']
        command = [sys.executable, "-m", "pipeline.workflow.runner", *step, f"out={tmp_path / 'm.json'}"]
        result = subprocess.run(command, env=os.environ | hub, capture_output=True, text=True, timeout=60)
    assert result.returncode == 1
    assert "--local-dir FOLDER" in result.stderr
    assert "Traceback" not in result.stderr
