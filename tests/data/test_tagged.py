import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st
from seqeval.metrics.sequence_labeling import get_entities

from pipeline.data.tagged import describe_tagged, read_tagged, spans
from pipeline.errors import InputError

CLEAN = """\
Ann NNP B-NP B-PER
Lee NNP I-NP I-PER
Bob NNP B-NP B-PER
paid VBD B-VP O
# # B-NP O
5 CD I-NP O

# # B-NP O
#goals NN I-NP O
in IN B-PP O
Köln NNP B-NP B-LOC
"""
IOB1 = CLEAN.replace("Ann NNP B-NP B-PER", "Ann NNP I-NP I-PER").replace("B-LOC", "I-LOC").replace("B-VP", "I-VP")
BIOES = CLEAN.replace("I-PER", "E-PER").replace("B-NP B-PER\npaid", "S-NP S-PER\npaid").replace("B-LOC", "S-LOC")
START = "-DOCSTART- -X- O O\n"
CONLLU = """\
# newdoc
# text = I don't
1\tI\tI\tPRON\tPRP\t_\t2\tnsubj\t_\t_
2-3\tdon't\t_\t_\t_\t_\t_\t_\t_\t_
2\tdo\tdo\tAUX\tVBP\t_\t0\troot\t_\tGloss=to do
3\tn't\tnot\tPART\tRB\t_\t2\tadvmod\t_\t_
3.1\tgo\tgo\tVERB\tVB\t_\t_\t_\t_\t_

# any remark at all
1\t#\t#\tSYM\tNN\t_\t0\troot\t_\t_
2\t10 000\t10 000\tNUM\tCD\t_\t1\tnummod\t_\t_
"""


