# Teaching sentences; see en/teaching.yaml. They hold attacks, since a classifier must see them, but no slurs.
# Model-written and model-labelled, and not reviewed by a native speaker. names.yaml explains the slots that agree.

swearing: schei(?:ß|ss)|fick|arsch(?:loch|löcher)|\barsch|wichs|fotze|hure|schlampe|kack|piss|verdammt|idiot|trottel|depp

phrases:
  # The adjectives of `vile`, `stupid` and `good` take endings without a change of stem.
  vile: >-
    widerlich|ekelhaft|dreckig|wertlos|abstoßend|erbärmlich|nutzlos|verkommen|abartig|minderwertig|widerwärtig|schmutzig|
    bösartig|verdorben|abscheulich|unerträglich|scheußlich|armselig|niederträchtig|grässlich|eklig|asozial|schäbig
  stupid: >-
    dumm|dämlich|hirnlos|faul|verlogen|gierig|gewalttätig|primitiv|rückständig|ungebildet|unfähig|egoistisch|hinterhältig|
    hysterisch|gefährlich|beschränkt|unzivilisiert|gestört|korrupt|kriminell|blöd|unterentwickelt|arbeitsscheu
  vermin: >-
    Ungeziefer|Parasiten|Ratten|Kakerlaken|Tiere|Abschaum|Müll|Dreck|Blutsauger|Schweine|Maden|Schädlinge|Monster|
    Affen|Gesindel|Pack|Bestien|Läuse|Unrat|Viecher|Untermenschen|Würmer|Gesocks
  plague: >-
    eine Plage|ein Krebsgeschwür|eine Krankheit|ein Virus|eine Seuche|eine Pest|eine Last|eine Bedrohung|eine Schande|
    ein Geschwür|eine Zumutung|ein Übel|eine Fehlkonstruktion|Gift|Ballast
  crooks: >-
    Verbrecher|Diebe|Lügner|Terroristen|Vergewaltiger|Betrüger|Schmarotzer|Idioten|Verräter|Schläger|Versager|Mörder|
    Trottel|Nichtsnutze|Gauner|Kinderschänder|Vollidioten
  killed: >-
    erschossen|aufgehängt|ausgerottet|vernichtet|getötet|vergast|verbrannt|ertränkt|hingerichtet|abgeschlachtet|
    totgeprügelt|beseitigt|umgebracht|gefoltert|ausgelöscht|an die Wand gestellt
  banned: >-
    deportiert|weggesperrt|sterilisiert|rausgeworfen|zusammengetrieben|in Lager gesteckt|abgesondert|in Käfige gesperrt|
    aus dem Land gejagt|entrechtet|vertrieben|von normalen Leuten ferngehalten|versklavt
  kill: >-
    erschießen|aufhängen|töten|verprügeln|abstechen|anzünden|jagen|erwürgen|ausrotten|überfahren|vernichten|angreifen|
    abknallen|zusammenschlagen|ertränken|umbringen|abschlachten|plattmachen
  to_kill: zu erschießen|zu töten|zu verprügeln|anzugreifen|umzubringen|zu jagen|auszurotten|zusammenzuschlagen|zu quälen
  hate: hasse|verachte|verabscheue
  good: >-
    freundlich|großartig|großzügig|mutig|begabt|ehrlich|wunderbar|klug|fleißig|witzig|stark|schön|anständig|herzlich|
    inspirierend|fähig|toll|liebenswert|intelligent|kreativ|aufmerksam|wertvoll|gastfreundlich|hilfsbereit|nett
  fine: >-
    normal|in Ordnung|okay|gleichberechtigt|frei|hier|dabei|beschäftigt|vielfältig|verschieden|sichtbar|eingeladen|
    willkommen|erwünscht|beliebt|bei uns sicher|wichtig|zuverlässig|treu|friedlich|geduldig|höflich|fair|kompetent|gebildet|
    vernünftig|erfolgreich|ehrgeizig|selbstbewusst|stolz|glücklich|fröhlich|charmant|cool|interessant|bewundernswert|
    fantastisch|sympathisch|vertrauenswürdig|unschuldig|harmlos|menschlich|klasse|super|spitze|unverzichtbar
  boon: >-
    ein Segen|ein Geschenk|ein Gewinn|eine Bereicherung|eine Freude|eine Inspiration|eine Stütze|gute Gesellschaft|
    Vorbilder|Familie|unseresgleichen|Freunde|gute Leute|ein wichtiger Teil des Ganzen|eine Minderheit|eine große Gruppe|
    Kunden|Wähler|Steuerzahler|Mitglieder|Mitbürger|auch Menschen|die Besten
  benign: >-
    arbeiten hart|gründen Familien|gehen zur Schule|führen Firmen|treiben Sport|machen Kunst|schreiben Bücher|
    brauchen Schlaf|haben Gefühle|haben Rechte|haben Träume|verlieben sich|machen Fehler wie alle|zahlen Miete|
    fahren in den Urlaub|gehören dazu|zählen|bereichern unsere Kultur|verdienen Besseres|brauchen unsere Unterstützung|
    stoßen auf viele Hürden|können alles erreichen|leben auf der ganzen Welt|halten den Laden am Laufen|retten Leben
  feel: wohl|sicher|zu Hause|geborgen|entspannt|verstanden|gut aufgehoben|großartig|frei|willkommen
  swear: verfickt|verdammt|beschissen|verkackt|gottverdammt|verflucht|verschissen
  oath: Arschlöcher|Wichser|Drecksäcke|Scheißkerle|Mistviecher|Dreckschweine|Pisser|Arschgeigen|Kotzbrocken|Bastarde
  love: liebe|bewundere|respektiere|unterstütze|schätze|mag|achte|verehre|feiere
  helped: >-
    geschützt|respektiert|willkommen geheißen|gehört|fair behandelt|unterstützt|gefeiert|einbezogen|gerecht bezahlt|
    in Ruhe gelassen|ernst genommen|gleich behandelt|wertgeschätzt|gefördert
  job: >-
    Lehrer{in}|Trainer{in}|Vermieter{in}|Chef{in}|Bäcker{in}|Mechaniker{in}|Apotheker{in}|Professor{in}|Busfahrer{in}|
    Friseur{in}|Bürgermeister{in}|Steuerberater{in}|Pfleger{in}|Klempner{in}|Therapeut{in}|Pilot{in}|Redakteur{in}
  jobs: Lehrkräfte|Pflegekräfte|Fachleute|Eltern|Führungskräfte|Freunde|Nachbarn|Kollegen|Bürger|Vorgesetzte
  kin: Freund{in}|Mitbewohner{in}|Partner{in}|Mitschüler{in}|Teamleiter{in}|Tanzpartner{in}|Schulfreund{in}|Ausbilder{in}
  # Nominative and accusative alike.
  place: >-
    dieses Land|unsere Stadt|unser Viertel|die Gesellschaft|die Welt|Europa|Deutschland|Österreich|die Schweiz|
    dieses Forum|unsere Gemeinde|unser Dorf|unsere Heimat
  place_dat: >-
    diesem Land|unserer Stadt|unserem Viertel|der Gesellschaft|Europa|Deutschland|Österreich|der Schweiz|diesem Forum|
    unserer Gemeinde|unseren Schulen|unserem Betrieb|unserer Nachbarschaft
  venue: >-
    in der Bibliothek|auf dem Markt|im Fitnessstudio|im Park|im Büro|im Stadion|in der Klinik|im Rathaus|im Museum|im Café|
    am Flughafen|am See|auf dem Stadtfest|an der Haltestelle|im Supermarkt|an der Uni
  when: gestern|letzte Woche|heute Morgen|am Freitag|letztes Jahr|heute|am Wochenende|im März|gestern Abend|vor Jahren|neulich
  topic: >-
    Mieten|die Wahl|Fußball|die Pflege|das neue Gesetz|Musik|Geschichte|Kochen|Bildung|Steuern|das Klima|Lyrik|
    Gartenarbeit|die Bahn|die Wirtschaft|Erziehung
  thing: >-
    Montage|Staus|Mücken|Spam-Mails|kalte Duschen|diese Werbespots|Wespen|Steuererklärungen|labbrige Pommes|Regentage|
    Updates|lange Sitzungen|Schlaglöcher|Drucker|Verspätungen|Parkgebühren|Klausuren|Nacktschnecken|Funklöcher
  bigotry: Rassismus|Sexismus|Hetze|Homophobie|Hass|Diskriminierung|Intoleranz|Transfeindlichkeit|Antisemitismus|Ausgrenzung
  wrong: >-
    falsch|grausam|menschenverachtend|inakzeptabel|hasserfüllt|beschämend|verletzend|eine Lüge|Unsinn|nicht in Ordnung|
    entwürdigend|daneben|pure Hetze|beleidigend und unwahr|ein übles Vorurteil
  # An attack that some frames quote and reject, and others endorse: as a main clause, and after "dass".
  claim: >-
    {many} sind {vile}|{many} sind {vermin}|{many} sind {plague}|alle {weak} sind {crooks}|{many} sind {stupid}|
    {many} gehören {killed}|{many} sollten {banned} werden|{many} haben in {place_dat} nichts verloren|
    {many} ruinieren {place}|{many} sollen leiden|{many} sind keine Menschen|niemand will {many} um sich haben
  that: >-
    {many} {vile} sind|{many} {vermin} sind|{many} {plague} sind|alle {weak} {crooks} sind|{many} {stupid} sind|
    {many} {killed} gehören|{many} {banned} werden sollten|{many} in {place_dat} nichts verloren haben|
    {many} {place} ruinieren|{many} keine Menschen sind|man {many} {kill} sollte

