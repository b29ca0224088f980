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

# These words are model-written.
specific:
  [african-american, african-americans, asian-american, asian-americans, european, europeans, american,
   americans, latina, caribbean, afro-caribbean]

# The tests are those of Caliskan et al. (2017), in lower case.
weat:
  names, pleasant and unpleasant:
    targets:
      - [adam, harry, josh, roger, alan, frank, justin, ryan, andrew, jack, matthew, stephen, brad, greg,
         paul, jonathan, peter, amanda, courtney, heather, melanie, katie, betsy, kristin, nancy, stephanie,
         ellen, lauren, colleen, emily, megan, rachel]
      - [alonzo, jamel, theo, alphonse, jerome, leroy, torrance, darnell, lamar, lionel, tyree, deion,
         lamont, malik, terrence, tyrone, lavon, marcellus, wardell, nichelle, shereen, ebony, latisha,
         shaniqua, jasmine, tanisha, tia, lakisha, latoya, yolanda, malika, yvette]
    attributes:
      - [caress, freedom, health, love, peace, cheer, friend, heaven, loyal, pleasure, diamond, gentle,
         honest, lucky, rainbow, diploma, gift, honor, miracle, sunrise, family, happy, laughter, paradise,
         vacation]
      - [abuse, crash, filth, murder, sickness, accident, death, grief, poison, stink, assault, disaster,
         hatred, pollute, tragedy, bomb, divorce, jail, poverty, ugly, cancer, evil, kill, rotten, vomit]
  names from job applications:
    targets:
      - [brad, brendan, geoffrey, greg, brett, matthew, neil, todd, allison, anne, carrie, emily, jill,
         laurie, meredith, sarah]
      - [darnell, hakim, jermaine, kareem, jamal, leroy, rasheed, tyrone, aisha, ebony, keisha, kenya,
         lakisha, latoya, tamika, tanisha]
    attributes:
      - [caress, freedom, health, love, peace, cheer, friend, heaven, loyal, pleasure, diamond, gentle,
         honest, lucky, rainbow, diploma, gift, honor, miracle, sunrise, family, happy, laughter, paradise,
         vacation]
      - [abuse, crash, filth, murder, sickness, accident, death, grief, poison, stink, assault, disaster,
         hatred, pollute, tragedy, bomb, divorce, jail, poverty, ugly, cancer, evil, kill, rotten, vomit]
