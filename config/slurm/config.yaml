# Account, partitions and GPUs are settings of the workflow: see `cluster` in config/config.yaml.
executor: slurm
jobs: 50
# The most threads that jobs may hold in all. Without it, every rule would get one.
cores: 256
local-cores: 2
# Memory and time double with each attempt.
retries: 2
latency-wait: 60
show-failed-logs: true
