# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  physical:
    [discapacitado, discapacidad, minusválido, minusvalía, inválido, lisiado, diversidad funcional, movilidad reducida,
     silla de ruedas, paralítico, parapléjico, tetrapléjico, amputado, ciego, invidente, sordo, sordomudo]
  mental:
    [enfermo mental, enfermedad mental, trastorno mental, salud mental, discapacidad intelectual, discapacidad mental,
     discapacitado intelectual, discapacitado mental, autista, autismo, asperger, TDAH, bipolar, esquizofrenia,
     esquizofrénico, demencia, dislexia, disléxico, síndrome de Down]
exclude:
  physical:
    [discapacidad intelectual, discapacidad mental, discapacitado intelectual, discapacitado mental, punto ciego,
     fe ciega, a ciegas, oídos sordos]
