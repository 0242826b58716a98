"""Write the HTTP API's types for the browser scripts: `python tools/scripts/api_types.py FILE`."""

import json
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from birdsaway.core.data import Json
from birdsaway.web.app import create_app
from birdsaway.web.host import open_host

PLAIN = {
    "string": "string",
    "integer": "number",
    "number": "number",
    "boolean": "boolean",
    "null": "null",
}


def type_name(component: str) -> str:
    return component.rpartition("/")[2].replace("-", "")


def typescript(schema: Json) -> str:
    """Translate a JSON Schema to a TypeScript type."""
    if "$ref" in schema:
        return type_name(schema["$ref"])
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return f"({' | '.join(map(typescript, choices))})"
    if "const" in schema:
        return json.dumps(schema["const"])
    if "enum" in schema:
        return f"({' | '.join(map(json.dumps, schema['enum']))})"
    if "prefixItems" in schema:
        return f"[{', '.join(map(typescript, schema['prefixItems']))}]"
    if "properties" in schema:
        keys = [
            f"{json.dumps(key)}{'' if key in schema.get('required', ()) else '?'}: {typescript(of)}"
            for key, of in schema["properties"].items()
        ]
        return f"{{ {'; '.join(keys)} }}"
    if schema.get("type") == "array":
        return f"{typescript(schema.get('items', {}))}[]"
    if schema.get("type") == "object":
        values = schema.get("additionalProperties")
        return f"{{ [key: string]: {typescript(values if isinstance(values, dict) else {})} }}"
    return PLAIN.get(schema.get("type", ""), "any")


def call_key(method: str, path: str) -> str:
    """Write a key that matches a call's URLs. A seat's stay as named, or one would match all."""
    call = f"{method.upper()} {path}"
    pattern = call if path.startswith("/api/table/") else re.sub(r"{\w+}", "${string}", call)
    return json.dumps(call) if pattern == call else f"[call: `{pattern}`]"


def declarations(document: Json) -> list[str]:
    """Declare the namespace `Api`: each schema, and `Answers`, each call's by "METHOD /path"."""
    types = [
        f"export type {type_name(name)} = {typescript(schema)};"
        for name, schema in document["components"]["schemas"].items()
    ]
    answers = [
        f"  {call_key(method, path)}: {typescript(content['schema'])};"
        for path, calls in document["paths"].items()
        for method, call in calls.items()
        for status, response in call["responses"].items()
        if status.startswith("2")
        if (content := response.get("content", {}).get("application/json"))
    ]
    return ["export as namespace Api;", *types, "export type Answers = {", *answers, "};"]


def main(file: str) -> None:
    with TemporaryDirectory() as folder:
        document = create_app(open_host(Path(folder))).openapi()
    Path(file).write_text("\n".join(declarations(document)) + "\n", "utf-8")


if __name__ == "__main__":
    main(sys.argv[1])
