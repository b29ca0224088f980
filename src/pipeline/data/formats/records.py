"""JSON and JSON Lines."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import IO, Any

import pandas as pd

from pipeline.data.formats.hatexplain import hatexplain_records, is_hatexplain
from pipeline.data.formats.label_studio import flattened
from pipeline.data.formats.nested import NestedColumn
from pipeline.data.formats.table import Table, Wanted, count_found, in_batches
from pipeline.errors import InputError
from pipeline.limits import MAX_COLUMNS

RECORDS_FOR_KEYS = 1000
Records = Iterable[tuple[int, Any]]


def json_lines_table(path: Path, lines: Iterator[str], wanted: Wanted, spool: IO[str]) -> Table:
    """The lines that are searched for keys wait in `spool`, since standard input can be read only once."""

    def copied() -> Iterator[str]:
        for line in lines:
            spool.write(line)
            yield line

    header = _header(path, _parsed(path, copied()), wanted)
    spool.seek(0)
    return _table(path, header, _parsed(path, chain(spool, lines)), "jsonl")


def json_table(path: Path, text: str, wanted: Wanted) -> Table:
    try:
        content = json.loads(text, object_pairs_hook=_without_repeats(path))
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            raise InputError(f"{path}, line {error.lineno}: not JSON ({error.msg}). Mend it.") from error
        kind, records = "jsonl", list(_parsed(path, text.split("\n")))
    except RecursionError:
        raise InputError(f"{path} is nested too deeply. Flatten it.") from None
    else:
        kind = "hatexplain" if is_hatexplain(content) else "json"
        rows = hatexplain_records(path, content) if kind == "hatexplain" else _rows_of(path, content, wanted)
        records = [(number, record) for number, row in enumerate(rows, 1) for record in flattened(row)]
    return _table(path, _header(path, records, wanted), records, kind)


def _without_repeats(path: Path) -> Callable[[list[tuple[str, Any]]], dict[str, Any]]:
    def build(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(built := dict(pairs)) < len(pairs):
            [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
            raise InputError(f"{path}: the key {key!r:.60} stands twice in one object. Rename or remove one.")
        return built

    return build


def _rows_of(path: Path, content: Any, wanted: Wanted) -> Iterable[Any]:
    """A list of records; or an object of columns, of records by their ids, or with one list of records."""
    if not isinstance(content, dict):
        return content if isinstance(content, list) else [content]
    kinds = set(map(type, content.values()))
    if count_found(content, wanted):
        try:
            return pd.DataFrame(content, dtype=object).to_dict("records") if kinds in ({dict}, {list}) else [content]
        except ValueError:
            raise InputError(f"{path}: its columns are not all of one length. Mend it.") from None
    if kinds == {dict}:
        return ({"id": key, **record} for key, record in content.items())
    lists = [value for value in content.values() if isinstance(value, list) and value and isinstance(value[0], dict)]
    return lists[0] if len(lists) == 1 else [content]


def _parsed(path: Path, lines: Iterable[str]) -> Records:
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                yield number, json.loads(line)
        except (json.JSONDecodeError, RecursionError) as error:
            cause = getattr(error, "msg", "nested too deeply")
            raise InputError(f"{path}, line {number}: not JSON ({cause}). Put one object on each line.") from error


def _header(path: Path, records: Records, wanted: Wanted) -> list[str]:
    """The records' keys, and the wanted paths that they hold. A wanted key is looked for until the last record."""
    names: dict[str, Any] = {}
    paths = [NestedColumn(name, name.split(".")) for name in chain(*wanted) if "." in name]
    is_complete = False
    for count, (_, record) in enumerate(records, 1):
        if isinstance(record, dict):
            known = len(names)
            names |= record
            sought = (nested for nested in paths if nested.path not in names)
            names |= {nested.path: None for nested in sought if nested.value(record, str(path)) is not None}
            is_complete = count_found(names, wanted) == len(wanted) if len(names) > known else is_complete
        if len(names) > MAX_COLUMNS or (is_complete and count >= RECORDS_FOR_KEYS):
            break
    return list(names)


def _table(path: Path, header: list[str], records: Records, kind: str) -> Table:
    place = f"{path}, {'line' if kind == 'jsonl' else 'row'}"

    def rows(columns: Sequence[int]) -> Records:
        chosen = [NestedColumn(header[index], header[index].split(".")) for index in columns]
        for number, record in records:
            where = f"{place} {number}"
            if not isinstance(record, dict):
                raise InputError(f"{where}: expected an object with a key for each column.")
            yield number, [record[key.path] if key.path in record else key.value(record, where) for key in chosen]

    return Table(path, header, {"format": kind}, lambda columns: in_batches(place, rows(columns)))
