# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  immigrant:
    [inmigrante, inmigración, migrante, emigrante, extranjero, indocumentado, sin papeles, ilegales, refugiado,
     solicitante de asilo, asilado, desplazados]
  refugee: [refugiado, solicitante de asilo, asilado, desplazados]
exclude:
  immigrant:
    [en el extranjero, al extranjero, del extranjero, lengua extranjera, inversión extranjera, moneda extranjera,
     drogas ilegales, armas ilegales, actividades ilegales]
