# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  transgender: [trans, transgênero, transexual, transsexual, transexualidade, travesti]
  nonbinary: [não binário, não binárie, gênero fluido, agênero, genderqueer]
exclude:
  transgender: [gordura trans]
