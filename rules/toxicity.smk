"""Toxicity classifiers under fairness constraints."""

PRETRAINED["encoder"] = RUN.toxicity.encoder.model
SHARDS = range(RUN.toxicity.encoder.shards)


rule embed_comments:
    input:
        comments=OUT + "/data/{dataset}.parquet",
        encoder=OUT + "/pretrained/encoder.json",
    output:
        features=OUT + "/toxicity/features/{dataset}/{shard,\\d+}.safetensors",
        record=OUT + "/toxicity/features/{dataset}/{shard,\\d+}.json",
    log:
        OUT + "/logs/embed/{dataset}-{shard}.log",
    benchmark:
        OUT + "/benchmarks/embed/{dataset}-{shard}.tsv"
    conda:
        ENVIRONMENT
    threads: 4
    resources:
        **NEEDS.gpu(mem_mb=(2500, 10), minutes=(20, 3)),
    params:
        code=code_hash("embed_comments"),
        shards=len(SHARDS),
        precision=RUN.toxicity.encoder.precision,
    shell:
        "{PYTHON:q} -m pipeline.steps.embed_comments --log {log:q} --comments {input.comments:q}"
        " --encoder {input.encoder:q} --shard {wildcards.shard} --shards {params.shards}"
        " --precision {params.precision} --cache {source.cache:q} --device {RUN.device}"
        " --out {output.features:q} --record {output.record:q}"
