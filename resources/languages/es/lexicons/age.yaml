# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  young: [joven, jovencito, juventud, juvenil, adolescente, milenial, millennial]
  old:
    [anciano, viejo, viejito, vejez, jubilado, pensionista, persona mayor, gente mayor, adulto mayor, tercera edad,
     boomer]
exclude:
  old: [viejos tiempos, viejos amigos, vieja escuela, vieja política, casco viejo, coche viejo, libro viejo]
