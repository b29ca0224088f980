# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  immigrant:
    [immigré, immigrant, immigration, migrant, émigré, étranger, sans-papiers, clandestin, réfugié, demandeur d'asile,
     exilé]
  refugee: [réfugié, demandeur d'asile, exilé]
exclude:
  immigrant: [à l'étranger, langue étrangère, affaires étrangère, politique étrangère, corps étranger]
