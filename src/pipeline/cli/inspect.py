"""The two commands that only look at a file."""

import json
import shlex
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option

from pipeline.cli.display import working
from pipeline.cli.group_options import GROUP_ARGUMENTS, group_options
from pipeline.cli.options import label_options, table_options, with_options


@with_options(table_options, label_options, group_options)
def inspect(
    file: Path,
    kind: Annotated[
        Literal["comments", "vectors", "tagged"] | None, Option(help="Default: by the file's name and start.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON.")] = False,
    **options: Any,
) -> None:
    """Show how a file of comments, vectors or tagged text is read."""
    import yaml

    from pipeline.commands.inspect import describe

    with working("Reading"):
        plain = json.dumps(describe(file, kind, **_arguments(options)), indent=1, ensure_ascii=False)
    print(plain if as_json else yaml.safe_dump(json.loads(plain), allow_unicode=True, sort_keys=False).rstrip())


@with_options(table_options, label_options, group_options)
def init(
    file: Annotated[Path, Argument(help="Labelled comments, or word vectors.")],
    out: Annotated[Path, Option(help="The config to write. It must not exist yet.")] = Path("evenhand.yaml"),
    **options: Any,
) -> None:
    """Write a short config for `evenhand run`, from what `inspect` finds in a file."""
    from pipeline.commands.init import write_config

    with working("Reading"):
        write_config(file, out, **_arguments(options))
    command = shlex.join(["evenhand", "run", "--configfile", str(out)])
    print(f"Wrote {out}. Read it, and then type this in the same folder:\n{command}")


def _arguments(options: dict[str, Any]) -> dict[str, Any]:
    from pipeline.settings.base import checked
    from pipeline.settings.comments import Layout

    grouping = {name: options.pop(name) for name in GROUP_ARGUMENTS}
    return {"layout": checked(Layout, **options), **grouping}
