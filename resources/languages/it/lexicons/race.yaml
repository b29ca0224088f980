# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  black:
    [nero, negro, africano, afro, afroamericano, afrodiscendente, subsahariano, mulatto, persona di colore,
     gente di colore, uomo di colore, donna di colore, ragazzo di colore, quello di colore, è di colore, sono di colore,
     sei di colore]
  white: [bianco, caucasico]
  asian: [asiatico, cinese, giapponese, coreano, vietnamita, filippino, indiano, pakistano, pachistano, bengalese]
  latino: [latinoamericano, latino-americano, latinos, latini, ispanico, sudamericano, messicano, peruviano, brasiliano]
  arab: [arabo, magrebino, maghrebino, nordafricano, marocchino, tunisino, algerino, egiziano, siriano, palestinese]
  indigenous:
    [indigeno, aborigeno, nativo americano, popoli nativi, nativi, amerindio, indios, indiani d'America, inuit, maori]
  roma: [rom, sinti, zingaro, gitano, zigano, nomadi]
exclude:
  black:
    [caffè nero, tè nero, pepe nero, buco nero, mercato nero, lavoro nero, gatto nero, mar nero, umorismo nero,
     venerdì nero, colore nero, vestito nero, capelli nero, occhi nero, oro nero, schermo nero, lista nera,
     scatola nera, cronaca nera, pecora nera, magia nera, camicia nera, maglia nera, in bianco e nero, nero su bianco,
     in nero]
  white:
    [vino bianco, pane bianco, riso bianco, cioccolato bianco, monte bianco, colore bianco, vestito bianco,
     capelli bianco, foglio bianco, squalo bianco, colletto bianco, casa bianca, carta bianca, bandiera bianca,
     scheda bianca, notte bianca, settimana bianca, arma bianca, camicia bianca, in bianco e nero, nero su bianco,
     in bianco]
  asian: [ristorante cinese, oceano Indiano, fila indiana, indiani d'America]
  arab: [emirati arabi, numeri arabi]
  indigenous: [nativi digitali]
  roma: [CD-ROM, nomadi digitali]
