"""Debias a file of word vectors for several identities at once."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Literal

import numpy as np
import pandas as pd

from pipeline.data.coverage import cover, warn_of_gaps
from pipeline.data.lexicons import built_in_lexicon
from pipeline.data.tables import path_of
from pipeline.data.vector_variants import BIASED
from pipeline.data.vectors import WordVectors, read_vectors, write_vectors
from pipeline.embeddings.debiasing import Debiased, Lexicons, debias_in_steps
from pipeline.embeddings.measures import Evaluator
from pipeline.embeddings.treatments import variant_treatment
from pipeline.errors import InputError
from pipeline.files import refuse_overwrite
from pipeline.limits import MAX_IDENTITIES
from pipeline.settings.base import checked
from pipeline.settings.statistics import Statistics
from pipeline.settings.vectors import Debiasing

PACKED_SUFFIXES = (".gz", ".bz2", ".xz", ".zst", ".zip")


def debias(
    vectors: str | PathLike[str] | pd.DataFrame,
    out: str | PathLike[str],
    *,
    identities: Sequence[str | PathLike[str]] = ("gender", "race", "religion"),
    neutralize: Literal["vocabulary", "lexicon"] = "vocabulary",
    normalize: Literal["first", "late"] = "first",
    member: str | None = None,
    encoding: str | None = None,
) -> pd.DataFrame:
    """Remove the identities' subspaces jointly, write unit vectors to `out`, and say what changed.

    Each identity is the name of a built-in lexicon or the path of a YAML file. `out` gets word2vec's text
    format if it ends in .txt or .vec, and otherwise the binary one. `member` picks a file in a zip,
    and `encoding` is that of its words, by default UTF-8. A DataFrame has one row a word, and the words as its index.

    Returns one row a figure, with the columns identity, metric, test, before and after.
    """
    source = vectors if isinstance(vectors, pd.DataFrame) else Path(vectors)
    out, method = Path(out), checked(Debiasing, neutralize=neutralize, normalize=normalize)
    paths = _lexicon_paths([identities] if isinstance(identities, str | PathLike) else identities)
    refuse_overwrite(out, path_of(source), *paths.values())
    if out.is_dir() or out.suffix.lower() in PACKED_SUFFIXES:
        raise InputError(f"{out} names a folder or a packed file. Name a file that ends in .bin, .txt or .vec.")
    biased = read_vectors(source, member, encoding) if isinstance(source, Path) else _from_frame(source)
    coverages = cover(paths, biased)
    warn_of_gaps(coverages)
    lexicons = {identity: coverage.lexicon for identity, coverage in coverages.items()}

    def jointly(vectors: WordVectors, lexicons: Lexicons) -> Debiased:
        return debias_in_steps(vectors, lexicons, [tuple(lexicons)], method)

    debiased = jointly(biased, lexicons).vectors
    evaluator = Evaluator(biased, lexicons, method, Statistics(resamples=1000))
    before = evaluator.measure(variant_treatment(BIASED, method), biased)[1]
    after = evaluator.measure(jointly, debiased)[1]
    write_vectors(out, debiased)
    table = before.rename(columns={"value": "before"}).assign(after=after["value"]).query("metric != 'mac_p'")
    order = {identity: place for place, identity in enumerate(lexicons)}
    return table.sort_values("identity", key=lambda names: names.map(order), kind="stable", ignore_index=True)


def _from_frame(frame: pd.DataFrame) -> WordVectors:
    matrix = frame.apply(pd.to_numeric, errors="coerce").to_numpy(float)
    has_words = all(isinstance(word, str) and word.split() == [word] for word in frame.index)
    if not (has_words and frame.index.is_unique and matrix.size and np.isfinite(matrix).all()):
        raise InputError("A DataFrame of vectors needs distinct words without spaces as its index, and finite numbers.")
    return WordVectors.of(frame.index, matrix)


def _lexicon_paths(identities: Sequence[str | PathLike[str]]) -> dict[str, Path]:
    if not 1 <= len(identities) <= MAX_IDENTITIES:
        raise InputError(f"Name from 1 to {MAX_IDENTITIES} identities, not {len(identities)}.")
    built_in = {path.stem: path for path in sorted(built_in_lexicon("gender").parent.glob("*.yaml"))}
    paths = {}
    for identity in identities:
        path = built_in.get(str(identity), Path(identity))
        if not path.is_file():
            raise InputError(f"{str(identity)!r} is neither a lexicon file nor one of {', '.join(built_in)}.")
        if path.stem in paths:
            raise InputError(f"Two identities are called {path.stem!r}. Drop one, or rename its file.")
        paths[path.stem] = path
    return paths
