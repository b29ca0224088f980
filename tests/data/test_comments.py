import csv
import gzip
import io
import json
import zipfile

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from pipeline.data import text as text_files
from pipeline.data.comments import read_comments, stream_rows
from pipeline.data.store import read_frame
from pipeline.errors import InputError
from pipeline.limits import MAX_COLUMNS, MAX_ROW_CHARACTERS
from pipeline.settings.comments import Layout
from pipeline.workflow.steps.comments import keep_usable_rows

HEADER = ["comment_text", "target", "male", "female"]
ROWS = [
    ["A fine day, he said", 0.2, 1, 0],
    ['She said "no";\nthen left', 0.5, 0, 0.75],
    ["NA", 0, 0, 0],
    ["null", 1, 0.5, 1],
    ["123", 0.9, 0.4, 0],
]
CLEAN = {
    "row": [0, 1, 2, 3, 4],
    "text": [row[0] for row in ROWS],
    "label": [False, True, False, True, True],
    "male": [True, False, False, True, False],
    "female": [False, True, False, True, False],
}
FRAME = pd.DataFrame(ROWS, columns=HEADER)


def as_csv(rows=(HEADER, *ROWS), **dialect):
    stream = io.StringIO()
    csv.writer(stream, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return stream.getvalue()


def zipped(*files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files:
            archive.writestr(name, content)
    return stream.getvalue()


def workbook(*sheets):
    book, stream = Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(stream)
    return stream.getvalue()


def relabelled(no, yes):
    return as_csv([HEADER, *([row[0], yes if row[1] >= 0.5 else no, *row[2:]] for row in ROWS)])


@pytest.fixture
def read(tmp_path):
    def read(content, name="c.csv", groups=("male", "female"), **layout):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_comments(tmp_path / name, Layout(**layout), groups)

    return read


def plain(comments):
    return comments.frame.assign(**comments.groups).to_dict("list")


DECIMAL_COMMAS = [HEADER, *([row[0], *(str(cell).replace(".", ",") for cell in row[1:])] for row in ROWS)]
AS_SAVED = {
    "clean.csv": as_csv(),
    "tabs.tsv": as_csv(delimiter="\t"),
    "semicolons.csv": as_csv(DECIMAL_COMMAS, delimiter=";"),
    "sep-line.csv": "sep=;\n" + as_csv(delimiter=";"),
    "bom.csv": as_csv().encode("utf-8-sig"),
    "excel-unicode.txt": as_csv(delimiter="\t").encode("utf-16"),
    "crlf.csv": as_csv().replace("\n", "\r\n"),
    "title.csv": "Export of the target audience, May\n,,,\n\n" + as_csv(),
    "blank-rows.csv": as_csv([HEADER, [], ROWS[0], [""] * 4, *ROWS[1:], []]),
    "header-case.csv": as_csv([[" Comment Text ", "TARGET", "Male ", " Female"], *ROWS]),
    "all-quoted.csv": as_csv(quoting=csv.QUOTE_ALL),
    "joined.csv": as_csv([HEADER, *ROWS[:2], HEADER, *ROWS[2:]]),
    "with-index.csv": FRAME.to_csv(),
    "true-false.csv": relabelled("FALSE", "True"),
    "yes-no.csv": relabelled("no", "Yes "),
    "lines.jsonl": FRAME.to_json(orient="records", lines=True),
    "lines.json": FRAME.to_json(orient="records", lines=True),
    "records.json": FRAME.to_json(orient="records"),
    "records.jsonl": FRAME.to_json(orient="records", indent=1),
    "joined-with-marks.csv": "\ufeff" + as_csv([HEADER, *ROWS[:2]]) + "\ufeff" + as_csv([HEADER, *ROWS[2:]]),
    "table.parquet": FRAME.to_parquet(),
    "book.xlsx": workbook([["Notes"]], [["My comments"], [], HEADER, *ROWS[:4], [], [123, *ROWS[4][1:]]]),
    "packed.csv.gz": gzip.compress(as_csv().encode()),
    "packed.parquet.gz": gzip.compress(FRAME.to_parquet()),
    "mac.zip": zipped(("c.csv", as_csv()), ("__MACOSX/._c.csv", "x")),
    "book.zip": zipped(("book.xlsx", workbook([HEADER, *ROWS]))),
    "мои 'данные' \"1\".CSV": as_csv(),
}


@pytest.mark.parametrize("name", AS_SAVED)
def test_a_file_as_people_save_it_reads_like_the_clean_one(read, name):
    assert plain(read(AS_SAVED[name], name)) == CLEAN


@pytest.mark.parametrize(
    ("encoding", "texts"),
    [
        ("cp1251", ["Привет, как дела?", "Это очень глупая идея", "Ёжик в тумане"]),
        ("cp1251", ["да", "нет"]),
        ("cp1252", ["What a naïve café", "It’s “fine” – really"]),
        ("cp1252", ["Très déçu, où est l'élève?", "Schöne Grüße"]),
        ("cp1252", ["It costs £5", "plain"]),
        ("utf-8", ["Привет 😂", "naïve"]),
    ],
)
def test_encodings(read, encoding, texts):
    content = as_csv([["text", "label"], *([text, 1] for text in texts)]).encode(encoding)
    assert read(content, groups=()).frame["text"].tolist() == texts


def test_utf_8_that_begins_after_the_sample_is_still_utf_8(read, monkeypatch):
    monkeypatch.setattr(text_files, "SAMPLE_BYTES", 1000)
    assert read("text,label\n" + "plain,0\n" * 500 + "café,1\n", groups=()).frame["text"].iloc[-1] == "café"


def test_bytes_that_do_not_fit_the_encoding_name_their_line(read):
    with pytest.raises(InputError, match=r"line 3: this is not utf-8"):
        read("text,label\nfine,0\ncafé,1\n".encode("cp1252"), groups=(), encoding="utf-8")


@given(
    st.lists(
        st.tuples(
            st.text(st.characters(categories=["L", "N", "P", "S", "Zs"], include_characters="\n\t")), st.booleans()
        ),
        max_size=8,
    ),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_any_text_survives(tmp_path, rows, delimiter, encoding):
    rows = [("first", True), *rows]
    (tmp_path / "c.csv").write_bytes(as_csv([("text", "label"), *rows], delimiter=delimiter).encode(encoding))
    frame = read_comments(tmp_path / "c.csv", Layout()).frame
    assert frame.to_numpy().tolist() == [
        [row, text.strip(), label] for row, (text, label) in enumerate(rows) if text.strip()
    ]


@given(
    st.binary(max_size=60), st.sampled_from(["c.csv", "c.jsonl", "c.json", "c.xlsx", "c.parquet", "c.csv.gz", "c.zip"])
)
def test_damage_gives_rows_or_a_message_and_never_a_crash(tmp_path, damage, name):
    (tmp_path / name).write_bytes(b"text,label\nfine,1\n" + damage)
    try:
        assert read_comments(tmp_path / name, Layout()).frame["label"].iloc[0]
    except InputError as error:
        assert name in str(error)


def test_a_header_matches_however_its_accents_are_composed(read):
    assert plain(read(as_csv([["re\u0301ponse", *HEADER[1:]], *ROWS]), text="réponse")) == CLEAN


def test_label_names_are_mapped(read):
    assert plain(read(relabelled("Normal", "hate"), labels={"normal": 0, "hate": 1})) == CLEAN
    assert plain(read(relabelled(2, 0), labels={2: 0, 0: 1})) == CLEAN


def test_unusable_rows_are_counted_and_keep_their_numbers(read):
    content = "text,label,male,female\n,1,0,0\nno label,,0,0\nunannotated,1,,\nhalf,0,1,\nkept,1,0,1\n"
    comments = read(content)
    assert comments.dropped == {"no text": 1, "no label": 1, "no identity annotation": 2}
    assert comments.frame["row"].tolist() == [4]
    kept = read(content, unannotated="absent")
    assert (kept.groups["male"].tolist(), kept.facts["unannotated_rows"]) == ([False, True, False], 2)


def test_text_that_quotes_nothing_can_be_read_as_such(read):
    content = 'text\tlabel\n"Well" he said\t1\n"open\t0\n'
    with pytest.raises(InputError, match="quoted: false"):
        read(content, "c.tsv", ())
    assert read(content, "c.tsv", (), quoted=False).frame["text"].tolist() == ['"Well" he said', '"open']


REFUSED = {
    "empty.csv": ("", "is empty"),
    "header-only.csv": (as_csv([HEADER]), "no usable rows"),
    "names.csv": (relabelled("normal", "hate"), r"line 2, column 'target': 'normal'.*labels"),
    "three-classes.csv": (relabelled(0, 2), "line 3, column 'target': '2'"),
    "unquoted.csv": (as_csv() + "one, two,1,0,0\n", "line 8: 5 cells where the header has 4"),
    "cut-short.csv": (as_csv() + '"never closed,1,0,0\n', "line 8.*quotation mark"),
    "two-labels.csv": ("text,label,toxic,male,female\nx,1,0,0,0\n", "'label'.* and 'toxic'.* could each be the label"),
    "misspelt.csv": ("text,label,male,femal\nx,1,0,0\n", "no column 'female'.*nearest is 'femal'"),
    "cut.csv.gz": (gzip.compress(as_csv().encode())[:-12], "cut short"),
    "two.zip": (zipped(("a.csv", "x"), ("b.csv", "x")), "holds a.csv, b.csv"),
    "twins.xlsx": (workbook([HEADER, *ROWS], [HEADER, *ROWS]), "have the same header"),
    "broken.jsonl": (FRAME.to_json(orient="records", lines=True) + "{oops\n", "line 6: not JSON"),
    "long.csv": (as_csv([HEADER, ["x" * (MAX_ROW_CHARACTERS + 1), 1, 0, 0]]), "line 2: longer than the limit"),
    "wide.csv": (as_csv([[*HEADER, *range(MAX_COLUMNS)]]), "columns, and the limit is"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_what_is_ambiguous_or_broken_is_refused_with_its_cause(read, name):
    content, message = REFUSED[name]
    with pytest.raises(InputError, match=f"(?s){name}.*{message}"):
        read(content, name)


@pytest.mark.parametrize("name", ["packed.csv.gz", "mac.zip", "book.xlsx", "table.parquet"])
def test_the_unpacked_size_is_limited(read, monkeypatch, name):
    monkeypatch.setattr(text_files, "MAX_UNPACKED_BYTES", 100)
    with pytest.raises(InputError, match="unpacks to more than"):
        read(AS_SAVED[name], name)


OWN_COLUMNS = """\
key,text,label,new,old,part,male
007,one,1,0.9,0.8,Train,1
1e3,two,0,,0.1,DEV,0
NA,,0,0.3,0.2,test,
x,One,0,0.4,0.3,test,1
"""


@pytest.fixture
def own_columns(tmp_path):
    (tmp_path / "c.csv").write_text(OWN_COLUMNS)
    return tmp_path / "c.csv"


def test_ids_and_several_scores(own_columns):
    comments = read_comments(own_columns, Layout(id="key"), scores=["new", "old"])
    assert comments.frame[["id", "score:new", "score:old"]].to_numpy().tolist() == [["007", 0.9, 0.8], ["x", 0.4, 0.3]]
    assert comments.dropped == {"no text": 1, "no score": 1}
    kept = read_comments(own_columns, Layout(), score="new", keep_unscored=True)
    assert (kept.frame["score"].isna().tolist(), kept.dropped) == ([False, True, False], {"no text": 1})


def test_streaming_keeps_every_row(own_columns):
    rows = list(stream_rows(own_columns, Layout(id="key"), ["male"], score="old"))
    assert rows[1:3] == [("two", "1e3", 0.1, {"male": False}, None), ("", "NA", 0.2, {"male": False}, None)]
    assert len(rows) == 4


def test_a_score_is_never_its_own_label():
    frame = pd.DataFrame({"text": ["a"], "verdict": [0], "Toxicity": [0.9]})
    with pytest.raises(InputError, match=r"for the label.*--label"):
        read_comments(frame, Layout(), score="toxicity")
    with pytest.raises(InputError, match="both the score and the label"):
        read_comments(frame, Layout(label="TOXICITY"), scores=["toxicity"])
    assert read_comments(frame.assign(label=0), Layout(), score="toxicity").frame["label"].tolist() == [False]


def test_the_workflow_keeps_the_users_split(own_columns, tmp_path, caplog):
    out, summary = tmp_path / "c.parquet", tmp_path / "c.json"
    keep_usable_rows(own_columns, Layout(id="key"), (), None, 0, out, summary, ("old",), "part")
    assert read_frame(out, ["id", "split", "score:old"]).to_numpy().tolist() == [
        ["007", "train", 0.8],
        ["1e3", "validation", 0.1],
        ["x", "test", 0.3],
    ]
    assert "1 texts stand in more than one of your splits" in caplog.text
    with pytest.raises(InputError, match="line 2, column 'key': '007' is not train, dev"):
        read_comments(own_columns, Layout(), split="key")


def test_hatexplains_json(read):
    def post(words, *votes):
        annotators = [{"label": label, "annotator_id": 1, "target": target} for label, target in votes]
        return {"post_tokens": words.split(), "annotators": annotators}

    posts = {
        "a": post("nice day", ("normal", ["None"]), ("normal", ["Men"]), ("offensive", ["None"])),
        "b": post("no majority", ("normal", []), ("offensive", []), ("hatespeech", [])),
        "c": post("rude words", ("hatespeech", ["Women"]), ("hatespeech", ["Women", "Islam"]), ("normal", [])),
    }
    assert plain(read(json.dumps(posts), "dataset.json")) == {
        "row": [0, 2],
        "text": ["nice day", "rude words"],
        "label": [False, True],
        "male": [False, False],
        "female": [False, True],
    }


@pytest.mark.real_data
def test_all_civil_comments_layouts(shared_data, read):
    headers = sorted((shared_data / "comments" / "layouts").glob("*.header.csv"))
    assert len(headers) == 4
    kaggle = pd.read_csv(shared_data / "comments" / "layouts" / "kaggle_train_first99.csv")
    annotated = kaggle.dropna(subset="male")
    for header in headers:
        columns = header.read_text().strip().split(",")
        comments = read(kaggle.assign(toxicity=kaggle["target"]).reindex(columns=columns).to_csv(index=False))
        assert comments.dropped == {"no identity annotation": 87}
        assert comments.frame["label"].tolist() == (annotated["target"] >= 0.5).tolist()
        assert comments.groups["male"].tolist() == (annotated["male"] >= 0.5).tolist()
