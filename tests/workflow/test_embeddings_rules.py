import re
import shutil

import pandas as pd
import pytest
from vector_examples import english

from pipeline.data.demo_text import read_vocabulary, tagged_text
from pipeline.data.lexicons import built_in_lexicon
from pipeline.data.vectors import write_vectors
from pipeline.errors import InputError
from pipeline.settings.config import resolve
from pipeline.tagging.plan import tagger_variants
from pipeline.workflow.code import Module, modules_behind
from pipeline.workflow.vectors import DEMO_WORDS, VectorPlan

GENDER = {"name": "gender", "groups": ["male", "female"]}
RELIGION = {"name": "religion", "groups": ["christian", "jewish", "muslim"]}
DIET = {"name": "diet", "groups": ["vegan", "omnivore"]}
SEVEN = [{"name": f"i{number}", "groups": [f"g{number}"], "lexicon": "age"} for number in range(7)]


def plan(**config):
    return VectorPlan(resolve(config), "results/x")


def variants_of(jobs, rule):
    return {wildcards["variant"] for name, wildcards in jobs if name == rule}


def test_the_default_taggers_are_the_papers():
    assert tagger_variants(plan()) == [
        *("biased", "sequential-religion", "sequential-religion-gender", "joint-gender-religion"),
        *("sequential-religion-gender-race", "joint-gender-race-religion"),
    ]
    assert tagger_variants(plan(identities=[GENDER])) == ["biased", "sequential-gender"]
    with pytest.raises(InputError, match="config's order: gender, race, religion"):
        tagger_variants(plan(tagging={"variants": ["joint-race-gender"]}))


def test_an_identity_without_a_lexicon_is_skipped_but_invented_in_the_demo():
    real = {"vectors": {"path": "vectors.bin"}}
    assert plan(identities=[GENDER, DIET], **real).skipped == ["diet"]
    assert plan(identities=[GENDER, DIET]).lexicons_beyond_demo() == ["results/x/demo/lexicons/diet.yaml"]
    with pytest.raises(InputError, match="No identity has a lexicon"):
        _ = plan(identities=[DIET], **real).variants
    with pytest.raises(InputError, match=r"absent\.yaml"):
        _ = plan(identities=[DIET | {"lexicon": "absent.yaml"}], **real).variants


def test_exploding_permutations_are_refused_with_the_count_and_the_cap(snakemake):
    result = snakemake({"identities": SEVEN}, "embeddings", "-n", check=False)
    assert result.returncode and "13,819 debiasing jobs" in result.stdout
    assert "vectors.max_combined to 2 (71 jobs)" in result.stdout
    assert len(plan(identities=SEVEN, vectors={"max_combined": 2}).variants) == 71


def test_the_demo_plans_the_papers_jobs(snakemake):
    output = snakemake({}, "embeddings", "taggers", "-n").stdout
    blocks = re.findall(r"rule \w+:\n(?:    .*\n)*", output)
    assert sum("rule debias_vectors:" in block for block in blocks) == 19
    training = [block for block in blocks if "rule train_taggers:" in block]
    assert len(training) == 12 and all("gpu=1" in block for block in training)
    assert any(
        "input: results/demo/embeddings/vectors/sequential-race-gender.bin" in block
        and "variant=sequential-race-gender-religion" in block
        for block in blocks
    )


def test_in_the_demo_a_changed_religion_lexicon_leaves_the_corpus_and_gender_alone(snakemake, tmp_path):
    lexicon = shutil.copy(built_in_lexicon("religion"), tmp_path / "faith.yaml")
    config = {"identities": [GENDER, RELIGION | {"lexicon": lexicon}], "vectors": {"word2vec": {"epochs": 1}}}
    names = ("sequential-gender", "sequential-gender-religion")
    targets = [f"results/demo/embeddings/vectors/{name}.bin" for name in names]
    snakemake(config, *targets)
    lexicon.write_text(lexicon.read_text().replace("greedy, ", ""))
    assert snakemake.planned(config, *targets) == [("debias_vectors", {"variant": "sequential-gender-religion"})]


def test_a_run_ends_and_then_reruns_only_what_changed(snakemake, tmp_path):
    vocabulary = read_vocabulary(DEMO_WORDS)
    write_vectors(
        tmp_path / "мои 'vectors'.vec", english(extra=[word for words in vocabulary.classes.values() for word in words])
    )
    (tmp_path / "tagged text").write_text(tagged_text(vocabulary, 0.5, 0, sentences=60))
    lexicon = shutil.copy(built_in_lexicon("religion"), tmp_path / "faith.yaml")
    config = {
        "name": "my run",
        "repeats": 1,
        "identities": [GENDER, RELIGION | {"name": "вера", "lexicon": lexicon}],
        "vectors": {"path": "мои 'vectors'.vec"},
        "tagging": {"train": "tagged text", "variants": ["sequential-gender"], "training": {"epochs": 1}},
    }
    targets = ("embeddings", "taggers")
    snakemake(config, *targets)
    tables = tmp_path / "results" / "my run" / "tables"
    assert list(pd.read_csv(tables / "embeddings_table3.csv")["target"]) == ["gender", "вера"]
    assert list(pd.read_csv(tables / "taggers_table7.csv")["task"]) == ["ner", "pos", "chunk"]
    assert snakemake.planned(config, *targets) == []
    for deleted, rule in (
        ("embeddings/vectors/joint-gender-вера.bin", "debias_vectors"),
        ("taggers/models/biased/0/taggers.safetensors", "train_taggers"),
    ):
        assert snakemake.planned_without(tables.parent / deleted, config, *targets)[rule] == 1

    jobs = snakemake.planned(config | {"repeats": 2}, *targets)
    assert {wildcards["repeat"] for _, wildcards in jobs if wildcards} == {"1"}
    assert {rule for rule, _ in jobs} == {"train_taggers", "score_taggers", "publish_taggers", "taggers"}

    lexicon.write_text(lexicon.read_text().replace("greedy, ", ""))
    jobs = snakemake.planned(config, *targets)
    assert variants_of(jobs, "debias_vectors") == {
        "sequential-вера",
        "sequential-вера-gender",
        "sequential-gender-вера",
        "joint-gender-вера",
    }
    assert not variants_of(jobs, "train_taggers")


def test_a_changed_plot_or_measure_touches_no_vectors_and_no_taggers():
    for step in ("embeddings.word2vec:train_vectors", "tagging.training:train", "embeddings.debiasing:write_variant"):
        name, function = f"pipeline.{step}".split(":")
        files = [module.file for module in modules_behind(Module(name), function)]
        assert not {path for path in files if path.parent.name in ("report", "metrics") or path.stem == "association"}
    assert "debiasing" in {path.stem for path in files}
