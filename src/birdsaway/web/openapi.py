"""The API's description: FastAPI's own, with each answer taken from its return annotation."""

from typing import get_type_hints

from fastapi import FastAPI
from fastapi.routing import iter_route_contexts

from birdsaway.core.data import Json
from birdsaway.web.errors import Refusal
from birdsaway.web.json_schema import Describer

JSON = "application/json"


class DescribedApp(FastAPI):
    def openapi(self) -> Json:
        if not self.openapi_schema:
            self.openapi_schema = _with_answers(self, super().openapi())
        return self.openapi_schema


def _with_answers(app: FastAPI, document: Json) -> Json:
    describer = Describer(document["components"]["schemas"])
    for route in iter_route_contexts(app.routes):
        for method, call in document["paths"].get(route.path_format, {}).items():
            if method.upper() not in (route.methods or ()):
                continue
            hints = get_type_hints(route.endpoint, include_extras=True)
            for status, response in call["responses"].items():
                if status == "4XX":
                    response["content"] = {JSON: {"schema": describer.describe(Refusal)}}
                elif JSON in response.get("content", {}):
                    response["content"][JSON]["schema"] = describer.describe(hints["return"])
            for parameter in hints.values():
                describer.describe_unchecked(parameter)
    return document
