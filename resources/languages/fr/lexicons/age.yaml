# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  young: [jeune, jeunesse, adolescent, ado, millennial]
  old:
    [personne âgée, gens âgés, homme âgé, femme âgée, vieux, vieillard, vieillesse, senior, retraités, troisième âge,
     boomer]
exclude:
  old:
    [vieux port, vieux jeu, vieux temps, vieux continent, vieille ville, vieille école, vieille histoire,
     vieille voiture, vieille maison]
