# The trigger-word study: two classifiers and three mitigations.

from pathlib import Path

from pipeline.paths import RESOURCES
from pipeline.triggers.variants import REFERENCE as TRIGGER_REFERENCE
from pipeline.workflow import triggers as trigger_outputs

TRIGGER_FILES = trigger_outputs.TriggerFiles(RUN, OUT)
TRIGGERS = TRIGGER_FILES.folder
PRETRAINED["generator"] = TRIGGER_FILES.generator


wildcard_constraints:
    trigger_split=r"corpus|holdout|fold\d+",


rule triggers_lexicon:
    output:
        f"{TRIGGERS}/lexicon.json",
    log:
        f"{OUT}/logs/triggers/lexicon.log",
    priority: LONG_CHAIN
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(),
    params:
        code=code_hash("triggers_lexicon"),
        options=lambda wildcards: TRIGGER_FILES.lexicon_options,
        terms=lambda wildcards: TRIGGER_FILES.lexicon_digest(),
    shell:
        "python3 -m pipeline.steps.triggers_lexicon --log {log:q} {params.options:q}" " --out {output:q}"


rule triggers_classes:
    input:
        comments=f"{OUT}/data/{{dataset}}.parquet",
        lexicon=rules.triggers_lexicon.output,
    output:
        f"{TRIGGERS}/classes/{{dataset}}.parquet",
    log:
        f"{OUT}/logs/triggers/classes/{{dataset}}.log",
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(minutes=(10, 0.2)),
    params:
        code=code_hash("triggers_classes"),
    shell:
        "python3 -m pipeline.steps.triggers_classes --log {log:q} --comments {input.comments:q}"
        " --lexicon {input.lexicon:q} --out {output:q}"


rule triggers_text:
    input:
        comments=f"{OUT}/data/comments.parquet",
        corpus=source(RUN.triggers.corpus) or [],
    output:
        f"{TRIGGERS}/pretraining/{{trigger_split}}/text.txt.gz",
    log:
        f"{OUT}/logs/triggers/text-{{trigger_split}}.log",
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(),
    params:
        code=code_hash("triggers_text"),
        fold=lambda wildcards: TRIGGER_FILES.fold_options(wildcards.trigger_split),
    shell:
        "python3 -m pipeline.steps.triggers_text --log {log:q} --comments {input.comments:q}"
        " --corpus {input.corpus:q} {params.fold:q} --out {output:q}"


rule triggers_tokenizer:
    input:
        rules.triggers_text.output,
    output:
        f"{TRIGGERS}/pretraining/{{trigger_split}}/tokenizer.json",
    log:
        f"{OUT}/logs/triggers/tokenizer-{{trigger_split}}.log",
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(mem_mb=(1000, 20), minutes=(10, 0.2)),
    params:
        code=code_hash("triggers_tokenizer"),
        vocabulary=RUN.triggers.pretraining.vocabulary,
    shell:
        "RAYON_NUM_THREADS={threads} python3 -m pipeline.steps.triggers_tokenizer --log {log:q}"
        " --text {input:q} --vocabulary {params.vocabulary} --out {output:q}"


rule triggers_vectors:
    input:
        text=rules.triggers_text.output,
        tokenizer=rules.triggers_tokenizer.output,
    output:
        f"{TRIGGERS}/pretraining/{{trigger_split}}/vectors.safetensors",
    log:
        f"{OUT}/logs/triggers/vectors-{{trigger_split}}.log",
    benchmark:
        f"{OUT}/benchmarks/triggers/vectors-{{trigger_split}}.tsv"
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(minutes=(10, 0.3 * RUN.triggers.pretraining.epochs)),
    params:
        code=code_hash("triggers_vectors"),
        dimensions=RUN.triggers.pretraining.dimensions,
        epochs=RUN.triggers.pretraining.epochs,
        seed=RUN.seed,
    shell:
        "RAYON_NUM_THREADS={threads} python3 -m pipeline.steps.triggers_vectors --log {log:q}"
        " --text {input.text:q} --tokenizer {input.tokenizer:q} --dimensions {params.dimensions}"
        " --epochs {params.epochs} --seed {params.seed} --out {output:q}"


rule triggers_language_model:
    input:
        f"{TRIGGERS}/pretraining/corpus/text.txt.gz",
    output:
        directory(f"{TRIGGERS}/language_model"),
    log:
        f"{OUT}/logs/triggers/language_model.log",
    benchmark:
        f"{OUT}/benchmarks/triggers/language_model.tsv"
    conda:
        ENVIRONMENT
    threads: 4
    resources:
        **NEEDS.gpu(mem_mb=(8000, 20), minutes=(30, 2 if RUN.cluster.gpus else 40)),
    params:
        code=code_hash("triggers_language_model"),
        settings=as_json(RUN.triggers.language_model),
        seed=RUN.seed,
        device=RUN.device,
    shell:
        "RAYON_NUM_THREADS={threads} python3 -m pipeline.steps.triggers_language_model --log {log:q}"
        " --text {input:q} --settings {params.settings:q} --seed {params.seed} --code {params.code}"
        " --device {params.device} --out {output:q}"


