# Table 3 of "Toward Understanding Bias Correlations for Mitigation in NLP": the target's MAC on word2vec trained on
# L2-Reddit, when it is debiased alone, after the other identity, and jointly with it.
table3:
  - {target: race, other: gender, alone: 0.925, second: 0.892, joint: 0.924}
  - {target: religion, other: gender, alone: 0.937, second: 0.865, joint: 0.941}
  - {target: gender, other: race, alone: 0.695, second: 0.654, joint: 0.695}
  - {target: religion, other: race, alone: 0.937, second: 0.865, joint: 0.940}
  - {target: gender, other: religion, alone: 0.695, second: 0.654, joint: 0.790}
  - {target: race, other: religion, alone: 0.925, second: 0.889, joint: 0.940}
