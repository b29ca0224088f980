"""Write config/config.yaml and config/schema.json from the settings: `python -m pipeline.settings.export`."""

import json
import textwrap
from collections.abc import Iterator

import yaml

from pipeline.files import write_text
from pipeline.paths import ROOT
from pipeline.settings.base import Settings
from pipeline.settings.config import Config

HEADER = """\
# Every setting with its default. Put those that you change in a file of your own, and pass it with
# --configfile. Relative paths start from the folder in which you run.
# Made from src/pipeline/settings by `python -m pipeline.settings.export`.
"""


def defaults_text() -> str:
    return HEADER + "\n".join(_lines(Config(), "")) + "\n"


def schema_text() -> str:
    return json.dumps(Config.model_json_schema(), indent=1) + "\n"


def _lines(settings: Settings, indent: str) -> Iterator[str]:
    plain = settings.model_dump(mode="json")
    for key, field in type(settings).model_fields.items():
        value = getattr(settings, key)
        if not indent:
            yield ""
        yield from (f"{indent}# {line}" for line in textwrap.wrap(field.description or "", 100))
        if isinstance(value, Settings):
            yield f"{indent}{key}:"
            yield from _lines(value, indent + "  ")
        elif isinstance(value, tuple) and value and isinstance(value[0], Settings):
            yield f"{indent}{key}:"
            yield from (f"{indent}  - {_inline(item)}" for item in plain[key])
        else:
            yield f"{indent}{key}: {_inline(plain[key])}"


def _inline(value: object) -> str:
    return yaml.safe_dump([value], default_flow_style=True, sort_keys=False, width=200).strip()[1:-1]


if __name__ == "__main__":
    write_text(ROOT / "config" / "config.yaml", defaults_text())
    write_text(ROOT / "config" / "schema.json", schema_text())
