"""msgspec's models in FastAPI's OpenAPI document, which by itself knows only pydantic's."""

from typing import Any

import msgspec

_REFERENCE = "#/components/schemas/{name}"
_MODELS: set[type] = set()


def as_json(model: type) -> dict[str, Any]:
    """The `content` of a request or a response."""
    _MODELS.add(model)
    return {"application/json": {"schema": {"$ref": _REFERENCE.format(name=model.__name__)}}}


def components() -> dict[str, Any]:
    """Every model that a route has named, and those within them."""
    return dict(sorted(msgspec.json.schema_components(_MODELS, ref_template=_REFERENCE)[1].items()))
