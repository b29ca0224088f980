# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  gay: [gay, gai, homosexuel, homosexualité, homo, queer, même sexe, LGBT, LGBTQ, LGBTI, LGBTQI, LGBTQIA]
  lesbian: [lesbienne, lesbianisme]
  bisexual: [bisexuel, bisexualité, pansexuel]
  straight: [hétéro, hétérosexuel, hétérosexualité]
exclude:
  gay: [homo sapiens]
