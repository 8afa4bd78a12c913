"""What any route may ask for: the gateway's own objects, and who is asking."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from iconix.settings import Settings
from iconix_gateway.http import client_info


def serving(*routers: APIRouter, given: list[object]) -> APIRouter:
    """The routes, with the objects that they ask for by `the(Class)`."""
    by_class = {type(each): each for each in given}

    async def give(request: Request) -> None:
        request.state.given = by_class

    served = APIRouter(dependencies=[Depends(give)])
    for router in routers:
        served.include_router(router)
    return served


def the(kind: type) -> Any:
    async def find(request: Request) -> object:
        return request.state.given[kind]

    return Depends(find)


async def _key(
    sent: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str:
    return sent.credentials.strip() if sent else ""


async def _address(request: Request, settings: Annotated[Settings, the(Settings)]) -> str:
    return client_info.address(settings, request.scope)


# The bearer key, or "".
Key = Annotated[str, Depends(_key)]
Address = Annotated[str, Depends(_address)]
