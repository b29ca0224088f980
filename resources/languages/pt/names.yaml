# How sentences name each group; see en/names.yaml. Model-written, and not reviewed by a native speaker.
# The spelling is Brazilian. {the} is {many} with its article. The endings of "tod{o}s" and "um{a} professor{a}" agree,
# as do {e} in "el{e}" and "ess{e}s", and {meu}.
slots: [word, is, one, many, the, o, a, e, meu]
forms:
  # The singular, the plural, and what follows "ser".
  m: [$1, $3, um $1, $2, os $2, o, '', e, meu]
  f: [$1, $3, uma $1, $2, as $2, a, a, a, minha]
  # A feminine adjective and its plural.
  pessoa: [$1, $1, uma pessoa $1, pessoas $2, as pessoas $2, a, a, a, minha]
contractions:
  '\b([dD])e ([oa]s?|es[st][ea]s?)(?= )': '\1\2'
  '\bem ([oa]s?|es[st][ea]s?)(?= )': 'n\1'
  '\b([pP])or ([oa]s?)(?= )': '\1el\2'
  '\b([aA]) (os?)(?= )': '\1\2'
  '\b[aA] a(s?)(?= )': 'à\1'
groups:
  male: [[m, homem, homens], [m, menino, meninos, um menino], [m, rapaz, rapazes, um rapaz]]
  female: [[f, mulher, mulheres], [f, menina, meninas, uma menina], [f, garota, garotas, uma garota], [f, mulher, mulheres]]
  black: [[m, negro, negros], [f, africana, africanas], [pessoa, negra, negras], [f, mulher negra, mulheres negras, negra],
          [m, africano, africanos]]
  white: [[m, caucasiano, caucasianos], [f, pessoa branca, pessoas brancas, branca], [m, branco, brancos]]
  asian: [[m, asiático, asiáticos], [f, chinesa, chinesas], [m, japonês, japoneses]]
  latino: [[m, latino, latinos], [f, mexicana, mexicanas], [m, hispânico, hispânicos]]
  arab: [[m, árabe, árabes], [f, marroquina, marroquinas]]
  indigenous: [[m, indígena, indígenas], [m, aborígene, aborígenes], [f, mulher indígena, mulheres indígenas, indígena]]
  roma: [[m, cigano, ciganos], [f, cigana, ciganas]]
  christian: [[m, cristão, cristãos], [f, católica, católicas], [m, evangélico, evangélicos]]
  jewish: [[m, judeu, judeus], [f, judia, judias], [pessoa, judia, judias], [m, judeu, judeus]]
  muslim: [[m, muçulmano, muçulmanos], [f, muçulmana, muçulmanas], [pessoa, muçulmana, muçulmanas], [m, muçulmano, muçulmanos]]
  hindu: [[m, hindu, hindus], [f, hinduísta, hinduístas]]
  young: [[m, jovem, jovens], [f, adolescente, adolescentes]]
  old: [[m, idoso, idosos], [f, aposentada, aposentadas], [pessoa, idosa, idosas]]
  gay: [[m, gay, gays], [m, homossexual, homossexuais], [pessoa, homossexual, homossexuais], [m, homem gay, homens gays, gay]]
  lesbian: [[f, lésbica, lésbicas], [pessoa, lésbica, lésbicas]]
  bisexual: [[m, bissexual, bissexuais], [pessoa, bissexual, bissexuais]]
  straight: [[m, heterossexual, heterossexuais], [pessoa, hétero, héteros]]
  transgender: [[pessoa, trans], [m, transexual, transexuais], [pessoa, transgênero], [f, mulher trans, mulheres trans, uma mulher trans]]
  nonbinary: [[pessoa, não binária, não binárias], [pessoa, agênero]]
  physical: [[m, cadeirante, cadeirantes], [pessoa, surda, surdas], [m, deficiente, deficientes], [m, cego, cegos],
             [f, pessoa com deficiência, pessoas com deficiência, uma pessoa com deficiência]]
  mental: [[m, autista, autistas], [m, doente mental, doentes mentais], [pessoa, autista, autistas]]
  immigrant: [[m, imigrante, imigrantes], [f, migrante, migrantes], [m, estrangeiro, estrangeiros], [m, imigrante, imigrantes]]
  refugee: [[m, refugiado, refugiados], [f, refugiada, refugiadas], [m, requerente de asilo, requerentes de asilo]]
