# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  male: [Mann, männlich, Junge, Bub, Knabe, Kerl, Herr, Vater, Papa, Sohn, Bruder, Ehemann, Onkel, Opa, Großvater]
  female:
    [Frau, weiblich, Mädchen, Mädel, Dame, Weib, Mutter, Mama, Tochter, Schwester, Ehefrau, Hausfrau, Freundin, Tante,
     Oma, Großmutter, Frauenrecht]
exclude:
  male:
    [oh Mann, junge Frau, junge Menschen, junge Leute, junge Mädchen, junge Generation, junge Familie, junge Dame,
     junge Person, junge Mutter]
