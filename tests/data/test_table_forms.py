"""Tables that are easily misread, and the options for them. `evenhand inspect` is the way in where a flag matters."""

import csv
import io
import json
import re
import sys
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from pipeline.cli import app
from pipeline.data import text as text_files
from pipeline.data.comments import read_comments, stream_rows, stream_texts
from pipeline.data.formats import delimited
from pipeline.data.store import read_frame
from pipeline.errors import InputError
from pipeline.settings.comments import Layout
from pipeline.workflow.config_files import check_config_file
from pipeline.workflow.steps.comments import assign_groups, keep_usable_rows


@pytest.fixture
def saved(tmp_path):
    def saved(content, name="c.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return saved


def inspect(path, *flags):
    result = CliRunner().invoke(app, ["inspect", str(path), "--json", *flags], catch_exceptions=False)
    return json.loads(result.stdout)


def counts(path, *flags):
    facts = inspect(path, *flags)
    return facts["rows"], facts["toxic"]


def use_blocks_of(size, patch):
    patch.setattr(text_files, "BLOCK_BYTES", size)
    patch.setattr(delimited, "BLOCKS_AT_ONCE", 1)


def json_lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


@pytest.mark.parametrize(
    "content",
    [
        "id,kind,body\n1,post,soup\n2,comment,tea\n3,post,rain\n",
        ",kind,body\n0,post,soup\n1,comment,tea\n2,text,rain\n",
        "My export\n\nkind;body\npost;soup\nmessage;tea\npost;rain\n",
        "body\nsoup\ncomment\nrain\n",
        "id\tbody\n1\tsoup\n2\tno, comment\n3\train\n",
    ],
)
def test_a_data_row_never_becomes_the_header(saved, content):
    with pytest.raises(InputError, match="no column 'comment_text' for the text"):
        list(stream_texts(saved(content), Layout()))
    assert list(stream_texts(saved(content), Layout(text="body")))[::2] == ["soup", "rain"]


def test_a_title_as_wide_as_the_table(saved):
    assert counts(saved("Exported:,May\ntext,label\nsoup,1\n")) == (1, 1)
    for title in ("My export\n\n", "# Exported: May\n# By: Ann\n", "sep=,\n"):
        assert list(stream_texts(saved(title + "text\nsoup\n"), Layout())) == ["soup"]


def test_in_one_column_every_row_counts(saved, tmp_path):
    texts = ["first", "", "text", "last, really"]
    assert list(stream_texts(saved("text\nfirst\n\ntext\nlast, really\n\n"), Layout())) == texts
    pd.DataFrame({"text": texts}).to_excel(tmp_path / "c.xlsx", index=False)
    assert list(stream_texts(tmp_path / "c.xlsx", Layout())) == texts


@pytest.mark.parametrize("delimiter", "\t,;|")
def test_stray_quotes_do_not_swallow_rows(saved, delimiter):
    path = saved('text_label\n"warm soup_0\nawful tea_1\nawful cake_1\ntwice"_0\ntea_0\n'.replace("_", delimiter))
    with pytest.raises(InputError, match=r"line 2: quotation marks join the lines from here to 5.*--no-quoted"):
        inspect(path)
    assert (counts(path, "--no-quoted"), counts(path, "--quoted")) == ((5, 2), (2, 0))


def test_prose_with_a_comma_on_each_line_is_one_row(saved):
    assert counts(saved('text,label\n"Well, yes\nand, too\nno",1\n"costs 1,5\nroubles",0\n')) == (2, 1)
    assert counts(saved('text,label\n"Well,they said\n\nit costs 2,000 a year\n\nor more",0\n')) == (1, 0)


@pytest.mark.real_data
@pytest.mark.parametrize("name", ["comments/civil_comments_sample.csv", "russian/smetanin.csv"])
def test_real_comments_of_many_lines_are_read_as_pandas_reads_them(shared_data, name):
    theirs = pd.read_csv(shared_data / name, dtype=str, keep_default_na=False).filter(like="comment").squeeze()
    assert list(stream_texts(shared_data / name, Layout())) == [
        text.strip() for text in theirs.replace("\r\n?", "\n", regex=True)
    ]


@pytest.mark.parametrize("word", ["none", "NULL", "-", "NA"])
def test_a_class_is_not_taken_for_a_missing_label(saved, word):
    path = saved(f"text,label\na,{word}\nb,rude\nc,\n")
    with pytest.raises(InputError, match=f"line 2, column 'label': '{word}' is not among the names"):
        inspect(path, "--map", "rude=1")
    assert counts(path, "--map", "rude=1", "--map", f"{word}=0") == (2, 1)


def test_all_unmapped_names_come_in_one_message_and_a_star_maps_them(saved, monkeypatch):
    use_blocks_of(1, monkeypatch)
    content = "text,label\na,normal\nb,rude\nc,rude_mocking\nd,mocking\ne,Rude\nf,NA\n"
    with pytest.raises(InputError, match=r"line 3.*'rude' is not .*, nor is 'rude_mocking', 'mocking', 'NA'\. Map"):
        inspect(saved(content), "--map", "normal=0")
    assert counts(saved(content), "--map", "normal=0", "--map", "*=1") == (5, 4)
    with pytest.raises(InputError, match="'none' is not"):
        inspect(saved(content + "g,none\n"), "--map", "normal=0", "--map", "*=1")


def test_labels_can_be_dropped(saved):
    facts = inspect(saved("text,toxic\na,0\nb,1\nc,-1\nd,-1.0\n"), "--map=-1=drop")
    assert (facts["rows"], facts["toxic"], facts["dropped"]) == (2, 1, {"a label mapped to drop": 2})


def test_labels_on_a_scale(saved):
    path = saved("text,human\na,1.0\nb,4.33\nc,2.67\nd,3\ne,99\nf,\n")
    assert counts(path, "--label", "human", "--label-from", "3", "--map", "99=drop") == (4, 2)
    assert counts(saved("text,label\na,-1\nb,0\n"), "--label-from", "0") == (2, 1)


def test_any_of_several_label_columns_makes_a_row_toxic(saved):
    path = saved('text,rude,threat,"a,b"\na,0,0,1\nb,1,0,0\nc,0,1,0\nd,,1,0\ne,0,,0\n')
    assert (counts(path, "--label", "rude,threat"), counts(path, "--label", "a,b")) == ((4, 3), (5, 1))
    assert read_comments(path, Layout(label=["rude", "threat"])).dropped == {"no label": 1}
    with pytest.raises(InputError, match="both the score and the label"):
        read_comments(path, Layout(label="rude,threat"), score="threat")


def test_decisions_are_scores():
    frame = pd.DataFrame({"text": "a", "label": 0, "flagged": [False, True, "yes"]})
    assert read_comments(frame, Layout(), score="flagged").frame["score"].tolist() == [0, 1, 1]


@pytest.mark.parametrize("delimiter", "\t,;")
def test_a_table_without_a_header(saved, delimiter):
    path = saved(
        "warm soup_OTHER_OTHER\nfine tea_OTHER_OTHER\nawful soup_OFFENSE_INSULT\n".replace("_", delimiter), "t.txt"
    )
    with pytest.raises(InputError, match="--no-header --text 1 --label 2"):
        inspect(path)
    assert counts(path, "--no-header", "--text", "1", "--label", "2", "--map", "OFFENSE=1", "--map", "OTHER=0") == (
        3,
        1,
    )


def test_a_sheet_without_a_header_among_several(tmp_path):
    with pd.ExcelWriter(tmp_path / "c.xlsx") as book:
        for name, labels in {"en": [0, 0], "fr": [1, 1, 0]}.items():
            pd.DataFrame({"text": "a", "label": labels}).to_excel(book, sheet_name=name, header=False, index=False)
    assert counts(tmp_path / "c.xlsx", "--member", "fr", "--no-header", "--text", "1", "--label", "2") == (3, 2)


def test_one_table_of_a_zip(tmp_path):
    with zipfile.ZipFile(tmp_path / "c.zip", "w") as archive:
        archive.writestr("en.csv", "text,label\na,0\nb,1\n")
        archive.writestr("fr.parquet", pd.DataFrame({"text": ["a"], "label": [1]}).to_parquet())
    assert [counts(tmp_path / "c.zip", "--member", name) for name in ("en.csv", "fr.parquet")] == [(2, 1), (1, 1)]


def test_a_key_may_first_appear_late_also_on_standard_input(saved, monkeypatch):
    content = json_lines(
        {"text": "t", "label": 0, "male": 1, **({"muslim": 1} if at >= 1000 else {})} for at in range(1200)
    )
    assert inspect(saved(content, "c.jsonl"), "--unannotated", "absent")["groups"] == {"male": 1200, "muslim": 200}
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content.encode() * 2)))
    assert sum(row.groups["muslim"] for row in stream_rows(Path("-"), Layout(), ["muslim"])) == 400


