# Tables 6 and 7 of "Toward Understanding Bias Correlations for Mitigation in NLP": changes in F1 on CoNLL-2003, for
# religion; with gender in sequence and jointly; and with race as well, in sequence and jointly.
replacement:
  ner: [0.007, 0.004, 0.004, 0.004, 0.004]
  pos: [-0.026, -0.011, -0.009, -0.012, -0.013]
  chunk: [0.003, 0.004, 0.005, 0.004, 0.005]
retraining:
  ner: [0.007, 0.004, 0.004, 0.004, 0.004]
  pos: [-0.011, 0.003, -0.011, -0.010, -0.007]
  chunk: [0.003, 0.004, 0.005, 0.004, 0.005]
