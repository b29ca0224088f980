"""Train a strong and fair model from one file, through the workflow, with no config."""

import logging
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Unpack

import pandas as pd
import yaml

from pipeline.commands.grouping import GroupedComments, read_with_groups
from pipeline.commands.scoring import GroupOptions, ScoringOptions
from pipeline.commands.teacher import teacher_scores
from pipeline.commands.watched_run import run_workflow
from pipeline.data.chosen_groups import listed
from pipeline.data.lexicons import known_terms
from pipeline.data.splits import positions, split_table
from pipeline.data.tables import Source, as_source, path_of
from pipeline.errors import InputError
from pipeline.files import read_json, write_text
from pipeline.methods.teaching import Teaching
from pipeline.models.loader import ModelLike, ModelOptions
from pipeline.outputs import WHOLE_FOLDER, has_written, output_folder, refuse_inputs
from pipeline.report.overview import training_report
from pipeline.report.performance import HEADLINE_ROWS, listing
from pipeline.report.section import Section
from pipeline.settings.base import checked
from pipeline.settings.comments import Layout
from pipeline.settings.config import resolve
from pipeline.settings.identities import BUILT_IN_GROUPS, DIALECT, DIALECT_GROUPS, Identity
from pipeline.settings.toxicity import BUILTIN, DYNAHATE, HELD_OUT, Goal, Toxicity
from pipeline.toxicity.labels import check_labels
from pipeline.toxicity.plan import ToxicityPlan

FEWEST_ROWS, FEWEST_OF_A_LABEL = 100, 20
CHARACTERS_A_TOKEN, TOKENS_A_TEACHING_ROW = 4.3, 17
NAME = "train"
CONFIG_FILES = ("config.yaml", "lexicon.yaml", "comments.csv", "teacher.parquet")
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Trained:
    model: Path
    """The recommended model's folder, for `load` and `predict`."""
    report: Path
    variant: str
    findings: list[str]


@dataclass(frozen=True)
class WorkFolder:
    """The workflow's folder, and the scratch folder in which its next config waits until it has been checked."""

    path: Path
    scratch: Path

    def put(self, name: str, content: bytes) -> str:
        """Return the path that the file will have."""
        (self.scratch / name).write_bytes(content)
        # A newer file would make the workflow start again.
        if (self.path / name).is_file() and (self.path / name).read_bytes() == content:
            shutil.copystat(self.path / name, self.scratch / name)
        return str(self.path / name)

    def path_to(self, source: Source) -> str:
        if isinstance(source, pd.DataFrame):
            return self.put("comments.csv", source.to_csv(index=False).encode())
        return str(source.resolve())

    def put_config(self, config: dict[str, Any]) -> ToxicityPlan:
        waiting = {"lexicon": str(self.scratch / "lexicon.yaml")}
        identities = [identity | waiting if identity["lexicon"] else identity for identity in config["identities"]]
        plan = ToxicityPlan(resolve(config | {"identities": identities}))
        self.put("config.yaml", yaml.safe_dump(config, allow_unicode=True, sort_keys=False).encode())
        return plan


