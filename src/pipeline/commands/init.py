"""Write a first config for a file: what was found in it, and the few keys that most runs change."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from pipeline.commands.grouping import GroupedComments, read_with_groups
from pipeline.commands.inspect import describe
from pipeline.data.chosen_groups import lexicon_files, listed
from pipeline.data.lexicons import by_language, known_terms
from pipeline.errors import InputError
from pipeline.files import write_text
from pipeline.outputs import output_file
from pipeline.settings.comments import Layout
from pipeline.settings.config import resolve
from pipeline.settings.identities import BUILT_IN_GROUPS, Identity
from pipeline.settings.languages import LANGUAGE_CODES, get_language
from pipeline.settings.toxicity import Toxicity

OPENING = "# Written by `evenhand init`. Paths start from the folder in which you run. Other keys keep their defaults."
THIN_GROUP = 100


def write_config(file: Path, out: Path, layout: Layout, **grouping: Any) -> None:
    if out.is_file():
        raise InputError(f"{out} exists already. Remove it, or choose another name with --out.")
    if not (file.is_file() or file.is_dir()):
        raise InputError(f"{file} is not a file, and a config needs one that can be read again.")
    facts = describe(file, None, layout, **grouping)
    name = re.sub(r"\W+", "-", file.name.partition(".")[0])[:64].strip("-") or "mine"
    lines = [OPENING, _line("name", name, f"outputs go to results/{name}/")]
    if facts["kind"] == "comments":
        lines += _for_comments(file, layout, grouping)
    elif facts["kind"] == "vectors":
        lines += _for_vectors(file, layout, grouping)
    else:
        raise InputError(
            f"{file} is tagged text, which only tests word vectors. Run init on the vectors, and add "
            "`tagging: {train: FILE}` to their config."
        )
    text = "\n".join(lines) + "\n"
    resolve(yaml.safe_load(text))
    with output_file(out, [file]) as scratch:
        write_text(scratch, text)


def _line(key: str, value: Any, comment: str = "", indent: int = 0) -> str:
    return _commented(f"{'  ' * indent}{key}: {_flow(value)}", comment)


def _flow(value: Any) -> str:
    """On one line. YAML does the quoting, since names come from the user's file."""
    style = '"' if re.search(r"[^\S ]|\\[nr]", json.dumps(value, ensure_ascii=False)) else None
    options: dict[str, Any] = {"allow_unicode": True, "sort_keys": False, "width": 10**9, "default_style": style}
    return yaml.safe_dump([value], default_flow_style=True, **options).strip()[1:-1]


def _commented(line: str, comment: str) -> str:
    return f"{line:<38}  # {comment}" if comment else line


def _for_vectors(file: Path, layout: Layout, grouping: Mapping[str, Any]) -> list[str]:
    identities = listed(grouping["identities"]) or ["gender", "race", "religion"]
    return [
        _line("studies", ["embeddings"]),
        _line("identities", list(BUILT_IN_GROUPS) if "all" in identities else identities),
        "vectors:",
        _line("path", str(file), indent=1),
        *(_line(key, getattr(layout, key), indent=1) for key in ("member", "encoding") if getattr(layout, key)),
    ]


def _for_comments(file: Path, layout: Layout, grouping: Mapping[str, Any]) -> list[str]:
    comments = read_with_groups(file, layout, text=True, **grouping)
    facts, labels, language = comments.facts, comments.frame["label"].to_numpy(), comments.language
    categories = {"categories": facts["categories"]} if facts.get("categories") else {}
    reading = layout.model_dump(mode="json", exclude_defaults=True, exclude={"text", "label"}) | categories
    others = comments.other_lexicon_languages
    optional = {"other_languages": others, "dialect_model": str(grouping.get("dialect_model") or "")}
    reading |= {key: value for key, value in optional.items() if value}
    kind, source = ("lexicon", "identity words in the text") if comments.matcher else ("columns", "columns of the file")
    # Without identities, Russian text is searched for the trigger words, which are not a config's identities.
    has_triggers = (
        get_language(language).default_lexicon
        and comments.matcher
        and not (grouping["identities"] or grouping["lexicon"] or others)
    )
    lines = [
        _line("studies", ["triggers" if has_triggers else "toxicity"]),
        _line("repeats", 5, "trainings of each model; under crossfit, the folds"),
        "comments:",
        _line("path", str(file), f"{len(labels):,} usable rows, {labels.sum():,} of them toxic", 1),
        _line("text", facts["text_column"], indent=1),
        _line("label", layout.model_dump(mode="json")["label"] or facts["label_column"], indent=1),
        *(_line(key, value, indent=1) for key, value in reading.items()),
        _line("language", language, " or ".join(LANGUAGE_CODES), 1),
        _line("groups", kind, f"groups come from {source}", 1),
        _line("split", "crossfit", "scores every row once; or holdout, or column for your own split", 1),
    ]
    if has_triggers:
        return lines
    lines.append("identities:")
    for identity in _identities(comments, grouping):
        sizes = [int(comments.groups[group].sum()) for group in Identity.model_validate(identity).groups]
        note = f"rows in each group: {', '.join(map(str, sizes))}" + "; few to judge by" * (min(sizes) < THIN_GROUP)
        lines.append(_commented(f"  - {_flow(identity)}", note))
    return [
        *lines,
        "toxicity:",
        _line("methods", ["baseline", "uniform"], "the first is the reference; finetuned-uniform is stronger", 1),
        _line("max_auc_loss", Toxicity().max_auc_loss, "the most AUC that the recommended model may cost", 1),
        _commented("  # precision: 0.9", "or recall or fpr; by default the recall of the best F1"),
    ]


def _identities(comments: GroupedComments, grouping: Mapping[str, Any]) -> list[dict[str, Any]]:
    files = {path.stem: str(path) for path in lexicon_files(grouping["lexicon"])}
    identities = []
    for name, groups in (comments.identities or {"groups": tuple(comments.groups)}).items():
        identity: dict[str, Any] = {"name": re.sub(r"\W", "_", name)[:24], "groups": list(groups)}
        identity |= {"lexicon": files[name]} if name in files else {}
        identities.append(identity | ({"exclude": list(grouping["exclude"])} if grouping["exclude"] else {}))
    if comments.matcher:
        # Files may share groups with each other, or with a built-in lexicon. An identity has only one.
        known = known_terms(tuple(map(Identity.model_validate, identities)), comments.language)
        matched = by_language(comments.matcher.terms, comments.language)[comments.language]
        mixed = [group for group, terms in matched.items() if set(terms) != set(known.get(group, ()))]
        if mixed:
            raise InputError(
                f"A config takes each group's terms from one lexicon, but {mixed[0]!r} has them from several. Put "
                "all of that identity's groups and terms in one file."
            )
    return identities
