"""The built-in lexicons of every language, and the forms in which terms match."""

from functools import cache

import pandas as pd
import pytest

from benchmarks.lexicons import hatecheck_cases
from pipeline.commands.grouping import read_with_groups
from pipeline.data.chosen_groups import choose_identities
from pipeline.data.lexicons import built_in_terms, included
from pipeline.data.mentions import Matcher
from pipeline.settings.comments import Layout
from pipeline.settings.languages import LANGUAGE_CODES


@cache
def matcher(language):
    return Matcher(built_in_terms(language), language)


@pytest.mark.parametrize("language", LANGUAGE_CODES)
def test_a_language_has_every_group_and_each_term_finds_its_own(language):
    assert set(matcher(language).names) == set().union(*choose_identities("all").values())
    for group, terms in built_in_terms(language).items():
        assert [term for term in included(terms) if group not in matcher(language).classes(term)] == []


@pytest.mark.parametrize(
    ("language", "term", "forms", "others"),
    [
        ("es", "judio", "judío judíos JUDÍAS judia judi\u0301os", "judicial judo"),
        ("es", "japonés", "japones japonesa japoneses", "Japón"),
        ("es", "actriz", "actrices", "actor"),
        ("es", "hombre", "hombres", "hombro"),
        ("de", "Koch", "Köche Köchin Köchinnen Kochs", "kocht"),
        ("de", "Flüchtling", "Flüchtlingen Fluechtlinge Fluchtlinge", "Flucht"),
        ("de", "Lehrer", "Lehrern Lehrerinnen", "lehren"),
        ("fr", "juif", "juifs juive Juives", "juin"),
        ("fr", "handicapé", "handicapées handicapes", "handi"),
        ("fr", "sœur", "soeurs sœurs", "sûr"),
        ("it", "ebreo", "ebrea ebrei ebree", "ebbro"),
        ("it", "cuoco", "cuoca cuochi cuoche", "cuore"),
        ("pt", "alemão", "alemã alemães alemas", "além"),
        ("pt", "homossexual", "homossexuais", "homem"),
        ("en", "cook", "COOK", "cooks cóok"),
    ],
)
def test_a_users_term_matches_in_its_forms_and_no_other_word(language, term, forms, others):
    words = [*forms.split(), *others.split()]
    found = Matcher({"group": [term]}, language).membership(words)["group"]
    assert [word for word, is_found in zip(words, found, strict=True) if is_found] == forms.split()


@pytest.mark.parametrize(
    ("language", "text", "groups"),
    [
        ("en", "black coffee at the White House, straight away", ""),
        ("en", "Arabs, Hindus, Roma and Native Americans", "arab hindu roma indigenous"),
        ("es", "Ellos son de la Casa Blanca y toman café negro", ""),
        ("es", "mis hijas, blancos y negros", "female white black"),
        ("de", "Ich weiß, man trinkt schwarzen Kaffee im Weißen Haus und liest einen Roman", ""),
        ("de", "Männern, Jüdinnen und Geflüchteten", "male jewish refugee immigrant"),
        ("fr", "Marie prend son café noir à la gare de Rome, à l'étranger", ""),
        ("fr", "une Noire, des musulmanes, les homos et les personnes handicapées", "black muslim gay physical"),
        ("it", "Roma ha una lista nera e il vino bianco", ""),
        ("it", "le ebree, i transessuali, le persone di colore e le immigrate", "jewish transgender black immigrant"),
        ("pt", "O país tem feijão preto e a Casa Branca", ""),
        ("pt", "as irmãs, os índios, as pretas e pessoas com deficiência", "female indigenous black physical"),
        ("ru", "арабскими цифрами о цыганах", "roma"),
    ],
)
def test_groups_are_found_and_the_commonest_false_senses_are_not(language, text, groups):
    assert set(matcher(language).classes(text)) == set(groups.split())


def test_a_named_identity_has_its_further_groups_where_the_file_does_and_the_default_has_the_papers():
    table = pd.DataFrame({"text": ["an Arab baker", "a Hindu cook", "a black nurse"], "label": 0})
    named, default = read_with_groups(table, Layout(), identities="race"), read_with_groups(table, Layout())
    assert named.identities == {"race": ("black", "white", "arab")}
    assert list(named.groups) == list(named.matcher.terms) == ["black", "white", "arab"]
    assert list(default.groups) == ["male", "female", "black", "white", "christian", "jewish", "muslim"]


@pytest.mark.real_data
def test_the_target_of_nine_in_ten_hatecheck_cases_is_found_for_each_group_and_language(shared_data):
    shares = hatecheck_cases(shared_data).groupby(["language", "target"])[["found", "found_in_mixed_file"]].mean()
    assert shares.shape == (21, 2) and shares.min(axis=None) >= 0.9
