"""The report of a training run, made in-process from planted scores in place of trained models."""

import pandas as pd
import pytest
from planted_scores import scored_comments

from pipeline.data.store import write_cohort, write_frame
from pipeline.files import write_json
from pipeline.report import section
from pipeline.report.overview import training_report
from pipeline.settings.statistics import Statistics
from pipeline.toxicity.comparison import compare_methods, write_long_tables
from pipeline.toxicity.plan import LONG_TABLES, SIDE_BY_SIDE
from pipeline.toxicity.recommendation import write_recommendation
from pipeline.toxicity.section import publish
from pipeline.toxicity.variants import Roles

ROWS = 4000


def trained_page(folder, biases, groups=("male", "female")):
    """`biases` are each variant's, in logits, against the second group. The first variant is the reference."""
    study, comments = folder / "toxicity", scored_comments(rows=ROWS)
    rows = pd.DataFrame({"row": range(ROWS), "label": comments["label"] == 1, "position": 0.5})
    files = {name: folder / f"{name}.parquet" for name in ("cohort", "swaps", "behaviours", "candidates")}
    members = dict(zip(groups, (comments[["male", "female"]] == 1).to_numpy().T, strict=True))
    write_cohort(files["cohort"], rows, members)
    scores, records = ([study / f"{name}.{suffix}" for name in biases] for suffix in ("parquet", "json"))
    for (name, bias), scored, record in zip(biases.items(), scores, records, strict=True):
        write_frame(scored, rows[["row"]].assign(test=rows["row"] % 2 == 0, score=scored_comments(bias, ROWS)["score"]))
        facts = {"variant": name, "repeat": 0, "threshold": 0.5, "recall": 0.8, "history": []}
        write_json(record, facts | {"base": None, "seconds": 1.0, "groups_in_use": "none"})
    variants = pd.DataFrame({"variant": list(biases)})
    write_frame(files["swaps"], variants.merge(pd.DataFrame({"template": [0, 1], "gap": [0.1, 0.2]}), "cross"))
    cases = pd.DataFrame({"kind": ["neutral mention", "threat"], "label": [False, True], "group": "a", "wrong": False})
    write_frame(files["behaviours"], variants.merge(cases, "cross"))
    write_json(study / "model.json", {"threshold": 0.5})
    write_json(folder / "reading.json", {"rows": ROWS, "dropped": {}})
    write_json(folder / "provenance.json", {"synthetic": True, "config": {"statistics": {"confidence": 0.95}}})

    roles, choice = Roles(tuple(biases), {}, None, (), tuple(biases)[:1]), study / "choice.json"
    shared = {"cohort": files["cohort"], "identities": [("people", groups)], "roles": roles, "pooled": False}
    shared["statistics"] = Statistics(resamples=100)
    long, beside = ([study / f"{name}.parquet" for name in names] for names in (LONG_TABLES, SIDE_BY_SIDE))
    write_long_tables(files["cohort"], scores=scores, records=records, tables=long, **shared)
    trained = {"records": records, "swaps": files["swaps"], "choice": choice, **shared}
    rule = {"max_auc_loss": 0.05, "goal": "parity", "labels_are_teachers": False}
    write_recommendation(scores=scores, behaviours=files["behaviours"], table=files["candidates"], **rule, **trained)
    compare_methods(predictions=long[0], tables=beside, **trained)
    with pytest.MonkeyPatch.context() as patch:
        # The page draws its own charts, and those for a paper take seconds.
        patch.setattr(section, "save_figure", lambda *_: b"")
        inputs = [[*long, *beside], choice, files["candidates"], files["behaviours"], study]
        publish(*inputs, reading=folder / "reading.json", shards=[], outside=[], synthetic=True, **shared)
    (folder / "report.html").write_text(training_report(folder, "").html(), encoding="utf-8")
    return folder / "report.html"
