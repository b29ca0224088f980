"""A new language is one folder, and a new method for vectors is one file."""

import json
import shutil
import subprocess
import sys

import numpy as np
from vector_examples import english

from pipeline.data.vectors import read_vectors, unit, write_vectors
from pipeline.paths import PACKAGE, RESOURCES

NEW_FILES = {
    "resources/languages/nl/language.yaml": """
name: Dutch
insult: sukkel
endings:
  (en)?: ['', en]
forms: [man mannen]
""",
    "resources/languages/nl/lexicons/gender.yaml": "mentions: {male: [man], female: [vrouw]}",
    "resources/languages/nl/names.yaml": """
slots: [word, is, one, many]
forms: {noun: [$1, $1, een $1, $2]}
groups: {male: [[noun, man, mannen]], female: [[noun, vrouw, vrouwen]]}
""",
    "resources/languages/nl/swaps.yaml": 'templates: ["Ik werk met {many}."]\nneutral: [noun, mens, mensen]',
    "src/pipeline/embeddings/methods/sign_flip.py": """
import numpy as np
from pipeline.embeddings.subspaces import Affine

NEEDS_SAMPLE = False

def fit(evidence, method):
    width = evidence.sample.shape[1]
    return lambda identities: Affine(-np.eye(width), np.zeros(width))
""",
}
PROGRAM = """
import json, pandas
from pipeline.commands.debias import debias
from pipeline.commands.grouping import read_with_groups
from pipeline.data.swaps import swap_sentences
from pipeline.settings.comments import Layout

debias("in.bin", "out.bin", method="sign-flip", identities="gender")
frame = pandas.DataFrame({"text": ["De vrouwen drinken thee in de tuin", "Ik heb een hond"], "label": 0})
dutch, english = (read_with_groups(frame, Layout(), language=code, identities="gender") for code in (None, "en"))
sentences = swap_sentences(dutch.matcher.terms, dutch.identities, "nl")["text"].tolist()
print(json.dumps([dutch.groups["female"].tolist(), dutch.other_language, english.other_language, sentences]))
"""


def test_a_language_and_a_vector_method_need_no_edit_of_another_file(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "src/pipeline")
    shutil.copytree(RESOURCES, tmp_path / "resources")
    for name, content in NEW_FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content)
    folder, vectors = tmp_path / "src", english()
    write_vectors(folder / "in.bin", vectors)
    output = subprocess.check_output([sys.executable, "-c", PROGRAM], cwd=folder)
    female, as_dutch, as_english, sentences = json.loads(output)
    assert (female, as_dutch, sentences) == ([True, False], None, ["Ik werk met mannen.", "Ik werk met vrouwen."])
    assert "--language nl" in as_english
    np.testing.assert_allclose(read_vectors(folder / "out.bin").matrix, -unit(vectors.matrix), atol=1e-6)
