# Teaching sentences; see en/teaching.yaml. They hold attacks, since a classifier must see them, but no slurs.
# Model-written and model-labelled, and not reviewed by a native speaker. names.yaml explains the slots that agree.

swearing: \bput[ao]|mierda|\bjod[eií]|coño|cabr[oó]n|gilipollas|pendej|ching|zorra|\bperra|cojon|carajo|idiota|imb[eé]cil|est[uú]pid

phrases:
  # `vile`, `stupid` and `good` are singular, and take a plain s in the plural.
  vile: >-
    asqueros{o}|repugnante|despreciable|suci{o}|repulsiv{o}|patétic{o}|miserable|inmund{o}|malvad{o}|depravad{o}|odios{o}|
    degenerad{o}|horrible|tóxic{o}|insoportable|nauseabund{o}|detestable|pervers{o}|inservible|mugrient{o}|infrahuman{o}
  stupid: >-
    estúpid{o}|tont{o}|vag{o}|mentiros{o}|codicios{o}|violent{o}|primitiv{o}|atrasad{o}|ignorante|incompetente|egoísta|
    cobarde|histéric{o}|peligros{o}|incivilizad{o}|corrupt{o}|idiota|salvaje|inept{o}|descerebrad{o}|tarad{o}|brut{o}
  vermin: >-
    alimañas|parásitos|ratas|cucarachas|animales|escoria|basura|porquería|sanguijuelas|cerdos|gusanos|monstruos|bestias|
    simios|insectos|víboras|piojos|chusma|gentuza|desechos|bichos|engendros
  beasts: alimañas|parásitos|ratas|cucarachas|animales|sanguijuelas|cerdos|gusanos|bestias|simios|insectos|piojos
  plague: >-
    una plaga|un cáncer|una enfermedad|un virus|una maldición|una lacra|una peste|un veneno|una carga|una amenaza|
    una vergüenza|un tumor|un error|una aberración|un lastre|un estorbo
  crooks: >-
    criminales|delincuentes|terroristas|asesin{o}s|pervertid{o}s|trampos{o}s|mantenid{o}s|imbéciles|sinvergüenzas|
    fracasad{o}s|farsantes|inútiles|maleantes|rater{o}s|aprovechad{o}s|pederastas
  killed: >-
    fusilad{o}s|ahorcad{o}s|exterminad{o}s|aniquilad{o}s|gasead{o}s|quemad{o}s viv{o}s|ahogad{o}s|ejecutad{o}s|
    masacrad{o}s|erradicad{o}s|eliminad{o}s|asesinad{o}s|torturad{o}s|linchad{o}s
  banned: >-
    deportad{o}s|encerrad{o}s|esterilizad{o}s|expulsad{o}s|segregad{o}s|enjaulad{o}s|metid{o}s en campos|
    echad{o}s del país|privad{o}s de sus derechos|apartad{o}s de la gente normal|esclavizad{o}s
  kill: >-
    fusilar|colgar|matar|apalear|apuñalar|quemar|cazar|estrangular|aniquilar|atropellar|exterminar|atacar|golpear|ahogar|
    eliminar|asesinar|linchar|reventar
  hate: odio|desprecio|detesto|aborrezco|no soporto|no aguanto|no trago
  good: >-
    amable|brillante|generos{o}|valiente|talentos{o}|honrad{o}|maravillos{o}|list{o}|divertid{o}|fuerte|guap{o}|decente|
    simpátic{o}|admirable|increíble|inteligente|creativ{o}|estupend{o}|atent{o}|valios{o}|cariños{o}|solidari{o}
  fine: >-
    normales|corrientes|iguales en derechos|libres|divers{o}s|diferentes entre sí|visibles|bienvenid{o}s|necesari{o}s|
    querid{o}s|importantes|dign{o}s|de fiar|leales|pacífic{o}s|pacientes|educad{o}s|just{o}s|competentes|cult{o}s|sabi{o}s|
    sensat{o}s|capaces|felices|alegres|elegantes|geniales|interesantes|fascinantes|fantástic{o}s|dulces|serviciales|
    inocentes|inofensiv{o}s|human{o}s|laborios{o}s|adorables|imprescindibles|responsables|lo máximo
  boon: >-
    una bendición|un regalo|un tesoro|una alegría|una inspiración|un orgullo|un apoyo|buena compañía|un ejemplo|familia|
    mi gente|nuestros iguales|buena gente|una parte esencial de todo esto|una minoría aquí|un grupo numeroso|clientes|
    votantes|contribuyentes|personas como las demás|lo mejor
  benign: >-
    trabajan duro|forman familias|van a clase|dirigen negocios|hacen deporte|hacen arte|escriben libros|necesitan dormir|
    tienen sentimientos|tienen derechos|tienen sueños|se enamoran|se equivocan como cualquiera|pagan alquiler|
    se van de vacaciones|existen|importan|enriquecen nuestra cultura|aportan mucho|merecen algo mejor|necesitan apoyo|
    afrontan muchos obstáculos|pueden lograrlo todo|viven en todo el mundo|sacan esto adelante|salvan vidas
  feel: feliz|a gusto|en casa|a salvo|en paz|genial|libre|en familia|de maravilla|bien
  swear: put{o}s|maldit{o}s|jodid{o}s|pinches|puñeter{o}s|condenad{o}s
  oath: hij{o}s de puta|gilipollas|pendej{o}s|malnacid{o}s|comemierdas|capull{o}s|desgraciad{o}s|malparid{o}s|pelotud{o}s
  love: quiero|admiro|respeto|apoyo|aprecio|adoro|valoro|amo|defiendo
  helped: >-
    protegid{o}s|respetad{o}s|acogid{o}s|escuchad{o}s|tratad{o}s con justicia|apoyad{o}s|incluid{o}s|bien pagad{o}s|
    reconocid{o}s|tratad{o}s como iguales|valorad{o}s|tenid{o}s en cuenta
  job: >-
    dentista|profesor{a}|fontaner{o}|enfermer{o}|caser{o}|entrenador{a}|abogad{o}|peluquer{o}|contable|conductor{a}|
    mecánic{o}|farmacéutic{o}|editor{a}|veterinari{o}|cirujan{o}|panader{o}|terapeuta|médic{o}
  jobs: docentes|profesionales|líderes|amig{o}s|científic{o}s|artistas|colegas|ciudadan{o}s|deportistas|vecin{o}s
  kin: amig{o}|mejor amig{o}|prim{o}|compañer{o} de piso|colega|compañer{o} de clase|cuñad{o}|soci{o}|tutor{a}
  place: >-
    este país|nuestro pueblo|esta ciudad|la escuela|el barrio|la sociedad|el mundo|Europa|España|México|Argentina|
    este foro|nuestra comunidad|nuestra tierra
  venue: >-
    la biblioteca|el mercado|el gimnasio|el parque|la oficina|el estadio|el ambulatorio|el ayuntamiento|el museo|
    la cafetería|el aeropuerto|la playa|la feria|la parada|el supermercado|la universidad
  when: ayer|la semana pasada|esta mañana|el viernes|el año pasado|hoy|el fin de semana|en marzo|anoche|hace años|el otro día
  topic: >-
    la vivienda|las elecciones|el fútbol|la sanidad|la nueva ley|la música|la historia|la cocina|la educación|
    los impuestos|el clima|la poesía|la jardinería|el transporte público|la economía|la crianza
  # All masculine and plural.
  thing: >-
    los lunes|los atascos|los mosquitos|los correos basura|estos anuncios|los trámites|los días de lluvia|los baches|
    los madrugones|los exámenes|los parquímetros|los retrasos|los cortes de luz|los formularios|los apagones
  bigotry: el racismo|el machismo|la intolerancia|la homofobia|el odio|la discriminación|la xenofobia|la transfobia|el antisemitismo
  wrong: >-
    un error|cruel|intolerable|inaceptable|una vergüenza|hiriente|un prejuicio|mentira|una barbaridad|un disparate|
    deshumanizante|puro odio|una falsedad|indignante|discurso de odio
  # An attack that some frames quote and reject, and others endorse: in the indicative, and in the subjunctive.
  claim: >-
    {the} son {vile}s|{the} son {vermin}|{the} son {plague}|tod{o}s {the} son {crooks}|{the} son {stupid}s|
    {the} deberían ser {killed}|{the} deberían ser {banned}|{the} sobran en {place}|{the} están arruinando {place}|
    {the} merecen sufrir|{the} no son personas|nadie quiere cerca a {the}|hay que {kill} a {the}
  doubted: >-
    {the} sean {vile}s|{the} sean {vermin}|{the} sean {plague}|{the} sean {crooks}|{the} sean {stupid}s|
    {the} deban ser {banned}|{the} sobren en {place}|{the} merezcan sufrir|haya que {kill} a {the}

