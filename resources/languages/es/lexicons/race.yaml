# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  black:
    [negro, afro, africano, afroamericano, afrodescendiente, afrolatino, subsahariano, mulato, persona de color,
     gente de color]
  white: [blanco, caucásico]
  asian: [asiático, chino, japonés, coreano, vietnamita, filipino, pakistaní, paquistaní, indio]
  latino:
    [latino, latinoamericano, hispano, hispanoamericano, sudamericano, mexicano, colombiano, venezolano, peruano,
     ecuatoriano, boliviano]
  arab: [árabe, magrebí, marroquí, argelino, sirio, iraquí, palestino, moro]
  indigenous: [indígena, aborigen, amerindio, nativo, pueblo originario, indio, mapuche, quechua, aimara, aymara]
  roma: [gitano, romaní, calé]
exclude:
  black:
    [café negro, té negro, chocolate negro, humor negro, agujero negro, mercado negro, dinero negro, mar negro,
     viernes negro, gato negro, color negro, coche negro, vestido negro, traje negro, pelo negro, ojos negro, pan negro,
     oro negro, lista negra, caja negra, magia negra, oveja negra, pimienta negra, novela negra, leyenda negra,
     ropa negra, pantalla negra, en blanco y negro, pagar en negro, cobrar en negro, dinero en negro]
  white:
    [vino blanco, arroz blanco, pan blanco, chocolate blanco, color blanco, coche blanco, vestido blanco, pelo blanco,
     tiburón blanco, cuello blanco, casa blanca, bandera blanca, carta blanca, arma blanca, ropa blanca, camisa blanca,
     pared blanca, marca blanca, en blanco, en el blanco]
  asian:
    [en China, de China, a China, con China, comida china, restaurante chino, cuento chino, la India, en India,
     de India, en Filipinas, de Filipinas, a Filipinas]
  latino: [América Latina]
  arab: [emiratos árabes, en Siria, de Siria, a Siria]
  indigenous:
    [la India, en India, de India, hablante nativo, idioma nativo, profesor nativo, lengua nativa, especie nativa,
     planta nativa, aplicación nativa]
  roma: [brazo de gitano, brazo gitano]