rule triggers_generate:
    input:
        model=TRIGGER_FILES.language_model,
        lexicon=rules.triggers_lexicon.output,
        comments=f"{OUT}/data/comments.parquet",
    output:
        texts=f"{TRIGGERS}/generated.parquet",
        record=f"{TRIGGERS}/generated.json",
    log:
        f"{OUT}/logs/triggers/generate.log",
    benchmark:
        f"{OUT}/benchmarks/triggers/generate.tsv"
    priority: LONG_CHAIN
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.gpu(mem_mb=(6000, 4), minutes=(30, 1 if RUN.cluster.gpus else 10)),
    params:
        code=code_hash("triggers_generate"),
        settings=as_json(RUN.triggers.generation),
        folds=as_json(RUN.folds),
        seed=RUN.seed,
        device=RUN.device,
    shell:
        "RAYON_NUM_THREADS={threads} python3 -m pipeline.steps.triggers_generate --log {log:q}"
        " --model {input.model:q} --lexicon {input.lexicon:q} --comments {input.comments:q}"
        " --folds {params.folds} --settings {params.settings:q} --seed {params.seed} --device {params.device}"
        " --out {output.texts:q} --record {output.record:q}"


rule triggers_encode:
    input:
        comments=f"{OUT}/data/comments.parquet",
        generated=lambda wildcards: (rules.triggers_generate.output.texts if wildcards.texts == "generated" else []),
        tokenizer=lambda wildcards: TRIGGER_FILES.pretrained(wildcards.trigger_split, "tokenizer.json"),
        lexicon=rules.triggers_lexicon.output,
    output:
        f"{TRIGGERS}/examples/{{trigger_split}}/{{texts,comments|generated}}.safetensors",
    log:
        f"{OUT}/logs/triggers/encode-{{trigger_split}}-{{texts}}.log",
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(mem_mb=(1000, 20), minutes=(10, 0.3)),
    params:
        code=code_hash("triggers_encode"),
        fold=lambda wildcards: TRIGGER_FILES.fold_options(wildcards.trigger_split),
        max_pieces=RUN.triggers.training.max_pieces,
    shell:
        "RAYON_NUM_THREADS={threads} python3 -m pipeline.steps.triggers_encode --log {log:q}"
        " --comments {input.comments:q} --generated {input.generated:q} --tokenizer {input.tokenizer:q}"
        " --lexicon {input.lexicon:q} {params.fold:q} --max-pieces {params.max_pieces} --out {output:q}"


rule triggers_train:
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
        variant="|".join(RUN.triggers.variants),
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.gpu(mem_mb=(2000, 10), minutes=(20, 1)),
    params:
        code=code_hash("triggers_train"),
        settings=as_json(RUN.triggers.training),
        dropout=lambda wildcards: TRIGGER_FILES.identity_dropout(wildcards.variant),
        seed=RUN.seed,
        device=RUN.device,
    shell:
        "python3 -m pipeline.steps.triggers_train --log {log:q} --examples {input.examples:q}"
        " --generated {input.generated:q} --tokenizer {input.tokenizer:q} --vectors {input.vectors:q}"
        " --variant {wildcards.variant} --repeat {wildcards.repeat} --settings {params.settings:q}"
        " --identity-dropout {params.dropout} --seed {params.seed} --code {params.code}"
        " --device {params.device} --description {output.description:q} --scores {output.scores:q}"


rule triggers_control:
    input:
        f"{OUT}/data/comments.parquet",
    output:
        model=f"{TRIGGERS}/control/{{trigger_split}}/model.parquet",
        scores=f"{TRIGGERS}/control/{{trigger_split}}/scores.safetensors",
    log:
        f"{OUT}/logs/triggers/control-{{trigger_split}}.log",
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(mem_mb=(1500, 100), minutes=(10, 0.5)),
    params:
        code=code_hash("triggers_control"),
        fold=lambda wildcards: TRIGGER_FILES.fold_options(wildcards.trigger_split),
    shell:
        "python3 -m pipeline.steps.triggers_control --log {log:q} --comments {input:q} {params.fold:q}"
        " --model {output.model:q} --scores {output.scores:q}"


rule triggers_predictions:
    input:
        comments=f"{OUT}/data/comments.parquet",
        classes=f"{TRIGGERS}/classes/comments.parquet",
        scores=TRIGGER_FILES.of_models("scores/{variant}/{repeat}.safetensors"),
        controls=TRIGGER_FILES.of_controls("scores.safetensors"),
    output:
        predictions=f"{TRIGGERS}/predictions.parquet",
        validation=f"{TRIGGERS}/validation.parquet",
    log:
        f"{OUT}/logs/triggers/predictions.log",
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(mem_mb=(1000, 10)),
    params:
        code=code_hash("triggers_predictions"),
    shell:
        "python3 -m pipeline.steps.triggers_predictions --log {log:q} --comments {input.comments:q}"
        " --classes {input.classes:q} --scores {input.scores:q} --controls {input.controls:q}"
        " --validation {output.validation:q} --out {output.predictions:q}"


