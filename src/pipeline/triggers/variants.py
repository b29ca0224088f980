"""A variant's name is an architecture and its mitigations. The paper's Table 2 has ten of them."""

from pipeline.settings.triggers import CONTROL, FINETUNED, KNOWN_VARIANTS, MITIGATIONS, REFERENCE, VARIANTS

__all__ = ["CONTROL", "FINETUNED", "MITIGATIONS", "REFERENCE", "VARIANTS", "architecture", "contrasts", "uses"]


def architecture(variant: str) -> str:
    return variant.split("-")[0]


def uses(variant: str, mitigation: str) -> bool:
    return mitigation in variant.split("-")[1:]


def contrasts(variants: tuple[str, ...] = VARIANTS) -> dict[str, list[tuple[str, str]]]:
    """For each change of method, the pairs of `variants` that differ only in it: with it, and without.

    A mitigation is judged on the paper's two networks together, and apart on each other architecture.
    """
    pairs: dict[str, list[tuple[str, str]]] = {}
    for prefix, family in (("", ("cnn", "attention")), *((f"{one} ", (one,)) for one in (FINETUNED, CONTROL))):
        for mitigation in MITIGATIONS:
            pairs[prefix + mitigation] = [
                (name, name.replace(f"-{mitigation}", ""))
                for name in KNOWN_VARIANTS
                if architecture(name) in family and uses(name, mitigation)
            ]
    pairs["all three"] = [(VARIANTS[-1], REFERENCE)]
    for new, old in (("attention", "cnn"), (FINETUNED, "attention")):
        pairs[new] = [(name, name.replace(new, old)) for name in KNOWN_VARIANTS if architecture(name) == new]
    present = {name: [pair for pair in listed if set(pair) <= set(variants)] for name, listed in pairs.items()}
    return {name: listed for name, listed in present.items() if listed}
