from dataclasses import replace

import pandas as pd
import pytest
from vector_examples import planted

from pipeline.data.coverage import match_lexicon
from pipeline.data.vector_variants import debiased_variants
from pipeline.embeddings.debiasing import variant_treatment
from pipeline.embeddings.findings import add_claims
from pipeline.embeddings.measures import measure_study
from pipeline.embeddings.plan import FIGURES, TABLES
from pipeline.embeddings.results import Results
from pipeline.embeddings.section import report_embeddings
from pipeline.embeddings.tables import table3
from pipeline.report.section import Section
from pipeline.settings.statistics import Statistics
from pipeline.settings.vectors import Debiasing


def study(identities, combined, method):
    vectors, lexicons = planted(0.5, identities=identities, fillers=0)
    coverages = {name: match_lexicon(lexicon, vectors) for name, lexicon in lexicons.items()}

    def load(variant):
        return variant_treatment(variant, method)(vectors, lexicons).vectors

    return measure_study(
        vectors, debiased_variants(identities, combined), load, coverages, method, Statistics(resamples=200)
    )


@pytest.mark.parametrize(("identities", "method"), [(["_род"], Debiasing(components=1)), (list("abcd"), Debiasing())])
def test_any_number_of_identities_gets_every_table_even_without_sequences(tmp_path, identities, method):
    study(identities, 1, method).save(tmp_path)
    section = Section("embeddings", "Word embeddings", tmp_path, synthetic=True)
    report_embeddings(section, [Results.load(tmp_path)], 0.95, skipped=["diet"])
    section.save()
    assert {path.stem for path in (tmp_path / "tables").iterdir()} == set(TABLES)
    assert {path.stem for path in (tmp_path / "figures").iterdir()} == set(FIGURES)
    assert [claim["verdict"] for claim in section.claims] == ["too little data"] * 2
    assert {"biased", "helped"} <= {finding["topic"] for finding in section.findings}
    assert "diet" in section.findings[-1]["sentence"]
    cells = pd.read_csv(tmp_path / "tables" / "embeddings_spillover.csv").set_index(["debiased", "measured"])
    assert {cells.loc[(f"sequential-{name}", name), "verdict"] for name in identities} == {"helps"}


def test_table_3_and_the_claims_read_the_right_variants(tmp_path):
    results = study(["a", "b"], 2, Debiasing())
    levels = {
        "biased": 0.6,
        "sequential-a": 0.7,
        "sequential-b": 0.8,
        "sequential-b-a": 0.65,
        "sequential-a-b": 0.75,
        "joint-a-b": 0.7,
    }
    for table in (results.words, results.measures):
        table["value"] = table["variant"].map(levels)
    assert table3(results).to_numpy().tolist() == [
        ["a", "b", 0.6, 0.8, 0.7, 0.65, 0.7],
        ["b", "a", 0.6, 0.7, 0.8, 0.75, 0.7],
    ]

    def claims(results):
        section = Section("embeddings", "Word embeddings", tmp_path, synthetic=True)
        add_claims(section, results, 0.95)
        return [(round(claim["this_run"], 3), claim["verdict"]) for claim in section.claims]

    assert claims(results) == [(-0.05, "holds"), (0, "too little data")]
    assert claims(replace(results, words=results.words.assign(value=0.7))) == [(0, "does not hold")] * 2
