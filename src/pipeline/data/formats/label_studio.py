"""The rows of `evenhand sample`, as Label Studio's JSON export gives them back."""

from collections.abc import Iterator
from typing import Any

DRAW = "sample_row"
"""The column by which a file from `evenhand sample` is known."""


def flattened(record: Any) -> Iterator[Any]:
    """One record an annotation, with the row's own columns and each answer under its name, as in the CSV export."""
    if not (isinstance(record, dict) and isinstance(record.get("data"), dict) and DRAW in record["data"]):
        yield record
        return
    annotations = [annotation for annotation in record.get("annotations", ()) if not annotation.get("was_cancelled")]
    for annotation in annotations or [{}]:
        answers = {
            answer["from_name"]: choices[0] if len(choices) == 1 else choices
            for answer in annotation.get("result", ())
            if (choices := answer.get("value", {}).get("choices"))
        }
        yield record | record["data"] | answers
