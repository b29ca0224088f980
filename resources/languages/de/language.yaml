# All of this is model-written, and no native speaker has reviewed it. docs/development.md explains the keys.
name: German
insult: Trottel
plural_endings: [en, er]
endings:
  in|innen: [in, innen]
  (?<=isch|tsch|lich|uell|.los|dert|.end|warz|hwul|lind)(e[mnrs]?)?:
    ['', e, em, en, er, es, ere, erem, eren, erer, eres, ste, stem, sten, ster, stes]
  (?<=.ert|htet)er: ['', e, em, en, er, es]
  (?<=ee)n?: ['', n, s]
  (?<=ss)(e|en|es)?: ['', e, en, es, in, innen]
  er[ns]?: [er, ern, ers, erin, erinnen]
  e[mns]?: ['', e, em, ems, en, ens, er, es, in, innen]
  '': ['', e, em, en, er, ern, es, n, s, in, innen]
spellings: {ä: ae, ö: oe, ü: ue}
forms:
  # Umlauts, and nouns for one gender.
  - mann manns mannes manne männer männern
  - ehemann ehemanns ehemannes ehemänner ehemännern
  - transmann transmanns transmannes transmänner transmännern
  - vater vaters väter vätern
  - bruder bruders brüder brüdern
  - sohn sohns sohnes söhne söhnen
  - mutter mütter müttern
  - tochter töchter töchtern
  - herr herrn herren
  - junge jungen jungs
  - junger jung junge jungem jungen junges
  # The rules would turn these into other words, such as the verb "weiß" or "Roman".
  - weiße weißem weißen weißer weißes
  - weiß
  - taub taube tauber taubes
  - roma romas
  - oma omas
  - dame damen
  - hete heten
  - queer queere queerem queeren queerer queeres queers
  - dement demente dementem dementen dementer dementes
  - ins
