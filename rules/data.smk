# Downloads, and the comments that both classifier studies read.

from pipeline.data.hub import local_model_files
from pipeline.paths import DEMO_TEMPLATES
from pipeline.workflow.comments import datasets, demo_extra_groups

DATASETS = datasets(RUN, source, f"{OUT}/demo/comments.csv")
OUTSIDE = [outside.name for outside in RUN.comments.outside]
DATA_NAME = Path(DATASETS["comments"].file).name
DEMO_ROWS = 6000


wildcard_constraints:
    dataset="comments|outside/[^/]+",


use rule any_step as download with:
    output:
        out=f"{source.cache}/downloads/{{key}}/{{filename}}",
    log:
        f"{source.cache}/logs/download_{{key}}_{{filename}}.log",
    localrule: True
    params:
        **step(
            "data.download:download",
            url=lambda wildcards: source.downloads[wildcards.key]["url"],
            sha256=lambda wildcards: source.downloads[wildcards.key]["sha256"],
            code=None,
        ),


use rule any_step as fetch_model with:
    input:
        lambda wildcards: source.watched(local_model_files(PRETRAINED[wildcards.role])),
    output:
        out=f"{OUT}/pretrained/{{role}}.json",
    log:
        f"{OUT}/logs/fetch_{{role}}.log",
    priority: LONG_CHAIN
    # For the failures that the hub client does not retry, such as a proxy's garbled answer.
    retries: 2
    localrule: True
    params:
        **step("workflow.steps.fetch_model:main", name=lambda wildcards: PRETRAINED[wildcards.role], code=None),


use rule any_step as demo_comments with:
    input:
        DEMO_TEMPLATES,
    output:
        out=f"{OUT}/demo/comments.csv",
    log:
        f"{OUT}/logs/demo_comments.log",
    localrule: True
    params:
        **step(
            "workflow.steps.comments:write_demo",
            rows=DEMO_ROWS,
            seed=RUN.seed,
            extra_groups=lambda _: demo_extra_groups(RUN),
        ),


use rule any_step as read_comments with:
    input:
        source=lambda wildcards: source.watched(DATASETS[wildcards.dataset].file),
    output:
        out=f"{OUT}/data/{{dataset}}.parquet",
        summary=f"{OUT}/data/{{dataset}}.json",
    log:
        f"{OUT}/logs/read/{{dataset}}.log",
    # A bad outside set should stop the run before the training, and not after it.
    priority: LONG_CHAIN + 1
    resources:
        **NEEDS.cpu(mem_mb=(1500, 5)),
    params:
        **step(
            "workflow.steps.comments:keep_usable_rows",
            layout=lambda wildcards: DATASETS[wildcards.dataset].spec.layout,
            annotated=lambda wildcards: DATASETS[wildcards.dataset].annotated,
            max_rows=lambda wildcards: DATASETS[wildcards.dataset].spec.max_rows,
            scores=lambda wildcards: DATASETS[wildcards.dataset].scores,
            split_column=lambda wildcards: DATASETS[wildcards.dataset].split_column,
            each_label=lambda wildcards: DATASETS[wildcards.dataset].each_label,
            seed=RUN.seed,
        ),


use rule any_step as assign_groups with:
    input:
        source=lambda wildcards: source.watched(DATASETS[wildcards.dataset].file),
        comments=f"{OUT}/data/{{dataset}}.parquet",
        dialect_model=lambda _: source.watched(source.dialect_model()),
    output:
        out=f"{OUT}/data/groups/{{dataset}}.parquet",
    log:
        f"{OUT}/logs/groups/{{dataset}}.log",
    params:
        **step(
            "workflow.steps.comments:assign_groups",
            layout=lambda wildcards: DATASETS[wildcards.dataset].spec.layout,
            groups=lambda wildcards: DATASETS[wildcards.dataset].groups,
            each_label=lambda wildcards: DATASETS[wildcards.dataset].each_label,
            language=RUN.comments.language,
        ),
