"""Debias word vectors or a sentence encoder for several identities, or apply a transform that was saved."""

import re
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Literal

import numpy as np
import pandas as pd

from pipeline.data.comments import stream_lines, stream_texts
from pipeline.data.coverage import cover, spellings, warn_of_gaps
from pipeline.data.lexicons import built_in_lexicon
from pipeline.data.matrices import MATRIX_SUFFIXES, read_matrix
from pipeline.data.tables import path_of
from pipeline.data.text import inner_name
from pipeline.data.vector_variants import BIASED
from pipeline.data.vectors import TEXT_SUFFIXES, WordVectors, read_vectors, unit, write_vectors
from pipeline.embeddings.card import MODEL_USE, TRANSFORM_USE, card
from pipeline.embeddings.debiasing import Debiased, Lexicons, debias_in_steps
from pipeline.embeddings.measures import NEIGHBOURHOOD_WORDS, NO_IDENTITY, Evaluator
from pipeline.embeddings.methods.registry import METHODS
from pipeline.embeddings.sentences.fitting import fit_maps
from pipeline.embeddings.sentences.measures import compare
from pipeline.embeddings.sentences.pairs import gather
from pipeline.embeddings.similarity import neighbours, overlap
from pipeline.embeddings.transform import CARD, FILES, Transform
from pipeline.embeddings.treatments import variant_treatment
from pipeline.errors import InputError
from pipeline.files import visible_files, write_text
from pipeline.limits import MAX_IDENTITIES
from pipeline.outputs import WHOLE_FOLDER, output_file, output_folder
from pipeline.settings.base import checked
from pipeline.settings.comments import Layout
from pipeline.settings.statistics import Statistics
from pipeline.settings.vectors import HARD, Debiasing, MethodName

PACKED_SUFFIXES = (".gz", ".bz2", ".xz", ".zst", ".zip")
FILE_SUFFIXES = (".bin", *TEXT_SUFFIXES, *MATRIX_SUFFIXES, *PACKED_SUFFIXES)
HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*(@.+)?")
DEFAULT_IDENTITIES = ("gender", "race", "religion")
COLUMNS = ["identity", "metric", "test", "before", "after"]
Place = str | PathLike[str]
Steps = Sequence[Sequence[str]]


