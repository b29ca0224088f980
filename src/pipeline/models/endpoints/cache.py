"""An endpoint's answers on disk, where only the user can read them. Comments are there only as hashes."""

import hashlib
import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from threading import Lock
from typing import Any

import numpy as np
from platformdirs import user_cache_path
from scipy.special import logit

from pipeline.errors import InputError
from pipeline.models.endpoints.api import Answer

SCHEMA = """
    PRAGMA synchronous = OFF;
    CREATE TABLE IF NOT EXISTS models (id INTEGER PRIMARY KEY, settings BLOB, checks TEXT);
    CREATE TABLE IF NOT EXISTS answers (model INTEGER, text BLOB, answer TEXT, PRIMARY KEY (model, text));
"""
LOGIT_NOISE = 0.25
"""A server's answer to one text varies with the batch that it falls in."""


class AnswerCache:
    """Any thread may call it."""

    def __init__(self, settings: Any, checks: Mapping[str, Answer]) -> None:
        """`checks` are today's answers to fixed texts, which tell apart the models that have stood behind one URL."""
        self.path, self._turn = user_cache_path("evenhand") / "endpoints" / "answers-1.sqlite", Lock()
        with self._explained():
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
            self.path.touch(0o600)
            self._database = sqlite3.connect(self.path, timeout=60, check_same_thread=False)
            self._database.executescript(SCHEMA)
        with self._explained(), self._database as database:
            known = database.execute("SELECT id, checks FROM models WHERE settings = ?", [_hash(settings)]).fetchall()
            self._model = next((model for model, earlier in known if _agree(json.loads(earlier), checks)), None)
            self.is_of_new_model = bool(known) and self._model is None
            if self._model is None:
                row = [_hash(settings), json.dumps(checks)]
                self._model = database.execute("INSERT INTO models VALUES (NULL, ?, ?)", row).lastrowid

    def get(self, texts: Iterable[str]) -> dict[str, Answer]:
        query = "SELECT answer FROM answers WHERE model = ? AND text = ?"
        with self._explained():
            rows = ((text, self._database.execute(query, [self._model, _hash(text)]).fetchone()) for text in texts)
            return {text: json.loads(row[0]) for text, row in rows if row}

    def add(self, answers: Mapping[str, Answer]) -> None:
        rows = [(self._model, _hash(text), json.dumps(answer)) for text, answer in answers.items()]
        with self._explained(), self._database as database:
            database.executemany("INSERT OR REPLACE INTO answers VALUES (?, ?, ?)", rows)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            with self._turn:
                yield
        except (sqlite3.Error, OSError) as error:
            raise InputError(
                f"The cache {self.path} cannot be used ({error}). If it is damaged, delete it. XDG_CACHE_HOME moves "
                "it, and --no-cache does without it."
            ) from error


def _hash(value: Any) -> bytes:
    return hashlib.blake2b(json.dumps(value, sort_keys=True).encode(), digest_size=16).digest()


def _agree(earlier: Mapping[str, Answer], today: Mapping[str, Answer]) -> bool:
    pairs = [(earlier[text], today[text]) for text in earlier.keys() & today.keys()]
    if not pairs or any(old.keys() != new.keys() for old, new in pairs):
        return False
    scores = np.array([(old[name], new[name]) for old, new in pairs for name in old])
    are_probabilities = ((scores >= 0) & (scores <= 1)).all()
    logits = logit(scores.clip(1e-6, 1 - 1e-6)) if are_probabilities else scores
    return bool(np.ptp(logits, axis=1).max() <= LOGIT_NOISE)
