# List this after another preset. With crossfit, every row of the sample counts in the rates.
comments: {max_rows: 40000, split: crossfit}
toxicity:
  encoder: {shards: 4}
