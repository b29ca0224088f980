"""Turn a batch's cells into arrays, and name the line and column of a cell that cannot be read."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pipeline.data.cells import WHITESPACE, as_text
from pipeline.data.formats.table import Batch, Table
from pipeline.errors import InputError
from pipeline.limits import MAX_ROW_CHARACTERS
from pipeline.progress import progress


@dataclass(frozen=True)
class Cells:
    """Some rows of a table, as text."""

    table: Table
    batch: Batch
    columns: dict[int, pa.Array]

    def __len__(self) -> int:
        return len(self.batch.numbers)

    def texts(self, column: int) -> pa.Array:
        cells = self.columns[column]
        # Bytes are quicker to count than characters, and never fewer.
        for row in np.flatnonzero(pc.binary_length(cells).to_numpy() > MAX_ROW_CHARACTERS).tolist():
            if len(cells[row].as_py()) > MAX_ROW_CHARACTERS:
                raise self.refusal(column, row, f"a text of at most {MAX_ROW_CHARACTERS:,} characters. Shorten it.")
        return pc.utf8_trim(cells, WHITESPACE)

    def distinct(self, column: int) -> list[str]:
        return list(self.columns[column].unique().to_pylist())

    def meanings(self, column: int, parse: Callable[[str], Any], expected: str) -> tuple[list[Any], np.ndarray]:
        """What each distinct cell means, and which of them each row has. Most columns have few."""
        encoded = self.columns[column].dictionary_encode()
        meanings: list[Any] = []
        codes = encoded.indices.to_numpy()
        try:
            meanings.extend(map(parse, encoded.dictionary.to_pylist()))
        except ValueError:
            raise self.refusal(column, int(np.argmax(codes == len(meanings))), expected) from None
        return meanings, codes

    def parsed(self, column: int, parse: Callable[[str], Any], expected: str) -> np.ndarray:
        meanings, codes = self.meanings(column, parse, expected)
        return np.array(meanings)[codes]

    def refusal(self, column: int, row: int, expected: str) -> InputError:
        place = _place(self.table, self.batch.numbers[row], column)
        return InputError(f"{place}: {self.columns[column][row].as_py()[:40]!r} is not {expected}")


def read_cells(table: Table, columns: Iterable[int], with_lists: Collection[int] = ()) -> Iterator[Cells]:
    chosen = list(dict.fromkeys([*columns, *with_lists]))
    for batch in progress(table.select(chosen), "batches of rows read"):
        arrays = {
            column: cells if isinstance(cells, pa.Array) else _array(table, batch, column, cells, column in with_lists)
            for column, cells in zip(chosen, batch.columns, strict=True)
        }
        yield Cells(table, batch, arrays)


def _array(table: Table, batch: Batch, column: int, values: Any, lists: bool) -> pa.Array:
    texts: list[str] = []
    try:
        texts.extend(as_text(value, lists) for value in values)
    except ValueError as error:
        value = values[len(texts)]
        fault = (
            "these bytes are not UTF-8 text. Store the column as text."
            if isinstance(error, UnicodeError)
            else f"{value!r:.40} is not a plain value. Flatten it; or in JSON, name a value by its path, such as "
            f"{table.header[column]}{_first_path(value)}."
        )
        raise InputError(f"{_place(table, batch.numbers[len(texts)], column)}: {fault}") from None
    return pa.array(texts, pa.large_string())


def _first_path(value: Any) -> str:
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    return next((f".{key}{_first_path(item)}" for key, item in inner), "")


def _place(table: Table, number: int, column: int) -> str:
    return f"{table.place(number)}, column {table.header[column]!r}"
