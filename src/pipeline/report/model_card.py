"""The README.md in each saved model's folder."""

from collections.abc import Iterable, Mapping

import numpy as np
import pandas as pd

from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.evaluation import evaluate
from pipeline.report.tables import displayed, markdown, markdown_text
from pipeline.report.views import HEADERS, group_table
from pipeline.report.who_pays import WHO_PAYS_HEADERS, who_pays_sentences, who_pays_table
from pipeline.settings.statistics import Statistics

LIMITS = (
    "The rates hold for data like the test rows. Check the model on your own with `evenhand audit`.",
    "Only the groups listed were measured. A mention of a group says nothing of who wrote the comment.",
    "The model has learnt its labels' biases. Equal error rates do not make the labels fair.",
    "A score ranks comments; it is not a calibrated probability.",
)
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
) -> str:
    """`facts` describe the data and the training; `scores` are those of the held-out rows in `test`.

    With the name and the decisions of a `reference`, the card also says who pays for the change from it. With the
    report's `statistics` and rows, it says so in the report's own figures.
    """
    variants = dict([reference] if reference else []) | {title: Decisions.at(scores[None], threshold)}
    both = evaluate(test, variants, statistics, reference[0] if reference else None)
    results = both[both["variant"] == title]
    quality = results[results["scope"] == "overall"].set_index("metric")["value"]
    listed = {
        **facts,
        "threshold": f"flags a score of {threshold:.6g} or more; chosen on validation rows",
        "test rows": f"{len(scores):,}, of which {test.labels.sum():,} toxic",
        "on those": ", ".join(f"{name} {quality[name]:.3f}" for name in ("auc", "f1", "precision", "recall")),
    }
    rates = group_table(results, ["fpr", "fnr"], ("overall", "group")).drop(columns="variant")
    return "\n".join(
        [
            f"# {markdown_text(title)}\n",
            "**Trained on synthetic demo data. Do not deploy it.**\n" * synthetic,
            "A toxicity classifier. Use it with `evenhand predict THIS_FOLDER FILE`; it needs only the text.\n",
            markdown(displayed(pd.DataFrame(listed.items(), columns=["item", "value"]))),
            f"## Group rates\n\nOn the test rows, with {statistics.confidence:.0%} intervals.\n",
            markdown(displayed(rates, HEADERS)),
            *(_who_pays(both, title, reference[0], statistics.confidence) if reference else ()),
            "## Limits\n",
            *(f"- {markdown_text(limit)}" for limit in limits),
            *(f"- {limit}" for limit in LIMITS),
            "",
        ]
    )


def _who_pays(results: pd.DataFrame, variant: str, reference: str, confidence: float) -> list[str]:
    return [
        "## Who pays\n",
        f"Against {markdown_text(reference)}, on the same rows, with paired {confidence:.0%} intervals.\n",
        *(f"- {markdown_text(sentence)}" for sentence in who_pays_sentences(results, variant, reference, confidence)),
        "",
        markdown(displayed(who_pays_table(results, variant, reference), WHO_PAYS_HEADERS)),
    ]
