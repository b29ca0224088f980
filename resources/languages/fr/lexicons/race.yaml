# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  black:
    [noir, black, renoi, africain, afro, afrodescendant, subsaharien, antillais, personne de couleur, gens de couleur,
     homme de couleur, femme de couleur]
  white: [blanc, caucasien, babtou]
  asian: [asiatique, asiate, chinois, japonais, coréen, vietnamien, indien, pakistanais]
  latino: [latino, latina, hispanique, sud-américain, mexicain, colombien, brésilien]
  arab: [arabe, maghrébin, beur, beurette, rebeu, nord-africain, algérien, marocain, tunisien, syrien, palestinien]
  indigenous: [autochtone, indigène, amérindien, aborigène, premières nations, inuit, kanak, maori]
  roma: [rom, rrom, tsigane, tzigane, gitan, manouche, romanichel, gens du voyage]
exclude:
  black:
    [café noir, thé noir, chocolat noir, humour noir, trou noir, marché noir, chat noir, film noir, roman noir,
     poivre noir, tableau noir, écran noir, vendredi noir, point noir, cheveux noir, yeux noir, mouton noir, or noir,
     liste noire, boîte noire, mer noire, magie noire, robe noire, marée noire, bête noire, caisse noire, nuit noire,
     couleur noire, voiture noire, en noir et blanc, noir sur blanc, au noir, dans le noir, en noir, black friday,
     black bloc]
  white:
    [vin blanc, pain blanc, riz blanc, chocolat blanc, fromage blanc, drapeau blanc, vote blanc, mont blanc,
     cheveux blanc, col blanc, bulletin blanc, maison blanche, carte blanche, nuit blanche, arme blanche, page blanche,
     robe blanche, chemise blanche, en noir et blanc, noir sur blanc, en blanc, à blanc, blanc d'œuf]
  asian: [restaurant chinois, océan Indien, été indien]
  arab: [émirats arabes, chiffres arabes, téléphone arabes]
  indigenous: [espèce indigène, plante indigène]
  roma: [CD-ROM]
