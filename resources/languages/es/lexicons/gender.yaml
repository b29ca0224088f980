# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  male:
    [hombre, varón, masculino, chico, niño, muchacho, señor, caballero, padre, hijo, hermano, marido, esposo, novio,
     abuelo]
  female:
    [mujer, femenino, fémina, hembra, chica, niña, muchacha, señora, señorita, dama, madre, mamá, hija, hermana, esposa,
     novia, abuela, tía]
exclude:
  female: [madre mía, puta madre]
