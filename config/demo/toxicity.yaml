toxicity:
  encoder: {shards: 1}
  recall: 0.7
  training: {epochs: 15, learning_rate: 0.002, checkpoint: last}
  uniform: {epochs: 20, learning_rate: 0.002}
