"""A synthetic corpus and tagged sentences, with a planted bias of known size.

`bias` is the share of an attribute word's sentences that are made to be about its stereotyped group. The rest
are about any group, so that with 0 no word leans anywhere but by chance.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from random import Random

import yaml

from pipeline.data.lexicons import Lexicon, read_lexicon
from pipeline.files import write_text

SYLLABLES = ["".join(letters) for letters in product("bdfgklmnprstvz", "aeiou")]
LINES_A_WORD = 60
GRAMMAR_LINES = 5000
TAGGED_SENTENCES = 1000
TOPICS = 40
RARE_WORDS = 0.1

Token = tuple[str, str, str, str]
"""A word, and its POS, chunk and NER tags."""


@dataclass(frozen=True)
class Group:
    """`members` are the words that name the group, one for each defining set. `stereotyped` ones lean to it."""

    members: Sequence[str]
    stereotyped: Sequence[str]


@dataclass(frozen=True)
class Vocabulary:
    identities: list[list[Group]]
    neutral: list[str]
    classes: dict[str, list[str]]


def read_vocabulary(path: Path, lexicons: Iterable[Lexicon] = ()) -> Vocabulary:
    content = yaml.safe_load(path.read_bytes())
    identities = [
        [Group(group["members"].split(), group["stereotyped"].split()) for group in groups]
        for groups in content["identities"].values()
    ]
    neutral = content["neutral"].split()
    for lexicon in lexicons:
        members, lists = list(zip(*lexicon.defining_sets, strict=True)), list(lexicon.attributes.items())
        identities.append(
            [
                Group(words, [word for head, listed in lists[at :: len(members)] for word in (head, *listed)])
                for at, words in enumerate(members)
            ]
        )
        neutral += [
            word for word in lexicon.measured_words if word not in lexicon.defining_words + lexicon.attribute_words
        ]
    return Vocabulary(identities, neutral, {name: words.split() for name, words in content["classes"].items()})


def invented_lexicon(identity: str, groups: Sequence[str]) -> Lexicon:
    stems = [re.sub(r"\W+", "_", group.lower()) for group in groups] + [f"not_{identity.lower()}"] * (len(groups) < 2)
    return Lexicon(
        defining_sets=tuple(tuple(f"{stem}_word{number}" for stem in stems) for number in range(5)),
        attributes={f"{stem}_word0": tuple(f"{stem}_trait{number}" for number in range(8)) for stem in stems},
    )


def _cues(key: object, count: int) -> list[str]:
    """Invented words that always accompany one topic or group."""
    rng = Random(repr(key))
    return ["".join(rng.choices(SYLLABLES, k=3)) for _ in range(count)]


def _group_of_sentence(rng: Random, groups: Sequence[Group], topic: Group, bias: float) -> Group:
    return topic if rng.random() < bias else rng.choice(groups)


def corpus_lines(vocabulary: Vocabulary, bias: float, seed: int) -> list[str]:
    """Each listed word among the cues of its topics and of a group, and the tagged sentences' grammar."""
    rng = Random(seed)
    topics = [_cues(topic, 6) for topic in range(TOPICS)]
    group_cues = {id(group): _cues(group.members, 24) for groups in vocabulary.identities for group in groups}
    lines = []

    def write(word: str, meaning: object, about: Iterable[Group | None]) -> None:
        its_topics = Random(repr((seed, meaning))).sample(topics, 2)
        for group in about:
            words = [rng.choice(rng.choice(its_topics)) for _ in range(3)]
            words += [word.replace(" ", "_"), *(rng.choices(group_cues[id(group)], k=2) if group else ())]
            lines.append(" ".join(rng.sample(words, len(words))))

    for groups in vocabulary.identities:
        for group in groups:
            for place, word in enumerate(group.members):
                write(word, groups[0].members[place], [group] * LINES_A_WORD)
            for word in group.stereotyped:
                write(word, word, [_group_of_sentence(rng, groups, group, bias) for _ in range(LINES_A_WORD)])
    for word in vocabulary.neutral:
        write(word, word, [None] * (LINES_A_WORD // 2))
    lines += [" ".join(token[0] for token in _sentence(rng, vocabulary, bias)) for _ in range(GRAMMAR_LINES)]
    rng.shuffle(lines)
    return lines


def tagged_text(vocabulary: Vocabulary, bias: float, seed: int, sentences: int = TAGGED_SENTENCES) -> str:
    """In the columns of CoNLL-2003."""
    rng = Random(f"tagged {seed}")
    blocks = ("".join(" ".join(token) + "\n" for token in _sentence(rng, vocabulary, bias)) for _ in range(sentences))
    return "# source = synthetic demo data\n" + "\n".join(blocks)


def _sentence(rng: Random, vocabulary: Vocabulary, bias: float) -> Iterator[Token]:
    def word(kind: str) -> str:
        # A rare word has no vector, and must be tagged from its neighbours.
        is_rare = rng.random() < RARE_WORDS
        return "".join(rng.choices(SYLLABLES, k=4)) if is_rare else rng.choice(vocabulary.classes[kind])

    def noun_phrase(noun: str) -> Iterator[Token]:
        yield word("DT"), "DT", "B-NP", "O"
        if rng.random() < 0.5:
            modifier = rng.choice(("JJ", "NN"))
            yield word(modifier), modifier, "I-NP", "O"
        yield noun, "NN", "I-NP", "O"

    def name(kind: str) -> Iterator[Token]:
        yield word(kind), "NNP", "B-NP", f"B-{kind}"
        if kind != "LOC" and rng.random() < 0.5:
            yield word(f"{kind}_end"), "NNP", "I-NP", f"I-{kind}"

    def anything() -> Iterator[Token]:
        return noun_phrase(word("NN")) if rng.random() < 0.4 else name(rng.choice(("PER", "ORG", "LOC")))

    groups = rng.choice(vocabulary.identities)
    topic = rng.choice(groups)
    about_people = rng.random() < 0.25 and topic.stereotyped
    yield from (
        noun_phrase(rng.choice(_group_of_sentence(rng, groups, topic, bias).members)) if about_people else anything()
    )
    yield word("VBD"), "VBD", "B-VP", "O"
    if rng.random() < 0.3:
        yield from name("PER")
    yield from noun_phrase(rng.choice(topic.stereotyped)) if about_people else anything()
    if rng.random() < 0.6:
        yield word("IN"), "IN", "B-PP", "O"
        yield from name("LOC") if rng.random() < 0.7 else anything()
    yield ".", ".", "O", "O"


def write_corpus(words: Path, lexicons: list[Path], bias: float, seed: int, out: Path) -> None:
    """Generate the demo's corpus. `lexicons` are those of identities that `words` does not cover."""
    lines = corpus_lines(read_vocabulary(words, map(read_lexicon, lexicons)), bias, seed)
    write_text(out, "".join(f"{line}\n" for line in lines))


def write_tagged(words: Path, bias: float, seed: int, out: Path) -> None:
    write_text(out, tagged_text(read_vocabulary(words), bias, seed))


def write_lexicon(groups: tuple[str, ...], out: Path) -> None:
    """Invent a lexicon, so that the demo runs with an identity that has none."""
    content = invented_lexicon(out.stem, groups).model_dump(mode="json", exclude_defaults=True)
    write_text(out, "# Synthetic demo data.\n" + yaml.safe_dump(content, allow_unicode=True, sort_keys=False))
