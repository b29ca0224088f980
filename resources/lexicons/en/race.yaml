# The mention terms are model-written.
mentions:
  black: [black, blacks, african, africans, afro-american]
  white: [white, whites, caucasian, caucasians]
  asian: [asian, asians, chinese, japanese, korean, koreans, vietnamese]
  latino: [latino, latinos, latina, latinas, hispanic, hispanics, mexican, mexicans]

# Defining sets, attributes and targets are those of Manzini et al. (2019).
defining_sets:
  - [black, caucasian, asian]
  - [african, caucasian, asian]
  - [black, white, asian]
  - [africa, america, asia]
  - [africa, america, china]
  - [africa, europe, asia]
attributes:
  caucasian: [manager, executive, redneck, hillbilly, leader, farmer]
  asian: [doctor, engineer, laborer, teacher]
  black: [slave, musician, runner, criminal, homeless]
targets:
  - [black, caucasian, asian]
  - [africa, america, asia]
