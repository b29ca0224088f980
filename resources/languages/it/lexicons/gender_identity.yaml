# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  transgender: [trans, transgender, transessuale, transessualità, transgenere, transex, travestiti]
  nonbinary: [non binario, non binary, nonbinary, genderqueer, genderfluid, agender]
exclude:
  transgender: [grassi trans]
