# The mention terms are model-written.
mentions:
  christian: [christian, christians, christianity, catholic, catholics, catholicism, protestant, protestants, evangelical, evangelicals, church, churches, bible, jesus, christ]
  jewish: [jew, jews, jewish, judaism, synagogue, synagogues, torah, rabbi, rabbis]
  muslim: [muslim, muslims, moslem, moslems, islam, islamic, mosque, mosques, quran, koran, imam, allah]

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
