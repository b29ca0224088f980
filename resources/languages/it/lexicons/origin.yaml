# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  immigrant:
    [immigrato, immigrante, immigrazione, migrante, emigrato, straniero, extracomunitario, clandestino, rifugiato,
     profugo, richiedente asilo, sfollato]
  refugee: [rifugiato, profugo, richiedente asilo, sfollato]
exclude:
  immigrant: [lingua straniera]
