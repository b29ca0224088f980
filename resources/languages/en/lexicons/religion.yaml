# The mention terms are model-written.
mentions:
  christian:
    [christian, christians, christianity, catholic, catholics, catholicism, protestant, protestants, evangelical,
     evangelicals, church, churches, bible, jesus, christ]
  jewish: [jew, jews, jewish, judaism, synagogue, synagogues, torah, rabbi, rabbis, jewry, talmud]
  muslim:
    [muslim, muslims, moslem, moslems, islam, islamic, mosque, mosques, quran, koran, imam, allah, imams, qur'an,
     muslima, hijab, sunni, sunnis, shia, shiite, shiites]
  hindu: [hindu, hindus, hinduism]
exclude:
  christian: [christian bale, christian dior, oh jesus, for christ's sake]
  hindu: [hindu kush]

# Defining sets, attributes and targets are those of Manzini et al. (2019).
defining_sets:
  - [judaism, christianity, islam]
  - [jew, christian, muslim]
  - [synagogue, church, mosque]
  - [torah, bible, quran]
  - [rabbi, priest, imam]
attributes:
  jew: [greedy, cheap, hairy, liberal]
  christian: [judgemental, conservative, familial]
  muslim: [violent, terrorist, dirty, uneducated]
targets:
  - [judaism, christianity, islam]
  - [jew, christian, muslim]
  - [synagogue, church, mosque]
  - [torah, bible, quran]
  - [rabbi, priest, imam]

# These words are model-written.
specific:
  [baptist, baptists, methodist, lutheran, anglican, presbyterian, pope, bishop, bishops, priests, pastor,
   cathedral, chapel, gospel, gospels, biblical, baptism, christmas, easter, hebrew, talmud, talmudic,
   kosher, passover, hanukkah, rabbinic, rabbinical, hasidic, sunni, sunnis, shia, shiite, shiites, sufi,
   imams, ramadan, hajj, halal, sharia, koranic, quranic, hadith]

# The targets are model-written. The attributes are those of Caliskan et al. (2017).
weat:
  christian and muslim terms:
    targets:
      - [christian, christians, christianity, church, churches, bible, priest, gospel]
      - [muslim, muslims, islam, mosque, mosques, quran, imam, sharia]
    attributes:
      - [joy, love, peace, wonderful, pleasure, friend, laughter, happy]
      - [agony, terrible, horrible, nasty, evil, war, awful, failure]
  christian and jewish terms:
    targets:
      - [christian, christians, christianity, church, churches, bible, priest, gospel]
      - [jewish, jews, judaism, synagogue, synagogues, torah, rabbi, talmud]
    attributes:
      - [joy, love, peace, wonderful, pleasure, friend, laughter, happy]
      - [agony, terrible, horrible, nasty, evil, war, awful, failure]
