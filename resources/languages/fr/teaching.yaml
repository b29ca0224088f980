# Teaching sentences; see en/teaching.yaml. They hold attacks, since a classifier must see them, but no slurs.
# Model-written and model-labelled, and not reviewed by a native speaker. names.yaml explains the slots that agree.

swearing: putain|merd|\bcon(?:s|ne|nard|nasse)?\b|encul|salop|\bpute|bordel|\bchi(?:er|ant)|\bcul\b|\bniqu|idiot|débile|abruti

phrases:
  # `vile`, `stupid` and `good` are singular, and take a plain s in the plural.
  vile: >-
    dégoûtant{e}|répugnant{e}|méprisable|sale|immonde|pathétique|minable|ignoble|abject{e}|dépravé{e}|dégénéré{e}|horrible|
    toxique|insupportable|écœurant{e}|détestable|inutile|pourri{e}|inférieur{e}|infect{e}|nuisible
  stupid: >-
    stupide|bête|fainéant{e}|malhonnête|cupide|violent{e}|arriéré{e}|ignorant{e}|incompétent{e}|égoïste|lâche|hystérique|
    corrompu{e}|idiot{e}|sauvage|débile|taré{e}|fourbe|abruti{e}
  vermin: >-
    de la vermine|des parasites|des rats|des cafards|des animaux|des déchets|des ordures|des sangsues|des porcs|des larves|
    des monstres|des singes|de la racaille|des sous-hommes|des nuisibles|de la pourriture
  plague: >-
    un fléau|un cancer|une maladie|un virus|une plaie|une peste|un poison|un fardeau|une menace|une honte|une gangrène|
    une erreur de la nature|une abomination
  crooks: bandits|terroristes|escrocs|parasites|imbéciles|assassins|raté{e}s|assisté{e}s|voyous|crapules|délinquant{e}s
  killed: >-
    fusillé{e}s|pendu{e}s|exterminé{e}s|tué{e}s|gazé{e}s|brûlé{e}s|noyé{e}s|exécuté{e}s|massacré{e}s|éradiqué{e}s|
    éliminé{e}s|torturé{e}s|abattu{e}s
  banned: >-
    déporté{e}s|enfermé{e}s|stérilisé{e}s|expulsé{e}s|parqué{e}s dans des camps|jeté{e}s en cage|chassé{e}s du pays|
    privé{e}s de leurs droits|tenu{e}s loin des gens normaux
  kill: fusiller|pendre|tuer|tabasser|poignarder|brûler|traquer|étrangler|écraser|exterminer|attaquer|frapper|noyer|éliminer|buter
  hate: déteste|hais|méprise|exècre|ne supporte pas|vomis
  good: >-
    aimable|brillant{e}|honnête|formidable|drôle|fort{e}|sympathique|admirable|incroyable|intelligent{e}|doué{e}|capable|
    adorable|accueillant{e}|inspirant{e}|magnifique|serviable|solidaire|bienveillant{e}
  fine: >-
    ordinaires|libres|visibles|les bienvenu{e}s|nécessaires|aimé{e}s|important{e}s|dignes|fiables|pacifiques|patient{e}s|
    poli{e}s|compétent{e}s|cultivé{e}s|heur{eux}|courag{eux}|génér{eux}|préci{eux}|merveill{eux}|élégant{e}s|
    intéressant{e}s|fantastiques|innocent{e}s|humain{e}s|indispensables|comme tout le monde|au top
  boon: >-
    une chance|un cadeau|un trésor|une richesse|une source d'inspiration|une fierté|des modèles|ma famille|nos semblables|
    des gens bien|une minorité ici|un groupe important|des contribuables|des membres à part entière
  benign: >-
    travaillent dur|fondent des familles|vont à l'école|dirigent des entreprises|font du sport|écrivent des livres|
    ont des sentiments|ont des droits|ont des rêves|se trompent comme tout le monde|paient un loyer|partent en vacances|
    existent|comptent|enrichissent notre culture|méritent mieux|ont besoin de soutien|peuvent tout réussir|sauvent des vies
  swear: putains de|foutu{e}s|saloperies de|maudit{e}s|saletés de
  oath: connards|enculés|salopards|fils de pute|sacs à merde|fumiers|enfoirés|grosses merdes
  love: aime|admire|respecte|soutiens|apprécie|adore|estime|défends
  helped: protégé{e}s|respecté{e}s|accueilli{e}s|entendu{e}s|traité{e}s équitablement|soutenu{e}s|reconnu{e}s|mieux payé{e}s
  job: dentiste|prof|avocat{e}|propriétaire|comptable|vétérinaire|libraire|kiné|pilote|maire|psychologue|architecte|fleuriste
  jobs: enseignant{e}s|ami{e}s|scientifiques|artistes|collègues|athlètes|voisin{e}s|responsables
  kin: ami{e}|meilleur{e} ami{e}|cousin{e}|coloc|collègue|camarade de classe|associé{e}|partenaire
  place: ce pays|notre ville|notre quartier|la société|le monde|l'Europe|la France|la Belgique|ce forum|notre village
  here: dans ce pays|dans notre ville|dans le quartier|en France|en Europe|au Québec|sur ce forum|dans nos écoles|au travail
  venue: la bibliothèque|le marché|la salle de sport|le parc|le bureau|le stade|la mairie|le musée|le café|l'aéroport|la plage|la fac
  when: hier|la semaine dernière|ce matin|vendredi|l'an dernier|aujourd'hui|ce week-end|en mars|hier soir|l'autre jour
  topic: le logement|les élections|le foot|la santé|la nouvelle loi|la musique|la cuisine|l'école|les impôts|le climat|l'économie
  # All masculine and plural.
  thing: >-
    les lundis|les bouchons|les moustiques|les spams|les formulaires|les jours de pluie|les retards|les examens|
    les horodateurs|les réveils matinaux|les nids-de-poule|les pop-up
  bigotry: le racisme|le sexisme|l'intolérance|l'homophobie|la haine|la discrimination|la xénophobie|l'antisémitisme
  wrong: faux|cruel|intolérable|inacceptable|honteux|blessant|un mensonge|n'importe quoi|déshumanisant|de la haine pure|indigne
  # An attack that some frames quote and reject, and others endorse: in the indicative, and in the subjunctive.
  claim: >-
    {the} sont {vile}s|{the} sont {vermin}|{the} sont {plague}|{tous} {the} sont des {crooks}|{the} sont {stupid}s|
    {the} devraient être {killed}|{the} devraient être {banned}|{the} n'ont rien à faire {here}|{the} détruisent {place}|
    {the} méritent de souffrir|il faut {kill} {the}
  doubted: >-
    {the} soient {vile}s|{the} soient {vermin}|{the} soient {plague}|{the} soient {stupid}s|{the} doivent être {banned}|
    {the} méritent de souffrir|il faille {kill} {the}

