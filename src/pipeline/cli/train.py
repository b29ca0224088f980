import logging
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option

from pipeline.cli.group_options import group_options
from pipeline.cli.options import endpoint_options, label_options, model_options, table_options, with_options


@with_options(table_options, label_options, group_options, model_options, endpoint_options)
def train(
    *,
    file: Annotated[Path | None, Argument(help="Labelled comments. With --teacher they may be left out.")] = None,
    out: Annotated[Path, Option(help="Folder for model/ and report.html. The same command resumes in it.")],
    encoder: Annotated[
        str | None, Option(help="The encoder to fine-tune, on the hub or in a folder. Default: a small one.")
    ] = None,
    each_label: Annotated[
        bool, Option("--each-label", help="Learn an output and a threshold for each of --label a,b, too.")
    ] = False,
    teach: Annotated[
        list[str] | None,
        Option(
            metavar="SOURCE",
            help="Teaching sentences besides the built-in ones: dynahate, or a labelled file. none leaves the built-in "
            "ones out. Repeatable.",
        ),
    ] = None,
    teacher: Annotated[
        str | None, Option(help="A model to learn from, or the column of --unlabelled that holds its scores.")
    ] = None,
    unlabelled: Annotated[Path | None, Option(help="Comments for the teacher to score.")] = None,
    teacher_threshold: Annotated[
        float | None, Option(help="The score from which the teacher flags. Default: its own, or 0.5.")
    ] = None,
    against: Annotated[str | None, Option(help="A column of the production model's scores, to compare with.")] = None,
    goal: Annotated[
        Literal["no-harm", "parity"], Option(help="parity accepts smaller gaps even if a group is served worse.")
    ] = "no-harm",
    recall: Annotated[float | None, Option(help="Operate at this recall. Default: that of the best F1.")] = None,
    precision: Annotated[float | None, Option(help="Operate at this precision.")] = None,
    fpr: Annotated[float | None, Option(help="Operate at this false-positive rate.")] = None,
    max_auc_loss: Annotated[float, Option(help="The most AUC to give up for fairness.")] = 0.02,
    split_column: Annotated[str | None, Option(help="A column that says train, validation or test.")] = None,
    methods: Annotated[
        str | None, Option(help="Comma-separated, such as cnn,cnn-dropout. Default: finetuned,finetuned-teaching.")
    ] = None,
    seed: Annotated[int, Option(min=0, help="Seed of the split and the training.")] = 0,
    cores: Annotated[int | None, Option(min=1, help="Default: all.")] = None,
    **options: Any,
) -> None:
    """Fine-tune a classifier with and without teaching sentences, and keep the one that the rule recommends."""
    from pipeline.commands.train import train as run_train
    from pipeline.report.document import Bullets, Document

    # A teacher may take long to score, before the workflow shows any progress.
    logging.getLogger("pipeline.progress").setLevel(logging.INFO)
    options |= {"encoder": encoder, "methods": methods, "max_auc_loss": max_auc_loss, "split_column": split_column}
    options |= {"teach": teach or (), "teacher": teacher, "unlabelled": unlabelled, "against": against, "goal": goal}
    options |= {"recall": recall, "precision": precision, "fpr": fpr, "teacher_threshold": teacher_threshold}
    trained = run_train(file, out, each_label=each_label, seed=seed, cores=cores, **options)
    print(Document("", [Bullets("", trained.findings)]).text())
    print(f"\nModel: {trained.model}\nReport: {trained.report}")
