# Toxicity classifiers under fairness constraints.

from pipeline.workflow.toxicity import FIGURES as TOXICITY_FIGURES
from pipeline.workflow.toxicity import LONG_TABLES, ToxicityPlan

TOXICITY = ToxicityPlan(RUN)
TRAINED = f"{OUT}/toxicity/trained/{{variant}}/{{repeat}}"
ALL_TRAINED = expand(TRAINED, variant=TOXICITY.variants, repeat=REPEATS)
TOXICITY_MODELS = expand(f"{OUT}/toxicity/models/{{variant}}/{{repeat}}", variant=TOXICITY.variants, repeat=REPEATS)
COHORT = f"{OUT}/data/groups/comments.parquet"
PRETRAINED["encoder"] = RUN.toxicity.encoder.model
SHARDS = range(RUN.toxicity.encoder.shards)


rule embed_comments:
    input:
        comments=f"{OUT}/data/{{dataset}}.parquet",
        encoder=f"{OUT}/pretrained/encoder.json",
    output:
        features=f"{OUT}/toxicity/features/{{dataset}}/{{shard,\\d+}}.safetensors",
        record=f"{OUT}/toxicity/features/{{dataset}}/{{shard,\\d+}}.json",
    log:
        f"{OUT}/logs/embed/{{dataset}}-{{shard}}.log",
    benchmark:
        f"{OUT}/benchmarks/embed/{{dataset}}-{{shard}}.tsv"
    priority: LONG_CHAIN
    conda:
        ENVIRONMENT
    # Much of the demo's one small job is start-up, and on a small machine it would wait for all cores.
    threads: 1 if RUN.synthetic else 4
    resources:
        **NEEDS.gpu(mem_mb=(2500, 10), minutes=(20, 3)),
    params:
        code=code_hash("embed_comments"),
        shards=len(SHARDS),
        precision=RUN.toxicity.encoder.precision,
        device=RUN.device,
        cache=source.cache,
    shell:
        "python3 -m pipeline.steps.embed_comments --log {log:q} --comments {input.comments:q}"
        " --encoder {input.encoder:q} --shard {wildcards.shard} --shards {params.shards}"
        " --precision {params.precision} --cache {params.cache:q} --device {params.device}"
        " --out {output.features:q} --record {output.record:q}"


rule train_toxicity:
    input:
        cohort=COHORT,
        features=expand(f"{OUT}/toxicity/features/comments/{{shard}}.safetensors", shard=SHARDS),
        baseline=lambda wildcards: (
            [] if wildcards.variant == "baseline" else f"{OUT}/toxicity/trained/baseline/{wildcards.repeat}.json"
        ),
    output:
        head=f"{TRAINED}.safetensors",
        scores=f"{TRAINED}.parquet",
        record=f"{TRAINED}.json",
    log:
        f"{OUT}/logs/toxicity/{{variant}}-{{repeat}}.log",
    benchmark:
        f"{OUT}/benchmarks/toxicity/{{variant}}-{{repeat}}.tsv"
    priority: LONG_CHAIN
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **NEEDS.gpu(mem_mb=(2000, 1.6), minutes=(15, 0.05)),
    params:
        code=code_hash("train_toxicity"),
        identities=TOXICITY.identities,
        variant=lambda wildcards: as_json(TOXICITY.variant(wildcards.variant)),
        training=lambda wildcards: TOXICITY.training(wildcards.variant),
        constraints=lambda wildcards: TOXICITY.constraints(wildcards.variant),
        recall=as_json(RUN.toxicity.recall),
        folds=as_json(RUN.folds),
        seed=RUN.seed,
        device=RUN.device,
    shell:
        "python3 -m pipeline.steps.train_toxicity --log {log:q} --cohort {input.cohort:q}"
        " --features {input.features:q} --baseline {input.baseline:q} --identities {params.identities:q}"
        " --variant {params.variant:q} --training {params.training:q} --constraints {params.constraints:q}"
        " --recall {params.recall} --repeat {wildcards.repeat} --folds {params.folds} --seed {params.seed}"
        " --device {params.device} --code {params.code} --head {output.head:q} --scores {output.scores:q}"
        " --record {output.record:q}"


