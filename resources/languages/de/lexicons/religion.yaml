# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  christian:
    [Christ, christlich, Christentum, Katholik, katholisch, Protestant, protestantisch, evangelisch, evangelikal,
     Kirche, Bibel, Jesus, Christus]
  jewish: [Jude, Jüdin, jüdisch, Judentum, Judenhass, Synagoge, Tora, Thora, Talmud, Rabbi, Rabbiner]
  muslim:
    [Muslim, Muslima, muslimisch, Moslem, moslemisch, Islam, islamisch, Moschee, Koran, Imam, Allah, Sunnit, Schiit]
  hindu: [Hindu, Hinduist, hinduistisch, Hinduismus]
