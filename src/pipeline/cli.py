"""The `evenhand` command. Each command imports its code when it runs, so that --help is instant."""

import json
import logging
import os
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from pipeline.errors import InputError
from pipeline.paths import ROOT
from pipeline.startup import spare_the_collector

BAD_INPUT = 2
GATE_CODES = {"pass": 0, "fail": 1, "too little data": 3}

app = typer.Typer(
    help="Measure and remove several social biases at once, in toxicity classifiers and word embeddings.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

Text = Annotated[str | None, Option(help="The text column. Default: comment_text, text, comment or alike.")]
Label = Annotated[str | None, Option(help="The label column. Default: target, toxicity, toxic, label or alike.")]
LabelNames = Annotated[
    list[str] | None, Option("--map", metavar="NAME=0|1", help="What a label name means; repeatable.")
]
Groups = Annotated[
    list[str] | None,
    Option(help="Group columns, comma-separated; or 'lexicon' to match words. Default: the usual columns if any."),
]
LexiconFile = Annotated[Path | None, Option(help="A YAML file of each group's terms, to match in the text.")]
Language = Annotated[Literal["en", "ru"], Option(help="The language of the text to match.")]
Encoding = Annotated[str | None, Option(help="Default: whichever of UTF-8, UTF-16, Windows-1251 and -1252 fits.")]
Quoted = Annotated[bool, Option(help="Whether a quotation mark can open a cell.")]
Unannotated = Annotated[Literal["drop", "absent"], Option(help="An empty group cell drops its row, or means 'no'.")]
Device = Annotated[Literal["auto", "cpu", "cuda"], Option(help="auto is CUDA where there is one.")]
EncoderFolder = Annotated[str | None, Option(help="A local folder with the sentence encoder of one of our models.")]
ToxicClass = Annotated[str | None, Option(help="Which class of a transformers model is the toxic one.")]
Member = Annotated[str | None, Option(help="Which file of a zip archive holds the vectors.")]


@app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
def run() -> None:
    """Run the workflow in this folder; with no config, the demo.

    All arguments go to Snakemake, as in `evenhand run toxicity --configfile mine.yaml --cores 4`.
    It uses all cores unless told otherwise. `--profile slurm` finds the packaged profile.
    """
    from pipeline.commands.run import config_files, snakemake_arguments
    from pipeline.workflow.config_files import check_config_file

    # Unparsed, since a parser would drop the "--" that ends Snakemake's lists.
    arguments = snakemake_arguments(sys.argv[sys.argv.index("run") + 1 :], ROOT)
    for path in filter(Path.is_file, config_files(arguments)):
        check_config_file(path)
    os.execv(sys.executable, [sys.executable, "-m", "snakemake", *arguments])


@app.command()
def inspect(
    file: Path,
    kind: Annotated[
        Literal["comments", "vectors", "tagged"] | None, Option(help="Default: by the file's name and start.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON.")] = False,
    text: Text = None,
    label: Label = None,
    label_names: LabelNames = None,
    groups: Groups = None,
    lexicon: LexiconFile = None,
    language: Language = "en",
    encoding: Encoding = None,
    quoted: Quoted = True,
    unannotated: Unannotated = "drop",
    member: Member = None,
) -> None:
    """Show how a file of comments, vectors or tagged text is read."""
    import yaml

    from pipeline.commands.inspect import describe
    from pipeline.settings.comments import Layout

    layout = Layout(
        text=text, label=label, labels=_meanings(label_names), encoding=encoding, quoted=quoted, unannotated=unannotated
    )
    facts = describe(file, kind, layout, ",".join(groups) if groups else None, lexicon, language, member)
    plain = json.dumps(facts, indent=1, ensure_ascii=False)
    print(plain if as_json else yaml.safe_dump(json.loads(plain), allow_unicode=True, sort_keys=False).rstrip())


@app.command()
def audit(
    file: Path,
    out: Annotated[Path, Option(help="Folder for groups.csv, summary.json and audit.html.")],
    label: Label = None,
    score: Annotated[str | None, Option(help="The score column. Default: score.")] = None,
    threshold: Annotated[
        float | None, Option(help="Flag from this score up. Default: the model's own, or 0.5.")
    ] = None,
    text: Text = None,
    groups: Groups = None,
    lexicon: LexiconFile = None,
    language: Language = "en",
    model: Annotated[
        str | None, Option(help="Score the text first: our model's folder, or a transformers classifier.")
    ] = None,
    toxic_class: ToxicClass = None,
    encoder: EncoderFolder = None,
    device: Device = "auto",
    gate: Annotated[
        bool, Option("--gate", help="Exit with 1 if a group fails, else 3 if one has too little data.")
    ] = False,
    fpr_tolerance: Annotated[float, Option(help="Largest allowed gap from the overall FPR.")] = 0.03,
    fnr_tolerance: Annotated[float, Option(help="Largest allowed gap from the overall FNR.")] = 0.02,
    label_names: LabelNames = None,
    encoding: Encoding = None,
    quoted: Quoted = True,
    unannotated: Unannotated = "drop",
) -> None:
    """Audit any classifier, from a table of labels and scores."""
    from pipeline.commands.audit import audit as run_audit
    from pipeline.report.tables import displayed
    from pipeline.report.views import HEADERS

    result = run_audit(
        file,
        out,
        label=label,
        score=score,
        threshold=threshold,
        text=text,
        groups=",".join(groups) if groups else None,
        lexicon=lexicon,
        language=language,
        model=model,
        toxic_class=toxic_class,
        encoder=encoder,
        device=device,
        fpr_tolerance=fpr_tolerance,
        fnr_tolerance=fnr_tolerance,
        labels=_meanings(label_names),
        encoding=encoding,
        quoted=quoted,
        unannotated=unannotated,
    )
    print(
        displayed(result.groups.filter(regex="^(group|rows|f[pn]r(_low|_high)?|gate)$"), HEADERS).to_string(index=False)
    )
    print(f"\nGate: {result.summary['gate']}\nReport: {out / 'audit.html'}")
    raise typer.Exit(GATE_CODES[result.summary["gate"]] if gate else 0)


@app.command()
def predict(
    model: Annotated[str, Argument(help="A saved model's folder, or a transformers classifier.")],
    file: Annotated[Path, Argument(help="A table with a text column; - for standard input.")] = Path("-"),
    out: Annotated[Path | None, Option(help="A CSV file. Default: standard output.")] = None,
    text: Text = None,
    lines: Annotated[bool, Option("--lines", help="The input is plain text with one comment a line.")] = False,
    encoding: Encoding = None,
    quoted: Quoted = True,
    toxic_class: ToxicClass = None,
    encoder: EncoderFolder = None,
    device: Device = "auto",
) -> None:
    """Stream row, score and flagged for each comment. Needs no labels."""
    from pipeline.commands.predict import decisions, write_decisions
    from pipeline.data.comments import stream_lines, stream_texts
    from pipeline.files import refuse_overwrite
    from pipeline.settings.comments import Layout

    if out:
        refuse_overwrite(out, file)
    texts = (stream_lines if lines else stream_texts)(file, Layout(text=text, encoding=encoding, quoted=quoted))
    write_decisions(decisions(model, texts, device, encoder, toxic_class), out)


@app.command()
def debias(
    vectors: Annotated[Path, Argument(help="word2vec, GloVe or fastText vectors.")],
    out: Annotated[Path, Argument(help="word2vec binary format; or text, if it ends in .txt or .vec.")],
    identities: Annotated[
        str, Option(help="Built-in lexicons or YAML files, comma-separated.")
    ] = "gender,race,religion",
    neutralize: Annotated[
        Literal["vocabulary", "lexicon"], Option(help="All neutral words, or only the attributes.")
    ] = "vocabulary",
    normalize: Annotated[Literal["first", "late"], Option(help="Make unit vectors before or after the fit.")] = "first",
    member: Member = None,
) -> None:
    """Debias word vectors for several identities jointly."""
    from pipeline.commands.debias import debias as run_debias
    from pipeline.report.tables import displayed

    names = [name.strip() for name in identities.split(",")]
    table = run_debias(vectors, out, identities=names, neutralize=neutralize, normalize=normalize, member=member)
    print(displayed(table).to_string(index=False))
    print(f"\nWrote {out}. Retrain any model that was built on the old vectors.")


def _meanings(pairs: list[str] | None) -> dict[str, bool]:
    split = [pair.rpartition("=") for pair in pairs or ()]
    if any(not name or meaning not in ("0", "1") for name, _, meaning in split):
        raise InputError("--map takes NAME=1 for a toxic label, and NAME=0 for a harmless one.")
    return {name: meaning == "1" for name, _, meaning in split}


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