def debias(
    vectors: Place | pd.DataFrame,
    out: Place,
    *,
    identities: Sequence[Place] = DEFAULT_IDENTITIES,
    method: MethodName = HARD,
    sequential: bool = False,
    directions: int | None = None,
    neutralize: Literal["vocabulary", "lexicon"] = "vocabulary",
    normalize: Literal["first", "late"] = "first",
    sentences: Place | Iterable[str] | None = None,
    save_transform: Place | None = None,
    transform: Place | None = None,
    check_space: bool = True,
    member: str | None = None,
    encoding: str | None = None,
) -> pd.DataFrame:
    """Remove the identities, jointly or in the order given, write the result to `out`, and say what changed.

    `vectors` is a file of word vectors, or a DataFrame with one row a word and the words as its index. `out` then
    gets unit vectors, in word2vec's text format if it ends in .txt or .vec, and otherwise in the binary one. `member`
    picks a file in a zip, and `encoding` is that of its words, by default UTF-8.

    Or it is a sentence-transformers model, as a folder or as OWNER/NAME on the hub, and `out` is a new folder. The fit
    uses `sentences`, a file or a list of your own texts, or else templates.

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
        fitting = settings != Debiasing() or tuple(names) != DEFAULT_IDENTITIES or sequential
        if fitting or is_model or sentences is not None or save_transform is not None:
            raise InputError(
                "--transform applies what is fitted already. It takes a file of vectors, and no option of a fit."
            )
        _check_output(out, path_of(source))
        with output_file(out, [source, [Path(transform, name) for name in FILES]]) as scratch:
            return _apply(Path(transform), source, scratch, check_space, member, encoding)
    paths = _lexicon_paths(names)
    steps = [[identity] for identity in paths] if sequential else [list(paths)]
    inputs = [source, sentences if isinstance(sentences, str | PathLike) else None, *paths.values()]
    if save_transform is not None:
        _check_transform_folder(Path(save_transform), out, settings)
    saving = output_folder(None if save_transform is None else Path(save_transform), "transform", FILES, inputs)
    if is_model:
        if out.exists() and (not out.is_dir() or any(visible_files(out))):
            raise InputError(f"{out} is there already. Name a new or empty folder for the model.")
        with output_folder(out, "debias", WHOLE_FOLDER, inputs) as scratch, saving as folder:
            texts = _texts(sentences, member, encoding)
            return _debias_model(str(vectors), scratch, paths, steps, settings, texts, folder)
    if sentences is not None:
        raise InputError(
            f"--sentences is for a sentence encoder, and {path_of(source)} is not a model's folder or name."
        )
    if path_of(source).suffix.lower() in MATRIX_SUFFIXES:
        raise InputError(
            f"Nothing can be fitted on {source}. Fit on the word vectors or the model that it came from, with "
            "--save-transform, and apply that with --transform."
        )
    _check_output(out, path_of(source))
    with output_file(out, inputs) as scratch, saving as folder:
        biased = _read(source, member, encoding)
        return _debias_words(biased, path_of(source).name, scratch, paths, steps, settings, folder)


def _debias_words(
    biased: WordVectors,
    name: str,
    out: Path,
    paths: Mapping[str, Path],
    steps: Steps,
    method: Debiasing,
    folder: Path | None,
) -> pd.DataFrame:
    coverages = cover(paths, biased)
    warn_of_gaps(coverages)
    lexicons = {identity: coverage.lexicon for identity, coverage in coverages.items()}

    def treatment(vectors: WordVectors, lexicons: Lexicons) -> Debiased:
        return debias_in_steps(vectors, lexicons, steps, method)

    debiased = treatment(biased, lexicons)
    evaluator = Evaluator(biased, lexicons, method, Statistics(resamples=1000))
    before = evaluator.measure(variant_treatment(BIASED, method), biased)[1]
    after = evaluator.measure(treatment, debiased.vectors)[1]
    table = before.rename(columns={"value": "before"}).assign(after=after["value"]).query("metric != 'mac_p'")
    order = {identity: place for place, identity in enumerate(lexicons)}
    table = table.sort_values("identity", key=lambda names: names.map(order), kind="stable", ignore_index=True)
    if folder:
        forms = (form for lexicon in lexicons.values() for word in lexicon.specific_words for form in spellings(word))
        special = [form for form in forms if form in biased]
        facts = _facts(name, steps, method)
        _save(Transform.of_words(debiased.maps, biased, debiased.vectors, special, facts), table, folder)
    write_vectors(out, debiased.vectors)
    return table


def _debias_model(
    name: str,
    out: Path,
    paths: Mapping[str, Path],
    steps: Steps,
    method: Debiasing,
    texts: Iterable[str] | None,
    folder: Path | None,
) -> pd.DataFrame:
    if (method.neutralize, method.normalize) != ("vocabulary", "first"):
        raise InputError("--neutralize and --normalize are for word vectors, and not for a sentence encoder.")
    material = gather(paths, texts)
    # Word vectors need no torch, which takes seconds to import.
    from pipeline.embeddings.sentences.model import SentenceModel

    model = SentenceModel(name)
    facts = _facts(Path(model.source.name).name if Path(name).is_dir() else model.source.name, steps, method)
    maps = fit_maps(material, model.embed, steps, method)
    fitted = Transform.of_sentences(maps, model.embed(material.general), facts | {"revision": model.source.revision})
    table = compare(material, model.embed, lambda texts: fitted(WordVectors({}, model.embed(texts))).matrix)
    model.save_with(maps, out)
    write_text(out / CARD, card(fitted.facts, table, MODEL_USE))
    _save(fitted, table, out / "transform")
    if folder:
        _save(fitted, table, folder)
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
    old, new = (unit(one.matrix[:NEIGHBOURHOOD_WORDS]) for one in (before, after))
    figures = {
        "cosine_to_original": (old * new).sum(axis=1).mean(),
        "neighbours_kept": overlap(*map(neighbours, (old, new))),
    }
    return pd.DataFrame(
        [(NO_IDENTITY, name, "", 1.0, float(value)) for name, value in figures.items()], columns=COLUMNS
    )


def _settings(method: str, directions: int | None, neutralize: str, normalize: str) -> Debiasing:
    if method not in METHODS:
        raise InputError(f"There is no method {method!r}. Choose one of {', '.join(METHODS)}.")
    if directions is not None and method == "leace":
        raise InputError("leace takes no --directions: it removes one fewer than an identity has groups.")
    sizes = {} if directions is None else {"inlp_directions" if method == "inlp" else "components": directions}
    return checked(Debiasing, name=method, neutralize=neutralize, normalize=normalize, **sizes)


def _is_model(name: str, out: Path) -> bool:
    """A mistyped path of vectors must get its own message, and not be sent to the hub."""
    path = Path(name)
    if path.exists():
        return path.is_dir()
    names_a_file = path.suffix.lower() in FILE_SUFFIXES or out.suffix.lower() in FILE_SUFFIXES
    return bool(HUB_NAME.fullmatch(name)) and not names_a_file


def _read(source: Path | pd.DataFrame, member: str | None, encoding: str | None) -> WordVectors:
    return read_vectors(source, member, encoding) if isinstance(source, Path) else _from_frame(source)


def _texts(given: Place | Iterable[str] | None, member: str | None, encoding: str | None) -> Iterable[str] | None:
    if not isinstance(given, str | PathLike):
        return None if given is None else [text for text in given if isinstance(text, str)]
    path, layout = Path(given), checked(Layout, member=member, encoding=encoding)
    has_lines = Path(inner_name(path, member)).suffix.lower() in ("", ".txt")
    return stream_lines(path, layout) if has_lines else stream_texts(path, layout)


def _check_output(out: Path, source: Path) -> None:
    if source.suffix.lower() in MATRIX_SUFFIXES:
        if out.suffix.lower() != source.suffix.lower() or out.is_dir():
            raise InputError(f"The output has the layout of {source}, so name a file that ends in {source.suffix}.")
    elif out.is_dir() or out.suffix.lower() in (*PACKED_SUFFIXES, *MATRIX_SUFFIXES):
        raise InputError(
            f"{out} names a folder, a matrix or a packed file. Name a file that ends in .bin, .txt or .vec."
        )


def _check_transform_folder(folder: Path, out: Path, method: Debiasing) -> None:
    if method.neutralize == "lexicon":
        raise InputError("With --neutralize lexicon no other word changes, so there is no transform to save.")
    if folder.is_file() or out.resolve() in (folder.resolve(), *((folder / name).resolve() for name in FILES)):
        raise InputError(f"A transform in {folder} would replace another file. Name a new folder for it.")


def _facts(source: str, steps: Steps, method: Debiasing) -> dict[str, Any]:
    return {"source": source, "steps": steps, "method": method.model_dump()}


def _save(transform: Transform, measures: pd.DataFrame, folder: Path) -> None:
    transform.save(folder)
    write_text(folder / CARD, card(transform.facts, measures, TRANSFORM_USE))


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