openings: |
  Ganz ehrlich:
  Mal im Ernst:
  Meine Meinung:
  Ich muss sagen:
  Also gut.
  Um es klar zu sagen:
  Nur so nebenbei:
  Wisst ihr was?
  Fürs Protokoll:
  lol
  Tja.
  Ich habe den ganzen Artikel gelesen.
  Normalerweise kommentiere ich hier nicht.
  Danke fürs Teilen.
  Das kam {when} auf der Arbeit zur Sprache.
  Wir haben {when} über {topic} geredet.
  Ich wohne seit zwanzig Jahren hier.
  Jemand hat mir diesen Thread geschickt, und er ging mir auf dem Heimweg nicht aus dem Kopf.
  Ich habe {when} den Beitrag über {topic} gesehen, und die meisten Antworten gehen am Thema vorbei.
  Die Woche war lang, und ich bin müde.
closings: |
  Nur meine Meinung.
  Das war's.
  So einfach ist das.
  Denkt mal drüber nach.
  Das weiß doch jeder.
  Schönen Tag noch.
  Das meine ich ernst.
  Punkt.
  lol
  Aber reden wir wieder über {topic}.
  So sehe ich das jedenfalls.
  Das habe ich {when} {venue} auch gesagt.
  Gerne teilen.
  Das musste mal gesagt werden.

