"""Say how a file is read."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from pipeline.commands.grouping import read_with_groups
from pipeline.data.comments import TEXT_NAMES
from pipeline.data.label_columns import LABEL_NAMES, TOXIC_FROM
from pipeline.data.tables import open_table
from pipeline.data.tagged import describe_tagged
from pipeline.data.text import inner_name
from pipeline.data.vectors import describe_vectors
from pipeline.errors import InputError
from pipeline.settings.comments import Layout

KIND_OF_SUFFIX = {
    **dict.fromkeys((".csv", ".json", ".jsonl", ".ndjson", ".parquet", ".pq", ".arrow", ".xlsx", ".xls"), "comments"),
    **dict.fromkeys((".bin", ".vec"), "vectors"),
    **dict.fromkeys((".conll", ".conllu", ".iob", ".iob2", ".train", ".testa", ".testb"), "tagged"),
}
KINDS = ("comments", "vectors", "tagged")


def describe(path: Path, kind: str | None, layout: Layout, **grouping: Any) -> dict[str, Any]:
    """A name such as .txt or .tsv does not tell the kind, so the first reader that accepts the file decides."""
    member, encoding = layout.member, layout.encoding
    has_table_options = layout != Layout(member=member, encoding=encoding) or grouping.get("groups")
    kind = kind or ("comments" if has_table_options or str(path) == "-" else None)
    kind = kind or KIND_OF_SUFFIX.get(Path(inner_name(path, member)).suffix.lower())
    refusals = {}
    for candidate in [kind] if kind else KINDS:
        try:
            if candidate == "comments":
                facts = _describe_comments(path, layout, grouping)
            elif candidate == "vectors":
                facts = describe_vectors(path, member, encoding)
            else:
                facts = describe_tagged(path, None, encoding, member)
            return {"kind": candidate, **facts}
        except InputError as error:
            if kind or not path.is_file() or (candidate == "comments" and _has_comment_header(path, layout)):
                raise
            refusals[candidate] = error
    reasons = "".join(f"\nAs {candidate}: {error}" for candidate, error in refusals.items())
    raise InputError(f"{path} could not be read. Say what it is with --kind.{reasons}")


def _has_comment_header(path: Path, layout: Layout) -> bool:
    with suppress(InputError), open_table(path, [TEXT_NAMES, LABEL_NAMES], layout) as table:
        return len(table.header) > 1 and bool(table.matches([*TEXT_NAMES, *LABEL_NAMES]))
    return False


def _describe_comments(path: Path, layout: Layout, grouping: dict[str, Any]) -> dict[str, Any]:
    comments = read_with_groups(path, layout, text=True, labelled=None, **grouping)
    frame, has_label = comments.frame, ~np.isnan(comments.target())
    # Where some rows have a label, the others are of no use to an audit or to training.
    counted = has_label if has_label.any() else ~has_label
    toxic = comments.target() >= TOXIC_FROM
    facts = {
        "rows": int(counted.sum()),
        "toxic": int(toxic.sum()),
        "unlabelled": int((~has_label).sum()),
        "groups": {name: int(members[counted].sum()) for name, members in comments.groups.items()},
        "toxic_in_groups": {name: int(toxic[members].sum()) for name, members in comments.groups.items()},
        "dropped": comments.dropped | (comments.unlabelled if has_label.any() else {}),
        "repeated_texts": int(frame["text"][counted].duplicated().sum()),
        "longest_text": int(frame["text"][counted].str.len().max()),
        **comments.facts,
    }
    return facts if has_label.any() else facts | {"toxic": None, "toxic_in_groups": None}
