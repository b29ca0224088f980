"""Tagged sentences as arrays, split three ways."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pipeline.data.coverage import spellings
from pipeline.data.tagged import TASKS, Sentence, TaggedFile, read_tagged
from pipeline.data.vectors import WordVectors, unit
from pipeline.errors import InputError
from pipeline.files import read_json, write_json

log = logging.getLogger(__name__)

SPLITS = ("train", "validation", "test")
MIN_KNOWN_WORDS = 0.5


@dataclass(frozen=True)
class Split:
    """All sentences end to end."""

    lengths: np.ndarray
    words: np.ndarray
    tags: dict[str, np.ndarray]

    @property
    def starts(self) -> np.ndarray:
        return self.lengths.cumsum() - self.lengths


@dataclass(frozen=True)
class Dataset:
    words: list[str]
    tags: dict[str, list[str]]
    """Each task's tags. A split holds positions in these lists and in `words`."""
    splits: dict[str, Split]

    def save(self, path: Path) -> None:
        splits = {
            name: {"lengths": split.lengths.tolist(), "words": split.words.tolist()}
            | {task: tags.tolist() for task, tags in split.tags.items()}
            for name, split in self.splits.items()
        }
        write_json(path, {"words": self.words, "tags": self.tags, "splits": splits})

    @classmethod
    def load(cls, path: Path) -> "Dataset":
        content = read_json(path)
        splits = {}
        for name, stored in content["splits"].items():
            arrays = {key: np.array(values) for key, values in stored.items()}
            splits[name] = Split(arrays.pop("lengths"), arrays.pop("words"), arrays)
        return cls(content["words"], content["tags"], splits)


def prepare(
    train: Path,
    validation: Path | None,
    test: Path | None,
    columns: tuple[str, ...] | None,
    seed: int,
    out: Path,
    encoding: str | None = None,
) -> None:
    """Read and split the tagged sentences."""
    paths = dict(zip(SPLITS, (train, validation, test), strict=True))
    build_dataset({name: read_tagged(path, columns, encoding) for name, path in paths.items() if path}, seed).save(out)


def build_dataset(files: Mapping[str, TaggedFile], seed: int) -> Dataset:
    """`files` has "train". Each of "validation" and "test" that it lacks becomes a seeded tenth of that."""
    tasks = [task for task in TASKS if all(task in file.tasks for file in files.values())]
    if not tasks:
        columns = "; ".join(f"{name} has {', '.join(file.tasks)}" for name, file in files.items())
        raise InputError(f"The tagged files share no task: {columns}. Use files with the same columns.")
    for task in (task for task in TASKS if task not in tasks):
        lacking = " and ".join(name for name, file in files.items() if task not in file.tasks)
        log.warning("There is no %s column in %s, so that task is skipped.", task, lacking)
    sentences = {name: file.sentences for name, file in files.items()}
    if absent := [name for name in SPLITS if name not in files]:
        sentences |= _split_off(sentences["train"], absent, seed)

    def numbered(column: str) -> dict[str, int]:
        values = {value for split in sentences.values() for sentence in split for value in sentence[column]}
        return {value: number for number, value in enumerate(sorted(values))}

    numbers = {column: numbered(column) for column in ("word", *tasks)}

    def encoded(split: Sequence[Sentence]) -> Split:
        arrays = {
            column: np.array([number[value] for sentence in split for value in sentence[column]])
            for column, number in numbers.items()
        }
        return Split(np.array([len(sentence["word"]) for sentence in split]), arrays.pop("word"), arrays)

    tags = {task: list(numbers[task]) for task in tasks}
    return Dataset(list(numbers["word"]), tags, {name: encoded(sentences[name]) for name in SPLITS})


def _split_off(sentences: Sequence[Sentence], names: Sequence[str], seed: int) -> dict[str, list[Sentence]]:
    """Copies of a sentence stay together, so that none is both learnt and scored."""
    distinct = list(dict.fromkeys(tuple(sentence["word"]) for sentence in sentences))
    if len(distinct) < 10:
        raise InputError(
            f"{len(distinct)} different sentences are too few to split. Add more, or name tagging.{names[0]}."
        )
    tenths = np.random.default_rng(seed).permutation(len(distinct)) % 10
    homes = {
        words: names[tenth] if tenth < len(names) else "train" for words, tenth in zip(distinct, tenths, strict=True)
    }
    return {
        name: [sentence for sentence in sentences if homes[tuple(sentence["word"])] == name]
        for name in ("train", *names)
    }


def unit_vectors(dataset: Dataset, vectors: WordVectors) -> np.ndarray:
    """One row for each word of the dataset, zero where it has no vector in any case."""
    rows = np.array(
        [next((vectors.index[form] for form in spellings(word) if form in vectors.index), -1) for word in dataset.words]
    )
    known = np.mean(rows[dataset.splits["train"].words] >= 0)
    if known < MIN_KNOWN_WORDS:
        raise InputError(
            f"Only {known:.0%} of the tagged training text has a vector, and {MIN_KNOWN_WORDS:.0%} is "
            "needed. Use vectors of the same language, and check with `evenhand inspect` that the words' "
            "column was found."
        )
    return unit(vectors.matrix[rows]) * (rows >= 0)[:, None]
