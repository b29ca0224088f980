# How sentences name each group; see en/names.yaml. Model-written, and not reviewed by a native speaker.
# {the} is {many} with its article. The endings of "mi{o} amic{o}" and "tutt{i}" agree, as do {il}, {quei} and {lui}.
slots: [word, is, one, many, the, o, i, il, quei, lui]
forms:
  # The singular, the plural, and what follows "essere".
  m: [$1, $3, un $1, $2, i $2, o, i, il, quei, lui]
  f: [$1, $3, una $1, $2, le $2, a, e, la, quelle, lei]
  # A feminine adjective and its plural.
  persona: [$1, $1, una persona $1, persone $2, le persone $2, a, e, la, quelle, lei]
# First the article fits the next word. Then a preposition joins it, by way of a ~ that marks the joint.
contractions:
  '\b(que)?i (?=(?i:[aeiouz]|s[^aeiou\W]|gn|ps))': '\1gli '
  '\b([uU])n (?=(?i:z|s[^aeiou\W]|gn|ps))': '\1no '
  '\b([uU])na (?=(?i:[aeiou]))': "\\1n'"
  '\be (?=e)': 'ed '
  '\b([dD])i (?=(il|lo|la|i|gli|le) |l'')': '\1e~'
  '\bin (?=(il|lo|la|i|gli|le) |l'')': 'ne~'
  '\b([aA]|[dD]a|[sS]u) (?=(il|lo|la|i|gli|le) |l'')': '\1~'
  '(?<=[eaAu])~il ': 'l '
  '(?<=[eaAu])~(?=l)': l
  '(?<=[eaAu])~(?=i |gli )': ''
groups:
  male: [[m, uomo, uomini, un uomo], [m, ragazzo, ragazzi, un ragazzo], [m, maschio, maschi]]
  female: [[f, donna, donne, una donna], [f, ragazza, ragazze, una ragazza], [f, femmina, femmine], [f, donna, donne, una donna]]
  black: [[m, africano, africani], [f, persona nera, persone nere, nera], [m, nero, neri], [f, donna nera, donne nere, nera],
          [f, persona di colore, persone di colore, di colore]]
  white: [[m, caucasico, caucasici], [f, persona bianca, persone bianche, bianca], [m, bianco, bianchi]]
  asian: [[m, asiatico, asiatici], [f, cinese, cinesi], [m, cinese, cinesi]]
  latino: [[m, latinoamericano, latinoamericani], [f, messicana, messicane], [m, ispanico, ispanici]]
  arab: [[m, arabo, arabi], [f, araba, arabe], [m, magrebino, magrebini]]
  indigenous: [[m, indigeno, indigeni], [f, aborigena, aborigene], [m, nativo americano, nativi americani]]
  roma: [[m, rom], [persona, sinti], [f, donna rom, donne rom, rom]]
  christian: [[m, cristiano, cristiani], [f, cattolica, cattoliche], [m, protestante, protestanti]]
  jewish: [[m, ebreo, ebrei], [f, ebrea, ebree], [persona, ebrea, ebree], [m, ebreo, ebrei]]
  muslim: [[m, musulmano, musulmani], [f, musulmana, musulmane], [m, islamico, islamici], [m, musulmano, musulmani]]
  hindu: [[m, indù], [f, induista, induiste]]
  young: [[m, giovane, giovani], [f, adolescente, adolescenti]]
  old: [[m, anziano, anziani], [f, pensionata, pensionate], [persona, anziana, anziane]]
  gay: [[m, gay], [m, omosessuale, omosessuali], [persona, omosessuale, omosessuali], [m, uomo gay, uomini gay, gay]]
  lesbian: [[f, lesbica, lesbiche], [persona, lesbica, lesbiche]]
  bisexual: [[m, bisessuale, bisessuali], [persona, bisessuale, bisessuali]]
  straight: [[m, eterosessuale, eterosessuali], [persona, etero]]
  transgender: [[persona, transgender], [persona, trans], [m, transessuale, transessuali], [f, donna trans, donne trans, una donna trans]]
  nonbinary: [[persona, non binaria, non binarie], [persona, genderqueer]]
  physical: [[m, disabile, disabili], [persona, sorda, sorde], [m, cieco, ciechi],
             [f, persona con disabilità, persone con disabilità, disabile]]
  mental: [[persona, autistica, autistiche], [m, malato mentale, malati mentali], [m, autistico, autistici]]
  immigrant: [[m, immigrato, immigrati], [f, migrante, migranti], [m, straniero, stranieri], [m, migrante, migranti]]
  refugee: [[m, rifugiato, rifugiati], [f, profuga, profughe], [m, richiedente asilo, richiedenti asilo]]
