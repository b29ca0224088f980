toxicity:
  encoder: {shards: 1}
  recall: 0.7
  teach: builtin
  teach_rows: 2000
  # The planted bias is so strong that removing it costs more than the default allows.
  max_auc_loss: 0.08
  training: {epochs: 5, learning_rate: 0.001}
  uniform: {epochs: 6}
