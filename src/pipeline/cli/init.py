import shlex
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from pipeline.cli.display import working
from pipeline.cli.group_options import GROUP_ARGUMENTS, group_options
from pipeline.cli.options import label_options, table_options, with_options


@with_options(table_options, label_options, group_options)
def init(
    file: Annotated[Path, Argument(help="Labelled comments, or word vectors.")],
    out: Annotated[Path, Option(help="The config to write. It must not exist yet.")] = Path("evenhand.yaml"),
    **options: Any,
) -> None:
    """Write a short config for `evenhand run`, from what `inspect` finds in a file."""
    from pipeline.commands.init import write_config
    from pipeline.settings.base import checked
    from pipeline.settings.comments import Layout

    grouping = {name: options.pop(name) for name in GROUP_ARGUMENTS}
    with working("Reading"):
        write_config(file, out, checked(Layout, **options), **grouping)
    command = shlex.join(["evenhand", "run", "--configfile", str(out)])
    print(f"Wrote {out}. Read it, and then type this in the same folder:\n{command}")
