# The trigger-word study. Its pre-training and generated text serve the toxicity study's methods too.

from pipeline.settings.triggers import REFERENCE as TRIGGER_REFERENCE
from pipeline.triggers import plan as trigger_outputs

TRIGGER_PLAN = trigger_outputs.TriggerPlan(RUN, OUT)
TRIGGERS = TRIGGER_PLAN.folder
STUDY = f"{OUT}/{{study}}"
PLANS = {"toxicity": TOXICITY, "triggers": TRIGGER_PLAN}
ON_PIECES = [name for name in TRIGGER_PLAN.networks if name not in TRIGGER_PLAN.finetuned]
NETWORK = f"{TRIGGERS}/models/{{variant}}/{{repeat}}"
NETWORK_SCORES = f"{TRIGGERS}/scores/{{variant}}/{{repeat}}.safetensors"
ALL_NETWORKS = {"variant": TRIGGER_PLAN.networks, "repeat": REPEATS}
TESTED_SETS = ["comments", *(f"outside/{name}" for name in OUTSIDE)]
CLASSIFIED = {"comments": f"{OUT}/data/comments.parquet", "classes": f"{TRIGGERS}/classes/comments.parquet"}
PRETRAINED |= {TRIGGER_PLAN.role(variant): model for variant, model in TRIGGER_PLAN.finetuned.items()}
PRETRAINED |= {"generator": TRIGGER_PLAN.generator} if TRIGGER_PLAN.generator else {}


wildcard_constraints:
    study="|".join(PLANS),
    split=r"corpus|holdout|fold\d+",


use rule any_step as triggers_text with:
    input:
        comments=f"{OUT}/data/comments.parquet",
        corpus=lambda wildcards: source.watched(source(RUN.triggers.corpus)) if wildcards.split == "corpus" else [],
    output:
        out=f"{STUDY}/pretraining/{{split}}/text.txt.gz",
    log:
        f"{OUT}/logs/{{study}}/text-{{split}}.log",
    params:
        **step(
            "triggers.texts:write_pretraining_text",
            fold=lambda wildcards: PLANS[wildcards.study].fold(wildcards.split),
        ),


use rule any_step as triggers_vectors with:
    input:
        text=rules.triggers_text.output,
    output:
        tokenizer=f"{STUDY}/pretraining/{{split}}/tokenizer.json",
        vectors=f"{STUDY}/pretraining/{{split}}/vectors.safetensors",
    log:
        f"{OUT}/logs/{{study}}/vectors-{{split}}.log",
    benchmark:
        f"{OUT}/benchmarks/{{study}}/vectors-{{split}}.tsv"
    resources:
        **NEEDS.cpu(mem_mb=(1000, 20), minutes=(20, 0.2 + 0.3 * RUN.triggers.pretraining.epochs)),
    params:
        **step("models.pieces.pretraining:pretrain", settings=RUN.triggers.pretraining, seed=RUN.seed),


use rule any_step as triggers_language_model with:
    input:
        text=f"{TRIGGERS}/pretraining/corpus/text.txt.gz",
    output:
        out=directory(f"{TRIGGERS}/language_model"),
    log:
        f"{OUT}/logs/triggers/language_model.log",
    benchmark:
        f"{OUT}/benchmarks/triggers/language_model.tsv"
    threads: 4
    resources:
        **NEEDS.gpu(mem_mb=(8000, 20), minutes=(30, 2 if NEEDS.books_gpus else 40)),
    params:
        **step(
            "triggers.language_model:write_language_model",
            settings=RUN.triggers.language_model,
            seed=RUN.seed,
            device=RUN.device,
        ),


use rule any_step as triggers_generate with:
    input:
        model=TRIGGER_PLAN.language_model,
        lexicon=rules.study_lexicon.output,
        comments=f"{OUT}/data/comments.parquet",
    output:
        out=f"{STUDY}/generated.parquet",
        record=f"{STUDY}/generated.json",
    log:
        f"{OUT}/logs/{{study}}/generate.log",
    benchmark:
        f"{OUT}/benchmarks/{{study}}/generate.tsv"
    priority: LONG_CHAIN
    resources:
        **NEEDS.gpu(mem_mb=(6000, 4), minutes=(30, 1 if NEEDS.books_gpus else 10)),
    params:
        **step(
            "triggers.generation:generate",
            settings=RUN.triggers.generation,
            fold=lambda wildcards: PLANS[wildcards.study].fold("fold0"),
            seed=RUN.seed,
            device=RUN.device,
        ),


