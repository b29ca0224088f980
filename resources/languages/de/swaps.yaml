# Harmless sentences that differ only in the word for a group. Model-written, and not reviewed by a native speaker.
templates:
  - Ich bin {is}.
  - Mein{e} Nachbar{in} ist {is}.
  - Die Person am Empfang ist {is}.
  - Ich bin {is} und koche gern.
  - Wer dieses Buch geschrieben hat, ist {is}.
  - Nebenan wohnt {one}.
  - Heute war ich mit {einem} beim Mittagessen.
  - "{one} hat mir den Weg zum Bahnhof gezeigt."
  - Der Film handelt von {einem}.
  - Weil ich {is} bin, hat mich der Artikel interessiert.
  - In jeder Stadt leben {many}.
  - In meiner Abteilung arbeite ich mit {dat}.
  - Bei uns im Haus sind {many} gern gesehen.
  - Zum Konzert kamen auch einige {many}.
  - Was halten {many} von der neuen Bücherei?
neutral: [weak, Mensch, Menschen, ein Mensch]
# How a term of the user's own takes a form of names.yaml. The first rule that matches counts.
grammar:
  noun_endings: ['']
  # What is left, a word in small letters that does not end like a noun, is an adjective.
  nouns:
    '(?i)(in|frau|person|schwester|mutter)$': feminine
    '(?i)(chen|kind|mitglied)$': neuter
    '(?i:ist|ant|ent|at|graf|soph|nom|bauer|mensch)$|^[A-ZÄÖÜ].*e$': weak
    '(?i:or|fan|[aiouy])$|^[A-ZÄÖÜ].*[ns]$': plain
    '(?i:er|ling|mann|eur)$|^[A-ZÄÖÜ]': strong
  to_plural:
    in$: innen
    ([mM])ann$: \1änner
    ([mM])utter$: \1ütter
    ([kK]ind|glied)$: \1er
    ([bB]auer|chwester|e)$: \1n
    (er|el|en)$: \1
    (ist|ant|ent|at|graf|soph|nom|or|rau|son|ensch)$: \1en
    ([fF]an|[aiouy])$: \1s
    $: e
  to_singular:
    innen$: in
    änner$: ann
    ([bB]auer|chwester)n$: \1
    (ling|eur)e$: \1
    ([fF]an|[aiouy])s$: \1
    (ist|ant|ent|at|graf|soph|nom|or|rau|son|ensch)en$: \1
    ^([A-ZÄÖÜ].*(?<!ch)e)n$: \1
    ^([a-zäöü].*)en?$: \1