rule save_toxicity_model:
    input:
        head=f"{TRAINED}.safetensors",
        scores=f"{TRAINED}.parquet",
        record=f"{TRAINED}.json",
        cohort=COHORT,
        encoder=f"{OUT}/pretrained/encoder.json",
    output:
        directory(f"{OUT}/toxicity/models/{{variant}}/{{repeat}}"),
    log:
        f"{OUT}/logs/toxicity/save-{{variant}}-{{repeat}}.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(),
    params:
        code=code_hash("save_toxicity_model"),
        identities=TOXICITY.identities,
        precision=RUN.toxicity.encoder.precision,
        data_name=lambda wildcards: os.path.basename(DATASETS["comments"].file),
        synthetic=as_json(RUN.synthetic),
    shell:
        "python3 -m pipeline.steps.save_toxicity_model --log {log:q} --head {input.head:q}"
        " --scores {input.scores:q} --record {input.record:q} --cohort {input.cohort:q}"
        " --encoder {input.encoder:q} --identities {params.identities:q} --precision {params.precision}"
        " --data-name={params.data_name:q} --synthetic {params.synthetic} --out {output:q}"


rule evaluate_toxicity:
    input:
        cohort=COHORT,
        scores=[f"{stem}.parquet" for stem in ALL_TRAINED],
        records=[f"{stem}.json" for stem in ALL_TRAINED],
    output:
        expand(f"{OUT}/toxicity/{{table}}.parquet", table=LONG_TABLES),
    log:
        f"{OUT}/logs/evaluate_toxicity.log",
    benchmark:
        f"{OUT}/benchmarks/evaluate_toxicity.tsv"
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(mem_mb=(1500, 15), minutes=(15, 0.2)),
    params:
        code=code_hash("evaluate_toxicity"),
        identities=TOXICITY.identities,
        variants=TOXICITY.listed,
        pooled=as_json(bool(RUN.folds)),
        statistics=as_json(RUN.statistics),
        run_folder=lambda wildcards: OUT,
    shell:
        "python3 -m pipeline.steps.evaluate_toxicity --log {log:q} --cohort {input.cohort:q}"
        " --scores {input.scores:q} --records {input.records:q} --identities {params.identities:q}"
        " --variants {params.variants:q} --pooled {params.pooled} --statistics {params.statistics:q}"
        " --out {params.run_folder:q}/toxicity"


rule score_outside:
    input:
        cohort=f"{OUT}/data/groups/outside/{{outside}}.parquet",
        features=expand(
            f"{OUT}/toxicity/features/outside/{{{{outside}}}}/{{shard}}.safetensors",
            shard=SHARDS,
        ),
        heads=[f"{stem}.safetensors" for stem in ALL_TRAINED],
        records=[f"{stem}.json" for stem in ALL_TRAINED],
    output:
        f"{OUT}/toxicity/outside/{{outside}}.parquet",
    log:
        f"{OUT}/logs/toxicity/outside-{{outside}}.log",
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(mem_mb=(1500, 2)),
    params:
        code=code_hash("score_outside"),
        identities=TOXICITY.identities,
        statistics=as_json(RUN.statistics),
    shell:
        "python3 -m pipeline.steps.score_outside --log {log:q} --cohort {input.cohort:q}"
        " --features {input.features:q} --heads {input.heads:q} --records {input.records:q}"
        " --identities {params.identities:q} --statistics {params.statistics:q} --out {output:q}"


rule publish_toxicity:
    input:
        tables=rules.evaluate_toxicity.output,
        cohort=COHORT,
        reading=f"{OUT}/data/comments.json",
        published=str(RESOURCES / "published" / "toxicity.yaml"),
        shards=expand(f"{OUT}/toxicity/features/comments/{{shard}}.json", shard=SHARDS),
        outside=expand(f"{OUT}/toxicity/outside/{{outside}}.parquet", outside=OUTSIDE),
    output:
        f"{OUT}/toxicity/section.json",
        table_files(OUT, TOXICITY.tables),
        figure_files(OUT, [f"toxicity_{name}" for name in TOXICITY_FIGURES]),
    log:
        f"{OUT}/logs/publish_toxicity.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(),
    params:
        code=code_hash("publish_toxicity"),
        identities=TOXICITY.identities,
        variants=TOXICITY.listed,
        constraints=as_json(RUN.toxicity.constraints),
        statistics=as_json(RUN.statistics),
        pooled=as_json(bool(RUN.folds)),
        synthetic=as_json(RUN.synthetic),
        run_folder=lambda wildcards: OUT,
    shell:
        "python3 -m pipeline.steps.publish_toxicity --log {log:q} --run-folder {params.run_folder:q}"
        " --cohort {input.cohort:q} --reading {input.reading:q} --shards {input.shards:q}"
        " --outside {input.outside:q} --identities {params.identities:q} --variants {params.variants:q}"
        " --constraints {params.constraints:q} --statistics {params.statistics:q} --pooled {params.pooled}"
        " --synthetic {params.synthetic}"


rule toxicity:
    input:
        lambda wildcards: RUN.require("toxicity") or [],
        rules.evaluate_toxicity.output,
        rules.publish_toxicity.output,
        TOXICITY_MODELS,
    localrule: True
