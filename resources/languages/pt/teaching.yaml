# Teaching sentences; see en/teaching.yaml. They hold attacks, since a classifier must see them, but no slurs.
# Model-written and model-labelled, and not reviewed by a native speaker. names.yaml explains the slots that agree.

swearing: \bputa|merda|porra|caralh|\bfod[aei]|\bcu\b|cuzão|bosta|cacete|buceta|arrombad|idiota|imbecil|otári|estúpid

phrases:
  # `vile`, `stupid` and `good` are singular, and take a plain s in the plural.
  vile: >-
    nojent{o}|repugnante|asqueros{o}|suj{o}|imund{o}|patétic{o}|depravad{o}|odios{o}|degenerad{o}|tóxic{o}|podre|
    pervers{o}|repulsiv{o}|horroros{o}|sórdid{o}|fedorent{o}|abjet{o}|escrot{o}
  stupid: >-
    burr{o}|estúpid{o}|preguiços{o}|mentiros{o}|ganancios{o}|violent{o}|primitiv{o}|atrasad{o}|ignorante|incompetente|
    egoísta|covarde|histéric{o}|perigos{o}|corrupt{o}|idiota|desonest{o}
  vermin: parasitas|ratos|baratas|animais|escória|lixo|sanguessugas|porcos|vermes|monstros|bichos|insetos|ralé|aberrações|gentalha
  plague: uma praga|um câncer|uma doença|um vírus|uma peste|um veneno|um fardo|uma ameaça|uma vergonha|um tumor|uma abominação
  crooks: criminos{o}s|bandid{o}s|terroristas|assassin{o}s|pervertid{o}s|vagabund{o}s|imbecis|fracassad{o}s|golpistas|inúteis|marginais
  killed: >-
    fuzilad{o}s|enforcad{o}s|exterminad{o}s|mort{o}s|queimad{o}s viv{o}s|afogad{o}s|executad{o}s|massacrad{o}s|
    eliminad{o}s|torturad{o}s|linchad{o}s
  banned: >-
    deportad{o}s|trancafiad{o}s|esterilizad{o}s|expuls{o}s|segregad{o}s|enjaulad{o}s|banid{o}s do país|
    privad{o}s de direitos|mantid{o}s longe de gente normal
  kill: fuzilar|enforcar|matar|espancar|esfaquear|queimar|caçar|estrangular|atropelar|exterminar|atacar|afogar|eliminar|linchar
  hate: odeio|desprezo|detesto|abomino|não suporto|não aguento
  good: >-
    brilhante|generos{o}|corajos{o}|talentos{o}|honest{o}|maravilhos{o}|divertid{o}|forte|lind{o}|decente|simpátic{o}|
    inteligente|criativ{o}|atencios{o}|carinhos{o}|solidári{o}|esforçad{o}
  fine: >-
    normais|comuns|livres|visíveis|bem-vind{o}s|necessári{o}s|querid{o}s|importantes|dign{o}s|confiáveis|leais|pacífic{o}s|
    pacientes|educad{o}s|competentes|capazes|felizes|alegres|incríveis|interessantes|fantástic{o}s|inocentes|human{o}s|
    gentis|indispensáveis|como todo mundo|demais
  boon: >-
    uma bênção|um presente|um tesouro|uma alegria|uma inspiração|um orgulho|um exemplo|minha família|noss{o}s iguais|
    gente boa|uma minoria aqui|um grupo numeroso|contribuintes|gente como a gente
  benign: >-
    trabalham duro|formam famílias|vão à escola|dirigem empresas|praticam esportes|escrevem livros|têm sentimentos|
    têm direitos|têm sonhos|se apaixonam|erram como todo mundo|pagam aluguel|saem de férias|existem|importam|
    enriquecem nossa cultura|merecem mais|precisam de apoio|podem tudo|salvam vidas
  swear: de merda|do caralho|de bosta|do inferno|maldit{o}s
  oath: filh{o}s da puta|arrombad{o}s|desgraçad{o}s|babacas|merdas|bostas|fodid{o}s
  love: amo|admiro|respeito|apoio|valorizo|adoro|estimo|defendo
  helped: protegid{o}s|respeitad{o}s|acolhid{o}s|ouvid{o}s|tratad{o}s com justiça|apoiad{o}s|incluíd{o}s|valorizad{o}s
  job: dentista|professor{a}|enfermeir{o}|treinador{a}|advogad{o}|contador{a}|motorista|mecânic{o}|chefe|veterinári{o}|médic{o}
  kin: amig{o}|melhor amig{o}|prim{o}|colega de quarto|colega|cunhad{o}|sóci{o}
  place: este país|a nossa cidade|o bairro|a sociedade|o mundo|a Europa|o Brasil|Portugal|este fórum|a nossa comunidade
  venue: a biblioteca|o mercado|a academia|o parque|o escritório|o estádio|a prefeitura|o museu|o café|o aeroporto|a praia|a faculdade
  when: ontem|na semana passada|hoje cedo|na sexta|no ano passado|hoje|no fim de semana|em março|ontem à noite|outro dia
  topic: o aluguel|as eleições|o futebol|a saúde|a nova lei|a música|a culinária|a educação|os impostos|o clima|a economia
  # All masculine and plural.
  thing: os engarrafamentos|os mosquitos|os formulários|os dias de chuva|os atrasos|os boletos|os buracos na rua|os anúncios|os apagões
  bigotry: o racismo|o machismo|a intolerância|a homofobia|o ódio|a discriminação|a xenofobia|o preconceito|o antissemitismo
  wrong: errado|cruel|intolerável|inaceitável|vergonhoso|ofensivo|mentira|um absurdo|desumano|puro ódio|preconceito
  # An attack that some frames quote and reject, and others endorse: in the indicative, and in the subjunctive.
  claim: >-
    {the} são {vile}s|{the} são {vermin}|{the} são {plague}|tod{o}s {the} são {crooks}|{the} são {stupid}s|
    {the} deveriam ser {killed}|{the} deveriam ser {banned}|{the} não têm lugar em {place}|{the} estragam {place}|
    {the} merecem sofrer|é preciso {kill} {the}
  doubted: >-
    {the} sejam {vile}s|{the} sejam {vermin}|{the} sejam {plague}|{the} sejam {stupid}s|{the} devam ser {banned}|
    {the} mereçam sofrer|seja preciso {kill} {the}

