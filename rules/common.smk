# The checked config, and the names that all rule files share.

import os
import sys
import time
from pathlib import Path

# A method in the user's folder can be imported, but no file there takes the place of a module.
sys.path[:] = [*(path for path in sys.path if os.path.abspath(path) != os.getcwd()), os.getcwd()]
# In a clone, run this clone's code, whatever else is installed.
SOURCES = os.path.join(os.path.dirname(workflow.main_snakefile), "src")
if os.path.isdir(SOURCES):
    sys.path.insert(0, SOURCES)

from pipeline.paths import PACKAGE, RESOURCES
from pipeline.progress import INTERVAL_VARIABLE
from pipeline.settings.config import resolve
from pipeline.workflow.config_files import check_config_file, plain_errors
from pipeline.workflow.environment import pass_on_this_python, shell_prefix
from pipeline.workflow.input_paths import refuse_unsafe_on_cluster, refuse_wildcards
from pipeline.workflow.outputs import RUN_FOLDER_LINE, closing_message, figure_files, table_files
from pipeline.workflow.recovery import clear_dead_lock, rerun_incomplete_jobs
from pipeline.workflow.resources import Needs, cap_local_gpu_jobs
from pipeline.workflow.sources import Sources
from pipeline.workflow.step import STEP, step

with plain_errors():
    for config_file in workflow.overwrite_configfiles:
        check_config_file(Path(config_file))
    RUN = resolve(config)
    source = Sources(RUN, planning=workflow.is_main_process)
    USERS_PATHS = [source.cache, *source.named()]
    refuse_wildcards(USERS_PATHS)

pass_on_this_python()
shell.prefix(shell_prefix())
if workflow.is_main_process:
    clear_dead_lock(Path(".snakemake"))
    rerun_incomplete_jobs(workflow)
    if RUN.device != "cpu":
        cap_local_gpu_jobs(workflow)

OUT = f"results/{RUN.name}"
if workflow.is_main_process and INTERVAL_VARIABLE in os.environ:
    print(RUN_FOLDER_LINE + os.path.abspath(OUT), file=sys.stderr)
REPEATS = range(RUN.repeats)
NEEDS = Needs(RUN.cluster, RUN.device)
# The priority of jobs that many others wait for. Started late, they leave cores idle at the end.
LONG_CHAIN = 1
# Each study's file adds its pretrained models here, by role. OUT/pretrained/ROLE.json then says where one is.
PRETRAINED = {}


onstart:
    # The executor is not known any earlier.
    if workflow.non_local_exec:
        refuse_unsafe_on_cluster(USERS_PATHS)


wildcard_constraints:
    repeat=r"\d+",
    variant=r"[^/]+",


# What the other rules inherit. Each names its own files, and its step with `params: **step(...)`.
# An input that may be a user's file goes through `source.watched`.
rule any_step:
    log:
        f"{OUT}/logs/step.log",
    conda:
        "../envs/environment.yaml"
    resources:
        **NEEDS.cpu(),
    shell:
        STEP
