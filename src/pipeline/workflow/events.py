"""How Snakemake and its jobs tell `evenhand run` what happens: one line of JSON an event, in a file that it names."""

import json
import os
from contextlib import suppress
from typing import Any

EVENTS_VARIABLE = "EVENHAND_EVENTS"


def send_event(kind: str, **fields: Any) -> None:
    """Does nothing where there is no such file, as under bare `snakemake` or on a compute node."""
    with suppress(KeyError, OSError):
        descriptor = os.open(os.environ[EVENTS_VARIABLE], os.O_WRONLY | os.O_APPEND)
        with os.fdopen(descriptor, "wb") as file:
            file.write(json.dumps({"kind": kind, **fields}).encode() + b"\n")
