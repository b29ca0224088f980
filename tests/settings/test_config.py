import pytest
import yaml

from pipeline.errors import InputError
from pipeline.paths import ROOT
from pipeline.settings.config import Config, resolve
from pipeline.settings.export import defaults_text, schema_text
from pipeline.settings.toxicity import UNIFORM_TRAINING

COMMENTS = {"comments": {"path": "c.csv"}}


def test_the_shipped_defaults_and_schema_are_those_of_the_settings():
    assert (ROOT / "config/config.yaml").read_text() == defaults_text()
    assert (ROOT / "config/schema.json").read_text() == schema_text()
    assert Config.model_validate(yaml.safe_load(defaults_text())) == Config()


@pytest.mark.parametrize("preset", sorted((ROOT / "config/presets").glob("*.yaml")), ids=lambda path: path.stem)
def test_presets_are_valid(preset):
    given = yaml.safe_load(preset.read_text())
    assert resolve(given).name == given.get("name", "demo")


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"repeets": 3}, "unknown key 'repeets'; the nearest valid one is 'repeats'"),
        ({"toxicity": {"constraints": {"fpr_tol": 0.1}}}, "toxicity.constraints: .* 'fpr_tolerance'"),
        ({"identities": [{"name": "age", "group": ["old"]}]}, "identities.0: .* 'groups'"),
        ({"identities": {"age": ["old"]}}, "identities: .*a list"),
        ({"comments": {"split": "cross"}}, "'crossfit' or 'column', not 'cross'"),
        ({"comments": {"split": "crossfit"}, "repeats": 1}, "repeats to 2 or more"),
        ({"comments": {"path": "a", "url": "b"}}, "not both"),
        ({"tagging": {"train": "eng.train"}}, "vectors.path"),
        ({"studies": ["embeddings"], **COMMENTS}, "embeddings study needs"),
        *(
            ({"name": name}, "part of file names")
            for name in ("../up", "/tmp/x", "a/b", "..", ".cache", "", "{x}", "a\n")
        ),
        *(({"identities": [{"name": name, "groups": ["a"]}]}, "part of file names") for name in ("a-b", "../a", "a b")),
        ({"identities": [{"name": "a", "groups": ["x"]}, {"name": "b", "groups": ["X"]}]}, "listed twice"),
        ({"identities": [{"name": f"i{n}", "groups": [f"g{n}"]} for n in range(13)]}, "at most 12"),
    ],
)
def test_mistakes_are_named(given, message):
    with pytest.raises(InputError, match=message):
        resolve(given)


def test_a_name_typed_on_macos_is_the_same_name():
    assert resolve({"name": "мои\u0306 cafe\u0301"}).name == "мой café"


def test_the_demo_runs_only_while_no_input_is_named():
    demo, real = resolve({}), resolve(COMMENTS)
    assert (demo.synthetic, demo.name, len(demo.active_studies)) == (True, "demo", 4)
    assert real.active_studies == ("toxicity", "triggers")
    assert real.replace(comments={}) == Config()
    assert resolve({"vectors": {"path": "v.bin"}}).active_studies == ("embeddings",)
    assert resolve({"comments": {"path": "c.csv", "language": "ru"}}).active_studies == ("triggers",)


def test_a_section_keeps_the_defaults_that_it_does_not_name():
    config = resolve({**COMMENTS, "toxicity": {"uniform": {"epochs": 3}}, "statistics": None})
    assert config.toxicity.uniform == UNIFORM_TRAINING.replace(epochs=3)
