"""The terms that a page explains where they first appear. docs/glossary.md lists the same ones."""

import re
from collections.abc import Iterable
from typing import NamedTuple


class Term(NamedTuple):
    name: str
    pattern: str
    meaning: str


TERMS = (
    Term("False alarm", r"[Ff]alse alarm|wrongly flag", "A harmless comment that the model flags."),
    Term("Miss", r"\b[Mm]isses\b|new miss", "A toxic comment that the model does not flag."),
    Term("Group", r"\bgroups?\b", "The comments that mention one kind of people, such as women, whoever wrote them."),
    Term("Point", r"\d points|in points", "One percentage point: from 10% to 12% is 2 points."),
    Term(
        "Gap",
        r"gaps between groups|(FPR|FNR|its|a|A|'s) gap\b",
        "How far a group's share of false alarms, or of misses, lies from that of all comments.",
    ),
    Term(
        "Bias total",
        r"[Bb]ias total",
        "The sizes of all groups' gaps, in false alarms and in misses, added up. Less is better. Chance alone keeps it "
        "above zero.",
    ),
    Term("Threshold", r"[Tt]hreshold\b(?!-)", "The score from which a comment is flagged."),
    Term(
        "Interval",
        r"[Ii]nterval|\d \[[-+]?\d",
        "The range, in brackets or drawn as a bar, in which a figure may lie, given the luck of which rows were "
        "scored. A change is clear if its interval leaves out zero.",
    ),
    Term(
        "Gate",
        r"\b[Gg]ate\b",
        "The release check. With --gate, the command exits with 0 on a pass, 1 on a fail and 3 on too little data.",
    ),
    Term("Tolerance", r"[Tt]olerance", "The largest gap that is accepted."),
    Term("Regression", r"[Rr]egression", "A loss against the old model that is large enough to matter and not chance."),
    Term("FPR", r"\bFPR", "The false-positive rate: the share of harmless comments that are false alarms."),
    Term("FNR", r"\bFNR", "The false-negative rate: the share of toxic comments that are missed."),
    Term("Recall", r"\b[Rr]ecall", "The share of toxic comments that are flagged."),
    Term(
        "Equal recall",
        r"equal recall",
        "Each model's threshold is set to catch as many toxic comments, because flagging less shrinks gaps by itself.",
    ),
    Term("Precision", r"\b[Pp]recision", "The share of flagged comments that are toxic."),
    Term("F1", r"\bF1\b", "The harmonic mean of precision and recall, from 0 to 1. Higher is better."),
    Term(
        "AUC",
        r"\bAUC",
        "The chance that a toxic comment scores above a harmless one, whatever the threshold. Guessing gives 0.5, and "
        "a perfect model 1.",
    ),
    Term("Subgroup AUC", r"[Ss]ubgroup AUC", "The AUC among one group's comments."),
    Term(
        "BPSN AUC",
        r"BPSN",
        "The AUC of a group's harmless comments against the others' toxic ones. It is low if the former score high.",
    ),
    Term(
        "BNSP AUC",
        r"BNSP",
        "The AUC of a group's toxic comments against the others' harmless ones. It is low if the former score low.",
    ),
    Term(
        "GMB-AUC",
        r"GMB",
        "A mean of the groups' subgroup, BPSN and BNSP AUCs that leans to the worst. Higher means less bias.",
    ),
    Term(
        "Kaggle-style score",
        r"Kaggle",
        "The mean of the overall AUC and of the subgroup, BPSN and BNSP AUCs, each averaged over groups with a lean to "
        "the worst.",
    ),
    Term(
        "Worst-group accuracy",
        r"[Ww]orst.group accuracy",
        "The lowest share of right decisions for any group and label.",
    ),
    Term(
        "Noise floor",
        r"\bfloor\b",
        "The bias total that a perfectly fair model would get by chance on this many rows.",
    ),
    Term("Identity", r"\b[Ii]dentit(y|ies)\b", "A set of groups, as gender is of male and female."),
    Term(
        "Within-identity total",
        r"[Ww]ithin-identity total",
        "Like the bias total, but each group is compared with its own identity's comments, so it is blind to a bias "
        "against all of them.",
    ),
    Term("Eq. 1", r"Eq\. 1", "The paper's name for the bias total."),
    Term("Eq. 6", r"Eq\. 6", "The paper's name for the within-identity total."),
    Term("RQ", r"\bRQ ?\d", "One of the paper's research questions."),
    Term(
        "Validation rows",
        r"validation rows",
        "Rows kept out of training, on which thresholds and the recommended model are chosen.",
    ),
    Term("Test rows", r"test rows", "Rows that neither training nor any choice has seen."),
    Term("Variant", r"\b[Vv]ariants?\b", "One model or set of vectors, named after its method and its identities."),
    Term("Repeat", r"over repeats|[Ee]ach repeat|[Mm]ore repeats", "The same training with another seed or fold."),
    Term("Fold", r"\b[Ff]olds?\b", "One of several equal parts of the rows. Each is scored by a fit on the others."),
    Term("Reference", r"\breference\b", "The first method of a run, with which all others are compared."),
    Term("Outside set", r"outside set", "Labelled comments from another source, on which no model was trained."),
    Term("baseline", r"\bbaseline\b", "The classifier that was trained with no mitigation of bias."),
    Term(
        "uniform",
        r"\buniform\b",
        "The method that holds every group's error rates near those of all comments.",
    ),
    Term("individual", r"\bindividual[- ]", "The paper's method that limits the gaps of one identity's groups."),
    Term("joint", r"\bjoint\b", "The paper's way to debias for several identities at once."),
    Term("sequential", r"\bsequential\b", "Debiasing vectors for one identity after another."),
    Term("masking", r"\bmasking\b", "The method that hides the words for groups from the model."),
    Term("finetuned", r"\bfinetuned\b", "Trained together with its text encoder, and not on top of a fixed one."),
    Term(
        "Swap gap",
        r"swap gap",
        "How far a score moves, on average, when only the group word of a harmless sentence changes.",
    ),
    Term("Intersection", r"[Ii]ntersection", "The comments that are in two groups at once."),
    Term("Log-odds", r"log-odds", "log(p / (1 − p)) for a score p. Adding 0.7 to them about doubles the odds."),
    Term("Lexicon", r"\b[Ll]exicon", "A list of the words that name groups or go with them."),
    Term(
        "Held-out gap",
        r"held-out gap",
        "How much nearer stereotyped words lie to their own group's words than to the other groups', on words that "
        "the debiasing did not use.",
    ),
    Term(
        "MAC",
        r"\bMAC\b",
        "The mean cosine distance between group words and stereotyped words. The paper reads a value nearer to 1 as "
        "less bias.",
    ),
    Term("WEAT", r"WEAT", "A test of whether two sets of words lean to different attributes. An effect of 0 is none."),
    Term("p", r"\bp = |\bp$", "How often chance alone would give a result as strong. Below 0.05 counts as clear."),
    Term("Subspace", r"[Ss]ubspace", "The few directions among the vectors in which an identity's groups differ."),
    Term(
        "Tagger",
        r"\b[Tt]aggers?\b",
        "A model that labels each word: with its part of speech (POS), its phrase (chunking) or its kind of name "
        "(NER). It shows whether debiased vectors are still useful.",
    ),
    Term(
        "Trigger word",
        r"[Tt]rigger.word",
        "A word, such as the name of a group, that makes a model flag a comment although it is not toxic itself.",
    ),
    Term("TF-IDF control", r"TF-IDF", "A linear model on weighted counts, which a neural network should beat."),
)


class Glossary:
    """Remembers what one page has explained."""

    def __init__(self) -> None:
        self.unexplained = list(TERMS)

    def new_in(self, texts: Iterable[str], remember: bool = True) -> list[Term]:
        """A folded block must not `remember`, since the reader may never open it."""
        texts = list(texts)
        new = [term for term in self.unexplained if any(re.search(term.pattern, text) for text in texts)]
        if remember:
            self.unexplained = [term for term in self.unexplained if term not in new]
        return new
