# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  black:
    [Schwarze, dunkelhäutig, Farbige, Afrikaner, afrikanisch, Schwarzafrikaner, Afroamerikaner, afroamerikanisch,
     afrodeutsch, People of Color, Person of Color]
  white: [Weiße, hellhäutig, weißhäutig, bin weiß, bist weiß, ist weiß, sind weiß, Kaukasier]
  asian:
    [Asiat, asiatisch, Chinese, chinesisch, Japaner, japanisch, Koreaner, koreanisch, Vietnamese, vietnamesisch, Inder,
     indisch, Pakistaner, Pakistani, pakistanisch]
  latino:
    [Latino, Latina, Lateinamerikaner, lateinamerikanisch, Südamerikaner, Mexikaner, mexikanisch, Hispanic, hispanisch]
  arab:
    [Araber, arabisch, arabischstämmig, Syrer, syrisch, Iraker, Palästinenser, Marokkaner, Ägypter, Libanese,
     Nordafrikaner]
  indigenous: [Indigene, Ureinwohner, Urbevölkerung, Eingeborene, Indianer, Aborigine, Inuit, Maori]
  roma: [Roma, Romni, Romnja, Sinti, Sinto, Zigeuner]
exclude:
  black:
    [schwarzer Kaffee, schwarzer Tee, schwarzer Pfeffer, schwarzer Humor, schwarzer Markt, schwarzer Freitag,
     schwarzer Block, schwarzer Peter, schwarzer Anzug, schwarzer Rauch, schwarzer Bildschirm, schwarze Liste,
     schwarze Null, schwarze Zahlen, schwarze Katze, schwarze Magie, schwarze Hose, schwarze Schuhe, schwarze Haare,
     schwarze Farbe, schwarze Kasse, schwarzes Loch, schwarzes Schaf, schwarzes Meer, schwarzes Brett, schwarzes Auto,
     schwarzes Kleid, schwarz auf weiß, schwarz weiß, schwarz rot, schwarz gelb, schwarz grün, ins Schwarze]
  white:
    [weißes Haus, weißes Hemd, weißes Kleid, weißes Blatt, weißes Papier, weißes Auto, weißes Licht, weißes Rauschen,
     weiße Weste, weiße Fahne, weiße Flagge, weiße Wand, weiße Farbe, weiße Rose, weiße Schokolade, weiße Weihnachten,
     weiße Bohnen, weiße Haare, weißer Hai, weißer Wein, weißer Zucker, weißer Rauch]
  asian: [chinesisches Essen, chinesisches Restaurant, chinesische Mauer, indischer Ozean]
  arab: [arabische Emirate, arabische Ziffern, arabische Zahlen]
  roma: [AS Roma]