NESTED = [{"text": "a", "label": at, "scores": {"TOXICITY": {"value": at / 2}}, "top": [{"p": at}]} for at in (0, 1)]


def test_nested_values_go_by_their_paths(saved):
    lines = saved(json_lines(NESTED), "c.jsonl")
    for path in (lines, saved(pd.DataFrame(NESTED).to_parquet(), "c.parquet")):
        assert read_comments(path, Layout(), score="scores.TOXICITY.value").frame["score"].tolist() == [0, 0.5]
    assert read_comments(lines, Layout(), score="top.0.p").frame["score"].tolist() == [0, 1]
    with pytest.raises(InputError, match=r"line 1, column 'scores'.*such as scores\.TOXICITY\.value"):
        read_comments(lines, Layout(), score="scores")


TWO = pd.DataFrame({"text": ["soup", "awful soup"], "label": [0, 1]}, index=["007", "b"])
JSON_FORMS = {orient: TWO.to_json(orient=orient) for orient in ("index", "columns", "table")}


@pytest.mark.parametrize("content", [*JSON_FORMS.values(), json.dumps(TWO.to_dict("list"))])
def test_json_as_an_object(saved, content):
    assert read_comments(saved(content, "c.json"), Layout()).frame[["text", "label"]].to_dict("list") == TWO.to_dict(
        "list"
    )


