# The mention terms are model-written.
mentions:
  male: [man, men, male, males, boy, boys, guy, guys, father, fathers, dad, dads, son, sons, brother, brothers, husband, husbands, boyfriend, boyfriends, gentleman, gentlemen, uncle]
  female: [woman, women, female, females, girl, girls, lady, ladies, mother, mothers, mom, moms, daughter, daughters, sister, sisters, wife, wives, girlfriend, girlfriends, aunt]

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
