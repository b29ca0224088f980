# Downloads, and the comments that both classifier studies read.

from pipeline.data.hub import local_model_files
from pipeline.paths import DEMO_TEMPLATES
from pipeline.workflow.comments import datasets, demo_extra_groups

DATASETS = datasets(RUN, source, f"{OUT}/demo/comments.csv")
OUTSIDE = [outside.name for outside in RUN.comments.outside]
DEMO_ROWS = 2400


wildcard_constraints:
    dataset="comments|outside/[^/]+",


rule download:
    output:
        f"{source.cache}/downloads/{{key}}/{{filename}}",
    log:
        f"{source.cache}/logs/download_{{key}}_{{filename}}.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(),
    params:
        source=lambda wildcards: as_json(source.downloads[wildcards.key]),
    shell:
        "python3 -m pipeline.steps.download --log {log:q} --source {params.source:q} --out {output:q}"


rule fetch_model:
    input:
        lambda wildcards: local_model_files(PRETRAINED[wildcards.role]),
    output:
        f"{OUT}/pretrained/{{role}}.json",
    log:
        f"{OUT}/logs/fetch_{{role}}.log",
    priority: LONG_CHAIN
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(),
    params:
        name=lambda wildcards: PRETRAINED[wildcards.role],
    shell:
        "python3 -m pipeline.steps.fetch_model --log {log:q} --name={params.name:q} --out {output:q}"


rule demo_comments:
    input:
        DEMO_TEMPLATES,
    output:
        f"{OUT}/demo/comments.csv",
    log:
        f"{OUT}/logs/demo_comments.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(),
    params:
        code=code_hash("demo_comments"),
        rows=DEMO_ROWS,
        seed=RUN.seed,
        extra=lambda wildcards: as_json(demo_extra_groups(RUN)),
    shell:
        "python3 -m pipeline.steps.demo_comments --log {log:q} --rows {params.rows} --seed {params.seed}"
        " --extra-groups {params.extra:q} --out {output:q}"


rule read_comments:
    input:
        lambda wildcards: DATASETS[wildcards.dataset].file,
    output:
        rows=f"{OUT}/data/{{dataset}}.parquet",
        summary=f"{OUT}/data/{{dataset}}.json",
    log:
        f"{OUT}/logs/read/{{dataset}}.log",
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(mem_mb=(1500, 5)),
    params:
        code=code_hash("read_comments"),
        layout=lambda wildcards: as_json(DATASETS[wildcards.dataset].spec.layout),
        annotated=lambda wildcards: DATASETS[wildcards.dataset].annotated,
        max_rows=lambda wildcards: as_json(DATASETS[wildcards.dataset].spec.max_rows),
        seed=RUN.seed,
    shell:
        "python3 -m pipeline.steps.read_comments --log {log:q} --source {input:q} --layout {params.layout:q}"
        " --annotated {params.annotated:q} --max-rows {params.max_rows} --seed {params.seed}"
        " --out {output.rows:q} --summary {output.summary:q}"


rule assign_groups:
    input:
        source=lambda wildcards: DATASETS[wildcards.dataset].file,
        comments=f"{OUT}/data/{{dataset}}.parquet",
    output:
        f"{OUT}/data/groups/{{dataset}}.parquet",
    log:
        f"{OUT}/logs/groups/{{dataset}}.log",
    conda:
        ENVIRONMENT
    resources:
        **NEEDS.cpu(),
    params:
        code=code_hash("assign_groups"),
        layout=lambda wildcards: as_json(DATASETS[wildcards.dataset].spec.layout),
        groups=lambda wildcards: DATASETS[wildcards.dataset].groups,
        language=RUN.comments.language,
    shell:
        "python3 -m pipeline.steps.assign_groups --log {log:q} --source {input.source:q}"
        " --comments {input.comments:q} --layout {params.layout:q} --groups {params.groups:q}"
        " --language {params.language} --out {output:q}"
