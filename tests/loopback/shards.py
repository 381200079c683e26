"""The WebSocket side: a session for each shard, which outlives its socket until it is resumed."""

import asyncio
import json
import struct
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from tests.loopback import payloads
from tests.loopback.payloads import Guild, Json

_HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _HEARTBEAT_ACK = 1, 2, 6, 9, 10, 11
_AUTHENTICATION_FAILED = 4004


@dataclass(eq=False)
class _Session:
    shard: list[int]  # Its number, and how many there are.
    transport: asyncio.Transport | None
    id: str = field(default_factory=lambda: str(payloads.snowflake()))
    sequence: int = 0
    unconfirmed: deque[tuple[int, bytes]] = field(default_factory=deque)

    def serves(self, guild_id: int) -> bool:
        return (guild_id >> 22) % self.shard[1] == self.shard[0]

    def dispatch(self, name: str, events: Iterable[bytes]) -> None:
        frames = []
        for event in events:
            self.sequence += 1
            frames.append(_frame(b'{"op":0,"s":%d,"t":"%b","d":%b}' % (self.sequence, name.encode(), event)))
            self.unconfirmed.append((self.sequence, frames[-1]))
        self.write(frames)

    def write(self, frames: Iterable[bytes]) -> None:
        if self.transport and not self.transport.is_closing():
            self.transport.write(b"".join(frames))

    def confirm(self, sequence: int) -> None:
        while self.unconfirmed and self.unconfirmed[0][0] <= sequence:
            self.unconfirmed.popleft()


def _frame(text: bytes) -> bytes:
    """A WebSocket text frame. Framed here so that a whole wave leaves in one write."""
    if len(text) < 126:
        return struct.pack("!BB", 0x81, len(text)) + text
    if len(text) < 2**16:
        return struct.pack("!BBH", 0x81, 126, len(text)) + text
    return struct.pack("!BBQ", 0x81, 127, len(text)) + text


class Shards:
    """Every session of every bot process. Two on one shard both get its events, as on Discord."""

    def __init__(self, guilds: list[Guild], token: str) -> None:
        self.identifies = 0
        self.resumes = 0
        self._guilds = guilds
        self._token = token
        self._sessions: list[_Session] = []

    def dispatch(self, name: str, events: list[tuple[int, bytes]]) -> None:
        """Send (guild id, JSON) pairs. A dropped session gets them when it resumes."""
        for session in self._sessions:
            session.dispatch(name, (event for guild_id, event in events if session.serves(guild_id)))

    def drop(self, *, resumable: bool = True) -> None:
        """Cut every socket without a goodbye. Unless resumable, the bot must identify and events are lost."""
        for session in self._sessions:
            if session.transport:
                session.transport.abort()
                session.transport = None
        if not resumable:
            self._sessions.clear()

    async def serve(self, request: web.BaseRequest, url: str) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        transport, session = request.transport, None
        await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41_250}})
        async for received in socket:
            if received.type is not WSMsgType.TEXT:
                break
            op, data = (received.json()[key] for key in ("op", "d"))
            if op == _HEARTBEAT:
                if session:
                    session.confirm(data or 0)
                await socket.send_json({"op": _HEARTBEAT_ACK})
            elif op in (_IDENTIFY, _RESUME) and data["token"] != self._token:
                await socket.close(code=_AUTHENTICATION_FAILED)
            elif op == _IDENTIFY:
                session = self._identify(data, transport, url)
            elif op == _RESUME and not (session := self._resume(data, transport)):
                await socket.send_json({"op": _INVALID_SESSION, "d": False})
        if session and session.transport is transport:
            session.transport = None
        return socket

    def _identify(self, data: Json, transport: asyncio.Transport | None, url: str) -> _Session:
        session = _Session(data.get("shard", [0, 1]), transport)
        others = [other for other in self._sessions if other.transport or other.shard != session.shard]
        self._sessions = [*others, session]
        guilds = [guild for guild in self._guilds if session.serves(guild.id)]
        ready = {
            "v": 10,
            "user": payloads.user(payloads.APPLICATION),
            "application": {"id": str(payloads.APPLICATION), "flags": 0},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": url,
            "shard": session.shard,
        }
        session.dispatch("READY", [json.dumps(ready).encode()])
        session.dispatch("GUILD_CREATE", [json.dumps(payloads.guild(guild)).encode() for guild in guilds])
        self.identifies += 1
        return session

    def _resume(self, data: Json, transport: asyncio.Transport | None) -> _Session | None:
        session = next((each for each in self._sessions if each.id == data["session_id"]), None)
        if session:
            session.transport = transport
            session.confirm(data["seq"])
            session.write(frame for _, frame in session.unconfirmed)
            session.dispatch("RESUMED", [b"{}"])
            self.resumes += 1
        return session
