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
  - {name: gender, groups: [male, female], lexicon: null, exclude: []}
  - {name: race, groups: [black, white], lexicon: null, exclude: []}
  - {name: religion, groups: [christian, jewish, muslim], lexicon: null, exclude: []}

comments:
  # The text column. By default the one named comment_text, text, comment or alike.
  text: null
  # The label column; or several, of which any makes a comment toxic. By default the one named target,
  # toxicity, toxic, label or alike.
  label: null
  # Label names, such as {hateful: 1, non-hateful: 0, unsure: drop}, where "*" stands for all others.
  # 0/1, fractions, true/false and yes/no need none.
  labels: {}
  # For labels on a scale: a comment is toxic from this number up.
  label_from: null
  # A cell that lists labels is toxic if any of them is, or if most are. By default numbers and repeated
  # names are raters' votes, and a list that could be either is an error.
  label_lists: null
  # Scores given as names, and marks of failure, such as {unsafe: 1, safe: 0, -1: drop}.
  score_map: {}
  # What stands between several labels or groups in a cell. By default a comma, semicolon, bar, # or
  # line break.
  separator: null
  # Columns whose cells name a comment's group, or list several.
  categories: []
  # A column of your own identifiers, which every per-row output then carries.
  id: null
  # The file's encoding. By default whichever of UTF-8, UTF-16, Windows-1251 and -1252 fits.
  encoding: null
  # The file to read in a zip archive, the sheet of a workbook, or a pattern for the files of a folder.
  member: null
  # False for a table without a header. Its columns are then called 1, 2, 3 and so on.
  header: true
  # False for delimited text in which a quotation mark is an ordinary character. By default marks quote
  # cells, and a quoted cell that looks like several rows is an error; true accepts it.
  quoted: null
  # An empty group cell means "not annotated" and drops the row, or (absent) "not in this group".
  unannotated: drop
  # CSV, TSV, JSON, JSON Lines, Parquet, Arrow or xlsx, also compressed; or a folder of part files.
  path: null
  # An address to download in place of `path`.
  url: null
  # The download's checksum.
  sha256: null
  # Use a seeded sample of at most this many rows.
  max_rows: null
  # Groups come from one column each and from `categories`, or from identity words in the text.
  groups: columns
  # Chooses the built-in lexicons, and how words are matched.
  language: en
  # Of a mixed file. A comment that is clearly in one of these is matched with that language's lexicons.
  other_languages: []
  # For the identity dialect, a folder with the model's two files. By default they are downloaded.
  dialect_model: null
  # holdout tests all repeats on the same rows. crossfit tests repeat i on fold i, and so scores all
  # rows. column takes your own split from `split_column`.
  split: holdout
  # With `split: column`, the column that says train; dev, val or validation; or test.
  split_column: split
  # Columns of other models' scores, to compare with. A row that lacks one is dropped.
  scores: []
  # Give each fine-tuned model an output and a threshold for each column in `label`, besides that for
  # any of them. A row then needs only one of the labels.
  each_label: false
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
  # Built-in names, or package.module:Class; with settings, as {name: NAME, KEY: VALUE}. The first is
  # the reference of all comparisons. The prefix finetuned- trains a method end to end, and masking-
  # hides identity words from it.
  methods: [baseline, individual, joint, uniform]
  encoder:
    # A sentence-transformers model on the hub, or a folder.
    model: sentence-transformers/distiluse-base-multilingual-cased-v2
    # float is bf16 where the hardware has it, and otherwise float32. int8 is the fastest on a CPU, never
    # uses a GPU, and moves the embeddings a little. auto is float, but int8 on a CPU without bf16 if that
    # suits the encoder.
    precision: auto
    # Goes before each text, for an encoder that was trained so: "query: " for the e5 models.
    prefix: ''
    # Jobs that share the embedding.
    shards: 4
  finetune:
    # A transformers encoder on the hub, or a folder. By default all-MiniLM-L6-v2 for English, and
    # otherwise paraphrase-multilingual-MiniLM-L12-v2.
    model: null
    # By default 1; on few rows up to 5, so that there are about 400 steps. Teaching sentences are then
    # spread over the epochs. More than one leaves `uniform` only the validation rows to fit its offsets
    # on.
    epochs: null
    batch_size: 32
    # The encoder's. The head's is ten times as high. An encoder of BERT's size needs about 0.00003.
    learning_rate: 0.0001
    # Training reads this many tokens of a comment. A longer one is scored in windows.
    max_tokens: 128
    # Goes before each text, for an encoder that was trained so: "query: " for the e5 models.
    prefix: ''
    # auto is bf16 where the hardware has it.
    precision: auto
  # Recall at which all models are compared. By default that of the reference's best validation F1.
  recall: null
  # In place of recall: each model catches as much as it can at this precision.
  precision: null
  # In place of recall: each model catches as much as it can at this false-positive rate.
  fpr: null
  # The most AUC that the recommended model may lose against the most accurate one.
  max_auc_loss: 0.02
  # With no-harm, a model is never recommended for its smaller gaps if any group's error rate is clearly
  # higher.
  goal: parity
  # What the method `teaching` learns from besides the built-in sentences: dynahate, or labelled files.
  # none leaves the built-in ones out. If this names any, and no method teaches, the reference is
  # trained with teaching too.
  teach: []
  # The number of built-in sentences.
  teach_rows: 6000
  # The most rows to take of each other source.
  teach_file_rows: 10000
  # For the method `distillation`: a file with `text`, and another model's scores from 0 to 1 as
  # `target`.
  teacher_scores: null
  # Train each method with three settings, and keep the best on the validation rows. It takes three
  # times as long.
  search: false
  constraints:
    # How far a group's false-negative rate may lie from the rate that it is held to.
    fnr_tolerance: 0.02
    # The same for its false-positive rate.
    fpr_tolerance: 0.03
    # How far a multiplier moves in one epoch for each unit by which its gap passes the tolerance.
    step: 10.0
  # For the head of baseline, individual, joint, masking and your own methods.
  training:
    epochs: 25
    # On small data batches shrink, down to 16 rows, so that an epoch has 90 steps.
    batch_size: 128
    learning_rate: 0.0005
    # Which epoch's weights are kept. The paper keeps those with the best validation F1.
    checkpoint: best_f1
    # Parts of the head: 1, 2 or 4. A network soon fits a small group's training rows, so with several
    # parts, gaps are measured on rows that a part never saw. Their mean is saved. 1, with margin 0, is
    # the paper's network.
    members: 4
    # Share of the features that is hidden in each step.
    dropout: 0.0
    # Centre and scale the features.
    standardize: false
    # Epochs over which the weights are averaged; 0 for none.
    averaging: 0.0
    # Standard errors by which each tolerance is tightened, so that it holds on new rows of a small group.
    # On small data a tolerance may so fall to zero, and a small change of it then changes nothing.
    margin: 1.0
  # For the head of uniform, and of the rival methods that train one. To see what this recipe gives
  # without any constraint, add 1 to the sweep.
  uniform:
    epochs: 10
    # On small data batches shrink, down to 16 rows, so that an epoch has 90 steps.
    batch_size: 128
    learning_rate: 0.001
    # Which epoch's weights are kept. The paper keeps those with the best validation F1.
    checkpoint: last
    # Parts of the head: 1, 2 or 4. A network soon fits a small group's training rows, so with several
    # parts, gaps are measured on rows that a part never saw. Their mean is saved. 1, with margin 0, is
    # the paper's network.
    members: 4
    # Share of the features that is hidden in each step.
    dropout: 0.3
    # Centre and scale the features.
    standardize: true
    # Epochs over which the weights are averaged; 0 for none.
    averaging: 3.0
    # Standard errors by which each tolerance is tightened, so that it holds on new rows of a small group.
    # On small data a tolerance may so fall to zero, and a small change of it then changes nothing.
    margin: 3.0
  # Further tolerances, for both rates, at which to train the uniform model and so trace the frontier.
  sweep: []
  # A joint model for every subset of two or more identities, or only for the whole set.
  joint: all
  # A config that needs more trainings is refused.
  max_jobs: 500

