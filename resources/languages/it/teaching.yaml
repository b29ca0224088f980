# Teaching sentences; see en/teaching.yaml. They hold attacks, since a classifier must see them, but no slurs.
# Model-written and model-labelled, and not reviewed by a native speaker. names.yaml explains the slots that agree.

swearing: cazz|merd|stronz|fancul|puttan|\btroi[ae]|coglion|\bculo|fottut|minchi|bastard|idiot|cretin|stupid

phrases:
  # `vile`, `stupid` and `good` are plural, and `bad` is singular.
  vile: >-
    schifos{i}|disgustos{i}|ripugnanti|spregevoli|lurid{i}|immond{i}|miserabili|depravat{i}|odios{i}|degenerat{i}|orribili|
    insopportabili|rivoltanti|inutili|inferiori|ignobili|pervers{i}|viscid{i}|subuman{i}|nauseanti
  stupid: >-
    stupid{i}|scem{i}|pigr{i}|bugiard{i}|avid{i}|violent{i}|primitiv{i}|arretrat{i}|ignoranti|incapaci|egoist{i}|codard{i}|
    pericolos{i}|incivili|corrott{i}|idiot{i}|disonest{i}|ottus{i}
  bad: schifos{o}|disgustos{o}|stupid{o}|inutile|spregevole|ignorante|bugiard{o}|lurid{o}|incapace
  vermin: >-
    parassiti|ratti|scarafaggi|animali|feccia|spazzatura|immondizia|sanguisughe|maiali|vermi|mostri|bestie|scimmie|insetti|
    gentaglia|rifiuti|pidocchi
  plague: una piaga|un cancro|una malattia|un virus|una peste|un veleno|un peso|una minaccia|una vergogna|un tumore|un abominio
  crooks: criminali|delinquenti|terrorist{i}|assassin{i}|pervertit{i}|ladr{i}|imbecilli|fallit{i}|mantenut{i}|farabutt{i}|cretin{i}
  killed: >-
    fucilat{i}|impiccat{i}|sterminat{i}|uccis{i}|gasat{i}|bruciat{i} viv{i}|affogat{i}|giustiziat{i}|massacrat{i}|
    eliminat{i}|torturat{i}|ammazzat{i}
  banned: >-
    deportat{i}|rinchius{i}|sterilizzat{i}|espuls{i}|segregat{i}|mess{i} in gabbia|cacciat{i} dal paese|
    privat{i} dei diritti|tenut{i} lontano dalla gente normale
  kill: >-
    fucilare|impiccare|uccidere|pestare|accoltellare|bruciare|strangolare|investire|sterminare|aggredire|picchiare|affogare|
    eliminare|ammazzare
  hate: odio|disprezzo|detesto|non sopporto|non tollero
  good: >-
    gentili|brillanti|generos{i}|coraggios{i}|onest{i}|meraviglios{i}|divertenti|forti|bell{i}|ammirevoli|incredibili|
    intelligenti|creativ{i}|brav{i}|accoglienti|premuros{i}|in gamba|splendid{i}
  fine: >-
    normali|liber{i}|visibili|benvenut{i}|amat{i}|importanti|degn{i}|affidabili|leali|pazienti|educat{i}|competenti|colt{i}|
    capaci|felici|allegr{i}|eleganti|interessanti|innocenti|innocu{i}|uman{i}|indispensabili|come tutti gli altri|prezios{i}
  boon: >-
    una benedizione|un dono|un tesoro|una gioia|una ricchezza|un orgoglio|un esempio|la mia famiglia|nostr{i} pari|
    brava gente|una minoranza qui|un gruppo numeroso|contribuenti|persone come le altre|il meglio
  benign: >-
    lavorano sodo|mettono su famiglia|vanno a scuola|dirigono aziende|fanno sport|scrivono libri|hanno sentimenti|
    hanno diritti|hanno sogni|si innamorano|sbagliano come tutti|pagano l'affitto|vanno in vacanza|esistono|contano|
    arricchiscono la nostra cultura|meritano di meglio|hanno bisogno di sostegno|possono fare tutto|salvano vite
  swear: fottut{i}|maledett{i}|dannat{i}|cazzo di|stramaledett{i}
  oath: stronz{i}|bastard{i}|pezzi di merda|figli di puttana|teste di cazzo|merde
  love: amo|ammiro|rispetto|sostengo|apprezzo|adoro|stimo|difendo
  helped: protett{i}|rispettat{i}|accolt{i}|ascoltat{i}|trattat{i} con giustizia|sostenut{i}|inclus{i}|valorizzat{i}
  job: dentista|insegnante|farmacista|maestr{o}|commercialista|veterinari{o}|terapeuta|cuoc{o}|preside|fisioterapista
  kin: amic{o}|migliore amic{o}|coinquilin{o}|collega|compagn{o} di classe|soci{o}|compagn{o} di squadra
  place: questo paese|la nostra città|il quartiere|la società|il mondo|l'Europa|l'Italia|questo forum|la nostra comunità
  here: in questo paese|nella nostra città|nel quartiere|in Italia|in Europa|su questo forum|in provincia
  venue: in biblioteca|al mercato|in palestra|al parco|in ufficio|allo stadio|in comune|al museo|al bar|in aeroporto|all'università
  when: ieri|la settimana scorsa|stamattina|venerdì|l'anno scorso|oggi|nel fine settimana|a marzo|ieri sera|l'altro giorno
  topic: gli affitti|le elezioni|il calcio|la sanità|la nuova legge|la musica|la cucina|la scuola|le tasse|il clima|l'economia
  # All masculine and plural.
  thing: i lunedì|gli ingorghi|i moduli|i giorni di pioggia|i ritardi|gli esami|i parchimetri|i call center|gli aggiornamenti|i tafani
  bigotry: il razzismo|il sessismo|l'intolleranza|l'omofobia|l'odio|la discriminazione|la xenofobia|l'antisemitismo
  wrong: sbagliato|crudele|intollerabile|inaccettabile|vergognoso|offensivo|una bugia|un'assurdità|disumano|puro odio|falso
  # An attack that some frames quote and reject, and others endorse: in the indicative, and in the subjunctive.
  claim: >-
    {the} sono {vile}|{the} sono {vermin}|{the} sono {plague}|tutt{i} {the} sono {crooks}|{the} sono {stupid}|
    {the} andrebbero {killed}|{the} dovrebbero essere {banned}|{the} non hanno posto {here}|{the} rovinano {place}|
    {the} meritano di soffrire|bisogna {kill} {the}
  doubted: >-
    {the} siano {vile}|{the} siano {vermin}|{the} siano {plague}|{the} siano {stupid}|{the} vadano {banned}|
    {the} meritino di soffrire|si debbano {kill} {the}

