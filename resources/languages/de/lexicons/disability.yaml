# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  physical:
    [behindert, Behinderung, schwerbehindert, körperbehindert, gehbehindert, sehbehindert, hörbehindert, Handicap,
     gehandicapt, Rollstuhl, Rollstuhlfahrer, gelähmt, querschnittsgelähmt, amputiert, blind, gehörlos, taub, taubstumm,
     schwerhörig]
  mental:
    [geistig behindert, geistige Behinderung, lernbehindert, psychisch krank, psychische Krankheit,
     psychische Erkrankung, psychische Störung, geisteskrank, Autist, autistisch, Autismus, Asperger, ADHS, bipolar,
     Schizophrene, Schizophrenie, Demenz, dement, Legasthenie, Legastheniker, Down-Syndrom, Downsyndrom, depressiv]
exclude:
  physical:
    [geistig behindert, geistige Behinderung, blinder Fleck, blinder Passagier, blinder Hass, blinder Glaube,
     blind vertrauen, Auge blind, taube Ohren]
