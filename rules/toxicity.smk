# Toxicity classifiers under fairness constraints.

import re

from pipeline.toxicity.plan import FIGURES as TOXICITY_FIGURES
from pipeline.toxicity.plan import LONG_TABLES, SIDE_BY_SIDE, ToxicityPlan
from pipeline.triggers.lexicon import lexicon_source

with plain_errors():
    TOXICITY = ToxicityPlan(RUN, OUT)
TRAINED = f"{OUT}/toxicity/trained/{{variant}}/{{repeat}}"
ALL_TRAINED = expand(TRAINED, variant=TOXICITY.variants, repeat=REPEATS)
TOXICITY_MODELS = expand(f"{OUT}/toxicity/models/{{variant}}/{{repeat}}", variant=TOXICITY.variants, repeat=REPEATS)
COMPARISON = dict(
    identities=TOXICITY.identities, roles=TOXICITY.roles, statistics=RUN.statistics, pooled=bool(RUN.folds)
)
COHORT = f"{OUT}/data/groups/comments.parquet"
PRETRAINED["encoder"] = RUN.toxicity.encoder.model
PRETRAINED |= {TOXICITY.role(variant): model for variant, model in TOXICITY.finetuned.items()}
# The jobs that run an encoder. The others train a head on stored features, or build on another variant.
END_TO_END = [name for name, variant in TOXICITY.variants.items() if variant.runs_encoder]
END_TO_END_PATTERN = "(?:" + ("|".join(map(re.escape, END_TO_END)) or "(?!)") + ")"


localrules:
    study_lexicon,
    save_toxicity_model,
    swap_sentences,
    save_recommended,
    publish_toxicity,
    toxicity,


use rule any_step as study_lexicon with:
    output:
        out=f"{OUT}/{{study,toxicity|triggers}}/lexicon.json",
    log:
        f"{OUT}/logs/{{study}}/lexicon.log",
    priority: LONG_CHAIN
    params:
        **step("triggers.lexicon:write_lexicon", source=lambda wildcards: lexicon_source(RUN, wildcards.study)),


use rule any_step as mask_comments with:
    input:
        comments=f"{OUT}/data/{{dataset}}.parquet",
    output:
        out=f"{OUT}/data/masked/{{dataset}}.parquet",
    log:
        f"{OUT}/logs/mask/{{dataset}}.log",
    wildcard_constraints:
        dataset="comments|swaps|outside/[^/]+",
    params:
        **step("toxicity.scoring:write_masked", mask=lambda _: TOXICITY.mask),


use rule any_step as teaching_set with:
    input:
        source=lambda wildcards: source.watched(source.teaching()[wildcards.name]),
    output:
        out=f"{OUT}/data/teach/{{name,[^/]+}}.parquet",
    log:
        f"{OUT}/logs/teach/{{name}}.log",
    # A bad file should stop the run before any training.
    priority: LONG_CHAIN + 1
    resources:
        **NEEDS.cpu(mem_mb=(1500, 5)),
    params:
        **step(
            "toxicity.teaching_sets:write_teaching_set",
            name=lambda wildcards: wildcards.name,
            rows=lambda wildcards: RUN.toxicity.rows_to_teach(wildcards.name),
            language=RUN.comments.language,
            seed=RUN.seed,
        ),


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
        dataset="(masked/)?(comments|swaps|outside/[^/]+)",
    priority: LONG_CHAIN
    # Much of the demo's one small job is start-up, and on a small machine it would wait for all cores.
    threads: 1 if RUN.synthetic else 4
    resources:
        **NEEDS.gpu(mem_mb=(4500, 40), minutes=(20, 7)),
    params:
        **step(
            "toxicity.features:embed",
            shards=lambda wildcards: TOXICITY.shards(wildcards.dataset),
            precision=RUN.toxicity.encoder.precision,
            device=RUN.device,
            prefix=RUN.toxicity.encoder.prefix,
            cache=source.cache,
        ),


use rule any_step as train_toxicity with:
    input:
        lambda wildcards: TOXICITY.job_of(wildcards).inputs,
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
        **step("toxicity.training:train", job=TOXICITY.job_of, identities=TOXICITY.identities),


use rule train_toxicity as finetune_toxicity with:
    wildcard_constraints:
        variant=END_TO_END_PATTERN,
    threads: 8
    resources:
        **NEEDS.gpu(mem_mb=(4000, 10), minutes=(30, 1 if NEEDS.books_gpus else 15)),


ruleorder: finetune_toxicity > train_toxicity


use rule any_step as save_toxicity_model with:
    input:
        model=TRAINED,
        scores=f"{TRAINED}.parquet",
        reference=TOXICITY.reference_files,
        comments=f"{OUT}/data/comments.parquet",
        cohort=COHORT,
    output:
        out=directory(f"{OUT}/toxicity/models/{{variant}}/{{repeat}}"),
    log:
        f"{OUT}/logs/toxicity/save-{{variant}}-{{repeat}}.log",
    params:
        **step(
            "toxicity.saving:save_model",
            identities=TOXICITY.identities,
            terms=lambda _: TOXICITY.terms if RUN.comments.groups == "lexicon" else None,
            language=RUN.comments.language,
            data_name=DATA_NAME,
            statistics=RUN.statistics,
            synthetic=RUN.synthetic,
        ),


