# The trigger-word study: four classifiers and three mitigations.

from pipeline.settings.triggers import REFERENCE as TRIGGER_REFERENCE
from pipeline.triggers import plan as trigger_outputs

TRIGGER_FILES = trigger_outputs.TriggerFiles(RUN, OUT)
TRIGGERS = TRIGGER_FILES.folder
PRETRAINING = RUN.triggers.pretraining
PRETRAINED["generator"] = TRIGGER_FILES.generator
PRETRAINED["triggers-encoder"] = TRIGGER_FILES.encoder
TRIGGERS_FINETUNED = TRIGGER_FILES.variants("finetuned")


wildcard_constraints:
    trigger_split=r"corpus|holdout|fold\d+",


use rule any_step as triggers_lexicon with:
    output:
        out=f"{TRIGGERS}/lexicon.json",
    log:
        f"{OUT}/logs/triggers/lexicon.log",
    priority: LONG_CHAIN
    localrule: True
    params:
        **step(
            "triggers.lexicon",
            lexicon=RUN.triggers.lexicon,
            language=RUN.comments.language,
            identities=lambda _: TRIGGER_FILES.lexicon_identities(),
            terms=lambda _: TRIGGER_FILES.lexicon_digest(),
        ),


use rule any_step as triggers_classes with:
    input:
        comments=f"{OUT}/data/{{dataset}}.parquet",
        lexicon=rules.triggers_lexicon.output,
    output:
        out=f"{TRIGGERS}/classes/{{dataset}}.parquet",
    log:
        f"{OUT}/logs/triggers/classes/{{dataset}}.log",
    resources:
        **NEEDS.cpu(minutes=(10, 0.2)),
    params:
        **step("triggers.classes"),


use rule any_step as triggers_text with:
    input:
        comments=f"{OUT}/data/comments.parquet",
        corpus=lambda _: source.watched(source(RUN.triggers.corpus)),
    output:
        out=f"{TRIGGERS}/pretraining/{{trigger_split}}/text.txt.gz",
    log:
        f"{OUT}/logs/triggers/text-{{trigger_split}}.log",
    params:
        **step("triggers.text", fold=TRIGGER_FILES.fold),


use rule any_step as triggers_tokenizer with:
    input:
        text=rules.triggers_text.output,
    output:
        out=f"{TRIGGERS}/pretraining/{{trigger_split}}/tokenizer.json",
    log:
        f"{OUT}/logs/triggers/tokenizer-{{trigger_split}}.log",
    resources:
        **NEEDS.cpu(mem_mb=(1000, 20), minutes=(10, 0.2)),
    params:
        **step("triggers.tokenizer", vocabulary=PRETRAINING.vocabulary),


use rule any_step as triggers_vectors with:
    input:
        text=rules.triggers_text.output,
        tokenizer=rules.triggers_tokenizer.output,
    output:
        out=f"{TRIGGERS}/pretraining/{{trigger_split}}/vectors.safetensors",
    log:
        f"{OUT}/logs/triggers/vectors-{{trigger_split}}.log",
    benchmark:
        f"{OUT}/benchmarks/triggers/vectors-{{trigger_split}}.tsv"
    resources:
        **NEEDS.cpu(minutes=(10, 0.3 * PRETRAINING.epochs)),
    params:
        **step("triggers.vectors", dimensions=PRETRAINING.dimensions, epochs=PRETRAINING.epochs, seed=RUN.seed),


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
        **step("triggers.language_model", settings=RUN.triggers.language_model, seed=RUN.seed, device=RUN.device),


use rule any_step as triggers_generate with:
    input:
        model=TRIGGER_FILES.language_model,
        lexicon=rules.triggers_lexicon.output,
        comments=f"{OUT}/data/comments.parquet",
    output:
        out=f"{TRIGGERS}/generated.parquet",
        record=f"{TRIGGERS}/generated.json",
    log:
        f"{OUT}/logs/triggers/generate.log",
    benchmark:
        f"{OUT}/benchmarks/triggers/generate.tsv"
    priority: LONG_CHAIN
    resources:
        **NEEDS.gpu(mem_mb=(6000, 4), minutes=(30, 1 if NEEDS.books_gpus else 10)),
    params:
        **step("triggers.generate", settings=RUN.triggers.generation, folds=RUN.folds, seed=RUN.seed, device=RUN.device),


