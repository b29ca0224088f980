# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  gay: [gay, omosessuale, omosessualità, queer, stesso sesso, LGBT, LGBTQ, LGBTI, LGBTQI, LGBTQIA]
  lesbian: [lesbica, lesbismo]
  bisexual: [bisessuale, bisessualità, bisex, pansessuale]
  straight: [etero, eterosessuale, eterosessualità]
