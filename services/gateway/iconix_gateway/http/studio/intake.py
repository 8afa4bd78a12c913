"""Taking in complaints: into the queue, to the webhook, and to the metrics."""

import asyncio
import logging
import urllib.request
from collections import Counter
from http.client import HTTPException
from typing import get_args

import msgspec
from prometheus_client import Gauge
from redis.asyncio import Redis

from iconix.errors import Unavailable
from iconix.settings import Settings
from iconix.store import erasures
from iconix.store.console.complaints import Complaints
from iconix.store.console.models import OpenComplaint, Subject
from iconix.store.decks.asking import Asker
from iconix.store.decks.pictures import PictureStore

log = logging.getLogger(__name__)

_OPEN = Gauge("iconix_open_reports", "Players' reports that no operator has dealt with.", ["kind", "deck"])
_MEASURE_SECONDS = 10
# Each is a series in Prometheus.
_DECKS_NAMED = 20
_MOST_WAITING = 100
_PAUSES_SECONDS = (0, 2, 20)
_PATIENCE_SECONDS = 5


class Intake:
    """Run `announce` and `watch` beside it."""

    def __init__(self, settings: Settings, redis: Redis, pictures: PictureStore) -> None:
        self.complaints, self.pictures = Complaints(redis, pictures), pictures
        self._settings = settings
        self._ask = Asker(redis).one
        self._waiting = asyncio.Queue[bytes](_MOST_WAITING)

    async def take(self, sent: OpenComplaint, logo: bytes | None = None) -> None:
        complaint = await self.complaints.add(sent, logo)
        # The start of an id is enough for `iconix deck`, and not enough to play with.
        deck = {"deck": complaint.deck[:8]} if complaint.kind == "deck" else {}
        log.warning(f"{complaint.kind}_reported", extra={"reason": complaint.reason, **deck})
        if self._settings.report_webhook and self._waiting.full():
            log.warning("webhook_failed", extra={"cause": "too_many_waiting"})
        elif self._settings.report_webhook:
            self._waiting.put_nowait(self._announcement(complaint))

    def _announcement(self, complaint: OpenComplaint) -> bytes:
        """Nothing that a player typed, and no room's code. Slack shows `text`, and Discord `content`."""
        site, page = self._settings.site_name or "Iconix Bingo", self._settings.public_url
        text = f"{site}: a player has reported a {complaint.kind} ({complaint.reason})."
        text += f" {page.rpartition('/')[0]}/admin" if page and self._settings.admin_token else ""
        about = {name: getattr(complaint, name) for name in ("id", "kind", "reason", "at")}
        return msgspec.json.encode({"text": text, "content": text, "report": about})

    async def announce(self) -> None:
        while True:
            body = await self._waiting.get()
            for pause in _PAUSES_SECONDS:
                await asyncio.sleep(pause)
                try:
                    await asyncio.to_thread(_post, self._settings.report_webhook or "", body)
                    break
                except (OSError, HTTPException, ValueError) as error:
                    # Its text may hold the address, which is a secret.
                    log.warning("webhook_failed", extra={"cause": type(error).__name__})

    async def watch(self) -> None:
        while True:
            try:
                await self.measure()
                await erasures.trim(self._ask)
            except Unavailable:
                log.debug("reports_not_counted")
            await asyncio.sleep(_MEASURE_SECONDS)

    async def measure(self) -> None:
        queue = await self.complaints.listed()
        named = Counter(each.deck for each in queue if each.kind == "deck").most_common(_DECKS_NAMED)
        _OPEN.clear()
        for kind in get_args(Subject):
            _OPEN.labels(kind, "")
        for each in queue:
            _OPEN.labels(
                each.kind, each.deck[:8] if each.kind == "deck" and each.deck in dict(named) else ""
            ).inc()


def _post(url: str, body: bytes) -> None:
    request = urllib.request.Request(url, body, {"Content-Type": "application/json", "User-Agent": "iconix"})
    urllib.request.urlopen(request, timeout=_PATIENCE_SECONDS).close()
