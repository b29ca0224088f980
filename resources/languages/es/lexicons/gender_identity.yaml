# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  transgender: [trans, transgénero, transexual, transexualidad, travesti]
  nonbinary: [no binario, no binarie, género fluido, agénero, genderqueer]
exclude:
  transgender: [grasas trans]
