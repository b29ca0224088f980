import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

ROOT = Path(__file__).resolve().parents[1]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=40, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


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


class Workflow:
    """Runs the workflow in one folder, as a user does."""

    def __init__(self, folder, snakefile=ROOT / "Snakefile"):
        self.folder, self.snakefile = folder, snakefile

    def command(self, config, *arguments):
        (self.folder / "test-config.json").write_text(json.dumps(config, default=str))
        options = ["-s", self.snakefile, "--configfile", "test-config.json", "--cores", "2"]
        return [sys.executable, "-m", "snakemake", *map(str, [*options, *arguments])]

    def __call__(self, config, *arguments, check=True):
        result = subprocess.run(
            self.command(config, *arguments), cwd=self.folder, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        assert not (check and result.returncode), result.stdout[-6000:]
        return result

    def planned(self, config, *arguments):
        """The jobs of a dry run: for each, its rule and its wildcards."""
        blocks = re.findall(r"^(?:local)?rule (\w+):\n((?:    .*\n)*)", self(config, *arguments, "-n").stdout, re.M)
        wildcards = (re.search(r"wildcards: (.*)|$", block)[1] or "" for _, block in blocks)
        return [
            (rule, dict(re.findall(r"(\w+)=([^,]*)", line))) for (rule, _), line in zip(blocks, wildcards, strict=True)
        ]

    def planned_rules(self, config, *arguments):
        return Counter(rule for rule, _ in self.planned(config, *arguments))


@pytest.fixture
def snakemake(tmp_path):
    return Workflow(tmp_path)
