"""An open call: what its owner and its contributors may ask."""

import asyncio
import re

from fastapi import Request, Response

from iconix.decks.model.edition import Picture
from iconix.decks.studio import open_call, views
from iconix.decks.studio.refusals import Refused
from iconix.decks.studio.state import OFFER, Change, Deck
from iconix.store.decks.handover import Decoded
from iconix.store.decks.studio import Rule
from iconix_gateway.http.studio.context import Context
from iconix_gateway.http.studio.endpoints import answer, bearer, parsed
from iconix_gateway.http.studio.uploading import Outcome, Uploading, only_picture

_ARTIST = re.compile(r"[\w-]{16,64}", re.ASCII)


def _artist(request: Request) -> str:
    if not _ARTIST.fullmatch(artist := request.headers.get("x-artist", "")):
        raise Refused("bad_request", "X-Artist must be the artist's own secret: 16 to 64 letters and digits.")
    return artist


class CallRoutes:
    def __init__(self, context: Context, uploading: Uploading) -> None:
        self._context = context
        self._uploading = uploading

    async def set_terms(self, request: Request) -> Response:
        await self._context.admit_owner(request)
        terms = await parsed(request, open_call.Terms)
        return await self._by_owner(request, lambda c: open_call.set_terms(c, bearer(request), terms))

    async def approve(self, request: Request) -> Response:
        deck = await self._context.admit_owner(request)
        name = (await parsed(request, open_call.Approval)).picture.rpartition("/")[2]
        body = await self._context.store.part(deck.id, OFFER + name)
        picture = Picture(name, body) if body else None
        return await self._by_owner(
            request, lambda c: open_call.approve(c, request.path_params["card"], picture)
        )

    async def decline(self, request: Request) -> Response:
        await self._context.admit_owner(request)
        sent = await parsed(request, open_call.Decline)
        return await self._by_owner(
            request, lambda c: open_call.decline(c, request.path_params["card"], sent)
        )

    async def wall(self, request: Request) -> Response:
        return answer(views.wall(await self._invited(request), request.headers.get("x-artist", "")))

    async def claim(self, request: Request) -> Response:
        card, artist = request.path_params["card"], _artist(request)
        await self._context.admit_change(request)
        return answer(await self._by_artist(request, lambda c: open_call.claim(c, card, artist)))

    async def give_up(self, request: Request) -> Response:
        card, artist = request.path_params["card"], _artist(request)
        await self._context.admit_change(request)
        return answer(await self._by_artist(request, lambda c: open_call.give_up(c, card, artist)))

    async def attach(self, request: Request) -> Response:
        card, artist = request.path_params["card"], _artist(request)

        async def use(decoded: Decoded) -> Outcome:
            picture = only_picture(decoded)
            wall = await self._by_artist(request, lambda c: open_call.attach(c, card, artist, picture))
            return 201, wall | {"notes": decoded.result.notes}

        await self._context.admit_change(request)
        open_call.own_claim(await self._invited(request), card, artist)
        return await self._uploading.take(request, "picture", use)

    async def offer(self, request: Request) -> Response:
        card, artist = request.path_params["card"], _artist(request)
        await self._context.admit_change(request)
        await self._invited(request)
        sent = await parsed(request, open_call.Offer)
        return answer(await self._by_artist(request, lambda c: open_call.offer(c, card, artist, sent)))

    async def offered_picture(self, request: Request) -> Response:
        store, name = self._context.store, request.path_params["name"]
        deck = await store.read(request.path_params["deck"])
        allowed = open_call.may_see_offer(deck, name, bearer(request), request.headers.get("x-artist", ""))
        if not (allowed and (body := await store.part(deck.id, OFFER + name))):
            raise Refused("not_found", "There is no such picture.")
        picture = Picture(name, body)
        return Response(await asyncio.to_thread(lambda: picture.data), media_type=picture.media_type)

    async def _invited(self, request: Request) -> Deck:
        deck = await self._context.store.read(request.path_params["deck"])
        open_call.require_contributor(deck, bearer(request))
        return deck

    async def _by_owner(self, request: Request, rule: Rule) -> Response:
        return answer(views.owned(await self._context.as_owner(request, rule), bearer(request)))

    async def _by_artist(self, request: Request, rule: Rule) -> views.View:
        def invited(change: Change) -> None:
            open_call.require_contributor(change.deck, bearer(request))
            rule(change)

        return views.wall(await self._context.change(request, invited), _artist(request))
