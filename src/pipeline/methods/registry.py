"""Find a method by its name. Each other module of this folder is a built-in one, named after its file."""

from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import to_jsonable_python

from pipeline.errors import InputError
from pipeline.methods.base import Method, Search
from pipeline.plugins import find_class
from pipeline.settings.base import explain, merged
from pipeline.settings.toxicity import Toxicity

BUILT_IN = sorted({path.stem for path in Path(__file__).parent.glob("[!_]*.py")} - {"base", "registry"})


def find_method(name: str) -> type[Method]:
    if ":" in name:
        return find_class(name, Method)
    if name not in BUILT_IN:
        raise InputError(
            f"toxicity.methods: there is no method {name!r}. The built-in ones are {', '.join(BUILT_IN)}. "
            "Each takes the prefixes finetuned- and masking-, and finetuned alone has no mitigation. "
            "Name your own as package.module:Class."
        )
    module = import_module(f"pipeline.methods.{name}")
    return next(value for key, value in vars(module).items() if key.lower() == name and isinstance(value, type))


def configured(name: str, given: Mapping[str, Any], study: Toxicity) -> Method:
    rest = "finetuned-baseline" if name == "finetuned" else name
    finetuned, rest = rest.startswith("finetuned-"), rest.removeprefix("finetuned-")
    kind = find_method(rest.removeprefix("masking-"))
    defaults = kind.defaults(study) | ({"mask": True} if rest.startswith("masking-") else {})
    if finetuned and kind.cannot_be_finetuned:
        raise InputError(f"toxicity.methods: there is no {name}, because {kind.cannot_be_finetuned}.")
    if finetuned:
        # A change to the head's training must not fine-tune again.
        defaults = {key: value for key, value in defaults.items() if key != "training"} | {"finetune": study.finetune}
    elif given.get("finetune") is not None:
        raise InputError(f"toxicity.methods: to give {name} `finetune` settings, call it finetuned-{name}.")
    try:
        method = kind.model_validate(merged(to_jsonable_python(defaults), given))
        if "search" not in given:
            method = method.replace(search=_open_to_search(method, given) if study.search else ())
        method.candidates()
        return method
    except ValidationError as error:
        raise InputError(f"The settings of the method {name} are not valid.\n{explain(error)}") from None


def _open_to_search(method: Method, given: Mapping[str, Any]) -> Search:
    """The method's own candidates, less those that would undo a setting of its entry or could change nothing."""
    fixed = set(given)
    if method.finetune:
        fixed |= {"training", "head"}
    if method.builds_on_baseline:
        fixed.add("constraints")
    return tuple(changes for changes in method.search if not fixed & set(changes))
