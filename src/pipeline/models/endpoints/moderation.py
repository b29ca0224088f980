"""OpenAI's moderation format. Each category is a label."""

from collections.abc import Sequence
from typing import Any

from pipeline.models.endpoints.api import Answer, Api, number


class Moderation(Api):
    route = "/moderations"

    def request(self, texts: Sequence[str]) -> dict[str, Any]:
        named = {"model": self.settings.api_model} if self.settings.api_model else {}
        return {**named, "input": list(texts)}

    def answers(self, reply: Any) -> list[Answer]:
        return [
            {label: number(score) for label, score in result["category_scores"].items() if score is not None}
            for result in reply["results"]
        ]
