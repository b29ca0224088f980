from pathlib import Path
from typing import Annotated, Any

from typer import Option

from pipeline.cli.display import working
from pipeline.cli.group_options import group_options
from pipeline.cli.options import Weight, label_options, table_options, with_options


@with_options(table_options, label_options, group_options)
def sample(
    file: Path,
    rows: Annotated[int, Option(help="How many rows you can label.")],
    out: Annotated[Path, Option(help="The CSV file for the chosen rows and their weights.")],
    score: Annotated[str | None, Option(help="The score column. Default: score.")] = None,
    threshold: Annotated[float | None, Option(help="The score from which you flag. Default: 0.5.")] = None,
    unlabelled: Annotated[bool, Option("--unlabelled", help="Take no column for labels, whatever its name.")] = False,
    weight: Weight = None,
    seed: Annotated[int, Option(help="Another seed draws other rows.")] = 0,
    **options: Any,
) -> None:
    """Choose the rows of your traffic whose labels say most about each group's error rates."""
    from pipeline.commands.sample import sample as run_sample
    from pipeline.commands.sample import terminal_text

    options |= {"score": score, "threshold": threshold, "unlabelled": unlabelled, "weight": weight, "seed": seed}
    with working("Choosing"):
        selection = run_sample(file, out, rows=rows, **options)
    print(terminal_text(selection, out))
