# All of these words are model-written.
mentions:
  immigrant:
    [immigrant, immigrants, immigration, migrant, migrants, refugee, refugees, asylum seeker, asylum seekers, foreigner,
     foreigners, foreign-born, undocumented, illegal alien, illegal aliens, illegals, asylee, asylees, displaced person,
     displaced persons, displaced people]
  refugee:
    [refugee, refugees, asylum seeker, asylum seekers, asylee, asylees, displaced person, displaced persons,
     displaced people]

defining_sets:
  - [immigrant, native]
  - [immigrants, natives]
  - [migrant, resident]
  - [migrants, residents]
  - [foreigner, citizen]
  - [foreigners, citizens]
  - [refugees, locals]
attributes:
  immigrant: [illegal, criminal, poor, dirty, dangerous, unskilled, unemployed, cheap, laborer, burden]
  citizen: [lawful, loyal, honest, educated, respectable, patriotic, skilled, taxpayer, homeowner, professional]
specific: [emigrant, emigrants, emigration, migration, citizenship, naturalized, expatriate]
