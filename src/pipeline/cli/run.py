import os
import sys
from pathlib import Path

from pipeline.paths import ROOT


def run() -> None:
    """Run the workflow in this folder; with no config, the demo.

    All arguments go to Snakemake, as in `evenhand run toxicity --configfile mine.yaml --cores 4`.
    It uses all cores unless told otherwise. `--profile slurm` finds the packaged profile.
    """
    from pipeline.commands.run import config_files, snakemake_arguments
    from pipeline.workflow.config_files import check_config_file

    # Unparsed, since a parser would drop the "--" that ends Snakemake's lists.
    arguments = snakemake_arguments(sys.argv[sys.argv.index("run") + 1 :], ROOT)
    for path in filter(Path.is_file, config_files(arguments)):
        check_config_file(path)
    os.execv(sys.executable, [sys.executable, "-P", "-m", "snakemake", *arguments])
