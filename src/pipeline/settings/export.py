"""Write config/config.yaml and config/schema.json from the settings: `python -m pipeline.settings.export`."""

import ast
import inspect
import json
import textwrap
from collections.abc import Iterator
from itertools import pairwise

import yaml
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core.core_schema import ModelSchema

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
    return json.dumps(Config.model_json_schema(schema_generator=Described), indent=1) + "\n"


class Described(GenerateJsonSchema):
    def model_schema(self, schema: ModelSchema) -> JsonSchemaValue:
        result, docstrings = super().model_schema(schema), _docstrings(schema["cls"])
        for key in docstrings.keys() & result["properties"].keys():
            result["properties"][key]["description"] = docstrings[key]
        return result


def _docstrings(kind: type) -> dict[str, str]:
    """Each field's. pydantic could read them, but would do so in every job, for a third of a second."""
    docstrings = {}
    for parent in (parent for parent in reversed(kind.__mro__) if issubclass(parent, Settings)):
        for pair in pairwise(ast.iter_child_nodes(ast.parse(inspect.getsource(parent)).body[0])):
            match pair:
                case ast.AnnAssign(target=ast.Name(id=key)), ast.Expr(value=ast.Constant(value=str(text))):
                    docstrings[key] = inspect.cleandoc(text)
    return docstrings


def _lines(settings: Settings, indent: str) -> Iterator[str]:
    plain, docstrings = settings.model_dump(mode="json"), _docstrings(type(settings))
    for key, value in settings:
        if not indent:
            yield ""
        yield from (f"{indent}# {line}" for line in textwrap.wrap(docstrings.get(key, ""), 100))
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