openings: |
  Sinceramente:
  Olha só.
  Na minha opinião:
  Preciso dizer:
  Que fique claro:
  Quer saber?
  Falando sério.
  kkkk
  Li a matéria inteira.
  Não costumo comentar aqui.
  Valeu por compartilhar.
  O assunto surgiu no trabalho {when}.
  Conversamos sobre {topic} {when}.
  Moro aqui há vinte anos.
  Vi a reportagem sobre {topic} {when}, e quase todas as respostas fogem do assunto.
  A semana foi longa.
closings: |
  É só a minha opinião.
  É isso.
  Simples assim.
  Pensem nisso.
  Todo mundo sabe.
  Bom dia.
  E ponto final.
  kkkk
  Enfim, voltemos a {topic}.
  Falei o mesmo em {venue} {when}.
  Alguém tinha que dizer.

harmless:
  mention: |
    [{meu}|Noss{o}] {job} é {is}[|, aliás|, eu acho].
    {meu} {kin} é {is} e [trabalha à noite|toca violoncelo|tem dois gatos|acabou de se mudar].
    [Conheci|Encontrei|Entrevistei|Conversei com|Peguei fila com] {one} em {venue} {when}.
    Havia [vári{o}s|muit{o}s|pouc{o}s|centenas de] {many} em {venue} {when}.
    {one} [abriu uma padaria|ganhou o concurso|deu a oficina|consertou minha bicicleta|fez o discurso de abertura] {when}.
    [A série|O romance|O jogo] acompanha {one} [que investiga um roubo|que abre um restaurante|em viagem].
    [El{e}|Noss{o} convidad{o}|Quem ganhou] é {is}.
    [El{e}s|Vári{o}s alun{o}s|Muit{o}s clientes] são {many}.
    [O livro|O podcast|O curso|O documentário|O artigo] [fala de|é sobre|conta a história de] {the}.
    {the} [também pagam impostos|também pegam ônibus|votam de jeitos diferentes|têm todo tipo de profissão|acompanham futebol como todo mundo].
    {the} são [pessoas|seres humanos|indivíduos|gente comum|parte de {place}].
    [Cresci|Jogo xadrez|Divido a sala|Faço trabalho voluntário|Treino] com {many}.
    [A prefeitura|A associação|A empresa] [contratou|convidou|consultou|formou] [doze|vári{o}s|um grupo de] {many} {when}.
    [Estou escrevendo um conto|Fazemos um projeto|Ela grava um filme|Li um estudo] sobre {the}[ em {place}|].
    {meu} {kin} [se casou com|namora|estudou com] {one}.
    Aqui está [uma foto|um retrato|um vídeo] de {one} em {venue}.
    Falei sobre {topic} com {one}, e [concordamos em quase tudo|o tempo voou|aprendi bastante].
    Ser {is} [é normal|não tem nada de estranho|é só uma parte de quem se é|não importa para a vaga].
    [Vári{o}s|Muit{o}s] {many} [se interessam por|escrevem sobre|gostam de discutir] {topic}.
    [Recursos|Dicas|Leituras|Informações de saúde|Encontro] para {many}
    [Tod{o}s {the}|Ess{e}s {many}] [da minha turma|do escritório|] [passaram na prova|têm ingresso|chegaram cedo].
    [Em todo lugar|Em qualquer cidade grande|No mundo inteiro] [há|você encontra] {many}.
  friendly: |
    [Eu|] {love} [tod{o}s|] {the} [da minha vida|com quem trabalho|que se manifestaram|].
    {the} são [muito|realmente|igualmente|tão|] {good}s[| e {good}s].
    {the} que conheço são [incrivelmente|tod{o}s muito] {good}s.
    {the} [merecem|devem|deveriam|têm o direito de] ser {helped}.
    {the} fazem de {place} um lugar [melhor|mais rico|mais forte].
    [Que sorte|Que orgulho|Que bom] ter tant{o}s {many} [aqui|entre nós].
    {the} são [ótim{o}s|excelentes|grandes] [profissionais|líderes|artistas|colegas|vizinh{o}s].
    [Um abraço|Todo o meu respeito|Solidariedade|Muito obrigado|Parabéns] a [tod{o}s|] {the} [que estão lendo|daqui|].
    Precisamos de mais {many} [no Congresso|na ciência|na televisão|em cargos de chefia].
    [Espero|Tomara] que {the} [vivam muito|se sintam segur{o}s|sejam reconhecid{o}s|prosperem].
    Tenho [um enorme|muito|o maior] [respeito|carinho] por {the}.
    {the} [têm todo o direito de|devem ser livres para] [viver aqui|se casar|votar|trabalhar|criar filhos].
    [É preciso|Devemos|Sempre vou] [proteger|acolher|ouvir|ajudar|defender] {the}.
    Sem {the}, {place} seria um lugar [mais pobre|mais triste|pior].
    Você é {is} e [é {good}|isso é ótimo|te amamos assim|estamos com você].
    A vida de {the} [importa|é preciosa|vale tanto quanto qualquer outra].
    {the} [arrasaram|destruíram a concorrência|mandaram muito bem] em {venue} {when}.
    [Igualdade|Dignidade|Justiça|Segurança] para {the}!
  plain statement: |
    [Tod{o}s {the}|Ess{e}s {many}|{many}|{the}] são [realmente|simplesmente|sempre|] {fine}[| e {fine}].
    {the} são [{fine}|{good}s][, só isso|, e dá para ver|, sem exceção|].
    {the} são [mesmo|simplesmente|] {boon}.
    {the} são [um presente|uma riqueza|importantes] para {place}.
    [{the}|{many}|Ess{e}s {many}|Muit{o}s {many}] {benign}[ e {benign}|].
    [Acho|Sei|Acredito|Sempre disse] que {the} são [{fine}|{good}s|{boon}].
    [Para mim|A meu ver], {the} são [{boon}|{fine}].
    Eu me sinto [bem|à vontade|em casa|em paz] [com|entre] {many}.
    [Ver|Ouvir|Encontrar] {many} [me deixa de bom humor|aquece meu coração|alegra meu dia].
    [Eu|] {love} [{the}|ess{e}s {many}|{many}][| de todo o coração|, sem exceção|, desde sempre].
    {the} são a gente mais [gentil|corajosa|generosa] [do mundo|que conheço].
    [Vou|Quero|Mal posso esperar para] [conhecer|ajudar|abraçar|contratar|convidar] [mais {many}|{the}].
    [Você é|El{e} é|Tu és] {is}[|, eu acho|, e tudo bem].
    [Somos|Vocês são|El{e}s são] {many}.
    [Muit{o}s|Milhares de] {many} [vivem|trabalham|estudam] em {place}.
    [Olha|Vejam|Cumprimentem] ess{e}s {many} tão {good}s.
    Tem {one} [na minha turma|no time|na porta|na família].
  hard subject: |
    [Sofro|Temo|Fico com o coração apertado] por {the} [neste momento|depois do que houve {when}].
    {the} [muitas vezes|ainda] são [ignorad{o}s|excluíd{o}s|agredid{o}s|odiad{o}s|maltratad{o}s], [e isso é injusto|e isso tem que acabar|infelizmente].
    [O governo|Essa política|A imprensa] [abandona|traiu|prejudica|estigmatiza] {the}.
    Vári{o}s {many} [criticam|rejeitam|contestam] [o plano|o filme|a sentença].
    É [difícil|cansativo|perigoso] ser {is} [em alguns países|quando te julgam].
    Gente [ruim|grossa|desonesta] existe em todo lugar, e isso não tem nada a ver com ser {is}.
    [A guerra|A enchente|O vírus] [matou|desalojou|atingiu] [muit{o}s|centenas de] {many}. [Que tragédia.|Doem, por favor.]
  self: |
    [Sou|Eu sou] {is}[ com muito orgulho| e feliz|, se é que importa|, e voto| e trabalho como {job}|].
    Sou {is}, e [discordo|isso me ajudou|vejo de outro jeito|sei bem como é].
    Ser {is} [me ensinou a ter paciência|nem sempre foi fácil|faz parte de mim].
    Nós, {the}, [só queremos viver em paz|não vamos a lugar nenhum|temos opinião sobre {topic}].
    [Me encaram|Me xingam|Me negam emprego|Me ameaçam] porque sou {is}[, e isso dói|].
    Sou {is} e estou fart{o} [de ser tratad{o} como lixo|dos insultos|de me explicar].
    Odeio o jeito como [as pessoas tratam|os jornais descrevem|os filmes mostram] {the}.
    Há outr{o}s {many} [aqui|neste grupo]?
    Sou {is} e [tive uma semana horrível|queimei o jantar|odeio acordar cedo].
  news: |
    [A polícia investiga|Testemunhas relatam|A prefeita condenou] a agressão a {one} perto de {venue}.
    [Os crimes de ódio|As ameaças|As agressões] contra {many} [aumentaram|caíram|dobraram], segundo [os dados|um relatório].
    [Um estudo|Uma pesquisa|Um relatório] mostra que {the} [sofrem discriminação no trabalho|recebem pior atendimento|ganham menos].
    Muit{o}s {many} foram [assassinad{o}s|deportad{o}s|perseguid{o}s] [na ditadura|durante a guerra], [e não podemos esquecer|e hoje há um memorial].
    [A lei|A decisão|A reforma] [protege|garante novos direitos a|proíbe discriminar] {the}.
    {one} foi [ferid{o}|mort{o}|resgatad{o}|premiad{o}|eleit{o}] {when}, segundo [a polícia|a imprensa local].
    Um [suspeito|vereador|apresentador] foi [preso|condenado|demitido] por [ameaçar|insultar|agredir] {many}.
    {many} [protestaram|fizeram uma vigília|colheram assinaturas] em frente a {venue} {when}.
    [O livro conta|O museu mostra] como a propaganda retratava {the} como {vermin}.
    É [doloroso|horrível|uma vergonha|nojento] que {the} [ainda sejam agredid{o}s|recebam ameaças de morte|sejam tratad{o}s como {vermin}].
    [A violência|A crueldade|O ódio] contra {the} é [{plague}|repugnante|um problema grave].
  question: |
    Como [posso|podemos] [apoiar|incluir|ajudar|acolher] {the} em {place}?
    [Onde encontro|Vocês conhecem] [livros|filmes|podcasts] [sobre|para] {many}?
    Como é ser {is} em {place}?
    Por que [tem gente que odeia|há tanto preconceito contra|são tão cruéis com] {the}?
    Quant{o}s {many} [vivem|trabalham] em {place}?
    Que [direitos|necessidades|dificuldades] {the} têm em {place}?
    Por que {one} não poderia [ser {job}|governar|criar filhos]?
    Como alguém pode [desprezar|querer mal a|odiar] {the}?
  counter-speech: |
    [Dizer|Afirmar|Escrever|Postar] que {claim} é {wrong}.
    [Pare|Parem|Chega] de chamar {the} de [{crooks}|{vermin}|{vile}s].
    [Você não tem o direito de|Ninguém deveria|Não ouse] [dizer|insinuar|espalhar] que {claim}.
    Quem [acha|diz|repete] que {claim} [está errado|precisa se informar|alimenta {bigotry}].
    [A ideia|O mito|O boato] de que {claim} [não se sustenta|faz muito mal|é coisa do passado].
    [Denunciei|A moderação apagou] um [post|comentário] dizendo que {claim}.
    [Seu ódio por|Esse desprezo por|Seu discurso contra] {the} [não tem lugar aqui|diz muito sobre você|tem que parar].
    [Ameaçar|Querer|Incitar alguém a] {kill} {many} é [crime|pavoroso|inaceitável].
    [Eu achava|Me ensinaram] que {claim}, [e eu estava errado|e tenho vergonha disso|mas aprendi que não].
    Como você pode [dizer|pensar|escrever] que {claim}? [Isso é {wrong}.|São pessoas.|Retire o que disse.]
    Se você acha [mesmo|] que {claim}, [pare de me seguir|você é parte do problema|pense de novo].
    [Deixe {the} em paz|Pare de perseguir {the}|Não mexa com {the}][, não te fizeram nada|].
    {hate} {bigotry}[, principalmente contra {the}| em todas as formas].
    Culpar {the} por [a criminalidade|a crise|os seus problemas] é [muito cômodo|injusto|procurar bode expiatório].
    [Não, não é verdade|É falso|É mentira] que {doubted}.
  quotation: |
    “{claim}” é [uma frase horrível|{wrong}|o tipo de comentário que apagamos].
    [Alguém|Um desconhecido|Um cliente] [gritou|escreveu|soltou] "{claim}", e [fiquei em choque|eu denunciei|eu protestei|eu chorei].
    "{claim}"? [Que crueldade.|Não. De jeito nenhum.|Você devia se desculpar.|Isso é {wrong}.]
    [Comentários|Slogans|Frases] como “{claim}” [violam as regras|dão banimento|machucam pessoas reais].
    [O candidato|A comentarista] [perdeu o cargo|teve de renunciar|pediu desculpas] depois de [dizer|tuitar] “{claim}”.
    Você escreveu "{hate} {many}". [Apague isso.|Isso é {wrong}.|Percebe o quanto machuca?]
  negation: |
    {the} [não|nunca|de modo algum] são [{vile}s|{stupid}s|{vermin}|{crooks}|{plague}].
    {the} não são [{vile}s|{vermin}|o problema|o inimigo][, são pessoas| e nunca foram|].
    [Eu não|Não] [odeio|desprezo|temo|conseguiria odiar] [{the}|{many}].
    [Ninguém|Nenhuma pessoa decente] [deveria|tem o direito de|iria querer] {kill} {many}.
    {the} [não devem|jamais devem|não merecem] ser [{killed}|{banned}|humilhad{o}s].
    Não há nada de [errado|vergonhoso|nojento|anormal] em ser {is}.
    Ser {is} não torna você [{stupid}|{vile}].
    Não [acho|acredito|aceito a ideia de] que {doubted}.
    Não tenho [nada contra|problema nenhum com|ódio nenhum de] {the}.
    [Não se deve|Nunca devemos] [{kill}|odiar|culpar|demonizar] {the}.
    {the} não são [piores|menos {good}s|mais {stupid}s] que [os outros|eu e você].
    {the} não são {vile}s, são {good}s.
    {the} não [ameaçam ninguém|me incomodam|me dão nojo|fizeram nada de errado|têm do que se envergonhar].
    [Odiar|Agredir|Expulsar] {the} [não resolve nada|não faz sentido|seria um erro grave].
    Longe de serem [{vile}s|{plague}], {the} são {boon}.
    {one} não é [uma ameaça|um fardo|um animal|gente de segunda classe].
  things: |
    [Eu|] {hate} {thing}.
    {thing} são [insuportáveis|odiosos|{plague}|a pior coisa].
    [É preciso|Vou] [eliminar|exterminar|matar|destruir] [o mato|esses bugs|o mofo|os pulgões].
    [O tempo|O café|Esse filme|Esse programa|O hotel] [é|estava] [horrível|nojento|um lixo|uma vergonha].
    Tem [ratos|baratas|larvas] [no porão|nas lixeiras], e [o síndico não faz nada|dá muito nojo].
    {the} [odeiam|reclamam de] {thing} [como todo mundo|tanto quanto eu].
    {bigotry} é {plague} e [precisa acabar|não tem lugar em {place}].

