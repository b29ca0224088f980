from pathlib import Path

from pipeline.data.cohorts import Identities
from pipeline.data.store import write_frame
from pipeline.data.swaps import swap_sentences


def main(terms: dict[str, tuple[str, ...]], identities: Identities, language: str, out: Path) -> None:
    write_frame(out, swap_sentences(terms, dict(identities), language).reset_index(names="row"))
