"""The Perspective API's format. An attribute is a label of the model, in capitals."""

import re
from typing import Any, Literal

from fastapi import HTTPException, Request
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from pydantic.alias_generators import to_camel
from starlette.routing import Route

from pipeline.commands.serve.service import Service

PATH = "v1alpha1/comments:analyze"
ATTRIBUTES = {
    "ANY": "TOXICITY",
    "TOXIC": "TOXICITY",
    "SEVERE_TOXIC": "SEVERE_TOXICITY",
    "IDENTITY_HATE": "IDENTITY_ATTACK",
}
"""Perspective's names for our main output and for Jigsaw's labels."""


class Message(BaseModel, alias_generator=to_camel, populate_by_name=True):
    """Google's APIs take both requestedAttributes and requested_attributes."""


class Comment(Message):
    text: str
    type: Literal["PLAIN_TEXT", "TEXT_TYPE_UNSPECIFIED"] = "PLAIN_TEXT"


class Attribute(Message):
    score_type: Literal["PROBABILITY", "SCORE_TYPE_UNSPECIFIED"] = "PROBABILITY"
    score_threshold: float | None = None


class Analysis(Message):
    comment: Comment
    requested_attributes: dict[str, Attribute | None] = Field(min_length=1)
    languages: list[str] | str | None = None
    drop_unsupported_attributes: bool = False
    client_token: str | None = None


def routes(service: Service) -> list[Route]:
    language = service.scorer.info.language
    columns = {re.sub(r"\W", "_", name).upper(): column for name, column in service.columns.items()}
    columns = {ATTRIBUTES.get(name, name): column for name, column in columns.items()} | columns

    async def analyze(request: Request) -> JSONResponse:
        asked = await service.read(request, Analysis)
        languages = [asked.languages] if isinstance(asked.languages, str) else asked.languages or []
        if not asked.comment.text.strip():
            raise HTTPException(400, "Comment must be non-empty.")
        if language and languages and language not in (code.partition("-")[0].lower() for code in languages):
            raise HTTPException(400, f"The model does not support request languages other than {language}.")
        unknown = [name for name in asked.requested_attributes if name not in columns]
        if unknown and not asked.drop_unsupported_attributes:
            raise HTTPException(400, f"Unknown requested attribute: {unknown[0]}. The model has {', '.join(columns)}.")
        [scores] = (await service.score([asked.comment.text])).tolist()
        attributes = {
            name: _attribute(scores[columns[name]], asked.comment.text)
            for name, wanted in asked.requested_attributes.items()
            if name in columns and scores[columns[name]] >= ((wanted and wanted.score_threshold) or 0)
        }
        token = {"clientToken": asked.client_token} if asked.client_token else {}
        return JSONResponse(
            {"attributeScores": attributes, "languages": [language] if language else languages, **token}
        )

    async def discovery(request: Request) -> JSONResponse:
        """Google's client libraries build their methods from this document."""
        message = {"$ref": "Message"}
        method = {"id": "comments.analyze", "path": PATH, "httpMethod": "POST", "request": message, "response": message}
        return JSONResponse(
            {
                "name": "commentanalyzer",
                "version": "v1alpha1",
                "rootUrl": str(request.base_url),
                "servicePath": "",
                "parameters": {"key": {"type": "string", "location": "query"}},
                "schemas": {"Message": {"id": "Message", "type": "object", "properties": {}}},
                "resources": {"comments": {"methods": {"analyze": method}}},
            }
        )

    return [Route(f"/{PATH}", analyze, methods=["POST"]), Route("/$discovery/rest", discovery)]


def _attribute(value: float, text: str) -> dict[str, Any]:
    score = {"value": value, "type": "PROBABILITY"}
    whole = {"begin": 0, "end": len(text.encode("utf-16-le")) // 2, "score": score}
    return {"summaryScore": score, "spanScores": [whole]}
