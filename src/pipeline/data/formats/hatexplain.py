"""HateXplain's official dataset.json (Mathew et al. 2021) as rows of a table."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pipeline.errors import InputError

GROUP_OF_TARGET = {
    "Men": "male",
    "Women": "female",
    "African": "black",
    "Caucasian": "white",
    "Christian": "christian",
    "Jewish": "jewish",
    "Islam": "muslim",
}
IS_TOXIC = {"hatespeech": 1, "offensive": 1, "normal": 0}


def is_hatexplain(content: Any) -> bool:
    first = next(iter(content.values()), None) if isinstance(content, dict) else None
    return isinstance(first, dict) and "post_tokens" in first


def hatexplain_records(path: Path, posts: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """The label is the majority's, or empty without one. A group's cell is the share who named it as target."""
    for post_id, post in posts.items():
        try:
            annotators = post["annotators"]
            [(label, votes)] = Counter(annotator["label"] for annotator in annotators).most_common(1)
            targets = Counter(target for annotator in annotators for target in set(annotator["target"]))
            yield {
                "id": post_id,
                "comment_text": " ".join(post["post_tokens"]),
                "target": IS_TOXIC[label] if 2 * votes > len(annotators) else None,
                **{group: targets[target] / len(annotators) for target, group in GROUP_OF_TARGET.items()},
            }
        except (KeyError, TypeError, ValueError) as error:
            raise InputError(f"{path}: the post {post_id!r} is not in HateXplain's layout ({error!r}).") from error
