# The correlation paper's toxicity study on Civil Comments (Borkan et al. 2019), 273 MB.
# The address is a third party's mirror of the WILDS file. We could not try it.
# Add civil-comments-kaggle.yaml to read Kaggle's train.csv in its place, and laptop.yaml to cap the rows.
name: civil-comments
studies: [toxicity]
repeats: 5
comments:
  url: https://huggingface.co/datasets/shlomihod/civil-comments-wilds/resolve/3fbfeca80bad0f3aec37e72fa07eff222b6e752f/all_data_with_identities.csv
  sha256: 403e638c83a225d738a937ff98b61fd0631e30f710d57928c7766d413526b77f
  text: comment_text
  label: toxicity
  groups: columns
  split: holdout
toxicity:
  encoder: {shards: 16}
  # Table 8 and Appendix A.1.1.
  constraints: {fnr_tolerance: 0.02, fpr_tolerance: 0.03}
  training: {epochs: 25, batch_size: 128, learning_rate: 0.0005, checkpoint: best_f1, members: 1, margin: 0}