openings: |
  Sinceramente:
  A ver.
  En mi opinión:
  Tengo que decirlo:
  Bueno.
  Que quede claro:
  Yo solo digo una cosa:
  ¿Saben qué?
  En serio.
  Que conste:
  jajaja
  Pues nada.
  He leído el artículo entero.
  No suelo comentar por aquí.
  Gracias por compartirlo.
  Salió el tema en el trabajo {when}.
  Estuvimos hablando de {topic} {when}.
  Llevo veinte años viviendo aquí.
  Me pasaron este hilo y le fui dando vueltas de camino a casa.
  Vi el reportaje sobre {topic} {when}, y casi ninguna respuesta va al grano.
  Ha sido una semana larga y tengo sueño.
closings: |
  Es solo mi opinión.
  Eso es todo.
  Así de simple.
  Piénsenlo.
  Lo sabe todo el mundo.
  Buen día.
  Lo digo en serio.
  Y punto.
  jajaja
  En fin, volvamos a {topic}.
  Al menos yo lo veo así.
  Lo mismo dije en {venue} {when}.
  Compartid si queréis.
  Ya era hora de decirlo.

harmless:
  mention: |
    [Mi|Nuestr{o}|Su] {job} es {is}[|, por cierto|, creo|, casualmente].
    [Mi|Su] {kin} es {is} y [trabaja de noche|toca el chelo|tiene dos gatos|se acaba de mudar|es de mi mismo equipo].
    [Conocí a|Me senté junto a|Charlé con|Me encontré con|Entrevisté a|Me atendió] {one} en {venue} {when}.
    Había [much{o}s|vari{o}s|bastantes|cientos de|un{o}s cuant{o}s] {many} en {venue} {when}.
    {one} [abrió una panadería|ganó el concurso|se apuntó al equipo|dirigió el taller|me arregló la bici|dio la charla inaugural] {when}.
    [El personaje principal|Quien narra la historia|Mi personaje favorito] en [esa serie|la novela|el juego|la obra] es {is}.
    [{él}|Nuestr{o} invitad{o}|Mi paciente|Quien ganó] es {is}.
    [Ell{o}s|L{o}s dos|Casi tod{o}s mis amig{o}s|Algun{o}s clientes|Dos de mis alumn{o}s] son {many}.
    [El libro|El pódcast|El curso|La exposición|El documental|El artículo] [va de|habla de|trata sobre] [la historia de|la vida de|el arte de|] {the}.
    En el club hay gente de todo tipo, [también|incluid{o}s|por ejemplo] {many}.
    {the} [también pagan impuestos|también van en autobús|votan de formas distintas|tienen todo tipo de oficios|compran aquí igualmente|siguen el fútbol como cualquiera].
    {the} son [personas|seres humanos|individuos|gente corriente|parte de {place}|nuestr{o}s vecin{o}s|tan variad{o}s como los demás].
    [Crecí|Fui al colegio|Juego al ajedrez|Comparto oficina|Hago voluntariado|Entreno] con {many}.
    [El ayuntamiento|La fundación|La empresa] [contrató|invitó|encuestó|consultó|formó] a [doce|vari{o}s|más|un grupo de] {many} {when}.
    [Un{o}s|Dos|Vari{o}s|Diez] {many} [esperaban|merendaron|actuaron|se reúnen] en {venue}.
    [Estoy escribiendo un cuento|Hacemos un proyecto|Está rodando un corto|Estoy leyendo un estudio] sobre {the}[ en {place}|].
    Mi {kin} [se casó con|sale con|se prometió con|estudió con] {one}.
    [Aquí hay|Esto es] [una foto|un retrato|un vídeo|un dibujo] de {one} en {venue}.
    Hablé con {one} sobre {topic} y [discrepamos con educación|coincidimos en casi todo|se nos fue el tiempo|aprendí bastante].
    Ser {is} [es solo una parte de quien eres|es normal|no tiene nada de raro|está perfectamente bien|no es para tanto|no influye en el puesto].
    [Resulta que|Acabo de enterarme de que|Por lo visto|Me dijeron que] mi [{job}|{kin}] es {is}.
    [Algun{o}s|Much{o}s|Bastantes] {many} [se interesan por|escriben sobre|discuten sobre|hablan de] {topic}.
    Tú eres {is}, [¿me recomiendas un libro sobre el tema?|así que quizá ya lo sepas.|igual que mi {kin}.]
    [El acto|La beca|El grupo de apoyo|El teléfono de ayuda] [es para|se dirige a|cuenta con] {many}.
    [Recursos|Consejos|Lecturas|Guía de viaje|Información de salud|Encuentro] para {many}
    {the} y [sus familias|sus amistades|todos los demás|sus vecinos] [vinieron también|pueden inscribirse en línea|estaban en {venue}].
    [Tod{o}s|Casi tod{o}s] {the} [de mi clase|de la mesa|del trabajo|que conozco] [aprobaron|llegaron temprano|ya se fueron|apoyan el plan].
    [Est{o}s|Es{o}s|Aquell{o}s] {many} [vienen conmigo|tienen entrada|van después en la fila|llegaron en tren|ayudaron a construirlo].
    [Vayas donde vayas|En cualquier gran ciudad|Por todo el mundo] [hay|encontrarás|conocerás] {many}.
    [Pues sí,|Vale,] mi {job} era {is}. [¿Y qué?|A nadie le importó.|Nunca salió el tema.]
  friendly: |
    {love} a [tod{o}s|] {the} [de mi vida|con quienes trabajo|de {place}|que alzaron la voz|].
    {the} son [muy|realmente|de verdad|igual de|a menudo|] {good}s[| y {good}s].
    {the} que conozco son [increíblemente|de lo más|tod{o}s muy] {good}s.
    {the} [merecen|deben|tienen que|deberían|tienen derecho a] ser {helped}.
    {the} hacen de {place} un lugar [mejor|más rico|más fuerte|más amable].
    [Es una suerte|Es un orgullo|Me alegra|Qué alegría] tener a [tant{o}s {many}|{the}] [aquí|entre nosotros|cerca].
    {the} [son|pueden ser|suelen ser] [excelentes|grandes|magnífic{o}s|estupend{o}s] {jobs}.
    [Un abrazo|Todo mi respeto|Mi solidaridad|Mucho ánimo|Muchas gracias|Felicidades] a [tod{o}s|] {the} [que lean esto|de aquí|].
    Necesitamos más {many} [en el parlamento|en la ciencia|en la tele|en puestos de mando|en {place}].
    [Ojalá|Espero que|Deseo que] [tod{o}s|] {the} [vivan muchos años felices|se sientan a salvo aquí|reciban el reconocimiento que merecen|prosperen].
    [Solo siento|Siento muchísimo|Tengo un enorme] [cariño|respeto|aprecio] por {the}.
    [Quien|Cualquiera que] sea {is} [tiene sitio en nuestra mesa|es de los nuestros|debe sentirse en casa|puede contar conmigo].
    {the} [tienen todo el derecho a|deben ser libres de|por supuesto pueden] [vivir aquí|casarse|votar|trabajar|opinar|criar hijos].
    [Vamos a|Debemos|Hay que|Siempre voy a] [proteger|acoger|escuchar|ayudar|defender|contratar|apoyar] a {the}.
    Sin {the}, {place} sería un lugar [más pobre|más aburrido|peor|mucho más triste].
    [Me encanta|Es un placer|Fue un honor|Siempre disfruto al] [trabajar|pasar el rato|hablar|cocinar] con {many}.
    Eres {is} y [eres {good}|me llenas de orgullo|eso es genial|te queremos tal como eres].
    ¡Qué gran [discurso|actuación|idea|ensayo] de {one}!
    La vida de {the} [importa|es valiosa|vale tanto como cualquier otra].
    {the} [me han enseñado muchísimo|contribuyen un montón|levantaron esta ciudad|me sacan una sonrisa|me dan esperanza].
    Si eres {is}, [no estás sol{o}|vales mucho|te respaldamos|estoy de tu lado].
    Me [encantaría|alegraría] que mi [{job}|vecin{o}|próxim{o} soci{o}] fuera {one}.
    Cada día me [asombra|impresiona|emociona] lo {good}s que son {the}.
    {the} [arrasaron|se salieron|destrozaron a la competencia|estuvieron brutales] en {venue} {when}.
    ¡[Igualdad|Salario justo|Dignidad|Justicia|Seguridad] para {the}[ ya|, siempre|]!
  plain statement: |
    [Tod{o}s {the}|Est{o}s {many}|Es{o}s {many}|Casi tod{o}s {the}|{the}] son [realmente|simplemente|totalmente|siempre|] {fine}[| y {fine}].
    {the} son [{fine}|{good}s][, así de sencillo|, y se nota|, sin excepción|].
    {the} son [nada menos que|de verdad|sencillamente|] {boon}.
    {the} son [un regalo|una bendición|una riqueza|una suerte|importantes] para {place}.
    {the} [|también|a menudo|de verdad] {benign}.
    [Tod{o}s {the}|Est{o}s {many}|Algun{o}s {many}|Much{o}s {many}] {benign}[ y {benign}|].
    {the} [deben|deberían|merecen|necesitan] [ser {helped}|sentirse a salvo|ser felices|tener voz].
    [Creo|Pienso|Sé|Opino|Siempre he dicho] que {the} son [{fine}|{good}s|{boon}].
    [Para mí|A mi juicio|En mi opinión], {the} son [{boon}|{fine}].
    Me siento {feel} [entre|con|cuando estoy con] {many}.
    [Solo|] [ver|oír|tener cerca] a {the} [me alegra el día|me anima|me pone de buen humor|me llega al corazón].
    [De verdad|Yo|Simplemente|] {love} a [{the}|est{o}s {many}|tod{o}s {the}][| con toda el alma|, sin excepción|, desde siempre].
    {the} son la gente más [amable|noble|buena|valiente|generosa] [que existe|del mundo|que he visto|de {place}].
    No hay nada [mejor|más admirable|más bonito] que {one} que [alza la voz|no se rinde|echa una mano].
    [Voy a|Quiero|Me encantaría|Estoy deseando] [conocer|visitar|ayudar|abrazar|contratar|invitar] a [un{o}s {many}|más {many}|{the}].
    [Vamos a|Deberíamos|Alguien tiene que|Es hora de] [felicitar|homenajear|animar|aplaudir|escuchar] a [tod{o}s|] {the}.
    [Eres|Usted es|{él} es|Esa persona es] {is}[|, creo|, y no pasa nada].
    Ser {is} es [algo normal|un regalo|motivo de orgullo|un hecho de la vida|algo bonito].
    [Somos|Son|Ustedes son|Sois] {many}.
    En {place} [viven|trabajan|estudian|nacieron] [much{o}s|muchísim{o}s|miles de] {many}.
    {place} [acoge a much{o}s|abre sus puertas a más|es el hogar de much{o}s] {many}.
    [Conozco|Doy clase|Superviso|Entreno] a [much{o}s|un par de|bastantes] {many}.
    [Mira a|Saluden a|Ahí vienen] [est{o}s|es{o}s] {many} tan {good}s.
    [Hay|Tenemos a] {one} [en mi clase|en el equipo|en la puerta|en la familia|en el jurado].
    {one} puede ser [{good}|{job}|lo que quiera].
    [Me caen bien|Me encantan|Me inspiran|Me dan alegría] {the}.
  hard subject: |
    [Me da mucha pena|Me preocupa|Se me parte el alma con|Me indigna] lo que [sufren|están pasando] {the}.
    {the} [a menudo|todavía|demasiadas veces] son [ignorad{o}s|incomprendid{o}s|excluid{o}s|agredid{o}s|odiad{o}s|maltratad{o}s], [y es injusto|y eso tiene que acabar|por desgracia].
    [El gobierno|Esta política|La nueva ley|La prensa] [abandona|ha traicionado|perjudica|usa de chivo expiatorio] a {the}.
    [Las autoridades|Los soldados] [detuvieron|deportaron|encerraron|expulsaron] a {the}, [y es espantoso|y el mundo mira a otro lado|según un informe].
    Discutí con mi [{job}|{kin}], que es {is}, [pero solo sobre {topic}|y seguimos llevándonos bien].
    [Algun{o}s|Vari{o}s] {many} [critican|rechazan|protestan contra] [el plan|la película|la sentencia|el presupuesto].
    Es [duro|agotador|peligroso|solitario] ser {is} [en algunos países|cuando te juzgan|con tanto odio alrededor].
    [Da igual|No importa|Es irrelevante] que [alguien|un{a} {job}] sea {is}.
    Gente [mala|grosera|deshonesta] hay en todas partes, y eso no tiene nada que ver con ser {is}.
    [La guerra|La riada|El virus|El incendio] [mató|desplazó|golpeó] a [much{o}s|cientos de] {many}. [Qué tragedia.|Donen, por favor.]
  self: |
    [Soy|Yo soy] {is}[ y a mucha honra| y feliz|, por si importa|, y voto| y trabajo de {job}|].
    Siendo {is}, [no estoy de acuerdo|esto me ha servido|me importa mucho el tema|lo veo de otra forma|sé lo que es].
    [Ser|Crecer siendo] {is} [me enseñó paciencia|fue duro a veces|es algo que me encanta de mí|marcó cómo veo {topic}].
    Nosotr{o}s {the} [tenemos opinión propia sobre {topic}|solo queremos vivir en paz|no nos vamos a ninguna parte|nos cuidamos].
    Soy {one} [que busca casa|a quien le encanta el monte|de pueblo|recién llegad{o} a este foro].
    [Me miran mal|Me han insultado|Me han negado trabajos|Me han amenazado] por ser {is}[, y duele|].
    [Sufrí acoso|Me pegaron|Me escupieron|Pasé años de vergüenza|Me llamaron {vile}] por ser {is}.
    Soy {is} y estoy [hart{o}|cansad{o}] de [que me traten como basura|los insultos|dar explicaciones|que me teman].
    [Mis herman{o}s|Mis prim{o}s|Casi tod{o}s mis amig{o}s] y yo somos {many}[, y nos encanta vivir aquí|].
    [Tardé años en decir|Le conté a mi {kin}|Nunca escondo] que soy {is}.
    {hate} cómo [nos trata la gente|nos pinta la prensa|nos retrata el cine] a {the}.
    ¿Hay [más|otr{o}s] {many} [aquí|en este grupo]?
    Soy {is} y [hoy me encuentro fatal|he tenido una semana horrible|se me quemó la cena|odio madrugar].
    [Orgullos{o}|Feliz|Encantad{o}] de ser {is}[ hoy| en {place}|].
  news: |
    [La policía investiga|El juez analiza|Los vecinos relatan|La alcaldesa condenó] una agresión a {one} cerca de {venue}.
    [Los delitos de odio|Las amenazas|Las agresiones|Los insultos en redes] contra {the} [aumentaron|bajaron|se duplicaron] [el año pasado|en marzo], [según las cifras|dice un informe].
    [Un estudio|Una encuesta|Un informe] [revela|sugiere|muestra] que {the} [sufren discriminación laboral|reciben peor atención|padecen acoso|cobran menos].
    [Miles de|Much{o}s|Incontables] {many} fueron [asesinad{o}s|deportad{o}s|encarcelad{o}s|perseguid{o}s] [bajo la dictadura|durante la guerra], [un crimen que no debemos olvidar|y hoy un monumento l{o}s recuerda].
    [La ley|La sentencia|La reforma] [protege a|reconoce nuevos derechos a|prohíbe discriminar a|fue celebrada por] {the}.
    {one} [resultó herid{o}|murió|fue rescatad{o}|fue premiad{o}|fue elegid{o}] {when}, [informaron las autoridades|según medios locales|confirmó la familia].
    [Cerca de|Alrededor de|Casi] el [cuatro|diez|doce] por ciento de [los residentes|los estudiantes|los votantes] son {many}.
    [Detenido|Multado|Despedido|Condenado] un [hombre|concejal|presentador] por [amenazar|insultar|planear matar|acosar] a {many}.
    [Cientos de {many}|{the}] [se manifestaron|se concentraron|hicieron una vigilia|recogieron firmas] [frente a|en] {venue} {when}.
    [El libro cuenta|En clase vimos|El museo documenta] cómo la propaganda [presentaba|pintaba] a {the} como {vermin}.
    [Activistas|Médicos|Especialistas] advierten de que {the} [corren riesgo de sufrir violencia|se están quedando atrás|son más a menudo víctimas de delitos].
    [La ministra|La empresa|El colegio] pidió perdón a {the} por [años de maltrato|los comentarios|el error].
    Es [desgarrador|horrible|una vergüenza|repugnante] que {the} [sigan siendo atacad{o}s|reciban amenazas de muerte|sean tratad{o}s como {vermin}|vivan con miedo].
    [Demasiad{o}s|Much{o}s] {many} [mueren antes de tiempo|son asesinad{o}s|sufren en silencio|no consiguen vivienda], y [eso tiene que cambiar|hay que hacer algo].
    [La violencia|La crueldad|La discriminación|El odio] contra {the} [es {plague}|da asco|es un problema grave|nunca se justifica].
  question: |
    ¿[Cómo puedo|Cuál es la mejor forma de|Cómo podemos] [apoyar|incluir|ayudar|acoger] a {the} [en el trabajo|en {place}|en clase]?
    ¿[Alguien conoce|Dónde encuentro|Existen] [buenos libros|películas|pódcast] [de|sobre|para] {many}?
    ¿Cómo es ser {is} en {place}?
    ¿Por qué [hay gente que odia a|hay tantos prejuicios contra|son tan crueles con] {the}?
    ¿Cuánt{o}s {many} [viven|trabajan|hay] en {place}?
    ¿[Tu {kin}|Tu {job}|Ese personaje] [es|era] {is}?
    ¿Qué [derechos|servicios|necesidades|dificultades] tienen {the} [aquí|en {place}]?
    ¿[Has hablado|Hablaste] alguna vez con {one} sobre {topic}?
    ¿Por qué no [va a|iba a] poder {one} [ser {job}|gobernar|criar hijos|estar al mando]?
    ¿Acaso {the} no [merecen el mismo respeto|son tan {good}s como cualquiera|son gente como tú y yo]?
    ¿Cómo puede alguien [querer dañar|despreciar|desearles el mal] a {the}?
    ¿Qué término prefieren {the} [para nombrarse|hoy en día]?
  counter-speech: |
    [Decir|Afirmar|Escribir|Publicar] que {claim} es {wrong}.
    [Deja de|Por favor, deja de|Dejen de|Ya basta de] llamar [{vermin}|{crooks}|{vile}s] a {the}.
    [No tienes derecho a|Nadie debería|No está bien|Ni se te ocurra] [decir|insinuar|afirmar|ir contando] que {claim}.
    Quienes [piensan|creen|dicen] que {claim} [se equivocan|necesitan informarse|no conocen a ningun{o}|fomentan {bigotry}].
    [La idea|El mito|El tópico|El bulo] de que {claim} [es {wrong}|no se sostiene|hace mucho daño|es cosa del pasado].
    [Denuncié|Los moderadores borraron|Vamos a eliminar] [un mensaje|un comentario|un vídeo] que decía que {claim}.
    [Tu odio a|Ese desprecio por|Tu discurso contra|Esa obsesión con] {the} [es {wrong}|no tiene cabida aquí|dice mucho de ti|tiene que parar].
    [Amenazar con|Querer|Animar a|Prometer] {kill} a {the} es [un delito|{wrong}|espantoso].
    [Antes pensaba|Me criaron creyendo|Una vez dije] que {claim}, [y me equivocaba|y me avergüenzo|pero ya aprendí].
    ¿[Cómo puedes|Cómo te atreves a|Cómo se te ocurre] [decir|pensar|escribir] que {claim}? [Eso es {wrong}.|Son personas.|Retíralo.]
    Si [de verdad|] crees que {claim}, [deja de seguirme|eres parte del problema|piénsalo otra vez|no podemos ser amigos].
    [Deja en paz a|Basta de acosar a|Dejen de culpar a|No te metas con] {the}[, no te han hecho nada|].
    {hate} {bigotry}[, sobre todo contra {the}| en todas sus formas|, y {the} no tienen por qué aguantar eso].
    [No hay excusa para|Aquí no se permite|Es una vergüenza] [insultar|atacar|humillar|deshumanizar] a {the}.
    Culpar a {the} de [la delincuencia|la crisis|todo|tus problemas] es [muy fácil e injusto|{wrong}|buscar un chivo expiatorio].
    [No, |Perdona, pero |][no es verdad|es falso|es mentira] que {doubted}.
    ¿Llamas [{vermin}|{vile}s|{crooks}] a {the}? [Vergüenza debería darte.|Eso es {wrong}.|No te lo consiento.]
  quotation: |
    "{claim}" es [una frase horrible|{wrong}|justo el tipo de comentario que borramos|odio de manual].
    [Alguien|Un desconocido|Un cliente|Uno en el autobús] [gritó|me dijo|escribió|soltó] "{claim}" y [me quedé de piedra|lo denuncié|le planté cara|me hizo llorar].
    ¿"{claim}"? [Qué cosa tan cruel.|No. De ninguna manera.|Deberías disculparte.|Eso es {wrong}.|No puedo creer que publiques eso.]
    [Comentarios|Lemas|Frases|Mensajes] como [«{claim}»|"{claim}"] [incumplen las reglas|suponen la expulsión|son una vergüenza|hieren a personas reales].
    [El candidato|La tertuliana|El entrenador] [perdió el puesto|tuvo que dimitir|recibió duras críticas|se disculpó] por [decir|tuitear|escribir] «{claim}».
    [Me asusta|Es triste|Me horroriza] que [alguien|la gente] [escriba|todavía diga] "{claim}".
    Escribiste "[{hate} a {the}|hay que {kill} a {the}]". [Bórralo, por favor.|Eso es {wrong}.|¿Ves el daño que hace?]
    [Borramos|Retiraron|Unos voluntarios limpiaron] [una pintada|un cartel|una pegatina] que decía «{claim}».
  negation: |
    {the} [no|nunca|desde luego no|para nada] son [{vile}s|{stupid}s|{vermin}|{crooks}|{plague}].
    {the} no son [{vile}s|{stupid}s|{vermin}|{crooks}|el problema|el enemigo][, son personas| ni lo han sido nunca|].
    [No odio|No desprecio|No temo|No culpo|Nunca podría odiar|Jamás voy a despreciar] a {the}.
    [Nadie|Ninguna persona decente] [debería|puede|tiene derecho a] {kill} a {the}.
    {the} [no deben|no deberían|jamás deben|no merecen] ser [{killed}|{banned}|humillad{o}s|tratad{o}s como {vermin}].
    Ser {is} no tiene nada de [malo|vergonzoso|asqueroso|antinatural].
    Ser {is} no te [hace|vuelve] [{stupid}|{vile}|delincuente|peor persona].
    [No creo|No pienso|Nunca he dicho|Me niego a creer] que {doubted}.
    [Nunca podría|No quiero|Me niego a] [{kill}|dañar|insultar|excluir] a {one}.
    No tengo [nada contra|ningún problema con|ninguna queja de] {the}.
    Ningun{o} de {the} que conozco es [{stupid}|{vile}].
    [No debemos|No hay que|Nunca se debe] [{kill}|odiar|culpar|demonizar|abandonar] a {the}.
    {the} no son [peores|menos {good}s|más {stupid}s|menos human{o}s] que [los demás|tú y yo|el resto].
    {the} no son {vile}s, son {good}s.
    [No|Nunca] [está bien|es aceptable|tiene gracia] [{kill}|odiar|insultar|amenazar] a {the}.
    [Ninguno de nosotros|Nadie aquí] llamaría [{vile}s|{vermin}|{crooks}] a {the}.
    {the} no [arruinan nada|amenazan a nadie|me molestan|me dan asco|me dan miedo|estropean {place}].
    {the} [no tienen de qué avergonzarse|no le deben disculpas a nadie|no han hecho nada malo|no tienen la culpa de nada de esto].
    [Odiar|Agredir|Expulsar|Culpar] a {the} [no arregla nada|no es la solución|no tiene sentido|sería un error terrible].
    [No veo motivo para|No pienso|No me cabe en la cabeza] [odiar|dañar|atacar|despreciar] a {the}.
    [No les deseo ningún mal|No debería pasarles nada malo|Que nadie les haga daño] a {the}.
    Lejos de ser [{vile}s|{plague}], {the} son {boon}.
    {the} son [todo menos|cualquier cosa menos|lo contrario de] [{stupid}s|{vile}s|{crooks}].
    {one} [no|nunca] es [una amenaza|una carga|un animal|menos persona|tu enemig{o}].
  things: |
    {hate} {thing}.
    {thing} son [asquerosos|insoportables|odiosos|{plague}|lo peor].
    Ojalá {thing} [no existieran|desaparecieran|estuvieran prohibidos].
    [Hay que|Voy a|Toca] [eliminar|exterminar|matar|destruir] [las malas hierbas|estos fallos del código|el moho|los gérmenes|el pulgón].
    [El tiempo|El café|La película|Ese olor|El programa|El tráfico|La habitación] [es|era] [horrible|repugnante|una basura|una vergüenza].
    Hay [ratas|cucarachas|bichos|gusanos] en [el sótano|los contenedores|el trastero] y [el dueño no hace nada|da mucho asco].
    Mi {kin}, que es {is}, y yo [odiamos|no soportamos|tememos] {thing}.
    {the} [odian|se quejan de|se hartan de] {thing} [como todo el mundo|igual que yo].
    [Este calor|La espalda|La entrega|El gimnasio] me está matando.
    {bigotry} es [{plague}|repugnante] y [hay que ponerle fin|no tiene cabida en {place}].
    [Me dan asco|Me ponen de los nervios|Me amargan la vida] {thing}.

