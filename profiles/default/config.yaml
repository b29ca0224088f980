# Snakemake reads this for every run, on a cluster too, so it holds nothing that depends on the machine.
# The same command resumes a killed run.
rerun-incomplete: true
# The default scheduler starts a solver for each decision, which costs more than it saves.
scheduler: greedy
