import logging
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Context, Option

from pipeline.cli.display import working
from pipeline.cli.group_options import group_options
from pipeline.cli.options import label_options, table_options, with_options


@with_options(table_options, label_options, group_options)
def export(
    context: Context,
    model: Annotated[Path, Argument(help="A saved model's folder.")],
    out: Annotated[Path, Option(help="The folder to write. An earlier export in it is replaced.")],
    format: Annotated[Literal["onnx", "transformers"], Option(help="What is to run the model.")] = "onnx",
    int8: Annotated[bool, Option("--int8", help="For onnx: 8-bit weights, which are smaller and faster.")] = False,
    prune: Annotated[
        float | None,
        Option(help="With --int8: the share of the network to remove. Default: 0.55 if that passes the check, else 0."),
    ] = None,
    check: Annotated[
        Path | None, Option(help="Labelled comments to check the export on. Default: the model's held-out rows.")
    ] = None,
    encoder: Annotated[str | None, Option(help="A local folder with the model's frozen sentence encoder.")] = None,
    **options: Any,
) -> None:
    """Write a model as a folder that runs without Evenhand, and check that it decides as the model does."""
    from pipeline.commands.export import export as run_export

    if getattr(context.get_parameter_source("language"), "name", None) == "DEFAULT":
        options["language"] = None  # The model's own.
    logging.getLogger("pipeline.progress").setLevel(logging.INFO)
    options |= {"format": format, "int8": int8, "prune": prune, "check": check, "encoder": encoder}
    with working("Exporting"):
        exported = run_export(model, out, **options)
    print(exported.text())
