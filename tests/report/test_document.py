"""One document in its three forms, and the description of a change, against counts made by hand."""

import html
import re

import numpy as np
import pandas as pd
import pytest
import yaml
from conftest import ROOT
from markdown_it import MarkdownIt

from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.evaluation import evaluate, evaluate_with_rest
from pipeline.report.document import Bullets, Claim, Code, Decision, Document, Markdown, Notice, Part, Table
from pipeline.report.performance import Change
from pipeline.report.terms import TERMS
from pipeline.settings.statistics import Statistics

HOSTILE = ["<b>x</b> &amp; | *y* [z](u) `c` #", "# a", "- a", "12. a", "[a]: b", "```", "![a](b)", "---"]


def everywhere(text):
    table = Table.of(pd.DataFrame({"a": [text], "b": [[(text, True)]]}), text, text, {"a": text})
    blocks = [text, Notice(text), Bullets(text, [text]), table, Code(text, title=text)]
    return Document(text, [Part(text, blocks)])


@pytest.mark.parametrize("text", HOSTILE)
def test_text_stays_text_in_every_form(text):
    document = everywhere(text)
    tokens = MarkdownIt().enable("table").parse(document.markdown())
    inline = [[child for child in token.children if child.content] for token in tokens if token.type == "inline"]
    assert [[(child.type, child.content) for child in children] for children in inline].count([("text", text)]) == 12
    assert [token.content for token in tokens if token.type == "fence"] == [f"{text}\n"]
    main = document.html().partition("<main>")[2].partition("</main>")[0]
    assert "<b>" not in main and html.unescape(main).count(text) >= 12
    assert document.text().count(text) >= 12


def test_the_terminal_gets_no_control_character():
    shown = everywhere("a\x1b[2J\x07\u202eb").text()
    assert r"a\x1b[2J\x07\u202eb" in shown and shown.replace("\n", "").isprintable()


def test_each_form_leaves_out_what_does_not_belong_in_it():
    table = Table.of(pd.DataFrame({"a": ["detail"]}), "Folded", folded=True)
    decision = Decision("Headline.", "good", {"Why?": ["Because."], "Unasked?": []}, {"Why?": "run this"})
    parts = [Part("Examples", ["slur"], offensive=True), Part("Empty", [Bullets("Nothing", [])]), Part("More", [table])]
    blocks = [decision, Claim("It is so", "holds", {"Rule": "always"}), *parts, Markdown("# Old card")]
    document = Document("Title", blocks, {"tags": ["a"]})
    forms = [document.html().partition("<main>")[2].partition("</main>")[0], document.markdown(), document.text()]
    for text, expected in {"slur": [1, 0, 0], "detail": [1, 1, 0], "Empty": [0, 0, 0], "Unasked": [0, 0, 0]}.items():
        assert [text in form for form in forms] == expected, text
    assert all(text in form for form in forms for text in ("Because.", "run this", "always", "Old card"))
    assert yaml.safe_load(forms[1].split("---")[1]) == {"tags": ["a"]} and "\n### Old card" in forms[1]


def test_rates_are_always_in_percent_and_their_changes_in_points():
    frame = pd.DataFrame({"fpr": [0.185], "fpr_low": 0.1, "fpr_high": 0.25, "fnr_change": -0.02, "auc": 0.69, "x": 0.5})
    table = Table.of(frame, percent=["x"])
    assert table.header == ["false alarms, %", "change in misses, points", "AUC", "x, %"]
    assert table.rows == [["18.5 [10.0, 25.0]", "-2.0", "0.690", "50.0"]]


def test_a_term_is_explained_once_where_it_first_appears():
    page = Document("", [Part(name, [Bullets("Found", ["Its AUC is 0.9."])]) for name in ("First", "Second")]).html()
    _, first, second = page.split('<h2 id="part-')
    assert ("<dt>AUC</dt>" in first, "<dt>AUC</dt>" in second, "<dt>F1</dt>" in page) == (True, False, False)


