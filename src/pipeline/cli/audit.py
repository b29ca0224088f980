import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Context, Exit, Option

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
from pipeline.errors import InputError


def _clear_on_mistake(context: Context, out: Path) -> Path:
    """A mistake in another option ends the command before the audit starts, and must leave no earlier verdict."""
    from pipeline.outputs import clear_folder

    def clear() -> None:
        if not (context.meta.get("started") or isinstance(sys.exception(), Exit)):
            with suppress(InputError):
                clear_folder(out, "audit", [context.params.get("file")])

    context.find_root().call_on_close(clear)
    return out


@with_options(table_options, label_options, weight_options, group_options, model_options, endpoint_options)
def audit(
    context: Context,
    out: Annotated[
        Path,
        Option(help="Folder for audit.html, the summaries and the tables.", callback=_clear_on_mistake, is_eager=True),
    ],
    file: Annotated[
        Path | None, Argument(help="Without one, --model takes the behaviour tests alone.", is_eager=True)
    ] = None,
    score: Annotated[str | None, Option(help="The score column. Default: score.")] = None,
    threshold: Annotated[
        list[float] | None, Option(help="Flag from this score up. Repeatable. Default: the model's own, or 0.5.")
    ] = None,
    each_label: Annotated[
        bool, Option("--each-label", help="Judge each of --label a,b apart, by --score c,d or the model's labels.")
    ] = False,
    slice: Annotated[str | None, Option(help="A column of kinds of row, whose errors are shown and not gated.")] = None,
    model: Annotated[
        str | None, Option(help="Score the text with our model, a transformers classifier, module:function or a URL.")
    ] = None,
    against: Annotated[
        str | None, Option(help="A column of old scores. The gate then judges how much worse the new ones are.")
    ] = None,
    against_threshold: Annotated[
        list[float] | None,
        Option(help="The old scores' threshold, one for each new one. Default: --threshold, or 0.5."),
    ] = None,
    match_flag_rate: Annotated[
        bool, Option("--match-flag-rate", help="Use the new threshold that flags as many comments as the old one did.")
    ] = False,
    gate: Annotated[
        bool, Option("--gate", help="Exit with 1 if a check fails, else 3 if one has too little data.")
    ] = False,
    allow_little_data: Annotated[
        bool,
        Option(
            "--allow-little-data",
            help="Like --gate, but too few rows exit with 0. A meaningless audit, as of a constant score, still has 3.",
        ),
    ] = False,
    fpr_tolerance: Annotated[float, Option(help="Allowed gap from the overall FPR; with --against, rise.")] = 0.03,
    fnr_tolerance: Annotated[float, Option(help="Allowed gap from the overall FNR; with --against, rise.")] = 0.02,
    min_recall: Annotated[float | None, Option(help="Least recall over all comments that the gate allows.")] = None,
    max_fpr: Annotated[float | None, Option(help="Highest FPR over all comments that the gate allows.")] = None,
    behaviours: Annotated[bool, Option(help="Whether --model also gets the test sentences and respellings.")] = True,
    texts: Annotated[bool, Option(help="Whether outputs may hold comments, and words taken from them.")] = True,
    keep_repeats: Annotated[
        bool, Option("--keep-repeats", help="Count every row, also those that repeat a comment.")
    ] = False,
    unlabelled: Annotated[
        bool, Option("--unlabelled", help="Read no labels: give each group's flag rate, and no verdict.")
    ] = False,
    since: Annotated[Path | None, Option(help="The folder of an earlier audit, to see which flag rates moved.")] = None,
    title: Annotated[str | None, Option(help="The title of the page to sign.")] = None,
    revision: Annotated[
        str | None, Option(help="The model's version, for that page. Default: the model's own.")
    ] = None,
    **options: Any,
) -> None:
    """Audit any classifier, from a table of labels and scores, or by its behaviour on test sentences."""
    from pipeline.auditing.page import terminal_text
    from pipeline.commands.audit import audit as run_audit

    options |= {"score": score, "threshold": threshold, "against": against, "against_threshold": against_threshold}
    options |= {"each_label": each_label, "slice": slice, "match_flag_rate": match_flag_rate, "behaviours": behaviours}
    options |= {"fpr_tolerance": fpr_tolerance, "fnr_tolerance": fnr_tolerance, "min_recall": min_recall}
    options |= {"max_fpr": max_fpr, "unlabelled": unlabelled, "since": since, "title": title, "revision": revision}
    context.meta["started"] = True
    with working("Auditing"):
        result = run_audit(file, out, model=model, texts=texts, keep_repeats=keep_repeats, **options)
    print(terminal_text(result, out, allow_little_data))
    raise Exit(result.exit_code(allow_little_data) if gate or allow_little_data else 0)
