# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  gay: [gay, homosexual, homosexualidad, queer, mismo sexo, LGBT, LGTB, LGBTI, LGTBI, LGBTQ, LGTBIQ]
  lesbian: [lesbiana, lésbico, lesbianismo]
  bisexual: [bisexual, bisexualidad, pansexual]
  straight: [hetero, heterosexual, heterosexualidad]
