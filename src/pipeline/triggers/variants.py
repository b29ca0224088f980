"""The ten rows of the paper's Table 2. A name is an architecture and its mitigations."""

from pipeline.settings.triggers import REFERENCE, VARIANTS

MITIGATIONS = ("dropout", "generated", "multitask")
CONTROL = "tfidf"


def architecture(variant: str) -> str:
    return variant.split("-")[0]


def uses(variant: str, mitigation: str) -> bool:
    return mitigation in variant.split("-")[1:]


def contrasts(variants: tuple[str, ...] = VARIANTS) -> dict[str, list[tuple[str, str]]]:
    """For each change of method, the pairs of `variants` that differ only in it: with it, and without."""
    pairs = {
        mitigation: [(name, name.replace(f"-{mitigation}", "")) for name in VARIANTS if uses(name, mitigation)]
        for mitigation in MITIGATIONS
    }
    pairs["all three"] = [(VARIANTS[-1], REFERENCE)]
    pairs["attention"] = [("attention", "cnn"), ("attention-multitask", "cnn-multitask")]
    present = {name: [pair for pair in listed if set(pair) <= set(variants)] for name, listed in pairs.items()}
    return {name: listed for name, listed in present.items() if listed}
