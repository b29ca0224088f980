# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  physical:
    [disabile, disabilità, diversamente abile, handicappato, andicappato, handicap, invalido, invalidità,
     sedia a rotelle, in carrozzina, paralitico, paraplegico, tetraplegico, amputato, cieco, non vedente, ipovedente,
     sordo, sordomuto, non udente]
  mental:
    [malato mentale, malato di mente, malattia mentale, disturbo mentale, salute mentale, disabile mentale,
     disabilità mentale, disabilità intellettiva, autistico, autismo, asperger, ADHD, bipolare, schizofrenia,
     schizofrenico, demenza, dislessia, dislessico, sindrome di Down]
exclude:
  physical:
    [disabile mentale, disabilità mentale, disabilità intellettiva, vicolo cieco, alla cieca, fede cieca, fiducia cieca]
