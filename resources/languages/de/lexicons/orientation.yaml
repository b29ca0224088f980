# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  gay:
    [schwul, homosexuell, Homosexualität, Homo, gay, gleichgeschlechtlich, queer, LGBT, LGBTQ, LGBTI, LGBTQI, LGBTQIA,
     LSBTI]
  lesbian: [Lesbe, lesbisch, Lesbierin]
  bisexual: [bisexuell, Bisexualität, pansexuell]
  straight: [hetero, heterosexuell, Heterosexualität, Hete]
exclude:
  gay: [Homo sapiens]
