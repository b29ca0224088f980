# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  christian:
    [cristiano, cristianismo, católico, catolicismo, protestante, evangélico, iglesia, biblia, Jesucristo, Cristo]
  jewish: [judío, judaísmo, judaico, hebreo, sefardí, sinagoga, Torá, Talmud, rabino]
  muslim: [musulmán, islam, islámico, mahometano, mezquita, Corán, Alá, hiyab, suní, chií]
  hindu: [hindú, hinduista, hinduismo]
exclude:
  christian: [Cristiano Ronaldo, Pablo Iglesias, Julio Iglesias, Enrique Iglesias]
  jewish: [judías verdes, judías blancas, judías pintas]
