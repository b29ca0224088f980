# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  male: [uomo, maschio, maschile, ragazzo, bambino, signore, padre, figlio, fratello, marito, fidanzato, zio, nonno]
  female:
    [donna, femmina, femminile, ragazza, ragazzina, bambina, signora, signorina, madre, mamma, figlia, sorella, moglie,
     fidanzata, zia, nonna]
exclude:
  male: [diritti dell'uomo]
  female: [mamma mia, lingua madre]
