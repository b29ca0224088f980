"""What the pages open with, against counts made by hand."""

import html
import re

import pytest
from planted_scores import scored_comments

import evenhand


def opening(file):
    block = re.search(r'<section class="decision.*?</section>', file.read_text(), re.S)[0]
    return html.unescape(" ".join(re.sub("<[^>]+>", " ", block).split()))


def in_a_thousand(comments, column):
    flagged, toxic = comments[column] >= 0.5, comments["label"].astype(bool)
    return round(1000 * (flagged & ~toxic).mean()), round(1000 * (~flagged & toxic).mean())


def test_a_failed_audit_names_the_group_the_cost_and_the_next_step(tmp_path):
    comments = scored_comments()
    evenhand.audit(comments, tmp_path)
    said, (false_alarms, misses) = opening(tmp_path / "audit.html"), in_a_thousand(comments, "score")
    assert said.startswith("This classifier treats groups unequally")
    assert "Too many false alarms: female." in said
    assert f"False alarms come to {false_alarms} " in said and f"Misses come to {misses} " in said
    assert "evenhand repair" in said


@pytest.mark.parametrize(
    ("options", "headline"),
    [
        ({}, "No group clearly fails, but there is too little data"),
        ({"fpr_tolerance": 0.2, "fnr_tolerance": 0.2}, "This classifier passes"),
        ({"threshold": 5}, "This audit cannot say"),
    ],
)
def test_a_fair_classifier_is_never_called_biased(tmp_path, options, headline):
    evenhand.audit(scored_comments(bias=0, rows=2000), tmp_path, **options)
    said = opening(tmp_path / "audit.html")
    assert said.startswith(headline)
    assert "evenhand repair" not in said


def test_a_comparison_says_what_a_worse_release_costs_and_who_pays(tmp_path):
    comments = scored_comments().assign(old=scored_comments(bias=0)["score"])
    evenhand.audit(comments, tmp_path, against="old")
    said, old, new = opening(tmp_path / "audit.html"), in_a_thousand(comments, "old"), in_a_thousand(comments, "score")
    assert said.startswith("Do not release “score”")
    assert f"False alarms rise from {old[0]} to {new[0]} " in said
    assert f"Misses fall from {old[1]} to {new[1]} " in said
    assert "false alarms rise for “female”" in said.partition("Who pays?")[2]


def test_a_repair_says_in_its_headline_that_a_group_pays(tmp_path):
    evenhand.repair(scored_comments(), tmp_path, goal="parity", live_groups=True)
    said = opening(tmp_path / "report.html")
    assert re.match(r"The repair cuts the bias total from \d+ to \d+ points\. .*\d (groups? )?trades? one error", said)
    assert "misses rise for “female”" in said.partition("Who pays?")[2]
