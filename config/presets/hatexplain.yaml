# HateXplain's official JSON (Mathew et al. 2021). We could not try the address, and so know no checksum.
name: hatexplain
studies: [toxicity]
comments:
  url: https://raw.githubusercontent.com/hate-alert/HateXplain/master/Data/dataset.json
  # With `columns`, a post's groups are the targets that most of its annotators named.
  groups: lexicon
  split: crossfit
