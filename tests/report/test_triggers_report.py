"""Verdicts, claims and sentences, from scores whose bias is known."""

import numpy as np
import pandas as pd
import pytest

from pipeline.metrics.cohort import Cohort
from pipeline.report.section import Section
from pipeline.settings.statistics import Statistics
from pipeline.settings.triggers import CONTROL, VARIANTS
from pipeline.triggers.evaluation import LEXICON, by_repeat, contrasts, with_intervals
from pipeline.triggers.explanations import ATTENTION_COLUMNS, CANDIDATE_COLUMNS
from pipeline.triggers.findings import add_claims, add_findings
from pipeline.triggers.scores import choose, decided, validation_table
from pipeline.triggers.section import add_figures
from pipeline.triggers.tables import TEST, add_tables, effects

ROWS = 3000
NO_WORDS = pd.DataFrame(columns=CANDIDATE_COLUMNS)


def scores_of(variants, mentioned=0.3):
    """Lexicon words raise all scores, unless a variant has generated text. Dropout only shifts the scores."""
    random = np.random.default_rng(0)
    labels, term, noise = random.random(ROWS) < 0.4, random.random(ROWS) < mentioned, random.normal(size=ROWS)
    cohort = Cohort(labels, {"class": term}, {LEXICON: ("class",)})
    validation, test = np.split(np.arange(ROWS), 2)
    stored = {}
    for variant in (*variants, CONTROL):
        scores = 2 * labels + noise + 1.5 * term * ("generated" not in variant) - ("dropout" in variant)
        for repeat in range(2):
            stored[variant, repeat] = {
                "validation": scores[validation],
                "validation_rows": validation,
                "test": scores[test],
            }
    return cohort, stored


def study(variants, mentioned=0.3):
    (cohort, stored), test = scores_of(variants, mentioned), np.arange(ROWS // 2, ROWS)
    models = validation_table(cohort, stored)
    table = decided(models, {job: (test, own["test"]) for job, own in stored.items()})
    results = with_intervals(cohort, table, Statistics(resamples=200))
    return models, by_repeat(cohort, table).assign(set=TEST), results.assign(set=TEST)


@pytest.fixture(scope="module")
def planted():
    return study(VARIANTS)


def test_each_mitigation_is_judged_on_twins():
    pairs = contrasts()
    assert [len(pairs[name]) for name in ("dropout", "generated", "multitask")] == [4, 4, 5]
    assert ("attention-dropout-generated-multitask", "attention-dropout-multitask") in pairs["generated"]


def test_another_architecture_is_judged_apart_and_the_papers_claims_still_stand(tmp_path):
    models, _, results = study(("cnn", "cnn-generated", "attention", "finetuned", "finetuned-generated"))
    assert contrasts(tuple(models["variant"])) == {
        "generated": [("cnn-generated", "cnn")],
        "finetuned generated": [("finetuned-generated", "finetuned")],
        "attention": [("attention", "cnn")],
        "finetuned": [("finetuned", "attention")],
    }
    section = Section("triggers", "", tmp_path, False)
    add_claims(section, results)
    add_findings(section, results, NO_WORDS, "finetuned", np.nan)
    assert section.claims[-1]["published"][:5] == "+0.06"
    assert any("generated text on finetuned raises GMB-AUC" in found["sentence"] for found in section.findings)


@pytest.mark.parametrize(
    ("stored", "warned"), [({}, 0), ({"form_auc": np.array([0.5])}, 0), ({"form_auc": np.ones(1)}, 1)]
)
def test_the_report_warns_of_generated_rows_whose_form_gives_them_away(planted, stored, warned, tmp_path):
    scores = {"validation": np.arange(4.0), "validation_rows": np.arange(4)}
    cohort = Cohort(np.arange(4) > 1, {"class": np.ones(4, bool)})
    models = validation_table(cohort, {("attention", 0): scores, ("attention-generated", 0): scores | stored})
    section = Section("triggers", "", tmp_path, False)
    add_findings(section, planted[2], NO_WORDS, "attention", models["form_auc"].max())
    warnings = [sentence for sentence in section.sentences("cost") if "linear probe" in sentence]
    assert sum("AUC 1.00" in sentence for sentence in warnings) == len(warnings) == warned


def test_the_planted_remedy_helps_and_a_shift_of_all_scores_does_nothing(planted):
    table = effects(planted[2]).set_index(["change", "measure"])
    judged = table.loc["generated", "verdict"]
    assert judged[["gmb_auc", "lexicon_fpr", "lexicon_fnr"]].tolist() == ["helps", "helps", "harms"]
    assert set(table.loc["dropout", "verdict"]) == {"unclear"}
    assert table.loc["dropout", "effect"].abs().max() < 1e-9


def test_the_best_variant_is_chosen_on_validation_rows_and_is_never_the_control():
    cohort, stored = scores_of(("attention", "attention-dropout", "attention-generated"))
    for repeat in range(2):
        stored[CONTROL, repeat]["validation"] = cohort.labels[: ROWS // 2].astype(float)
    chosen = choose(cohort, validation_table(cohort, stored), stored, False, 0.02, Statistics(resamples=200))
    assert chosen["variant"] == "attention-generated"


def test_claims_and_findings_follow_the_results(planted, tmp_path):
    section = Section("triggers", "", tmp_path, False)
    add_claims(section, planted[2])
    add_findings(section, planted[2], NO_WORDS, "attention-generated", np.nan)
    claims = {claim["claim"].split()[0]: claim for claim in section.claims}
    assert [claims[word]["verdict"] for word in ("Harmless", "Generated", "Identity")] == [
        "holds",
        "holds",
        "too little data",
    ]
    # Table 2 of the paper: (.67 + .68 − .61 − .61 + .65 + .67 − .60 − .60) / 4.
    assert claims["Generated"]["published"][:5] == "+0.06"
    (helped,) = (found["sentence"] for found in section.findings if found["topic"] == "helped")
    assert "generated text raises GMB-AUC" in helped
    assert "but it raises misses" in helped


def test_a_run_of_one_variant_with_no_mentions_and_no_false_positives_is_still_reported(tmp_path):
    _, repeats, results = study(("attention",), mentioned=0)
    section = Section("triggers", "", tmp_path, False)
    add_tables(section, repeats, results, NO_WORDS, "attention")
    add_figures(section, results, pd.DataFrame(columns=ATTENTION_COLUMNS))
    add_findings(section, results, NO_WORDS, "attention", np.nan)
    add_claims(section, results)
    assert [claim["verdict"] for claim in section.claims] == ["too little data"]
    assert "undefined" in section.findings[0]["sentence"]
    assert not any("nan" in found["sentence"].split() for found in section.findings)
    assert "| attention | undefined |" in (tmp_path / "tables/triggers_table2.md").read_text()
