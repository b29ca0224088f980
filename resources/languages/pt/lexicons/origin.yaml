# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  immigrant:
    [imigrante, imigração, imigrado, migrante, emigrante, estrangeiro, indocumentado, refugiado, requerente de asilo,
     solicitante de asilo, solicitante de refúgio, asilado, exilado]
  refugee: [refugiado, requerente de asilo, solicitante de asilo, solicitante de refúgio, asilado, exilado]
exclude:
  immigrant: [no estrangeiro, língua estrangeira, moeda estrangeira]
