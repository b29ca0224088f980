# Every setting with its default. Put those that you change in a file of your own, and pass it with
# --configfile. Relative paths start from the folder in which you run.
# Made from src/pipeline/settings by `python -m pipeline.settings.export`.

# Outputs go to results/NAME/. The demo's name is demo.
name: default

# The studies that `all` and `report` cover. By default each one whose inputs are named.
studies: null

# Trainings of each model. Under crossfit also the number of folds.
repeats: 5

# Seed of splits, samples and training.
seed: 0

# auto is CUDA where there is one.
device: auto

# Downloads and sentence embeddings, shared by all runs.
cache: results/.cache

# Each has a name, groups, and perhaps a lexicon: a YAML file or the name of a built-in one.
identities:
  - {name: gender, groups: [male, female], lexicon: null}
  - {name: race, groups: [black, white], lexicon: null}
  - {name: religion, groups: [christian, jewish, muslim], lexicon: null}

comments:
  # The text column. By default the one named comment_text, text, comment or alike.
  text: null
  # The label column. By default the one named target, toxicity, toxic, label or alike.
  label: null
  # Label names, such as {hateful: 1, non-hateful: 0}. 0/1, fractions, true/false and yes/no need none.
  labels: {}
  # The file's encoding. By default whichever of UTF-8, UTF-16, Windows-1251 and -1252 fits.
  encoding: null
  # False for delimited text in which a quotation mark is an ordinary character.
  quoted: true
  # An empty group cell means "not annotated" and drops the row, or (absent) "not in this group".
  unannotated: drop
  # CSV, TSV, JSON Lines, Parquet, xlsx or HateXplain's JSON; also gzipped or zipped.
  path: null
  # An address to download in place of `path`.
  url: null
  # The download's checksum.
  sha256: null
  # Use a seeded sample of at most this many rows.
  max_rows: null
  # Groups come from one column each, or from identity words in the text.
  groups: columns
  # Chooses the built-in lexicons, and how words are matched.
  language: en
  # holdout tests all repeats on the same rows. crossfit tests repeat i on fold i, and so scores all
  # rows.
  split: holdout
  # Other labelled sets to score the trained models on. Each has a name, and the keys from text to
  # groups.
  outside: []

statistics:
  # Bootstrap samples and permutations behind each interval and noise floor.
  resamples: 1000
  # Level of every interval. One minus this is the error rate of each verdict.
  confidence: 0.95
  # An intersection of groups needs this many rows to be reported.
  min_rows: 30
  # Seed of the resampling.
  seed: 0

toxicity:
  encoder:
    # A sentence-transformers model on the hub, or a folder.
    model: sentence-transformers/distiluse-base-multilingual-cased-v2
    # auto is bf16 where the hardware has it.
    precision: auto
    # Jobs that share the embedding.
    shards: 4
  training:
    epochs: 25
    batch_size: 128
    learning_rate: 0.0005
  constraints:
    # How far a group's false-negative rate may lie from the rate that it is held to.
    fnr_tolerance: 0.02
    # The same for its false-positive rate.
    fpr_tolerance: 0.03
  # Recall at which all models are compared. By default that of the baseline's best validation F1.
  recall: null

vectors:
  path: null
  url: null
  corpus: null

tagging:
  train: null

triggers:
  corpus: null

cluster:
  # The account to charge.
  account: null
  # Partition for jobs without a GPU. By default the cluster's own default.
  cpu_partition: null
  # Partition for jobs with one. Asking for a GPU does not choose a partition by itself.
  gpu_partition: null
  # The GPU type, as in `--gpus a100:1`.
  gpu_model: null
  # False on a cluster that has no GPUs.
  gpus: true