def test_the_keys_of_json_are_ids_and_none_is_lost(saved):
    assert read_comments(saved(JSON_FORMS["index"], "c.json"), Layout(id="id")).frame["id"].tolist() == ["007", "b"]
    with pytest.raises(InputError, match="'007' stands twice"):
        inspect(saved(JSON_FORMS["index"].replace('"b"', '"007"'), "c.json"))


def test_typed_text_cells(saved):
    def parquet(*texts):
        return saved(pd.DataFrame({"text": list(texts)}).to_parquet(), "c.parquet")

    assert list(stream_texts(parquet("café".encode(), None), Layout())) == ["café", ""]
    assert list(stream_texts(pd.DataFrame({"text": ["a", None, np.nan, pd.NA, 7]}), Layout())) == ["a", "", "", "", "7"]
    for cells, message in (([b"a", b"\xff"], "row 2.*not UTF-8"), ([["a", "b"]], "row 1.*not a plain value")):
        with pytest.raises(InputError, match=message):
            list(stream_texts(parquet(*cells), Layout()))


LISTS = [["cooks"], ["Cooks.", "head waiters"], ["head waiters"], []]
WRITTEN = {
    "lists": LISTS,
    "JSON": list(map(json.dumps, LISTS)),
    "Python": list(map(str, LISTS)),
    "NumPy": [str(np.array(names)) for names in LISTS],
    **{separator: list(map(separator.join, LISTS)) for separator in (", ", ";", "|")},
}


@pytest.mark.parametrize("form", WRITTEN)
def test_a_column_of_lists_gives_one_group_a_value(saved, form):
    frame = pd.DataFrame({"text": "a", "label": 0, "about": WRITTEN[form]})
    for source in (frame, saved(frame.to_parquet(), "c.parquet"), saved(frame.to_json(orient="records"), "c.json")):
        groups = read_comments(source, Layout(), ["about"]).groups
        assert {name: mask.tolist() for name, mask in groups.items()} == {
            "cooks": [1, 1, 0, 0],
            "head waiters": [0, 1, 1, 0],
        }


CATEGORIES = "text,label,about,sex,age,slip\na,0,,f,1,yes\nb,1,cooks,m,2,no\nc,0,other,other,2,yse\nd,1,cooks,f,,no\n"


def test_categories_are_told_from_flags(saved, monkeypatch):
    assert inspect(saved(CATEGORIES), "--groups", "about,sex")["groups"] == {
        "cooks": 2,
        "about=other": 1,
        "f": 2,
        "m": 1,
        "sex=other": 1,
    }
    assert inspect(saved(CATEGORIES), "--categories", "age")["groups"] == {"1": 1, "2": 2}
    for column in ("age", "slip"):
        with pytest.raises(InputError, match=f"column '{column}'.*is not 0 or 1.*--categories"):
            inspect(saved(CATEGORIES), "--groups", column)
    use_blocks_of(1, monkeypatch)
    assert read_comments(saved(CATEGORIES), Layout(), ["about"]).groups["other"].tolist() == [0, 0, 1, 0]
    with pytest.raises(InputError, match="limit of 64 groups"):
        read_comments(pd.DataFrame({"text": [f"t{at}" for at in range(65)], "label": 0}), Layout(), ["text"])


