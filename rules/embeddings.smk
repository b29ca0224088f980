# Word vectors: load or train them, debias them in every order and subset, and measure the results.

from pipeline.data.vector_variants import BIASED, split_method, steps_of
from pipeline.embeddings import plan as embedding_plan
from pipeline.settings.vectors import HARD
from pipeline.workflow.vectors import DEMO_WORDS, VectorPlan

VECTORS = VectorPlan(RUN, OUT)
VECTORS_FILE = source(RUN.vectors.path, RUN.vectors.url, RUN.vectors.sha256)
DEMO_CORPUS = f"{OUT}/demo/corpus.txt"


use rule any_step as demo_lexicon with:
    output:
        out=f"{OUT}/demo/lexicons/{{identity,\\w+}}.yaml",
    log:
        f"{OUT}/logs/demo_lexicon_{{identity}}.log",
    localrule: True
    params:
        **step("data.demo_text:write_lexicon", groups=lambda wildcards: VECTORS.groups(wildcards.identity)),


use rule any_step as demo_corpus with:
    input:
        words=DEMO_WORDS,
        lexicons=lambda _: source.watched(VECTORS.lexicons_beyond_demo()),
    output:
        out=DEMO_CORPUS,
    log:
        f"{OUT}/logs/demo_corpus.log",
    localrule: True
    params:
        **step("data.demo_text:write_corpus", bias=RUN.vectors.demo_bias, seed=RUN.seed),


if VECTORS_FILE:

    use rule any_step as import_vectors with:
        input:
            vectors=lambda _: source.watched(VECTORS_FILE),
        output:
            out=VECTORS.file(BIASED),
        log:
            f"{OUT}/logs/import_vectors.log",
        benchmark:
            f"{OUT}/benchmarks/import_vectors.tsv"
        resources:
            **NEEDS.cpu(mem_mb=(1000, 5), minutes=(10, 0.02)),
        params:
            **step("embeddings.word2vec:import_vectors", member=RUN.vectors.member, encoding=RUN.vectors.encoding),

else:

    use rule any_step as train_word2vec with:
        input:
            corpus=lambda _: RUN.require("embeddings") or source.watched(source(RUN.vectors.corpus) or DEMO_CORPUS),
        output:
            out=VECTORS.file(BIASED),
        log:
            f"{OUT}/logs/train_word2vec.log",
        benchmark:
            f"{OUT}/benchmarks/train_word2vec.tsv"
        threads: RUN.vectors.word2vec.workers
        resources:
            **NEEDS.cpu(mem_mb=(2000, 2), minutes=(10, 0.1 * RUN.vectors.word2vec.epochs)),
        params:
            **step(
                "embeddings.word2vec:train_vectors",
                member=RUN.vectors.member,
                encoding=RUN.vectors.encoding,
                settings=RUN.vectors.word2vec,
                seed=RUN.seed,
            ),


use rule any_step as debias_vectors with:
    input:
        vectors=lambda wildcards: VECTORS.step_inputs(wildcards.variant)["vectors"],
        lexicons=lambda wildcards: source.watched(VECTORS.step_inputs(wildcards.variant)["lexicons"]),
    output:
        out=VECTORS.file("{variant}"),
    log:
        f"{OUT}/logs/debias/{{variant}}.log",
    wildcard_constraints:
        variant=r"([a-z-]+-)?(sequential|joint)-[^/]+",
    localrule: embedding_plan.is_light_work(VECTORS_FILE)
    resources:
        **NEEDS.cpu(mem_mb=(500, 3), minutes=(5, 0.005)),
    params:
        **step(
            "embeddings.debiasing:write_variant",
            identities=lambda wildcards: steps_of(split_method(wildcards.variant)[1])[-1],
            **embedding_plan.method_settings(RUN.vectors, lambda wildcards: split_method(wildcards.variant)[0]),
        ),


use rule any_step as measure_vectors with:
    input:
        biased=VECTORS.file(BIASED),
        variants=lambda _: VECTORS.files(),
        lexicons=lambda _: source.watched(VECTORS.lexicons.values()),
    output:
        tables=[f"{OUT}/embeddings/{name}.parquet" for name in ("words", "measures", "analogies")],
        out=f"{OUT}/embeddings/facts.json",
    log:
        f"{OUT}/logs/measure_vectors.log",
    benchmark:
        f"{OUT}/benchmarks/measure_vectors.tsv"
    resources:
        **NEEDS.cpu(mem_mb=(2000, 0.5), minutes=(15, 0.005)),
    params:
        **step(
            "embeddings.measures:write_measures",
            identities=lambda _: VECTORS.identities,
            statistics=RUN.statistics,
            **embedding_plan.method_settings(RUN.vectors, lambda _: HARD),
        ),


use rule any_step as measure_method with:
    input:
        biased=VECTORS.file(BIASED),
        variants=lambda wildcards: VECTORS.files(wildcards.name),
        lexicons=lambda _: source.watched(VECTORS.lexicons.values()),
    output:
        tables=[f"{OUT}/embeddings/methods/{{name}}/{table}.parquet" for table in ("words", "measures", "analogies")],
        out=f"{OUT}/embeddings/methods/{{name}}/facts.json",
    log:
        f"{OUT}/logs/measure_method/{{name}}.log",
    benchmark:
        f"{OUT}/benchmarks/measure_method/{{name}}.tsv"
    resources:
        **NEEDS.cpu(mem_mb=(3000, 0.5), minutes=(60, 0.005)),
    params:
        **step(
            "embeddings.measures:write_measures",
            identities=lambda _: VECTORS.identities,
            statistics=RUN.statistics,
            **embedding_plan.method_settings(RUN.vectors, lambda wildcards: wildcards.name),
        ),


use rule any_step as publish_embeddings with:
    input:
        tables=rules.measure_vectors.output.tables,
        facts=rules.measure_vectors.output.out,
        method_tables=expand(rules.measure_method.output.tables, name=RUN.vectors.other_methods),
        methods=expand(rules.measure_method.output.out, name=RUN.vectors.other_methods),
        published=embedding_plan.PUBLISHED,
    output:
        table_files(OUT, embedding_plan.TABLES),
        figure_files(OUT, embedding_plan.FIGURES),
        out=f"{OUT}/embeddings/section.json",
    log:
        f"{OUT}/logs/publish_embeddings.log",
    localrule: True
    params:
        **step(
            "embeddings.section:publish",
            confidence=RUN.statistics.confidence,
            skipped=lambda _: VECTORS.skipped,
            synthetic=RUN.synthetic,
        ),


rule embeddings:
    input:
        rules.publish_embeddings.output,
        VECTORS.file(BIASED),
        lambda _: [file for method in (HARD, *RUN.vectors.other_methods) for file in VECTORS.files(method)],
    localrule: True
