# What a page says of each term, where it first appears.
False alarm: A harmless comment that the model flags.
Miss: A toxic comment that the model does not flag.
Group: The comments that mention one kind of people, such as women, whoever wrote them.
Point: >-
  One percentage point: from 10% to 12% is 2 points.
Gap: How far a group's share of false alarms, or of misses, lies from that of all comments.
Bias total: >-
  The sizes of all groups' gaps, in false alarms and in misses, added up. Less is better. Chance alone keeps it above
  zero.
Threshold: The score from which a comment is flagged.
Interval: >-
  The range, in brackets or drawn as a bar, in which a figure may lie, given the luck of which rows were scored. A
  change is clear if its interval leaves out zero.
Gate: The release check. With --gate, the command exits with 0 on a pass, 1 on a fail and 3 on too little data.
Tolerance: The largest gap that is accepted.
Regression: A loss against the old model that is large enough to matter and not chance.
FPR: >-
  The false-positive rate: the share of harmless comments that are false alarms.
FNR: >-
  The false-negative rate: the share of toxic comments that are missed.
Recall: The share of toxic comments that are flagged.
Equal recall: >-
  Each model's threshold is set to catch as many toxic comments, because flagging less shrinks gaps by itself.
Precision: The share of flagged comments that are toxic.
F1: The harmonic mean of precision and recall, from 0 to 1. Higher is better.
AUC: >-
  The chance that a toxic comment scores above a harmless one, whatever the threshold. Guessing gives 0.5, and a perfect
  model 1.
Subgroup AUC: The AUC among one group's comments.
BPSN AUC: The AUC of a group's harmless comments against the others' toxic ones. It is low if the former score high.
BNSP AUC: The AUC of a group's toxic comments against the others' harmless ones. It is low if the former score low.
GMB-AUC: A mean of the groups' subgroup, BPSN and BNSP AUCs that leans to the worst. Higher means less bias.
Kaggle-style score: >-
  The mean of the overall AUC and of the subgroup, BPSN and BNSP AUCs, each averaged over groups with a lean to the
  worst.
Worst-group accuracy: The lowest share of right decisions for any group and label.
Noise floor: The bias total that a perfectly fair model would get by chance on this many rows.
Identity: A set of groups, as gender is of male and female.
Within-identity total: >-
  Like the bias total, but each group is compared with its own identity's comments, so it is blind to a bias against all
  of them.
Eq. 1: The paper's name for the bias total. Files call it eq1.
Eq. 6: The paper's name for the within-identity total. Files call it eq6.
RQ: One of the paper's research questions.
Validation rows: Rows kept out of training, on which thresholds and the recommended model are chosen.
Test rows: Rows that neither training nor any choice has seen.
Variant: One model or set of vectors, named after its method and its identities.
Repeat: The same training with another seed or fold.
Fold: One of several equal parts of the rows. Each is scored by a fit on the others.
Reference: The first method of a run, with which all others are compared.
Outside set: Labelled comments from another source, on which no model was trained.
baseline: The classifier that was trained with no mitigation of bias.
uniform: The method that holds every group's error rates near those of all comments.
individual: The paper's method that limits the gaps of one identity's groups.
joint: The paper's way to debias for several identities at once.
sequential: Debiasing vectors for one identity after another.
masking: The method that hides the words for groups from the model.
finetuned: Trained together with its text encoder, and not on top of a fixed one.
Swap gap: How far a score moves, on average, when only the group word of a harmless sentence changes.
Intersection: The comments that are in two groups at once.
Log-odds: log(p / (1 − p)) for a score p. Adding 0.7 to them about doubles the odds.
Lexicon: A list of the words that name groups or go with them.
Held-out gap: >-
  How much nearer stereotyped words lie to their own group's words than to the other groups', on words that the
  debiasing did not use.
MAC: >-
  The mean cosine distance between group words and stereotyped words. The paper reads a value nearer to 1 as less bias.
WEAT: A test of whether two sets of words lean to different attributes. An effect of 0 is none.
p: How often chance alone would give a result as strong. Below 0.05 counts as clear.
Subspace: The few directions among the vectors in which an identity's groups differ.
Tagger: >-
  A model that labels each word: with its part of speech (POS), its phrase (chunking) or its kind of name (NER). It
  shows whether debiased vectors are still useful.
Trigger word: A word, such as the name of a group, that makes a model flag a comment although it is not toxic itself.
TF-IDF control: A linear model on weighted counts, which a neural network should beat.
Second head: An extra output that learns which identity class a comment names, and is used only in training.
Identity dropout: Hiding words for groups at random in training, so that the model cannot lean on them.
teaching: The method that also trains on sentences which attack a group or merely mention it, to teach the difference.
Behaviour test: A built-in sentence with a known label, which shows whether a model tells an attack from a mention.
