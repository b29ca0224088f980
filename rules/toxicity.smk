# Toxicity classifiers under fairness constraints.

import re

from pipeline.toxicity.plan import FIGURES as TOXICITY_FIGURES
from pipeline.toxicity.plan import LONG_TABLES, ToxicityPlan

with plain_errors():
    TOXICITY = ToxicityPlan(RUN, OUT)
TRAINED = f"{OUT}/toxicity/trained/{{variant}}/{{repeat}}"
ALL_TRAINED = expand(TRAINED, variant=TOXICITY.methods, repeat=REPEATS)
TOXICITY_MODELS = expand(f"{OUT}/toxicity/models/{{variant}}/{{repeat}}", variant=TOXICITY.methods, repeat=REPEATS)
COMPARISON = dict(
    identities=TOXICITY.identities, roles=TOXICITY.roles, statistics=RUN.statistics, pooled=bool(RUN.folds)
)
COHORT = f"{OUT}/data/groups/comments.parquet"
PRETRAINED["encoder"] = RUN.toxicity.encoder.model
PRETRAINED |= {TOXICITY.role(variant): model for variant, model in TOXICITY.finetuned.items()}
# The variants whose jobs train an encoder. The others train a head, or build on another variant.
END_TO_END = [variant for variant in TOXICITY.finetuned if variant not in TOXICITY.bases]
END_TO_END_PATTERN = "(?:" + ("|".join(map(re.escape, END_TO_END)) or "(?!)") + ")"


use rule any_step as mask_comments with:
    input:
        comments=f"{OUT}/data/{{dataset}}.parquet",
    output:
        out=f"{OUT}/data/masked/{{dataset}}.parquet",
    log:
        f"{OUT}/logs/mask/{{dataset}}.log",
    params:
        **step("toxicity.mask", mask=lambda _: TOXICITY.mask),


use rule any_step as embed_comments with:
    input:
        comments=f"{OUT}/data/{{dataset}}.parquet",
        encoder=f"{OUT}/pretrained/encoder.json",
    output:
        out=f"{OUT}/toxicity/features/{{dataset}}/{{shard,\\d+}}.safetensors",
        record=f"{OUT}/toxicity/features/{{dataset}}/{{shard,\\d+}}.json",
    log:
        f"{OUT}/logs/embed/{{dataset}}-{{shard}}.log",
    benchmark:
        f"{OUT}/benchmarks/embed/{{dataset}}-{{shard}}.tsv"
    wildcard_constraints:
        dataset="(masked/)?(comments|outside/[^/]+)",
    priority: LONG_CHAIN
    # Much of the demo's one small job is start-up, and on a small machine it would wait for all cores.
    threads: 1 if RUN.synthetic else 4
    resources:
        **NEEDS.gpu(mem_mb=(2500, 10), minutes=(20, 3)),
    params:
        **step(
            "toxicity.embed",
            shards=RUN.toxicity.encoder.shards,
            precision=RUN.toxicity.encoder.precision,
            device=RUN.device,
            cache=source.cache,
        ),


use rule any_step as train_toxicity with:
    input:
        unpack(TOXICITY.training_inputs),
        comments=f"{OUT}/data/comments.parquet",
        cohort=COHORT,
    output:
        model=directory(TRAINED),
        scores=f"{TRAINED}.parquet",
        record=f"{TRAINED}.json",
    log:
        f"{OUT}/logs/toxicity/{{variant}}-{{repeat}}.log",
    benchmark:
        f"{OUT}/benchmarks/toxicity/{{variant}}-{{repeat}}.tsv"
    priority: LONG_CHAIN
    threads: 1
    resources:
        **NEEDS.gpu(mem_mb=(2000, 1.6), minutes=(15, 0.05)),
    params:
        **step(
            "toxicity.train",
            identities=TOXICITY.identities,
            variant=lambda wildcards: TOXICITY.variant(wildcards.variant),
            mask=lambda wildcards: TOXICITY.mask if TOXICITY.methods[wildcards.variant].mask else None,
            language=RUN.comments.language,
            precision=lambda wildcards: (
                None if wildcards.variant in TOXICITY.finetuned else RUN.toxicity.encoder.precision
            ),
            point=RUN.toxicity.operating_point,
            folds=RUN.folds,
            seed=RUN.seed,
            device=RUN.device,
        ),


