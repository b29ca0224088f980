import json
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Option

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
    from pipeline.settings.base import checked
    from pipeline.settings.comments import Layout

    grouping = {name: options.pop(name) for name in GROUP_ARGUMENTS}
    with working("Reading"):
        facts = describe(file, kind, checked(Layout, **options), **grouping)
    plain = json.dumps(facts, indent=1, ensure_ascii=False)
    print(plain if as_json else yaml.safe_dump(json.loads(plain), allow_unicode=True, sort_keys=False).rstrip())
