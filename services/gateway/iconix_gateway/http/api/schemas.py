"""msgspec's models in FastAPI's OpenAPI document, which by itself knows only pydantic's."""

from typing import Any

import msgspec

_REFERENCE = "#/components/schemas/{name}"
_MODELS: set[type] = set()


def as_json(model: type) -> dict[str, Any]:
    """The `content` of a request or a response."""
    _MODELS.add(model)
    return {"application/json": {"schema": {"$ref": _REFERENCE.format(name=model.__name__)}}}


def completed(document: dict[str, Any]) -> dict[str, Any]:
    """With every model that its routes name, and those within them."""
    text = msgspec.json.encode(document).decode()
    named = [model for model in _MODELS if f'"{_REFERENCE.format(name=model.__name__)}"' in text]
    found = msgspec.json.schema_components(named, ref_template=_REFERENCE)[1]
    document["components"]["schemas"] = document["components"].get("schemas", {}) | dict(
        sorted(found.items())
    )
    return document