def train(
    file: str | Source | None,
    out: str | Path,
    *,
    methods: Sequence[str] | str | None = None,
    each_label: bool = False,
    teach: Sequence[str | Path] | str | Path = (),
    teacher: ModelLike | None = None,
    unlabelled: str | Source | None = None,
    teacher_threshold: float | None = None,
    against: str | None = None,
    goal: Goal = "no-harm",
    recall: float | None = None,
    precision: float | None = None,
    fpr: float | None = None,
    max_auc_loss: float = Toxicity().max_auc_loss,
    split_column: str | None = None,
    seed: int = 0,
    cores: int | None = None,
    **options: Unpack[ScoringOptions],
) -> Trained:
    """Write out/model and out/report.html. Work is kept in out/work, so that the same call resumes.

    `file` is a path or a DataFrame of labelled comments, or None if there are a `teacher` and `unlabelled` ones. The
    other arguments are the options of `evenhand train`, with `labels` for --map. `encoder` is the one to fine-tune.
    """
    given: dict[str, Any] = dict(options)
    grouping = {key: given.pop(key) for key in GroupOptions.__annotations__ if key in given}
    scoring = {key: given.pop(key) for key in ModelOptions.__annotations__ if key in given}
    encoder, layout, out = scoring.pop("encoder", None), checked(Layout, **given), Path(out)
    point = {"recall": recall, "precision": precision, "fpr": fpr}
    toxicity: dict[str, Any] = point | {"max_auc_loss": max_auc_loss, "goal": goal, "teach": _teaching_sources(teach)}
    checked(Toxicity, **toxicity)
    if (teacher is None) != (unlabelled is None):
        raise InputError("--teacher scores the comments of --unlabelled, so give both or neither.")
    if file is None and (teacher is None or against or split_column or each_label):
        raise InputError("Name a file of labelled comments. Only --teacher with --unlabelled can do without one.")

    work, inputs = (
        out.resolve() / "work",
        [file, unlabelled, teacher, encoder, grouping.get("lexicon"), grouping.get("dialect_model"), toxicity["teach"]],
    )
    refuse_inputs(work / "results", inputs)
    # The workflow writes all over its folder, so that must be ours or empty.
    names = CONFIG_FILES if has_written(work, "train-config") else CONFIG_FILES + WHOLE_FOLDER
    with output_folder(out, "train", ("model", "report.html"), inputs) as scratch:
        with output_folder(work, "train-config", names, inputs) as waiting:
            folder, columns = WorkFolder(work, waiting), {"split": split_column, "scores": [against] if against else []}
            if file is not None:
                source = as_source(file)
                comments = _read(source, layout, seed, grouping | columns | {"each_label": each_label})
                path = folder.path_to(source)
            if teacher is not None and unlabelled is not None:
                # With two files, the options for columns describe the labelled one.
                its_layout = layout if file is None else Layout(text=layout.text)
                saved = work / "teacher.parquet"
                scored = teacher_scores(as_source(unlabelled), its_layout, teacher, teacher_threshold, saved, **scoring)
                toxicity["teacher_scores"] = folder.put(saved.name, scored.to_parquet())
            if file is None:
                path, layout = toxicity["teacher_scores"], Layout(label="target")
                comments = _read(scored, layout, seed, grouping, "The teacher's decisions")

            identities, language = _identities(comments, folder), comments.language
            # Where groups come from columns, the text may be in a language whose words we do not know.
            is_known = next(iter(comments.languages)) == language
            can_mask = bool(comments.matcher or (is_known and known_terms(identities, language)))
            toxicity["methods"] = listed(methods) or _default_methods(
                checked(Toxicity, **toxicity), can_mask, each_label
            )
            encoder = Path(encoder).resolve() if encoder and Path(encoder).is_dir() else encoder
            dialect_model = grouping.get("dialect_model")
            reading = {
                "path": path,
                "language": language,
                # A lexicon that was matched has their words already.
                "other_languages": [] if comments.matcher else comments.other_lexicon_languages,
                "dialect_model": str(Path(dialect_model).resolve()) if dialect_model else None,
                "groups": "lexicon" if comments.matcher else "columns",
                "categories": comments.facts.get("categories", ()),
                "scores": columns["scores"],
                "each_label": each_label,
            } | ({"split": "column", "split_column": split_column} if split_column else {})
            plan = folder.put_config(
                {
                    "name": NAME,
                    "studies": ["toxicity"],
                    "repeats": 1,
                    "seed": seed,
                    "device": scoring.get("device", "auto"),
                    "identities": [identity.model_dump(mode="json") for identity in identities],
                    "comments": layout.model_dump(mode="json") | reading,
                    "toxicity": toxicity | {"finetune": {"model": str(encoder or comments.encoder)}},
                }
            )
        _warn_of_small_groups(comments)
        run_workflow(work, cores, {"finetune_toxicity": _job_sizes(plan, comments.frame["text"])})
        results = work / "results" / NAME
        shutil.copytree(results / "toxicity/recommended", scratch / "model", ignore=shutil.ignore_patterns(".*"))
        write_text(scratch / "report.html", training_report(results, f"work/results/{NAME}/").html())
    findings = Section.load(results / "toxicity/section.json").sentences("choice", "helped", "cost")
    return Trained(out / "model", out / "report.html", read_json(out / "model/model.json")["variant"], findings)


def _teaching_sources(teach: Sequence[str | Path] | str | Path) -> list[str]:
    sources = []
    for source in [teach] if isinstance(teach, str | Path) else teach:
        if source not in (BUILTIN, DYNAHATE, "none") and not Path(source).exists():
            raise InputError(
                f"--teach takes builtin, dynahate, none or a labelled file, and there is no file {source}."
            )
        sources.append(str(source if source in (BUILTIN, DYNAHATE, "none") else Path(source).resolve()))
    return sources