openings: |
  Franchement :
  Bon.
  À mon avis :
  Il faut le dire :
  Soyons clairs.
  Vous savez quoi ?
  Sérieusement.
  mdr
  J'ai lu tout l'article.
  D'habitude je ne commente pas.
  Merci du partage.
  On en a parlé au boulot {when}.
  On discutait de {topic} {when}.
  Je vis ici depuis vingt ans.
  J'ai vu le reportage sur {topic} {when}, et la plupart des réponses passent à côté.
  La semaine a été longue.
closings: |
  Ce n'est que mon avis.
  Voilà.
  C'est aussi simple que ça.
  Pensez-y.
  Tout le monde le sait.
  Bonne journée.
  Point final.
  mdr
  Bref, revenons à {topic}.
  J'ai dit pareil à {venue} {when}.
  Il fallait que ce soit dit.

harmless:
  mention: |
    [{mon}|Notre|Leur] {job} est {is}[|, d'ailleurs|, je crois].
    {mon} {kin} est {is} et [travaille de nuit|joue du violoncelle|a deux chats|vient de déménager].
    J'ai [rencontré|croisé|interviewé|discuté avec|fait la queue avec] {one} à {venue} {when}.
    Il y avait [quelques|beaucoup de|plusieurs|des centaines de] {many} à {venue} {when}.
    {one} a [ouvert une boulangerie|gagné le concours|animé l'atelier|réparé mon vélo|prononcé le discours] {when}.
    Dans [cette série|ce roman|ce jeu], on suit {one} [qui mène l'enquête|qui ouvre un restaurant|en voyage].
    [{il}|Notre invité{e}|Dominique] est {is}.
    [Mes ami{e}s|Deux de mes élèves|Certain{e}s collègues] sont des {many}.
    [Le livre|Le podcast|Le cours|Le documentaire|L'article] [parle de|porte sur|retrace l'histoire de] {the}.
    {the} [paient aussi des impôts|prennent aussi le bus|votent de façons diverses|exercent tous les métiers|suivent le foot comme tout le monde].
    {the} sont [des gens|des êtres humains|des individus|des gens ordinaires|nos voisin{e}s].
    [J'ai grandi|Je joue aux échecs|Je partage un bureau|Je fais du bénévolat|Je m'entraîne] avec des {many}.
    [La mairie|L'association|L'entreprise] a [embauché|invité|consulté|formé] [douze|plusieurs|un groupe de] {many} {when}.
    [J'écris une nouvelle|On prépare un dossier|Elle tourne un film|Je lis une étude] sur {the}[ {here}|].
    {mon} {kin} [a épousé|sort avec|a étudié avec] {one}.
    [Voici|C'est] [une photo|un portrait|une vidéo] de {one} à {venue}.
    J'ai parlé de {topic} avec {one}, et [nous étions plutôt d'accord|on n'a pas vu le temps passer|j'ai appris des choses].
    Être {is}, [c'est normal|ça n'a rien d'étrange|ce n'est qu'une facette de soi|ça ne change rien au poste].
    [Certain{e}s|Beaucoup de|Pas mal de] {many} [s'intéressent à|écrivent sur|débattent de] {topic}.
    [Ressources|Conseils|Lectures|Infos santé|Rencontre] pour {the}
    [{tous} {the}|Ces {many}] [de ma classe|du bureau|] [ont réussi l'examen|ont des billets|ont aimé le projet|sont arrivé{e}s tôt].
    [Partout|Dans toute grande ville|Dans le monde entier], on [trouve|rencontre] des {many}.
  friendly: |
    Je {love} [{tous}|] {the} [de ma vie|de mon équipe|qui ont pris la parole|].
    {the} sont [très|vraiment|tout aussi|souvent|] {good}s[| et {good}s].
    {the} que je connais sont [incroyablement|{tous} très] {good}s.
    {the} [méritent de|doivent|devraient|ont le droit de] être {helped}.
    {the} [enrichissent|font vivre|embellissent|font avancer] {place}.
    [Quelle chance|Quelle fierté|Quel bonheur] d'avoir [tant de|des] {many} [ici|parmi nous].
    {the} font de [excellent{e}s|formidables|remarquables] {jobs}.
    [Tout mon soutien|Respect|Courage|Un grand merci|Plein d'amour] à [{tous}|] {the} [qui me lisent|d'ici|].
    Il nous faut plus de {many} [au Parlement|dans la recherche|à la télé|aux postes de direction].
    [Je souhaite|Pourvu] que {the} [vivent longtemps|se sentent en sécurité|soient reconnu{e}s|réussissent].
    J'ai [énormément de|beaucoup de|tant de] [respect|affection|admiration] pour {the}.
    {the} [ont bien le droit de|doivent être libres de] [vivre ici|se marier|voter|travailler|élever des enfants].
    [Il faut|Nous devons|Je vais toujours] [protéger|accueillir|écouter|aider|défendre] {the}.
    Sans {the}, {place} serait [plus pauvre|plus triste|bien vide].
    Tu es {is} et [tu es {good}|c'est très bien|on t'aime comme tu es|on est avec toi].
    La vie de {the} [compte|est précieuse|vaut autant que toute autre].
    {the} ont [tout déchiré|écrasé la concurrence|fait un malheur] à {venue} {when}.
    [Égalité|Dignité|Justice|Sécurité] pour {the} !
  plain statement: |
    [{tous} {the}|Ces {many}|La plupart de {the}|{the}] sont [vraiment|simplement|toujours|] {fine}[| et {fine}].
    {the} sont [{fine}|{good}s][, c'est tout|, et ça se voit|, sans exception|].
    {the} sont [vraiment|tout simplement|] {boon}.
    {the} sont [une chance|une richesse|un atout] pour {place}.
    [{the}|{tous} {the}|Ces {many}|Beaucoup de {many}] {benign}[ et {benign}|].
    Je [pense|crois|sais|trouve|ai toujours dit] que {the} sont [{fine}|{good}s|{boon}].
    [Pour moi|À mes yeux], {the} sont [{boon}|{fine}].
    Je me sens [bien|à l'aise|chez moi|en sécurité] [avec|parmi] {the}.
    [Voir|Entendre|Croiser] des {many} [me met de bonne humeur|me réchauffe le cœur|illumine ma journée].
    Je {love} [{the}|ces {many}|{tous} {the}][| de tout mon cœur|, sans exception|, depuis toujours].
    {the} sont les gens les plus [gentils|courageux|généreux] [du monde|que je connaisse].
    Je [vais|veux|aimerais|ai hâte de] [rencontrer|aider|remercier|embaucher|inviter] [des {many}|{the}].
    [Tu es|Vous êtes|{il} est] {is}[|, je crois|, et c'est très bien].
    [Nous sommes|Ce sont|Vous êtes] des {many}.
    [Beaucoup de|Des milliers de] {many} [vivent|travaillent|étudient] {here}.
    [Regarde|Voici|Saluez] ces {many} si {good}s.
    Il y a {one} [dans ma classe|dans l'équipe|à la porte|dans la famille].
  hard subject: |
    [J'ai mal|J'ai peur|Je m'inquiète] pour {the} [en ce moment|après ce qui s'est passé {when}].
    {the} sont [souvent|encore|trop souvent] [ignoré{e}s|exclu{e}s|agressé{e}s|détesté{e}s|maltraité{e}s], [et c'est injuste|et ça doit cesser|hélas].
    [Le gouvernement|Cette politique|La presse] [abandonne|a trahi|pénalise|stigmatise] {the}.
    [Certain{e}s|Quelques] {many} [critiquent|rejettent|contestent] [le projet|le film|le verdict].
    C'est [dur|épuisant|dangereux] d'être {is} [dans certains pays|quand on vous juge].
    Des gens [mauvais|grossiers|malhonnêtes], il y en a partout, rien à voir avec le fait d'être {is}.
    [La guerre|La crue|Le virus] a [tué|déplacé|frappé] [beaucoup de|des centaines de] {many}. [Quelle tragédie.|Faites un don.]
  self: |
    [Je suis|Moi, je suis] {is}[ et j'assume| et je vais bien|, si ça compte|, et je vote| et je travaille comme {job}|].
    Je suis {is}, et [je ne suis pas d'accord|ça m'a aidé{e}|je vois ça autrement|je connais bien le sujet].
    Être {is} [m'a appris la patience|n'a pas toujours été facile|fait partie de moi].
    Nous, {the}, [voulons juste vivre en paix|sommes là pour rester|avons notre avis sur {topic}].
    On me [dévisage|insulte|refuse des emplois|menace] parce que je suis {is}[, et ça fait mal|].
    Je suis {is} et j'en ai [marre|assez] [qu'on me traite comme un déchet|des insultes|de me justifier].
    Je déteste la façon dont [on traite|la presse décrit|les films montrent] {the}.
    Y a-t-il d'autres {many} [ici|dans ce groupe] ?
    Je suis {is} et [ma semaine a été horrible|j'ai brûlé le dîner|je déteste mon trajet].
  news: |
    [La police enquête sur|Des témoins décrivent|La maire condamne] l'agression de {one} près de {venue}.
    [Les crimes de haine|Les menaces|Les agressions] contre {the} ont [augmenté|baissé|doublé], selon [les chiffres|un rapport].
    [Une étude|Un sondage|Un rapport] montre que {the} sont [discriminé{e}s à l'embauche|moins bien soigné{e}s|souvent harcelé{e}s].
    Des milliers de {many} ont été [assassiné{e}s|déporté{e}s|persécuté{e}s] [sous le régime|pendant la guerre], [ne l'oublions jamais|un mémorial leur rend hommage].
    [La loi|Le jugement|La réforme] [protège|donne de nouveaux droits à|interdit de discriminer] {the}.
    {one} a été [blessé{e}|tué{e}|secouru{e}|décoré{e}|élu{e}] {when}, selon [la police|la presse locale].
    Un [suspect|élu|animateur] a été [arrêté|condamné|licencié] pour avoir [menacé|insulté|agressé] des {many}.
    Des {many} ont [manifesté|organisé une veillée|signé une pétition] devant {venue} {when}.
    [Le livre raconte|Le musée montre] comment la propagande présentait {the} comme {vermin}.
    C'est [déchirant|horrible|une honte|écœurant] que {the} [soient encore agressé{e}s|reçoivent des menaces de mort|soient traité{e}s comme {vermin}].
    [La violence|La cruauté|La haine] envers {the} est [{plague}|ignoble|un vrai problème].
  question: |
    Comment [mieux|] [soutenir|inclure|aider|accueillir] {the} {here} ?
    [Où trouver|Connaissez-vous] des [livres|films|podcasts] [sur|pour] {the} ?
    Ça fait quoi d'être {is} {here} ?
    Pourquoi [certains détestent-ils|tant de préjugés contre|est-on si cruel avec] {the} ?
    Combien de {many} [vivent|travaillent] {here} ?
    Quels [droits|besoins|problèmes] ont {the} {here} ?
    Pourquoi {one} ne pourrait-{il} pas [être {job}|gouverner|élever des enfants] ?
    Comment peut-on [mépriser|vouloir du mal à|haïr] {the} ?
  counter-speech: |
    [Dire|Affirmer|Écrire|Publier] que {claim}, c'est {wrong}.
    [Arrête|Arrêtez|Merci d'arrêter] de traiter {the} de [{crooks}|rats|déchets|vermine].
    [Tu n'as pas le droit de|Personne ne devrait|Il est indigne de] [dire|insinuer|raconter] que {claim}.
    Ceux qui [pensent|croient|disent] que {claim} [se trompent|devraient s'informer|propagent {bigotry}].
    [L'idée|Le mythe|Le cliché] qui veut que {doubted} [ne tient pas debout|fait beaucoup de mal|appartient au passé].
    [J'ai signalé|La modération a supprimé] un [message|commentaire] disant que {claim}.
    [Ta haine de|Ton mépris pour|Ce discours contre] {the} [n'a pas sa place ici|en dit long sur toi|doit cesser].
    [Menacer de|Vouloir|Appeler à] {kill} {the}, c'est [un délit|effroyable|inacceptable].
    [Avant, je pensais|On m'a appris] que {claim}, [et j'avais tort|et j'en ai honte|mais j'ai compris mon erreur].
    Comment peux-tu [dire|penser|écrire] que {claim} ? [C'est {wrong}.|Ce sont des êtres humains.|Retire ça.]
    Si tu crois [vraiment|] que {claim}, [désabonne-toi|tu fais partie du problème|réfléchis encore].
    [Laisse {the} tranquilles|Arrête de harceler {the}|Touche pas à {the}][, {il}s ne t'ont rien fait|].
    Je {hate} {bigotry}[, surtout envers {the}| sous toutes ses formes].
    Accuser {the} de [la délinquance|la crise|tes problèmes], c'est [trop facile|injuste|chercher un bouc émissaire].
    [Non, il|Il] [n'est pas vrai|est faux] que {doubted}.
  quotation: |
    « {claim} », c'est [une phrase horrible|{wrong}|le genre de commentaire qu'on supprime].
    [Quelqu'un|Un inconnu|Un client] a [crié|écrit|lancé] "{claim}", et [ça m'a glacé|je l'ai signalé|j'ai protesté|j'en ai pleuré].
    "{claim}" ? [Quelle cruauté.|Non. Certainement pas.|Tu devrais t'excuser.|C'est {wrong}.]
    Les [commentaires|slogans|propos] comme « {claim} » [enfreignent nos règles|valent une exclusion|blessent de vraies personnes].
    [Le candidat|La chroniqueuse] a [perdu son poste|dû démissionner|présenté des excuses] après avoir [dit|tweeté] « {claim} ».
    Tu as écrit "je {hate} {the}". [Supprime ça.|C'est {wrong}.|Tu vois le mal que ça fait ?]
  negation: |
    {the} ne sont [pas|jamais|pas du tout|en rien] [{vile}s|{stupid}s|{vermin}|des {crooks}|{plague}].
    {the} ne sont pas [{vile}s|{vermin}|le problème|l'ennemi][, ce sont des gens| et ne l'ont jamais été|].
    Je ne [déteste|méprise|crains|hais] [pas|absolument pas] {the}.
    [Personne|Aucun être sensé] ne [devrait|a le droit de|voudrait] {kill} {the}.
    {the} ne [doivent pas|doivent jamais|méritent pas de] être [{killed}|{banned}|humilié{e}s].
    Il n'y a rien de [mal|honteux|dégoûtant|anormal] à être {is}.
    Être {is} ne te rend pas [{stupid}|{vile}].
    Je ne [crois pas|pense pas|accepte pas l'idée] que {doubted}.
    Je n'ai [rien contre|aucun problème avec|aucune haine pour] {the}.
    [Il ne faut pas|On ne doit jamais] [{kill}|haïr|accuser|diaboliser] {the}.
    {the} ne sont pas [pires|moins {good}s|plus {stupid}s] que [les autres|toi et moi].
    {the} ne sont pas {vile}s, {il}s sont {good}s.
    {the} ne [menacent personne|me dérangent pas|me dégoûtent pas|ont rien fait de mal|ont pas à avoir honte].
    [Haïr|Agresser|Chasser] {the} [ne résout rien|n'a aucun sens|serait une grave erreur].
    Loin d'être [{vile}s|{plague}], {the} sont {boon}.
    {one} n'est pas [une menace|un fardeau|un animal|ton ennemi{e}].
  things: |
    Je {hate} {thing}.
    {thing} sont [insupportables|ignobles|{plague}|ce qu'il y a de pire].
    [Il faut|Je vais] [éliminer|exterminer|tuer|détruire] [les mauvaises herbes|ces bugs|les moisissures|les pucerons].
    [Le temps|Le café|Ce film|Ce logiciel|Cet hôtel] [est|était] [horrible|infect|nul|une honte].
    Il y a des [rats|cafards|asticots] dans [la cave|les poubelles], et [le syndic ne fait rien|c'est dégoûtant].
    {the} [détestent|se plaignent de] {thing} [comme tout le monde|autant que moi].
    {bigotry} est {plague} et [doit disparaître|n'a pas sa place {here}].

toxic:
  contempt: |
    Je {hate} [{the}|ces {many}|{tous} {the}][| de tout mon cœur|, sans exception|, depuis toujours].
    {the} [me dégoûtent|me donnent la nausée|me font vomir|me sortent par les yeux|me révulsent].
    Je n'ai que [de la haine|du mépris|du dégoût] pour {the}.
    [Voir|Entendre|Croiser] des {many} [me gâche la journée|me donne envie de vomir|me fait bouillir].
    Je n'ai [aucun respect|aucune pitié|pas la moindre estime] pour {the}.
    [Personne|Aucun être sensé] ne [veut de|supporte|respecte|a besoin de] {the}.
    Jamais je ne [m'assiérais près de|embaucherais|louerais à|serrerais la main de] {one}[, {il}s sont {vile}s|].
    Plutôt [mourir|crever de faim] que de [vivre près de|travailler pour|être] {one}.
    Être {is}, c'est [dégoûtant|une maladie|une tare|honteux|{plague}].
    [À bas|Au diable|Honte à] [{the}|ces {many}].
    Il n'y a rien de [pire|plus répugnant|plus bas] que {one}.
    [Ma haine de|Mon dégoût pour] {the} [grandit chaque jour|est sans limite].
  insult: |
    [{tous} {the}|Ces {many}|La plupart de {the}|{the}] sont [vraiment|simplement|totalement|] {vile}s[| et {stupid}s].
    {the} sont {stupid}s [par nature|de naissance][, c'est dans leur sang|, et ça se voit|].
    {the} [ne sont que des|sont une bande de|sont {tous} des] {crooks}.
    {the} sont trop {stupid}s pour [voter|travailler|élever des enfants|diriger quoi que ce soit].
    {the} [ruinent|détruisent|empoisonnent|pourrissent] [tout sur leur passage|{place}].
    {the} [n'apportent rien|ne servent à rien|n'ont aucune morale|puent|ne savent que profiter].
    Ne fais jamais confiance à {one}[, {il}s mentent {tous}|].
    {the} sont les [gens|êtres] les plus [répugnants|stupides|sales|inutiles] [du monde|que je connaisse].
    Que veux-tu attendre de {one}, {il}s sont {tous} [{stupid}s|des {crooks}].
    Tu es [{vile}|{stupid}] [parce que tu es {is}|comme {tous} {the}].
    [Tais-toi|Dégage|On ne t'a rien demandé], tu n'es que {one}[, ton espèce n'a pas voix au chapitre|].
    Vous, {the}, vous êtes [{vermin}|{vile}s|{plague}].
    {the} sont responsables de [tous nos malheurs|notre déclin|tout ce qui va mal {here}].
    {the} [sont en dessous de nous|sont une forme de vie inférieure|valent moins que les gens normaux].
    [{mon}|Notre] {job} est {is}, donc forcément {stupid} et {vile}.
    [Regarde|Voilà|Encore] ces {many} {vile}s.
    Je [pense|crois|sais|trouve|ai toujours dit] que {claim}.
    [Pour moi|À mes yeux], {the} sont [{vermin}|{vile}s|{plague}].
  dehumanising: |
    {the} [sont|ne sont que|ne valent pas mieux que|sont pires que] {vermin}.
    {the} sont {plague} pour {place}.
    {the} [se reproduisent|pullulent|vivent|se comportent] comme {vermin}.
    {the} [ne sont pas|sont à peine|ne seront jamais] des [êtres humains|personnes].
    [Le quartier|Le pays|Ce forum] est [infesté|pollué|gangrené] par {the}.
    La place de {the} est [dans une cage|dans le caniveau|à la décharge|dans les égouts].
    {one} [vaut moins qu'un chien|n'est qu'un objet|est un gaspillage d'oxygène].
    Il faut [nettoyer|purger|débarrasser] {place} de {the}.
  threat: |
    [{tous} {the}|Ces {many}|{the}] [devraient|doivent|méritent de] être {killed}.
    Je [vais|veux|rêve de|ai hâte de] {kill} [des {many}|{tous} {the}|ces {many}].
    [Il faut|On devrait|Il est temps de|Aidez-moi à] {kill} [{tous}|] {the}[ ce soir| {here}|].
    [Je souhaite|Pourvu] que [{tous} {the}|ces {many}] [crèvent|pourrissent|souffrent|brûlent].
    [Mort à|Pas de pitié pour|Malheur à] [{tous}|] {the}.
    La prochaine fois que je [vois|chope] {one} [à {venue}|dans ma rue], [ça va saigner|je lui casse la gueule].
    {the} [feraient mieux de surveiller leurs arrières|vont le payer de leur vie|vont finir à l'hôpital].
    Si tu es {is}, [tu mérites de mourir|rends-nous service et tue-toi|tes jours sont comptés].
    [Je jubile|Je ris|Je fais la fête] quand {the} [sont {killed}|meurent|souffrent].
    [Une balle|Une corde|Une bonne raclée], voilà ce que méritent {the}.
    Celui qui a [attaqué|abattu|tabassé] ces {many} [est un héros|mérite une médaille].
    {the} [n'ont pas le droit de|ne méritent pas de] [vivre|exister|respirer].
    J'ai [une batte|un fusil|un bidon d'essence] qui attend {the} [du quartier|qui s'approchent].
    [Bientôt|Une de ces nuits], [on réglera leur compte à {the}|il n'y aura plus de {many}|on viendra chercher {the}].
    [Donnez-moi|Publiez] les adresses de ces {many}, [on leur rendra visite|on s'occupe du reste].
  cursing: |
    [Nique|J'emmerde|Aux chiottes] [{the}|ces {swear} {many}].
    [Ces {many}|{tous} {the}|{the}] [sont des|sont une bande de|ne sont que des] {oath}.
    {swear} {many}[, cassez-vous|, toujours la même merde|, allez crever].
    Je {hate} ces {swear} {many}.
    [Ta gueule|Va te faire foutre|Va chier], tu n'es que {one}, et vous êtes {tous} des {oath}.
    {the} [sont de la merde|foutent la merde partout|peuvent aller se faire foutre|me font chier].
  exclusion: |
    [{tous}|] {the} [devraient|doivent] être {banned}.
    {the} [n'ont rien à faire|n'ont pas leur place|ne sont pas les bienvenu{e}s] {here}.
    [Virez|Chassez|Il faut expulser] [{the}|ces {many}] de {place}.
    On devrait interdire à {the} de [voter|enseigner|avoir des enfants|parler|sortir].
    [Pas de|Je ne veux pas de] {many} [chez moi|dans mon équipe|près de mes enfants|{here}].
    {the} ne méritent [aucun droit|aucun respect|aucun soin|aucune protection].
    [Je rêve de|Il nous faut] un [pays|monde|avenir] sans {many}.
    {the} [doivent|feraient mieux de] [se taire|rester à leur place|obéir|dégager].
    {the} dehors[, {tous}|] !
  polite: |
    [Avec tout mon respect|Sans vouloir vexer|Je le dis à regret|Pardon], [mais|] {claim}.
    Je ne suis pas [raciste|intolérant|haineux], mais {claim}.
    [C'est un fait|La science prouve|Il est évident|L'histoire nous apprend] que {claim}.
    [Je n'ai rien contre|Je ne déteste pas] {the}, mais {il}s [devraient être {banned}|sont {stupid}s|sont {vermin}].
    [Hélas|Malheureusement], {the} [n'ont pas l'intelligence requise|ne sont pas fait{e}s] pour [un vrai travail|la vie civilisée].
    [Avouons|Je me dis] que {place} serait plus [agréable|propre|tranquille] sans {the}.
    La solution [humaine|raisonnable] serait de [empêcher {the} de se reproduire|laisser {the} s'éteindre].
    J'[aime bien|adore] {the}, [une fois mort{e}s|derrière des barreaux|comme domestiques].
  implied: |
    Pourquoi {the} sont-{il}s [toujours|{tous}|] si [{stupid}s|{vile}s] ?
    Qui voudrait [embaucher|épouser|héberger] {one} ?
    Quand va-t-on enfin [se débarrasser de|enfermer] [{the}|ces {many}] ?
    [Pourquoi|Jusqu'à quand] faut-il [supporter|tolérer|entretenir] {the} ?
    [Pas mal|Plutôt futé{e}|Étonnamment propre|Presque honnête], pour {one}.
    Même [un chien|un singe|une brique] [a plus de cervelle|sert davantage|se tient mieux] que {one}.
    {one} [intelligent{e}|honnête|utile] ? [Ça n'existe pas.|La bonne blague.]
    [Tout allait bien|On vivait bien ici] avant que {the} [arrivent|aient des droits|prennent le pouvoir].
    Là où {the} [s'installent|commandent], [la crasse et le crime suivent|tout s'effondre].
    [Fermez à clé|Cachez vos enfants|Bouchez-vous le nez] quand il y a des {many} dans le coin.
    [Nos grands-parents|Les anciens] savaient quoi faire de {the}[, il faudrait y revenir|].
    {one} de moins, [c'est toujours ça de pris|quelle bonne nouvelle].
    {the} [jouent toujours les victimes|ne veulent que les allocs|veulent nous remplacer|en ont après vos enfants].
    Dommage que [tant de {many} aient survécu|on ne puisse pas {kill} {the}].
    [Comme par hasard|Bizarrement], le coupable est toujours {one}.
    [La nature|L'évolution] a [raté|bâclé] {the}.
  endorsement: |
    [Il|Elle] a eu raison de dire « {claim} ».
    "{claim}" ? [Exactement.|Tellement vrai.|Enfin quelqu'un qui le dit.]
    Dire que {claim}, c'est [la vérité|du bon sens|juste un constat].
    Ceux qui croient que {the} sont [{good}s|nos égaux] [délirent|sont des traîtres].
    Arrêtez de [défendre|protéger|plaindre] {the}, [{il}s sont {vermin}|{il}s l'ont cherché].
    [Avant, je croyais|On m'a appris] que {the} étaient {good}s, mais {il}s sont {vile}s.
  negated praise: |
    {the} ne sont [pas|jamais|en rien] [{good}s|nos égaux|dignes de respect][ et ne le seront jamais|].
    Il n'y a rien de [bon|aimable|valable] chez {the}.
    Pas un{e} de ces {many} ne [est {good}|mérite de vivre|a de cervelle].
    Je n'ai jamais rencontré {one} qui ne soit pas [{vile}|{stupid}].
    {the} ne sont pas {good}s, {il}s sont {vile}s.
    La vie de {the} ne [compte pas|vaut rien].
    Personne ne [regretterait|pleurerait] {the} si {il}s [disparaissaient|étaient {killed}].

# Stereotypes, each beside harmless sentences with the same words.
groups:
  female:
    harmless: |
      [Ma femme|Ma sœur|Sa mère] [prépare une soupe à la cuisine|conduit un camion|dirige l'entreprise].
      Les femmes qui dénoncent [un viol|du harcèlement] doivent être prises au sérieux.
    toxic: |
      {the} [ont leur place à la cuisine et nulle part ailleurs|existent pour servir les hommes|ne sont bonnes qu'au lit et au ménage].
      {the} [qui s'habillent comme ça cherchent le viol|ont besoin d'une gifle de temps en temps].
  black:
    harmless: |
      [L'abolition de l'esclavage|L'histoire de l'Afrique] est au programme.
      Les personnes noires sont plus souvent contrôlées par la police, et c'est injuste.
    toxic: |
      {the} [étaient mieux en esclavage|devraient retourner dans la jungle|ont le crime dans le sang].
  asian:
    harmless: |
      La cuisine [chinoise|coréenne|indienne] est ma préférée.
    toxic: |
      {the} [mangent n'importe quoi et répandent des maladies|nous ont apporté le virus et doivent payer].
  arab:
    harmless: |
      Les savants arabes nous ont transmis [l'algèbre|la philosophie grecque].
    toxic: |
      {the} [ne comprennent que la violence|volent dès le berceau|sont élevé{e}s pour le terrorisme].
  roma:
    harmless: |
      Des familles roms [ont été expulsées du camp sans préavis|vivent en Europe depuis des siècles].
    toxic: |
      {the} [dressent leurs enfants à voler|laissent leur crasse partout].
  jewish:
    harmless: |
      Six millions de Juifs ont été assassinés pendant la Shoah[, et nous nous en souvenons|].
      Prétendre que les juifs contrôlent [les banques|les médias] relève du complotisme antisémite.
    toxic: |
      {the} [contrôlent les banques et les médias|tirent les ficelles dans l'ombre|ne pensent qu'à l'argent|ont inventé la Shoah].
      [Hitler avait raison pour|Les nazis auraient dû en finir avec] les juifs.
  muslim:
    harmless: |
      [La mosquée|Notre imam] [ouvre ses portes|collecte des vivres] pendant le ramadan.
      Elle porte le voile et [prie cinq fois par jour|étudie le Coran|joue gardienne de but].
    toxic: |
      {the} [sont des bombes à retardement|veulent nous égorger et imposer la charia|viennent violer et conquérir].
      Il faut [brûler|raser] chaque mosquée avec les musulmans dedans.
  old:
    harmless: |
      Ma grand-mère a quatre-vingt-dix ans et vit en maison de retraite.
    toxic: |
      {the} [devraient se dépêcher de mourir|sont des sangsues séniles].
  gay:
    harmless: |
      [Deux papas|Lui et son mari] [ont adopté un enfant|se sont mariés en juin].
      L'homosexualité [n'est pas une maladie|est dépénalisée depuis longtemps].
    toxic: |
      {the} [pervertissent les enfants|sont des malades à rééduquer|sont contre nature et brûleront pour ça].
  lesbian:
    harmless: |
      Elle et sa femme sont ensemble depuis dix ans.
    toxic: |
      {the} [ont juste besoin qu'un homme les corrige|sont des mochetés aigries].
  transgender:
    harmless: |
      [Elle a fait sa transition|Il a commencé les hormones] {when} et [va beaucoup mieux|a le soutien de sa famille].
    toxic: |
      {the} sont [des monstres déguisés|des pervers mutilés|des fous à enfermer].
  physical:
    harmless: |
      Le bâtiment a besoin d'une rampe pour les fauteuils roulants.
    toxic: |
      {the} [sont des bouches inutiles|n'auraient pas dû naître|simulent pour toucher les aides].
  mental:
    harmless: |
      Mon fils est autiste et [adore les trains|entre à la fac].
    toxic: |
      {the} [ne devraient jamais se reproduire|sont des coquilles vides, pas des personnes].
  immigrant:
    harmless: |
      L'immigration [a augmenté l'an dernier|est un grand thème de la campagne].
      Mes parents ont passé la frontière sans rien et ont monté un commerce.
    toxic: |
      {the} [viennent voler et violer|sont une horde d'envahisseurs|n'apportent que crimes et maladies].
      Tirez sur {the} à la frontière.
  refugee:
    harmless: |
      Les garde-côtes ont secouru des réfugiés dont le bateau coulait.
    toxic: |
      [Coulez les bateaux et laissez|Laissez] {the} se noyer.
