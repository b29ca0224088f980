# Sets every key of format version 1.
name: released
studies: [toxicity, embeddings, taggers, triggers]
repeats: 1
seed: 3
device: cpu
cache: cache
identities:
  - {name: gender, groups: [male, female], lexicon: gender}
comments:
  text: comment_text
  label: target
  labels: {1: true, 0: false}
  encoding: utf-8
  quoted: true
  unannotated: absent
  path: comments.csv
  url: null
  sha256: null
  max_rows: 500
  groups: columns
  language: en
  split: holdout
  outside:
    - {name: other, path: other.csv, url: null, sha256: null, max_rows: 100, groups: lexicon, text: comment_text,
       label: target, labels: {}, encoding: null, quoted: true, unannotated: drop}
statistics: {resamples: 100, confidence: 0.9, min_rows: 10, seed: 1}
toxicity:
  encoder: {model: encoder, precision: float32, shards: 1}
  recall: 0.7
  constraints: {fnr_tolerance: 0.03, fpr_tolerance: 0.04, step: 8}
  training: {epochs: 3, batch_size: 64, learning_rate: 0.002, checkpoint: last, members: 2, dropout: 0.1,
             standardize: true, averaging: 1, margin: 0.5}
  uniform: {epochs: 4, batch_size: 32, learning_rate: 0.003, checkpoint: best_f1, members: 1, dropout: 0.2,
            standardize: false, averaging: 0, margin: 2}
  sweep: [0.2]
  joint: largest
  max_jobs: 20
vectors:
  neutralize: lexicon
  normalize: late
  components: 1
  basis: literal
  path: null
  url: null
  sha256: null
  member: corpus.txt
  corpus: corpus.zip
  word2vec: {dimensions: 8, max_words: 2000, min_count: 2, epochs: 2, workers: 1}
  max_combined: 1
  max_jobs: 10
  demo_bias: 0.5
tagging:
  train: train.conll
  validation: validation.conll
  test: test.conll
  columns: [word, pos, chunk, ner]
  variants: [sequential-gender]
  training: {units: 4, epochs: 2, batch_size: 16, learning_rate: 0.01, weight_decay: 0.0001, momentum: 0.1, max_length: 32}
  debias_eps: 0.00001
  margin: 0.02
triggers:
  corpus: harmless.txt
  lexicon: words.yaml
  variants: [cnn, attention, attention-dropout-generated-multitask]
  identity_dropout: 0.4
  min_comments: 5
  pretraining: {vocabulary: 200, dimensions: 8, epochs: 1}
  training: {epochs: 3, patience: 2, batch_size: 32, learning_rate: 0.01, max_pieces: 48, piece_splitting: 0.05,
             perturbation: 0.1}
  generation: {model: null, train: true, share: 0.1, max_words: 4, batch_size: 32}
  language_model: {layers: 1, width: 64, vocabulary: 300, epochs: 1, batch_size: 8, max_lines: 150}
cluster: {account: lab, cpu_partition: cpu, gpu_partition: gpu, gpu_model: a100, gpus: false}
