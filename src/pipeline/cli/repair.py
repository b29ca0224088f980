from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Option

from pipeline.cli.display import working
from pipeline.cli.group_options import group_options
from pipeline.cli.options import (
    endpoint_options,
    label_options,
    model_options,
    table_options,
    weight_options,
    with_options,
)


@with_options(table_options, label_options, weight_options, group_options, model_options, endpoint_options)
def repair(
    file: Path,
    out: Annotated[Path, Option(help="Folder for model/, report.html and predictions.csv.")],
    goal: Annotated[
        Literal["no-harm", "parity"],
        Option(help="no-harm reads the text, and lets no group pay. parity evens out the rates by shifts, at a price."),
    ] = "no-harm",
    score: Annotated[str | None, Option(help="The score column. Default: score.")] = None,
    threshold: Annotated[
        list[float] | None, Option(help="The score from which you flag. Repeatable. Default: the model's own, or 0.5.")
    ] = None,
    check: Annotated[Path | None, Option(help="A later file with the same columns, to measure the repair on.")] = None,
    live_groups: Annotated[
        bool, Option("--live-groups", help="Live traffic has the group columns too, so --goal parity may use them.")
    ] = False,
    encoder: Annotated[
        str | None, Option(help="The corrector's sentence encoder: a folder or a hub name. Default: the language's.")
    ] = None,
    model: Annotated[
        str | None, Option(help="Score the text with a model: a folder, a hub name, a URL or module:function.")
    ] = None,
    max_auc_loss: Annotated[float, Option(help="The most AUC that the repair may cost.")] = 0.02,
    texts: Annotated[bool, Option(help="Whether the outputs quote comments.")] = True,
    **options: Any,
) -> None:
    """Correct a classifier's scores so that it errs less, and no group pays."""
    from pipeline.auditing.repair_page import terminal_text
    from pipeline.commands.repair import repair as run_repair

    options |= {"score": score, "threshold": threshold, "model": model, "max_auc_loss": max_auc_loss, "texts": texts}
    options |= {"goal": goal, "check": check, "live_groups": live_groups, "encoder": encoder}
    with working("Repairing"):
        result = run_repair(file, out, **options)
    print(terminal_text(result.summary, result.sql, out))
