import sys
import time
from pathlib import Path

from typer import Exit

from pipeline.paths import ROOT


def run() -> None:
    """Run the workflow in this folder; with no config, the demo.

    It shows the progress of each stage, then the findings. Snakemake's own output goes to a log, unless you add
    --show-snakemake. All other arguments go to Snakemake. It uses all cores unless told otherwise, and
    `--profile slurm` finds the packaged profile.
    """
    from pipeline.commands.run import WANTS_OUTPUT, config_files, run_snakemake, snakemake_arguments
    from pipeline.commands.watched_run import nearby, watch
    from pipeline.workflow.config_files import check_config_file
    from pipeline.workflow.outputs import closing_message

    # Unparsed, since a parser would drop the "--" that ends Snakemake's lists.
    given = sys.argv[sys.argv.index("run") + 1 :]
    arguments = snakemake_arguments(given, ROOT)
    for path in filter(Path.is_file, config_files(arguments)):
        check_config_file(path)
    if any(map(WANTS_OUTPUT.fullmatch, given)):
        raise _exit(run_snakemake(arguments))
    started, outcome = time.time(), watch(arguments)
    if outcome.message:
        print(outcome.message, file=sys.stderr)
    if outcome.folder and not outcome.code:
        folder = nearby(outcome.folder)
        if outcome.ran_jobs:
            print(closing_message(folder, started).rstrip())
        elif "Nothing to be done" in outcome.message and (folder / "report.html").is_file():
            print(f"Report: {folder / 'report.html'}")
    raise _exit(outcome.code)


def _exit(code: int) -> Exit:
    """As a shell reports a command that a signal ended."""
    return Exit(128 - code if code < 0 else code)