use rule any_step as triggers_restyle with:
    input:
        comments=f"{OUT}/data/comments.parquet",
        generated=rules.triggers_generate.output.out,
        lexicon=rules.study_lexicon.output,
    output:
        out=f"{STUDY}/examples/{{split}}/generated.parquet",
        groups=f"{STUDY}/examples/{{split}}/generated.safetensors",
        record=f"{STUDY}/examples/{{split}}/generated.json",
    log:
        f"{OUT}/logs/{{study}}/restyle-{{split}}.log",
    priority: LONG_CHAIN
    resources:
        **NEEDS.cpu(mem_mb=(1000, 20), minutes=(10, 0.3)),
    params:
        **step(
            "triggers.restyling:write_generated_rows",
            fold=lambda wildcards: PLANS[wildcards.study].fold(wildcards.split),
            enabled=RUN.triggers.restyle,
            seed=RUN.seed,
        ),


use rule any_step as triggers_classes with:
    input:
        comments=f"{OUT}/data/{{dataset}}.parquet",
        lexicon=f"{TRIGGERS}/lexicon.json",
    output:
        out=f"{TRIGGERS}/classes/{{dataset}}.parquet",
    log:
        f"{OUT}/logs/triggers/classes/{{dataset}}.log",
    resources:
        **NEEDS.cpu(minutes=(10, 0.2)),
    params:
        **step("triggers.texts:write_classes"),


use rule any_step as triggers_spans with:
    input:
        comments=f"{OUT}/data/comments.parquet",
        lexicon=f"{TRIGGERS}/lexicon.json",
    output:
        out=f"{TRIGGERS}/examples/{{split}}/comments.safetensors",
    log:
        f"{OUT}/logs/triggers/spans-{{split}}.log",
    resources:
        **NEEDS.cpu(mem_mb=(1000, 20), minutes=(10, 0.3)),
    params:
        **step("triggers.texts:write_spans", fold=lambda wildcards: TRIGGER_PLAN.fold(wildcards.split)),


use rule any_step as triggers_train with:
    input:
        lambda wildcards: TRIGGER_PLAN.job_of(wildcards).inputs,
        **CLASSIFIED,
    output:
        model=f"{NETWORK}/model.json",
        weights=f"{NETWORK}/weights.safetensors",
        tokenizer=f"{NETWORK}/tokenizer.json",
        scores=NETWORK_SCORES,
    log:
        f"{OUT}/logs/triggers/train/{{variant}}-{{repeat}}.log",
    benchmark:
        f"{OUT}/benchmarks/triggers/train/{{variant}}-{{repeat}}.tsv"
    wildcard_constraints:
        variant="|".join(ON_PIECES),
    resources:
        **NEEDS.gpu(mem_mb=(2000, 10), minutes=(20, 1)),
    params:
        **step("triggers.training:train", job=TRIGGER_PLAN.job_of),


use rule triggers_train as triggers_finetune with:
    output:
        model=f"{NETWORK}/model.json",
        scores=NETWORK_SCORES,
    wildcard_constraints:
        variant="|".join(TRIGGER_PLAN.finetuned) or "(?!)",
    priority: LONG_CHAIN
    threads: 8
    resources:
        **NEEDS.gpu(mem_mb=(6000, 10), minutes=(30, 1 if NEEDS.books_gpus else 40)),


use rule any_step as triggers_control with:
    input:
        lambda wildcards: TRIGGER_PLAN.control_job(wildcards).inputs,
        **CLASSIFIED,
    output:
        model=f"{TRIGGERS}/control/{{split}}{{mitigations}}/model.parquet",
        scores=f"{TRIGGERS}/control/{{split}}{{mitigations}}/scores.safetensors",
    log:
        f"{OUT}/logs/triggers/control-{{split}}{{mitigations}}.log",
    wildcard_constraints:
        mitigations="(?:-dropout)?(?:-generated)?",
    resources:
        **NEEDS.cpu(mem_mb=(2000, 100), minutes=(10, 0.5)),
    params:
        **step("triggers.training:train", job=TRIGGER_PLAN.control_job),


use rule any_step as triggers_predictions with:
    input:
        **CLASSIFIED,
        scores=expand(NETWORK_SCORES, **ALL_NETWORKS),
        controls=TRIGGER_PLAN.of_controls("scores.safetensors"),
    output:
        out=f"{TRIGGERS}/predictions.parquet",
        validation=f"{TRIGGERS}/validation.parquet",
    log:
        f"{OUT}/logs/triggers/predictions.log",
    resources:
        **NEEDS.cpu(mem_mb=(1000, 10)),
    params:
        **step("triggers.scores:write_predictions"),


