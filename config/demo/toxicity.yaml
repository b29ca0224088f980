toxicity:
  encoder: {shards: 1}
  training: {epochs: 15, learning_rate: 0.002}
