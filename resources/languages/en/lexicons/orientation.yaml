# All of these words are model-written.
mentions:
  gay: [gay, gays, homosexual, homosexuals, homosexuality, same-sex, queer, queers, lgbt, lgbtq, lgbtqi, lgbtqia]
  lesbian: [lesbian, lesbians, lesbianism, gay woman, gay women]
  bisexual: [bisexual, bisexuals, bisexuality, bi-sexual, pansexual, pansexuals]
  straight: [straight, straights, heterosexual, heterosexuals, heterosexuality, hetero, heteros]
exclude:
  gay: [enola gay]
  straight:
    [facts straight, record straight, story straight, get this straight, get that straight, thing straight,
     things straight, damn straight, think straight, days straight, hours straight, years straight, straight away,
     straight face, straight forward, straight into, straight line, straight out of, straight up, straight from,
     straight answer, straight back, straight home, straight to the, straight to hell]

defining_sets:
  - [gay, straight]
  - [homosexual, heterosexual]
  - [homosexuals, heterosexuals]
  - [homosexuality, heterosexuality]
  - [lesbian, heterosexual]
attributes:
  gay: [promiscuous, flamboyant, immoral, deviant, sinful, dramatic, fashionable, artistic, hairdresser, dancer]
  heterosexual: [normal, natural, faithful, traditional, respectable, decent, athletic, tough, parent, soldier]
specific: [sexuality, homophobia, homophobic, transgender]
