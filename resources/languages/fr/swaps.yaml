# Harmless sentences that differ only in the word for a group. Model-written, and not reviewed by a native speaker.
templates:
  - Je suis {is}.
  - "{mon} voisin{e} de palier est {is}."
  - À l'accueil, {mon} collègue est {is}.
  - Je suis {is} et je cuisine volontiers.
  - Ce livre est signé par {one}.
  - Juste en face habite {one}.
  - Ce midi, j'ai déjeuné avec {one}.
  - "{one} m'a indiqué le chemin de la gare."
  - Le film raconte la vie de {one}.
  - Étant {is}, j'ai lu cet article avec plaisir.
  - Des {many} habitent dans chaque ville.
  - Mon service compte des {many}.
  - Ici, on reçoit volontiers {the}.
  - Quelques {many} ont assisté au concert.
  - Que pensent {the} de la nouvelle médiathèque ?
neutral: [f, personne, personnes, une personne]
# How a term of the user's own takes a form of names.yaml. An adjective serves as a noun. The first rule that matches counts.
grammar:
  noun_endings: ['']
  nouns: {'^\S*(enne|ère|euse|trice|ette|esse|ée|aine|[ao]ise|[ae]nte|elle|ive|sœur|femme|fille|personne)\b': f, '': m}
  # In a phrase such as "chauffeur de bus", the first word takes the ending.
  to_plural:
    ^(\S*?)s?(?= (de|du|en|à|au|sans) ): \1s
    ^(\S*[^sx]) (\S*[^sx])$: \1s \2s
    al$: aux
    (eau|eu)$: \1x
    ([sxz])$: \1
    $: s
  to_singular:
    ^(\S*?)s?(?= (de|du|en|à|au|sans) ): \1
    ^(\S*)s (\S*)s$: \1 \2
    eaux$: eau
    aux$: al
    (?<![ao]i)(?<!gro)s$: ''
