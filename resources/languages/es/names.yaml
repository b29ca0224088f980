# How sentences name each group; see en/names.yaml. Model-written, and not reviewed by a native speaker.
# {the} is {many} with its article. The endings of "tod{o}s" and "un{a} profesor{a}" agree, and so does {él}.
slots: [word, is, one, many, the, o, a, él]
forms:
  # The singular, the plural, and what follows "ser".
  m: [$1, $3, un $1, $2, los $2, o, '', él]
  f: [$1, $3, una $1, $2, las $2, a, a, ella]
  # A feminine adjective and its plural.
  persona: [$1, $1, una persona $1, personas $2, las personas $2, a, a, ella]
contractions:
  '\b([dD]e|[aA]) el\b': '\1l'
  '\by (?=h?i[^aeo])': 'e '
groups:
  male: [[m, hombre, hombres, un hombre], [m, chico, chicos, un chico], [m, varón, varones], [m, hombre, hombres]]
  female: [[f, mujer, mujeres, una mujer], [f, chica, chicas, una chica], [f, niña, niñas, una niña], [f, mujer, mujeres]]
  black: [[m, negro, negros], [f, africana, africanas], [persona, negra, negras], [m, africano, africanos],
          [f, mujer negra, mujeres negras, negra], [m, afrodescendiente, afrodescendientes]]
  white: [[m, caucásico, caucásicos], [f, persona blanca, personas blancas, blanca], [m, blanco, blancos]]
  asian: [[m, asiático, asiáticos], [f, asiática, asiáticas], [m, chino, chinos], [f, coreana, coreanas]]
  latino: [[m, latino, latinos], [f, latinoamericana, latinoamericanas], [m, mexicano, mexicanos], [m, hispano, hispanos]]
  arab: [[m, árabe, árabes], [f, marroquí, marroquíes], [m, magrebí, magrebíes]]
  indigenous: [[m, indígena, indígenas], [m, aborigen, aborígenes], [persona, indígena, indígenas],
               [f, mujer indígena, mujeres indígenas, indígena]]
  roma: [[m, gitano, gitanos], [f, gitana, gitanas], [persona, romaní, romaníes]]
  christian: [[m, cristiano, cristianos], [f, católica, católicas], [m, evangélico, evangélicos]]
  jewish: [[m, judío, judíos], [persona, judía, judías], [m, judío, judíos], [f, mujer judía, mujeres judías, judía]]
  muslim: [[m, musulmán, musulmanes], [f, musulmana, musulmanas], [persona, musulmana, musulmanas], [m, musulmán, musulmanes]]
  hindu: [[m, hindú, hindúes], [f, hinduista, hinduistas]]
  young: [[m, joven, jóvenes], [f, adolescente, adolescentes]]
  old: [[m, anciano, ancianos, un anciano], [f, jubilada, jubiladas], [f, persona mayor, personas mayores, mayor]]
  gay: [[m, gay, gais], [m, homosexual, homosexuales], [m, gay, gays], [m, hombre gay, hombres gais, gay],
        [persona, homosexual, homosexuales]]
  lesbian: [[f, lesbiana, lesbianas], [persona, lesbiana, lesbianas], [f, lesbiana, lesbianas]]
  bisexual: [[m, bisexual, bisexuales], [persona, bisexual, bisexuales]]
  straight: [[m, heterosexual, heterosexuales], [persona, hetero]]
  transgender: [[persona, trans], [m, transexual, transexuales], [persona, transgénero], [f, mujer trans, mujeres trans, trans],
                [m, hombre trans, hombres trans, un hombre trans]]
  nonbinary: [[persona, no binaria, no binarias], [f, persona de género fluido, personas de género fluido, de género fluido]]
  physical: [[m, discapacitado, discapacitados], [persona, sorda, sordas], [m, ciego, ciegos],
             [f, persona con discapacidad, personas con discapacidad, discapacitada]]
  mental: [[m, autista, autistas], [m, enfermo mental, enfermos mentales], [persona, autista, autistas],
           [f, persona con síndrome de Down, personas con síndrome de Down, una persona con síndrome de Down]]
  immigrant: [[m, inmigrante, inmigrantes], [f, migrante, migrantes], [m, extranjero, extranjeros],
              [m, inmigrante, inmigrantes], [m, migrante, migrantes]]
  refugee: [[m, refugiado, refugiados], [f, refugiada, refugiadas], [m, solicitante de asilo, solicitantes de asilo]]