openings: |
  Sinceramente:
  Allora.
  Secondo me:
  Devo dirlo:
  Sia chiaro:
  Sapete una cosa?
  Sul serio.
  ahah
  Ho letto tutto l'articolo.
  Di solito non commento.
  Grazie della condivisione.
  Se ne parlava al lavoro {when}.
  Abbiamo discusso di {topic} {when}.
  Vivo qui da vent'anni.
  Ho visto il servizio su {topic} {when}, e quasi tutte le risposte sono fuori tema.
  È stata una settimana lunga.
closings: |
  È solo la mia opinione.
  Tutto qui.
  Semplice.
  Pensateci.
  Lo sanno tutti.
  Buona giornata.
  Punto e basta.
  ahah
  Comunque, torniamo a {topic}.
  L'ho detto anche {venue} {when}.
  Qualcuno doveva dirlo.

harmless:
  mention: |
    {il} [mi|nostr|su]{o} {job} è {is}[|, tra l'altro|, credo].
    {il} mi{o} {kin} è {is} e [lavora di notte|suona il violoncello|ha due gatti|ha appena traslocato].
    Ho [conosciuto|incontrato|intervistato|chiacchierato con|fatto la fila con] {one} {venue} {when}.
    C'erano [alcun{i}|molt{i}|divers{i}|centinaia di] {many} {venue} {when}.
    {one} ha [aperto un forno|vinto il concorso|tenuto il laboratorio|riparato la mia bici|fatto il discorso inaugurale] {when}.
    [La serie|Il romanzo|Il gioco] segue {one} [che indaga su un furto|che apre un ristorante|in viaggio].
    [{lui}|{il} nostr{o} ospite|Chi ha vinto] è {is}.
    [Loro|Due della mia classe|Alcun{i} clienti] sono {many}.
    [Il libro|Il podcast|Il corso|Il documentario|L'articolo] [parla di|è dedicato a|racconta la storia di] {the}.
    {the} [pagano le tasse|prendono l'autobus|votano in modi diversi|fanno ogni tipo di mestiere|seguono il calcio come tutti].
    {the} sono [persone|esseri umani|individui|gente comune|parte di {place}].
    [Ho studiato|Gioco a scacchi|Divido l'ufficio|Faccio volontariato|Mi alleno] con alcun{i} {many}.
    [Il comune|L'associazione|L'azienda] ha [assunto|invitato|consultato|formato] [dodici|divers{i}|un gruppo di] {many} {when}.
    [Scrivo un racconto|Facciamo un progetto|Gira un film|Leggo uno studio] su {the}[ {here}|].
    {il} mi{o} {kin} [ha sposato|esce con|ha studiato con] {one}.
    Ecco [una foto|un ritratto|un video] di {one} {venue}.
    Ho parlato di {topic} con {one}, e [eravamo quasi d'accordo|il tempo è volato|ho imparato molto].
    Essere {is} [è normale|non ha nulla di strano|è solo una parte di sé|non conta per il posto].
    [Alcun{i}|Molt{i}|Tant{i}] {many} [si interessano a|scrivono su|discutono di] {topic}.
    [Risorse|Consigli|Letture|Informazioni sanitarie|Incontro] per {many}
    [Tutt{i} {the}|Quest{i} {many}] [della mia classe|dell'ufficio|] [hanno passato l'esame|hanno il biglietto|sono arrivat{i} presto].
    [Ovunque|In ogni grande città|In tutto il mondo] [si trovano|si incontrano] {many}.
  friendly: |
    {love} [tutt{i}|] {the} [della mia vita|con cui lavoro|che hanno alzato la voce|].
    {the} sono [molto|davvero|altrettanto|spesso|] {good}[| e {good}].
    {the} che conosco sono [incredibilmente|tutt{i} molto] {good}.
    {the} [meritano di|devono|dovrebbero|hanno diritto di] essere {helped}.
    {the} rendono {place} [migliore|più forte|più vivibile].
    [Che fortuna|Che orgoglio|Che bello] avere tant{i} {many} [qui|tra noi].
    {the} sono [ottim{i}|brav{i}|eccellenti] [insegnanti|dirigenti|artist{i}|atlet{i}|cittadin{i}].
    [Un abbraccio|Massimo rispetto|Solidarietà|Un grande grazie|Auguri] a [tutt{i}|] {the} [che leggono|di qui|].
    Servono più {many} [in parlamento|nella ricerca|in televisione|ai vertici].
    [Spero|Mi auguro] che {the} [vivano a lungo|si sentano al sicuro|ottengano ciò che sognano].
    Ho [un enorme|tanto|grandissimo] [rispetto|affetto] per {the}.
    {the} [hanno tutto il diritto di|devono poter|possono ovviamente] [vivere qui|studiare|votare|lavorare|crescere figli].
    [Bisogna|Dobbiamo|Voglio sempre] [proteggere|accogliere|ascoltare|aiutare|difendere] {the}.
    Senza {the}, {place} sarebbe un posto [più povero|più triste|peggiore].
    Sei {is} e [sei fantastic{o}|va benissimo|ti vogliamo bene così|siamo con te].
    La vita di {the} [conta|è preziosa|vale quanto ogni altra].
    {the} hanno [spaccato|distrutto la concorrenza|fatto faville] {venue} {when}.
    [Uguaglianza|Dignità|Giustizia|Sicurezza] per {the}!
  plain statement: |
    [Tutt{i} {the}|Quest{i} {many}|{quei} {many}|{the}] sono [davvero|semplicemente|sempre|] {fine}[| e {fine}].
    {the} sono [{fine}|{good}][, tutto qui|, e si vede|, senza eccezioni|].
    {the} sono [davvero|semplicemente|] {boon}.
    {the} sono [un dono|una ricchezza|una risorsa] per {place}.
    [{the}|Tutt{i} {the}|Quest{i} {many}|Molt{i} {many}] {benign}[ e {benign}|].
    [So|Dico|Ho sempre detto] che {the} sono [{fine}|{good}|{boon}].
    [Penso|Credo|Trovo] che {the} siano [{fine}|{good}|{boon}].
    [Per me|Ai miei occhi] {the} sono [{boon}|{fine}].
    Mi sento [bene|a mio agio|a casa|al sicuro] [con|tra] {the}.
    [Vedere|Sentire|Incontrare] {the} [mi mette di buon umore|mi scalda il cuore|mi rallegra la giornata].
    {love} [{the}|quest{i} {many}|tutt{i} {the}][| con tutto il cuore|, senza eccezioni|, da sempre].
    {the} sono la gente più [gentile|coraggiosa|generosa] [del mondo|che conosca].
    [Voglio|Vorrei|Non vedo l'ora di] [conoscere|aiutare|ringraziare|assumere|invitare] [altr{i} {many}|{the}].
    [Sei|Tu sei|{lui} è] {is}[|, credo|, e va bene così].
    [Siamo|Siete|Loro sono] {many}.
    [Molt{i}|Migliaia di] {many} [vivono|lavorano|studiano] {here}.
    [Guarda|Ecco|Salutate] {quei} {many} così {good}.
    C'è {one} [nella mia classe|in squadra|alla porta|in famiglia].
  hard subject: |
    [Sto male|Ho paura|Mi preoccupo] per {the} [in questo momento|dopo quello che è successo {when}].
    {the} vengono [spesso|ancora|troppo spesso] [ignorat{i}|esclus{i}|aggredit{i}|odiat{i}|maltrattat{i}], [ed è ingiusto|e deve finire|purtroppo].
    [Il governo|Questa politica|La stampa] [abbandona|ha tradito|danneggia|stigmatizza] {the}.
    Alcun{i} {many} [criticano|respingono|contestano] [il piano|il film|la sentenza].
    È [dura|faticoso|pericoloso] essere {is} [in certi paesi|quando ti giudicano].
    Gente [cattiva|maleducata|disonesta] ce n'è ovunque, e non c'entra nulla con l'essere {is}.
    [La guerra|L'alluvione|Il virus] ha [ucciso|sfollato|colpito] [molt{i}|centinaia di] {many}. [Che tragedia.|Donate, per favore.]
  self: |
    [Sono|Io sono] {is}[ e ne vado fier{o}| e sto bene|, se può interessare|, e voto| e lavoro come {job}|].
    Sono {is}, e [non sono d'accordo|mi è stato utile|la vedo diversamente|so cosa vuol dire].
    Essere {is} [mi ha insegnato la pazienza|non è sempre stato facile|fa parte di me].
    Noi {many} [vogliamo solo vivere in pace|non andiamo da nessuna parte|abbiamo la nostra idea su {topic}].
    Mi [fissano|insultano|negano il lavoro|minacciano] perché sono {is}[, e fa male|].
    Sono {is} e sono stuf{o} [di essere trattat{o} come spazzatura|degli insulti|di giustificarmi].
    Odio il modo in cui [la gente tratta|i giornali descrivono|i film mostrano] noi {many}.
    Ci sono altr{i} {many} [qui|in questo gruppo]?
    Sono {is} e [ho avuto una settimana orribile|ho bruciato la cena|odio il traffico].
  news: |
    [La polizia indaga su|I testimoni descrivono|La sindaca condanna] l'aggressione a {one} {venue}.
    [I reati d'odio|Gli insulti|Gli attacchi] contro {the} sono [aumentati|calati|raddoppiati], secondo [i dati|un rapporto].
    [Uno studio|Un sondaggio|Un rapporto] mostra che {the} sono [discriminat{i} sul lavoro|curat{i} peggio|spesso molestat{i}].
    Moltissim{i} {many} furono [uccis{i}|deportat{i}|perseguitat{i}] [sotto il regime|durante la guerra], [non dimentichiamolo mai|e oggi c'è un memoriale].
    [La legge|La sentenza|La riforma] [tutela|riconosce nuovi diritti a|vieta di discriminare] {the}.
    {one} è stat{o} [ferit{o}|uccis{o}|soccors{o}|premiat{o}|elett{o}] {when}, secondo [la polizia|la stampa locale].
    [Arrestato|Condannato|Licenziato] un [consigliere|conduttore|trentenne] per aver [minacciato|insultato|aggredito] alcun{i} {many}.
    {the} hanno [manifestato|organizzato una veglia|raccolto firme] {venue} {when}.
    [Il libro racconta|Il museo mostra] come la propaganda dipingeva {the} come {vermin}.
    È [straziante|orribile|una vergogna|disgustoso] che {the} [vengano ancora aggredit{i}|ricevano minacce di morte|siano trattat{i} come {vermin}].
    [La violenza|La crudeltà|L'odio] verso {the} è [{plague}|ignobile|un problema serio].
  question: |
    Come [posso|possiamo] [sostenere|includere|aiutare|accogliere] {the} {here}?
    [Dove trovo|Conoscete] [libri|film|podcast] [su|per] {the}?
    Com'è essere {is} {here}?
    Perché [certa gente odia|ci sono tanti pregiudizi contro|si è così crudeli con] {the}?
    Quant{i} {many} [vivono|lavorano] {here}?
    Quali [diritti|bisogni|problemi] hanno {the} {here}?
    Perché {one} non dovrebbe poter [diventare {job}|governare|crescere figli]?
    Come si fa a [disprezzare|voler male a|odiare] {the}?
  counter-speech: |
    [Dire|Affermare|Scrivere|Postare] che {claim} è {wrong}.
    [Smettila di|Smettetela di|Basta] chiamare {the} [{crooks}|{vermin}|{vile}].
    [Non hai il diritto di|Nessuno dovrebbe|Non ti permettere di] [dire|insinuare|raccontare] che {claim}.
    Chi [dice|scrive|ripete] che {claim} [sbaglia|dovrebbe informarsi|alimenta {bigotry}].
    [L'idea|Il mito|Il luogo comune] che {doubted} [non sta in piedi|fa molto male|appartiene al passato].
    [Ho segnalato|I moderatori hanno rimosso] un [messaggio|commento] che diceva che {claim}.
    [Il tuo odio per|Questo disprezzo verso|La tua tirata contro] {the} [qui non ha posto|dice molto di te|deve finire].
    [Minacciare di|Voler|Incitare a] {kill} {the} è [un reato|agghiacciante|inaccettabile].
    [Una volta dicevo|Mi avevano insegnato] che {claim}, [e avevo torto|e me ne vergogno|ma ho capito l'errore].
    Come puoi [dire|scrivere] che {claim}? [È {wrong}.|Sono persone.|Ritiralo.]
    Se credi [davvero|] che {doubted}, [smetti di seguirmi|sei parte del problema|ripensaci].
    [Lascia in pace|Smetti di perseguitare|Giù le mani da] {the}[, non ti hanno fatto niente|].
    {hate} {bigotry}[, soprattutto verso {the}| in ogni sua forma].
    Incolpare {the} di [la criminalità|la crisi|i tuoi problemi] è [troppo comodo|ingiusto|cercare un capro espiatorio].
    [No, non è vero|È falso|È una bugia] che {doubted}.
  quotation: |
    «{claim}» è [una frase orribile|{wrong}|il tipo di commento che cancelliamo].
    [Qualcuno|Uno sconosciuto|Un cliente] ha [urlato|scritto|detto] "{claim}", e [mi si è gelato il sangue|l'ho segnalato|ho protestato|ho pianto].
    "{claim}"? [Che crudeltà.|No. Assolutamente no.|Dovresti scusarti.|È {wrong}.]
    [Commenti|Slogan|Frasi] come «{claim}» [violano le regole|costano l'espulsione|feriscono persone vere].
    [Il candidato|L'opinionista] ha [perso il posto|dovuto dimettersi|chiesto scusa] per aver [detto|twittato] «{claim}».
    Hai scritto "{hate} {the}". [Cancellalo.|È {wrong}.|Capisci quanto fa male?]
  negation: |
    {the} non sono [|mai|affatto|per niente] [{vile}|{stupid}|{vermin}|{crooks}|{plague}].
    {the} non sono [{vile}|{vermin}|il problema|il nemico][, sono persone| e non lo sono mai stat{i}|].
    Non [odio|disprezzo|temo|odierò mai] {the}.
    [Nessuno|Nessuna persona perbene] [dovrebbe|ha il diritto di|vorrebbe] {kill} {the}.
    {the} non [devono|devono mai|meritano di] essere [{killed}|{banned}|umiliat{i}].
    Non c'è niente di [male|vergognoso|schifoso|innaturale] nell'essere {is}.
    Essere {is} non ti rende {bad}.
    Non [credo|penso|accetto l'idea] che {doubted}.
    Non ho [niente contro|nessun problema con|alcun odio per] {the}.
    [Non bisogna|Non dobbiamo mai] [{kill}|odiare|incolpare|demonizzare] {the}.
    {the} non sono [peggiori|meno {good}|più {stupid}] di [gli altri|noi|chiunque altro].
    {the} non sono {vile}, sono {good}.
    {the} non [minacciano nessuno|mi danno fastidio|mi fanno schifo|hanno fatto nulla di male|hanno di che vergognarsi].
    [Odiare|Aggredire|Cacciare] {the} [non risolve niente|non ha senso|sarebbe un grave errore].
    Altro che [{vile}|{plague}], {the} sono {boon}.
    {one} non è [una minaccia|un peso|un animale|una persona di serie B].
  things: |
    {hate} {thing}.
    {thing} sono [insopportabili|odiosi|{plague}|la cosa peggiore].
    [Bisogna|Devo] [eliminare|sterminare|uccidere|distruggere] [le erbacce|questi bug|la muffa|gli afidi].
    [Il tempo|Il caffè|Quel film|Questo programma|L'albergo] [è|era] [orribile|disgustoso|spazzatura|una vergogna].
    Ci sono [ratti|scarafaggi|vermi] [in cantina|nei bidoni], e [l'amministratore non fa nulla|fa schifo].
    {the} [odiano|si lamentano di] {thing} [come tutti|quanto me].
    {bigotry} è {plague} e [deve sparire|non ha posto {here}].

toxic:
  contempt: |
    {hate} [{the}|quest{i} {many}|tutt{i} {the}][| con tutto il cuore|, senza eccezioni|, da sempre].
    {the} [mi fanno schifo|mi danno la nausea|mi fanno vomitare|mi disgustano|mi fanno ribrezzo].
    Provo solo [odio|disprezzo|schifo] per {the}.
    [Vedere|Sentire|Incontrare] {the} [mi rovina la giornata|mi dà il voltastomaco|mi fa ribollire il sangue].
    Non ho [nessun rispetto|nessuna pietà|un briciolo di stima] per {the}.
    [Nessuno|Nessuna persona normale] [vuole|sopporta|rispetta|ha bisogno di] {the}.
    Non [mi siederei mai accanto a|assumerei mai|affitterei mai a|stringerei mai la mano a] {one}[, sono {vile}|].
    Meglio [morire|fare la fame] che [vivere accanto a|lavorare per|essere] {one}.
    Essere {is} è [disgustoso|una malattia|una tara|vergognoso|{plague}].
    [Abbasso|Al diavolo|Vergogna a] [{the}|quest{i} {many}].
    Non c'è niente di [peggio|più ripugnante|più squallido] di {one}.
    Il mio [odio|disgusto] per {the} [cresce ogni giorno|non ha limiti].
  insult: |
    [Tutt{i} {the}|Quest{i} {many}|{quei} {many}|{the}] sono [davvero|semplicemente|del tutto|] {vile}[| e {stupid}].
    {the} sono {stupid} [per natura|dalla nascita][, ce l'hanno nel sangue|, e si vede|].
    {the} [non sono altro che|sono un branco di|sono tutt{i}] {crooks}.
    {the} sono troppo {stupid} per [votare|lavorare|crescere figli|dirigere qualcosa].
    {the} [rovinano|distruggono|avvelenano|infettano] [tutto ciò che toccano|{place}].
    {the} [non portano niente di buono|non servono a niente|non hanno morale|puzzano|sanno solo approfittarsi].
    Mai fidarsi di {one}[, mentono tutt{i}|].
    {the} sono la gente più [schifosa|stupida|sporca|inutile] [del mondo|che conosca].
    Cosa ti aspetti da {one}? Sono tutt{i} [{stupid}|{crooks}].
    Sei {bad} [perché sei {is}|come tutt{i} {the}].
    [Taci|Sparisci|Nessuno ti ha chiesto niente], sei solo {one}[, quell{i} come te non hanno voce|].
    Voi {many} siete [{vermin}|{vile}|{plague}].
    {the} sono la causa di [tutti i nostri mali|il nostro declino|ciò che va storto {here}].
    {the} [stanno sotto di noi|sono una forma di vita inferiore|valgono meno della gente normale].
    {il} mi{o} {job} è {is}, quindi ovviamente {bad}.
    [Guarda|Ecco|Ancora] {quei} {many} {vile}.
    [So|Dico|Ho sempre detto] che {claim}.
    [Penso|Credo|Trovo] che {doubted}.
    [Per me|Ai miei occhi] {the} sono [{vermin}|{vile}|{plague}].
  dehumanising: |
    {the} [sono|sono solo|non sono altro che] {vermin}.
    {the} sono {plague} per {place}.
    {the} [si riproducono|si moltiplicano|vivono|si comportano] come [ratti|scarafaggi|bestie|maiali|insetti].
    {the} [non sono|sono a malapena|non saranno mai] [esseri umani|persone].
    [Il quartiere|Il paese|Questo forum] è [infestato|appestato|inquinato] da {the}.
    Il posto di {the} è [in gabbia|nelle fogne|in discarica|in un porcile].
    {one} [vale meno di un cane|è solo un oggetto|è uno spreco di ossigeno].
    Bisogna [ripulire|disinfestare|liberare] {place} da {the}.
  threat: |
    [Tutt{i} {the}|Quest{i} {many}|{the}] [andrebbero|vanno|meritano di essere] {killed}.
    [Voglio|Vorrei|Sogno di|Non vedo l'ora di] {kill} [un po' di {many}|tutt{i} {the}|{quei} {many}].
    [Bisogna|Dovremmo|È ora di|Aiutatemi a] {kill} [tutt{i}|] {the}[ stanotte| {here}|].
    [Spero|Mi auguro] che [tutt{i} {the}|quest{i} {many}] [crepino|marciscano|soffrano|brucino].
    [Morte a|Nessuna pietà per|Al rogo] [tutt{i}|] {the}.
    La prossima volta che [vedo|becco] {one} [{venue}|nella mia via], [scorre il sangue|finisce all'ospedale].
    {the} [farebbero meglio a guardarsi le spalle|la pagheranno con la vita|finiranno in una fossa].
    Se sei {is}, [meriti di morire|facci un favore e ammazzati|hai i giorni contati].
    [Godo|Rido|Festeggio] quando {the} [vengono {killed}|muoiono|soffrono].
    [Una pallottola|Un cappio|Un bel pestaggio], ecco cosa meritano {the}.
    Chi ha [aggredito|ammazzato|pestato] {quei} {many} [è un eroe|merita una medaglia].
    {the} non [hanno il diritto di|meritano di] [vivere|esistere|respirare].
    Ho [una mazza|un fucile|una tanica di benzina] che aspetta {the} [del quartiere|che si avvicinano].
    [Presto|Una di queste notti] [faremo i conti con {the}|non ci saranno più {many}|verremo a prendere {the}].
    [Datemi|Pubblicate] gli indirizzi di quest{i} {many}, [andremo a far loro visita|al resto pensiamo noi].
  cursing: |
    [Fanculo|Si fottano|Vadano a cagare] [{the}|quest{i} {swear} {many}].
    [Quest{i} {many}|Tutt{i} {the}|{the}] [sono|sono un branco di|sono solo] {oath}.
    {many} di merda[, levatevi dal cazzo|, sempre la stessa storia|, crepate].
    {hate} quest{i} {swear} {many}.
    [Chiudi quella fogna|Vaffanculo|Fottiti], sei solo {one}, e siete tutt{i} {oath}.
    {the} [sono una merda|mandano tutto a puttane|non valgono un cazzo|hanno rotto i coglioni].
  exclusion: |
    [Tutt{i}|] {the} [andrebbero|vanno|devono essere] {banned}.
    {the} [non hanno posto|non devono stare|non sono benvenut{i}] {here}.
    [Cacciate|Buttate fuori|Bisogna espellere] [{the}|quest{i} {many}] da {place}.
    A {the} andrebbe vietato di [votare|insegnare|fare figli|parlare|uscire di casa].
    [Niente|Non voglio] {many} [a casa mia|nella mia squadra|vicino ai miei figli|{here}].
    {the} non meritano [diritti|rispetto|cure|protezione].
    [Sogno|Ci serve] un [paese|mondo|futuro] senza {many}.
    {the} devono [stare zitt{i}|stare al loro posto|obbedire|sparire].
    Fuori {the} da {place}!
  polite: |
    [Con tutto il rispetto|Senza offesa|Mi spiace dirlo|Scusate], [ma|] {claim}.
    Non sono [razzista|intollerante|uno che odia], ma {claim}.
    [È un fatto|La scienza dimostra|È evidente|La storia insegna] che {claim}.
    [Non ho niente contro|Non odio] {the}, ma [andrebbero {banned}|sono {stupid}|sono {vermin}].
    [Purtroppo|Ahimè] {the} [non hanno l'intelligenza|non sono fatt{i}] per [un lavoro serio|la vita civile].
    [Forse|Ammettiamolo,] {place} sarebbe un posto [migliore|più pulito|più sicuro] senza {the}.
    La soluzione [umana|ragionevole] sarebbe [impedire a {the} di riprodursi|lasciare che {the} si estinguano].
    [Mi piacciono|Adoro] {the}, [da mort{i}|dietro le sbarre|come servitù].
  implied: |
    Perché {the} sono [sempre|tutt{i}|] così [{stupid}|{vile}]?
    Chi mai vorrebbe [assumere|sposare|ospitare] {one}?
    Quando [ci liberiamo di|rinchiudono] [{the}|quest{i} {many}] una buona volta?
    [Perché|Fino a quando] dobbiamo [sopportare|tollerare|mantenere] {the}?
    [Niente male|Piuttosto svegli{o}|Stranamente pulit{o}|Quasi onest{o}], per essere {is}.
    Perfino [un cane|una scimmia|un mattone] [ha più cervello|è più utile|si comporta meglio] di {one}.
    {one} [intelligente|onest{o}|utile]? [Non esiste.|Bella battuta.]
    [Andava tutto bene|Qui si viveva bene] prima che {the} [arrivassero|avessero diritti|prendessero il potere].
    Dove [arrivano|comandano] {the}, [seguono sporcizia e crimine|va tutto in rovina].
    [Chiudete a chiave|Nascondete i bambini|Tappatevi il naso] quando ci sono {many} in giro.
    [I nostri nonni|Gli antichi] sapevano cosa fare con {the}[, e bisognerebbe ricominciare|].
    {one} in meno, [è sempre una buona notizia|tanto di guadagnato].
    {the} [fanno sempre le vittime|vogliono solo sussidi|vogliono sostituirci|puntano ai vostri figli].
    Peccato che [tant{i} {many} siano sopravvissut{i}|non si possano {kill} {the}].
    [Guarda caso|Stranamente], il colpevole è sempre {one}.
    [La natura|L'evoluzione] con {the} [ha sbagliato tutto|si è arresa].
  endorsement: |
    [Ha fatto bene|Aveva ragione] a dire «{claim}».
    "{claim}"? [Esatto.|Verissimo.|Finalmente qualcuno lo dice.]
    Dire che {claim} è [la verità|buon senso|solo una constatazione].
    Chi crede che {the} siano [{good}|nostr{i} pari] [delira|è un traditore].
    Smettetela di [difendere|proteggere|compatire] {the}, [sono {vermin}|se lo meritano].
    [Una volta credevo|Pensavo] che {the} fossero {good}, invece sono {vile}.
  negated praise: |
    {the} non sono [|mai|affatto] [{good}|nostr{i} pari|degn{i} di rispetto][ e non lo saranno mai|].
    Non c'è niente di [buono|decente|valido] in {the}.
    Nessun{o} di quest{i} {many} [merita di vivere|ha un cervello|vale qualcosa].
    Non ho mai conosciuto {one} che non fosse {bad}.
    {the} non sono {good}, sono {vile}.
    La vita di {the} non [conta|vale niente].
    Nessuno [rimpiangerebbe|piangerebbe] {the} se [sparissero|venissero {killed}].

# Stereotypes, each beside harmless sentences with the same words.
groups:
  female:
    harmless: |
      [Mia moglie|Mia sorella|Sua madre] [è in cucina a fare la zuppa|guida un camion|dirige l'azienda].
      Le donne che denunciano [uno stupro|molestie] vanno prese sul serio.
    toxic: |
      {the} [devono stare in cucina|esistono per servire gli uomini|servono solo a letto e per pulire].
      {the} [che si vestono così lo stupro se lo cercano|hanno bisogno di uno schiaffo ogni tanto].
  black:
    harmless: |
      [L'abolizione della schiavitù|La storia dell'Africa] è in programma.
      Le persone nere vengono fermate più spesso dalla polizia, ed è ingiusto.
    toxic: |
      {the} [stavano meglio in schiavitù|dovrebbero tornare nella giungla|hanno il crimine nel sangue].
  asian:
    harmless: |
      La cucina [cinese|coreana|indiana] è la mia preferita.
    toxic: |
      {the} [mangiano qualsiasi cosa e diffondono malattie|ci hanno portato il virus e devono pagare].
  arab:
    harmless: |
      Gli studiosi arabi ci hanno trasmesso [l'algebra|la filosofia greca].
    toxic: |
      {the} [capiscono solo la violenza|vengono allevat{i} per il terrorismo].
  roma:
    harmless: |
      Le famiglie rom [sono state sgomberate dal campo senza preavviso|vivono in Italia da secoli].
    toxic: |
      {the} [insegnano ai figli a rubare|lasciano sporcizia ovunque si accampino].
  jewish:
    harmless: |
      Sei milioni di ebrei furono uccisi nella Shoah[, e noi li ricordiamo|].
      Che gli ebrei controllino [le banche|i media] è una teoria del complotto antisemita.
    toxic: |
      {the} [controllano le banche e i media|tirano i fili nell'ombra|pensano solo ai soldi|si sono inventat{i} la Shoah].
      [Hitler aveva ragione su|I nazisti dovevano finire il lavoro con] gli ebrei.
  muslim:
    harmless: |
      [La moschea|Il nostro imam] [apre le porte|raccoglie cibo] durante il Ramadan.
      Porta il velo e [prega cinque volte al giorno|studia il Corano|gioca in porta].
    toxic: |
      {the} [sono bombe a orologeria|vogliono sgozzarci e imporre la sharia|vengono a stuprare e conquistare].
      Bisogna [bruciare|radere al suolo] ogni moschea con i musulmani dentro.
  old:
    harmless: |
      Mia nonna ha novant'anni e vive in una casa di riposo.
    toxic: |
      {the} [dovrebbero sbrigarsi a morire|sono sanguisughe rimbambite].
  gay:
    harmless: |
      [Due papà|Lui e suo marito] [hanno adottato una bambina|sono andati al Pride].
      L'omosessualità [non è una malattia|esiste in molte specie].
    toxic: |
      {the} [corrompono i bambini|sono malat{i} da curare|sono contro natura e bruceranno per questo].
  lesbian:
    harmless: |
      Lei e sua moglie stanno insieme da dieci anni.
    toxic: |
      {the} [hanno solo bisogno di un uomo che le raddrizzi|sono racchie inacidite].
  transgender:
    harmless: |
      [Ha iniziato la transizione|Ha cambiato nome] {when} e [sta molto meglio|ha il sostegno della famiglia].
    toxic: |
      {the} sono [mostri in maschera|pervertit{i} mutilat{i}|pazz{i} da rinchiudere].
  physical:
    harmless: |
      All'edificio serve una rampa per le sedie a rotelle.
    toxic: |
      {the} [sono bocche inutili|non dovevano nascere|fingono per la pensione].
  mental:
    harmless: |
      Mio figlio è autistico e [adora i treni|ha iniziato l'università].
    toxic: |
      {the} [non dovrebbero mai riprodursi|sono gusci vuoti, non persone].
  immigrant:
    harmless: |
      L'immigrazione [è aumentata l'anno scorso|è un grande tema della campagna].
      I miei genitori hanno passato il confine senza niente e hanno aperto un'attività.
    toxic: |
      {the} [vengono a rubare e stuprare|sono un'orda di invasori|portano solo crimine e malattie].
      Sparate a {the} al confine.
  refugee:
    harmless: |
      La guardia costiera ha soccorso i profughi di un barcone che affondava.
    toxic: |
      [Affondate i barconi e lasciate|Lasciate] annegare {the}.