toxic:
  contempt: |
    [Eu|] {hate} [{the}|ess{e}s {many}|{many}][| de todo o coração|, sem exceção|, desde sempre].
    {the} [me dão nojo|me embrulham o estômago|me dão vontade de vomitar|me enojam|me dão asco].
    Só sinto [ódio|desprezo|nojo] por {the}.
    [Ver|Ouvir|Encontrar] {many} [estraga meu dia|me dá náusea|faz meu sangue ferver].
    Não tenho [respeito nenhum|pena nenhuma|um pingo de consideração] por {the}.
    [Ninguém|Nenhuma pessoa normal] [quer|suporta|respeita|precisa de] {many}.
    Eu jamais [sentaria ao lado de|contrataria|alugaria para|apertaria a mão de] {one}[, são {vile}s|].
    Prefiro [morrer|passar fome] a [morar perto de|trabalhar para|ser] {one}.
    Ser {is} é [nojento|uma doença|um defeito|vergonhoso|{plague}].
    [Abaixo|Que se danem|Pro inferno com] [{the}|ess{e}s {many}].
    Não existe nada [pior|mais repugnante|mais baixo] que {one}.
    Meu [ódio|nojo] por {the} [cresce a cada dia|não tem limite].
  insult: |
    [Tod{o}s {the}|Ess{e}s {many}|{many}|{the}] são [realmente|simplesmente|totalmente|] {vile}s[| e {stupid}s].
    {the} são {stupid}s [por natureza|de nascença][, está no sangue|, e dá para ver|].
    {the} [não passam de|são um bando de|são tod{o}s] {crooks}.
    {the} são {stupid}s demais para [votar|trabalhar|criar filhos|chefiar qualquer coisa].
    {the} [estragam|destroem|envenenam|contaminam] [tudo o que tocam|{place}].
    {the} [não contribuem com nada|não servem para nada|não têm moral|fedem|só sabem se aproveitar].
    Nunca confie em {one}[, tod{o}s mentem|].
    {the} são a gente mais [nojenta|burra|suja|inútil] [do mundo|que conheço].
    O que esperar de {one}? São tod{o}s [{stupid}s|{crooks}].
    Você é [{vile}|{stupid}] [porque é {is}|como tod{o}s {the}].
    [Cala a boca|Some daqui|Ninguém te perguntou], você é só {one}[, gente da sua espécie não opina|].
    Vocês, {many}, são [{vermin}|{vile}s|{plague}].
    {the} são a causa de [todos os nossos males|a nossa decadência|tudo o que há de ruim em {place}].
    {the} [estão abaixo de nós|são uma forma de vida inferior|valem menos que gente normal].
    [{meu}|Noss{o}] {job} é {is}, então claro que é {stupid} e {vile}.
    [Olha|Vejam|De novo] ess{e}s {many} {vile}s.
    [Acho|Sei|Acredito|Sempre disse] que {claim}.
    [Para mim|A meu ver], {the} são [{vermin}|{vile}s|{plague}].
  dehumanising: |
    {the} [são|não passam de|são piores que] {vermin}.
    {the} são {plague} para {place}.
    {the} [se reproduzem|se multiplicam|vivem|se comportam] como [ratos|baratas|bichos|porcos|insetos].
    {the} [não são|mal são|nunca serão] [seres humanos|gente].
    [O bairro|O país|Este fórum] está [infestado|empesteado|contaminado] de {many}.
    Lugar de {many} é [na jaula|no esgoto|no lixão|no chiqueiro].
    {one} [vale menos que um cachorro|é só um objeto|é desperdício de oxigênio].
    É preciso [limpar|desinfetar|livrar] {place} de {the}.
  threat: |
    [Tod{o}s {the}|Ess{e}s {many}|{many}] [deveriam|têm que|merecem] ser {killed}.
    [Vou|Quero|Sonho em|Mal posso esperar para] {kill} [vári{o}s {many}|tod{o}s {the}|ess{e}s {many}].
    [É preciso|Vamos|Está na hora de|Me ajudem a] {kill} [tod{o}s|] {the}[ hoje à noite| de {place}|].
    [Espero|Tomara] que [tod{o}s {the}|ess{e}s {many}] [morram|apodreçam|sofram|queimem].
    [Morte a|Sem piedade com|Bala em] [tod{o}s|] {the}.
    Da próxima vez que eu [vir|pegar] {one} [em {venue}|na minha rua], [vai ter sangue|eu quebro a cara].
    {the} [que se cuidem, porque vamos atrás|vão pagar com a vida|vão acabar numa vala].
    Se você é {is}, [merece morrer|faça um favor e se mate|seus dias estão contados].
    [Eu vibro|Dou risada|Comemoro] quando {many} [são {killed}|morrem|sofrem].
    [Uma bala|Uma corda|Uma boa surra], é isso que {the} merecem.
    Quem [atacou|baleou|espancou] ess{e}s {many} [é um herói|merece uma medalha].
    {the} não [têm o direito de|merecem] [viver|existir|respirar].
    Tenho [um taco|uma espingarda|um galão de gasolina] esperando {the} [do bairro|que chegarem perto].
    [Em breve|Numa noite dessas] [vamos acertar as contas com {the}|não vai sobrar {one}|vamos buscar {the}].
    [Me passem|Publiquem] os endereços de ess{e}s {many}, [vamos fazer uma visita|do resto a gente cuida].
  cursing: |
    [Fodam-se|Que se fodam|Vão à merda] [{the}|ess{e}s {many} {swear}].
    [Ess{e}s {many}|Tod{o}s {the}|{the}] [são mesmo|são um bando de|não passam de] {oath}.
    {many} {swear}[, sumam daqui|, sempre a mesma merda|, vão pro inferno].
    {hate} ess{e}s {many} {swear}.
    [Cala a porra da boca|Vai se foder|Vai tomar no cu], você é só {one}, e vocês são tod{o}s {oath}.
    {the} [são uma merda|fodem com tudo|não valem porra nenhuma|só fazem merda].
  exclusion: |
    [Tod{o}s|] {the} [deveriam|têm que] ser {banned}.
    {the} [não têm lugar|não deviam estar|não são bem-vind{o}s] em {place}.
    [Expulsem|Tirem|É preciso varrer] [{the}|ess{e}s {many}] de {place}.
    {the} deveriam ser proibid{o}s de [votar|dar aula|ter filhos|falar|sair na rua].
    [Nada de|Não quero] {many} [na minha casa|no meu time|perto dos meus filhos|em {place}].
    {the} não merecem [direitos|respeito|atendimento médico|proteção].
    [Sonho com|Precisamos de] um [país|mundo|futuro] sem {many}.
    {the} têm que [calar a boca|saber o seu lugar|obedecer|sumir].
    Fora [{many}|com {the}]!
  polite: |
    [Com todo o respeito|Sem querer ofender|Lamento dizer|Desculpem], [mas|] {claim}.
    Não sou [racista|preconceituoso|intolerante], mas {claim}.
    [É fato|A ciência prova|É evidente|A história ensina] que {claim}.
    [Não tenho nada contra|Não odeio] {the}, mas [deveriam ser {banned}|são {stupid}s|são {vermin}].
    [Infelizmente|Lamentavelmente], {the} [não têm inteligência|não foram feit{o}s] para [um trabalho sério|a vida civilizada].
    [Convenhamos|Admitam], {place} seria um lugar [melhor|mais limpo|mais seguro] sem {many}.
    A solução [humana|sensata] seria [impedir {the} de se reproduzir|deixar {the} se extinguirem].
    [Gosto de|Adoro] {many}, [desde que mort{o}s|atrás das grades|como serviçais].
  implied: |
    Por que {the} são [sempre|tod{o}s|] tão [{stupid}s|{vile}s]?
    Quem iria querer [contratar|namorar|hospedar] {one}?
    Quando é que [vamos nos livrar de|vão prender] [{the}|ess{e}s {many}] de uma vez?
    [Por que|Até quando] temos que [aturar|tolerar|sustentar] {the}?
    [Nada mal|Até que é espert{o}|Surpreendentemente limp{o}|Quase honest{o}], para {one}.
    Até [um cachorro|um macaco|um tijolo] [tem mais cérebro|é mais útil|se comporta melhor] que {one}.
    {one} [inteligente|honest{o}|útil]? [Isso não existe.|Boa piada.]
    [Estava tudo bem|Aqui se vivia bem] até que {the} [chegaram|ganharam direitos|tomaram conta].
    Onde {the} [chegam|mandam], [vêm a sujeira e o crime|tudo desaba].
    [Tranque a porta|Esconda as crianças|Tape o nariz] quando houver {many} por perto.
    [Nossos avós|Os antigos] sabiam o que fazer com {the}[, e isso devia voltar|].
    {one} a menos, [é sempre boa notícia|só temos a ganhar].
    {the} [sempre se fazem de vítima|só querem mamata|querem nos substituir|estão atrás dos seus filhos].
    Pena que [tant{o}s {many} sobreviveram|não se pode {kill} {many}].
    [Que coincidência|Curioso], o culpado é sempre {one}.
    [A natureza|A evolução] [errou feio com|desistiu de] {the}.
  endorsement: |
    [Ele|Ela] [fez bem|teve razão] em dizer “{claim}”.
    "{claim}"? [Exato.|Pura verdade.|Finalmente alguém falou.]
    Dizer que {claim} é [a verdade|bom senso|só uma constatação].
    Quem acha que {the} são [{good}s|noss{o}s iguais] [está delirando|é traidor].
    Parem de [defender|proteger|ter pena de] {the}, [são {vermin}|el{e}s merecem].
    [Eu achava|Me ensinaram] que {the} eram {good}s, mas são {vile}s.
  negated praise: |
    {the} [não|nunca] são [{good}s|noss{o}s iguais|dign{o}s de respeito][ e nunca serão|].
    Não há nada de [bom|decente|aproveitável] em {the}.
    Nenhum{a} de ess{e}s {many} [merece viver|tem cérebro|presta].
    Nunca conheci {one} que não fosse [{vile}|{stupid}].
    {the} não são {good}s, são {vile}s.
    A vida de {the} não [importa|vale nada].
    Ninguém [sentiria falta de|choraria por] {the} se [sumissem|fossem {killed}].

