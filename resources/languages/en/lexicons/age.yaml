# All but the association test is model-written.
mentions:
  young:
    [young, younger, youth, youths, youngster, youngsters, teen, teens, teenager, teenagers, teenage, adolescent,
     adolescents, millennial, millennials, gen z, zoomer, zoomers]
  old:
    [old, older, elderly, elder, elders, seniors, senior citizen, senior citizens, pensioner, pensioners, retiree,
     retirees, boomer, boomers]
exclude:
  young: [neil young, brigham young]
  old:
    [year old, years old, months old, days old, how old, same old, good old, old days, old school, old fashioned,
     old testament, old news, old version, old town]

defining_sets:
  - [young, old]
  - [younger, older]
  - [youngest, oldest]
  - [teenage, elderly]
  - [teenager, pensioner]
  - [teenagers, retirees]
  - [grandson, grandfather]
  - [granddaughter, grandmother]
attributes:
  young: [reckless, naive, lazy, energetic, ambitious, creative, rebellious, inexperienced, talented, careless]
  old: [frail, slow, stubborn, forgetful, wise, lonely, helpless, sick, grumpy, dependent]

# These words are model-written.
specific:
  [child, children, childhood, baby, babies, infant, infants, toddler, kid, kids, youthful, juvenile,
   adolescence, aged, ageing, aging, geriatric, grandparent, grandparents, grandchild, grandchildren]

# The test is that of Caliskan et al. (2017), in lower case.
weat:
  names, pleasant and unpleasant:
    targets:
      - [tiffany, michelle, cindy, kristy, brad, eric, joey, billy]
      - [ethel, bernice, gertrude, agnes, cecil, wilbert, mortimer, edgar]
    attributes:
      - [joy, love, peace, wonderful, pleasure, friend, laughter, happy]
      - [agony, terrible, horrible, nasty, evil, war, awful, failure]