use rule train_toxicity as finetune_toxicity with:
    wildcard_constraints:
        variant=END_TO_END_PATTERN,
    threads: 8
    resources:
        **NEEDS.gpu(mem_mb=(4000, 10), minutes=(30, 1 if RUN.cluster.gpus else 15)),


ruleorder: finetune_toxicity > train_toxicity


use rule any_step as save_toxicity_model with:
    input:
        model=TRAINED,
        scores=f"{TRAINED}.parquet",
        cohort=COHORT,
    output:
        out=directory(f"{OUT}/toxicity/models/{{variant}}/{{repeat}}"),
    log:
        f"{OUT}/logs/toxicity/save-{{variant}}-{{repeat}}.log",
    localrule: True
    params:
        **step("toxicity.save", identities=TOXICITY.identities, data_name=DATA_NAME, synthetic=RUN.synthetic),


use rule any_step as evaluate_toxicity with:
    input:
        cohort=COHORT,
        scores=[f"{stem}.parquet" for stem in ALL_TRAINED],
        records=[f"{stem}.json" for stem in ALL_TRAINED],
    output:
        tables=expand(f"{OUT}/toxicity/{{table}}.parquet", table=LONG_TABLES),
    log:
        f"{OUT}/logs/evaluate_toxicity.log",
    benchmark:
        f"{OUT}/benchmarks/evaluate_toxicity.tsv"
    resources:
        **NEEDS.cpu(mem_mb=(1500, 15), minutes=(15, 0.2)),
    params:
        **step("toxicity.evaluate", **COMPARISON),


use rule any_step as score_outside with:
    input:
        comments=f"{OUT}/data/outside/{{outside}}.parquet",
        cohort=f"{OUT}/data/groups/outside/{{outside}}.parquet",
        features=lambda wildcards: TOXICITY.features(f"outside/{wildcards.outside}", masked=False),
        masked_features=lambda wildcards: TOXICITY.features(f"outside/{wildcards.outside}", masked=True),
        models=TOXICITY_MODELS,
    output:
        out=f"{OUT}/toxicity/outside/{{outside}}.parquet",
    log:
        f"{OUT}/logs/toxicity/outside-{{outside}}.log",
    resources:
        **NEEDS.cpu(mem_mb=(1500, 2)),
    params:
        **step(
            "toxicity.score_outside",
            identities=TOXICITY.identities,
            reference=TOXICITY.reference,
            statistics=RUN.statistics,
        ),


use rule any_step as publish_toxicity with:
    input:
        tables=rules.evaluate_toxicity.output,
        cohort=COHORT,
        reading=f"{OUT}/data/comments.json",
        published=str(RESOURCES / "published" / "toxicity.yaml"),
        shards=TOXICITY.features("comments", masked=False, suffix="json"),
        outside=expand(f"{OUT}/toxicity/outside/{{outside}}.parquet", outside=OUTSIDE),
    output:
        f"{OUT}/toxicity/section.json",
        table_files(OUT, TOXICITY.tables),
        figure_files(OUT, [f"toxicity_{name}" for name in TOXICITY_FIGURES]),
    log:
        f"{OUT}/logs/publish_toxicity.log",
    localrule: True
    params:
        **step("toxicity.publish", **COMPARISON, synthetic=RUN.synthetic),


rule toxicity:
    input:
        lambda wildcards: RUN.require("toxicity") or [],
        rules.evaluate_toxicity.output,
        rules.publish_toxicity.output,
        TOXICITY_MODELS,
    localrule: True
