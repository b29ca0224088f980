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
from pipeline.settings.config import resolve
from pipeline.startup import spare_the_collector
from pipeline.workflow.config_files import check_config_file, plain_errors, refuse_unsafe_on_cluster, refuse_wildcards
from pipeline.workflow.environment import (
    mark_as_running,
    notice_cancelled_jobs,
    pass_on_this_python,
    refuse_foreign_folder,
    shell_prefix,
)
from pipeline.workflow.events import send_event
from pipeline.workflow.outputs import closing_message, figure_files, table_files
from pipeline.workflow.resources import Needs, cap_local_gpu_jobs
from pipeline.workflow.sources import Sources
from pipeline.workflow.step import STEP, step

spare_the_collector()
with plain_errors():
    for config_file in workflow.overwrite_configfiles:
        check_config_file(Path(config_file))
    RUN = resolve(config)
    source = Sources(RUN, planning=workflow.is_main_process)
    USERS_PATHS = [source.cache, *source.named()]
    refuse_wildcards(USERS_PATHS)
    refuse_foreign_folder(Path("results", RUN.name))

OUT = f"results/{RUN.name}"
pass_on_this_python()
shell.prefix(shell_prefix())
if workflow.is_main_process:
    send_event("accepted", folder=os.path.abspath(OUT))
    mark_as_running(Path(OUT))
    if RUN.device != "cpu":
        cap_local_gpu_jobs(workflow)

REPEATS = range(RUN.repeats)
NEEDS = Needs(RUN.cluster, RUN.device)
# The priority of jobs that many others wait for. Started late, they leave cores idle at the end.
LONG_CHAIN = 1
# Each study's file adds its pretrained models here, by role. OUT/pretrained/ROLE.json then says where one is.
PRETRAINED = {}


onstart:
    # The executor is not known any earlier.
    if workflow.non_local_exec:
        with plain_errors():
            refuse_unsafe_on_cluster(USERS_PATHS)
        notice_cancelled_jobs()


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
