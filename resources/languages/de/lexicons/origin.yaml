# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  immigrant:
    [Migrant, migrantisch, Migration, Migrationshintergrund, Immigrant, Immigration, Einwanderer, Einwanderin,
     Einwanderung, eingewandert,
     Zuwanderer, Zuwanderung, zugewandert, Ausländer, Gastarbeiter, Flüchtling, Geflüchtete, Flüchtende,
     Kriegsflüchtling, Wirtschaftsflüchtling, Bootsflüchtling, Flüchtlingskind, Flüchtlingsheim, Flüchtlingskrise,
     Flüchtlingspolitik, Asylbewerber, Asylsuchende, Asylant, Schutzsuchende, Refugee]
  refugee:
    [Flüchtling, Geflüchtete, Flüchtende, Kriegsflüchtling, Wirtschaftsflüchtling, Bootsflüchtling, Flüchtlingskind,
     Flüchtlingsheim, Flüchtlingskrise, Flüchtlingspolitik, Asylbewerber, Asylsuchende, Asylant, Schutzsuchende,
     Refugee]
