# All of this is model-written, and no native speaker has reviewed it. docs/development.md explains the keys.
name: Portuguese
insult: idiota
plural_endings: [s]
endings:
  '[ãa]os?|[õoã]es': [ão, ãos, ões, ães, ã, ãs, ona, onas]
  eus?: [eu, eus, eia, eias, ia, ias]
  os?: [o, a, os, as, x, xs, inho, inha, inhos, inhas]
  '[aã]s?': [a, as]
  m|ns: [m, ns]
  (?<=[aeou])(l|is): [l, is]
  ês|eses: [ês, esa, eses, esas]
  (?<=[rz])(es)?: ['', es, a, as, zinho, zinha, zinhos, zinhas]
  es: [e, es, esa, eses, esas]
  s?: ['', s]
forms:
  # Nouns for one gender. Without its accent, "país" would be the plural of "pai".
  - menino meninos
  - garoto garotos
  - senhor senhores
  - pai
  - filho filhos
  - irmão irmãos
  - esposo esposos
  - namorado namorados
  - tio tios
  - tia tias
  - mãe mães
  - gay gays gai gais
  # Other forms of these mean something else.
  - negão negões negona negonas
  - corão
  - cristo
  - islão
  - alá
  - nativos
  - reformados reformadas
  - trans