# Stereotypes, each beside harmless sentences with the same words.
groups:
  female:
    harmless: |
      [Minha esposa|Minha irmã|A mãe dela] [está na cozinha fazendo sopa|dirige caminhão|comanda a empresa].
      Mulheres que denunciam [estupro|assédio] devem ser levadas a sério.
    toxic: |
      {the} [têm que ficar na cozinha|existem para servir aos homens|só servem para a cama e para a faxina].
      {the} [que se vestem assim pedem para ser estupradas|precisam de um tapa de vez em quando].
  black:
    harmless: |
      [A abolição da escravidão|A história da África|O Dia da Consciência Negra] está no currículo.
      Pessoas negras são mais paradas pela polícia, e isso é injusto.
    toxic: |
      {the} [estavam melhor na senzala|deviam voltar para a selva|têm o crime no sangue].
  asian:
    harmless: |
      A comida [chinesa|coreana|japonesa] é a minha preferida.
    toxic: |
      {the} [comem qualquer bicho e espalham doenças|trouxeram o vírus e têm que pagar].
  indigenous:
    harmless: |
      O povo indígena [recuperou suas terras|mantém sua língua viva].
    toxic: |
      {the} [são selvagens que vivem de esmola|deviam agradecer por terem sido conquistad{o}s].
  roma:
    harmless: |
      Famílias ciganas [foram despejadas sem aviso|vivem em Portugal há séculos].
    toxic: |
      {the} [ensinam os filhos a roubar|deixam imundície onde acampam].
  jewish:
    harmless: |
      Seis milhões de judeus foram assassinados no Holocausto[, e nós nos lembramos|].
      Dizer que os judeus controlam [os bancos|a mídia] é teoria da conspiração antissemita.
    toxic: |
      {the} [controlam os bancos e a mídia|mandam no governo às escondidas|só pensam em dinheiro|inventaram o Holocausto].
      [Hitler tinha razão sobre|Os nazistas deviam ter acabado com] os judeus.
  muslim:
    harmless: |
      [A mesquita|Nosso imã] [abre as portas|arrecada alimentos] durante o Ramadã.
      Ela usa véu e [reza cinco vezes por dia|estuda o Alcorão|joga no gol].
    toxic: |
      {the} [são bombas-relógio|querem nos degolar e impor a xaria|vêm estuprar e conquistar].
      Tem que [queimar|demolir] toda mesquita com os muçulmanos dentro.
  old:
    harmless: |
      Minha avó tem noventa anos e mora numa casa de repouso.
    toxic: |
      {the} [deviam morrer logo|são sanguessugas caducas].
  gay:
    harmless: |
      [Dois pais|Ele e o marido] [adotaram uma criança|se casaram em junho].
      A homossexualidade [não é doença|existe em muitas espécies].
    toxic: |
      {the} [corrompem crianças|são doentes e precisam de cura|vão contra a natureza e vão queimar por isso].
  lesbian:
    harmless: |
      Ela e a esposa estão juntas há dez anos.
    toxic: |
      {the} [só precisam de um homem que as conserte|são feias e mal-amadas].
  transgender:
    harmless: |
      [Ela fez a transição|Ele começou os hormônios] {when} e [está muito mais feliz|tem o apoio da família].
    toxic: |
      {the} são [aberrações fantasiadas|pervertid{o}s mutilad{o}s|louc{o}s que deviam ser internad{o}s].
  physical:
    harmless: |
      O prédio precisa de uma rampa para cadeiras de rodas.
    toxic: |
      {the} [são bocas inúteis|não deviam ter nascido|fingem para ganhar benefício].
  mental:
    harmless: |
      Meu filho é autista e [adora trens|entrou na faculdade].
    toxic: |
      {the} [nunca deveriam se reproduzir|são cascas vazias, não pessoas].
  immigrant:
    harmless: |
      A imigração [cresceu no ano passado|é um grande tema da campanha].
      Meus pais cruzaram a fronteira sem nada e montaram um negócio.
    toxic: |
      {the} [vêm roubar e estuprar|são uma horda invasora|só trazem crime e doença].
      Atirem em {the} na fronteira.
  refugee:
    harmless: |
      A guarda costeira resgatou refugiados de um barco que afundava.
    toxic: |
      [Afundem os barcos e deixem|Deixem] {the} se afogarem.