def test_the_workflow_and_prediction_pick_categories_by_name(saved, tmp_path):
    path, layout = saved(CATEGORIES), Layout(categories=["about", "sex"])
    comments, out = tmp_path / "c.parquet", tmp_path / "groups.parquet"
    keep_usable_rows(path, layout, (), None, 0, comments, tmp_path / "c.json")
    assign_groups(path, comments, layout, ("cooks", "m"), "en", out, [])
    assert read_frame(out).iloc[:, -2:].to_numpy().T.tolist() == [[0, 1, 0, 1], [0, 1, 0, 0]]
    with pytest.raises(InputError, match="'cook' is neither a column nor a value"):
        assign_groups(path, comments, layout, ("cook",), "en", out, [])
    with pytest.raises(InputError, match=r"comments\.categories"):
        assign_groups(path, comments, Layout(), ("about",), "en", out, [])
    rows = list(stream_rows(path, layout, ["sex=other", "waiters"]))
    assert [row.groups for row in rows[1:3]] == [
        {"sex=other": False, "waiters": False},
        {"sex=other": True, "waiters": False},
    ]


def test_a_missing_column_of_flags_is_not_taken_for_a_category():
    frame = pd.DataFrame({"text": ["a"], "label": 0, "male": 1, "about": "cooks"})
    facts = read_comments(frame, Layout(), ["male", "about"]).facts
    layout = Layout(categories=facts["categories"])
    with pytest.raises(InputError, match="no column 'male'"):
        list(stream_rows(frame.drop(columns="male"), layout, ["male", "cooks"], columns=facts["flag_columns"]))


def test_the_limit_of_a_text_counts_characters():
    with pytest.raises(InputError, match=r"row 1, column 'text'.*at most 1,000,000"):
        list(stream_texts(pd.DataFrame({"text": ["é" * 10**6, "a" * (10**6 + 1)]}), Layout()))


def test_text_can_be_optional():
    frame = pd.DataFrame({"text": ["", "a"], "label": 0, "male": 1})
    assert read_comments(frame, Layout(), ["male"], text=None).frame["text"].tolist() == ["", "a"]
    assert "text" not in read_comments(frame.drop(columns="text"), Layout(), ["male"], text=None).frame


def test_a_config_that_holds_itself_is_refused(saved):
    with pytest.raises(InputError, match=r"line 1: .*alias of itself"):
        check_config_file(saved("a: &x [*x]\n", "config.yaml"))


def written(row):
    stream = io.StringIO()
    csv.writer(stream, lineterminator="\n").writerow(row)
    return stream.getvalue()


def as_the_csv_module_reads(content):
    """The text and id of each data row, or the line of the first faulty row."""
    reader = csv.reader(io.StringIO(content), strict=True)
    header, rows, line = next(reader), [], 2
    try:
        for cells in reader:
            if any(map(str.strip, cells)) and cells != header:
                if len(cells) < 3 or any(cells[3:]):
                    return line
                rows.append((cells[0].strip(), cells[2]))
            line = reader.line_num + 1
    except csv.Error:
        return line
    return rows


prose = st.text('a ,"\né\ufeff\0', max_size=5)
whole_rows = st.tuples(prose, st.sampled_from(["0", "1"]), prose).map(written)
faults = st.sampled_from(["\n", ",,\n", "text,label,id\n", '"a"b,1,x\n', 'a"b,1,x\n', '"', "a,1\n", "a,1,x,\n"])


@settings(max_examples=100)
@given(st.lists(whole_rows, max_size=6), faults, st.lists(whole_rows, max_size=3), st.integers(1, 60))
@example(['"a\nb",1,x\n'], '"a"b,1,x\n', [], 60)
@example(['"a\nb",1,x\n'], "a,1\n", [], 1)
def test_rows_and_faulty_lines_are_those_of_the_csv_module(tmp_path, before, fault, after, block):
    path, content = tmp_path / "c.csv", "".join(["text,label,id\n", *before, fault, *after])
    path.write_text(content, encoding="utf-8")
    with pytest.MonkeyPatch.context() as patch:
        use_blocks_of(block, patch)
        try:
            ours = [row[:2] for row in stream_rows(path, Layout(id="id", encoding="utf-8", quoted=True))]
        except InputError as error:
            ours = int(re.search(r"line (\d+)", str(error))[1])
    assert ours == as_the_csv_module_reads(content)


def test_a_regular_file_is_read_as_pandas_reads_it(saved, monkeypatch):
    frame = pd.DataFrame({"text": [f'"{at}", she said\n\nand left' for at in range(500)], "label": True})
    use_blocks_of(1000, monkeypatch)
    path = saved(frame.to_csv())
    assert read_comments(path, Layout()).frame[["text", "label"]].equals(pd.read_csv(path, index_col=0))
    with pytest.raises(InputError, match="line 1502, column 'label'"):
        read_comments(saved(frame.to_csv() + "500,a,perhaps\n"), Layout())