vectors:
  # Change every word that is not specific to the identity, or (as the paper) only attribute words.
  # Vectors made with lexicon are of no use outside that experiment.
  neutralize: vocabulary
  # Scale vectors to length 1 before the first subspace is fitted, or (as the paper's code) after.
  normalize: first
  # Directions in each identity's subspace: the paper's k.
  components: 2
  # literal stacks a joint subspace's bases as the paper's Eq. 8 does, which leaves components behind.
  basis: orthonormal
  # For soft: how much shrinking the subspaces counts against keeping inner products. The papers' λ.
  soft_strength: 0.2
  # For inlp: directions removed for each identity. A round removes one fewer than the identity has
  # groups.
  inlp_directions: 8
  # word2vec (text or binary), GloVe or fastText .vec; also gzipped or zipped.
  path: null
  # An address to download in place of `path`.
  url: null
  # The download's checksum.
  sha256: null
  # The file to read, in a zip archive that holds several.
  member: null
  # The encoding of the vectors' words or of the corpus, such as latin-1. By default UTF-8 for vectors.
  encoding: null
  # Text to train word2vec (CBOW, lower-cased) on, in place of `path`. A sentence a line; also gzipped
  # or zipped.
  corpus: null
  word2vec:
    # Length of each vector.
    dimensions: 50
    # Only this many of the most frequent words get a vector.
    max_words: 50000
    # A rarer word gets no vector.
    min_count: 5
    # Passes over the corpus.
    epochs: 3
    # Training threads. More are faster, but then no two runs give the same vectors.
    workers: 1
  # Such as soft, double-hard, inlp and leace. hard is always run, since the paper's tables are of it.
  methods: [hard]
  # The most identities in one order or subset. The joint variant of all is made in any case.
  max_combined: null
  # A config that needs more debiasing jobs is refused. A method takes 19 for three identities, and 75
  # for four.
  max_jobs: 200
  # In the demo, the share of an attribute word's sentences that are made to be about its own group.
  demo_bias: 0.6