def test_precision_is_explained_anew_for_a_tagger_and_papers_terms_in_plain_words():
    sentences = ["Its precision is 0.9.", "The taggers' precision is 0.8.", "The second head lowers eq6."]
    page = Document("", [Part("Part", [Bullets("", [sentence])]) for sentence in sentences]).html()
    comments, taggers, paper = (re.findall("<dd>(.*?)</dd>", part) for part in page.split('<h2 id="part-')[1:])
    assert comments == [TERMS["Precision"]] and "tags" not in comments[0]
    assert "tags that are right" in taggers[0] and not any("comments" in meaning for meaning in taggers)
    assert len(paper) == 2


def test_the_reference_explains_its_terms_in_the_words_of_the_pages():
    section = (ROOT / "docs/reference.md").read_text().partition("## Terms")[2]
    listed = dict(re.findall(r"^- \*\*(.+?)\.\*\* (.*)", section, re.M))
    assert len(listed) > 15 and listed == {name: TERMS[name] for name in listed}


def test_a_change_names_who_gains_and_who_pays():
    """Five groups have 500 harmless and 500 toxic comments each. The lists give their errors of each kind."""
    group, place = np.divmod(np.arange(5000), 1000)
    toxic, rank = place >= 500, place % 500

    def decisions(false_alarms, misses):
        flagged = np.where(toxic, rank >= np.array(misses)[group], rank < np.array(false_alarms)[group])
        return Decisions.at(flagged[None].astype(float), 0.5)

    groups = {name: group == index for index, name in enumerate("abcde")}
    variants = {
        "old": decisions([300, 250, 200, 0, 0], [50] * 5),
        "new": decisions([100, 150, 200, 0, 0], [150, 50, 130, 50, 50]),
    }
    results = evaluate(Cohort(toxic, groups, {"all": tuple(groups)}), variants, Statistics(resamples=200), "old")
    change = Change(results, "new", "old")
    assert change.before.worst_gaps("It") == [
        "It wrongly flags 60.0% of the 500 harmless comments in the group “a”, against 30.0% of all harmless "
        "comments. Next come “b” with 50.0% and “c” with 40.0%.",
    ]
    assert change.outcomes() == {"a": "trades", "b": "gains", "c": "loses"} and change.harmed() == ["a", "c"]
    assert change.rates()["outcome"].tolist() == ["", "trades", "gains", "loses", *["no clear change"] * 2]
    assert change.gains() == ["In 1,000 of a group's harmless comments, false alarms fall for “b” from 500 to 300."]
    assert change.losses() == [
        "In 1,000 of a group's toxic comments, misses rise for “c” from 100 to 260.",
        "One error is traded for the other for “a”. In 1,000 of a group's toxic comments, misses rise for “a” from 100 "
        "to 300. In 1,000 of a group's harmless comments, false alarms fall for “a” from 600 to 200.",
    ]
    trade, loss = change.who_pays()[:2]
    assert trade.startswith("The group “a” trades false alarms for misses: false alarms fell from 60.0% to 20.0%, and")
    assert loss.startswith("The group “c” is now served worse: its misses rose from 10.0% to 26.0%")
    assert change.headline("It helps") == "It helps. 1 group gains, 1 trades one error for the other and 1 loses."
    assert (
        "False alarms fall from 150 to 90 (30.0% to 18.0% of the harmless ones)."
        in change.answers()["What does it cost?"]
    )
    assert change.moved("recall").startswith("from 90.0% to 82.8% (-7.2 [")
    assert change.overall_table(["recall"]).rows[0][:3] == ["recall, %", "90.0", "82.8"]
    without_b = Cohort(toxic, {name: groups[name] for name in "acde"})
    change_with_rest = Change(evaluate_with_rest(without_b, variants, Statistics(resamples=200), "old"), "new", "old")
    assert change_with_rest.headline("So") == (
        "So. 1 group trades one error for the other and 1 loses. Comments in no group gain."
    )
    card = Document("Card", change.blocks())
    assert "That is 100 more of 500 toxic comments." in card.markdown() and "data-chart" in card.html()
