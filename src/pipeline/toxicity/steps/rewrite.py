"""The comments that a method words differently, in that wording. The others need no second embedding."""

from pathlib import Path

from pipeline.data.cohorts import Identities
from pipeline.data.mentions import Matcher
from pipeline.data.store import read_frame, write_frame
from pipeline.methods.base import Method
from pipeline.plugins import find_class
from pipeline.toxicity.variants import Variant


def main(
    comments: Path,
    variant: Variant,
    terms: dict[str, tuple[str, ...]],
    identities: Identities,
    language: str,
    out: Path,
) -> None:
    frame, method = read_frame(comments, ["row", "text"]), find_class(variant.method, Method)(**variant.settings)
    rewritten = frame.assign(text=method.rewrite(frame["text"].tolist(), Matcher(terms, language), dict(identities)))
    write_frame(out, rewritten[rewritten["text"] != frame["text"]])
