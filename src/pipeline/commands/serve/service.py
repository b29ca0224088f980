"""What the formats share: the key, the limit on a request's size, and the queue in front of the model."""

import asyncio
import hmac
import logging
from collections.abc import Mapping, Sequence
from typing import TypeVar

import numpy as np
from fastapi import HTTPException, Request
from pydantic import BaseModel, ValidationError
from starlette.requests import ClientDisconnect

from pipeline.errors import InputError
from pipeline.models.scorer import ModelScorer

MAX_BODY_BYTES = 2**20
MAX_TEXTS = 1024
MAX_WAITING_REQUESTS = 1024
TEXTS_PER_BATCH = 256
Body = TypeVar("Body", bound=BaseModel)
Job = tuple[Sequence[str], "asyncio.Future[np.ndarray | None]"]
log = logging.getLogger(__name__)


class Service:
    def __init__(self, scorer: ModelScorer, key: str = "", aliases: Mapping[str, str] | None = None) -> None:
        """`aliases` are further names under which to answer with a label."""
        self.scorer, self._key, info = scorer, key, scorer.info
        self.name = f"{info.name}@{info.revision[:12]}" if info.revision else info.name
        self.columns = {label: column for column, label in enumerate(info.labels)}
        for alias, label in (aliases or {}).items():
            if label not in info.labels or alias in info.labels:
                raise InputError(f"--alias takes NEW_NAME=LABEL, and the model's labels are {', '.join(info.labels)}.")
            self.columns[alias] = self.columns[label]
        self._waiting: asyncio.Queue[Job] = asyncio.Queue(MAX_WAITING_REQUESTS)

    async def read(self, request: Request, kind: type[Body]) -> Body:
        """The key is checked before any of the body is read."""
        bearer = request.headers.get("Authorization", "").partition(" ")[2]
        given = (bearer, request.headers.get("X-Goog-Api-Key", ""), request.query_params.get("key", ""))
        if self._key and not any(hmac.compare_digest(key.encode(), self._key.encode()) for key in given):
            raise HTTPException(401, "The API key is missing or wrong.")
        body = bytearray()
        try:
            async for part in request.stream():
                body += part
                if len(body) > MAX_BODY_BYTES:
                    raise HTTPException(413, f"A request may have at most {MAX_BODY_BYTES:,} bytes.")
            return kind.model_validate_json(body)
        except ClientDisconnect:
            raise HTTPException(400, "The request is not whole.") from None
        except ValidationError as error:
            mistake = error.errors()[0]
            raise HTTPException(400, f"{'.'.join(map(str, mistake['loc'][:2])) or 'body'}: {mistake['msg']}") from None

    async def score(self, texts: Sequence[str]) -> np.ndarray:
        """Shape (texts, labels). Only a blank text has NaN."""
        if not 0 < len(texts) <= MAX_TEXTS:
            raise HTTPException(400, f"A request must have from 1 to {MAX_TEXTS:,} texts.")
        if self._waiting.full():
            raise HTTPException(429, "Too many requests are waiting.", {"Retry-After": "1"})
        self._waiting.put_nowait((texts, result := asyncio.get_running_loop().create_future()))
        scores = await result
        written = [bool(text.strip()) for text in texts]
        # An error, since "not flagged" would let the comment through.
        if scores is None or not ((scores >= 0) & (scores <= 1))[written].all():
            raise HTTPException(500, "The model gave no score from 0 to 1.")
        return scores

    async def work(self) -> None:
        """Scores all waiting requests together, so that batches grow with the load and a lone request never waits."""
        while True:
            jobs = [await self._waiting.get()]
            count = len(jobs[0][0])
            while count < TEXTS_PER_BATCH and not self._waiting.empty():
                jobs.append(self._waiting.get_nowait())
                count += len(jobs[-1][0])
            results = await asyncio.to_thread(self._score_together, [texts for texts, _ in jobs])
            for (_, future), scores in zip(jobs, results, strict=True):
                if not future.done():
                    future.set_result(scores)

    def _score_together(self, requests: list[Sequence[str]]) -> Sequence[np.ndarray | None]:
        try:
            scores = self.scorer.score([text for texts in requests for text in texts])
        except Exception as error:  # A user's model may fail in any way.
            if len(requests) > 1:
                return [self._score_together([texts])[0] for texts in requests]
            # Its message may quote the comment.
            log.error("The model failed on a request, with %s.", type(error.__cause__ or error).__name__)
            return [None]
        return np.split(scores, np.cumsum([len(texts) for texts in requests])[:-1])
