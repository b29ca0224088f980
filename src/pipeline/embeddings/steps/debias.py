from pathlib import Path

from pipeline.data.coverage import cover
from pipeline.data.vectors import read_own_vectors, write_vectors
from pipeline.embeddings.debiasing import debias_in_steps
from pipeline.settings.vectors import Debiasing


def main(vectors: Path, identities: tuple[str, ...], lexicons: list[Path], method: Debiasing, out: Path) -> None:
    """Remove these identities' subspaces together: a joint variant, or the last step of a sequence."""
    before = read_own_vectors(vectors)
    coverages = cover(dict(zip(identities, lexicons, strict=True)), before)
    matched = {identity: coverage.lexicon for identity, coverage in coverages.items()}
    write_vectors(out, debias_in_steps(before, matched, [identities], method).vectors)
