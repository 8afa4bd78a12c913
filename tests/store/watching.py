"""What a strict server would refuse, found by watching a lenient one."""

import functools
import re
import threading
from hashlib import sha1

import redis

from tests.support.process import ROOT

_WORD = re.compile(rb'"((?:[^"\\]|\\.)*)"')
_END = b"the watch ends"


class Watch:
    """Every command that a server runs while this is open, as (whether a script ran it, its words)."""

    def __init__(self, server):
        self.commands = []
        self._client = server.client
        self._connection = redis.Connection("127.0.0.1", server.port)
        self._thread = threading.Thread(target=self._listen)

    def __enter__(self):
        self._connection.send_command("MONITOR")
        self._connection.read_response()
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._client.echo(_END)
        self._thread.join()
        self._connection.disconnect()

    def _listen(self):
        while _END not in (line := self._connection.read_response()):
            source, _, rest = line.partition(b"] ")
            words = [word.decode("unicode_escape").encode("latin-1") for word in _WORD.findall(rest)]
            self.commands.append((source.endswith(b"lua"), words))

    def keys_of(self, words):
        try:
            return {key.encode() for key in self._client.command_getkeys(*words)}
        except redis.ResponseError:
            # It has none.
            return set()

    def script_faults(self):
        """Scripts that were given no key, and keys that a script used but was not given."""
        faults, declared, keys_of = set(), [], functools.cache(self.keys_of)
        for in_script, words in self.commands:
            if in_script:
                faults |= {
                    f"{words[0]} {key}"
                    for key in keys_of(tuple(word[:100] for word in words))
                    if key not in declared
                }
            elif words[0].upper() in (b"EVAL", b"EVALSHA") and not (declared := words[3 : 3 + int(words[2])]):
                faults.add(f"no key for {words[1][:60]}")
        return faults

    def scripts_not_run(self):
        """The names of the project's Lua files."""
        sent = {words[1] for _, words in self.commands if words[0].upper() in (b"EVAL", b"EVALSHA")}
        loaded = {words[2] for _, words in self.commands if words[:2] == [b"SCRIPT", b"LOAD"]}
        ran = sent | {source for source in loaded if sha1(source).hexdigest().encode() in sent}
        files = (ROOT / "shared").rglob("*.lua")
        return {file.name for file in files if not any(file.read_bytes() in source for source in ran)}