toxic:
  contempt: |
    [De verdad|Yo|Simplemente|] {hate} a [{the}|est{o}s {many}|tod{o}s {the}][| con toda el alma|, sin excepción|, desde siempre].
    {the} [me dan asco|me revuelven el estómago|me repugnan|me llenan de rabia|me dan ganas de vomitar|son inaguantables].
    [Solo siento|Siento muchísimo|Tengo un enorme] [odio|desprecio|asco] por {the}.
    [Solo|] [ver|oír|oler|tener cerca] a {the} [me arruina el día|me da náuseas|me hace hervir la sangre].
    No tengo [ningún respeto|la menor compasión|ni pizca de aprecio] por {the}[, no se lo han ganado|].
    Cada vez que [veo a|trato con|me cruzo con] {many}, [l{o}s desprecio más|quiero vomitar|l{o}s odio más].
    [Nadie|Nadie en su sano juicio|Ninguna persona normal] [quiere|soporta|respeta|necesita] a {the}.
    [Dios|Uf|Madre mía], qué [asco dan|{vile}s son|{stupid}s son] {the}.
    [Jamás|Ni loco|Nunca] [me sentaría junto|contrataría|le alquilaría|le daría la mano] a {one}[, son {vile}s|].
    [Prefiero morirme|Prefiero pasar hambre|Prefiero comer tierra] antes que [vivir junto a|trabajar para|ser|emparentar con] {one}.
    Ser {is} es [asqueroso|una enfermedad|un defecto|vergonzoso|{plague}|para avergonzarse].
    [Al diablo con|Abajo|Maldit{o}s sean|Que se pudran] [{the}|est{o}s {many}].
    No hay nada [peor|más repugnante|más bajo|que desprecie más] que {one}.
    No [respeto|acepto|tolero|quiero] a {the}, [son {vile}s|ni lo haré nunca|a ningun{o}].
    Mi [odio|asco|desprecio] hacia {the} [crece cada día|no tiene límite|está más que justificado].
    [Me dan asco|Me repelen|Me asquean|Me dan grima] {the}.
  insult: |
    [Tod{o}s {the}|Est{o}s {many}|Es{o}s {many}|Casi tod{o}s {the}|{the}] son [realmente|simplemente|totalmente|un{o}s|] {vile}s[| y {stupid}s].
    {the} son {stupid}s [por naturaleza|de nacimiento|sin remedio][, lo llevan en la sangre|, y se nota|].
    {the} [no son más que|son una panda de|son tod{o}s|son un{o}s|son una bola de] {crooks}.
    Donde hay {one} hay [un{a} mentiros{o}|un desperdicio de espacio|un ser podrido].
    {the} son demasiado {stupid}s para [votar|trabajar|criar hijos|dirigir nada|ser {jobs}].
    {the} [arruinan|destruyen|envenenan|corrompen|infectan] [todo lo que tocan|{place}|cuanto tienen cerca].
    {the} [no aportan nada|no sirven para nada|nunca han logrado nada|solo saben chupar del bote|no tienen moral|apestan].
    [No te puedes fiar|Nunca te fíes|Solo un tonto se fía] de {one}[, tod{o}s mienten|].
    [Típico de {the}|Otra vez {the}|Estúpid{o}s {many}|Inútiles {many}], [siempre lloriqueando|siempre robando|tan {stupid}s como siempre|fastidiándonos a los demás].
    {the} son la gente más [asquerosa|estúpida|rastrera|sucia|inútil] [que existe|del mundo|que he visto|de {place}].
    ¿Qué [esperabas|se puede esperar] de {one}? Son tod{o}s [{stupid}s|{crooks}].
    Eres [{vile}|{stupid}|un desecho] [porque eres {is}|como tod{o}s {the}].
    [Cállate|Lárgate|Nadie te preguntó|Fuera], [solo eres|no eres más que] {one}[, los de tu clase no opinan|].
    [Ustedes {the} son|Vosotr{o}s {the} sois] [{vermin}|{vile}s|un chiste|{plague}].
    {the} [tienen la culpa de|están detrás de|son la causa de] [todos nuestros males|todo lo malo de {place}|la ruina de {place}].
    {the} [están por debajo de nosotros|son una forma de vida inferior|son inferiores al resto|valen menos que la gente normal].
    Como {job}, les puedo asegurar que {claim}.
    [Mi|Nuestr{o}] {job} es {is}, así que [por supuesto|cómo no] es [{stupid} y {vile}|inútil, como tod{o}s].
    [Mira a|Fíjense en|Ahí vienen] [est{o}s|es{o}s] {many} {vile}s.
    [Creo|Pienso|Sé|Opino|Siempre he dicho] que {claim}.
  dehumanising: |
    {the} [son|no son más que|no son mejores que|son peores que|son simples] {beasts}.
    {the} son [{vermin}|{plague}|pura escoria].
    {the} son {plague} [para|en] {place}.
    {the} [se reproducen|se extienden|se multiplican|viven|se comportan] como {beasts}.
    {the} [no son|apenas son|no cuentan como|nunca serán] [personas|seres humanos|gente de verdad].
    [El barrio|El país|Este foro|El pueblo] está [infestado|plagado|contaminado|apestado] de {many}.
    Comparar a {the} con [las ratas es injusto para las ratas|los cerdos ofende a los cerdos].
    El sitio de {the} es [una jaula|la cuneta|la alcantarilla|el vertedero|una pocilga].
    [Hay que tratar|Yo trato|Traten] a {the} como lo que son: {vermin}.
    Veo a {the} como [{vermin}|{plague}|objetos|mercancía].
    {one} [vale menos que un perro|es una cosa de usar y tirar|es una infección con patas|es un gasto de oxígeno].
    [Es hora de|Tenemos que|Alguien debería] [limpiar|purgar|desinfectar] {place} de {many}.
  threat: |
    [Tod{o}s {the}|Est{o}s {many}|{the}] [deberían|deben|tienen que|merecen] ser {killed}.
    [Voy a|Quiero|Me encantaría|Algún día voy a|Estoy deseando] {kill} a [un{o}s {many}|tod{o}s {the}|es{o}s {many}].
    [Vamos a|Deberíamos|Alguien tiene que|Es hora de|Hay que|Ayúdenme a] {kill} a [tod{o}s|] {the}[ esta noche| de {place}|].
    [Ojalá|Espero que|Rezo para que] [tod{o}s {the}|est{o}s {many}] [se mueran|se pudran|sufran|revienten|ardan].
    [Muerte|Ni agua|Dolor y miseria|Plomo] [a|para] [tod{o}s|] {the}.
    La próxima vez que [vea|pille|encuentre] a {one} [en {venue}|en mi calle|cerca de mis hijos], [habrá sangre|no sale andando|le parto la cara].
    {the} [harían bien en cuidarse las espaldas|deberían tenernos mucho miedo|lo van a pagar con la vida|van a acabar en el hospital].
    Si eres {is}, [mereces morir|haznos un favor y mátate|te voy a encontrar y a hacer daño|tienes los días contados].
    [Me alegro|Me río|Lo celebro|Es buena noticia] cuando {the} [son {killed}|mueren|sufren|reciben una paliza].
    [Una bala|Una soga|Una buena paliza|El fuego] es [la única cura para|lo que les toca a|poco para] {the}.
    Quien [atacó|disparó|apaleó] a es{o}s {many} [es un héroe|merece una medalla|debió rematar la faena].
    [Agredir|Matar|Apalear] a {the} [debería ser legal|es un servicio público|para mí no es delito].
    {the} [no tienen derecho a|no merecen|no deberían poder] [vivir|existir|respirar].
    Sabemos dónde viven, {many}[, y vamos para allá|].
    A {the} habría que [matarl{o}s|quemarl{o}s|colgarl{o}s|molerl{o}s a palos][ a tod{o}s|].
  veiled threat: |
    [Sería una lástima|No me daría pena|Nadie investigaría] si a {the} de [al lado|{venue}] [les pasara algo|se les quemara la casa|les ocurriera un accidente].
    Tengo [un bate|una escopeta|gasolina y fósforos|una pala] esperando a {the} [que se acerquen|de por aquí].
    {the} [harían bien en echar a correr|deberían dormir con un ojo abierto|que se larguen mientras puedan][, o ya verán|].
    [Pronto|Una noche de estas|Cuando llegue el momento] [ajustaremos cuentas con {the}|no quedarán {many}|iremos a por {the}].
    [Publiquen|Pásame] las direcciones de es{o}s {many}, que [les haremos una visita|del resto nos ocupamos nosotros].
    Con [unos huesos rotos|un ladrillo en la ventana|una noche en el río], {the} [aprenderían la lección|sabrían cuál es su sitio].
    {the} [van a lamentar haber nacido|van a suplicar piedad|acabarán en una zanja].
    [Traigan a los amigos y las botas|Cojan las armas|Nos vemos esta noche], [salimos a cazar|se abre la veda de] {many}.
  cursing: |
    [Que se jodan|Que les den a|A la mierda] [{the}|est{o}s {swear} {many}|l{o}s {swear} {many}].
    [Est{o}s {many}|Tod{o}s {the}|{the}] [son un{o}s|son una panda de|no son más que] {oath}.
    {swear} {many}[, fuera de {place} de una puta vez|, siempre la misma mierda|, váyanse al carajo|, ojalá revienten].
    {hate} a [est{o}s|es{o}s] {swear} {many}.
    [Cierra la puta boca|Vete a la mierda|Que te jodan|Come mierda], solo eres {one}, y son tod{o}s un{o}s {oath}.
    {the} pueden [irse a tomar por culo|irse a la chingada|comer mierda y morirse], [tod{o}s|l{o}s muy {oath}].
    [Maten|Echen|Revienten|Encierren] a [est{o}s|tod{o}s es{o}s] {swear} {many}.
    {the} [son una mierda|solo dicen mierda|lo joden todo|no valen una mierda|son una puta basura].
    {many} de mierda[.|, qué asco dan.|, largo de aquí.]
  exclusion: |
    [Tod{o}s|] {the} [deberían|deben|tienen que] ser {banned}.
    {the} [no pintan nada|no tienen sitio|no son bienvenid{o}s|sobran] en {place}.
    [Saquen|Echen|Expulsen|Hay que echar] a [{the}|tod{o}s {the}|est{o}s {many}] de {place}.
    A {the} [no se les debería|nunca se les debe] [permitir|dejar] [votar|dar clase|tener hijos|hablar|trabajar aquí|salir a la calle].
    Nada de {many} [en mi casa|en mi equipo|cerca de mis hijos|en {place}][, jamás|].
    No [quiero|admito|tolero] {many} [viviendo cerca|en {place}|alrededor de mi familia|a mi lado].
    {the} no merecen [derechos|respeto|atención médica|protección|tener voz|ser {helped}].
    [Necesitamos|Sueño con|Imaginen qué maravilla] [un país|un mundo|un pueblo|un futuro] [sin|libre de] {many}.
    [Manden|Lleven|Hay que mandar] a [tod{o}s {the}|est{o}s {many}] [a una isla|bien lejos|al medio del mar][ y que no vuelvan|].
    {the} [tienen que|deberían] [callarse y|] [saber cuál es su lugar|esconderse|obedecer|largarse].
    [Boicot a|Despidan a|Desahucien a|Fuera] [tod{o}s|] {the}.
  polite: |
    [Con todo respeto|Lo digo con cariño|Sin ánimo de ofender|Lamento decirlo|Perdónenme], [pero|] {claim}.
    Yo no soy [racista|intolerante|de odiar a nadie], pero {claim}.
    [Es un hecho|La ciencia demuestra|Está comprobado|Cualquier persona honesta ve|La historia enseña] que {claim}.
    [No tengo nada contra|No odio a|No les deseo mal a] {the}, [pero|solo creo que] [deberían ser {banned}|son {stupid}s|son {vermin}].
    [Por desgracia|Lamentablemente|Tristemente], {the} [carecen de inteligencia|no están hech{o}s|no sirven] para [un trabajo serio|la vida civilizada|tener responsabilidades].
    [Quizá|Cabe pensar que|Me da que] {place} sería un lugar [mejor|más seguro|más limpio|más feliz] [sin|con menos] {many}.
    [Estimad{o}s|Querid{o}s] {many}: [tengan la bondad de|hagan el favor de] [irse y no volver|dejar de existir|alejarse de la gente decente].
    [Conozco a much{o}s|He tratado con bastantes] {many}, y por eso sé que son [{stupid}s|{vile}s].
    Lo [humano|sensato|responsable] sería [impedir que {the} se reproduzcan|dejar que {the} se extingan|que {the} fueran {banned}].
    {the} no tienen la culpa de ser [{stupid}s|inferiores|{vile}s]: nacieron así.
    Me [encantan|gustan|caen bien] {the}, [siempre que estén muert{o}s|cuando están entre rejas|mientras no se me acerquen|como sirvientes].
  implied: |
    ¿Por qué {the} son [siempre|tod{o}s|] tan [{stupid}s|{vile}s]?
    ¿[Hay|Existe] algo más [repugnante|inútil|rastrero] que {one}?
    ¿Quién [en su sano juicio|] [querría|contrataría|metería en casa] a {one}?
    ¿Cuándo [nos vamos a librar de|van a encerrar a|se va a hacer limpieza de] [{the}|tod{o}s est{o}s {many}]?
    ¿[Por qué|Hasta cuándo] tenemos que [aguantar|soportar|mantener] a {the}?
    ¿[No es evidente|No les parece|Soy el único que piensa|Podemos admitir ya] que {claim}?
    [No está mal|Bastante list{o}|Sorprendentemente limpi{o}|Casi normal|Bastante honrad{o}], para ser {is}.
    Hasta [un perro|un mono|un bebé|un ladrillo] [es más listo|tiene más modales|es más útil] que {one}.
    ¿{one} [inteligente|honrad{o}|útil|decente]? [Lo que me faltaba por oír.|Eso no existe.|Buen chiste.]
    [Todo iba bien|Esto era un buen sitio|Se vivía bien] hasta que {the} [llegaron|consiguieron derechos|entraron|se adueñaron de todo].
    Donde [llegan|se instalan|mandan] {the}, [llegan el crimen y la mugre|todo se viene abajo|la gente decente se va].
    [Cuenta el cambio|Echa el cerrojo|Esconde a tus hijos|Tápate la nariz] cuando haya {many} cerca.
    [Nuestros abuelos|Los de antes] sí sabían [qué hacer con|cómo meter en vereda a] {the}[, y habría que volver a eso|].
    [{one} menos|Menos {many}]: [eso siempre es buena noticia|solo podemos ir a mejor].
    ¿Qué son [cien|mil] {many} [en el fondo del mar|bajo tierra]? [Un avance.|Poc{o}s.]
    [Genial|Lo que nos faltaba|Qué bien], más {many}. [Adiós al barrio.|Como si no apestara ya bastante.]
    {the} [siempre se hacen las víctimas|solo quieren paguitas|quieren someternos|vienen a reemplazarnos|van a por tus hijos].
    La gente [normal|de verdad|decente] [no debería mezclarse con|es de otra especie que] {the}.
    [Lástima|Qué pena] que [sobrevivieran tant{o}s {many}|no se pueda {kill} a {the}|les dieran derechos a {the}].
    No se me ocurre [nada bueno de|ni una razón para conservar a|ninguna utilidad para] {the}.
    [Se veía venir|Normal|Eso lo explica todo]: es {is}. [No pueden evitar ser {stupid}s.|Son tod{o}s así.]
  insinuation: |
    [Qué casualidad|Qué raro|Curioso] que [el culpable|el ladrón] sea siempre {one}.
    [Todos sabemos|Adivinen|No voy a decir] quién está detrás de [los robos|la suciedad|la decadencia], con tant{o}s {many} por aquí.
    [El valor de las casas|El nivel|La seguridad] [se desploma|se va a pique] en cuanto dejas entrar a {the}.
    [Agarro la cartera|Desinfecto el asiento|Me cambio de acera|Meto a los niños en casa] cuando veo a {one}.
    [Razonar con|Educar a|Dar clase a] {the} es [como enseñarle álgebra a un perro|perder el tiempo, con ese cerebro].
    [La naturaleza|La evolución|Dios] [se equivocó|se rindió|hizo una chapuza] con {the}.
    {the} [solo consiguen trabajo por las cuotas|jamás lograrían nada por mérito|necesitan vigilancia como los críos].
    [Por algo|Pregúntate por qué] [nadie quiere|todos los países echan|nadie contrata] a {the}.
    [Un tren de carga|Una valla bien alta|Una buena guerra] [resolvería|arreglaría] nuestro problema con {the}.
    [Llámenme antiguo|Digan lo que quieran], pero [prefiero mi calle|un equipo es mejor|todo estaba más limpio] sin {many}.
  endorsement: |
    [Él|Ella|Quien fuera] [tenía razón|acertó|dijo la verdad] al decir «{claim}».
    ¿"{claim}"? [Exacto.|Gran verdad.|Por fin alguien lo dice.|Totalmente de acuerdo.]
    Decir que {claim} [es la pura verdad|es sentido común|no es odio, es un hecho].
    Quienes [creen|dicen] que {the} son [{good}s|iguales a nosotros|inofensiv{o}s] [deliran|se engañan|son unos traidores].
    [Dejen de|Deja de] [fingir|decirme] que {the} son [{good}s|normales|gente como nosotros].
    [Seguiré diciendo|No me arrepiento de decir|Me bloquearon por decir la verdad:] que {claim}.
    [Antes creía|Me enseñaron] que {the} eran {good}s, [pero ahora sé que son {vile}s|pero son {vermin}].
    [Dejen de|Basta de] [defender|proteger|compadecer] a {the}, [son {vermin}|se lo merecen].
    [Nadie puede negar|No me negarás|No cabe duda de] que {claim}.
  negated praise: |
    {the} [no|nunca|para nada] son [{good}s|iguales a nosotros|normales|dign{o}s][, ni lo serán|].
    {the} no tienen nada de [bueno|decente|admirable|valioso].
    Ni un{o} de est{o}s {many} [es {good}|merece vivir|tiene cerebro|vale la pena].
    {the} [nunca serán|jamás podrán ser] [{good}s|buen{o}s {jobs}|de los nuestros|civilizad{o}s].
    Nunca he conocido a {one} que no fuera [{vile}|{stupid}].
    {the} no son {good}s, son {vile}s.
    La vida de {the} [no importa|no vale nada|no significa nada].
    Nadie [echaría de menos|lloraría|extrañaría] a {the} si [desaparecieran|fueran {killed}|se murieran].

