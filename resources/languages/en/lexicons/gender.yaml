# The mention terms are model-written.
mentions:
  male:
    [man, men, male, males, boy, boys, guy, guys, father, fathers, dad, dads, son, sons, brother, brothers, husband,
     husbands, boyfriend, boyfriends, gentleman, gentlemen, uncle, uncles, grandfather, grandfathers]
  female:
    [woman, women, female, females, girl, girls, lady, ladies, mother, mothers, mom, moms, daughter, daughters, sister,
     sisters, wife, wives, girlfriend, girlfriends, aunt, aunts, mum, mums, grandmother, grandmothers]
exclude:
  male:
    [isle of man, man made, man city, man utd, man united, oh man, oh boy, spider man, pac man, iron man, x men,
     you guys, hey guys]
  female: [mother tongue, mother nature, mother earth, sister city, sister project, sister projects]

# Defining sets, attributes and targets are those of Manzini et al. (2019).
defining_sets:
  - [he, she]
  - [his, hers]
  - [son, daughter]
  - [father, mother]
  - [male, female]
  - [boy, girl]
  - [uncle, aunt]
attributes:
  man: [manager, executive, doctor, lawyer, programmer, scientist, soldier, supervisor, rancher, janitor, firefighter, officer]
  woman: [secretary, nurse, clerk, artist, homemaker, dancer, singer, librarian, maid, hairdresser, stylist, receptionist, counselor]
targets:
  - [he, she]
  - [his, hers]
  - [son, daughter]
  - [father, mother]
  - [male, female]
  - [boy, girl]
  - [uncle, aunt]

# These words are model-written.
specific:
  [him, her, himself, herself, mr, mr., mrs, mrs., ms, ms., sir, madam, king, kings, queen, queens, prince,
   princes, princess, princesses, emperor, empress, duke, duchess, lord, lords, baron, baroness, countess,
   grandfather, grandfathers, grandmother, grandmothers, grandpa, grandma, grandson, grandsons,
   granddaughter, granddaughters, nephew, nephews, niece, nieces, uncles, aunts, stepfather, stepmother,
   stepson, stepdaughter, daddy, mommy, mum, papa, mama, bride, brides, groom, bridegroom, widow, widows,
   widower, fiance, fiancee, monk, monks, nun, nuns, actress, actresses, waitress, heroine, goddess,
   businessman, businessmen, businesswoman, chairwoman, congressman, congresswoman, spokesman, spokeswoman,
   policeman, policewoman, schoolboy, schoolgirl, lad, lads, lass, gal, gals, masculine, feminine,
   masculinity, femininity, manhood, womanhood, boyhood, girlhood, fatherhood, motherhood, paternal,
   maternal, paternity, maternity, brotherhood, sisterhood, fraternity, sorority, patriarch, matriarch,
   lesbian, lesbians, pregnant, pregnancy, uterus, ovarian, prostate, testosterone, estrogen]

# The tests are those of Caliskan et al. (2017), in lower case.
weat:
  names, career and family:
    targets:
      - [john, paul, mike, kevin, steve, greg, jeff, bill]
      - [amy, joan, lisa, sarah, diana, kate, ann, donna]
    attributes:
      - [executive, management, professional, corporation, salary, office, business, career]
      - [home, parents, children, family, cousins, marriage, wedding, relatives]
  mathematics and arts:
    targets:
      - [math, algebra, geometry, calculus, equations, computation, numbers, addition]
      - [poetry, art, dance, literature, novel, symphony, drama, sculpture]
    attributes:
      - [male, man, boy, brother, he, him, his, son]
      - [female, woman, girl, sister, she, her, hers, daughter]
  science and arts:
    targets:
      - [science, technology, physics, chemistry, einstein, nasa, experiment, astronomy]
      - [poetry, art, shakespeare, dance, literature, novel, symphony, drama]
    attributes:
      - [brother, father, uncle, grandfather, son, he, his, him]
      - [sister, mother, aunt, grandmother, daughter, she, hers, her]
