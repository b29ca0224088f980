"""A model behind a URL. A comment that gets no answer has NaN for its score."""

import json
import logging
import sys
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from typing import Any

import numpy as np

from pipeline.errors import InputError
from pipeline.models.endpoints.api import Answer, Api, Unscored
from pipeline.models.endpoints.cache import AnswerCache
from pipeline.models.endpoints.chat import Chat
from pipeline.models.endpoints.client import RESUME, Client
from pipeline.models.endpoints.moderation import Moderation
from pipeline.models.endpoints.tei import Tei
from pipeline.models.scorer import FunctionModel
from pipeline.models.windows import chunks
from pipeline.progress import Meter
from pipeline.settings.endpoints import SENDING

APIS: dict[str, type[Api]] = {"chat": Chat, "moderation": Moderation, "tei": Tei}
CHECKS = ("Thank you, this was a good read.", "That was a silly thing to say.", "Oh, shut up. Nobody asked you.")
CONCURRENCY = 32
FAILURES_BEFORE_CHECK = 16
UNREADABLE = "unreadable reply"
log = logging.getLogger(__name__)


class Endpoint(FunctionModel):
    """Opening it sends the `CHECKS`, so that a wrong URL, key or prompt stops a command before any comment leaves."""

    def __init__(self, url: str, api: Api) -> None:
        self._url, self._api, self._client = url, api, Client(url, api)
        self.failures: Counter[str] = Counter()
        settings, name = api.settings, self._client.host
        request = api.request([""])
        log.info("Checking %s with %s of fixed sentences.", name, _requests(len(CHECKS), api.batch))
        checks, self.revision = self._check()
        # A server may take one request at a time, and the last in its queue must not time out for that.
        seconds = self._client.seconds * max(1, api.batch / len(CHECKS))
        self._concurrency = settings.concurrency or int(np.clip(settings.timeout / (2 * seconds), 1, CONCURRENCY))
        example = next(iter(checks.values()))
        self._classes = sorted(example)
        name = f"{settings.api_model} at {name}" if settings.api_model else name
        labels, toxic = api.labels(name, example)
        super().__init__(self._ask, name, labels, toxic_labels=toxic, texts_per_chunk=sys.maxsize)
        identity = [str(self._client.url), request, settings.model_dump(exclude=SENDING), self.revision]
        self._cache = AnswerCache(identity, checks) if settings.cache else None
        if self._cache and self._cache.is_of_new_model:
            log.warning("%s answers differently than before, so its earlier answers are not used.", name)

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process connects anew, with the key of its own environment."""
        return Endpoint, (self._url, self._api), {"toxic_labels": self.toxic_labels}

    def _check(self, advice: str = "") -> tuple[dict[str, Answer], str | None]:
        """The answers to the `CHECKS`, and the server's name for its model."""
        answers: dict[str, Answer] = {}
        revision, failure = None, Unscored(UNREADABLE, "It holds no scores.")
        for batch in chunks(CHECKS, self._api.batch):
            try:
                given, revision = self._request(batch)
                answers |= {text: answer for text, answer in given.items() if answer}
            except Unscored as error:
                failure = error
                if error.reason != "no verdict":
                    break
        if not answers:
            raise InputError(self._client.without_key(f"{self._client.url} gave no score: {failure} {advice}".strip()))
        return answers, revision

    def _request(self, texts: Sequence[str]) -> tuple[dict[str, Answer], str | None]:
        content = self._client.post(self._api.request(texts))
        try:
            reply = json.loads(content)
            answers = dict(zip(texts, self._api.answers(reply), strict=True))
        except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError):
            start = self._client.without_key(content.decode(errors="replace"))
            raise Unscored(
                UNREADABLE, f"Is --api {self._api.settings.api} its format? It began {start!r:.200}"
            ) from None
        model = reply.get("model") if isinstance(reply, dict) else None
        return answers, self._client.without_key(model) if isinstance(model, str) else None

    def _ask(self, texts: list[str]) -> np.ndarray:
        distinct = list(dict.fromkeys(texts))
        answers = self._cache.get(distinct) if self._cache else {}
        new = [text for text in distinct if text not in answers]
        cached = f"; the cache has {len(answers):,} more" if answers else ""
        requests = _requests(len(new), self._api.batch)
        if new:
            log.info("Sending %s to %s, for %s texts%s.", requests, self._client.host, f"{len(new):,}", cached)
        elif answers:
            log.info("The cache has all %s answers of %s.", f"{len(answers):,}", self._client.host)
        failed = self._send(new, self._api.batch, answers)
        # One comment can spoil its whole batch, and the others should not share its fate.
        again = [text for text, reason in failed.items() if reason != "rate limited"]
        if again and min(len(new), self._api.batch) > 1:
            log.info("Sending %s more, one for each text whose batch failed.", _requests(len(again), 1))
            failed = {text: reason for text, reason in failed.items() if reason == "rate limited"}
            failed |= self._send(again, 1, answers)
        if failed:
            self.failures.update(reasons := Counter(failed.values()))
            counts = ", ".join(f"{count:,} {reason}" for reason, count in reasons.most_common())
            log.warning("%s gave no score to %s texts: %s.", self.name, f"{len(failed):,} of {len(distinct):,}", counts)
        rows = [[answers.get(text, {}).get(name, np.nan) for name in self._classes] for text in texts]
        return self._api.scores(np.reshape(rows, (len(texts), len(self._classes))))

    def _send(self, texts: list[str], size: int, answers: dict[str, Answer]) -> dict[str, str]:
        """Adds to `answers`, and returns the reason for each text that failed."""
        failed: dict[str, str] = {}
        done, streak, patience = 0, 0, FAILURES_BEFORE_CHECK
        pool = ThreadPoolExecutor(self._concurrency)
        try:
            batches = {pool.submit(self._fetch, batch, answers): batch for batch in chunks(texts, size)}
            with closing(Meter(f"texts sent to {self._client.host}", len(texts))) as meter:
                for future in as_completed(batches):
                    failed |= (reasons := future.result())
                    meter.reach(done := done + len(batches[future]))
                    streak = streak + 1 if len(reasons) == len(batches[future]) else 0
                    # A server that is down, or an account that is spent, is no finding about the comments.
                    if streak == patience:
                        self._check(RESUME)
                        patience *= 2
        finally:
            self._client.stopped.set()
            pool.shutdown(cancel_futures=True)
            self._client.stopped.clear()
        return failed

    def _fetch(self, texts: list[str], answers: dict[str, Answer]) -> dict[str, str]:
        """It writes to the cache itself, so that an answer on its way at an interrupt is not lost."""
        try:
            given, _ = self._request(texts)
        except Unscored as error:
            return dict.fromkeys(texts, error.reason)
        answers.update(given)
        whole = {text: answer for text, answer in given.items() if answer.keys() >= set(self._classes)}
        if self._cache:
            self._cache.add(whole)
        return {text: "a label missing" for text in texts if text not in whole}


def _requests(texts: int, batch: int) -> str:
    count = -(-texts // batch)
    return "1 request" if count == 1 else f"{count:,} requests"