def read(tmp_path, content, columns=None, name="tagged.txt"):
    (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return read_tagged(tmp_path / name, columns)


def test_a_clean_file_keeps_its_hash_signs(tmp_path):
    first, second = read(tmp_path, CLEAN).sentences
    assert first["ner"] == ["B-PER", "I-PER", "B-PER", "O", "O", "O"]
    assert second == {
        "word": ["#", "#goals", "in", "Köln"],
        "pos": ["#", "NN", "IN", "NNP"],
        "chunk": ["B-NP", "I-NP", "B-PP", "B-NP"],
        "ner": ["O", "O", "O", "B-LOC"],
    }


SAME = {
    "IOB1": IOB1,
    "BIOES": BIOES,
    "BILOU": BIOES.replace(" E-", " L-").replace(" S-", " U-"),
    "DOCSTART with a blank line": START + "\n" + CLEAN.replace("\n\n", f"\n\n{START}\n"),
    "DOCSTART without one": START + CLEAN.replace("\n\n", f"\n{START}"),
    "tabs": CLEAN.replace(" ", "\t"),
    "a tab and then spaces": "\n".join(line.replace(" ", "\t", 1) for line in CLEAN.split("\n")),
    "CRLF and a byte-order mark": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "UTF-16": CLEAN.encode("utf-16"),
    "spaces on blank lines": CLEAN.replace("\n\n", "\n \t\n\n") + "\n\n",
    "comments": "# sent_id = 1\n# a four word\n" + CLEAN.replace("\n\n", "\n\n# newpar\n#text = # #goals\n"),
    "numbered words": "".join(f"{at} {line}\n" if line else "\n" for at, line in enumerate(CLEAN.splitlines(), 1)),
    "NER before chunks": "".join(
        " ".join(line.split()[at] for at in (0, 3, 2, 1) if line) + "\n" for line in CLEAN.splitlines()
    ),
}


@pytest.mark.parametrize("case", SAME)
def test_every_form_gives_the_same_sentences(tmp_path, case):
    assert read(tmp_path, SAME[case]).sentences == read(tmp_path, CLEAN).sentences


def test_gzip(tmp_path):
    assert read(tmp_path, gzip.compress(CLEAN.encode()), name="a.gz").sentences == read(tmp_path, CLEAN).sentences


def test_conllu(tmp_path):
    file = read(tmp_path, CONLLU)
    assert file.format == "CoNLL-U"
    assert file.sentences == [
        {"word": ["I", "do", "n't"], "pos": ["PRON", "AUX", "PART"]},
        {"word": ["#", "10 000"], "pos": ["SYM", "NUM"]},
    ]
    assert read(tmp_path, CONLLU, ["skip", "word", "skip", "skip", "pos", *["skip"] * 5]).sentences[1]["pos"] == [
        "NN",
        "CD",
    ]


def test_a_file_with_no_chunk_column_says_so(tmp_path):
    read(tmp_path, "Ann\tPROPN\tNNP\t2\tnsubj\tB-PER\nruns\tVERB\tVBZ\t0\troot\tO\n")
    description = describe_tagged(tmp_path / "tagged.txt")
    assert description["columns"] == {"word": 1, "pos": 2, "ner": 6}
    assert (description["sentences"], description["words"], description["skipped_tasks"]) == (1, 2, ["chunk"])


def test_a_column_of_lemmas_is_not_taken_for_tags(tmp_path):
    german = "Häuser Haus NN I-NC O\nKinder Kind NN I-NC O\nstehen stehen VVFIN I-VC O\n"
    assert read(tmp_path, german).columns == {"word": 0, "pos": 2, "chunk": 3, "ner": 4}


def test_a_no_break_space_is_a_word_and_lower_case_tags_can_be_named(tmp_path):
    assert read(tmp_path, "\u00a0 sp\n# sym\nb n\n", ["word", "pos"]).sentences == [
        {"word": ["\u00a0", "#", "b"], "pos": ["sp", "sym", "n"]}
    ]


def test_a_cell_may_hold_a_space_or_be_one(tmp_path):
    content = CONLLU.replace("nsubj\t_\t_", "nsubj\t_\tsome note").replace("2\t10 000\t10 000", "2\t \t ")
    assert [sentence["word"] for sentence in read(tmp_path, content).sentences] == [["I", "do", "n't"], ["#", " "]]
    for separator in " \t":
        content = "Ann_B-PER\n _O\nruns_O\n".replace("_", separator)
        assert read(tmp_path, content).sentences == [{"word": ["Ann", " ", "runs"], "ner": ["B-PER", "O", "O"]}]


REFUSED = {
    **{
        f"several tags as {cell}": (f"in\tO\nthe\tO\nOslo\t{cell}\n", "line 3: .* is several tags in one cell")
        for cell in ("B-place,B-group,O", "I-place,O", "O|B-group", "B-place;I-group", "B-place B-group")
    },
    "a damaged number": (CONLLU.replace("3\tn't", "x3\tn't"), "line 6: 'x3' is not a word's number"),
    "comments with no header": ("a1\tthe soup is warm\tOTHER\na2\tawful soup\tRUDE\n", "--no-header"),
    "a missing column": (CLEAN.replace("paid VBD", "paid"), "line 4: expected 4 columns, but found 3"),
    "a short row that starts with a hash": (CLEAN.replace("#goals NN", "#goals"), "line 9: expected 4"),
    "cut short": (CLEAN[:-12], "line 11"),
    "a mistyped tag": (CLEAN.replace("B-LOC", "LOC"), "line 11: 'LOC' is no ner tag"),
    "two NER columns": ("Ann B-PER B-ORG\n", "columns 2 and 3 both.*tagging.columns"),
    "no tags": ("some words\nand more\n", "no column that looks like"),
    "one column": ("Ann\nruns\n", "line 1: expected a word and its tags"),
    "empty": (START, "no tagged words"),
    "too many tags": ("".join(f"w T{number}\n" for number in range(1001)), "limit of 1,000"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_what_is_broken_gets_one_message(tmp_path, case):
    content, message = REFUSED[case]
    with pytest.raises(InputError, match=r"tagged\.txt.*" + message):
        read(tmp_path, content)


@given(
    st.lists(st.sampled_from(["O", *(f"{prefix}-{kind}" for prefix in "BIES" for kind in ("A", "B-C"))]), max_size=12)
)
def test_spans_are_seqevals(tags):
    assert spans(tags) == [(start, end + 1, kind) for kind, start, end in get_entities(tags)]


words = st.sampled_from(["#", "##", "#tag", "=", "_", "O", "B-PER", "ёж", "\u00a0", "a\u2028b", "12", '"', "newdoc"])
tokens = st.tuples(words, st.sampled_from(["O", "B-PER", "B-LOC"]))


@given(sentences=st.lists(st.lists(tokens, min_size=1, max_size=4), max_size=4), separator=st.sampled_from(" \t"))
def test_any_words_come_back(tmp_path, sentences, separator):
    sentences = [[("First", "B-PER")], *sentences]
    text = "\n".join("".join(f"{word}{separator}{tag}\n" for word, tag in sentence) for sentence in sentences)
    assert [
        list(zip(found["word"], found["ner"], strict=True)) for found in read(tmp_path, text).sentences
    ] == sentences


@pytest.mark.real_data
def test_conll_2003_has_its_published_size(shared_data):
    file = read_tagged(shared_data / "tagging" / "conll2003" / "eng.testb")
    assert sum(len(sentence["word"]) for sentence in file.sentences) == 46_435
    assert sum(len(spans(sentence["ner"])) for sentence in file.sentences) == 5_648
