# Taggers on the biased and debiased vectors.

from pipeline.workflow import taggers as tagger_plan

TAGGERS = f"{OUT}/taggers/models/{{variant}}/{{repeat}}"


rule demo_tagged:
    input:
        embedding_plan.DEMO_WORDS,
    output:
        f"{OUT}/demo/tagged.conll",
    log:
        f"{OUT}/logs/demo_tagged.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(),
    params:
        code=code_hash("demo_tagged"),
        bias=RUN.vectors.demo_bias,
        seed=RUN.seed,
    shell:
        "python3 -m pipeline.steps.demo_tagged --log {log:q} --words {input:q} --bias {params.bias}"
        " --seed {params.seed} --out {output:q}"


rule prepare_tagged:
    input:
        unpack(lambda _: tagger_plan.tagged_files(VECTORS)),
    output:
        f"{OUT}/taggers/sentences.json",
    log:
        f"{OUT}/logs/prepare_tagged.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(mem_mb=(500, 80)),
    params:
        code=code_hash("prepare_tagged"),
        columns=as_json(RUN.tagging.columns),
        seed=RUN.seed,
    shell:
        "python3 -m pipeline.steps.prepare_tagged --log {log:q} --train {input.train:q}"
        " --validation {input.validation:q} --test {input.test:q} --columns {params.columns:q}"
        " --seed {params.seed} --out {output:q}"


rule train_taggers:
    input:
        sentences=rules.prepare_tagged.output,
        vectors=VECTORS.file("{variant}"),
    output:
        weights=f"{TAGGERS}/taggers.safetensors",
        record=f"{TAGGERS}/taggers.json",
    log:
        f"{OUT}/logs/train_taggers/{{variant}}-{{repeat}}.log",
    benchmark:
        f"{OUT}/benchmarks/train_taggers/{{variant}}-{{repeat}}.tsv"
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.gpu(mem_mb=(2500, 3), minutes=(30, 0.1)),
    params:
        code=code_hash("train_taggers"),
        settings=as_json(RUN.tagging.training),
        seed=lambda wildcards: RUN.seed + int(wildcards.repeat),
        device=RUN.device,
    shell:
        "python3 -m pipeline.steps.train_taggers --log {log:q} --sentences {input.sentences:q}"
        " --vectors {input.vectors:q} --settings {params.settings:q} --seed {params.seed}"
        " --device {params.device} --code {params.code} --out {output.weights:q}"


rule score_taggers:
    input:
        unpack(lambda wildcards: tagger_plan.scored_files(VECTORS, TAGGERS, wildcards.repeat)),
        sentences=rules.prepare_tagged.output,
    output:
        f"{OUT}/taggers/scores/{{repeat}}.parquet",
    log:
        f"{OUT}/logs/score_taggers/{{repeat}}.log",
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(mem_mb=(2000, 1), minutes=(10, 0.01)),
    params:
        code=code_hash("score_taggers"),
        max_length=RUN.tagging.training.max_length,
        debias_eps=RUN.tagging.debias_eps,
    shell:
        "python3 -m pipeline.steps.score_taggers --log {log:q} --sentences {input.sentences:q}"
        " --taggers {input.weights:q} --vectors {input.vectors:q} --repeat {wildcards.repeat}"
        " --max-length {params.max_length} --debias-eps {params.debias_eps} --out {output:q}"


rule publish_taggers:
    input:
        scores=expand(rules.score_taggers.output, repeat=REPEATS),
        published=tagger_plan.PUBLISHED,
    output:
        table_files(OUT, tagger_plan.TABLES),
        figure_files(OUT, tagger_plan.FIGURES),
        section=f"{OUT}/taggers/section.json",
    log:
        f"{OUT}/logs/publish_taggers.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(),
    params:
        code=code_hash("publish_taggers"),
        confidence=RUN.statistics.confidence,
        margin=RUN.tagging.margin,
        synthetic=as_json(RUN.synthetic),
    shell:
        "python3 -m pipeline.steps.publish_taggers --log {log:q} --scores {input.scores:q}"
        " --published {input.published:q} --confidence {params.confidence} --margin {params.margin}"
        " --synthetic {params.synthetic} --out {output.section:q}"


rule taggers:
    input:
        rules.publish_taggers.output,
        lambda _: expand(rules.train_taggers.output, variant=tagger_plan.tagger_variants(VECTORS), repeat=REPEATS),
    localrule: True
