"""Let a rule call a step by the names of its inputs, outputs, wildcards and settings. `runner` is the other end."""

import json
from typing import Any

from pydantic_core import to_jsonable_python

from pipeline.workflow.code import Module, code_hash
from pipeline.workflow.stamps import STAMPS

RUNNER = "pipeline.workflow.runner"
# With -P, no file in the user's folder can take the place of a module.
STEP = "python3 -P -m " + RUNNER + " {params.function} {log:q} {params.settings:q} {params.files:q}"


def step(name: str, /, **settings: Any) -> dict[str, Any]:
    """A rule's `params`. The step "tagging.training:train" is `train` in pipeline.tagging.training.

    A setting may be a function of the wildcards. The rule reruns when a setting changes, or the step's code
    does, unless it passes `code=None`.
    """
    module, function = f"pipeline.{name}".split(":")

    def values(wildcards: Any) -> str:
        chosen = {key: value(wildcards) if callable(value) else value for key, value in settings.items()}
        return as_json({**wildcards, "code": code_hash(Module(module), function), **chosen})

    def files(wildcards: Any, input: Any, output: Any) -> list[str]:
        named = [*input.items(), *output.items()]
        pairs = ((key, path) for key, paths in named for path in ([paths] if isinstance(paths, str) else paths))
        return [f"{key}={path}" for key, path in pairs if not str(path).startswith(STAMPS)]

    return {"function": f"{module}:{function}", "settings": values, "files": files}


def as_json(value: Any) -> str:
    """Keys are sorted, so that reordering a config reruns nothing."""
    return json.dumps(to_jsonable_python(value), sort_keys=True, ensure_ascii=False, separators=(",", ":"))
