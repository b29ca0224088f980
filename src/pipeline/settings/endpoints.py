"""How to call a model that stands behind a URL."""

import os
from pathlib import Path
from typing import Any, Literal, Self, TypedDict

from pydantic import Field, PositiveFloat, field_validator, model_validator

from pipeline.errors import InputError
from pipeline.settings.base import Settings

KEY_VARIABLE = "EVENHAND_API_KEY"
CHAT_ONLY = {"policy", "toxic_word", "harmless_word"}
SENDING = {"rate", "concurrency", "timeout", "cache"}
"""The options that change no score, and so are not stored with a repair."""


class EndpointOptions(TypedDict, total=False):
    api: str | None
    api_model: str | None
    policy: str | Path | None
    toxic_word: str
    harmless_word: str
    rate: float
    concurrency: int
    timeout: float
    cache: bool


class EndpointSettings(Settings):
    api: Literal["moderation", "chat", "tei"]
    api_model: str | None = None
    policy: str | None = None
    toxic_word: str = "unsafe"
    harmless_word: str = "safe"
    rate: PositiveFloat = 500
    """The most requests a second."""
    concurrency: int | None = Field(None, ge=1, le=256)
    timeout: PositiveFloat = 60
    cache: bool = True

    @field_validator("policy", mode="before")
    @classmethod
    def _read_policy(cls, policy: Any) -> Any:
        if isinstance(policy, Path):
            try:
                policy = policy.read_text("utf-8-sig").strip()
            except UnicodeError:
                raise ValueError(f"{policy} is not UTF-8 text. Save it as UTF-8.") from None
        if isinstance(policy, str) and len(policy.split()) < 2:
            raise ValueError(f"{policy!r} is no prompt. Give its words, or its file (from Python, as a Path).")
        return policy

    @model_validator(mode="after")
    def _fit_the_api(self) -> Self:
        if self.api == "chat" and not self.api_model:
            raise ValueError("--api chat needs the model's name on that server. Give it with --api-model.")
        if self.api != "chat" and CHAT_ONLY & self.model_fields_set:
            raise ValueError("--policy, --toxic-word and --harmless-word are for --api chat.")
        if self.api == "tei" and self.api_model:
            raise ValueError("A text-embeddings-inference server has one model. Leave out --api-model.")
        return self


def api_key() -> str:
    """Empty if there is none. It is checked here, since an HTTP library's refusal would quote it."""
    key = os.environ.get(KEY_VARIABLE, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise InputError(f"{KEY_VARIABLE} holds a line break or a character that no key has. Set it again.")
    return key
