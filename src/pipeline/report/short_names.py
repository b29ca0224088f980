"""Variants' names, shortened for a paper's figures and LaTeX tables."""

from collections.abc import Iterable

SHORT = {
    **{"finetuned": "FT", "individual": "ind", "sequential": "seq", "attention": "att"},
    **{"dropout": "drop", "generated": "gen", "multitask": "multi"},
    **{"gender": "G", "race": "Ra", "religion": "Re", "orientation": "Or", "gender_identity": "GI"},
    **{"disability": "Di", "origin": "Og"},
}


def short_name(variant: str) -> str:
    """A name of one word stays whole."""
    name, at, tolerance = variant.partition("@")
    return "-".join(SHORT.get(part, part) for part in name.split("-")) + at + tolerance if "-" in name else variant


def legend_of(variants: Iterable[str]) -> str:
    """A sentence that spells out the short forms in these names, or nothing."""
    parts = {part for name in variants if "-" in name for part in name.partition("@")[0].split("-")}
    used = [f"{short}: {word}" for word, short in SHORT.items() if word in parts]
    return f" {'; '.join(used)}." if used else ""
