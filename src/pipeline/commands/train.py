"""Train a strong and fair model from one file, through the workflow, with no config."""

import shutil
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd
import yaml

from pipeline.commands.grouping import GroupedComments, read_with_groups
from pipeline.commands.watched_run import run_workflow
from pipeline.data.chosen_groups import GivenIdentities, GivenLexicons, listed
from pipeline.data.languages import language_mismatch
from pipeline.data.lexicons import known_terms
from pipeline.data.splits import positions, split_table
from pipeline.data.tables import Source, as_source, path_of
from pipeline.errors import InputError
from pipeline.files import read_json, write_text
from pipeline.outputs import WHOLE_FOLDER, has_written, output_folder, refuse_inputs
from pipeline.report.overview import training_report
from pipeline.report.section import Section
from pipeline.settings.base import checked
from pipeline.settings.comments import Layout
from pipeline.settings.config import resolve
from pipeline.settings.identities import BUILT_IN_GROUPS, PAPER_IDENTITIES, Identity
from pipeline.settings.languages import DEFAULT_LANGUAGE, MULTILINGUAL_ENCODER, get_language
from pipeline.settings.toxicity import HELD_OUT, Toxicity
from pipeline.toxicity.plan import ToxicityPlan

FEWEST_ROWS, FEWEST_OF_A_LABEL = 100, 20
METHODS = ("finetuned", "finetuned-uniform", "finetuned-masking")
NAME = "train"
CONFIG_FILES = ("config.yaml", "lexicon.yaml", "comments.csv")


@dataclass(frozen=True)
class Trained:
    model: Path
    """The recommended model's folder, for `load` and `predict`."""
    report: Path
    variant: str
    findings: list[str]


def train(
    file: str | Source,
    out: str | Path,
    *,
    encoder: str | Path | None = None,
    methods: Sequence[str] | str | None = None,
    recall: float | None = None,
    precision: float | None = None,
    fpr: float | None = None,
    max_auc_loss: float = Toxicity().max_auc_loss,
    split_column: str | None = None,
    groups: Sequence[str] | str | None = None,
    identities: GivenIdentities = None,
    lexicon: GivenLexicons = None,
    exclude: Sequence[str] | str | None = None,
    language: str = DEFAULT_LANGUAGE,
    device: str = "auto",
    seed: int = 0,
    cores: int | None = None,
    **reading: Any,
) -> Trained:
    """Write out/model and out/report.html. Work is kept in out/work, so that the same call resumes.

    `file` is a path or a DataFrame. The other arguments are the options of `evenhand train`, with `labels` for --map.
    """
    source, out, layout = as_source(file), Path(out), checked(Layout, **reading)
    work, model, report = out.resolve() / "work", out / "model", out / "report.html"
    point = {"recall": recall, "precision": precision, "fpr": fpr, "max_auc_loss": max_auc_loss}
    checked(Toxicity, **point)
    inputs = [source, encoder, lexicon]
    refuse_inputs(work / "results", inputs)
    # The workflow writes all over its folder, so that must be ours or empty.
    names = CONFIG_FILES if has_written(work, "train-config") else CONFIG_FILES + WHOLE_FOLDER
    with ExitStack() as stack:
        scratch = stack.enter_context(output_folder(out, "train", ("model", "report.html"), inputs))
        configuring = stack.enter_context(ExitStack())
        settings = configuring.enter_context(output_folder(work, "train-config", names, inputs))
        comments = read_with_groups(
            source, layout, groups, lexicon, language, identities=identities, exclude=exclude, split=split_column
        )
        _refuse_unfit(path_of(source), comments, seed)

        mismatch = language_mismatch(known_terms(PAPER_IDENTITIES, language), comments.frame["text"].tolist())
        default_encoder = MULTILINGUAL_ENCODER if mismatch else get_language(language).encoder
        chosen = _identities(comments, work, settings)
        can_mask = comments.matcher or (not mismatch and known_terms(chosen, language))
        encoder = Path(encoder).resolve() if encoder and Path(encoder).is_dir() else encoder
        grouping = {
            "groups": "lexicon" if comments.matcher else "columns",
            "categories": comments.facts.get("categories", ()),
        }
        split = {"split": "column", "split_column": split_column} if split_column else {}
        config = {
            "name": NAME,
            "studies": ["toxicity"],
            "repeats": 1,
            "seed": seed,
            "device": device,
            "identities": [identity.model_dump(mode="json") for identity in chosen],
            "comments": layout.model_dump(mode="json")
            | grouping
            | split
            | {"path": _on_disk(source, work, settings), "language": language},
            "toxicity": point
            | {
                "methods": listed(methods) or list(METHODS if can_mask else METHODS[:2]),
                "finetune": {"model": str(encoder or default_encoder)},
            },
        }
        # Checked before it replaces the last config, and so while the lexicon is still in the scratch folder.
        unmoved = {"lexicon": str(settings / "lexicon.yaml")} if comments.matcher else {}
        ToxicityPlan(resolve(config | {"identities": [identity.model_dump() | unmoved for identity in chosen]}))
        write_text(settings / "config.yaml", yaml.safe_dump(config, allow_unicode=True, sort_keys=False))
        configuring.close()
        run_workflow(work, cores)
        results = work / "results" / NAME
        shutil.copytree(results / "toxicity/recommended", scratch / "model", ignore=shutil.ignore_patterns(".*"))
        write_text(scratch / "report.html", training_report(results, f"work/results/{NAME}/").html())
    findings = Section.load(results / "toxicity/section.json").sentences("choice", "helped", "cost")
    return Trained(model, report, read_json(model / "model.json")["variant"], findings)


