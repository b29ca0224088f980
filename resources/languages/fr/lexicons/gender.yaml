# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  male: [homme, masculin, mâle, garçon, mec, gars, monsieur, père, papa, fils, frère, mari, époux, oncle]
  female:
    [femme, féminin, femelle, fille, fillette, dame, madame, demoiselle, meuf, nana, gonzesse, mère, maman, sœur,
     épouse, tante]
exclude:
  male: [droits de l'homme]
  female: [Notre-Dame]
