import json

import pandas as pd
import pytest
from pydantic import ValidationError
from typer.testing import CliRunner

from pipeline.cli import app
from pipeline.commands.grouping import USUAL_GROUPS, read_with_groups
from pipeline.data.lexicons import built_in_lexicon, included, lexicon_path, mention_terms, read_lexicon
from pipeline.data.mentions import Matcher
from pipeline.errors import InputError
from pipeline.settings.comments import Layout
from pipeline.settings.config import resolve
from pipeline.settings.identities import BUILT_IN_GROUPS, Identity

TEXTS = [
    "Go straight ahead",
    "a gay man",
    "Straight people, straight ahead!",
    "the cook is a refugee",
    "STRAIGHT ahead",
]


def grouped(texts=TEXTS, columns=None, **options):
    return read_with_groups(pd.DataFrame({"text": texts, "label": 0, **(columns or {})}), Layout(), **options)


def rows(comments):
    return {group: mask.nonzero()[0].tolist() for group, mask in comments.groups.items() if mask.any()}


@pytest.fixture
def lexicon(tmp_path):
    def write(name, content):
        (tmp_path / name).write_text(content)
        return tmp_path / name

    return write


@pytest.mark.parametrize("names", ["orientation, origin", ["orientation", "origin"], ["Orientation,origin"]])
def test_named_identities_are_matched_even_where_there_are_columns(names):
    comments = grouped(columns={"male": 1}, identities=names)
    assert rows(comments) == {"gay": [1], "straight": [0, 2, 4], "immigrant": [3], "refugee": [3]}
    assert comments.identities == {"orientation": BUILT_IN_GROUPS["orientation"], "origin": ("immigrant", "refugee")}


@pytest.mark.parametrize("language", ["en", "ru"])
def test_all_has_every_identity_and_each_term_finds_its_group(language):
    comments = grouped(identities="all", language=language)
    assert list(comments.identities) == list(BUILT_IN_GROUPS)
    assert set(comments.groups) == {"asian", "latino", "arab", "indigenous", "roma", "hindu", "refugee"}.union(
        *BUILT_IN_GROUPS.values()
    )
    for group, terms in comments.matcher.terms.items():
        assert included(terms) and all(comments.matcher.spans(term, group) for term in included(terms))


def test_russian_identities_inflect_and_the_default_stays_the_trigger_words():
    texts = ["о геях и лесбиянках", "помощь беженцам", "у белых людей", "белые ночи", "люди с синдромом Дауна"]
    expected = {"gay": [0], "lesbian": [0], "immigrant": [1], "refugee": [1], "white": [2], "mental": [4]}
    assert rows(grouped(texts, identities="all", language="ru")) == expected
    default = grouped(texts, language="ru")
    assert (rows(default), default.identities) == ({"homophobia": [0], "other": [4]}, {})


def test_a_mental_disability_is_not_also_a_physical_one():
    texts = ["a learning disability", "disabled people", "they turn a blind eye"]
    assert rows(grouped(texts, identities="disability")) == {"mental": [0], "physical": [1]}


def test_every_lexicon_counts(lexicon):
    jobs = lexicon("jobs.yaml", "mentions: {cooks: [cook], immigrant: [go]}")
    more = lexicon("more.yaml", "mentions: {cooks: [people], men: [man]}")
    comments = grouped(lexicon=[jobs, str(more)], identities="origin")
    assert rows(comments) == {"immigrant": [0, 3], "refugee": [3], "cooks": [2, 3], "men": [1]}
    assert comments.identities == {"origin": ("immigrant", "refugee"), "jobs": ("cooks",), "more": ("men",)}
    assert rows(grouped(lexicon=more)) == rows(grouped(lexicon=str(more))) == {"cooks": [2], "men": [1]}


def test_the_commonest_terms_are_shown_with_their_phrases():
    comments = grouped(identities="orientation")
    phrases = {"straight ahead": 3, "straight people": 1}
    assert comments.facts["matched_terms"]["straight"] == {"straight": {"rows": 3, "phrases": phrases}}
    assert comments.term_rows["straight"]["straight"].tolist() == [0, 2, 4]


@pytest.mark.parametrize("content", [None, "exclude: [straight ahead]", "exclude: {straight: [Straight Ahead]}"])
def test_an_excluded_phrase_hides_only_the_term_inside_it_and_is_stored_with_the_terms(lexicon, content):
    options = {"lexicon": lexicon("not.yaml", content)} if content else {"exclude": "straight ahead"}
    comments = grouped(identities="orientation", **options)
    assert rows(comments) == {"gay": [1], "straight": [2]}
    assert rows(grouped(terms=json.loads(json.dumps(comments.matcher.terms)))) == rows(comments)


def test_a_models_own_groups_come_from_columns_else_from_words():
    own = {"who": ["gay", "immigrant"]}
    assert rows(grouped(identities=own)) == {"gay": [1], "immigrant": [3]}
    by_columns = grouped(columns={"gay": [1, 0, 0, 0, 0], "male": 1}, identities=own)
    assert (rows(by_columns), by_columns.groups_not_found) == ({"gay": [0]}, ("immigrant",))
    by_terms = grouped(identities={"job": ["cooks"]}, terms={"cooks": ["cook"]})
    assert (rows(by_terms), by_terms.identities) == ({"cooks": [3]}, {"job": ("cooks",)})


