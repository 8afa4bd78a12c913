import asyncio

from tests.decks.studio.client import Client
from tests.support.process import iconix

TOKEN = "a-token-for-the-tests"


def coming_from(address):
    return {"X-Forwarded-For": address}


class Console(Client):
    async def reports(self, **wanted):
        queue = (await self.ok("GET", "/reports"))["reports"]
        return [each for each in queue if wanted.items() <= each.items()]

    async def find(self, name):
        return (await self.ok("POST", "/names/search", {"name": name}))["sightings"]


async def run(*words, status=0, **env):
    done = await asyncio.to_thread(iconix, *words, env=env)
    assert done.returncode == status, done.stderr
    return done.stdout + done.stderr