def _refuse_unfit(file: Path, comments: GroupedComments, seed: int) -> None:
    labels, texts = comments.frame["label"].to_numpy(), comments.frame["text"]
    toxic, harmless = texts[labels].nunique(), texts[~labels].nunique()
    if not (toxic and harmless):
        raise InputError(
            f"{file} has one class only: every comment is {'toxic' if toxic else 'harmless'}. A model needs both. "
            "Check the label column with `evenhand inspect`."
        )
    if toxic + harmless < FEWEST_ROWS or min(toxic, harmless) < FEWEST_OF_A_LABEL:
        raise InputError(
            f"{file} has too few rows to train on: {toxic:,} different toxic comments and {harmless:,} harmless ones. "
            f"The least is {FEWEST_ROWS} in all and {FEWEST_OF_A_LABEL} of each; a useful model takes thousands."
        )
    if comments.other_language:
        raise InputError(f"{file}: the groups cannot be found. {comments.other_language}")
    split_table(comments.frame.assign(position=positions(texts, labels, seed)), HELD_OUT)


def _identities(comments: GroupedComments, work: Path, scratch: Path) -> tuple[Identity, ...]:
    """Words that were matched go into a lexicon file, so that the workflow finds the same groups."""
    lexicon = None
    if comments.matcher:
        lexicon = str(work / "lexicon.yaml")
        terms = {group: list(words) for group, words in comments.matcher.terms.items()}
        _write_keeping_date(Path(lexicon), scratch, yaml.safe_dump({"mentions": terms}, allow_unicode=True).encode())
    identities = comments.identities
    if not identities or not identities.keys() <= BUILT_IN_GROUPS.keys():
        identities = {"groups": tuple(comments.groups)}
    return tuple(Identity(name=name, groups=groups, lexicon=lexicon) for name, groups in identities.items())


def _on_disk(source: Source, work: Path, scratch: Path) -> str:
    if not isinstance(source, pd.DataFrame):
        return str(source.resolve())
    _write_keeping_date(work / "comments.csv", scratch, source.to_csv(index=False).encode())
    return str(work / "comments.csv")


def _write_keeping_date(path: Path, scratch: Path, content: bytes) -> None:
    """Write the next version of `path` into the folder `scratch`. A newer file would make the workflow start again."""
    (scratch / path.name).write_bytes(content)
    if path.is_file() and path.read_bytes() == content:
        shutil.copystat(path, scratch / path.name)
