# Word vectors: load or train them, debias them in every order and subset, and measure the results.

from pipeline.embeddings.variants import BIASED, steps_of
from pipeline.workflow import embeddings as embedding_plan

VECTORS = embedding_plan.VectorPlan(RUN, OUT)
VECTORS_FILE = source(RUN.vectors.path, RUN.vectors.url, RUN.vectors.sha256)


rule demo_lexicon:
    output:
        f"{OUT}/demo/lexicons/{{identity,\\w+}}.yaml",
    log:
        f"{OUT}/logs/demo_lexicon_{{identity}}.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(),
    params:
        code=code_hash("demo_lexicon"),
        groups=lambda wildcards: as_json(VECTORS.groups(wildcards.identity)),
    shell:
        "python3 -m pipeline.steps.demo_lexicon --log {log:q} --groups {params.groups:q} --out {output:q}"


rule demo_corpus:
    input:
        words=embedding_plan.DEMO_WORDS,
        lexicons=lambda _: VECTORS.lexicons_beyond_demo(),
    output:
        f"{OUT}/demo/corpus.txt",
    log:
        f"{OUT}/logs/demo_corpus.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(),
    params:
        code=code_hash("demo_corpus"),
        bias=RUN.vectors.demo_bias,
        seed=RUN.seed,
    shell:
        "python3 -m pipeline.steps.demo_corpus --log {log:q} --words {input.words:q}"
        " --lexicons {input.lexicons:q} --bias {params.bias} --seed {params.seed} --out {output:q}"


if VECTORS_FILE:

    rule import_vectors:
        input:
            VECTORS_FILE,
        output:
            VECTORS.file(BIASED),
        log:
            f"{OUT}/logs/import_vectors.log",
        benchmark:
            f"{OUT}/benchmarks/import_vectors.tsv"
        conda:
            ENVIRONMENT
        resources:
            **NEEDS.cpu(mem_mb=(1000, 5), minutes=(10, 0.02)),
        params:
            code=code_hash("import_vectors"),
            member=as_json(RUN.vectors.member),
        shell:
            "python3 -m pipeline.steps.import_vectors --log {log:q} --vectors {input:q}"
            " --member {params.member:q} --out {output:q}"

else:

    rule train_word2vec:
        input:
            lambda _: VECTORS.corpus(),
        output:
            VECTORS.file(BIASED),
        log:
            f"{OUT}/logs/train_word2vec.log",
        benchmark:
            f"{OUT}/benchmarks/train_word2vec.tsv"
        conda:
            ENVIRONMENT
        threads: RUN.vectors.word2vec.workers
        resources:
            **NEEDS.cpu(mem_mb=(2000, 2), minutes=(10, 0.1 * RUN.vectors.word2vec.epochs)),
        params:
            code=code_hash("train_word2vec"),
            member=as_json(RUN.vectors.member),
            settings=as_json(RUN.vectors.word2vec),
            seed=RUN.seed,
        shell:
            "python3 -m pipeline.steps.train_word2vec --log {log:q} --corpus {input:q}"
            " --member {params.member:q} --settings {params.settings:q} --seed {params.seed} --out {output:q}"


rule debias_vectors:
    input:
        unpack(lambda wildcards: VECTORS.step_inputs(wildcards.variant)),
    output:
        VECTORS.file("{variant}"),
    log:
        f"{OUT}/logs/debias/{{variant}}.log",
    wildcard_constraints:
        variant=r"(sequential|joint)-[^/]+",
    localrule: embedding_plan.is_light_work(VECTORS_FILE)
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(mem_mb=(500, 3), minutes=(5, 0.005)),
    params:
        code=code_hash("debias_vectors"),
        identities=lambda wildcards: as_json(steps_of(wildcards.variant)[-1]),
        method=as_json(RUN.vectors.debiasing),
    shell:
        "python3 -m pipeline.steps.debias_vectors --log {log:q} --vectors {input.vectors:q}"
        " --identities {params.identities:q} --lexicons {input.lexicons:q} --method {params.method:q}"
        " --out {output:q}"


rule measure_vectors:
    input:
        biased=VECTORS.file(BIASED),
        variants=lambda _: [VECTORS.file(variant) for variant in VECTORS.variants],
        lexicons=lambda _: list(VECTORS.lexicons.values()),
    output:
        tables=[f"{OUT}/embeddings/{name}.parquet" for name in ("words", "measures", "analogies")],
        facts=f"{OUT}/embeddings/facts.json",
    log:
        f"{OUT}/logs/measure_vectors.log",
    benchmark:
        f"{OUT}/benchmarks/measure_vectors.tsv"
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(mem_mb=(2000, 0.5), minutes=(15, 0.005)),
    params:
        code=code_hash("measure_vectors"),
        identities=lambda _: as_json(VECTORS.identities),
        method=as_json(RUN.vectors.debiasing),
        statistics=as_json(RUN.statistics),
    shell:
        "python3 -m pipeline.steps.measure_vectors --log {log:q} --biased {input.biased:q}"
        " --variants {input.variants:q} --identities {params.identities:q} --lexicons {input.lexicons:q}"
        " --method {params.method:q} --statistics {params.statistics:q} --out {output.facts:q}"


rule publish_embeddings:
    input:
        tables=rules.measure_vectors.output.tables,
        facts=rules.measure_vectors.output.facts,
        published=embedding_plan.PUBLISHED,
    output:
        table_files(OUT, embedding_plan.TABLES),
        figure_files(OUT, embedding_plan.FIGURES),
        section=f"{OUT}/embeddings/section.json",
    log:
        f"{OUT}/logs/publish_embeddings.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(),
    params:
        code=code_hash("publish_embeddings"),
        confidence=RUN.statistics.confidence,
        skipped=lambda _: as_json(VECTORS.skipped),
        synthetic=as_json(RUN.synthetic),
    shell:
        "python3 -m pipeline.steps.publish_embeddings --log {log:q} --facts {input.facts:q}"
        " --published {input.published:q} --confidence {params.confidence} --skipped {params.skipped:q}"
        " --synthetic {params.synthetic} --out {output.section:q}"


rule embeddings:
    input:
        rules.publish_embeddings.output,
        lambda _: [VECTORS.file(variant) for variant in (BIASED, *VECTORS.variants)],
    localrule: True
