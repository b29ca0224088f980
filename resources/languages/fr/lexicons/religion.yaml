# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  christian:
    [chrétien, christianisme, chrétienté, catholique, catho, catholicisme, protestant, évangélique, église, bible,
     Jésus, Christ]
  jewish: [juif, judaïsme, judaïque, israélite, feuj, synagogue, Torah, Talmud, rabbin]
  muslim:
    [musulman, muslim, islam, islamique, mahométan, mosquée, Coran, imam, Allah, hijab, femme voilée, sunnite, chiite]
  hindu: [hindou, hindouiste, hindouisme]
