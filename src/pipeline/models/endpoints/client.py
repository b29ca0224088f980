"""Send JSON to one URL from many threads, under a rate limit and with retries."""

import json
import logging
import re
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from threading import Event, Lock
from typing import Any

import httpx2 as httpx
from tenacity import RetryCallState, Retrying, retry_if_exception_type, wait_random_exponential

from pipeline.errors import InputError
from pipeline.models.endpoints.api import Api, Unscored
from pipeline.settings.endpoints import KEY_VARIABLE, api_key

ATTEMPTS = {"rate limited": 8, "server error": 4, "no connection": 4, "timed out": 2}
BACKOFF = wait_random_exponential(min=0.25, max=8)
LONGEST_WAIT = 300
RESUME = "Run the command again later. The answers so far are in the cache, unless it is turned off."
log = logging.getLogger(__name__)


class Transient(Unscored):
    """Another attempt may succeed."""

    def __init__(self, reason: str, detail: str = "", retry_after: float | None = None) -> None:
        super().__init__(reason, detail)
        self.retry_after = retry_after


class Pace:
    """Spaces requests evenly. It slows down while the server answers 429, and speeds up again as they succeed."""

    def __init__(self, rate: float, stopped: Event) -> None:
        self._least = self._interval = 1 / rate
        self._next = self._resume = self._slowed = 0.0
        self._turn, self._stopped = Lock(), stopped

    def wait(self) -> float:
        """Returns the time at which the request may go."""
        with self._turn:
            while (delay := max(self._next, self._resume) - time.monotonic()) > 0 and not self._stopped.wait(delay):
                pass
            if self._stopped.is_set():
                raise Unscored("stopped")
            self._next = (now := time.monotonic()) + self._interval
            return now

    def pause(self, seconds: float) -> None:
        self._resume = max(self._resume, time.monotonic() + seconds)

    def slow_down(self, sent: float) -> None:
        # The requests that were already on their way say nothing of the new pace.
        if sent > self._slowed:
            self._slowed, self._interval = time.monotonic(), max(self._least, min(1.5 * self._interval + 0.01, 1))

    def speed_up(self) -> None:
        self._interval = max(self._least, 0.9 * self._interval)


class Client:
    def __init__(self, url: str, api: Api) -> None:
        self.url, self._key, self._timeout = _full_url(url, api), api_key(), api.settings.timeout
        self.host = self.url.netloc.decode()
        if self._key and self.url.scheme == "http" and self.url.host not in ("localhost", "127.0.0.1", "::1"):
            log.warning("The key goes to %s unencrypted, since the URL begins with http://.", self.host)
        self.stopped = Event()
        self.seconds = 0.0
        """How long the last reply took."""
        self._pace = Pace(api.settings.rate, self.stopped)
        self._http = httpx.Client(
            headers={"Content-Type": "application/json"}
            | ({"Authorization": f"Bearer {self._key}"} if self._key else {}),
            timeout=self._timeout,
            limits=httpx.Limits(max_connections=None, max_keepalive_connections=None),
            follow_redirects=False,
        )

    def post(self, body: Any) -> bytes:
        """Raises `Unscored` if this request failed, and `InputError` if all others would fail too."""
        return Retrying(
            retry=retry_if_exception_type(Transient),
            stop=lambda state: state.attempt_number >= ATTEMPTS[_failure(state).reason],
            wait=lambda state: BACKOFF(state) if _failure(state).retry_after is None else 0,
            sleep=self.stopped.wait,  # type: ignore[arg-type]
            reraise=True,
        )(self._attempt, json.dumps(body, ensure_ascii=False).encode(errors="replace"))

    def without_key(self, text: str) -> str:
        """For whatever a server wrote, since it may quote the request."""
        return re.sub(re.escape(self._key), "[key]", text, flags=re.IGNORECASE) if self._key else text

    def _attempt(self, body: bytes) -> bytes:
        sent, content = self._pace.wait(), bytearray()
        try:
            with self._http.stream("POST", self.url, content=body) as response:
                for part in response.iter_bytes():
                    content += part
                    # The library's limit is on each read, which a reply that trickles never reaches.
                    if time.monotonic() - sent > self._timeout:
                        raise httpx.ReadTimeout("")
        except httpx.TimeoutException:
            raise Transient("timed out", f"--timeout is {self._timeout:g} s.") from None
        except httpx.RequestError as error:
            raise Transient("no connection", self.without_key(str(error))) from None
        if response.is_success:
            self.seconds = time.monotonic() - sent
            self._pace.speed_up()
            return bytes(content)
        raise self._error(response, self.without_key(content.decode(errors="replace")), sent)

    def _error(self, response: httpx.Response, text: str, sent: float) -> Exception:
        status = response.status_code
        if status in (401, 403):
            # The reply is not quoted, since it may hold a part of the key.
            advice = f"Check the key in {KEY_VARIABLE}." if self._key else f"Set {KEY_VARIABLE} to its key."
            # Content filters also answer 403, to single comments.
            if status == 403:
                return Unscored("refused", f"It answered 403. {advice}")
            return InputError(f"{self.host} refused the request with 401. {advice}")
        if 300 <= status < 400:
            target = self.without_key(response.headers.get("Location", "")).partition("?")[0]
            return Unscored("redirected", f"No redirect is followed. If you trust {target!r:.200}, give that URL.")
        detail = f"It answered {status}: {' '.join(text.split())!r:.300}"
        if status not in (408, 429) and status < 500:
            return Unscored("refused", detail)
        if status == 429:
            self._pace.slow_down(sent)
        if (seconds := _retry_after(response.headers.get("Retry-After", ""))) is not None:
            if seconds > LONGEST_WAIT:
                return InputError(f"{self.host} answered {status}, and asks for a wait of {seconds:,.0f} s. {RESUME}")
            self._pace.pause(seconds)
        return Transient({408: "timed out", 429: "rate limited"}.get(status, "server error"), detail, seconds)


def _failure(state: RetryCallState) -> Any:
    return state.outcome and state.outcome.exception()


def _retry_after(header: str) -> float | None:
    """The header gives seconds or a date."""
    if re.fullmatch(r"\d+(\.\d+)?", header):
        return float(header)
    with suppress(ValueError):
        return parsedate_to_datetime(header).timestamp() - time.time()
    return None


def _full_url(given: str, api: Api) -> httpx.URL:
    """No error quotes the URL, which may hold a secret."""
    try:
        url = httpx.URL(given)
    except httpx.InvalidURL:
        url = httpx.URL()
    if not url.host:
        raise InputError("The model's URL cannot be read. Write it as https://HOST:PORT/PATH.")
    if url.userinfo or url.fragment or set(url.params) - {"api-version"}:
        raise InputError(
            "The model's URL is shown and stored, so it may have no password, and no query but api-version. "
            f"Put the key in {KEY_VARIABLE}."
        )
    path = url.path.rstrip("/")
    return url.copy_with(path=path if path.endswith(api.route) else (path or api.base) + api.route)
