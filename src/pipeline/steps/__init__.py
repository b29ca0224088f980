"""One entry point a rule: paths in, library call, paths out. Internal to the workflow."""
