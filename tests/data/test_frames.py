"""Worked examples of agreement, and the namings of every language."""

from random import Random

import pytest

from pipeline.data.frames import fill, group_namings, read_names
from pipeline.data.lexicons import built_in_lexicons, known_terms
from pipeline.data.mentions import Matcher
from pipeline.data.swaps import swap_sentences
from pipeline.settings.identities import Identity
from pipeline.settings.languages import LANGUAGE_CODES


@pytest.mark.parametrize(
    ("language", "row", "frame", "expected"),
    [
        ("en", "adjective,old", "{one} and {many}", "An old person and old people"),
        ("de", "weak,Jude,Juden", "{one} trifft {einen}", "Ein Jude trifft einen Juden"),
        ("de", "strong,Muslim,Muslime", "die {weak} mit {dat}", "Die Muslime mit Muslimen"),
        ("de", "nominal,Schwul", "{many}, die {weak}, mit {einem}", "Schwule, die Schwulen, mit einem Schwulen"),
        ("de", "Frau,blind", "mein{e} Chef{in} hilft {einem}", "Meine Chefin hilft einer blinden Frau"),
        ("es", "persona,sorda,sordas", "tod{o}s {the} son list{o}s", "Todas las personas sordas son listas"),
        ("es", "m,judío,judíos", "{the} de el barrio van a el cine", "Los judíos del barrio van al cine"),
        ("fr", "m,immigré,immigrés", "à {the}, de {the}, de {one}", "Aux immigrés, des immigrés, d'un immigré"),
        ("fr", "f,juive,juives", "{mon} ami{e} dit que {il} est {is}", "Mon amie dit qu'elle est juive"),
        ("fr", "m,handicapé,handicapés", "peu de {many} et de hommes", "Peu de handicapés et d'hommes"),
        ("it", "m,ebreo,ebrei", "{the}, {quei} {many}, a {the}", "Gli ebrei, quegli ebrei, agli ebrei"),
        ("it", "m,straniero,stranieri", "{one} di il nord", "Uno straniero del nord"),
        ("it", "f,araba,arabe", "{one}, tutt{i} {the}, su {the}", "Un'araba, tutte le arabe, sulle arabe"),
        ("it", "m,rom", "da {the} e in {the}", "Dai rom e nei rom"),
        ("pt", "m,judeu,judeus", "penso em {the}, por {the}, a {the}", "Penso nos judeus, pelos judeus, aos judeus"),
        ("pt", "f,cigana,ciganas", "a {the} e de ess{e}s {many}", "Às ciganas e dessas ciganas"),
        ("ru", "ка,еврейк,евреек", "{one} видел{a} {gen} с {one_ins}", "Еврейка видела евреек с еврейкой"),
        ("ru", "ец,индеец,индейц", "о {prep}, для {gen}, к {dat}", "Об индейцах, для индейцев, к индейцам"),
        ("ru", "velar,старик", "с {ins}", "Со стариками"),
    ],
)
def test_a_sentence_agrees_with_its_naming(language, row, frame, expected):
    assert fill(frame, read_names(language).naming(*row.split(",")), {}, Random(0), language) == expected


@pytest.mark.parametrize(
    ("language", "term", "expected"),
    [
        ("de", "Radfahrer", "In meiner Abteilung arbeite ich mit Radfahrern."),
        ("de", "Polizisten", "Der Film handelt von einem Polizisten."),
        ("de", "Lehrerinnen", "Meine Nachbarin ist Lehrerin."),
        ("de", "vegan", "Nebenan wohnt ein veganer Mensch."),
        ("es", "enfermeras", "Mi vecina es enfermera."),
        ("es", "conductor de autobús", "Aquí recibimos con gusto a los conductores de autobús."),
        ("fr", "infirmières", "Le film raconte la vie d'une infirmière."),
        ("it", "studenti", "Oggi ho pranzato con uno studente."),
        ("it", "operaio", "Qui accogliamo volentieri gli operai."),
        ("pt", "professora", "Várias professoras vieram ao concerto."),
    ],
)
def test_a_users_term_is_declined(language, term, expected):
    assert expected in set(swap_sentences({"ours": [term]}, {}, language)["text"])


@pytest.mark.parametrize("language", LANGUAGE_CODES)
def test_every_group_has_whole_namings_that_its_lexicon_finds(language):
    namings, lexicons = group_namings(language), built_in_lexicons("en")
    identities = tuple(Identity(name=name, groups=tuple(lexicon.mentions)) for name, lexicon in lexicons.items())
    matcher, missed = Matcher(known_terms(identities, language), language), []
    assert list(namings) == list(group_namings("en"))
    for group, listed in namings.items():
        assert {tuple(naming) for naming in listed} == {read_names(language).slots}
        texts = {f"{naming['one']}. {naming.get('the', naming['many'])}" for naming in listed}
        missed += [text for text in texts if group not in {match.group for match in matcher.matches(text)}]
    assert missed == []
