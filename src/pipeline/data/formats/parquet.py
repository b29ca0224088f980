"""Parquet. A field of a nested column goes by its path, such as scores.toxicity."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import IO

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from pipeline.data.formats.table import BATCH_ROWS, Batch, Table
from pipeline.data.text import require_size_within_limit
from pipeline.errors import InputError


def parquet_table(path: Path, stream: IO[bytes]) -> Table:
    def damaged(error: Exception) -> InputError:
        return InputError(f"{path} is not a whole Parquet file ({error}). Copy or write it again.")

    try:
        file = pq.ParquetFile(stream)
    except (pa.ArrowException, OSError) as error:
        raise damaged(error) from error
    groups = map(file.metadata.row_group, range(file.num_row_groups))
    require_size_within_limit(path, sum(group.total_byte_size for group in groups))
    fields = list(_fields(file.schema_arrow))

    def select(columns: Sequence[int]) -> Iterator[Batch]:
        chosen, start = [fields[index] for index in columns], 1
        try:
            for batch in file.iter_batches(BATCH_ROWS, columns=list({field[0] for field in chosen})):
                arrays = (pc.struct_field(batch[top], inner) if inner else batch[top] for top, *inner in chosen)
                yield Batch(range(start, start + len(batch)), [array.to_pylist() for array in arrays])
                start += len(batch)
        except (pa.ArrowException, OSError) as error:
            raise damaged(error) from error

    return Table(path, [".".join(field) for field in fields], {"format": "parquet"}, select)


def _fields(fields: Iterable[pa.Field], above: tuple[str, ...] = ()) -> Iterator[tuple[str, ...]]:
    for field in fields:
        if pa.types.is_struct(field.type):
            yield from _fields(field.type, (*above, field.name))
        else:
            yield (*above, field.name)
