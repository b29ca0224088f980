"""Write python.md from the public names' own signatures and docstrings: `python docs/reference.py`."""

import inspect
from pathlib import Path

import evenhand
from pipeline.commands.predict import Predictor

OPENING = """# Python reference

[Commands](reference.md#python) shows these names in use. `python docs/reference.py` writes this page from the code.
"""


def _signature(name: str, function: object) -> str:
    signature = inspect.signature(function)
    bare = [parameter.replace(annotation=parameter.empty) for parameter in signature.parameters.values()]
    shown = signature.replace(parameters=[p for p in bare if p.name != "self"], return_annotation=signature.empty)
    return f"{name}{shown}"


def page() -> str:
    names = {name: getattr(evenhand, name) for name in evenhand.__all__} | {"load(model).predict": Predictor.predict}
    parts = [OPENING]
    for name, value in names.items():
        parts.append(f"## {name}\n")
        if inspect.isfunction(value):
            parts.append(f"`{_signature(name, value)}`\n")
        elif members := [f"`{member}`" for member in _members(value)]:
            parts.append(f"A class, with {', '.join(members)}.\n")
        if (text := inspect.cleandoc(value.__doc__ or "")) and not text.startswith(f"{name}("):
            parts.append(f"{text}\n")
    return "\n".join(parts)


def _members(kind: type) -> list[str]:
    methods = {name: value for name, value in vars(kind).items() if inspect.isfunction(value) and name[0] != "_"}
    fields = [name for name in inspect.get_annotations(kind) if name[0] != "_"]
    return [*fields, *(_signature(name, method) for name, method in methods.items())]


if __name__ == "__main__":
    Path(__file__).with_name("python.md").write_text(page(), encoding="utf-8")
