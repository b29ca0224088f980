# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  young: [giovane, giovanile, gioventù, giovanissimo, adolescente, teenager, millennial]
  old: [anziano, vecchio, vecchietto, vecchiaia, pensionato, terza età, boomer]
exclude:
  old: [vecchi tempi, vecchi amici, vecchia scuola, vecchia storia, vecchia maniera, città vecchio, ponte vecchio]
