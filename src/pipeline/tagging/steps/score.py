from pathlib import Path

from pipeline.data.store import write_frame
from pipeline.data.vectors import read_own_vectors
from pipeline.tagging.dataset import Dataset, unit_vectors
from pipeline.tagging.evaluation import score_variants
from pipeline.tagging.model import load_taggers


def main(
    sentences: Path,
    taggers: list[Path],
    vectors: list[Path],
    repeat: int,
    max_length: int,
    debias_eps: float,
    out: Path,
) -> None:
    """Score one repeat. `taggers` and `vectors` are in the same order, with the biased ones first."""
    dataset = Dataset.load(sentences)
    biased, *debiased = (
        (load_taggers(weights.parent), unit_vectors(dataset, read_own_vectors(path)))
        for weights, path in zip(taggers, vectors, strict=True)
    )
    variants = dict(zip((path.stem for path in vectors[1:]), debiased, strict=True))
    write_frame(out, score_variants(dataset, biased, variants, max_length, debias_eps).assign(repeat=repeat))
