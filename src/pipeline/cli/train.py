from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from pipeline.cli.group_options import group_options
from pipeline.cli.options import Device, label_options, table_options, with_options


@with_options(table_options, label_options, group_options)
def train(
    file: Annotated[Path, Argument(help="Labelled comments.")],
    out: Annotated[Path, Option(help="Folder for model/ and report.html. The same command resumes in it.")],
    encoder: Annotated[
        str | None, Option(help="The encoder to fine-tune, on the hub or in a folder. Default: a small one.")
    ] = None,
    recall: Annotated[float | None, Option(help="Operate at this recall. Default: that of the best F1.")] = None,
    precision: Annotated[float | None, Option(help="Operate at this precision.")] = None,
    fpr: Annotated[float | None, Option(help="Operate at this false-positive rate.")] = None,
    max_auc_loss: Annotated[float, Option(help="The most AUC to give up for fairness.")] = 0.02,
    split_column: Annotated[str | None, Option(help="A column that says train, validation or test.")] = None,
    methods: Annotated[
        str | None,
        Option(
            help="Comma-separated, such as cnn,cnn-dropout. Default: finetuned,finetuned-uniform,finetuned-masking."
        ),
    ] = None,
    device: Device = "auto",
    seed: Annotated[int, Option(min=0, help="Seed of the split and the training.")] = 0,
    cores: Annotated[int | None, Option(min=1, help="Default: all.")] = None,
    **options: Any,
) -> None:
    """Fine-tune a classifier with and without mitigation, and keep the one that the rule recommends."""
    from pipeline.commands.train import train as run_train
    from pipeline.report.document import Bullets, Document

    options |= {"encoder": encoder, "methods": methods, "max_auc_loss": max_auc_loss, "split_column": split_column}
    options |= {"recall": recall, "precision": precision, "fpr": fpr, "device": device, "seed": seed, "cores": cores}
    trained = run_train(file, out, **options)
    print(Document("", [Bullets("", trained.findings)]).text())
    print(f"\nModel: {trained.model}\nReport: {trained.report}")
