"""The files that a run publishes."""

from collections.abc import Iterable
from pathlib import Path

TABLE_FORMATS = ("csv", "md", "tex")
FIGURE_FORMATS = ("png", "pdf", "svg")


def table_files(run_folder: str, names: Iterable[str]) -> list[str]:
    return [f"{run_folder}/tables/{name}.{suffix}" for name in names for suffix in TABLE_FORMATS]


def figure_files(run_folder: str, names: Iterable[str]) -> list[str]:
    return [f"{run_folder}/figures/{name}.{suffix}" for name in names for suffix in FIGURE_FORMATS]


def closing_message(run_folder: Path, started: float) -> str:
    """The summary, if this run wrote one: an older one may no longer be true."""
    summary = run_folder / "summary.txt"
    if summary.is_file() and summary.stat().st_mtime >= started:
        return f"\n{summary.read_text(encoding='utf-8')}\nReport: {run_folder / 'report.html'}\n"
    return f"\nResults are in {run_folder}/. The target `report` joins them into one page.\n"
