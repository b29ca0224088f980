"""The README.md in each saved model's folder."""

from collections.abc import Iterable, Mapping

import numpy as np

from pipeline.data.hub import portable_name
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.evaluation import evaluate_with_rest
from pipeline.report.document import Block, Bullets, Code, Document, Notice, Part, Table
from pipeline.report.performance import Change, Performance, group_table
from pipeline.report.tables import NAMES
from pipeline.settings.identities import DIALECT_CAVEAT, DIALECT_GROUPS
from pipeline.settings.statistics import Statistics

LIMITS = (
    "The rates hold for data like the test rows. Check the model on your own with evenhand audit.",
    "Only the groups listed were measured. A mention of a group says nothing of who wrote the comment.",
    "The model has learnt its labels' biases. Equal error rates do not make the labels fair.",
    "A score ranks comments; it is not a calibrated probability.",
)
QUALITY = {"auc": ".3f", "f1": ".3f", "precision": ".1%", "recall": ".1%"}
QUICK = Statistics(resamples=300)


def model_card(
    title: str,
    facts: Mapping[str, object],
    threshold: float,
    test: Cohort,
    scores: np.ndarray,
    synthetic: bool,
    limits: Iterable[str] = (),
    reference: tuple[str, Decisions] | None = None,
    statistics: Statistics = QUICK,
    tables: Iterable[Table] = (),
) -> str:
    """`facts` describe the data and the training; `scores` are those of the held-out rows in `test`.

    With the name and the decisions of a `reference`, the card also says who pays for the change from it. With the
    report's `statistics` and rows, it says so in the report's own figures.
    """
    variants = dict([reference] if reference else []) | {title: Decisions.at(scores[None], threshold)}
    results = evaluate_with_rest(test, variants, statistics, reference[0] if reference else None)
    overall, confidence = Performance(results, title).overall, statistics.confidence
    quality = [f"{NAMES[name]} {overall(name).value:{form}}" for name, form in QUALITY.items()]
    listed = {
        **{name: portable_name(str(fact)) for name, fact in facts.items()},
        "threshold": f"flags a score of {threshold:.6g} or more; chosen on validation rows",
        "test rows": f"{len(scores):,}, of which {test.labels.sum():,} toxic",
        "on those": ", ".join(quality),
    }
    rates = group_table(results[results["variant"] == title], ["fpr", "fnr"], ("overall", "group"))
    blocks: list[Block] = [
        Notice("Trained on synthetic demo data. Do not deploy it.") if synthetic else "",
        "A toxicity classifier, which needs only the text. To use it:",
        Code("evenhand predict THIS_FOLDER FILE", "sh"),
        Table.of_facts(listed),
        *tables,
        Table.of(rates.drop(columns="variant"), "Group rates", f"On the test rows, with {confidence:.0%} intervals."),
    ]
    if reference:
        change = Change(results, title, reference[0], confidence)
        blocks.append(Part(f"Against {reference[0]}, on the same rows", change.blocks()))
    caveats = [DIALECT_CAVEAT] if test.groups.keys() & DIALECT_GROUPS else []
    return Document(title, [*blocks, Bullets("Limits", [*limits, *caveats, *LIMITS])]).markdown()