def _default_methods(settings: Toxicity, can_mask: bool, each_label: bool) -> list[str]:
    plain = "finetuned-distillation" if settings.teacher_scores else "finetuned"
    if not settings.teaching_sets:
        return [plain, *([] if each_label else [f"{plain}-uniform"]), *([f"{plain}-masking"] if can_mask else [])]
    # Offsets trade one error of a group for the other, which only the goal parity accepts.
    offsets = [f"{plain}-teaching-uniform"] if settings.goal == "parity" and not each_label else []
    return [plain, f"{plain}-teaching", *offsets]


def _job_sizes(plan: ToxicityPlan, texts: pd.Series) -> list[float]:
    """Roughly how many tokens each fine-tuning reads, as a multiple of the first's, for the estimate of the time."""
    settings, rows = plan.settings, len(texts) * (1 - 2 * HELD_OUT)
    tokens = rows * (texts.str.len() / CHARACTERS_A_TOKEN + 2).clip(upper=settings.finetune.max_tokens).mean()
    taught = sum(map(settings.rows_to_teach, settings.teaching_sets))
    added = [taught * variant.has(Teaching) for variant in plan.variants.values() if variant.runs_encoder]
    epochs = settings.finetune.epochs_for
    sizes = [tokens * epochs(rows) + more * TOKENS_A_TEACHING_ROW * epochs(rows + more) for more in added]
    return [size / sizes[0] for size in sizes]


def _read(source: Source, layout: Layout, seed: int, options: dict[str, Any], name: str = "") -> GroupedComments:
    """Refuse comments that no model can be trained on."""
    comments, name = read_with_groups(source, layout, **options), name or str(path_of(source))
    labels, texts = comments.frame["label"].to_numpy(), comments.frame["text"]
    toxic, harmless = texts[labels].nunique(), texts[~labels].nunique()
    if not (toxic and harmless):
        raise InputError(
            f"{name}: there is one class only, since every comment is {'toxic' if toxic else 'harmless'}. A model "
            "needs both. Check the label column with `evenhand inspect`."
        )
    if toxic + harmless < FEWEST_ROWS or min(toxic, harmless) < FEWEST_OF_A_LABEL:
        raise InputError(
            f"{name}: too few rows to train on, with {toxic:,} different toxic comments and {harmless:,} harmless "
            f"ones. The least is {FEWEST_ROWS} in all and {FEWEST_OF_A_LABEL} of each; a useful model takes thousands."
        )
    if comments.other_language:
        raise InputError(f"{name}: the groups cannot be found. {comments.other_language}")
    split = split_table(comments.frame.assign(position=positions(texts, labels, seed)), HELD_OUT)
    if options.get("each_label"):
        check_labels({str(label): target.to_numpy() for label, target in comments.targets.items()}, split)
    return comments


def _warn_of_small_groups(comments: GroupedComments) -> None:
    frame = comments.frame
    shares = (frame["split"] == "test").to_numpy(float) if "split" in frame else HELD_OUT
    tested = [frame["label"] * shares, ~frame["label"] * shares]
    small = [name for name, rows in comments.groups.items() if min(part[rows].sum() for part in tested) < HEADLINE_ROWS]
    if small:
        log.warning(
            "These groups are too small to judge, with fewer than %d toxic or harmless comments among the test rows: "
            "%s. The behaviour tests still cover every built-in group.",
            HEADLINE_ROWS,
            listing(small, 20),
        )


def _identities(comments: GroupedComments, folder: WorkFolder) -> tuple[Identity, ...]:
    """Words that were matched go into a lexicon file, so that the workflow finds the same groups."""
    lexicon = None
    if comments.matcher:
        terms = {group: list(words) for group, words in comments.matcher.terms.items()}
        lexicon = folder.put("lexicon.yaml", yaml.safe_dump({"mentions": terms}, allow_unicode=True).encode())
    has_dialect = comments.has_dialect
    identities = {name: groups for name, groups in comments.identities.items() if name != DIALECT}
    if not identities or not identities.keys() <= BUILT_IN_GROUPS.keys():
        identities = {"groups": tuple(name for name in comments.groups if not (has_dialect and name in DIALECT_GROUPS))}
    found = [Identity(name=name, groups=groups, lexicon=lexicon) for name, groups in identities.items() if groups]
    return (*found, Identity(name=DIALECT, groups=DIALECT_GROUPS)) if has_dialect else tuple(found)
