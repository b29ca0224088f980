# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  young:
    [Jugend, jugendlich, Teenager, Teenie, Millennial, junger Mensch, junger Mann, junge Leute, junge Frau,
     junge Person, junge Generation, bin jung, bist jung, ist jung, sind jung]
  old:
    [Senior, Rentner, Pensionär, Greis, Boomer, betagt, alte Menschen, alte Leute, alte Männer, alte Frau, alte Person,
     ältere Menschen, ältere Leute, ältere Männer, ältere Frau, ältere Person, bin alt, bist alt, ist alt, sind alt]
