"""Options that several commands share. Each group is a function from its flags to the Python API's arguments."""

import os
from collections.abc import Callable
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Option

from pipeline.errors import InputError

Device = Annotated[Literal["auto", "cpu", "cuda"], Option(help="auto is CUDA where there is one.")]
Member = Annotated[str | None, Option(help="A file of a zip archive, a sheet of a workbook, or a folder's files.")]
Weight = Annotated[
    str | None,
    Option(help="A column of how many comments each row stands for, or 'none'. A file from sample needs no mention."),
]
Command = Callable[..., None]


def with_options(*groups: Callable[..., dict[str, Any]]) -> Callable[[Command], Command]:
    """Give a command the groups' flags. It receives their arguments in `**options`."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def call(**given: Any) -> None:
            for group in groups:
                given |= group(**{name: given.pop(name) for name in signature(group).parameters})
            command(**given)

        # The command's own parameter comes first, and so can reword a group's.
        named: dict[str, Parameter] = {}
        for function in (command, *groups):
            for name, parameter in signature(function).parameters.items():
                if parameter.kind != parameter.VAR_KEYWORD:
                    named.setdefault(name, parameter.replace(kind=parameter.KEYWORD_ONLY))
        call.__signature__ = Signature(list(named.values()))  # type: ignore[attr-defined]
        return call

    return decorate


def table_options(
    text: Annotated[str | None, Option(help="The text column. Default: comment_text, text, comment or alike.")] = None,
    id: Annotated[str | None, Option(help="A column of your own identifiers, for per-row outputs.")] = None,
    encoding: Annotated[
        str | None, Option(help="Default: whichever of UTF-8, UTF-16, Windows-1251 and -1252 fits.")
    ] = None,
    quoted: Annotated[
        bool | None, Option(help="Whether a quotation mark can open a cell. Default: yes, unless that joins rows.")
    ] = None,
    header: Annotated[bool, Option(help="Without a header, the columns are called 1, 2, 3 and so on.")] = True,
    member: Member = None,
    categories: Annotated[
        list[str] | None, Option(metavar="COLUMN", help="Columns whose cells name groups, comma-separated.")
    ] = None,
    separator: Annotated[
        str | None, Option(help="What stands between names in a cell. Default: any of , ; | # and a line break.")
    ] = None,
    score_map: Annotated[
        list[str] | None,
        Option(metavar="NAME=SCORE|drop", help="A score given as a name, or a mark of failure. Repeatable."),
    ] = None,
) -> dict[str, Any]:
    return {
        "text": text,
        "id": id,
        "encoding": encoding,
        "quoted": quoted,
        "header": header,
        "member": member,
        "categories": ",".join(categories) if categories else (),
        "separator": separator,
        "score_map": _mapping("--score-map", score_map),
    }


def label_options(
    label: Annotated[
        str | None, Option(help="The label column, or several with commas. Default: target, toxicity, label or alike.")
    ] = None,
    names: Annotated[
        list[str] | None,
        Option("--map", metavar="NAME=0|1|drop", help="What a label name means; '*' is all others. Repeatable."),
    ] = None,
    label_from: Annotated[float | None, Option(help="For labels on a scale: toxic from this number up.")] = None,
    label_lists: Annotated[
        Literal["any", "majority"] | None, Option(help="A cell that lists labels is toxic if any is, or if most are.")
    ] = None,
    unannotated: Annotated[
        Literal["drop", "absent"], Option(help="An empty group cell drops its row, or means 'no'.")
    ] = "drop",
) -> dict[str, Any]:
    labels = _mapping("--map", names)
    if set(labels.values()) - {"0", "1", "drop"}:
        raise InputError("--map takes NAME=1 for a toxic label, NAME=0 for a harmless one, and NAME=drop for neither.")
    return {
        "label": label,
        "labels": labels,
        "label_from": label_from,
        "label_lists": label_lists,
        "unannotated": unannotated,
    }


def _mapping(option: str, pairs: list[str] | None) -> dict[str, str]:
    mapping: dict[str, str] = {}
    for name, _, meaning in (pair.rpartition("=") for pair in pairs or ()):
        if not name:
            raise InputError(f"{option} takes NAME=1 for toxic, NAME=0 for harmless, and NAME=drop for neither.")
        if mapping.setdefault(name, meaning) != meaning:
            raise InputError(f"{option} gives one name two meanings. Remove one.")
    return mapping


def weight_options(
    weight: Weight = None,
    also: Annotated[
        Path | None, Option(help="The rows that sample left out for having labels already: its *.labelled.csv.")
    ] = None,
) -> dict[str, Any]:
    return {"weight": weight, "also": also}


def model_options(
    toxic_class: Annotated[
        list[str] | None, Option(help="Which of the model's classes or labels count as toxic, comma-separated.")
    ] = None,
    activation: Annotated[
        Literal["softmax", "sigmoid", "none"] | None,
        Option(help="For a transformers model's classes: exclusive, independent, or a regression's raw values."),
    ] = None,
    encoder: Annotated[
        str | None, Option(help="A local folder with the sentence encoder of one of our models.")
    ] = None,
    worst_window: Annotated[
        bool, Option("--worst-window", help="Read long comments to their end, as Evenhand's own models always do.")
    ] = False,
    window_tokens: Annotated[
        int | None, Option(help="Score each comment that is longer than this by its worst window of this many tokens.")
    ] = None,
    device: Device = "auto",
) -> dict[str, Any]:
    classes = ",".join(toxic_class) if toxic_class else None
    windows = {"worst_window": worst_window, "window_tokens": window_tokens}
    return {"toxic_class": classes, "activation": activation, "encoder": encoder, "device": device, **windows}


def endpoint_options(
    api: Annotated[
        Literal["moderation", "chat", "tei"] | None,
        Option(help="The wire format of a model that is a URL. Its key comes from EVENHAND_API_KEY."),
    ] = None,
    api_model: Annotated[str | None, Option(help="The model's name on that server.")] = None,
    policy: Annotated[
        str | None, Option(metavar="FILE|TEXT", help="For chat: the prompt that says what is not allowed.")
    ] = None,
    toxic_word: Annotated[str | None, Option(help="For chat: the verdict on a toxic comment. Default: unsafe.")] = None,
    harmless_word: Annotated[str | None, Option(help="For chat: the other verdict. Default: safe.")] = None,
    rate: Annotated[float | None, Option(help="The most requests a second. Default: 500.")] = None,
    concurrency: Annotated[
        int | None, Option(help="The most requests at a time. Default: 32, or fewer for a slow server.")
    ] = None,
    timeout: Annotated[float | None, Option(help="Seconds to wait for a reply. Default: 60.")] = None,
    cache: Annotated[bool, Option(help="Whether an endpoint's answers are kept on disk and used again.")] = True,
) -> dict[str, Any]:
    """Only those that were given, so that a command can refuse them where it has no URL."""
    # Unlike Path.exists, this takes a text that is too long for a file's name.
    prompt = Path(policy) if policy and os.path.exists(policy) else policy  # noqa: PTH110
    options = {"api": api, "api_model": api_model, "policy": prompt, "cache": None if cache else False}
    options |= {"toxic_word": toxic_word, "harmless_word": harmless_word}
    sending = {"rate": rate, "concurrency": concurrency, "timeout": timeout}
    return {name: value for name, value in (options | sending).items() if value is not None}
