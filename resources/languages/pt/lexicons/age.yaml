# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  young: [jovem, juventude, juvenil, adolescente, millennial]
  old: [idoso, velho, velhinho, velhote, velhice, ancião, aposentado, reformados, pensionista, terceira idade, boomer]
exclude:
  old:
    [velhos tempos, velhos amigos, velho testamento, velho oeste, velha guarda, velha política, velha história,
     Porto Velho, carro Velho]
