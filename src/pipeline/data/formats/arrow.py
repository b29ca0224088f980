"""Parquet, and Arrow's own files, in which Hugging Face's datasets are saved."""

import json
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import IO, Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from pipeline.data.formats.nested import NestedColumn
from pipeline.data.formats.table import BATCH_ROWS, Batch, Table, Wanted
from pipeline.data.text import require_size_within_limit
from pipeline.errors import InputError

DAMAGED = "{} is not a whole {} file ({}). Copy or write it again."


def arrow_table(path: Path, stream: IO[bytes], start: bytes, wanted: Wanted) -> Table:
    """`start` is the file's first bytes."""
    kind = "parquet" if start.startswith(b"PAR1") else "arrow"
    try:
        if kind == "parquet":
            file = pq.ParquetFile(stream)
            groups = map(file.metadata.row_group, range(file.num_row_groups))
            require_size_within_limit(path, sum(group.total_byte_size for group in groups))
            schema = file.schema_arrow
        elif start.startswith(b"ARROW1"):
            file = pa.ipc.open_file(stream)
            schema, batches = file.schema, map(file.get_batch, range(file.num_record_batches))
        else:
            batches = file = pa.ipc.open_stream(stream)
            schema = file.schema
    except (pa.ArrowException, OSError) as error:
        raise InputError(DAMAGED.format(path, kind.title(), error)) from error
    paths = {".".join(steps): steps for field in schema for steps in _paths(field, wanted)}
    header, class_names = list(paths), _class_names(schema)

    def select(columns: Sequence[int]) -> Iterator[Batch]:
        tops = [paths[header[index]][0] for index in columns]
        nested = [NestedColumn(header[index], paths[header[index]][1:]) for index in columns]
        first, size = 1, 0
        try:
            for batch in file.iter_batches(BATCH_ROWS, columns=list(set(tops))) if kind == "parquet" else batches:
                numbers, size = range(first, first + len(batch)), size + batch.nbytes
                require_size_within_limit(path, size)
                places = (f"{path}, row", numbers)
                cells = [
                    _cells(batch[top], inner, class_names.get(top), *places)
                    for top, inner in zip(tops, nested, strict=True)
                ]
                first += len(batch)
                if numbers:
                    yield Batch(*places, cells)
        except (pa.ArrowException, OSError) as error:
            raise InputError(DAMAGED.format(path, kind.title(), error)) from error

    return Table(path, header, {"format": kind}, select, class_names)


def _paths(field: pa.Field, wanted: Wanted, above: tuple[str, ...] = ()) -> Iterator[tuple[str, ...]]:
    """The column, the fields of a struct, and the wanted paths that lead into a list or a map."""
    steps = (*above, field.name)
    yield steps
    if pa.types.is_struct(field.type):
        yield from chain.from_iterable(_paths(inner, wanted, steps) for inner in field.type)
    elif pa.types.is_nested(field.type):
        start = ".".join(steps) + "."
        yield from ((*steps, *name[len(start) :].split(".")) for name in chain(*wanted) if name.startswith(start))


def _class_names(schema: pa.Schema) -> dict[str, list[str]]:
    """Hugging Face's datasets store a class as its code, and the names in the metadata."""
    features = json.loads((schema.metadata or {}).get(b"huggingface", "{}")).get("info", {}).get("features") or {}
    items = {name: kind[0] if isinstance(kind, list) else kind.get("feature", kind) for name, kind in features.items()}
    return {name: kind["names"] for name, kind in items.items() if kind.get("_type") == "ClassLabel"}


def _cells(array: pa.Array, nested: NestedColumn, names: Sequence[str] | None, place: str, numbers: range) -> Any:
    if pa.types.is_floating(array.type):
        return array.to_numpy(zero_copy_only=False)
    if array.type in (pa.string(), pa.large_string()) or (pa.types.is_integer(array.type) and not names):
        return pc.replace_substring_regex(array.cast(pa.large_string()).fill_null(""), r"\r\n?", "\n")
    values = array.to_pylist(maps_as_pydicts="lossy")
    if nested.steps:
        values = [nested.value(value, f"{place} {number}") for number, value in zip(numbers, values, strict=True)]
    if names:
        return [_named(value, names) for value in values]
    for narrow in (np.float16, np.float32):
        if _holds(array.type, pa.from_numpy_dtype(narrow)):  # Python has widened these.
            values = [narrow(v) if type(v) is float and float(narrow(v)) == v else v for v in values]
    return values


def _named(code: Any, names: Sequence[str]) -> Any:
    """The code -1 means that the row has no class."""
    if isinstance(code, list):
        return [_named(item, names) for item in code]
    return (names[code] if 0 <= code < len(names) else None) if isinstance(code, int) else code


def _holds(kind: pa.DataType, leaf: pa.DataType) -> bool:
    return kind == leaf or any(_holds(kind.field(index).type, leaf) for index in range(kind.num_fields))