def test_usual_columns_that_are_not_there_are_named():
    comments = grouped(columns={"male": 1, "female": 0})
    assert (comments.groups_not_found, comments.matcher) == (USUAL_GROUPS[2:], None)
    assert comments.identities == {"gender": ("male", "female")}
    named = grouped(columns={"male": 1, "cooks": 0}, groups="male,cooks")
    assert (named.groups_not_found, named.identities) == ((), {})


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"identities": "orientaton"}, "nearest is 'orientation'"),
        ({"identities": "gender", "groups": "male"}, "not both"),
        ({"identities": {"job": ["cooks"]}}, "No en words are known for the group 'cooks'"),
        ({"lexicon": "absent.yaml"}, "absent.yaml is not a file"),
    ],
)
def test_choices_that_cannot_be_met_are_refused(options, message):
    with pytest.raises(InputError, match=message):
        grouped(**options)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("mentions:\n  female: [woman]\n  male: [man]\n  female: [girl]", "line 4: 'female' stands twice"),
        ("mentions: {a: [b]}\nmentions: {c: [d]}", "line 2: 'mentions' stands twice"),
        ("mentions: {female: [woman], Female: [girl]}", "'female' stands twice"),
        ("mentions: &x {a: [*x]}", "alias of itself"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)), "more than the limit"),
        ("[" * 60 + "]" * 60, "nested more than"),
        ("mentions: {a: [b]}\n---\nmentions: {c: [d]}", "single document"),
        ("mentions:\n  male:\n    - man, men", "read as one phrase"),
        ("mentions: {male: [man; men]}", "read as one phrase"),
        ("mentions: {muslim: [islam*]}", "no wildcard"),
        ("mentions: {a: [b]}\nexclude: {c: [b d]}", "`exclude` names 'c'"),
        ("", "is empty or has no keys"),
        ("man\nmen\n", "is empty or has no keys"),
        ("specific: [a]", "under `mentions`"),
    ],
    ids=lambda value: value[:30],
)
def test_a_lexicon_that_would_be_misread_is_refused(lexicon, content, message):
    with pytest.raises(InputError, match=message):
        grouped(lexicon=lexicon("mine.yaml", content))


def test_a_list_may_be_shared_through_an_alias(lexicon):
    path = lexicon("mine.yaml", "mentions: {a: &both [cook], b: *both}")
    assert read_lexicon(path).terms == {"a": ("cook",), "b": ("cook",)}


def test_a_config_needs_only_the_name_of_a_built_in_identity():
    given = ["gender", {"name": "orientation", "exclude": ["straight ahead"]}, {"name": "born", "lexicon": "origin"}]
    identities = resolve({"identities": given}).identities
    assert [one.groups for one in identities] == [BUILT_IN_GROUPS[name] for name in ("gender", "orientation", "origin")]
    assert Matcher(mention_terms(identities)).membership(TEXTS)["straight"].nonzero()[0].tolist() == [2]
    assert [one.name for one in resolve({}).identities] == ["gender", "race", "religion"]
    with pytest.raises(ValidationError, match=r"no built-in identity.*groups: \[\.\.\.\]"):
        Identity(name="sight")


def test_an_identity_of_the_users_own_keeps_its_name_to_itself():
    assert lexicon_path(Identity(name="origin", groups=("north", "south"))) is None
    assert lexicon_path(Identity(name="origin", groups=("asian",), lexicon="race")) == built_in_lexicon("race")
    assert lexicon_path(Identity(name="gender", groups=("m", "f"))) == built_in_lexicon("gender")


def test_the_demo_plans_every_study_for_named_identities(snakemake):
    jobs = snakemake.planned({"identities": ["orientation", {"name": "origin"}]})
    assert {"assign_groups", "demo_corpus"} <= {rule for rule, _ in jobs}
    assert {"joint-orientation-origin", "sequential-origin-orientation", "attention"} <= {
        wildcards.get("variant") for _, wildcards in jobs
    }


def test_a_named_identity_may_come_from_columns():
    comments = grouped(columns={"immigrant": [1, 0, 0, 0, 0], "male": 1}, groups="columns", identities="origin")
    assert (rows(comments), comments.identities) == ({"immigrant": [0]}, {"origin": ("immigrant",)})


def test_each_flag_counts_however_often_it_is_given(lexicon):
    table = lexicon("comments.csv", pd.DataFrame({"text": TEXTS, "label": 0}).to_csv(index=False))
    first, second = lexicon("a.yaml", "mentions: {cooks: [cook]}"), lexicon("b.yaml", "mentions: {men: [man]}")
    flags = ["--lexicon", first, "--lexicon", second, "--identities", "origin", "--identities", "orientation"]
    result = CliRunner().invoke(
        app, list(map(str, ["inspect", table, "--json", *flags, "--exclude", "straight ahead"]))
    )
    found = {group for group, count in json.loads(result.stdout)["groups"].items() if count == 1}
    assert found == {"immigrant", "refugee", "gay", "straight", "cooks", "men"}
