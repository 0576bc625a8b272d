"""Checks requests against Discord's own description of its API, where a copy lies beside the checkout."""

import json
import re
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

FILE = Path(__file__).parents[4] / "shared" / "discord-api-spec" / "openapi.json"
ABSENT = (
    "Discord's openapi.json is not in ../shared/discord-api-spec, so requests were not checked against it"
)


@cache
def _spec():
    spec = json.loads(FILE.read_text(encoding="utf-8"))
    # A literal path wins over one with a placeholder in its place.
    paths = sorted(spec["paths"], key=lambda path: path.count("{"))
    return spec, [(re.compile(re.sub(r"\{\w+\}", "[^/]+", path)), path) for path in paths]


@cache
def _validator(path, method):
    spec, _ = _spec()
    schema = spec["paths"][path][method].get("requestBody", {}).get("content", {}).get("application/json", {})
    return Draft202012Validator({**schema.get("schema", {}), "components": spec["components"]})


def _with_text_ids(value, key=""):
    """The description has ids as text. Discord takes numbers too, and discord.py sends them."""
    if isinstance(value, dict):
        return {name: _with_text_ids(part, name) for name, part in value.items()}
    if isinstance(value, list):
        return [_with_text_ids(part, key) for part in value]
    return str(value) if key in ("id", "users", "recipient_id") and isinstance(value, int) else value


def fault(method, path, body):
    """What is wrong with the request, if anything."""
    spec, patterns = _spec()
    known = (
        name
        for pattern, name in patterns
        if pattern.fullmatch(path) and method.lower() in spec["paths"][name]
    )
    if (name := next(known, None)) is None:
        return "no such operation"
    error = best_match(_validator(name, method.lower()).iter_errors(_with_text_ids(body))) if body else None
    return error and f"{error.json_path}: {error.message[:300]}"