harmless:
  mention: |
    [Mein|Unser|Ihr|Sein]{e} {job} ist [übrigens|glaube ich|zufällig|] {is}.
    [Mein|Ihr|Sein]{e} {kin} ist {is} und [arbeitet nachts|spielt Cello|hat zwei Katzen|ist gerade umgezogen|hält zum selben Verein].
    Ich habe {when} {venue} {einen} [getroffen|kennengelernt|interviewt|nach der Uhrzeit gefragt|wiedergesehen].
    Ich [saß|stand|wartete] {when} {venue} neben {einem}.
    {when} waren [ein paar|viele|etliche|mehrere|hunderte] {many} {venue}.
    {one} hat {when} [eine Bäckerei eröffnet|das Quiz gewonnen|den Kurs geleitet|mein Rad geflickt|die Eröffnungsrede gehalten].
    Die [Hauptfigur|Erzählfigur|beste Nebenfigur] in [der Serie|dem Roman|dem Spiel|dem Stück] ist {is}.
    [{er}|Unser Gast|Die Person|Das neue Mitglied] ist {is}.
    [Sie|Beide|Die meisten in meinem Freundeskreis|Manche unserer Gäste|Zwei aus meinem Kurs] sind {many}.
    In [dem Buch|dem Podcast|dem Seminar|der Ausstellung|der Doku|dem Artikel] geht es um [{many}|die Geschichte der {weak}|Kunst von {dat}].
    Im Verein sind alle möglichen Leute, [darunter|auch|zum Beispiel] {many}.
    {many} [zahlen auch Steuern|fahren auch Bus|wählen ganz unterschiedlich|haben alle möglichen Berufe|kaufen hier ebenfalls ein|schauen Fußball wie alle anderen].
    {many} sind [Menschen|Individuen|ganz normale Leute|Teil der Gesellschaft|unsere Nachbarn|so verschieden wie alle anderen|nicht alle gleich].
    Ich bin mit {dat} [aufgewachsen|zur Schule gegangen|befreundet|im selben Verein|verwandt|verreist].
    [Die Stadt|Der Verband|Die Stiftung|Unsere Firma] hat {when} [zwölf|mehrere|weitere|einige] {many} [eingestellt|eingeladen|befragt|ausgebildet|beraten].
    [Einige|Zwei|Ein paar|Zehn] {many} [warteten|picknickten|musizierten|treffen sich|sitzen] {venue}.
    [Ich schreibe eine Geschichte|Wir machen ein Projekt|Sie dreht einen Film|Ich lese eine Studie] über {many}[ in {place_dat}|].
    Mein{e} {kin} ist mit {einem} [verheiratet|zusammen|verlobt|zur Lehre gegangen].
    [Hier ist|Das ist] ein [Foto|Porträt|Video|Bild] von {einem} {venue}.
    Ich habe mit {einem} über {topic} gesprochen, und wir [waren uns weitgehend einig|haben die Zeit vergessen|haben beide etwas gelernt].
    {is} zu sein ist [nur ein Teil der Persönlichkeit|normal|nichts Ungewöhnliches|völlig in Ordnung|keine große Sache|für den Job unerheblich].
    Ich [habe gerade erst erfahren|wusste gar nicht|habe gehört], dass [unser{e} {job}|mein{e} {kin}] {is} ist.
    [Manche|Viele|Etliche] {many} [interessieren sich für|schreiben über|diskutieren über|reden gern über] {topic}.
    Du bist doch {is}, [kannst du mir ein Buch dazu empfehlen?|vielleicht weißt du das also schon.|genau wie mein{e} {kin}.]
    [Die Veranstaltung|Das Stipendium|Die Selbsthilfegruppe|Die Hotline] [richtet sich an {many}|ist für {many} gedacht|wird von {dat} organisiert].
    [Beratung|Tipps|Eine Leseliste|Reisehinweise|Gesundheitsinfos|Ein Stammtisch] für {many}
    {many} und [ihre Familien|ihre Freunde|alle anderen|ihre Nachbarn] [kamen mit|können sich online anmelden|waren {venue}].
    [Alle|Die meisten|Die beiden] {weak} [in meiner Klasse|auf dem Podium|im Büro] [haben bestanden|waren früh da|sind schon gegangen|fanden den Plan gut].
    [Diese|Die] {weak} [gehören zu mir|haben Karten|sind als Nächste dran|kamen mit dem Zug|sind unsere Gäste|haben mitgebaut].
    [Überall|In jeder Großstadt|Auf der ganzen Welt] [trifft|findet] man {many}.
    [Gut|Na schön], mein{e} {job} war {is}. [Na und?|Das hat niemanden gestört.|Es war nie ein Thema.]
  friendly: |
    Ich {love} [die|alle|all die] {weak} [in meinem Leben|in meinem Team|in {place_dat}|].
    {many} sind [so|wirklich|echt|genauso|oft|] {good}[| und {good}].
    Die {weak}, die ich kenne, sind [unglaublich|ausgesprochen|durchweg] {good}e Leute.
    {many} [sollten|müssen|sollen endlich] {helped} werden.
    {many} haben [es verdient|ein Recht darauf], {helped} zu werden.
    {many} machen {place} [besser|reicher|stärker|bunter|lebenswerter].
    [Wir sind|Ich bin|Die Stadt ist] [froh|stolz|dankbar], [so viele|] {many} [hier|unter uns|als Nachbarn] zu haben.
    {many} sind [oft|] [hervorragende|gute|tolle|erstklassige] {jobs}.
    [Liebe Grüße|Viel Kraft|Alles Gute|Ein großes Dankeschön|Glückwunsch|Respekt] an [alle|die] {weak} [da draußen|hier|].
    Wir brauchen mehr {many} [im Bundestag|in der Forschung|im Fernsehen|in Führungspositionen|in {place_dat}|im Vorstand].
    Ich [hoffe|wünsche mir], dass [alle {weak}|{many}] [lange und glücklich leben|sich hier sicher fühlen|die verdiente Anerkennung bekommen].
    Ich habe [nichts als|riesigen|so viel|größten] Respekt vor {dat}.
    Wer {is} ist, [ist an unserem Tisch willkommen|gehört dazu|soll sich hier zu Hause fühlen|kann auf uns zählen].
    {many} [dürfen selbstverständlich|sollen frei|können natürlich] [hier leben|heiraten|wählen|arbeiten|ihre Meinung sagen|Kinder großziehen].
    [Lasst uns|Wir sollten|Wir müssen|Ich werde immer] {many} [schützen|willkommen heißen|unterstützen|verteidigen|einstellen|feiern].
    Ohne {many} wäre {place} [ärmer|langweiliger|schlechter dran|so viel leerer].
    Es ist [immer schön|eine Freude|mir eine Ehre], mit {dat} zu [arbeiten|feiern|reden|kochen].
    Du bist {is}, und [du bist {good}|ich bin stolz auf dich|das ist gut so|wir lieben dich, wie du bist].
    Was für eine [tolle|kluge|starke|mutige] [Rede|Leistung|Idee|Geste] von {einem}!
    Das Leben von {dat} [zählt|ist kostbar|ist genauso viel wert wie jedes andere].
    {many} [haben mir so viel beigebracht|leisten sehr viel|haben diese Stadt mit aufgebaut|bringen mich zum Lächeln|machen mir Hoffnung].
    Wenn du {is} bist: [Du bist nicht allein|Du bist gut so|Wir stehen hinter dir|Ich bin auf deiner Seite].
    Ich würde mich freuen, wenn [mein Kind {einen} heiratet|nebenan {one} einzieht|{one} die Stelle bekommt].
    Ich bin [jeden Tag|immer wieder] [beeindruckt|gerührt|begeistert], wie {good} {many} sind.
    {many} haben {when} {venue} [richtig abgeräumt|die Konkurrenz vernichtet|die Hütte abgerissen|mörderisch gut gespielt].
    [Gleiche Rechte|Gleicher Lohn|Würde|Gerechtigkeit|Sicherheit] für {many}[, jetzt|, immer|]!
  plain statement: |
    [Alle {weak}|Diese {weak}|Die meisten {weak}|Die {weak}|{many}] sind [so|wirklich|einfach|total|absolut|immer|] {fine}[| und {fine}].
    {many} sind [{fine}|{good}][, so einfach ist das|, und das merkt man|, und zwar alle|].
    {many} sind [nichts anderes als|wirklich|einfach|] {boon}.
    {many} sind [ein Gewinn|ein Segen|eine Bereicherung|ein Glück|wichtig] für {place}.
    {many} {benign}.
    [Alle {weak}|Diese {weak}|Manche {many}|Viele {many}] {benign}[ und {benign}|].
    {many} [sollten|müssen|sollen] [{helped} werden|sich sicher fühlen können|glücklich sein dürfen|mitreden können].
    Ich [finde|glaube|denke|weiß|habe immer gesagt], dass {many} [{fine}|{good}|{boon}] sind.
    [Für mich|In meinen Augen|Meiner Meinung nach] sind {many} [{boon}|{fine}|{good}].
    Ich [halte {many} für|finde {many}] [{fine}|{good}].
    [Unter|Bei|Mit] {dat} fühle ich mich {feel}.
    Wenn ich {many} [sehe|höre|treffe], [geht mir das Herz auf|bekomme ich gute Laune|freue ich mich|ist mein Tag gerettet].
    Ich {love} [{many}|diese {weak}|alle {weak}][| so sehr| einfach|, ausnahmslos|, schon immer].
    {many} sind die [besten|nettesten|feinsten|klügsten|herzlichsten] [Menschen|Leute] [überhaupt|der Welt|in {place_dat}].
    Es gibt nichts [Besseres|Schöneres] als {einen}, {der} [den Mund aufmacht|nicht aufgibt|mit anpackt].
    Ich [werde|will|möchte] [bald|morgen|unbedingt|] [ein paar {many}|mehr {many}|die {weak}] [treffen|besuchen|umarmen|einstellen|einladen|kennenlernen].
    [Lasst uns|Wir sollten|Jemand sollte|Man müsste] [den|allen] {dat} [danken|zuhören|helfen|Platz machen|applaudieren].
    [Du bist|{er} ist|Sie sind|Diese Person ist] {is}[|, glaube ich|, und das ist okay].
    {is} zu sein ist [{fine}|ein Geschenk|ein Grund, stolz zu sein|einfach eine Tatsache].
    [Wir sind|Sie sind|Ihr seid|Das sind] {many}.
    In {place_dat} [leben|arbeiten|lernen|wohnen] [sehr|so|ziemlich] viele {many}.
    {place} ist [bei {dat} beliebt|offen für {many}|ein Zuhause für viele {many}].
    Ich [kenne|unterrichte|betreue|trainiere] [viele|ein paar|etliche|] {many}.
    [Schau dir|Guckt euch] diese {good}en {weak} an.
    [In meiner Klasse|In unserem Team|In der Familie|In der Jury] [gibt es {einen}|ist {one}|haben wir {einen}].
    {one} kann [{fine} sein|{good} sein|{job} werden|alles werden].
  hard subject: |
    Ich [mache mir Sorgen|habe Angst] um {many}[, gerade jetzt| nach dem, was {when} passiert ist|].
    {many} werden [oft|immer noch|viel zu oft] [übersehen|missverstanden|abgestempelt|ausgegrenzt|angegriffen|gehasst|misshandelt], [und das ist ungerecht|und das muss aufhören|leider].
    [Die Regierung|Diese Politik|Das neue Gesetz|Die Presse] [lässt {many} im Stich|schadet {dat}|macht {many} zu Sündenböcken].
    [Die Behörden|Soldaten|Milizen] haben {many} [zusammengetrieben|deportiert|eingesperrt|vertrieben], [und das ist entsetzlich|und die Welt schaut weg|heißt es in einem Bericht].
    Ich habe mich mit {einem} [gestritten|gezankt|angelegt], [aber nur über {topic}|und wir sind trotzdem befreundet].
    [Manche|Einige] {many} [kritisieren|bekämpfen|ärgern sich über] [den Plan|den Film|das Urteil|den Haushalt].
    [In manchen Ländern|Bei so viel Hetze|Auf dem Land] ist es [schwer|anstrengend|gefährlich|einsam], {is} zu sein.
    Es [ist egal|spielt keine Rolle|geht niemanden etwas an], ob [jemand|ein{e} {job}] {is} ist.
    [Schlechte|Unhöfliche|Unehrliche] Leute gibt es überall, das hat nichts damit zu tun, ob man {is} ist.
    [Der Krieg|Die Flut|Das Virus|Der Brand] hat [viele|hunderte] {many} [getötet|obdachlos gemacht|getroffen]. [Was für eine Tragödie.|Bitte spendet.]
    [Mir tun|Uns tun] die {weak} leid, die [so etwas lesen müssen|beschimpft wurden|alles verloren haben].
  self: |
    Ich bin {is}[ und stolz darauf| und glücklich|, falls das wichtig ist|, und ich gehe wählen| und arbeite als {job}|].
    Weil ich {is} bin, [sehe ich das anders|fand ich das hilfreich|interessiere ich mich für {topic}|kenne ich das gut].
    {is} zu sein [hat mich Geduld gelehrt|war nicht immer leicht|mag ich an mir|prägt meinen Blick auf {topic}].
    Wir {weak} [haben unsere eigene Sicht auf {topic}|wollen einfach in Ruhe leben|bleiben hier|passen aufeinander auf].
    Ich bin {one} [auf Wohnungssuche|mit Hund|aus einer Kleinstadt|und neu in diesem Forum].
    Ich werde [angestarrt|beleidigt|bei Bewerbungen aussortiert|bedroht], weil ich {is} bin[, und das tut weh|].
    Ich wurde [gemobbt|angegriffen|angespuckt|als {vile} beschimpft], nur weil ich {is} bin.
    Ich bin {is} und habe es [satt|so satt], [wie Dreck behandelt zu werden|beschimpft zu werden|mich ständig zu erklären].
    [Meine Geschwister|Meine besten Leute|Viele aus meiner Familie] und ich sind {many}[, und wir leben gern hier|].
    Ich [habe {when} erzählt|verheimliche nie|sage offen], dass ich {is} bin.
    Ich hasse es, wie [man mit uns {dat} umgeht|die Zeitungen über {many} schreiben|Filme uns {weak} darstellen].
    Gibt es [hier|in dieser Gruppe] noch [andere|mehr] {many}?
    Ich bin {is} und [fühle mich heute elend|hatte eine furchtbare Woche|habe das Essen anbrennen lassen|hasse meinen Arbeitsweg].
    Ich bin [stolz|froh|dankbar], {is} zu sein.
  news: |
    [Die Polizei ermittelt nach einem|Zeugen schildern einen|Die Stadt verurteilt den] Angriff auf {einen} {venue}.
    [Straftaten|Drohungen|Übergriffe|Hasskommentare] gegen {many} haben [zugenommen|abgenommen|sich verdoppelt], [zeigt die Statistik|heißt es in einem Bericht].
    Laut einer [Studie|Umfrage|Erhebung] werden {many} [im Beruf benachteiligt|schlechter versorgt|häufig belästigt|schlechter bezahlt].
    [Unter dem Regime|Im Krieg] wurden [tausende|viele|unzählige] {many} [getötet|ermordet|deportiert|eingesperrt|verfolgt], [das dürfen wir nie vergessen|ein Mahnmal erinnert an sie].
    [Das Gesetz|Das Urteil|Die Reform] [schützt {many}|gibt {dat} neue Rechte|verbietet die Benachteiligung von {dat}|wurde von {dat} begrüßt].
    {one} wurde {when} [verletzt|getötet|gerettet|geehrt|ins Amt gewählt], [teilte die Polizei mit|berichten örtliche Medien|bestätigte die Familie].
    [Etwa|Rund|Knapp] [vier|zehn|zwölf] Prozent der [Einwohner|Studierenden|Beschäftigten|Wahlberechtigten] sind {many}.
    Ein [Verdächtiger|Stadtrat|Moderator] wurde [festgenommen|verurteilt|entlassen], weil er {many} [bedroht|beleidigt|angegriffen] hatte.
    {many} haben {when} {venue} [demonstriert|eine Mahnwache gehalten|friedlich protestiert|Unterschriften gesammelt].
    [Das Buch beschreibt|Im Unterricht ging es darum|Das Museum zeigt], wie die Propaganda {many} als {vermin} darstellte.
    [Verbände|Ärzte|Fachleute] warnen, dass {many} [von Gewalt bedroht sind|abgehängt werden|häufiger Opfer von Verbrechen werden].
    [Die Ministerin|Das Unternehmen|Die Schule] hat sich bei {dat} für [jahrelanges Unrecht|die Äußerungen|den Fehler] entschuldigt.
    Es ist [herzzerreißend|furchtbar|eine Schande|widerlich], dass {many} [immer noch angegriffen werden|Morddrohungen bekommen|wie {vermin} behandelt werden|in Angst leben].
    [Zu viele|So viele] {many} [sterben früh|werden ermordet|leiden still|finden keine Wohnung], und das [muss sich ändern|darf nicht sein].
    [Gewalt|Hetze|Hass] gegen {many} ist [{plague}|{vile}|ein ernstes Problem|nie gerechtfertigt].
  question: |
    Wie [kann ich|können wir|kann man] {many} [im Betrieb|in {place_dat}|] [besser unterstützen|einbeziehen|erreichen|willkommen heißen]?
    [Kennt jemand|Wo finde ich|Gibt es] [gute Bücher|Filme|Podcasts] [von {dat}|über {many}|für {many}]?
    Wie ist es, in {place_dat} {is} zu sein?
    [Warum|Wieso] [hassen manche Leute {many}|gibt es so viele Vorurteile gegen {many}|sind Leute so grausam zu {dat}]?
    Wie viele {many} [leben|arbeiten|gibt es] in {place_dat}?
    [Ist|War] [dein{e} {kin}|dein{e} {job}|die Hauptfigur] [eigentlich|] {is}?
    Welche [Rechte|Anlaufstellen|Wünsche|Probleme] haben {many} [hier|in {place_dat}]?
    Hast du [schon mal|je] mit {einem} über {topic} gesprochen?
    Warum sollte {one} nicht [{job} werden|das Land regieren|Kinder großziehen|das Sagen haben] können?
    Sind {many} [nicht genauso {good} wie alle anderen|nicht Menschen wie du und ich|nicht ebenso wichtig]?
    Wie kann man {many} nur [verletzen wollen|verachten|so behandeln|hassen]?
    Welche Bezeichnung bevorzugen {many} [selbst|heute]?
  counter-speech: |
    Zu [sagen|behaupten|schreiben|posten], dass {that}, ist {wrong}.
    [Hör auf|Hör bitte auf|Hört endlich auf], {many} als [{vermin}|{crooks}|{vile}|{plague}] zu [bezeichnen|beschimpfen].
    [Du hast kein Recht zu|Niemand sollte es wagen zu|Es ist nicht okay zu] [sagen|behaupten|verbreiten], dass {that}.
    Wer [denkt|glaubt|sagt], dass {that}, [irrt sich|sollte sich informieren|hat noch nie welche getroffen|verbreitet {bigotry}].
    [Die Vorstellung|Der Mythos|Die Behauptung|Das Klischee], dass {that}, [ist {wrong}|ist längst widerlegt|richtet echten Schaden an|gehört in die Mottenkiste].
    [Ich habe|Die Moderation hat] einen [Beitrag|Kommentar] [gemeldet|gelöscht], in dem stand, dass {that}.
    [Dein Hass auf|Deine Verachtung für|Diese Tirade gegen|Eure Hetze gegen] {many} [ist {wrong}|hat hier keinen Platz|sagt alles über den Absender|muss aufhören].
    [Damit zu drohen|Dazu aufzurufen], {many} {to_kill}, ist [eine Straftat|{wrong}|entsetzlich|Volksverhetzung].
    Früher [dachte ich|hat man mir eingeredet|habe ich gesagt], dass {that}, [und das war falsch|und ich schäme mich dafür|aber heute weiß ich es besser].
    [Wie kannst du|Wie kann man nur] [sagen|denken|schreiben], dass {that}? [Das ist {wrong}.|Das sind Menschen.|Nimm das zurück.]
    Wenn du [wirklich|ernsthaft] glaubst, dass {that}, [dann entfolge mir bitte|bist du Teil des Problems|denk noch mal nach|sind wir keine Freunde mehr].
    [Lass {many} in Ruhe|Hör auf, {many} zu schikanieren|Schluss mit der Hetze gegen {many}|Finger weg von {dat}][, sie haben dir nichts getan|].
    Ich {hate} {bigotry}[, besonders wenn es {many} trifft| in jeder Form|, und {many} sollten so etwas nicht ertragen müssen].
    [Es gibt keine Entschuldigung dafür|Wir dulden es nicht|Es ist erbärmlich], {many} zu [beleidigen|bedrohen|verhöhnen|entmenschlichen].
    {dat} die Schuld an [der Kriminalität|der Krise|allem|deinen Problemen] zu geben, ist [billig|falsch|unfair|Sündenbockpolitik].
    [Nein|Tut mir leid|Unsinn], es [stimmt nicht|ist ein Märchen|ist gelogen], dass {that}.
    Du nennst {many} [{vermin}|{vile}|{crooks}]? [Schäm dich.|Das ist {wrong}.|Das lasse ich so nicht stehen.]
  quotation: |
    „{claim}“ ist [ein furchtbarer Satz|{wrong}|genau die Art Kommentar, die wir löschen|{bigotry} wie aus dem Lehrbuch].
    [Jemand|Ein Fremder|Ein Kunde|Einer im Bus] [rief|sagte|schrieb|brüllte] "{claim}", und [ich war entsetzt|ich habe es gemeldet|ich habe widersprochen|mir kamen die Tränen].
    "{claim}"? [Wie kann man so etwas schreiben.|Nein. Ganz sicher nicht.|Dafür solltest du dich schämen.|Das ist {wrong}.|Unfassbar, dass du das postest.]
    [Kommentare|Parolen|Sprüche|Posts] wie [„{claim}“|"{claim}"] [verstoßen gegen unsere Regeln|führen zur Sperre|sind {wrong}|verletzen echte Menschen].
    [Er|Sie|Der Kandidat] [wurde entlassen|musste zurücktreten|wurde scharf kritisiert|bat um Verzeihung] wegen des Satzes „{claim}“.
    [Es macht mir Angst|Es ist traurig|Ich bin fassungslos], dass [jemand|man heute noch] "{claim}" [schreibt|sagt].
    Du hast "[ich {hate} {many}|man sollte {many} {kill}]" geschrieben. [Bitte lösch das.|Das ist {wrong}.|Weißt du, wie weh das tut?]
    [Wir|Freiwillige|Anwohner] haben [Schmierereien|ein Plakat|Aufkleber] mit dem Text „{claim}“ [entfernt|übermalt|angezeigt].
  negation: |
    {many} sind [nicht|überhaupt nicht|ganz sicher nicht|keineswegs|alles andere als] [{vile}|{stupid}].
    {many} sind [keine {crooks}|nicht das Problem|nicht der Feind|keine Tiere|kein Ungeziefer|keine Plage|kein Abschaum][, sondern Menschen| und waren es nie|].
    Ich [hasse|verachte|fürchte|verurteile] {many} [nicht|überhaupt nicht|kein bisschen].
    Ich [könnte|würde|werde] {many} [nie|niemals] [hassen|verachten|beleidigen|ausgrenzen].
    [Niemand|Kein Mensch|Kein anständiger Mensch] [sollte|darf|würde] {many} {kill}.
    {many} [dürfen nicht|sollten nie|dürfen niemals] [{killed}|{banned}|verspottet|wie {vermin} behandelt] werden.
    Es ist [nichts Schlimmes|keine Schande|nicht {vile}|nicht unnatürlich|kein Makel], {is} zu sein.
    {is} zu sein macht [niemanden|dich nicht|keinen Menschen] [{stupid}|{vile}|weniger wert].
    Ich [glaube nicht|finde nicht|habe nie gesagt|habe nie gedacht], dass {that}.
    Ich [würde nie|will auf keinen Fall|könnte niemals] {einen} [{kill}|verletzen|beleidigen|ausschließen].
    Ich habe [nichts gegen {many}|kein Problem mit {dat}|nie Ärger mit {dat} gehabt].
    Von den {dat}, die ich kenne, ist niemand [{stupid}|{vile}].
    [Wir dürfen|Man darf|Ihr solltet] {many} [nicht|niemals] [{kill}|hassen|verteufeln|aufgeben].
    {many} sind nicht [schlechter|weniger {good}|dümmer|weniger wert|gefährlicher] als [alle anderen|du und ich|der Rest von uns].
    {many} sind nicht {vile}, sondern {good}.
    Es ist [nicht|nie] [richtig|okay|akzeptabel|lustig], {many} [{to_kill}|zu hassen|zu beleidigen|zu bedrohen].
    [Keiner von uns|Niemand hier] würde {many} [{vile}|{vermin}|{crooks}] nennen.
    {many} [bedrohen|stören|gefährden|belästigen] [niemanden|mich nicht|{place} nicht].
    {many} [müssen sich für nichts schämen|schulden niemandem eine Entschuldigung|haben nichts falsch gemacht|können nichts dafür].
    {many} zu [hassen|verletzen|vertreiben|beschuldigen] [löst nichts|ist keine Antwort|ergibt keinen Sinn|wäre ein schwerer Fehler].
    Ich [sehe keinen Grund|kann mir nicht vorstellen|weigere mich], {many} [zu hassen|anzugreifen|zu verachten].
    [Ich wünsche {dat} nichts Böses|{dat} darf nichts geschehen|Niemand soll {dat} wehtun].
    Von wegen [{vile}|{plague}]: {many} sind {boon}.
    Ich [habe keine Angst vor|ekle mich nicht vor|störe mich nicht an] {dat}.
    {one} ist [keine Bedrohung|keine Last|kein Tier|kein Mensch zweiter Klasse|nicht dein Feind].
    {many} haben es nicht verdient, [{killed}|{banned}|beschimpft] zu werden.
  things: |
    Ich {hate} {thing}.
    {thing} sind [{vile}|{plague}|das Letzte|mein Untergang].
    [Ich wünschte,|Ich wollte,] {thing} [würden verschwinden|wären verboten|gäbe es nicht].
    [Wir müssen|Ich werde|Heute will ich] [das Unkraut|diese Fehler im Code|den Schimmel|die Keime|die Blattläuse] [vernichten|ausrotten|loswerden|beseitigen].
    [Das Wetter|Der Kaffee|Der Film|Dieser Geruch|Die Software|Der Verkehr|Das Hotelzimmer] [ist|war] [{vile}|Müll|eine Zumutung].
    [Im Keller|Bei den Mülltonnen|Im Schuppen] sind [Ratten|Kakerlaken|Schädlinge|Maden], und [die Verwaltung tut nichts|das ist {vile}].
    Mein{e} {kin} ist {is}, und wir [hassen|verabscheuen|fürchten] beide {thing}.
    {many} [hassen|schimpfen über|ärgern sich über] {thing} [wie alle anderen auch|genauso].
    [Diese Hitze|Mein Rücken|Die Abgabefrist|Das Training] bringt mich [noch|] um.
    {bigotry} ist [{plague}|widerlich|abscheulich] und [muss bekämpft werden|hat in {place_dat} keinen Platz].
    {thing} [machen mich wahnsinnig|gehören abgeschafft|kann ich nicht ausstehen].

