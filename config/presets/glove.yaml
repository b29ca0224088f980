# GloVe 6B, 50 dimensions and 400,000 words (Pennington et al. 2014). The address has not been tried and no checksum
# is known. With the archive already on disk, set `url: null` and `path`.
name: glove
vectors:
  url: https://nlp.stanford.edu/data/wordvecs/glove.6B.zip
  member: glove.6B.50d.txt
