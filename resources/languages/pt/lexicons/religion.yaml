# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  christian:
    [cristão, cristianismo, católico, catolicismo, protestante, evangélico, crente, igreja, bíblia, Jesus, Cristo]
  jewish: [judeu, judaico, judaísmo, hebreu, israelita, sinagoga, Torá, Talmude, rabino]
  muslim:
    [muçulmano, mulçumano, mussulmano, islã, islão, islam, islamismo, islâmico, maometano, mesquita, Alcorão, Corão,
     Alá, hijab, sunita, xiita]
  hindu: [hindu, hinduísta, hinduísmo]
