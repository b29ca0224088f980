"""The files that a study's publish rule declares."""

from collections.abc import Iterable

TABLE_FORMATS = ("csv", "md", "tex")


def table_files(run_folder: str, names: Iterable[str]) -> list[str]:
    return [f"{run_folder}/tables/{name}.{suffix}" for name in names for suffix in TABLE_FORMATS]


def figure_files(run_folder: str, names: Iterable[str]) -> list[str]:
    return [f"{run_folder}/figures/{name}.png" for name in names]
