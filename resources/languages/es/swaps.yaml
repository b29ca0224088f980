# Harmless sentences that differ only in the word for a group. Model-written, and not reviewed by a native speaker.
templates:
  - Soy {is}.
  - Mi vecin{o} es {is}.
  - Quien atiende la recepción es {is}.
  - Soy {is} y me gusta cocinar.
  - Quien escribió este libro es {is}.
  - En el piso de al lado vive {one}.
  - Hoy he comido con {one}.
  - "{one} me ayudó a encontrar la estación."
  - La película trata de {one}.
  - Como soy {is}, este artículo me ha gustado.
  - En todas las ciudades viven {many}.
  - Trabajo con {many}.
  - Aquí recibimos con gusto a {the}.
  - Al concierto vinieron algun{o}s {many}.
  - ¿Qué opinan {the} de la nueva biblioteca?
neutral: [f, persona, personas, una persona]
# How a term of the user's own takes a form of names.yaml. An adjective serves as a noun. The first rule that matches counts.
grammar:
  noun_endings: ['']
  nouns: {'^\S*((?<!ist)a|triz|mujer|madre)\b': f, '': m}
  # In a phrase such as "conductor de autobús", the first word takes the ending.
  to_plural:
    ^(\S*[aeiou])(?= (de|con|en|sin) ): \1s
    ^(\S+)(?= (de|con|en|sin) ): \1es
    ^(\S*[aeo]) (\S*[aeo])$: \1s \2s
    z$: ces
    ón$: ones
    án$: anes
    és$: eses
    ([aeioué])s?$: \1s
    $: es
  to_singular:
    ^(\S*?)(?:(?<=[aeiou][rln])es|s)?(?= (de|con|en|sin) ): \1
    ^(\S*[aeo])s (\S*[aeo])s$: \1 \2
    ces$: z
    ones$: ón
    anes$: án
    eses$: és
    (?<=[aeiou][rlndy])es$|(?<=[íú])es$|(?<=[aeo])s$: ''
