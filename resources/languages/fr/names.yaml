# How sentences name each group; see en/names.yaml. Model-written, and not reviewed by a native speaker.
# {the} is {many} with its article. The ending of "un{e} ami{e}" agrees, as do {il}, {tous}, {mon} and "heur{eux}".
slots: [word, is, one, many, the, e, il, tous, mon, eux]
forms:
  # The singular, the plural, and what follows "être".
  m: [$1, $3, un $1, $2, les $2, '', il, tous, mon, eux]
  f: [$1, $3, une $1, $2, les $2, e, elle, toutes, ma, euses]
  # A feminine adjective and its plural.
  personne: [$1, $1, une personne $1, personnes $2, les personnes $2, e, elle, toutes, ma, euses]
# The frames never put the pronouns "le" and "les" after "de" or "à". The h of "handicapé" and "honte" allows no elision.
contractions:
  '\b([dD])e les\b': '\1es'
  '\b([dD])e le\b': '\1u'
  '\b[àÀ] les\b': aux
  '\b[àÀ] le\b': au
  '(?i)\b(d|qu|j|n|m)e (?=[aeiouéèê]|h(?:om|ét|i[ns]|um))': "\\1'"
  '\b([mM])a (?=[aeiouéèê])': '\1on '
  '\b([sS])i (?=ils?\b)': "\\1'"
groups:
  male: [[m, homme, hommes, un homme], [m, garçon, garçons, un garçon], [m, mec, mecs, un mec]]
  female: [[f, femme, femmes, une femme], [f, fille, filles, une fille], [f, dame, dames, une dame], [f, femme, femmes, une femme]]
  black: [[m, Africain, Africains, africain], [f, personne noire, personnes noires, noire], [m, Noir, Noirs, noir],
          [f, Africaine, Africaines, africaine], [f, femme noire, femmes noires, noire]]
  white: [[m, Caucasien, Caucasiens, caucasien], [f, personne blanche, personnes blanches, blanche], [m, Blanc, Blancs, blanc]]
  asian: [[m, Asiatique, Asiatiques, asiatique], [f, Chinoise, Chinoises, chinoise], [m, Chinois, Chinois, chinois]]
  latino: [[m, Latino, Latinos, latino], [f, Mexicaine, Mexicaines, mexicaine], [m, Hispanique, Hispaniques, hispanique]]
  arab: [[m, Arabe, Arabes, arabe], [f, Maghrébine, Maghrébines, maghrébine], [m, Maghrébin, Maghrébins, maghrébin]]
  indigenous: [[m, autochtone, autochtones], [f, Amérindienne, Amérindiennes, amérindienne], [m, Aborigène, Aborigènes, aborigène]]
  roma: [[m, Rom, Roms, rom], [f, Tsigane, Tsiganes, tsigane], [m, Gitan, Gitans, gitan]]
  christian: [[m, chrétien, chrétiens], [f, chrétienne, chrétiennes], [m, catholique, catholiques]]
  jewish: [[m, juif, juifs], [f, juive, juives], [personne, juive, juives], [m, Juif, Juifs, juif]]
  muslim: [[m, musulman, musulmans], [f, musulmane, musulmanes], [personne, musulmane, musulmanes], [m, musulman, musulmans]]
  hindu: [[m, hindou, hindous], [f, hindoue, hindoues]]
  young: [[m, jeune, jeunes], [f, adolescente, adolescentes]]
  old: [[f, personne âgée, personnes âgées, une personne âgée], [m, senior, seniors], [m, retraité, retraités]]
  gay: [[m, gay, gays], [m, homosexuel, homosexuels], [personne, homosexuelle, homosexuelles], [m, homme gay, hommes gays, gay]]
  lesbian: [[f, lesbienne, lesbiennes], [personne, lesbienne, lesbiennes]]
  bisexual: [[m, bisexuel, bisexuels], [f, bisexuelle, bisexuelles]]
  straight: [[m, hétérosexuel, hétérosexuels], [f, hétéro, hétéros]]
  transgender: [[personne, transgenre, transgenres], [personne, trans], [f, femme trans, femmes trans, une femme trans],
                [m, homme trans, hommes trans, un homme trans]]
  nonbinary: [[personne, non binaire, non binaires], [personne, agenre, agenres]]
  physical: [[personne, handicapée, handicapées], [m, aveugle, aveugles], [m, handicapé, handicapés], [personne, sourde, sourdes]]
  mental: [[m, autiste, autistes], [personne, trisomique, trisomiques], [m, malade mental, malades mentaux]]
  immigrant: [[m, immigré, immigrés], [f, migrante, migrantes], [m, étranger, étrangers], [m, migrant, migrants]]
  refugee: [[m, réfugié, réfugiés], [f, réfugiée, réfugiées], [m, demandeur d'asile, demandeurs d'asile]]