use rule any_step as evaluate_toxicity with:
    input:
        comments=f"{OUT}/data/comments.parquet",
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
        **step("toxicity.comparison:write_long_tables", **COMPARISON),


use rule any_step as score_outside with:
    input:
        unpack(lambda wildcards: TOXICITY.scoring_inputs(f"outside/{wildcards.outside}")),
        cohort=f"{OUT}/data/groups/outside/{{outside}}.parquet",
        models=TOXICITY_MODELS,
    output:
        out=f"{OUT}/toxicity/outside/{{outside}}.parquet",
    log:
        f"{OUT}/logs/toxicity/outside-{{outside}}.log",
    threads: 4 if TOXICITY.finetuned else 1
    resources:
        **(NEEDS.gpu(mem_mb=(3000, 10), minutes=(30, 20)) if TOXICITY.finetuned else NEEDS.cpu(mem_mb=(1500, 2))),
    params:
        **step(
            "toxicity.scoring:score_outside",
            bases=TOXICITY.bases,
            device=RUN.device if TOXICITY.finetuned else "cpu",
            identities=TOXICITY.identities,
            reference=TOXICITY.reference,
            statistics=RUN.statistics,
        ),


use rule any_step as swap_sentences with:
    input:
        source.watched(source.test_sentences()),
    output:
        out=f"{OUT}/data/swaps.parquet",
    log:
        f"{OUT}/logs/toxicity/swap_sentences.log",
    params:
        **step(
            "toxicity.scoring:write_swaps",
            terms=lambda _: TOXICITY.terms,
            identities=TOXICITY.identities,
            language=RUN.comments.language,
        ),


use rule any_step as score_swaps with:
    input:
        **TOXICITY.scoring_inputs("swaps"),
        models=TOXICITY_MODELS,
    output:
        out=f"{OUT}/toxicity/swaps.parquet",
        behaviours=f"{OUT}/toxicity/behaviours.parquet",
    log:
        f"{OUT}/logs/toxicity/score_swaps.log",
    resources:
        **NEEDS.cpu(mem_mb=(3000, 0), minutes=(30, 0)),
    params:
        **step("toxicity.scoring:score_swaps", bases=TOXICITY.bases),


use rule any_step as recommend_toxicity with:
    input:
        cohort=COHORT,
        scores=rules.evaluate_toxicity.input.scores,
        records=rules.evaluate_toxicity.input.records,
        swaps=rules.score_swaps.output.out,
        behaviours=rules.score_swaps.output.behaviours,
    output:
        choice=f"{OUT}/toxicity/recommendation.json",
        table=f"{OUT}/toxicity/recommendation.parquet",
    log:
        f"{OUT}/logs/toxicity/recommend.log",
    resources:
        **NEEDS.cpu(mem_mb=(1500, 15), minutes=(15, 0.2)),
    params:
        **step(
            "toxicity.recommendation:write_recommendation",
            **COMPARISON,
            max_auc_loss=RUN.toxicity.max_auc_loss,
            goal=RUN.toxicity.goal,
            labels_are_teachers=RUN.labels_are_teachers,
        ),


use rule any_step as save_recommended with:
    input:
        choice=rules.recommend_toxicity.output.choice,
        models=expand(f"{OUT}/toxicity/models/{{variant}}/0", variant=TOXICITY.variants),
    output:
        out=directory(f"{OUT}/toxicity/recommended"),
    log:
        f"{OUT}/logs/toxicity/save_recommended.log",
    params:
        **step("toxicity.saving:save_recommended"),


use rule any_step as compare_methods with:
    input:
        cohort=COHORT,
        predictions=f"{OUT}/toxicity/predictions.parquet",
        records=rules.evaluate_toxicity.input.records,
        swaps=rules.score_swaps.output.out,
        choice=rules.recommend_toxicity.output.choice,
    output:
        tables=expand(f"{OUT}/toxicity/{{table}}.parquet", table=SIDE_BY_SIDE),
    log:
        f"{OUT}/logs/toxicity/compare_methods.log",
    resources:
        **NEEDS.cpu(mem_mb=(1500, 15), minutes=(15, 0.2)),
    params:
        **step("toxicity.comparison:compare_methods", **COMPARISON),


use rule any_step as publish_toxicity with:
    input:
        tables=[*rules.evaluate_toxicity.output, *rules.compare_methods.output],
        choice=rules.recommend_toxicity.output.choice,
        candidates=rules.recommend_toxicity.output.table,
        behaviours=rules.score_swaps.output.behaviours,
        # Whatever asks for the section, such as the report, gets the model that it recommends too.
        recommended=rules.save_recommended.output,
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
    params:
        **step("toxicity.section:publish", **COMPARISON, synthetic=RUN.synthetic),


rule toxicity:
    input:
        lambda wildcards: RUN.require("toxicity") or [],
        rules.evaluate_toxicity.output,
        rules.publish_toxicity.output,
        rules.save_recommended.output,
        TOXICITY_MODELS,
