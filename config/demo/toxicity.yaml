toxicity:
  # A quarter of the default's size, which leaves time to embed all teaching sentences.
  encoder: {model: sentence-transformers/all-MiniLM-L6-v2, shards: 1}
  recall: 0.7
  teach: builtin
  # The planted bias is so strong that removing it costs more than the default allows.
  max_auc_loss: 0.08
  training: {epochs: 5, learning_rate: 0.001}
  uniform: {epochs: 6}
