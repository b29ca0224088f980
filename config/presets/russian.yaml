# The trigger-word study on Russian comments:
#   snakemake --cores all --configfile config/presets/russian.yaml
# labeled.csv is Kaggle's "Russian Language Toxic Comments" (blackmoon/russian-language-toxic-comments).
name: russian
studies: [triggers]
comments:
  path: labeled.csv
  text: comment
  label: toxic
  groups: lexicon
  language: ru
  split: crossfit
  # labled.csv (so spelt) of github.com/bohdan1/AbusiveLanguageDataset, as an outside benchmark:
  # outside: [{name: andrusyak, path: labled.csv, text: text, label: abusive}]
triggers:
  # Harmless Russian text to pre-train on. Without it, each fold's training rows serve.
  # corpus: neutral.txt.gz
  generation:
    # This model is untried. To train a small one on the corpus instead, add `train: true`.
    model: ai-forever/rugpt3small_based_on_gpt2
