import os
import subprocess
import sys
import zipfile

from conftest import ROOT


def test_the_wheel_holds_the_whole_workflow(tmp_path):
    subprocess.run([sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT], check=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")
    command = [sys.executable, "-c", "from pipeline.cli import main; main()", "run", "-n", "--printshellcmds"]
    planned = subprocess.check_output(
        command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(tmp_path / "site")}, text=True
    )
    assert "site/pipeline/bundle/resources/demo/comments.yaml" in planned
    assert "results/demo/report.html" in planned