rule triggers_outside:
    input:
        comments=f"{OUT}/data/outside/{{outside}}.parquet",
        models=TRIGGER_FILES.of_models("models/{variant}/{repeat}/model.json"),
        controls=TRIGGER_FILES.of_controls("model.parquet"),
        validation=rules.triggers_predictions.output.validation,
    output:
        f"{TRIGGERS}/outside/{{outside,[^/]+}}.parquet",
    log:
        f"{OUT}/logs/triggers/outside/{{outside}}.log",
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(mem_mb=(2000, 40), minutes=(20, 3)),
    params:
        code=code_hash("triggers_outside"),
    shell:
        "RAYON_NUM_THREADS={threads} python3 -m pipeline.steps.triggers_outside --log {log:q}"
        " --comments {input.comments:q} --models {input.models:q} --controls {input.controls:q}"
        " --validation {input.validation:q} --out {output:q}"


rule triggers_evaluate:
    input:
        comments=f"{OUT}/data/{{dataset}}.parquet",
        classes=rules.triggers_classes.output,
        predictions=lambda wildcards: TRIGGER_FILES.predictions(wildcards.dataset),
    output:
        repeats=f"{TRIGGERS}/evaluation/{{dataset}}/repeats.parquet",
        intervals=f"{TRIGGERS}/evaluation/{{dataset}}/intervals.parquet",
    log:
        f"{OUT}/logs/triggers/evaluate/{{dataset}}.log",
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(mem_mb=(1500, 15), minutes=(10, 0.3)),
    params:
        code=code_hash("triggers_evaluate"),
        statistics=as_json(RUN.statistics),
    shell:
        "python3 -m pipeline.steps.triggers_evaluate --log {log:q} --comments {input.comments:q}"
        " --classes {input.classes:q} --predictions {input.predictions:q} --statistics {params.statistics:q}"
        " --repeats {output.repeats:q} --intervals {output.intervals:q}"


rule triggers_explain:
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
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(mem_mb=(2000, 10), minutes=(20, 0.3)),
    params:
        code=code_hash("triggers_explain"),
        min_comments=RUN.triggers.min_comments,
        confidence=RUN.statistics.confidence,
    shell:
        "RAYON_NUM_THREADS={threads} python3 -m pipeline.steps.triggers_explain --log {log:q}"
        " --comments {input.comments:q} --lexicon {input.lexicon:q} --models {input.models:q}"
        " --scores {input.scores:q} --min-comments {params.min_comments} --confidence {params.confidence}"
        " --attention {output.attention:q} --candidates {output.candidates:q}"


rule triggers_cards:
    input:
        comments=f"{OUT}/data/comments.parquet",
        classes=f"{TRIGGERS}/classes/comments.parquet",
        predictions=rules.triggers_predictions.output.predictions,
        validation=rules.triggers_predictions.output.validation,
        models=TRIGGER_FILES.of_models("models/{variant}/{repeat}/model.json"),
    output:
        cards=TRIGGER_FILES.of_models("models/{variant}/{repeat}/README.md"),
        best=directory(f"{TRIGGERS}/best"),
    log:
        f"{OUT}/logs/triggers/cards.log",
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(mem_mb=(1500, 15)),
    params:
        code=code_hash("triggers_cards"),
        data_name=lambda wildcards: Path(DATASETS["comments"].file).name,
        synthetic=as_json(RUN.synthetic),
    shell:
        "python3 -m pipeline.steps.triggers_cards --log {log:q} --comments {input.comments:q}"
        " --classes {input.classes:q} --predictions {input.predictions:q} --validation {input.validation:q}"
        " --models {input.models:q} --data-name={params.data_name:q} --synthetic {params.synthetic}"
        " --best {output.best:q}"


rule triggers_publish:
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
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(),
    params:
        code=code_hash("triggers_publish"),
        outside=as_json(OUTSIDE),
        synthetic=as_json(RUN.synthetic),
        run_folder=lambda wildcards, input: str(Path(input.best).parents[1]),
    shell:
        "python3 -m pipeline.steps.triggers_publish --log {log:q} --repeats {input.repeats:q}"
        " --intervals {input.intervals:q} --outside {params.outside:q} --validation {input.validation:q}"
        " --attention {input.attention:q} --candidates {input.candidates:q} --published {input.published:q}"
        " --synthetic {params.synthetic} --run-folder {params.run_folder:q}"


rule triggers:
    input:
        lambda wildcards: RUN.require("triggers") or rules.triggers_publish.output,
        rules.triggers_predictions.output,
        rules.triggers_cards.output,
        TRIGGER_FILES.of_models("models/{variant}/{repeat}/weights.safetensors"),
    localrule: True
