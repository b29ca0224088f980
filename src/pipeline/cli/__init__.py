"""The `evenhand` command, one file a subcommand. Each imports its code when it runs, so that --help is instant."""

import logging
import sys

import typer

from pipeline.cli import audit, debias, inspect, predict, run
from pipeline.errors import InputError
from pipeline.startup import spare_the_collector

BAD_INPUT = 2

app = typer.Typer(
    help="Measure and remove several social biases at once, in toxicity classifiers and word embeddings.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})(run.run)
for command in (inspect.inspect, audit.audit, predict.predict, debias.debias):
    app.command()(command)


def main() -> None:
    spare_the_collector()
    logging.basicConfig(format="%(message)s")
    logging.getLogger("pipeline").setLevel(logging.INFO)
    try:
        app()
    except (InputError, OSError) as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)
    except Exception:
        # Python's own exit code for a crash, 1, would read as a failed gate.
        logging.exception("Evenhand failed.")
        sys.exit(BAD_INPUT)
