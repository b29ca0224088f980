# All of this is model-written, and no native speaker has reviewed it. docs/development.md explains the keys.
name: Spanish
insult: idiota
plural_endings: [s]
endings:
  os?: [o, a, os, as, x, xs, ito, ita, itos, itas]
  as?: [a, as]
  z|ces: [z, ces]
  és|eses: [es, esa, eses, esas]
  (?<=[dlnríú])es: ['', e, es, a, as]
  es: [e, es, esa, eses, esas]
  e: [e, es]
  (?<=[lnr]): ['', es, a, as]
  s?: ['', s, es]
forms:
  # Nouns for one gender.
  - chico chicos
  - niño niños
  - muchacho muchachos
  - señor señores
  - hijo hijos
  - hermano hermanos
  - esposo esposos
  - novio novios
  - abuelo abuelos
  - tío tíos
  - tía tías
  - gay gays gai gais gayes
  # Other forms of these mean something else.
  - moro moros moras
  - calé calés
  - alá
  - ilegales
  - desplazados desplazadas
  - trans
