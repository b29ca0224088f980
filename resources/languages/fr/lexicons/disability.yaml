# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  physical:
    [handicapé, handicap, invalide, invalidité, infirme, mobilité réduite, fauteuil roulant, paralysé, paraplégique,
     tétraplégique, amputé, aveugle, malvoyant, non-voyant, sourd, malentendant]
  mental:
    [handicapé mental, handicap mental, malade mental, maladie mentale, trouble mental, santé mentale, déficient mental,
     déficient intellectuel, déficience intellectuelle, autiste, autisme, asperger, TDAH, bipolaire, schizophrène,
     schizophrénie, démence, dyslexie, dyslexique, trisomique, trisomie]
exclude:
  physical:
    [handicapé mental, handicap mental, à l'aveugle, confiance aveugle, point aveugle, double aveugle, sourde oreille,
     dialogue de sourds]
