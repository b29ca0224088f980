# All of this is model-written, and no native speaker has reviewed it. docs/development.md explains the keys.
name: French
insult: imbécile
plural_endings: [s, x]
endings:
  fs?: [f, fs, ve, ves]
  (?<=[eo]n)s?: ['', s, ne, nes]
  (?<=el)s?: ['', s, le, les]
  (?<=et)s?: ['', s, e, es, te, tes]
  eurs?: [eur, eurs, eure, eures, euse, euses, rice, rices]
  eux: [eux, euse, euses]
  (?<=eau)x?: ['', x]
  al|aux: [al, ale, ales, aux]
  cs?: [c, cs, che, ches, que, ques, cque, cques]
  (?<=[ao]i)s: [s, se, ses]
  s?: ['', s, e, es]
spellings: {œ: oe}
forms:
  - vieux vieil vieille vieilles
  - monsieur messieurs
  - madame mesdames
  # The rules would turn these into other words, such as "Marie", "gare" or "Rome".
  - mari maris
  - mec mecs
  - garçon garçons
  - gars
  - fils
  - gai gais
  - rom roms
  - trans
  - retraités retraitées