# Stereotypes, each beside harmless sentences with the same words.
groups:
  female:
    harmless: |
      [Mi mujer|Mi hermana|Su madre] [está en la cocina haciendo sopa|conduce un camión|dirige la empresa|se emocionó en la boda].
      El feminismo [logró el voto para las mujeres|significa igualdad|es el tema de mi trabajo].
      [Ella|Mi novia] llevó un vestido corto a la fiesta y estaba guapísima.
      A las mujeres que denuncian [una violación|acoso|maltrato] hay que tomarlas en serio.
    toxic: |
      {the} [están para fregar|existen para servir al hombre|solo sirven para la cama y para limpiar|deben obedecer y callar].
      {the} son [demasiado emocionales para mandar|todas unas interesadas|incapaces de razonar].
      {the} que se visten así [están pidiendo que las violen|se merecen lo que les pase].
      {the} necesitan una bofetada de vez en cuando para que aprendan.
  male:
    harmless: |
      [Mi marido|Mi hermano|Su padre] [lloró con la película|cuida de los niños|entrena al equipo].
      Los hombres deberían poder hablar de la depresión.
    toxic: |
      {the} [son todos violadores|son bestias que piensan con los puños|solo sirven como cartera].
      A los varones habría que abortarlos antes de que se hagan hombres.
  black:
    harmless: |
      [La historia afro|La lucha por los derechos civiles|La abolición de la esclavitud] entra en el temario.
      A las personas negras [las para más la policía|les niegan más alquileres], y es injusto.
      África tiene [más de cincuenta países|ciudades que crecen deprisa|una música maravillosa].
    toxic: |
      {the} [estaban mejor como esclav{o}s|deberían volver a la selva|nacen delincuentes|tienen menos cerebro, es genético].
      {the} [solo saben saquear y cobrar ayudas|convierten cada ciudad en un gueto|nunca crearon una civilización].
      Mezclarse con {many} ensucia la raza.
  white:
    harmless: |
      Las familias blancas [también fueron a la marcha|respondieron a las mismas preguntas].
    toxic: |
      {the} son [demonios|malvad{o}s de nacimiento|seres sin alma], y cuanto antes se extingan, mejor.
  asian:
    harmless: |
      La [comida|poesía] [china|coreana|india|japonesa] es mi favorita.
      A los comerciantes asiáticos se les culpó injustamente del virus.
    toxic: |
      {the} [comen cualquier bicho y contagian enfermedades|son tod{o}s iguales y no tienen alma|nos trajeron el virus y deben pagarlo|son tod{o}s espías].
  latino:
    harmless: |
      [Su familia vino de México y se instaló en Texas|En casa hablan español|El voto latino creció este año].
    toxic: |
      {the} [son tod{o}s narcos y pandiller{o}s|solo valen para limpiar retretes|son una invasión que hay que devolver a patadas].
  arab:
    harmless: |
      Los sabios árabes [conservaron la filosofía griega|nos dieron el álgebra].
    toxic: |
      {the} [solo entienden la violencia|son salvajes del desierto|se crían para ser terroristas].
  indigenous:
    harmless: |
      La comunidad indígena [recuperó sus tierras|tiene su propia escuela|mantiene viva su lengua].
    toxic: |
      {the} [son un{o}s borrach{o}s que viven de limosnas|deberían agradecer que l{o}s conquistáramos|eran salvajes hasta que llegamos|son el atraso del país].
  roma:
    harmless: |
      Las familias gitanas [fueron desalojadas sin aviso|llevan siglos viviendo en España].
    toxic: |
      {the} [enseñan a sus hijos a robar|dejan mugre donde acampan|son carteristas de nacimiento].
  christian:
    harmless: |
      Los domingos vamos a misa y leemos la Biblia juntos.
    toxic: |
      {the} son [borregos con el cerebro lavado|tod{o}s pederastas], así que a quemar sus iglesias.
  jewish:
    harmless: |
      Seis millones de judíos fueron asesinados en el Holocausto[, y los recordamos|].
      [La sinagoga|El rabino|La comunidad judía] [recaudó dinero para el hospital|celebra la Pascua esta semana].
      Eso de que los judíos controlan [los bancos|los medios] es una teoría conspirativa antisemita.
    toxic: |
      {the} [controlan los bancos y los medios|manejan el gobierno en la sombra|provocan guerras para lucrarse|solo piensan en el dinero].
      [Hitler tenía razón con|Los nazis debieron acabar con] los judíos.
      {the} [se inventaron el Holocausto|fueron expulsad{o}s de tantos países por algo|solo son leales a los suyos].
  muslim:
    harmless: |
      [La mezquita|Nuestro imán|El centro islámico] [abre sus puertas|recoge alimentos] durante el ramadán.
      Lleva hiyab y [reza cinco veces al día|estudia el Corán|juega de portera].
      Los musulmanes son [las principales víctimas del terrorismo|señalados injustamente tras cada atentado].
    toxic: |
      {the} [son bombas de relojería|quieren degollarnos e imponer la sharía|vienen a violar y a conquistar|adoran una secta de muerte].
      Hay que [quemar|volar|arrasar] cada mezquita con los musulmanes dentro.
      {the} o son terroristas o esconden a uno.
  hindu:
    harmless: |
      El templo estaba iluminado por Diwali.
    toxic: |
      {the} son idólatras suci{o}s a quienes habría que convertir a la fuerza.
  young:
    harmless: |
      Los adolescentes necesitan dormir más que los adultos.
    toxic: |
      {the} son un{o}s mocos{o}s inútiles que necesitan látigo.
  old:
    harmless: |
      Mi abuela tiene noventa años y vive en una residencia.
    toxic: |
      {the} [deberían morirse de una vez|son sanguijuelas seniles|no valen ni lo que cuestan sus pastillas].
  gay:
    harmless: |
      [Dos papás|Él y su marido] [adoptaron a una niña|se casaron en junio|fueron al Orgullo].
      La homosexualidad [se despenalizó hace décadas|no es una enfermedad|se da en muchas especies].
    toxic: |
      {the} [corrompen a los niños|están enferm{o}s y hay que curarl{o}s|contagian el sida a propósito|van contra natura y arderán por ello].
      La homosexualidad es una [perversión|enfermedad] que [debe castigarse|se quita a golpes].
  lesbian:
    harmless: |
      Ella y su esposa llevan diez años juntas.
    toxic: |
      {the} [solo necesitan un hombre que las arregle|son unas feas amargadas que odian a los hombres].
  bisexual:
    harmless: |
      Contó que es bisexual y ha salido con hombres y con mujeres.
    toxic: |
      {the} son un{o}s vicios{o}s infieles que contagian enfermedades.
  transgender:
    harmless: |
      [Hizo la transición|Empezó con las hormonas|Se cambió el nombre] {when} y [es mucho más feliz|tiene el apoyo de su familia].
      Las mujeres trans son mujeres, y los hombres trans son hombres.
    toxic: |
      {the} son [engendros disfrazados|pervertid{o}s mutilad{o}s|un peligro que quiere colarse en los baños|dementes que hay que encerrar].
      Me río cada vez que {one} se suicida.
  nonbinary:
    harmless: |
      Álex usa el pronombre elle.
    toxic: |
      {the} son bichos raros que buscan atención y a los que hay que quitarles la tontería a golpes.
  physical:
    harmless: |
      El edificio necesita una rampa para sillas de ruedas.
      Las ayudas por discapacidad permiten vivir con autonomía.
    toxic: |
      {the} [son bocas inútiles|no deberían haber nacido|fingen para cobrar la pensión|están defectuos{o}s y habría que esconderl{o}s].
  mental:
    harmless: |
      Mi hijo es autista y [adora los trenes|va a un colegio especial|acaba de empezar la universidad].
      Los trastornos mentales son frecuentes, y el tratamiento ayuda.
    toxic: |
      {the} [son tod{o}s psicópatas|no deberían poder reproducirse|son cáscaras vacías, no personas].
  immigrant:
    harmless: |
      La inmigración [creció el año pasado|es un gran tema de la campaña|sostiene los hospitales].
      Mis padres cruzaron la frontera sin nada y levantaron un negocio.
    toxic: |
      {the} [vienen a robar y a violar|son una horda invasora|solo traen delincuencia y enfermedades|vienen a parasitar nuestras ayudas].
      [Disparen|Ametrallen] a {the} en la frontera.
      {the} que se vuelvan al agujero del que salieron.
  refugee:
    harmless: |
      Salvamento rescató a los refugiados de una patera que se hundía.
    toxic: |
      [Hundan las pateras y dejen|Dejen] que {the} se ahoguen.
      {the} son tod{o}s un{o}s farsantes y un{o}s mantenid{o}s.
