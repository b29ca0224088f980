# These words are model-written, and no native speaker has reviewed them. They are matched by lemma.
mentions:
  immigrant: [иммигрант, иммигрантка, иммиграция, мигрант, мигрантка, эмигрант, беженец, беженка, переселенец,
              иностранец, иностранка, приезжий, гастарбайтер, нелегал]
