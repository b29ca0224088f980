from pathlib import Path
from typing import Annotated, Any

from typer import Context, Option

from pipeline.cli.display import working
from pipeline.cli.group_options import group_options
from pipeline.cli.options import label_options, model_options, table_options, with_options


@with_options(table_options, label_options, group_options, model_options)
def repair(
    context: Context,
    file: Path,
    out: Annotated[Path, Option(help="Folder for model/, report.html and predictions.csv.")],
    score: Annotated[str | None, Option(help="The score column. Default: score.")] = None,
    threshold: Annotated[
        float | None, Option(help="The score from which you flag. Default: the model's own, or 0.5.")
    ] = None,
    model: Annotated[
        str | None, Option(help="Score the text with our model, a transformers classifier or module:function.")
    ] = None,
    max_auc_loss: Annotated[float, Option(help="The most AUC that the repair may cost.")] = 0.02,
    texts: Annotated[bool, Option(help="Whether the outputs quote comments.")] = True,
    **options: Any,
) -> None:
    """Narrow a classifier's gaps by shifting its scores for each group, and show who pays."""
    from pipeline.auditing.repair_page import terminal_text
    from pipeline.commands.repair import repair as run_repair

    options |= {"score": score, "threshold": threshold, "model": model, "max_auc_loss": max_auc_loss, "texts": texts}
    if getattr(context.get_parameter_source("language"), "name", None) == "DEFAULT":
        options["language"] = None  # The model's own, if it has one.
    with working("Repairing"):
        result = run_repair(file, out, **options)
    print(terminal_text(result.summary, result.sql, out))
