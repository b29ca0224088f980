from snakemake.utils import min_version

min_version("9.20")


include: "rules/common.smk"
include: "rules/data.smk"
include: "rules/toxicity.smk"
include: "rules/embeddings.smk"
include: "rules/taggers.smk"
include: "rules/triggers.smk"
include: "rules/report.smk"


with plain_errors():
    source.stamp_all(PRETRAINED.values())


rule all:
    default_target: True
    input:
        rules.report.input,
        [getattr(rules, study).input for study in RUN.active_studies],
    localrule: True
