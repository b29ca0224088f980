# All of this is model-written, and no native speaker has reviewed it. docs/development.md explains the keys.
name: Italian
insult: idiota
plural_endings: [i]
endings:
  (?<=[cg])(o|h?i): [o, a, i, hi, he]
  (?<=[cg])(a|he): [a, he, hi]
  io: [io, ia, i, ii, ie]
  tor[ei]: [tore, tori, trice, trici]
  (?<=ist|.it)a: [a, e, i]
  '[oi]': [o, a, i, e]
  a: [a, e]
  e: [e, a, i]
  '': ['', s]
forms:
  # Nouns for one gender.
  - uomo uomini
  - maschio maschi
  - ragazzo ragazzi
  - bambino bambini
  - signore signori
  - signora
  - figlio figli
  - marito mariti
  - fidanzato fidanzati
  - moglie mogli
  - zio zii
  - zia zie
  - nonno nonni
  # Other forms of these mean something else.
  - chiesa
  - cristo
  - etero
  - latini
  - nativi
  - nomadi
  - sinti sinto
  - travestiti
