"""A repair's query is run by three real databases, and compared with `predict`."""

import io
import os
import shutil
import sqlite3
import subprocess
import tempfile
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
import pytest
from planted_scores import scored_comments
from scipy.special import expit, logit

import evenhand

TABLE = scored_comments(rows=2000)[["text", "label", "score", "female", "male"]].assign(place=range(2000))
PARITY = {"goal": "parity", "live_groups": True}
ODD = "o'd\"d); DROP TABLE comments; --\n<b>"
FEMALE, RNG = TABLE["female"] == 1, np.random.default_rng(0)


def in_sqlite(sql, table):
    with sqlite3.connect(":memory:") as database:
        table.to_sql("comments", database, index=False)
        return pd.read_sql(sql, database)


def in_duckdb(sql, table):
    with duckdb.connect() as database:
        return database.register("comments", table).execute(sql).df()


@pytest.fixture(scope="module")
def in_postgresql():
    """A server of this test's own, which listens on a socket in its temporary folder and nowhere else."""
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))]
    if not (initdb := next(filter(None, found), None)):
        pytest.skip("PostgreSQL is not installed")
    # The server refuses to run as root.
    programs, user = Path(initdb).resolve().parent, "nobody" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory() as folder:

        def run(program, *arguments, **options):
            command = [programs / program, *arguments]
            result = subprocess.run(command, user=user, cwd=folder, text=True, capture_output=True, env={}, **options)
            assert result.returncode == 0, result.stderr
            return result.stdout

        def query(sql, table):
            types = {"b": "BOOLEAN", "i": "INTEGER", "f": "DOUBLE PRECISION", "O": "TEXT"}
            columns = ", ".join('"' + name.replace('"', '""') + '" ' + types[table[name].dtype.kind] for name in table)
            script = (
                f"CREATE TEMPORARY TABLE comments ({columns});\nCOPY comments FROM STDIN (FORMAT csv);\n"
                f"{table.to_csv(index=False, header=False)}\\.\n{sql}"
            )
            options = ["-X", "-q", "--csv", "-v", "ON_ERROR_STOP=1", "-h", folder, "-U", "test", "postgres"]
            return pd.read_csv(io.StringIO(run("psql", *options, input=script)))

        if user:
            shutil.chown(folder, user)
        run("initdb", "-D", "data", "-U", "test", "-A", "trust", "-E", "UTF8", "--locale", "C.UTF-8", "--no-sync")
        run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", f"-k {folder} -c listen_addresses=''")
        try:
            yield query
        finally:
            run("pg_ctl", "stop", "-D", "data", "-m", "immediate")


@pytest.fixture(params=["sqlite", "duckdb", "postgresql"])
def database(request):
    return {"sqlite": in_sqlite, "duckdb": in_duckdb}.get(request.param) or request.getfixturevalue("in_postgresql")


def spelt(members, others):
    return np.where(FEMALE, RNG.choice(members, len(TABLE)), RNG.choice(others, len(TABLE)))


def many_groups():
    groups = {f"group{number}": (RNG.random(len(TABLE)) < 0.3).astype(int) for number in range(12)}
    return TABLE.assign(**groups, score=expit(logit(TABLE["score"]) + 0.5 * sum(groups.values()) - 2)), list(groups)


SPELLINGS = ["Jewish", "jewish", "['jewish']", '["x", "JEWISH"]', "x; jewish ", "ｊｅｗｉｓｈ", "jewish."]
CASES = {
    "an odd name": (TABLE.rename(columns={"female": ODD}), [ODD, "male"]),
    "a header in other case": (TABLE.rename(columns={"female": "Female"}), "female,male"),
    "booleans": (TABLE.assign(female=FEMALE), "female,male"),
    "fractions with gaps": (TABLE.assign(female=spelt([0.5, 0.9], [0.49, 1e-7, np.nan])), "female"),
    "yes and no": (TABLE.assign(female=spelt(["yes", "Y", "60%", "1"], ["no", "0", "n/a", "0,4"])), "female"),
    "many groups": many_groups(),
    "a quote in a name": (TABLE.assign(about=spelt(["o'd"], ["", "d"])), "about,male"),
    "spellings and lists": (TABLE.assign(about=spelt(SPELLINGS, ["", "x", "not jewish", "jew ish"])), "about"),
    "other letters": (TABLE.assign(about=spelt(["Евреи", "евреи", "ЕВРЕИ|x"], ["x", "Женщины"])), "about"),
    "codes": (TABLE.assign(about=spelt([2.0], [-2.0, 12.0, 20.0, np.nan])), "about"),
    "one name in two columns": (TABLE.assign(about=spelt(["a"], ["b"]), by=spelt(["a", "b"], ["A", "b"])), "about,by"),
    "words and logits": (TABLE.assign(score=10 * logit(TABLE["score"])), "lexicon"),
}


@pytest.fixture(scope="module", params=CASES)
def repaired(request):
    table, groups = CASES[request.param]
    if groups != "lexicon":
        table = table.assign(score=np.r_[0, 1, 1e-300, np.nan, table["score"][4:]])
    table = table.rename(columns={"score": 'my "score"'})
    options = {"threshold": 0} if groups == "lexicon" else {"categories": ["about"]} if request.param == "codes" else {}
    result = evenhand.repair(table, score='my "score"', groups=groups, **options, **PARITY)
    assert result.summary["repaired"]
    return result, table


def assert_agree(result, table, database):
    ours, theirs = result.model.predict(table, score='my "score"'), database(result.sql, table).sort_values("place")
    assert ours["flagged"].tolist() == (theirs["repaired_flag"] == 1).tolist()
    np.testing.assert_allclose(theirs["repaired_score"], ours["score"], rtol=1e-8, atol=1e-12)


def test_the_query_gives_what_predict_gives(repaired, database):
    assert_agree(*repaired, database)


def test_it_also_reads_spellings_and_types_that_the_repair_was_not_fitted_on(database):
    table = TABLE.rename(columns={"score": 'my "score"'}).assign(about=spelt(["old_women"], ["men"]))
    result = evenhand.repair(table, score='my "score"', groups="about,male", **PARITY)
    about = spelt(["Old Women", "['men', 'old women']", "{old_women,cooks}"], ["MEN", "bold women", "", "cooks"])
    assert result.summary["correction"]["groups"].keys() == {"male", "men", "old_women"}
    assert_agree(result, table.assign(about=about, male=table["male"] == 1), database)


def test_it_knows_a_mark_of_failure_that_lies_on_the_scale(database):
    table = TABLE.assign(**{'my "score"': np.r_[-1, 10 * logit(TABLE["score"][1:])]})
    result = evenhand.repair(table, score='my "score"', threshold=0, score_map={-1: "drop"}, **PARITY)
    assert np.isnan(result.model.predict(table, score='my "score"')["score"][0])
    assert_agree(result, table, database)
