from pathlib import Path

from pipeline.data.coverage import cover, warn_of_gaps
from pipeline.data.vector_variants import split_method
from pipeline.data.vectors import read_own_vectors
from pipeline.embeddings.study import measure_study
from pipeline.settings.statistics import Statistics
from pipeline.settings.vectors import Debiasing


def main(
    biased: Path,
    variants: list[Path],
    identities: tuple[str, ...],
    lexicons: list[Path],
    method: Debiasing,
    statistics: Statistics,
    out: Path,
) -> None:
    """Measure bias and usefulness in every variant and control. Each file is named after its variant."""
    vectors = read_own_vectors(biased)
    coverages = cover(dict(zip(identities, lexicons, strict=True)), vectors)
    warn_of_gaps(coverages)
    paths = {split_method(path.stem)[1]: path for path in variants}
    results = measure_study(
        vectors, list(paths), lambda name: read_own_vectors(paths[name]), coverages, method, statistics
    )
    results.save(out.parent)
