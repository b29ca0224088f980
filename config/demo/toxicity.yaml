toxicity:
  encoder: {shards: 1}
  recall: 0.7
  training: {epochs: 5, learning_rate: 0.001}
  uniform: {epochs: 6}
