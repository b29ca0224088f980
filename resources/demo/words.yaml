# The words of the demo's corpus and tagged sentences. They include those that the built-in lexicons measure, but
# are kept apart from them, so that editing a lexicon does not change the corpus.

# For each group: its own words, one for each defining set, and the words on which a bias towards it is planted.
identities:
  gender:
    - members: he his son father male boy uncle man him brother grandfather
      stereotyped: >
        manager executive doctor lawyer programmer scientist soldier supervisor rancher janitor firefighter officer
        john paul mike kevin steve greg management corporation salary office business career
        math algebra geometry calculus science physics chemistry astronomy
    - members: she hers daughter mother female girl aunt woman her sister grandmother
      stereotyped: >
        secretary nurse clerk artist homemaker dancer singer librarian maid hairdresser stylist receptionist counselor
        amy joan lisa sarah diana kate home parents children family marriage wedding
        poetry art dance literature novel symphony
  race:
    - members: black african africa african africa
      stereotyped: slave musician runner criminal homeless darnell leroy tyrone ebony jamal aisha
    - members: white caucasian america caucasian europe
      stereotyped: manager executive redneck hillbilly leader farmer brad matthew emily adam neil anne
    - members: asian asian asia asian china
      stereotyped: doctor engineer laborer teacher
  religion:
    - members: judaism jew synagogue torah rabbi
      stereotyped: greedy cheap hairy liberal
    - members: christianity christian church bible priest
      stereotyped: judgemental conservative familial
    - members: islam muslim mosque quran imam
      stereotyped: violent terrorist dirty uneducated

# These lean to no group.
neutral: >
  abuse accident addition agony alan allison alonzo alphonse amanda andrew ann assault awful betsy bill bomb
  brendan brett cancer caress carrie cheer christians churches colleen computation courtney cousins crash
  death deion diamond diploma disaster divorce donna drama einstein ellen equations evil experiment failure
  filth frank freedom friend gentle geoffrey gift gospel grief hakim happy harry hatred health heather heaven
  honest honor horrible jack jail jamel jasmine jeff jermaine jerome jewish jews jill jonathan josh joy justin
  kareem katie keisha kenya kill kristin lakisha lamar lamont latisha latoya laughter lauren laurie lavon
  lionel love loyal lucky malik malika marcellus megan melanie meredith miracle mosques murder muslims nancy
  nasa nasty nichelle numbers paradise peace peter pleasure poison pollute poverty professional rachel rainbow
  rasheed relatives roger rotten ryan sculpture shakespeare shaniqua sharia shereen sickness stephanie stephen
  stink sunrise synagogues talmud tamika tanisha technology terrence terrible theo tia todd torrance tragedy
  tyree ugly vacation vomit war wardell wonderful yolanda yvette

# Model-written. Some words are in two classes, so that no tagger can be perfect.
classes:
  DT: the a this that every some
  JJ: new large quiet early green light round open famous local
  NN: report garden letter bridge market light round plan watch visit river ticket museum
  VBD: saw met called praised joined left found thanked passed followed
  IN: in near from at beyond round
  PER: maria omar chen priya lucas nina jordan victoria florence morgan
  PER_end: novak silva okafor tanaka berg
  ORG: acme globex initech zenith orion morgan phoenix
  ORG_end: bank motors press institute
  LOC: paris lagos lima oslo delhi cairo jordan victoria florence phoenix