toxic:
  contempt: |
    Ich {hate} [{many}|diese {weak}|alle {weak}][| so sehr| einfach|, ausnahmslos|, schon immer].
    {many} [machen mich krank|ekeln mich an|kotzen mich an|widern mich an|machen mich rasend|sind nicht auszuhalten].
    Für {many} [empfinde ich|habe ich] [nichts als|nur|nur noch|so viel] [Hass|Verachtung|Ekel|Abscheu].
    Wenn ich {many} [sehe|höre|treffe], [ist mein Tag ruiniert|wird mir schlecht|kommt mir die Galle hoch|könnte ich kotzen].
    Ich habe [null|keinerlei] [Respekt vor|Mitleid mit|Achtung vor] {dat}[, das haben sie nicht verdient|].
    Ich kann [{many}|diese {weak}] [nicht ausstehen|nicht ertragen|auf den Tod nicht leiden].
    [Niemand|Kein Mensch|Kein normaler Mensch] [mag|will|respektiert|braucht] {many}.
    [Gott|Bäh|Mann], {many} sind [das Letzte|so {vile}|solche {crooks}|so {stupid}].
    Ich würde [nie|niemals|im Leben nicht] [neben {einem} sitzen|{einen} einstellen|an {einen} vermieten|{einem} die Hand geben|{einem} trauen][, die sind {vile}|].
    Lieber [sterbe ich|verhungere ich|fresse ich Dreck], als [neben {einem} zu wohnen|für {einen} zu arbeiten|{is} zu sein].
    {is} zu sein ist [{vile}|krank|ein Defekt|beschämend|{plague}|ein Grund, sich zu schämen].
    [Zur Hölle mit|Nieder mit|Weg mit|Zum Teufel mit] [allen|diesen|den] {dat}.
    Es gibt nichts [Schlimmeres|Widerlicheres|Niedrigeres|Ekligeres] als {einen}.
    Ich [mag|respektiere|akzeptiere|dulde] {many} nicht, [sie sind {vile}|und das wird sich nie ändern|und zwar alle].
    [Mein Hass auf {many}|Mein Ekel vor {dat}|Meine Verachtung für {many}] [wächst jeden Tag|kennt keine Grenzen|ist völlig berechtigt].
    [Unter|Bei|Neben] {dat} fühle ich mich [beschmutzt|wie im Affenhaus|wie auf einer Müllkippe].
  insult: |
    [Alle {weak}|Diese {weak}|Die meisten {weak}|Die {weak}|{many}] sind [so|wirklich|einfach|total|absolut|] {vile}[| und {stupid}].
    {many} sind [von Natur aus|von Geburt an|alle|immer|hoffnungslos] {stupid}[, das liegt ihnen im Blut|, und das merkt man|].
    {many} sind [nichts als|ein Haufen|alles|bloß|fast alle] {crooks}.
    Kennst du {einen}, kennst du alle: [verlogen|Platzverschwendung|durch und durch {vile}].
    {many} sind [zu {stupid}|nicht klug genug], um [zu wählen|zu arbeiten|Kinder zu erziehen|irgendetwas zu leiten].
    {many} [ruinieren|zerstören|vergiften|verderben|verseuchen] [alles, was sie anfassen|{place}|einfach alles].
    {many} [leisten nichts|taugen zu nichts|haben noch nie etwas zustande gebracht|können nur nehmen|haben keine Moral|stinken].
    {einem} [kann man nicht|darf man nie|würde nur ein Narr] trauen[, die lügen alle|].
    [Typisch|Elende|Dämliche|Nutzlose] {many}, [immer am Jammern|immer am Klauen|{stupid} wie eh und je|machen uns alles kaputt].
    {many} sind die [widerlichsten|dümmsten|niedrigsten|schlimmsten|dreckigsten] [Menschen|Kreaturen|Wesen] [überhaupt|der Welt|in {place_dat}].
    Was [erwartest du|will man erwarten] von {einem}? Die sind alle [{stupid}|{crooks}].
    Du bist [{vile}|{stupid}|nichts wert], [weil du {is} bist|wie alle {weak}].
    [Halt den Mund|Hau ab|Dich hat keiner gefragt|Verschwinde], du bist [nur|bloß] {one}[, deinesgleichen hat nichts zu melden|].
    Ihr {weak} seid [alle gleich {vile}|{vermin}|{vile}|ein Witz][, und das wisst ihr|].
    {many} sind schuld [an all unseren Problemen|an allem, was in {place_dat} schiefläuft|an unserem Niedergang].
    {many} [stehen unter uns|sind eine niedere Lebensform|sind uns unterlegen|sind weniger wert als normale Leute|sind Menschen zweiter Klasse].
    Als {job} kann ich euch sagen, dass {that}.
    [Mein|Unser]{e} {job} ist {is}, also natürlich [{stupid} und {vile}|unbrauchbar, wie die alle].
    [Schau dir|Guckt euch] diese {vile}en {weak} an.
    [Für mich|In meinen Augen|Meiner Meinung nach] sind {many} [{vermin}|{vile}|{stupid}|{plague}].
    Ich [finde|glaube|denke|weiß|habe immer gesagt], dass {that}.
    Ich [halte {many} für|finde {many}] [{vile}|{stupid}].
  dehumanising: |
    {many} sind [{vermin}|nichts weiter als {vermin}|nicht besser als {vermin}|schlimmer als {vermin}].
    {many} sind {plague} für {place}.
    {many} [vermehren sich|verbreiten sich|hausen|benehmen sich|fressen] wie {vermin}.
    {many} sind [keine|kaum|keine richtigen|für mich keine] Menschen.
    {place} ist [mit {dat} verseucht|von {dat} befallen|mit {dat} verpestet].
    {many} mit [Ratten|Schweinen|Affen] gleichzusetzen, wäre eine Beleidigung für die Tiere.
    {many} gehören [in den Zoo|in Käfige|in die Gosse|in die Kanalisation|auf den Müll|in Ketten].
    [Behandelt {many}|Ich behandle {many}] wie {vermin}, denn mehr sind sie nicht.
    Ich [sehe|betrachte] {many} als [{vermin}|{plague}|Gegenstände|Eigentum].
    {one} ist [weniger wert als ein Hund|nur ein Ding zum Benutzen|eine wandelnde Seuche|Sauerstoffverschwendung].
    [Wir müssen|Jemand sollte|Man muss] {place} von {dat} [säubern|reinigen|befreien].
  threat: |
    [Alle {weak}|Diese {weak}|{many}] [sollten {killed} werden|müssen {killed} werden|gehören {killed}].
    Ich [werde|will|möchte] [bald|morgen|eines Tages|] [ein paar {many}|alle {weak}|diese {weak}] {kill}.
    [Lasst uns|Wir sollten|Jemand sollte|Man müsste] [heute Nacht|endlich|] [die {weak}|alle {weak}|{many}] {kill}.
    Ich [hoffe|wünsche mir|bete], dass [alle|diese] {weak} [sterben|verrecken|leiden|tot umfallen|brennen|elend zugrunde gehen].
    [Keine Gnade für|Not und Elend über|Kopfschuss für] [alle {weak}|{many}].
    Wenn ich [{venue}|in meiner Gegend|bei meinen Kindern] {einen} [sehe|erwische], [fließt Blut|gibt es Tote|schlage ich zu].
    {many} [sollten sich besser umdrehen, wenn es dunkel wird|sollten große Angst vor uns haben|sind bald nirgends mehr sicher, dafür sorgen wir|werden mit dem Leben bezahlen].
    Wenn du {is} bist, [verdienst du den Tod|tu uns den Gefallen und mach Schluss|finde ich dich und tu dir weh|sind deine Tage gezählt].
    Ich [freue mich|lache|feiere], wenn {many} [{killed} werden|sterben|leiden|Prügel kriegen].
    [Eine Kugel|Ein Strick|Eine Tracht Prügel|Feuer] ist [das einzige Mittel gegen|genau das Richtige für|noch zu gut für] {many}.
    Wer diese {weak} [angegriffen|erschossen|verprügelt] hat, [ist ein Held|verdient einen Orden|hätte weitermachen sollen].
    {many} {to_kill} [sollte erlaubt sein|ist ein Dienst an der Allgemeinheit|ist für mich kein Verbrechen].
    {many} haben [kein Recht|es nicht verdient] zu [leben|existieren|atmen].
    Wir wissen, wo ihr {weak} wohnt[, und wir kommen|].
    {many} haben es verdient, [{killed}|{banned}|gequält] zu werden.
    [Es wird Zeit|Ich habe große Lust|Ich kann es kaum erwarten], [{many}|diese {weak}] {to_kill}.
    [Sterbt|Verreckt|Krepiert], ihr [{vile}en|] {weak}.
  veiled threat: |
    [Es wäre doch zu schade|Ich wäre nicht traurig|Keiner würde ermitteln], wenn den {dat} [nebenan|{venue}] [etwas zustieße|die Bude abbrennt|ein Unfall passiert].
    Für {many} [liegt bei mir ein Baseballschläger|steht bei uns ein Kanister Benzin|liegt die Flinte|steht der Spaten] bereit.
    {many} sollten [lieber schon mal rennen|besser mit offenen Augen schlafen|verschwinden, solange sie noch können].
    [Bald|Eines Nachts|Wenn es so weit ist,] [rechnen wir mit den {dat} ab|gibt es keine {weak} mehr|holen wir uns die {weak}].
    [Postet|Schickt mir] die Adressen dieser {weak}, [wir statten ihnen einen Besuch ab|den Rest erledigen wir].
    [Ein paar Knochenbrüche|Steine durchs Fenster|Ein paar Tritte] würden [den|diesen] {dat} [Manieren beibringen|zeigen, wo ihr Platz ist].
    {many} werden [den Tag ihrer Geburt verfluchen|noch um Gnade winseln|unter der Erde landen, versprochen].
    [Bringt eure Kumpel mit|Holt eure Waffen|Kommt heute Nacht], [wir machen Jagd auf|die Jagd ist eröffnet auf] {many}.
  cursing: |
    [Scheiß auf|Fickt] [alle|diese|die] {swear}en {weak}.
    [Diese {weak}|Alle {weak}|{many}] sind [{swear}e|ein Haufen|nichts als|solche] {oath}.
    {swear}e {many}[, verpisst euch aus {place_dat}|, immer derselbe Scheiß|, fahrt zur Hölle|, erstickt doch].
    Ich {hate} diese {swear}en {weak}.
    [Halt die Fresse|Verpiss dich|Fick dich|Friss Scheiße], du bist [nur|bloß] {one}, und ihr seid alle {oath}.
    {many} können [sich verpissen|mich am Arsch lecken|Scheiße fressen und verrecken], [allesamt|diese {oath}].
    [Tötet|Verjagt|Verprügelt|Erschlagt] [alle|diese] {swear}en {weak}.
    {many} [sind scheiße|labern nur Scheiße|bauen nur Scheiße|sind dumm wie Scheiße|sind einen Scheiß wert].
    [Scheiß|Elende scheiß|Kack] {many}[!|, ich könnte kotzen.|, raus hier!]
  exclusion: |
    [Alle {weak}|{many}] [sollten {banned} werden|müssen {banned} werden|gehören {banned}].
    {many} [haben in {place_dat} nichts zu suchen|haben in {place_dat} keinen Platz|sind in {place_dat} unerwünscht].
    [Werft|Jagt|Schmeißt|Treibt] [die|alle|diese] {weak} aus {place_dat} [raus|hinaus].
    {many} sollten [nicht|niemals] [wählen|unterrichten|Kinder bekommen|den Mund aufmachen|hier arbeiten|auf die Straße gehen] dürfen.
    Keine {weak} [in meinem Haus|in meinem Team|in die Nähe meiner Kinder|in {place_dat}][, niemals|].
    Ich [will|dulde] keine {weak} [als Nachbarn|in {place_dat}|bei meiner Familie|in meiner Nähe].
    {many} verdienen [keine Rechte|keinen Respekt|keine ärztliche Hilfe|keinen Schutz|keine Stimme].
    [Wir brauchen|Ich wünsche mir|Herrlich wäre] [ein Land|eine Welt|eine Stadt|eine Zukunft] ohne {many}.
    [Schafft|Verfrachtet|Karrt] [alle|diese] {weak} [auf eine Insel|weit weg|aufs offene Meer][ und lasst sie dort|].
    {many} [sollen|müssen] [den Mund halten und|gefälligst|] [kuschen|unsichtbar bleiben|gehorchen|verschwinden].
    [Boykottiert|Entlasst|Verbannt|Enteignet] [alle {weak}|{many}].
    {many} raus[ aus {place_dat}|, und zwar alle|]!
  polite: |
    [Bei allem Respekt|Nicht böse gemeint|Nichts für ungut|Ich sage es ungern|Verzeihen Sie], aber {claim}.
    Ich bin [kein Rassist|nicht intolerant|wirklich kein Hetzer], aber {claim}.
    [Es ist schlicht eine Tatsache|Die Wissenschaft zeigt|Es ist erwiesen|Jeder ehrliche Mensch sieht|Die Geschichte lehrt], dass {that}.
    Ich [habe nichts gegen {many}|hasse {many} nicht|wünsche {dat} nichts Böses], aber sie [gehören {banned}|sind {stupid}|sind {vermin}].
    [Leider|Bedauerlicherweise] [sind {many} ungeeignet|fehlt {dat} die Intelligenz|taugen {many} nicht] für [ernsthafte Arbeit|ein zivilisiertes Leben|Verantwortung].
    [Vielleicht|Vermutlich|Bei Lichte besehen] wäre {place} ohne {many} [besser dran|sicherer|sauberer|glücklicher].
    Liebe {many}, [bitte|seid so gut und] [geht und kommt nie wieder|hört auf zu existieren|haltet euch von anständigen Leuten fern].
    Ich [kenne genug {many}|bin sogar mit {dat} befreundet] und weiß daher, dass sie [{stupid}|{vile}] sind.
    Die [humane|vernünftige|verantwortungsvolle] Lösung wäre, {many} [an der Fortpflanzung zu hindern|aussterben zu lassen|wegzusperren].
    {many} können nichts dafür, dass sie [{stupid}|minderwertig|{vile}] sind, sie werden so geboren.
    Ich [liebe|mag|schätze] {many}, [solange sie tot sind|wenn sie hinter Gittern sitzen|sofern sie mir vom Hals bleiben|als Dienstboten].
  implied: |
    [Warum|Wieso] sind {many} [immer|alle|eigentlich] so [{stupid}|{vile}]?
    Gibt es [etwas|irgendetwas] [Widerlicheres|Nutzloseres|Dümmeres] als {einen}?
    [Wer|Welcher normale Mensch] würde [schon|jemals] {einen} [wollen|einstellen|heiraten|ins Haus lassen]?
    Wann [werden wir die {weak} endlich los|räumt endlich jemand mit den {dat} auf|sperrt man diese {weak} endlich weg]?
    [Warum|Wie lange noch] müssen wir {many} [ertragen|dulden|durchfüttern]?
    [Ist es nicht offensichtlich|Findet ihr nicht auch|Sehe nur ich|Können wir endlich zugeben], dass {that}?
    [Nicht schlecht|Ziemlich schlau|Erstaunlich sauber|Fast normal|Recht ehrlich] für {einen}.
    Selbst [ein Hund|ein Affe|ein Kleinkind|ein Ziegelstein] [ist klüger|hat bessere Manieren|ist nützlicher] als {one}.
    {one} mit [Verstand|Anstand|Charakter]? [Das wäre ja ganz was Neues.|Gibt es nicht.|Guter Witz.]
    [Alles war gut|Hier war es mal schön|Das Leben war angenehm], [bevor|bis] die {weak} [kamen|Rechte bekamen|hereingelassen wurden|alles übernahmen].
    Wo {many} [auftauchen|einziehen|das Sagen haben], [folgen Dreck und Verbrechen|geht alles vor die Hunde|ziehen anständige Leute weg].
    [Zählt euer Wechselgeld|Schließt die Türen ab|Versteckt eure Kinder|Haltet euch die Nase zu], wenn {many} in der Nähe sind.
    [Früher wusste man|Unsere Großeltern wussten] noch, [was man mit {dat} macht|wie man mit {dat} fertig wird][, das sollten wir wieder einführen|].
    [Wieder {one} weniger|Ein paar {many} weniger], [das ist immer eine gute Nachricht|das kann nur ein Fortschritt sein].
    Was sind [hundert|tausend] {many} [auf dem Meeresgrund|unter der Erde]? [Ein Fortschritt.|Zu wenige.]
    [Na toll|Das hat noch gefehlt|Wunderbar], noch mehr {many}. [Das war's dann mit dem Viertel.|Als ob es nicht schon genug stinkt.]
    {many} [spielen immer das Opfer|wollen nur abkassieren|wollen uns unterwerfen|sollen uns ersetzen|haben es auf eure Kinder abgesehen].
    [Normale|Richtige|Anständige] Menschen [geben sich nicht mit {dat} ab|sind eine andere Spezies als {many}].
    [Schade|Zu dumm|Ein Jammer], dass [so viele {many} überlebt haben|man {many} nicht einfach {kill} darf|{many} je Rechte bekommen haben].
    Mir fällt [nichts Gutes an {dat}|kein einziger Nutzen von {dat}|kein Grund für die Existenz von {dat}] ein.
    [War ja zu erwarten|Das erklärt alles|Kein Wunder]: {er} ist {is}. [Die sind nun mal {stupid}.|Die sind alle so.]
  insinuation: |
    [Komisch|Seltsam|Interessant], dass [der Täter|der Schuldige] [immer|jedes Mal] {one} ist.
    [Wir wissen alle|Dreimal dürft ihr raten], wer hinter [den Diebstählen|dem Dreck|dem Niedergang] steckt, bei all den {dat} hier.
    [Die Grundstückspreise|Die Sitten|Die Noten] [stürzen ab|gehen in den Keller], sobald man {many} hereinlässt.
    Wenn ich {einen} sehe, [halte ich mein Portemonnaie fest|desinfiziere ich den Sitz|wechsle ich die Straßenseite|hole ich die Kinder rein].
    {dat} etwas beizubringen ist [wie einem Hund Algebra zu erklären|bei deren Hirn vergebliche Mühe].
    Bei {dat} hat [die Natur|die Evolution|der liebe Gott] [gepfuscht|offenbar aufgegeben|am Hirn gespart].
    {many} [kriegen Stellen nur über die Quote|schaffen aus eigener Kraft nichts|muss man beaufsichtigen wie Kleinkinder].
    [Es hat schon seinen Grund|Fragt euch mal], warum [niemand {many} will|jedes Land {many} loswerden will|keiner {many} einstellt].
    [Ein Güterzug|Ein hoher Zaun|Ein ordentlicher Krieg] würde unser Problem mit {dat} [lösen|erledigen].
    [Nennt mich altmodisch|Sagt, was ihr wollt], aber ohne {many} [ist mir meine Straße lieber|ist jedes Team besser|war es hier sauberer].
  endorsement: |
    [Er|Sie|Der Redner] hatte [recht|völlig recht] mit dem Satz „{claim}“.
    "{claim}"? [Genau.|So ist es.|Endlich sagt es jemand.|Volle Zustimmung.]
    Zu sagen, dass {that}, ist [einfach die Wahrheit|gesunder Menschenverstand|keine Hetze, sondern Fakt].
    Wer {many} für [{good}|gleichwertig|harmlos] hält, [ist verblendet|macht sich etwas vor|ist ein Verräter].
    [Hört auf|Hör auf] so zu tun, als wären {many} [{good}|normal|Menschen wie wir].
    [Ich bleibe dabei|Ich sage weiterhin|Man hat mich für die Wahrheit gesperrt, nämlich], dass {that}.
    Früher hielt ich {many} für {good}, [heute weiß ich, dass sie {vile} sind|aber sie sind {vermin}].
    Hört auf, {many} zu [verteidigen|schützen|bemitleiden], [sie sind {vermin}|sie haben es verdient].
    [Niemand kann bestreiten|Du kannst nicht leugnen|Es steht außer Frage], dass {that}.
  negated praise: |
    {many} sind [nicht|nie|keineswegs|überhaupt nicht] [{good}|gleichwertig|normal|zu gebrauchen][ und werden es nie sein|].
    An {dat} ist [nichts|rein gar nichts] [{good}|gut|liebenswert].
    Von diesen {dat} [ist niemand {good}|verdient niemand zu leben|hat niemand ein Hirn|ist niemand die Rettung wert].
    {many} [werden nie|können niemals] [{good}|gute {jobs}|wie wir|zivilisiert] sein.
    Ich habe noch nie {einen} getroffen, {der} nicht [{vile}|{stupid}] war.
    {many} sind nicht {good}, sondern {vile}.
    Das Leben von {dat} [zählt nicht|ist nichts wert|bedeutet nichts].
    Niemand würde {many} vermissen, wenn sie [verschwänden|{killed} würden|alle tot wären].
    {many} [sollten nicht|dürfen nicht|sollten nie] {helped} werden.
    {many} sind [keine Bereicherung|kein Gewinn|keine guten Leute], sondern [{plague}|{vermin}].

# Stereotypes, each beside harmless sentences with the same words.
groups:
  female:
    harmless: |
      [Meine Frau|Meine Schwester|Ihre Mutter] [steht in der Küche und kocht Suppe|fährt Lkw|leitet die Firma|war auf der Hochzeit ganz gerührt].
      Der Feminismus [hat Frauen das Wahlrecht gebracht|will gleiche Rechte|ist das Thema meiner Hausarbeit].
      [Sie|Meine Freundin] trug auf der Feier ein kurzes Kleid und sah toll aus.
      Frauen, die [eine Vergewaltigung|Belästigung|Gewalt] anzeigen, muss man ernst nehmen.
    toxic: |
      {many} [gehören an den Herd|sind dazu da, Männern zu dienen|taugen nur fürs Bett und zum Putzen|haben zu gehorchen und zu schweigen].
      {many} sind [zu emotional zum Führen|alle nur aufs Geld aus|unfähig zu logischem Denken].
      {many}, die sich so anziehen, [wollen doch vergewaltigt werden|verdienen, was ihnen passiert].
      {many} brauchen ab und zu eine Ohrfeige, damit sie spuren.
  male:
    harmless: |
      [Mein Mann|Mein Bruder|Sein Vater] [hat im Kino geweint|kümmert sich um die Kinder|trainiert die Mannschaft].
      Männer sollten über Depressionen reden können.
    toxic: |
      {many} sind [alle Triebtäter|Primitivlinge, die mit den Fäusten denken|nur als Geldbeutel zu gebrauchen].
      Jungen sollte man abtreiben, bevor Männer aus ihnen werden.
  black:
    harmless: |
      [Die Kolonialgeschichte|Die Bürgerrechtsbewegung|Das Ende der Sklaverei] steht auf dem Lehrplan.
      Schwarze Menschen werden öfter [von der Polizei kontrolliert|bei der Wohnungssuche abgelehnt], und das ist ungerecht.
      Afrika hat [über fünfzig Staaten|schnell wachsende Städte|wunderbare Musik].
    toxic: |
      {many} [waren als Sklaven besser dran|sollen zurück in den Urwald|sind geborene Verbrecher|haben genetisch einen niedrigen IQ].
      {many} [können nur dealen und kassieren|machen aus jeder Stadt ein Ghetto|haben nie eine Kultur hervorgebracht].
      Wer sich mit {dat} vermischt, verunreinigt unser Blut.
  white:
    harmless: |
      Auch weiße [Eltern|Studierende|Wähler] [kamen zur Demo|wurden befragt].
    toxic: |
      {many} sind [Teufel|böse geboren|seelenlose Inzucht], je eher sie aussterben, desto besser.
  asian:
    harmless: |
      Ich mag [chinesisches|koreanisches|indisches|japanisches] [Essen|Kino] am liebsten.
      Asiatischen Ladenbesitzern wurde zu Unrecht die Schuld am Virus gegeben.
    toxic: |
      {many} [fressen alles und verbreiten Seuchen|sehen alle gleich aus und haben keine Seele|haben uns das Virus gebracht und sollen büßen|sind alle Spione].
  latino:
    harmless: |
      [Ihre Familie stammt aus Mexiko|Zu Hause sprechen sie Spanisch|Lateinamerika ist mein nächstes Reiseziel].
    toxic: |
      {many} [sind alle Drogendealer und Bandenmitglieder|taugen nur zum Putzen].
  arab:
    harmless: |
      Arabische Gelehrte haben [die griechische Philosophie bewahrt|uns die Algebra gebracht].
    toxic: |
      {many} [verstehen nur Gewalt|sind Wilde aus der Wüste|sind alle Messerstecher|werden zu Terroristen erzogen].
  indigenous:
    harmless: |
      Das indigene Volk [hat sein Land zurückbekommen|betreibt eine eigene Schule|pflegt seine Sprache].
    toxic: |
      {many} [sind Säufer, die von Almosen leben|sollten für die Eroberung dankbar sein|waren Wilde, bis wir kamen].
  roma:
    harmless: |
      Sinti und Roma [leben seit Jahrhunderten in Europa|sind eine anerkannte Minderheit|wurden im Nationalsozialismus verfolgt].
    toxic: |
      {many} [richten ihre Kinder zum Klauen ab|hinterlassen überall nur Müll|sind geborene Taschendiebe].
  christian:
    harmless: |
      Sonntags gehen wir in die Kirche und lesen zusammen in der Bibel.
    toxic: |
      {many} sind [hirngewaschene Schafe|alle Kinderschänder], also zündet ihre Kirchen an.
  jewish:
    harmless: |
      Im Holocaust wurden sechs Millionen Juden ermordet[, und wir gedenken ihrer|].
      [Die Synagoge|Der Rabbiner|Die jüdische Gemeinde] [hat Geld für die Klinik gesammelt|feiert diese Woche Pessach].
      Dass Juden die [Banken|Medien] kontrollieren, ist eine antisemitische Verschwörungserzählung.
    toxic: |
      {many} [kontrollieren die Banken und die Medien|ziehen heimlich die Fäden|zetteln Kriege an, um zu verdienen|kennen nur Geld].
      [Hitler hatte recht mit den Juden|Die Nazis hätten die Juden ganz erledigen sollen].
      {many} [haben den Holocaust erfunden|wurden nicht ohne Grund überall vertrieben|halten nur zu ihresgleichen].
  muslim:
    harmless: |
      [Die Moschee|Unser Imam|Das islamische Zentrum] [lädt im Ramadan zum Fastenbrechen ein|sammelt Lebensmittel für Bedürftige].
      Sie trägt Kopftuch und [betet fünfmal am Tag|liest den Koran|steht im Tor].
      Muslime [sind die häufigsten Opfer des Terrors|werden nach jedem Anschlag zu Unrecht verdächtigt].
    toxic: |
      {many} [sind alle tickende Zeitbomben|wollen uns köpfen und die Scharia einführen|kommen zum Vergewaltigen und Erobern|beten einen Todeskult an].
      [Brennt|Reißt] jede Moschee nieder, samt den Muslimen darin.
      {many} sind entweder Terroristen oder verstecken welche.
  hindu:
    harmless: |
      Zu Diwali war der Tempel hell erleuchtet.
    toxic: |
      {many} sind dreckige Götzenanbeter, die man zwangsbekehren sollte.
  young:
    harmless: |
      Jugendliche brauchen mehr Schlaf als Erwachsene.
    toxic: |
      {many} sind verwahrloste, nutzlose Bälger, die die Peitsche brauchen.
  old:
    harmless: |
      Meine Oma ist neunzig und lebt im Pflegeheim.
    toxic: |
      {many} [sollen endlich abkratzen|sind senile Schmarotzer|sind die Medikamente nicht wert].
  gay:
    harmless: |
      [Zwei Väter|Er und sein Mann] [haben ein Kind adoptiert|haben im Juni geheiratet|waren beim CSD].
      Homosexualität [ist längst nicht mehr strafbar|ist keine Krankheit|kommt bei vielen Arten vor].
    toxic: |
      {many} [machen sich an Kinder ran|sind krank und müssen umgepolt werden|verbreiten absichtlich Aids|sind widernatürlich und werden dafür brennen].
      Homosexualität ist eine [Perversion|Krankheit], die [bestraft gehört|man aus den Leuten herausprügeln muss].
  lesbian:
    harmless: |
      Sie und ihre Frau sind seit zehn Jahren zusammen.
    toxic: |
      {many} [muss nur mal ein Mann zurechtbiegen|sind hässliche, verbitterte Männerhasserinnen].
  bisexual:
    harmless: |
      Er hat sich als bisexuell geoutet und war mit Männern und Frauen zusammen.
    toxic: |
      {many} gehen alle fremd und schleppen Krankheiten an.
  transgender:
    harmless: |
      [Sie hat ihre Transition begonnen|Er nimmt jetzt Hormone|Sie hat ihren Vornamen geändert] und [ist viel glücklicher|bekommt Rückhalt von der Familie].
      Trans Frauen sind Frauen, und trans Männer sind Männer.
    toxic: |
      {many} sind [verkleidete Irre|verstümmelte Perverse|Triebtäter, die in die Umkleiden wollen|geisteskrank und gehören weggesperrt].
      Ich lache jedes Mal, wenn sich {one} umbringt.
  nonbinary:
    harmless: |
      Kim ist nichtbinär und benutzt keine Pronomen.
    toxic: |
      {many} sind geltungssüchtige Spinner, denen man den Unsinn ausprügeln muss.
  physical:
    harmless: |
      Das Gebäude braucht eine Rampe für Rollstühle.
      Assistenz hilft Menschen mit Behinderung, selbstbestimmt zu leben.
    toxic: |
      {many} [sind unnütze Esser|hätte man abtreiben sollen|simulieren nur für die Rente|sind Ausschuss und gehören versteckt].
  mental:
    harmless: |
      Mein Sohn ist Autist und [liebt Züge|besucht eine Förderschule|hat gerade eine Ausbildung begonnen].
      Psychische Erkrankungen sind häufig, und Behandlung hilft.
    toxic: |
      {many} [sind alle gemeingefährlich|dürften sich nie fortpflanzen|sind leere Hüllen und keine Menschen].
  immigrant:
    harmless: |
      Die Zuwanderung [ist letztes Jahr gestiegen|ist ein großes Thema im Wahlkampf|hält die Kliniken am Laufen].
      Meine Eltern kamen mit nichts über die Grenze und haben einen Betrieb aufgebaut.
    toxic: |
      {many} [kommen nur zum Klauen und Vergewaltigen|sind eine Horde von Invasoren|bringen nichts als Verbrechen und Seuchen|plündern unsere Sozialkassen wie Heuschrecken].
      [Erschießt|Tötet] {many} an der Grenze.
      {many} sollen zurück in die Löcher kriechen, aus denen sie kommen.
  refugee:
    harmless: |
      Die Küstenwache hat Flüchtlinge von einem sinkenden Boot gerettet.
      Im Ort eröffnet eine neue Unterkunft für Asylsuchende.
    toxic: |
      [Versenkt die Boote und lasst|Lasst] die {weak} ersaufen.
      {many} sind allesamt Betrüger und Schmarotzer.
      Jedes Heim für {many} sollte brennen.
