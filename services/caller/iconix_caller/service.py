"""One caller process."""

import logging
import socket

from iconix import metrics, serving, web
from iconix.settings import Settings
from iconix.store.decks.library import DeckLibrary
from iconix.store.decks.pictures import PictureStore
from iconix.store.redis import connect
from iconix.store.redis.memory import Memory
from iconix.store.redis.primaries import Primaries
from iconix.store.rooms.commits import Rooms
from iconix_caller.deck_upkeep import keep_up
from iconix_caller.jobs import Jobs
from iconix_caller.uploads import worker as uploads
from iconix_caller.worker import work

log = logging.getLogger(__name__)


async def serve(settings: Settings, sock: socket.socket | None, stop: serving.Stop) -> None:
    await connect.check(settings.redis_url)
    primaries = Primaries(settings.redis_url)
    async with connect.client(settings.redis_url) as redis:
        pictures = PictureStore(redis, settings.picture_store)
        jobs = Jobs(Rooms(primaries, settings), DeckLibrary(redis, pictures))
        async with (
            web.served(web.application(web.probes(jobs.hindrance), web.metrics()), sock),
            serving.background(
                primaries.maintain(),
                work(primaries, jobs),
                Memory(primaries).watch(),
                uploads.work(settings),
                keep_up(redis, pictures, primaries.redis.ask),
                metrics.observe_process("caller"),
            ),
        ):
            log.info("caller_started", extra={"port": sock and sock.getsockname()[1]})
            await stop.wait()
    log.info("caller_stopped")