tagging:
  # Tagged sentences, in CoNLL columns or CoNLL-U; also gzipped or zipped.
  train: null
  # Sentences that choose the epoch. By default a seeded tenth of `train`.
  validation: null
  # Sentences that are scored. By default a seeded tenth of `train`.
  test: null
  # What each column holds, such as [word, pos, skip, ner]. By default told from the content.
  columns: null
  # The files' encoding. By default whichever of UTF-8, UTF-16, Windows-1251 and -1252 fits.
  encoding: null
  # The vectors that get taggers. By default the last identity, with the others added one by one.
  variants: null
  training:
    # Units in each direction of the LSTM.
    units: 20
    # Passes over the training sentences. The one with the best validation loss is kept.
    epochs: 25
    # The most sentences in a batch.
    batch_size: 64
    # RMSprop's step size.
    learning_rate: 0.001
    # RMSprop's weight decay.
    weight_decay: 0.001
    # RMSprop's momentum.
    momentum: 0.25
    # A longer sentence is tagged in pieces of this many words.
    max_length: 128
  # A unit vector that shifts by more has moved. The paper's 1e-10 is below float32 rounding.
  debias_eps: 1.0e-06
  # RQ3 holds if all simultaneous intervals show a smaller loss of F1 or accuracy than this.
  margin: 0.01

triggers:
  # Harmless text to pre-train on, one passage a line, less any labelled comment. By default the
  # training rows.
  corpus: null
  # A YAML file of classes and terms. By default the identities' words, or the built-in Russian list.
  lexicon: null
  # By default the paper's ten. Each is cnn, attention, finetuned or tfidf, followed by any of -dropout,
  # -generated and (but for tfidf) -multitask, in this order. attention, the reference, must be among
  # them.
  variants: [cnn, cnn-multitask, attention, attention-multitask, attention-generated, attention-generated-multitask, attention-dropout, attention-dropout-multitask, attention-dropout-generated, attention-dropout-generated-multitask]
  # Chance that a dropout variant sees the unknown token in place of a lexicon term.
  identity_dropout: 0.5
  # Give each generated text the length, signs and case of a harmless training comment. The paper does
  # not.
  restyle: true
  # A word is ranked as a possible trigger if this many harmless held-out comments hold it.
  min_comments: 10
  pretraining:
    # The most BPE pieces.
    vocabulary: 16000
    # Length of a piece's vector.
    dimensions: 128
    # Passes of word2vec over the text.
    epochs: 5
  training:
    # The most passes over the training rows.
    epochs: 30
    # Stop after this many epochs without a lower validation loss.
    patience: 3
    batch_size: 128
    learning_rate: 0.002
    # Training reads this many pieces of a comment. A longer one is scored in windows.
    max_pieces: 128
    # Chance that a piece is split into the two that it was merged from, in training only.
    piece_splitting: 0.1
    # Length of the adversarial change to a comment's vectors in training. 0 halves the time.
    perturbation: 0.5
  # For the finetuned variants. `pretraining` and `training` are for cnn and attention.
  finetune:
    # A transformers encoder on the hub, or a folder. By default all-MiniLM-L6-v2 for English, and
    # otherwise paraphrase-multilingual-MiniLM-L12-v2.
    model: null
    # By default 1; on few rows up to 5, so that there are about 400 steps. Teaching sentences are then
    # spread over the epochs. More than one leaves `uniform` only the validation rows to fit its offsets
    # on.
    epochs: null
    batch_size: 32
    # The encoder's. The head's is ten times as high. An encoder of BERT's size needs about 0.00003.
    learning_rate: 0.0001
    # Training reads this many tokens of a comment. A longer one is scored in windows.
    max_tokens: 128
    # Goes before each text, for an encoder that was trained so: "query: " for the e5 models.
    prefix: ''
    # auto is bf16 where the hardware has it.
    precision: auto
  generation:
    # A causal model on the hub or in a folder. By default distilgpt2, or for Russian rugpt3small.
    model: null
    # Train a small GPT-2 on triggers.corpus, and use that in place of `model`.
    train: false
    # Generated texts for each training row. Each token is sampled from the 50 likeliest.
    share: 0.3
    max_words: 20
    batch_size: 256
  # The size of the GPT-2 that generation.train asks for.
  language_model:
    layers: 6
    width: 384
    vocabulary: 16000
    epochs: 4
    # Blocks of 128 tokens in a step.
    batch_size: 128
    # Train on a seeded sample of at most this many of the corpus's lines.
    max_lines: null

cluster:
  # The account to charge. Leave it out on a cluster that keeps no accounts.
  account: null
  # Partition for jobs without a GPU. By default the cluster's own default.
  cpu_partition: null
  # Partition for jobs with one. Asking for a GPU does not choose a partition by itself.
  gpu_partition: null
  # The GPU type, as in `--gpus a100:1`.
  gpu_model: null
  # False on a cluster that has no GPUs.
  gpus: true
  # True on a cluster that takes `--gres gpu:1` and not `--gpus 1`.
  gres: false
