"""OpenAI's moderation format. The categories are the model's own labels."""

from math import isnan
from typing import Any, Literal
from uuid import uuid4

from fastapi import Request
from fastapi.responses import JSONResponse
from pydantic import BaseModel, field_validator
from starlette.routing import Route

from pipeline.commands.serve.service import Service


class Part(BaseModel):
    type: Literal["text"]
    text: str


class Moderation(BaseModel):
    input: list[str]

    @field_validator("input", mode="before")
    @classmethod
    def _as_texts(cls, given: Any) -> Any:
        """A list of typed parts is one input, and has one result."""
        if isinstance(given, list) and given and all(isinstance(part, dict) for part in given):
            return ["\n".join(Part.model_validate(part).text for part in given)]
        return [given] if isinstance(given, str) else given


def routes(service: Service) -> list[Route]:
    thresholds = service.scorer.info.thresholds

    def result(scores: list[float], flagged: bool) -> dict[str, Any]:
        columns = service.columns.items()
        return {
            "flagged": flagged,
            "categories": {name: scores[column] >= thresholds[column] for name, column in columns},
            "category_scores": {name: None if isnan(scores[column]) else scores[column] for name, column in columns},
            "category_applied_input_types": {name: ["text"] for name in service.columns},
        }

    async def moderate(request: Request) -> JSONResponse:
        scores = await service.score((await service.read(request, Moderation)).input)
        results = map(result, scores.tolist(), service.scorer.overall(scores).flagged.tolist())
        return JSONResponse({"id": f"modr-{uuid4().hex}", "model": service.name, "results": list(results)})

    return [Route("/v1/moderations", moderate, methods=["POST"])]
