"""Our hot paths beside their baselines: `python -m benchmarks`."""
