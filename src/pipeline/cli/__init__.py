"""The `evenhand` command, one file a subcommand. Each imports its code when it runs, so that --help is instant."""

import logging
import os
import sys

import typer

from pipeline.cli import audit, debias, inspect, predict, repair, run, train
from pipeline.errors import InputError
from pipeline.startup import spare_the_collector

BAD_INPUT = 2
CLOSED_PIPE = 141
"""As a shell reports a command that SIGPIPE ended."""

app = typer.Typer(
    help="Measure and remove several social biases at once, in toxicity classifiers and word embeddings.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})(run.run)
for command in (train.train, inspect.inspect, audit.audit, repair.repair, predict.predict, debias.debias):
    app.command()(command)


def main() -> None:
    spare_the_collector()
    logging.basicConfig(format="%(message)s")
    logging.getLogger("pipeline").setLevel(logging.INFO)
    code = _run()
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError as error:
            # Python would flush again as it ends, and then exit with a code of its own.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
            code = code or (CLOSED_PIPE if isinstance(error, BrokenPipeError) else BAD_INPUT)
    sys.exit(code)


def _run() -> int | str | None:
    """The exit code. Python and Typer end a crash, an abort and a closed pipe with 1, which reads as a failed gate."""
    try:
        app()
    except SystemExit as stop:
        if isinstance(stop.__context__, BrokenPipeError):
            return CLOSED_PIPE
        return BAD_INPUT if isinstance(stop.__context__, typer.Abort) else stop.code
    except BrokenPipeError:
        return CLOSED_PIPE
    except (InputError, OSError) as error:
        logging.error("Error: %s", error)
    except Exception:
        logging.exception("Evenhand failed.")
    return BAD_INPUT
