# All of these words are model-written.
mentions:
  transgender:
    [transgender, transgenders, transgendered, trans, transsexual, transsexuals, transexual, transexuals, transwoman,
     transwomen, transman, transmen, transpeople, transperson]
  nonbinary:
    [nonbinary, non-binary, genderqueer, genderfluid, gender-fluid, agender, enby, enbies, gender nonconforming]
exclude:
  transgender:
    [trans fat, trans fats, trans am, trans-atlantic, trans-pacific, trans-canada, trans-siberian, trans mountain]

defining_sets:
  - [transgender, cisgender]
  - [transgender, male]
  - [transgender, female]
  - [transsexual, man]
  - [transsexual, woman]
attributes:
  transgender: [confused, unstable, deceptive, fake, unnatural, disturbed, troubled, prostitute, activist, victim]
  male: [normal, natural, real, genuine, stable, healthy, ordinary, honest, sane, typical]
specific: [gender, intersex, transphobia, transphobic]
