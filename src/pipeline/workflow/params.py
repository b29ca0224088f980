"""Values for a rule's `params`."""

import json
import re
from typing import Any

from pydantic_core import to_jsonable_python

JSON_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')


def as_json(value: Any) -> str:
    """Settings or plain values as a step reads them. Keys are sorted, so that reordering reruns nothing."""
    text = json.dumps(to_jsonable_python(value), sort_keys=True, ensure_ascii=False, separators=(",", ":"))
    # Snakemake would take "{word}" in a user's text for a wildcard.
    return JSON_STRING.sub(lambda string: string[0].replace("{", "\\u007b"), text)
