"""The `evenhand` command. Each subcommand imports its code when it runs, so that --help is instant."""

import logging
import os
import sys
from collections import Counter
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from pipeline.cli import audit, debias, export, inspect, predict, repair, run, sample, serve, train
from pipeline.errors import InputError
from pipeline.startup import spare_the_collector

BAD_INPUT = 2
CLOSED_PIPE = 141
"""As a shell reports a command that SIGPIPE ended."""
EXAMPLES = {
    "inspect": ["comments.csv", "comments.csv --text body --label verdict --map hate=1 --map normal=0"],
    "train": ["comments.csv --out fair", "comments.csv --identities all --precision 0.9 --out fair"],
    "audit": [
        "scored.csv --score p --threshold 0.7 --out audit",
        "comments.csv --model fair/model --identities all --out audit",
        "comments.csv --model http://localhost:8080 --api tei --out audit",
        "scored.csv --score new --against old --out check --gate",
        "traffic.csv --unlabelled --since yesterday --out today",
    ],
    "sample": ["traffic.csv --score p --rows 1000 --out to_label.csv"],
    "repair": ["scored.csv --score p --threshold 0.7 --out repair"],
    "predict": ["fair/model new.csv --id post_id --out scores.csv", "repair/model scored.csv --score p"],
    "export": ["fair/model --format onnx --int8 --out fair-onnx"],
    "serve": ["fair-onnx --port 8000"],
    "debias": [
        "vectors.bin fair.bin --identities gender,race",
        "sentence-transformers/all-MiniLM-L6-v2 fair-encoder --method leace",
    ],
    "init": ["comments.csv --out mine.yaml"],
    "run": ["", "--configfile mine.yaml", "toxicity --configfile mine.yaml --cores 4"],
}


def examples_of(command: str) -> str:
    lines = (f"  evenhand {command} {arguments}".rstrip() for arguments in EXAMPLES[command])
    # Click keeps the line breaks of a paragraph that begins with a backspace.
    return "\n".join(["\b", "Examples:", *lines])


class StrictCommand(TyperCommand):
    """Refuses an option that takes one value and is given twice, of which Typer would keep the last without a word."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        *_, given = self.make_parser(ctx).parse_args(args.copy())
        try:
            return super().parse_args(ctx, args)
        finally:  # Only now, since an option's callback may have to withdraw an earlier verdict.
            for option, times in Counter(given).items():
                is_switch = getattr(option, "is_flag", False) and not option.secondary_opts
                if times > 1 and not (option.multiple or is_switch):
                    names = "/".join([*option.opts, *option.secondary_opts])
                    raise InputError(f"{names} is given {times} times, and takes one value. Give it once.")


app = typer.Typer(
    help="Measure and remove several social biases at once, in toxicity classifiers and word embeddings.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
CLASSIFIER_COMMANDS = (inspect.inspect, train.train, audit.audit, sample.sample, repair.repair, predict.predict)
for command in (*CLASSIFIER_COMMANDS, export.export, serve.serve, debias.debias, inspect.init):
    app.command(cls=StrictCommand, epilog=examples_of(command.__name__))(command)
app.command(epilog=examples_of("run"), context_settings={"allow_extra_args": True, "ignore_unknown_options": True})(
    run.run
)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"evenhand {version('evenhand')}")
        raise typer.Exit


@app.callback()
def _common_options(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version and exit.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """Typer takes the options that come before any command from here."""


def main() -> None:
    spare_the_collector()
    logging.basicConfig(format="%(message)s")
    logging.getLogger("pipeline").setLevel(logging.INFO)
    # Progress is shown as bars, and so only on a terminal.
    logging.getLogger("pipeline.progress").setLevel(logging.WARNING)
    if not (sys.stderr and sys.stderr.isatty()):
        os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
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
