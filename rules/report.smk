# The page that joins the studies.


report: "../resources/report/workflow.rst"


# Snakemake remakes a deleted file only if a target names it.
PUBLISHED = {
    "toxicity": rules.publish_toxicity.output,
    "embeddings": rules.publish_embeddings.output,
    "taggers": rules.publish_taggers.output,
    "triggers": rules.triggers_publish.output,
}


use rule any_step as write_report with:
    input:
        sections=[f"{OUT}/{study}/section.json" for study in RUN.active_studies],
        inputs=lambda _: source.watched(source.named()),
        assets=sorted(str(path) for path in (PACKAGE / "report" / "assets").rglob("*.*")),
    output:
        page=report(f"{OUT}/report.html", caption="../resources/report/page.rst", category="Findings"),
        claims=report(f"{OUT}/tables/claims.csv", caption="../resources/report/claims.rst", category="Findings"),
        claims_as_text=multiext(f"{OUT}/tables/claims", ".md", ".tex"),
        provenance=report(f"{OUT}/provenance.json", caption="../resources/report/provenance.rst", category="Provenance"),
        summary=f"{OUT}/summary.txt",
    log:
        f"{OUT}/logs/write_report.log",
    localrule: True
    params:
        **step("workflow.steps.write_report:main", config=RUN, synthetic=RUN.synthetic),


rule report:
    input:
        rules.write_report.output,
        [PUBLISHED[study] for study in RUN.active_studies],
    localrule: True


STARTED = time.time()


onsuccess:
    print(closing_message(Path(OUT), STARTED), file=sys.stderr)
