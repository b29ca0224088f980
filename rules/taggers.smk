# Taggers on the biased and debiased vectors.

from pipeline.tagging import plan as tagger_plan

TAGGERS = f"{OUT}/taggers/models/{{variant}}/{{repeat}}"
DEMO_TAGGED = f"{OUT}/demo/tagged.conll"


use rule any_step as demo_tagged with:
    input:
        words=DEMO_WORDS,
    output:
        out=DEMO_TAGGED,
    log:
        f"{OUT}/logs/demo_tagged.log",
    localrule: True
    params:
        **step("data.demo_text:write_tagged", bias=RUN.vectors.demo_bias, seed=RUN.seed),


use rule any_step as prepare_tagged with:
    input:
        train=lambda _: RUN.require("taggers") or source.watched(source(RUN.tagging.train) or DEMO_TAGGED),
        validation=lambda _: source.watched(source(RUN.tagging.validation)),
        test=lambda _: source.watched(source(RUN.tagging.test)),
    output:
        out=f"{OUT}/taggers/sentences.json",
    log:
        f"{OUT}/logs/prepare_tagged.log",
    localrule: True
    resources:
        **NEEDS.cpu(mem_mb=(500, 80)),
    params:
        **step("tagging.dataset:prepare", columns=RUN.tagging.columns, encoding=RUN.tagging.encoding, seed=RUN.seed),


use rule any_step as train_taggers with:
    input:
        sentences=rules.prepare_tagged.output,
        vectors=VECTORS.file("{variant}"),
    output:
        out=f"{TAGGERS}/taggers.safetensors",
        record=f"{TAGGERS}/taggers.json",
    log:
        f"{OUT}/logs/train_taggers/{{variant}}-{{repeat}}.log",
    benchmark:
        f"{OUT}/benchmarks/train_taggers/{{variant}}-{{repeat}}.tsv"
    resources:
        **NEEDS.gpu(mem_mb=(2500, 3), minutes=(30, 0.1)),
    params:
        **step(
            "tagging.training:train",
            settings=RUN.tagging.training,
            seed=lambda wildcards: RUN.seed + int(wildcards.repeat),
            device=RUN.device,
        ),


use rule any_step as score_taggers with:
    input:
        taggers=tagger_plan.for_each_variant(rules.train_taggers.output.out, VECTORS),
        records=tagger_plan.for_each_variant(rules.train_taggers.output.record, VECTORS),
        vectors=tagger_plan.for_each_variant(VECTORS.file("{variant}"), VECTORS),
        sentences=rules.prepare_tagged.output,
    output:
        out=f"{OUT}/taggers/scores/{{repeat}}.parquet",
    log:
        f"{OUT}/logs/score_taggers/{{repeat}}.log",
    resources:
        **NEEDS.cpu(mem_mb=(2000, 1), minutes=(10, 0.01)),
    params:
        **step(
            "tagging.scoring:score_repeat",
            max_length=RUN.tagging.training.max_length,
            debias_eps=RUN.tagging.debias_eps,
        ),


use rule any_step as publish_taggers with:
    input:
        scores=expand(rules.score_taggers.output, repeat=REPEATS),
        published=tagger_plan.PUBLISHED,
    output:
        table_files(OUT, tagger_plan.TABLES),
        figure_files(OUT, tagger_plan.FIGURES),
        out=f"{OUT}/taggers/section.json",
    log:
        f"{OUT}/logs/publish_taggers.log",
    localrule: True
    params:
        **step(
            "tagging.section:publish",
            confidence=RUN.statistics.confidence,
            margin=RUN.tagging.margin,
            synthetic=RUN.synthetic,
        ),


rule taggers:
    input:
        rules.publish_taggers.output,
        lambda _: expand(rules.train_taggers.output, variant=tagger_plan.tagger_variants(VECTORS), repeat=REPEATS),
    localrule: True
