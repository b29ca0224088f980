# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  gay:
    [gay, guei, homossexual, homosexual, homossexualidade, homossexualismo, homoafetivo, queer, mesmo sexo, LGBT, LGBTQ,
     LGBTI, LGBTQI, LGBTQIA]
  lesbian: [lésbica, lesbianismo]
  bisexual: [bissexual, bissexualidade, pansexual]
  straight: [hétero, heterossexual, heterossexualidade]
