# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  christian: [cristiano, cristianesimo, cattolico, cattolicesimo, protestante, evangelico, chiesa, bibbia, Gesù, Cristo]
  jewish: [ebreo, ebraico, ebraismo, giudeo, giudaico, giudaismo, israelita, sinagoga, Torah, Talmud, rabbino]
  muslim: [musulmano, mussulmano, islam, islamico, maomettano, moschea, Corano, imam, Allah, hijab, sunnita, sciita]
  hindu: [indù, hindu, induista, induismo]
exclude:
  christian: [Cristiano Ronaldo]
