"""Snakemake's `--logger evenhand`. Only `evenhand run` has this folder on its path, so no other workflow loads it."""

from logging import LogRecord

from snakemake_interface_logger_plugins.base import LogHandlerBase
from snakemake_interface_logger_plugins.common import LogEvent

from pipeline.workflow.events import send_event


class LogHandler(LogHandlerBase):
    # Snakemake goes on printing its own output, which becomes the run's log.
    writes_to_stream = writes_to_file = needs_rulegraph = False
    # No profile's `quiet` may hide an event.
    has_filter = has_formatter = True

    def emit(self, record: LogRecord) -> None:
        fields = vars(record)
        if self.common_settings.dryrun:
            return
        match fields.get("event"):
            case LogEvent.RUN_INFO:
                send_event("planned", jobs={rule: count for rule, count in fields["stats"].items() if rule != "total"})
            case LogEvent.JOB_INFO:
                send_event("started", job=fields["jobid"], rule=fields["rule_name"], log=next(iter(fields["log"]), ""))
            case LogEvent.JOB_FINISHED:
                send_event("finished", job=fields["job_id"])
            case LogEvent.JOB_ERROR:
                send_event("failed", job=fields["jobid"], message=fields["rule_msg"] or "")
