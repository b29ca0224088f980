# List this after civil-comments.yaml. It reads the paper's own file: train.csv of Kaggle's
# "Jigsaw Unintended Bias in Toxicity Classification", which needs a login.
name: civil-comments-kaggle
comments: {path: train.csv, url: null, sha256: null, label: target}