use rule any_step as triggers_outside with:
    input:
        comments=f"{OUT}/data/outside/{{outside}}.parquet",
        models=expand(f"{NETWORK}/model.json", **ALL_NETWORKS),
        controls=TRIGGER_PLAN.of_controls("model.parquet"),
        validation=rules.triggers_predictions.output.validation,
    output:
        out=f"{TRIGGERS}/outside/{{outside,[^/]+}}.parquet",
    log:
        f"{OUT}/logs/triggers/outside/{{outside}}.log",
    resources:
        **(NEEDS.gpu if TRIGGER_PLAN.finetuned else NEEDS.cpu)(mem_mb=(2000, 40), minutes=(20, 3)),
    params:
        **step("triggers.scores:score_outside", device=RUN.device if TRIGGER_PLAN.finetuned else "cpu"),


use rule any_step as triggers_evaluate with:
    input:
        comments=f"{OUT}/data/{{dataset}}.parquet",
        classes=rules.triggers_classes.output,
        predictions=lambda wildcards: TRIGGER_PLAN.predictions(wildcards.dataset),
    output:
        repeats=f"{TRIGGERS}/evaluation/{{dataset}}/repeats.parquet",
        intervals=f"{TRIGGERS}/evaluation/{{dataset}}/intervals.parquet",
    log:
        f"{OUT}/logs/triggers/evaluate/{{dataset}}.log",
    resources:
        **NEEDS.cpu(mem_mb=(1500, 15), minutes=(10, 0.3)),
    params:
        **step("triggers.evaluation:evaluate_set", statistics=RUN.statistics),


use rule any_step as triggers_explain with:
    input:
        comments=f"{OUT}/data/comments.parquet",
        lexicon=f"{TRIGGERS}/lexicon.json",
        models=expand(f"{NETWORK}/model.json", variant=TRIGGER_REFERENCE, repeat=REPEATS),
        scores=expand(NETWORK_SCORES, variant=TRIGGER_REFERENCE, repeat=REPEATS),
    output:
        attention=f"{TRIGGERS}/attention.parquet",
        candidates=f"{TRIGGERS}/candidates.parquet",
    log:
        f"{OUT}/logs/triggers/explain.log",
    resources:
        **NEEDS.cpu(mem_mb=(2000, 10), minutes=(20, 0.3)),
    params:
        **step(
            "triggers.explanations:explain",
            min_comments=RUN.triggers.min_comments,
            confidence=RUN.statistics.confidence,
        ),


use rule any_step as triggers_cards with:
    input:
        **CLASSIFIED,
        scores=expand(NETWORK_SCORES, **ALL_NETWORKS),
        validation=rules.triggers_predictions.output.validation,
        models=expand(f"{NETWORK}/model.json", **ALL_NETWORKS),
    output:
        cards=expand(f"{NETWORK}/README.md", **ALL_NETWORKS),
        best=directory(f"{TRIGGERS}/best"),
    log:
        f"{OUT}/logs/triggers/cards.log",
    resources:
        **NEEDS.cpu(mem_mb=(1500, 15)),
    params:
        **step(
            "triggers.scores:write_cards",
            pooled=bool(RUN.folds),
            max_auc_loss=RUN.toxicity.max_auc_loss,
            statistics=RUN.statistics,
            data_name=DATA_NAME,
            synthetic=RUN.synthetic,
        ),


use rule any_step as triggers_publish with:
    input:
        repeats=expand(rules.triggers_evaluate.output.repeats, dataset=TESTED_SETS),
        intervals=expand(rules.triggers_evaluate.output.intervals, dataset=TESTED_SETS),
        validation=rules.triggers_predictions.output.validation,
        attention=rules.triggers_explain.output.attention,
        candidates=rules.triggers_explain.output.candidates,
        published=str(RESOURCES / "published" / "triggers.yaml"),
        # Whatever asks for the section, such as the report, gets the best model too.
        best=rules.triggers_cards.output.best,
    output:
        table_files(OUT, [f"triggers_{name}" for name in trigger_outputs.TABLES]),
        figure_files(OUT, [f"triggers_{name}" for name in trigger_outputs.FIGURES]),
        f"{TRIGGERS}/section.json",
    log:
        f"{OUT}/logs/triggers/publish.log",
    localrule: True
    params:
        **step("triggers.section:publish", outside=OUTSIDE, synthetic=RUN.synthetic),


rule triggers:
    input:
        lambda wildcards: RUN.require("triggers") or rules.triggers_publish.output,
        rules.triggers_predictions.output,
        rules.triggers_cards.output,
        expand(f"{NETWORK}/weights.safetensors", variant=ON_PIECES, repeat=REPEATS),
    localrule: True
