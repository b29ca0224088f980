"""The report."""


rule report:
    input:
        [f"{OUT}/{study}/section.json" for study in RUN.active_studies],