use rule any_step as triggers_restyle with:
    input:
        comments=f"{OUT}/data/comments.parquet",
        generated=rules.triggers_generate.output.out,
        lexicon=rules.triggers_lexicon.output,
    output:
        out=f"{TRIGGERS}/examples/{{trigger_split}}/generated.parquet",
        record=f"{TRIGGERS}/examples/{{trigger_split}}/generated.json",
    log:
        f"{OUT}/logs/triggers/restyle-{{trigger_split}}.log",
    priority: LONG_CHAIN
    resources:
        **NEEDS.cpu(mem_mb=(1000, 20), minutes=(10, 0.3)),
    params:
        **step("triggers.restyle", fold=TRIGGER_FILES.fold, enabled=RUN.triggers.restyle, seed=RUN.seed),


use rule any_step as triggers_encode with:
    input:
        comments=f"{OUT}/data/comments.parquet",
        generated=lambda wildcards: (rules.triggers_restyle.output.out if wildcards.texts == "generated" else []),
        tokenizer=lambda wildcards: TRIGGER_FILES.pretrained(wildcards.trigger_split, "tokenizer.json"),
        lexicon=rules.triggers_lexicon.output,
    output:
        out=f"{TRIGGERS}/examples/{{trigger_split}}/{{texts,comments|generated}}.safetensors",
    log:
        f"{OUT}/logs/triggers/encode-{{trigger_split}}-{{texts}}.log",
    resources:
        **NEEDS.cpu(mem_mb=(1000, 20), minutes=(10, 0.3)),
    params:
        **step("triggers.encode", fold=TRIGGER_FILES.fold, max_pieces=RUN.triggers.training.max_pieces),


use rule any_step as triggers_train with:
    input:
        unpack(lambda wildcards: TRIGGER_FILES.training_inputs(wildcards.variant, wildcards.repeat)),
    output:
        description=f"{TRIGGERS}/models/{{variant}}/{{repeat}}/model.json",
        weights=f"{TRIGGERS}/models/{{variant}}/{{repeat}}/weights.safetensors",
        tokenizer=f"{TRIGGERS}/models/{{variant}}/{{repeat}}/tokenizer.json",
        scores=f"{TRIGGERS}/scores/{{variant}}/{{repeat}}.safetensors",
    log:
        f"{OUT}/logs/triggers/train/{{variant}}-{{repeat}}.log",
    benchmark:
        f"{OUT}/benchmarks/triggers/train/{{variant}}-{{repeat}}.tsv"
    wildcard_constraints:
        variant="|".join(TRIGGER_FILES.variants("cnn", "attention")),
    resources:
        **NEEDS.gpu(mem_mb=(2000, 10), minutes=(20, 1)),
    params:
        **step(
            "triggers.train",
            settings=RUN.triggers.training,
            identity_dropout=lambda wildcards: TRIGGER_FILES.identity_dropout(wildcards.variant),
            seed=RUN.seed,
            device=RUN.device,
        ),


use rule any_step as triggers_finetune with:
    input:
        unpack(lambda wildcards: TRIGGER_FILES.generated(wildcards.variant, TRIGGER_FILES.split(wildcards.repeat))),
        comments=f"{OUT}/data/comments.parquet",
        lexicon=rules.triggers_lexicon.output,
        pretrained=f"{OUT}/pretrained/triggers-encoder.json",
    output:
        description=f"{TRIGGERS}/models/{{variant}}/{{repeat}}/model.json",
        encoder=directory(f"{TRIGGERS}/models/{{variant}}/{{repeat}}/encoder"),
        head=f"{TRIGGERS}/models/{{variant}}/{{repeat}}/head.safetensors",
        scores=f"{TRIGGERS}/scores/{{variant}}/{{repeat}}.safetensors",
    log:
        f"{OUT}/logs/triggers/train/{{variant}}-{{repeat}}.log",
    benchmark:
        f"{OUT}/benchmarks/triggers/train/{{variant}}-{{repeat}}.tsv"
    wildcard_constraints:
        variant="|".join(TRIGGERS_FINETUNED) or "(?!)",
    priority: LONG_CHAIN
    threads: 8
    resources:
        **NEEDS.gpu(mem_mb=(6000, 10), minutes=(30, 1 if NEEDS.books_gpus else 40)),
    params:
        **step(
            "triggers.finetune",
            settings=RUN.triggers.finetune,
            identity_dropout=lambda wildcards: TRIGGER_FILES.identity_dropout(wildcards.variant),
            folds=RUN.folds,
            seed=RUN.seed,
            device=RUN.device,
        ),


