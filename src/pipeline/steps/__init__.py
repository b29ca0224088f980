"""One entry point a rule: paths in, library call, paths out. Internal to the workflow."""

from pipeline.startup import spare_the_collector

# Here, since a step's imports run before any of its own code.
spare_the_collector()
