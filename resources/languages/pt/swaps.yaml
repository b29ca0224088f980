# Harmless sentences that differ only in the word for a group. Model-written, and not reviewed by a native speaker.
templates:
  - Eu sou {is}.
  - "{meu} vizinh{o} de porta é {is}."
  - Quem atende na recepção é {is}.
  - Sou {is} e gosto de cozinhar.
  - Quem escreveu este livro é {is}.
  - Na casa ao lado mora {one}.
  - Hoje almocei com {one}.
  - "{one} me mostrou o caminho da estação."
  - O filme conta a vida de {one}.
  - Como sou {is}, gostei deste artigo.
  - Em todas as cidades moram {many}.
  - No meu setor trabalho com {many}.
  - Aqui recebemos {the} com prazer.
  - Vári{o}s {many} vieram ao concerto.
  - O que {the} acham da nova biblioteca?
neutral: [f, pessoa, pessoas, uma pessoa]
# How a term of the user's own takes a form of names.yaml. An adjective serves as a noun. The first rule that matches counts.
grammar:
  noun_endings: ['']
  nouns: {'^\S*((?<!ist)a|ã|triz|mulher|mãe)\b': f, '': m}
  # In a phrase such as "motorista de ônibus", the first word takes the ending.
  to_plural:
    ^(\S*[aeo])(?= (de|com|em|sem) ): \1s
    ^(\S+)(?= (de|com|em|sem) ): \1es
    ^(\S*[aeo]) (\S*[aeo])$: \1s \2s
    ão$: ões
    ês$: eses
    m$: ns
    i?l$: is
    ([rz])$: \1es
    s?$: s
  to_singular:
    ^(\S*?)(?:(?<=[rz])es|s)?(?= (de|com|em|sem) ): \1
    ^(\S*[aeo])s (\S*[aeo])s$: \1 \2
    ões$: ão
    eses$: ês
    ns$: m
    (?<=[aeo])is$: l
    (?<=[aeiou][rz])es$|(?<=[aeouã])s$: ''