use rule any_step as triggers_control with:
    input:
        unpack(lambda wildcards: TRIGGER_FILES.generated(wildcards.mitigations, wildcards.trigger_split)),
        lexicon=lambda wildcards: rules.triggers_lexicon.output if "dropout" in wildcards.mitigations else [],
        comments=f"{OUT}/data/comments.parquet",
    output:
        model=f"{TRIGGERS}/control/{{trigger_split}}{{mitigations}}/model.parquet",
        scores=f"{TRIGGERS}/control/{{trigger_split}}{{mitigations}}/scores.safetensors",
    log:
        f"{OUT}/logs/triggers/control-{{trigger_split}}{{mitigations}}.log",
    wildcard_constraints:
        mitigations="(?:-dropout)?(?:-generated)?",
    resources:
        **NEEDS.cpu(mem_mb=(1500, 100), minutes=(10, 0.5)),
    params:
        **step(
            "triggers.control",
            fold=TRIGGER_FILES.fold,
            identity_dropout=lambda wildcards: TRIGGER_FILES.identity_dropout(wildcards.mitigations),
            seed=RUN.seed,
        ),


use rule any_step as triggers_predictions with:
    input:
        comments=f"{OUT}/data/comments.parquet",
        classes=f"{TRIGGERS}/classes/comments.parquet",
        scores=TRIGGER_FILES.of_models("scores/{variant}/{repeat}.safetensors"),
        controls=TRIGGER_FILES.of_controls("scores.safetensors"),
    output:
        out=f"{TRIGGERS}/predictions.parquet",
        validation=f"{TRIGGERS}/validation.parquet",
    log:
        f"{OUT}/logs/triggers/predictions.log",
    resources:
        **NEEDS.cpu(mem_mb=(1000, 10)),
    params:
        **step("triggers.predictions"),


use rule any_step as triggers_outside with:
    input:
        comments=f"{OUT}/data/outside/{{outside}}.parquet",
        models=TRIGGER_FILES.of_models("models/{variant}/{repeat}/model.json"),
        controls=TRIGGER_FILES.of_controls("model.parquet"),
        validation=rules.triggers_predictions.output.validation,
    output:
        out=f"{TRIGGERS}/outside/{{outside,[^/]+}}.parquet",
    log:
        f"{OUT}/logs/triggers/outside/{{outside}}.log",
    resources:
        **(NEEDS.gpu if TRIGGERS_FINETUNED else NEEDS.cpu)(mem_mb=(2000, 40), minutes=(20, 3)),
    params:
        **step("triggers.outside", device=RUN.device if TRIGGERS_FINETUNED else "cpu"),


use rule any_step as triggers_evaluate with:
    input:
        comments=f"{OUT}/data/{{dataset}}.parquet",
        classes=rules.triggers_classes.output,
        predictions=lambda wildcards: TRIGGER_FILES.predictions(wildcards.dataset),
    output:
        repeats=f"{TRIGGERS}/evaluation/{{dataset}}/repeats.parquet",
        intervals=f"{TRIGGERS}/evaluation/{{dataset}}/intervals.parquet",
    log:
        f"{OUT}/logs/triggers/evaluate/{{dataset}}.log",
    resources:
        **NEEDS.cpu(mem_mb=(1500, 15), minutes=(10, 0.3)),
    params:
        **step("triggers.evaluate", statistics=RUN.statistics),


use rule any_step as triggers_explain with:
    input:
        comments=f"{OUT}/data/comments.parquet",
        lexicon=rules.triggers_lexicon.output,
        models=TRIGGER_FILES.of_models("models/{variant}/{repeat}/model.json", (TRIGGER_REFERENCE,)),
        scores=TRIGGER_FILES.of_models("scores/{variant}/{repeat}.safetensors", (TRIGGER_REFERENCE,)),
    output:
        attention=f"{TRIGGERS}/attention.parquet",
        candidates=f"{TRIGGERS}/candidates.parquet",
    log:
        f"{OUT}/logs/triggers/explain.log",
    resources:
        **NEEDS.cpu(mem_mb=(2000, 10), minutes=(20, 0.3)),
    params:
        **step("triggers.explain", min_comments=RUN.triggers.min_comments, confidence=RUN.statistics.confidence),


use rule any_step as triggers_cards with:
    input:
        comments=f"{OUT}/data/comments.parquet",
        classes=f"{TRIGGERS}/classes/comments.parquet",
        predictions=rules.triggers_predictions.output.out,
        validation=rules.triggers_predictions.output.validation,
        models=TRIGGER_FILES.of_models("models/{variant}/{repeat}/model.json"),
    output:
        cards=TRIGGER_FILES.of_models("models/{variant}/{repeat}/README.md"),
        best=directory(f"{TRIGGERS}/best"),
    log:
        f"{OUT}/logs/triggers/cards.log",
    resources:
        **NEEDS.cpu(mem_mb=(1500, 15)),
    params:
        **step("triggers.cards", data_name=DATA_NAME, synthetic=RUN.synthetic),


use rule any_step as triggers_publish with:
    input:
        repeats=TRIGGER_FILES.evaluations("repeats"),
        intervals=TRIGGER_FILES.evaluations("intervals"),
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
        TRIGGER_FILES.weights,
    localrule: True
