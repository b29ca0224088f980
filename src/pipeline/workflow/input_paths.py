"""Refuse, before any job starts, the few paths that Snakemake cannot carry."""

import re
from collections.abc import Iterable

from pipeline.errors import InputError

FIX = "Rename it, or name a link to it in the config."


def refuse_wildcards(paths: Iterable[str]) -> None:
    for path in paths:
        if re.search(r"\{.*\}", path):
            raise InputError(f"The path {path!r} holds braces, which Snakemake reads as a wildcard. {FIX}")


def refuse_unsafe_on_cluster(paths: Iterable[str]) -> None:
    """Snakemake puts a job's input paths into a shell command with Python's quoting, not the shell's."""
    for path in paths:
        if repr(path)[1:-1] != path or re.search(r"[$`]", path):
            raise InputError(
                "On a cluster a path cannot hold $, `, \\, an unprintable character, or both kinds of "
                f"quotation mark, as {path} does. {FIX}"
            )
