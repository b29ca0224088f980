"""Debias word vectors or a sentence encoder for several identities, or apply a transform that was saved."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, Literal

import numpy as np
import pandas as pd

from pipeline.data.comments import stream_lines, stream_texts
from pipeline.data.coverage import cover, specific_forms, warn_of_gaps
from pipeline.data.matrices import MATRIX_SUFFIXES, read_matrix
from pipeline.data.tables import path_of
from pipeline.data.text import PACKED_SUFFIXES, inner_name
from pipeline.data.vectors import TEXT_SUFFIXES, WordVectors, read_vectors, unit, write_vectors
from pipeline.embeddings.debiasing import debias_in_steps
from pipeline.embeddings.measures import Evaluator
from pipeline.embeddings.sentences.measures import compare
from pipeline.embeddings.sentences.pairs import gather
from pipeline.embeddings.similarity import NEIGHBOURHOOD_WORDS, NO_IDENTITY, neighbours, overlap
from pipeline.embeddings.subspaces import load_method
from pipeline.embeddings.transform import CARD, FILES, Transform
from pipeline.errors import InputError
from pipeline.files import visible_files, write_text
from pipeline.limits import MAX_IDENTITIES
from pipeline.outputs import WHOLE_FOLDER, output_file, output_folder
from pipeline.settings.base import checked
from pipeline.settings.comments import Layout
from pipeline.settings.languages import get_language
from pipeline.settings.statistics import Statistics
from pipeline.settings.vector_methods import HARD, METHOD_NAMES, MethodName
from pipeline.settings.vectors import Debiasing

UNWRITABLE_SUFFIXES = (".zip", *PACKED_SUFFIXES, *MATRIX_SUFFIXES)
FILE_SUFFIXES = (".bin", *TEXT_SUFFIXES, *UNWRITABLE_SUFFIXES)
HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*(@.+)?")
DEFAULT_IDENTITIES = ("gender", "race", "religion")
StrPath = str | PathLike[str]


def debias(
    vectors: StrPath | pd.DataFrame,
    out: StrPath,
    *,
    identities: Sequence[StrPath] = DEFAULT_IDENTITIES,
    method: MethodName = HARD,
    sequential: bool = False,
    directions: int | None = None,
    neutralize: Literal["vocabulary", "lexicon"] = "vocabulary",
    normalize: Literal["first", "late"] = "first",
    sentences: StrPath | Iterable[str] | None = None,
    prefix: str = "",
    save_transform: StrPath | None = None,
    transform: StrPath | None = None,
    check_space: bool = True,
    member: str | None = None,
    encoding: str | None = None,
) -> pd.DataFrame:
    """Remove the identities, jointly or in the order given, write the result to `out`, and say what changed.

    `vectors` is a file of word vectors, or a DataFrame with one row a word and the words as its index. `out` then
    gets unit vectors, in word2vec's text format if it ends in .txt or .vec, and otherwise in the binary one. `member`
    picks a file in a zip, and `encoding` is that of its words, by default UTF-8.

    Or it is a sentence-transformers model, as a folder or as OWNER/NAME on the hub, and `out` is a new folder. The fit
    uses `sentences`, a file or a list of your own texts, or else templates. `prefix` goes before each of them, as
    "query: " does for e5.

    Each identity is the name of a built-in lexicon or the path of a YAML file. `directions` is the number removed for
    each. `save_transform` names a folder for what was fitted. With `transform`, such a folder is applied and nothing
    is fitted; `vectors` may then also be a .npy or Parquet file.

    Returns one row a figure, with the columns identity, metric, test, before and after.
    """
    source, out = vectors if isinstance(vectors, pd.DataFrame) else Path(vectors), Path(out)
    names = [identities] if isinstance(identities, str | PathLike) else identities
    settings = _settings(method, directions, neutralize, normalize)
    is_model = isinstance(source, Path) and _is_model(str(vectors), out)
    if transform is not None:
        fitting = settings != Debiasing() or tuple(names) != DEFAULT_IDENTITIES or sequential or prefix
        if fitting or is_model or sentences is not None or save_transform is not None:
            raise InputError(
                "--transform applies what is fitted already. It takes a file of vectors, and no option of a fit."
            )
        _check_output(out, path_of(source))
        with output_file(out, [source, [Path(transform, name) for name in FILES]]) as scratch:
            return _apply(Path(transform), source, scratch, check_space, member, encoding)
    paths = _lexicon_paths(names)
    fit = Fit(paths, [[identity] for identity in paths] if sequential else [list(paths)], settings)
    inputs = [source, sentences if isinstance(sentences, str | PathLike) else None, *paths.values()]
    if save_transform is not None:
        _check_transform_folder(Path(save_transform), out, settings)
    saving = output_folder(None if save_transform is None else Path(save_transform), "transform", FILES, inputs)
    if is_model:
        if out.exists() and (not out.is_dir() or any(visible_files(out))):
            raise InputError(f"{out} is there already. Name a new or empty folder for the model.")
        with output_folder(out, "debias", WHOLE_FOLDER, inputs) as scratch, saving as folder:
            return _debias_model(str(vectors), prefix, _texts(sentences, member, encoding), fit, scratch, folder)
    if sentences is not None or prefix:
        option = "--prefix" if prefix else "--sentences"
        raise InputError(f"{option} is for a sentence encoder, and {path_of(source)} is not a model's folder or name.")
    if path_of(source).suffix.lower() in MATRIX_SUFFIXES:
        raise InputError(
            f"Nothing can be fitted on {source}. Fit on the word vectors or the model that it came from, with "
            "--save-transform, and apply that with --transform."
        )
    _check_output(out, path_of(source))
    with output_file(out, inputs) as scratch, saving as folder:
        return _debias_words(_read(source, member, encoding), path_of(source).name, fit, scratch, folder)


@dataclass(frozen=True)
class Fit:
    lexicons: Mapping[str, Path]
    steps: Sequence[Sequence[str]]
    method: Debiasing

    def facts(self, source: str) -> dict[str, Any]:
        return {"source": source, "steps": self.steps, "method": self.method.model_dump()}


def _debias_words(biased: WordVectors, name: str, fit: Fit, out: Path, transform_folder: Path | None) -> pd.DataFrame:
    coverages = cover(fit.lexicons, biased)
    warn_of_gaps(coverages)
    lexicons = {identity: coverage.lexicon for identity, coverage in coverages.items()}
    treatment = partial(debias_in_steps, steps=fit.steps, method=fit.method)
    debiased = treatment(biased, lexicons)
    evaluator = Evaluator(biased, lexicons, fit.method, Statistics(resamples=1000))
    table = evaluator.before_and_after(treatment, debiased.vectors)
    if transform_folder:
        special = biased.subset(sorted(filter(biased.__contains__, specific_forms(*lexicons.values()))))
        transform = Transform.of(debiased.maps, biased.matrix, fit.facts(name))
        replace(transform, originals=special, results=debiased.vectors[special]).save(transform_folder, table)
    write_vectors(out, debiased.vectors)
    return table


def _debias_model(
    name: str, prefix: str, texts: Iterable[str] | None, fit: Fit, out: Path, transform_folder: Path | None
) -> pd.DataFrame:
    if (fit.method.neutralize, fit.method.normalize) != ("vocabulary", "first"):
        raise InputError("--neutralize and --normalize are for word vectors, and not for a sentence encoder.")
    data = gather(fit.lexicons, texts)
    # Word vectors need no torch, which takes seconds to import.
    from pipeline.embeddings.sentences.model import MODEL_USE, SentenceModel, fit_maps

    model = SentenceModel(name, prefix)
    facts = fit.facts(Path(model.source.name).name if Path(name).is_dir() else model.source.name)
    facts |= {"revision": model.source.revision, "prefix": prefix}
    maps = fit_maps(data, model.embed, fit.steps, fit.method)
    transform = Transform.of(maps, model.embed(data.general), facts)
    table = compare(data, model.embed, lambda texts: transform(WordVectors({}, model.embed(texts))).matrix)
    model.save_with(maps, out)
    write_text(out / CARD, transform.card(table, MODEL_USE))
    for folder in filter(None, [out / "transform", transform_folder]):
        transform.save(folder, table)
    return table


def _apply(
    folder: Path, source: Path | pd.DataFrame, out: Path, check_space: bool, member: str | None, encoding: str | None
) -> pd.DataFrame:
    transform, path = Transform.load(folder), path_of(source)
    matrix_file = read_matrix(path) if path.suffix.lower() in MATRIX_SUFFIXES else None
    before = matrix_file.vectors if matrix_file else _read(source, member, encoding)
    transform.require_width(before, str(path))
    if check_space:
        transform.require_space(before, str(path))
    after = transform(before)
    if matrix_file:
        matrix_file.write(out, after.matrix)
    else:
        write_vectors(out, after)
    old, new = (unit(vectors.matrix[:NEIGHBOURHOOD_WORDS]) for vectors in (before, after))
    figures = [float((old * new).sum(axis=1).mean()), overlap(neighbours(old), neighbours(new))]
    metrics = ["cosine_to_original", "neighbours_kept"]
    return pd.DataFrame({"identity": NO_IDENTITY, "metric": metrics, "test": "", "before": 1.0, "after": figures})


def _settings(method: str, directions: int | None, neutralize: str, normalize: str) -> Debiasing:
    if method not in METHOD_NAMES:
        raise InputError(f"There is no method {method!r}. Choose one of {', '.join(METHOD_NAMES)}.")
    settings = checked(Debiasing, name=method, neutralize=neutralize, normalize=normalize)
    if directions is None:
        return settings
    if not (setting := load_method(settings).directions_setting):
        raise InputError(f"{method} takes no --directions: their number follows from the identity's groups.")
    return checked(Debiasing, **dict(settings) | {setting: directions})


def _is_model(name: str, out: Path) -> bool:
    """A mistyped path of vectors must get its own message, and not be sent to the hub."""
    path = Path(name)
    if path.exists():
        return path.is_dir()
    names_a_file = path.suffix.lower() in FILE_SUFFIXES or out.suffix.lower() in FILE_SUFFIXES
    return bool(HUB_NAME.fullmatch(name)) and not names_a_file


def _read(source: Path | pd.DataFrame, member: str | None, encoding: str | None) -> WordVectors:
    if isinstance(source, Path):
        return read_vectors(source, member, encoding)
    matrix = source.apply(pd.to_numeric, errors="coerce").to_numpy(float)
    has_words = all(isinstance(word, str) and word.split() == [word] for word in source.index)
    if not (has_words and source.index.is_unique and matrix.size and np.isfinite(matrix).all()):
        raise InputError("A DataFrame of vectors needs distinct words without spaces as its index, and finite numbers.")
    return WordVectors.of(source.index, matrix)


def _texts(given: StrPath | Iterable[str] | None, member: str | None, encoding: str | None) -> Iterable[str] | None:
    if not isinstance(given, str | PathLike):
        return None if given is None else [text for text in given if isinstance(text, str)]
    path, layout = Path(given), checked(Layout, member=member, encoding=encoding)
    has_lines = Path(inner_name(path, member)).suffix.lower() in ("", ".txt")
    return stream_lines(path, layout) if has_lines else stream_texts(path, layout)


def _check_output(out: Path, source: Path) -> None:
    if source.suffix.lower() in MATRIX_SUFFIXES:
        if out.suffix.lower() != source.suffix.lower() or out.is_dir():
            raise InputError(f"The output has the layout of {source}, so name a file that ends in {source.suffix}.")
    elif out.is_dir() or out.suffix.lower() in UNWRITABLE_SUFFIXES:
        raise InputError(
            f"{out} names a folder, a matrix or a packed file. Name a file that ends in .bin, .txt or .vec."
        )


def _check_transform_folder(folder: Path, out: Path, method: Debiasing) -> None:
    if method.neutralize == "lexicon":
        raise InputError("With --neutralize lexicon no other word changes, so there is no transform to save.")
    if folder.is_file() or out.resolve() in (folder.resolve(), *((folder / name).resolve() for name in FILES)):
        raise InputError(f"A transform in {folder} would replace another file. Name a new folder for it.")


def _lexicon_paths(identities: Sequence[StrPath]) -> dict[str, Path]:
    if not 1 <= len(identities) <= MAX_IDENTITIES:
        raise InputError(f"Name from 1 to {MAX_IDENTITIES} identities, not {len(identities)}.")
    built_in = get_language().lexicons
    paths = {}
    for identity in identities:
        path = built_in.get(str(identity), Path(identity))
        if not path.is_file():
            raise InputError(f"{str(identity)!r} is neither a lexicon file nor one of {', '.join(built_in)}.")
        if path.stem in paths:
            raise InputError(f"Two identities are called {path.stem!r}. Drop one, or rename its file.")
        paths[path.stem] = path
    return paths
