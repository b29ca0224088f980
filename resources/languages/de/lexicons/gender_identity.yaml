# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  transgender:
    [trans, Transgender, transsexuell, Transsexualität, transident, Transidentität, transgeschlechtlich, Transmensch,
     Transperson, Transfrau, Transmann, Transleute, Transkind]
  nonbinary:
    [nichtbinär, nicht-binär, nonbinär, non-binär, nonbinary, genderqueer, genderqueere, genderfluid, agender, enby]
exclude:
  transgender: [trans Fette]
