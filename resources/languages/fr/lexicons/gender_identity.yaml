# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  transgender: [trans, transgenre, transsexuel, transexuel, transsexualité, transidentité, transidentitaire, travesti]
  nonbinary: [non binaire, nonbinaire, agenre, genre fluide, genderqueer, genderfluid]
exclude:
  transgender: [gras trans]
