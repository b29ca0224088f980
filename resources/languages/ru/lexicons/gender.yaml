# These words are model-written, and no native speaker has reviewed them. They are matched by lemma.
mentions:
  male: [мужчина, мужской, мужик, парень, мальчик, юноша, отец, папа, сын, брат, муж, дядя, дедушка]
  female:
    [женщина, женский, баба, девушка, девочка, девчонка, дама, мать, мама, дочь, дочка, сестра, жена, тётя, бабушка]
exclude:
  female: [снежная баба, пиковая дама]
