"""The classifier without any mitigation."""

from pipeline.methods.base import Method, Search, trying
from pipeline.settings.toxicity import UNIFORM_TRAINING

# The config's own recipe, and that of the mitigated heads, which must not win by their recipe alone.
RECIPES = trying("training", {}, dict(UNIFORM_TRAINING), dict(UNIFORM_TRAINING.replace(dropout=0.1)))


class Baseline(Method):
    """Plain cross-entropy."""

    mitigates = False
    overlaps = "Its training does not look at groups."
    search: Search = RECIPES
