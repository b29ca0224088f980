import json
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Option

from pipeline.cli.options import Member, group_options, label_options, table_options, with_options


@with_options(table_options, label_options, group_options)
def inspect(
    file: Path,
    kind: Annotated[
        Literal["comments", "vectors", "tagged"] | None, Option(help="Default: by the file's name and start.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON.")] = False,
    member: Member = None,
    **options: Any,
) -> None:
    """Show how a file of comments, vectors or tagged text is read."""
    import yaml

    from pipeline.commands.inspect import describe
    from pipeline.settings.comments import Layout

    groups, lexicon, language = map(options.pop, ("groups", "lexicon", "language"))
    facts = describe(file, kind, Layout(**options), groups, lexicon, language, member)
    plain = json.dumps(facts, indent=1, ensure_ascii=False)
    print(plain if as_json else yaml.safe_dump(json.loads(plain), allow_unicode=True, sort_keys=False).rstrip())
