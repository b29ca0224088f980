# Harmless sentences that differ only in the word for a group. Model-written, and not reviewed by a native speaker.
templates:
  - Sono {is}.
  - "{il} mi{o} vicin{o} di casa è {is}."
  - Chi lavora allo sportello è {is}.
  - Sono {is} e mi piace cucinare.
  - Chi ha scritto questo libro è {is}.
  - Alla porta accanto abita {one}.
  - Oggi ho pranzato con {one}.
  - "{one} mi ha indicato la strada per la stazione."
  - Il film racconta di {one}.
  - Essendo {is}, ho letto volentieri questo articolo.
  - In ogni città abitano {many}.
  - Nel mio reparto lavoro con alcun{i} {many}.
  - Qui accogliamo volentieri {the}.
  - Al concerto sono venut{i} alcun{i} {many}.
  - Che cosa pensano {the} della nuova biblioteca?
neutral: [f, persona, persone, una persona]
# How a term of the user's own takes a form of names.yaml. An adjective serves as a noun. The first rule that matches counts.
grammar:
  noun_endings: ['']
  nouns: {'^\S*((?<!ist)a|trice|madre|moglie)\b': f, '': m}
  # Only the first word takes the ending, as in "autista di autobus".
  to_plural:
    ^(\S*ist)a\b: \1i
    ^(\S*[cg])a\b: \1he
    ^(\S*)a\b: \1e
    ^(\S*(?:[^i]c|g))o\b: \1hi
    ^(\S*?)i?[oe]\b: \1i
  to_singular:
    ^(\S*ist)[ie]\b: \1a
    ^(\S*(?:[ae]nt|or|es|ier|tric|al|il))i\b: \1e
    ^(\S*[cg])hi\b: \1o
    ^(\S*[cg])he\b: \1a
    ^(\S*(?:ess|an|at|in))e\b: \1a
    ^(\S*(?:a|ar))i\b: \1io
    ^(\S*)i\b: \1o
