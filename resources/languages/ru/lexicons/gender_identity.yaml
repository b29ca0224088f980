# These words are model-written, and no native speaker has reviewed them. They are matched by lemma.
mentions:
  transgender:
    [трансгендер, трансгендерный, трансгендерность, транссексуал, транссексуалка, транссексуальность, транс,
     трансженщина, трансмужчина]
  nonbinary: [небинарный, небинарность, гендерквир, агендер, гендерфлюид]
exclude:
  transgender: [впасть в транс, впадать в транс, войти в транс, ввести в транс, состояние транса]
