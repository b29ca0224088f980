"""The arguments with which `evenhand run` starts Snakemake."""

import re
import sys
from itertools import takewhile
from pathlib import Path

SETS_CORES = re.compile(r"--(cores|jobs|profile|executor)(=.*)?|-\w*[cj](\d*|all)")
SHOW_OUTPUT = "--show-snakemake"
WANTS_OUTPUT = re.compile(
    rf"{SHOW_OUTPUT}|--(quiet|verbose|debug|debug-dag|printshellcmds|logger)(=.*)?|-[a-zA-Z]*[pq]"
)
"""With these, Snakemake's own output is shown, since they choose what it holds."""
SNAKEMAKE = (sys.executable, "-P", "-m", "snakemake")


def config_files(arguments: list[str]) -> list[Path]:
    names: list[str] = []
    for index, argument in enumerate(arguments):
        option, equals, value = argument.partition("=")
        if option in ("--configfile", "--configfiles"):
            names += [value] if equals else takewhile(lambda name: not name.startswith("-"), arguments[index + 1 :])
    return list(map(Path, names))


def snakemake_arguments(given: list[str], root: Path) -> list[str]:
    arguments = [part for one in given for part in (one.split("=", 1) if one.startswith("--profile=") else [one])]
    arguments = [argument for argument in arguments if argument != SHOW_OUTPUT]
    for index in range(1, len(arguments)):
        if arguments[index - 1 : index + 1] == ["--profile", "slurm"] and not Path("slurm").is_dir():
            arguments[index] = str(root / "config" / "slurm")
    cores = [] if any(map(SETS_CORES.fullmatch, arguments)) else ["--cores", "all"]
    # The default scheduler starts a solver for each decision, which costs more than it saves.
    return [*cores, "--scheduler", "greedy", "--snakefile", str(root / "Snakefile"), *arguments]
