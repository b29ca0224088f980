import gc
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from copy import deepcopy
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from warm import warm

ROOT = Path(__file__).resolve().parents[1]
# Evenhand notes there where local encoders lie. The hub's client reads the variable as it is imported.
ASSETS = tempfile.TemporaryDirectory()
os.environ["HF_ASSETS_CACHE"] = ASSETS.name
pytest_plugins = ["browser", "released_run"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=40, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """Files that run whole studies go first, so that both workers end on short ones."""
    slow = ("tests/test_guides", "tests/test_manual", "tests/workflow/")
    items.sort(key=lambda item: not item.nodeid.startswith(slow))


def pytest_collection_finish():
    """The libraries that are now imported hold millions of objects, which each full collection would search."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def shared_data():
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the real data is not beside this checkout")
    return folder


@pytest.fixture(params=["cpu", pytest.param("cuda", marks=pytest.mark.cuda)])
def device(request):
    import torch

    if request.param == "cuda" and not torch.cuda.is_available():
        pytest.skip("no GPU")
    return torch.device(request.param)


def jobs_in(output):
    """The jobs that Snakemake announced: for each, its rule and its wildcards."""
    blocks = re.findall(r"^(?:local)?rule (\w+):\n((?:    .*\n)*)", output, re.M)
    wildcards = (re.search(r"wildcards: (.*)|$", block)[1] or "" for _, block in blocks)
    return [(rule, dict(re.findall(r"(\w+)=([^,]*)", line))) for (rule, _), line in zip(blocks, wildcards, strict=True)]


class Workflow:
    """Runs the workflow in one folder, as a user does. If `cold`, each process imports its libraries itself."""

    def __init__(self, folder, snakefile=ROOT / "Snakefile", cold=False):
        self.folder, self.snakefile, self.cold = folder, snakefile, cold

    def command(self, config, *arguments):
        (self.folder / "test-config.json").write_text(json.dumps(config, default=str))
        options = ["-s", self.snakefile, "--configfile", "test-config.json", "--cores", "2"]
        return [sys.executable, "-m", "snakemake", *map(str, [*options, *arguments])]

    def __call__(self, config, *arguments, check=True):
        result = subprocess.run(
            self.command(config, *arguments),
            cwd=self.folder,
            env=os.environ if self.cold else warm(),
            text=True,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        assert not (check and result.returncode), result.stdout[-6000:]
        return result

    def planned(self, config, *arguments):
        return jobs_in(self(config, *arguments, "-n").stdout)

    def planned_rules(self, config, *arguments):
        return Counter(rule for rule, _ in self.planned(config, *arguments))

    def planned_without(self, path, config, *arguments):
        """The rules that would run if `path` were deleted."""
        aside = path.rename(self.folder / "aside")
        try:
            return self.planned_rules(config, *arguments)
        finally:
            aside.rename(path)


@pytest.fixture
def snakemake(tmp_path):
    return Workflow(tmp_path)


@pytest.fixture
def warm_processes(monkeypatch):
    """For a test that starts the workflow through the Python API."""
    for name, value in warm().items() - os.environ.items():
        monkeypatch.setenv(name, value)


@pytest.fixture(scope="session")
def tiny_bert(tmp_path_factory):
    """A random one-layer transformer that knows the demo's words, as a classifier's folder."""
    import torch
    from transformers import BertConfig, BertForSequenceClassification, BertTokenizer

    words = sorted(set(re.findall(r"[a-z]+", (ROOT / "resources/demo/comments.yaml").read_text().lower())))
    vocabulary = {word: index for index, word in enumerate(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words])}
    sizes = {"hidden_size": 64, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 32}
    config = BertConfig(
        vocab_size=len(vocabulary), max_position_embeddings=24, id2label={0: "fine", 1: "toxic"}, **sizes
    )
    folder = tmp_path_factory.mktemp("bert")
    torch.manual_seed(0)
    BertForSequenceClassification(config).save_pretrained(folder)
    BertTokenizer(vocabulary, model_max_length=24).save_pretrained(folder)
    return folder


@pytest.fixture(scope="session")
def trainable_bert(tiny_bert, tmp_path_factory):
    """An encoder to fine-tune."""
    from pretrained_like import sum_up_in_first_token
    from transformers import AutoModel, AutoTokenizer

    folder = tmp_path_factory.mktemp("trainable")
    sum_up_in_first_token(AutoModel.from_pretrained(tiny_bert)).save_pretrained(folder)
    AutoTokenizer.from_pretrained(tiny_bert).save_pretrained(folder)
    return folder


@pytest.fixture(scope="session")
def tiny_encoder(tiny_bert, tmp_path_factory):
    from sentence_transformers import SentenceTransformer

    folder = tmp_path_factory.mktemp("encoder")
    SentenceTransformer(str(tiny_bert), device="cpu").save(str(folder), create_model_card=False)
    return folder


@pytest.fixture(scope="session")
def shared_graphs():
    """torch needs seconds to trace an encoder, so from here on it traces each only once."""
    from pipeline.models import tracing

    def float_graph(network, embed):
        encoder = getattr(network, "pretrained", network)
        key = repr(encoder), *(weight.detach().numpy().tobytes() for weight in encoder.parameters())
        if key not in graphs:
            graphs[key] = make(network, embed)
        return deepcopy(graphs[key])

    graphs, make = {}, tracing.float_graph
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tracing, "float_graph", float_graph)
        yield


def run_evenhand(*arguments, cold=False, env=os.environ, **options):
    command = [Path(sys.executable).with_name("evenhand"), *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, text=True, env=env if cold else warm(env), **options)
    assert "Traceback" not in result.stderr, result.stderr
    return result
