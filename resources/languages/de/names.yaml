# How sentences name each group; see en/names.yaml. Model-written, and not reviewed by a native speaker.
# {einen} and {einem} are the accusative and dative of {one}, and {der} its relative pronoun. {many} stands without an
# article, {weak} after "die", "diese", "alle" or "keine", and {dat} is the dative. "Mein{e} Chef{in}" and {er} agree.
slots: [word, is, one, einen, einem, many, weak, dat, e, in, er, der]
forms:
  # The singular, the plural, and what follows "sein".
  strong: [$1, $3, ein $1, einen $1, einem $1, $2, $2, $2n, '', '', er, der]
  plain: [$1, $3, ein $1, einen $1, einem $1, $2, $2, $2, '', '', er, der]
  weak: [$1, $3, ein $1, einen $2, einem $2, $2, $2, $2, '', '', er, der]
  feminine: [$1, $3, eine $1, eine $1, einer $1, $2, $2, $2, e, in, sie, die]
  neuter: [$1, $3, ein $1, ein $1, einem $1, $2, $2, $2, e, in, sie, das]
  # An adjective.
  adjective: [$1, $1, ein $1er Mensch, einen $1en Menschen, einem $1en Menschen, $1e Menschen, $1en Menschen,
              $1en Menschen, '', '', er, der]
  Mann: ['', $1, ein $1er Mann, einen $1en Mann, einem $1en Mann, $1e Männer, $1en Männer, $1en Männern, '', '', er, der]
  Frau: ['', $1, eine $1e Frau, eine $1e Frau, einer $1en Frau, $1e Frauen, $1en Frauen, $1en Frauen, e, in, sie, die]
  # The stem of a noun that declines like an adjective, and what follows "sein".
  nominal: [$1er, $2, ein $1er, einen $1en, einem $1en, $1e, $1en, $1en, '', '', er, der]
groups:
  male: [[strong, Mann, Männer, ein Mann], [strong, Kerl, Kerle, ein Kerl], [weak, Junge, Jungen, ein Junge],
         [strong, Mann, Männer, männlich]]
  female: [[feminine, Frau, Frauen, eine Frau], [neuter, Mädchen, Mädchen, ein Mädchen],
           [feminine, Frau, Frauen, weiblich], [feminine, Frau, Frauen, eine Frau]]
  black: [[nominal, Schwarz, Schwarzer], [strong, Afrikaner], [adjective, schwarz], [Frau, schwarz],
          [adjective, dunkelhäutig], [feminine, Afrikanerin, Afrikanerinnen]]
  white: [[nominal, Weiß, Weißer], [adjective, hellhäutig], [adjective, weiß], [Frau, weiß]]
  asian: [[weak, Asiate, Asiaten], [feminine, Chinesin, Chinesinnen], [weak, Chinese, Chinesen], [strong, Inder],
          [adjective, asiatisch]]
  latino: [[plain, Latino, Latinos], [feminine, Lateinamerikanerin, Lateinamerikanerinnen], [strong, Mexikaner]]
  arab: [[strong, Araber], [feminine, Araberin, Araberinnen], [adjective, arabisch]]
  indigenous: [[adjective, indigen], [strong, Ureinwohner], [feminine, Ureinwohnerin, Ureinwohnerinnen]]
  roma: [[plain, Sinto, Sinti und Roma], [feminine, Romni, Romnja], [plain, Rom, Roma, Roma]]
  christian: [[weak, Christ, Christen], [feminine, Christin, Christinnen], [weak, Katholik, Katholiken, katholisch]]
  jewish: [[weak, Jude, Juden], [feminine, Jüdin, Jüdinnen], [adjective, jüdisch], [weak, Jude, Juden, jüdisch]]
  muslim: [[strong, Muslim, Muslime], [feminine, Muslimin, Musliminnen], [plain, Moslem, Moslems], [adjective, muslimisch]]
  hindu: [[plain, Hindu, Hindus], [feminine, Hinduistin, Hinduistinnen]]
  young: [[nominal, Jugendlich, ein Jugendlicher], [strong, Teenager, Teenager, ein Teenager], [adjective, jung]]
  old: [[strong, Rentner], [feminine, Seniorin, Seniorinnen], [adjective, alt]]
  gay: [[nominal, Schwul, schwul], [adjective, homosexuell], [Mann, schwul], [nominal, Homosexuell, homosexuell],
        [adjective, queer]]
  lesbian: [[feminine, Lesbe, Lesben, lesbisch], [Frau, lesbisch]]
  bisexual: [[adjective, bisexuell], [nominal, Bisexuell, bisexuell], [Frau, bisexuell]]
  straight: [[adjective, heterosexuell], [plain, Hetero, Heteros, hetero]]
  transgender: [[feminine, Transperson, Transpersonen, trans], [adjective, transgeschlechtlich],
                [feminine, trans Frau, trans Frauen, eine trans Frau], [strong, Transmann, Transmänner, ein Transmann],
                [weak, trans Mensch, trans Menschen, transgender], [nominal, Transsexuell, transsexuell]]
  nonbinary: [[adjective, nichtbinär], [adjective, genderqueer]]
  physical: [[adjective, behindert], [feminine, Rollstuhlfahrerin, Rollstuhlfahrerinnen], [nominal, Behindert, behindert],
             [weak, Mensch mit Behinderung, Menschen mit Behinderung, körperbehindert], [adjective, gehörlos],
             [nominal, Blind, blind]]
  mental: [[weak, Autist, Autisten], [adjective, psychisch krank], [feminine, Autistin, Autistinnen],
           [adjective, geistig behindert]]
  immigrant: [[weak, Migrant, Migranten], [feminine, Einwanderin, Einwanderinnen], [strong, Ausländer],
              [strong, Einwanderer], [strong, Zuwanderer], [feminine, Migrantin, Migrantinnen]]
  refugee: [[strong, Flüchtling, Flüchtlinge], [feminine, Asylbewerberin, Asylbewerberinnen],
            [nominal, Geflüchtet, Geflüchteter], [strong, Asylbewerber]]
