"""Vectors as a .npy array or a Parquet table, written back in the same layout."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from pipeline.data.vectors import WordVectors
from pipeline.errors import InputError
from pipeline.files import atomic

MATRIX_SUFFIXES = (".npy", ".parquet")
WORD_COLUMN = "word"
LISTS = (pa.ListType, pa.LargeListType, pa.FixedSizeListType)


@dataclass(frozen=True)
class MatrixFile:
    vectors: WordVectors
    """The index is empty, unless a table has a column `word` of distinct words."""
    write: Callable[[Path, np.ndarray], None]
    """Writes a copy of the file with other vectors."""


def read_matrix(path: Path) -> MatrixFile:
    try:
        file = _read_array(path) if path.suffix.lower() == ".npy" else _read_table(path)
    except InputError:
        raise
    except (ValueError, EOFError, pa.ArrowException) as error:
        raise InputError(f"{path} is not a whole {path.suffix} file of numbers ({error}). Save it again.") from error
    matrix = file.vectors.matrix
    if len(broken := np.flatnonzero(~np.isfinite(np.einsum("ij,ij->i", matrix, matrix)))):
        raise InputError(f"{path}, row {broken[0] + 1}: a number is missing, infinite or huge. Mend or remove the row.")
    return file


def _read_array(path: Path) -> MatrixFile:
    with path.open("rb") as stream:
        array = np.lib.format.read_array(stream, allow_pickle=False)
    if array.ndim != 2 or array.dtype.kind != "f" or not array.size:
        raise InputError(
            f"{path} holds {array.dtype} of the shape {array.shape}, and needs floating-point numbers with one row "
            "a vector."
        )
    return MatrixFile(WordVectors.of([], array), partial(_write_array, array.dtype))


def _write_array(kind: np.dtype, path: Path, matrix: np.ndarray) -> None:
    with atomic(path) as scratch, scratch.open("wb") as stream:
        np.save(stream, matrix.astype(kind, copy=False))


def _read_table(path: Path) -> MatrixFile:
    """The vectors are the one column of lists of floats, or else all columns of floats."""
    with pq.ParquetFile(path) as file:
        table = file.read()
    types = table.schema.types
    lists = [at for at, kind in enumerate(types) if isinstance(kind, LISTS) and pa.types.is_floating(kind.value_type)]
    places = lists or [at for at, kind in enumerate(types) if pa.types.is_floating(kind)]
    if len(lists) > 1 or not places or not len(table):
        raise InputError(
            f"{path} needs rows, and either one column that holds lists of floats or a column of floats for each "
            f"dimension. Its columns are {', '.join(table.column_names[:10])}."
        )
    if lists:
        lengths = pc.list_value_length(table[lists[0]]).fill_null(0).to_numpy()
        if len(odd := np.flatnonzero((lengths != lengths[0]) | (lengths == 0))):
            raise InputError(f"{path}, row {odd[0] + 1}: the vector is empty, or not as long as the first.")
        matrix = pc.list_flatten(table[lists[0]]).to_numpy().reshape(len(table), -1)
    else:
        matrix = np.column_stack([table[place].to_numpy() for place in places])
    words = table[WORD_COLUMN].to_pylist() if WORD_COLUMN in table.column_names else []
    words = words if len(set(words)) == len(words) else []
    return MatrixFile(WordVectors.of(words, matrix), partial(_write_table, table, places))


def _write_table(table: pa.Table, places: list[int], path: Path, matrix: np.ndarray) -> None:
    as_lists = isinstance(table.field(places[0]).type, LISTS)
    columns = (
        [pa.FixedSizeListArray.from_arrays(matrix.ravel(), matrix.shape[1])] if as_lists else map(pa.array, matrix.T)
    )
    for place, column in zip(places, columns, strict=True):
        table = table.set_column(place, table.field(place), column.cast(table.field(place).type))
    with atomic(path) as scratch:
        pq.write_table(table, scratch)
