"""Say how a file is read."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from pipeline.commands.grouping import read_with_groups
from pipeline.data.comments import TEXT_NAMES
from pipeline.data.label_columns import LABEL_NAMES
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
    comments = read_with_groups(path, layout, text=True, **grouping)
    labels = comments.frame["label"].to_numpy()
    return {
        "rows": len(labels),
        "toxic": int(labels.sum()),
        "groups": {name: int(members.sum()) for name, members in comments.groups.items()},
        "toxic_in_groups": {name: int(labels[members].sum()) for name, members in comments.groups.items()},
        "dropped": comments.dropped,
        "repeated_texts": int(comments.frame["text"].duplicated().sum()),
        "longest_text": int(comments.frame["text"].str.len().max()),
        **comments.facts,
    }
