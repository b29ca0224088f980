from typing import Annotated, Any

from typer import Argument, Option

from pipeline.cli.options import model_options, with_options


@with_options(model_options)
def serve(
    model: Annotated[str, Argument(help="A saved model's folder, a transformers classifier, or module:function.")],
    port: Annotated[int, Option(min=0, max=65535, help="0 takes a free one.")] = 8000,
    host: Annotated[str, Option(help="Any but a loopback address needs a key in EVENHAND_API_KEY.")] = "127.0.0.1",
    alias: Annotated[
        list[str] | None, Option(metavar="NAME=LABEL", help="Also give a label's score under this name. Repeatable.")
    ] = None,
    **options: Any,
) -> None:
    """Answer requests in OpenAI's moderation format and in Perspective's."""
    from pipeline.commands.serve.server import serve as run_server

    aliases = {name: label for name, _, label in (pair.partition("=") for pair in alias or ())}
    run_server(model, host, port, aliases, **options)
