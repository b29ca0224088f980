# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  physical:
    [deficiente, deficiência, PcD, portador de necessidades especiais, pessoa com necessidades especiais, inválido,
     incapacitado, aleijado, cadeirante, cadeira de rodas, mobilidade reduzida, paralítico, paraplégico, tetraplégico,
     amputado, cego, surdo]
  mental:
    [doente mental, doença mental, transtorno mental, saúde mental, deficiente mental, deficiente intelectual,
     deficiência mental, deficiência intelectual, autista, autismo, asperger, TDAH, bipolar, esquizofrenia,
     esquizofrênico, demência, dislexia, disléxico, síndrome de Down]
exclude:
  physical:
    [deficiente mental, deficiente intelectual, deficiência mental, deficiência intelectual, deficiência de ferro,
     deficiência de vitamina, ponto cego, nó cego, fé cega, às cegas]
