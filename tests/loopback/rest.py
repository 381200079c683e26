"""The HTTP side: logging in, commands, callbacks, webhooks, channel messages and attachments."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from aiohttp import web

from tests.loopback import payloads
from tests.loopback.exchange import DEADLINE, TOKEN_LIFE, Call, Exchange
from tests.loopback.payloads import EPHEMERAL, LOADING, Json, Upload

API = "/api/v10"
_REPLY, _THINK, _DEFER_UPDATE, _UPDATE, _MODAL = 4, 5, 6, 7, 9
_ALLOWED_RESPONSES = {2: (4, 5, 9), 3: (4, 5, 6, 7, 9), 4: (8,), 5: (4, 5, 6, 7)}
_ERRORS = {
    10003: (404, "Unknown Channel"),
    10008: (404, "Unknown Message"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    40060: (400, "Interaction has already been acknowledged."),
    50013: (403, "Missing Permissions"),
    50027: (401, "Invalid Webhook Token"),
    50035: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
}
_TOKEN = re.compile(r"/(?:interactions|webhooks)/\d+/(\w+)")


class Refused(Exception):
    """An error reply: one of Discord's codes, or a bare HTTP status."""

    def __init__(self, error: int, retry_after: float = 0.0) -> None:
        self.error = error
        self.status, message = _ERRORS.get(error, (error, f"{error}: refused"))
        self.body = {"message": message, "code": error if error in _ERRORS else 0}
        if error == 429:
            self.body |= {"retry_after": retry_after, "global": False}


@dataclass
class Fault:
    """An error for the next `times` requests whose "METHOD /path" matches. Set `times` to 0 to end it."""

    error: int
    route: str
    times: float
    retry_after: float
    takes_effect: bool


class Request(NamedTuple):
    method: str
    path: str
    body: Any
    files: dict[str, bytes]


class Rest:
    """What Discord's HTTP API holds and answers."""

    def __init__(self, url: str, token: str, shards: int, channels: set[int]) -> None:
        self.channels = channels
        self.forbidden: set[int] = set()
        self.faults: list[Fault] = []
        self.exchanges: dict[str, Exchange] = {}
        self.messages: dict[str, Json] = {}
        self.commands: list[Json] = []
        self.channel_requests: list[Request] = []
        self.unknown_routes: list[str] = []
        self._url, self._token, self._shards = url, token, shards
        self._files: dict[str, bytes] = {}
        routes: dict[str, Callable[..., Any]] = {
            r"POST /interactions/\d+/(\w+)/callback": self._callback,
            r"POST /webhooks/\d+/(\w+)": self._follow_up,
            r"(?:GET|PATCH|DELETE) /webhooks/\d+/(\w+)/messages/(@original|\d+)": self._webhook_message,
            r"POST /channels/(\d+)/messages": self._post,
            r"GET /channels/(\d+)/messages": self._history,
            r"(?:GET|PATCH|DELETE) /channels/(\d+)/messages/(\d+)": self._channel_message,
            r"GET /users/@me": lambda _: payloads.user(payloads.APPLICATION),
            r"GET (?:/oauth2)?/applications/@me": lambda _: payloads.application(),
            r"GET /gateway/bot": self._gateway,
            r"(?:GET|PUT) /applications/\d+(?:/guilds/\d+)?/commands": self._commands,
        }
        self._by_nonce: dict[str | None, Json] = {}
        self._routes = [(re.compile(pattern), handler) for pattern, handler in routes.items()]

    def attach(self, upload: Upload) -> Json:
        """An attachment whose address is served from here."""
        attachment_id = str(payloads.snowflake())
        self._files[f"/attachments/{attachment_id}"] = upload.content
        url = f"{self._url}/attachments/{attachment_id}"
        return {
            "id": attachment_id,
            "filename": upload.name,
            "size": len(upload.content),
            "url": url,
            "proxy_url": url,
        } | ({"title": upload.title} if upload.title else {})

    async def serve(self, raw: web.BaseRequest) -> web.Response:
        if raw.path in self._files:
            return web.Response(body=self._files[raw.path])
        request = await _read(raw)
        token = _TOKEN.match(request.path)
        try:
            if not token and raw.headers.get("Authorization") != f"Bot {self._token}":
                raise Refused(401)
            status, body, error = 200, self._answer_or_fail(request), None
        except Refused as refused:
            status, body, error = refused.status, refused.body, refused.error
        if token and (exchange := self.exchanges.get(token[1])):
            exchange.calls.append(Call(_kind(request), exchange.age, request.body, request.files, error))
        elif request.path.startswith("/channels/"):
            self.channel_requests.append(request)
        if body is None:
            return web.Response(status=204)
        # discord.py wants this content type to the letter, and takes a 429 without Via for a ban.
        headers = {"Content-Type": "application/json", "Via": "1.1 google"}
        return web.Response(status=status, body=json.dumps(body).encode(), headers=headers)

    def _answer_or_fail(self, request: Request) -> Any:
        route = f"{request.method} {request.path}"
        for fault in self.faults:
            if fault.times > 0 and re.search(fault.route, route):
                fault.times -= 1
                if fault.takes_effect:
                    self._answer(route, request)
                raise Refused(fault.error, fault.retry_after)
        return self._answer(route, request)

    def _answer(self, route: str, request: Request) -> Any:
        for pattern, handler in self._routes:
            if found := pattern.fullmatch(route):
                return handler(request, *found.groups())
        self.unknown_routes.append(route)
        raise Refused(404)

    def _gateway(self, _: Request) -> Json:
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {"url": self._url.replace("http", "ws"), "shards": self._shards, "session_start_limit": limit}

    def _commands(self, request: Request) -> list[Json]:
        if request.method == "PUT":
            stamp = {"application_id": str(payloads.APPLICATION), "version": "1"}
            self.commands = [command | stamp | {"id": str(payloads.snowflake())} for command in request.body]
        return self.commands

    def _callback(self, request: Request, token: str) -> Json:
        exchange = self.exchanges.get(token)
        if exchange and exchange.acknowledged_after is not None:
            raise Refused(40060)
        if not exchange or exchange.is_expired or (age := exchange.age) > DEADLINE:
            raise Refused(10062)
        kind = request.body["type"]
        if kind not in _ALLOWED_RESPONSES[exchange.type] or (
            kind in (_DEFER_UPDATE, _UPDATE) and not exchange.source
        ):
            raise Refused(50035)
        self._respond(exchange, kind, request.body.get("data") or {}, request.files)
        exchange.acknowledged_after = age
        if kind not in (_THINK, _DEFER_UPDATE):
            exchange.mark_answered()
        receipt: Json = {"id": str(exchange.id), "type": exchange.type}
        if not (message := exchange.message):
            return {"interaction": receipt}
        receipt |= {
            "response_message_id": message["id"],
            "response_message_loading": bool(message["flags"] & LOADING),
            "response_message_ephemeral": bool(message["flags"] & EPHEMERAL),
        }
        return {"interaction": receipt, "resource": {"type": kind, "message": message}}

    def _respond(self, exchange: Exchange, kind: int, data: Json, files: dict[str, bytes]) -> None:
        if kind in (_REPLY, _THINK):
            exchange.original = exchange.message = self._create(exchange.member.guild.channel, data, files)
            exchange.original["flags"] |= LOADING if kind == _THINK else 0
        elif kind == _UPDATE:
            exchange.original = exchange.message = self._edit(self._existing(exchange.source), data, files)
        elif kind == _DEFER_UPDATE:
            exchange.original = exchange.source
        elif kind == _MODAL:
            exchange.modal = data

    def _acknowledged(self, token: str) -> Exchange:
        exchange = self.exchanges.get(token)
        if not exchange or exchange.acknowledged_after is None:
            raise Refused(10015)
        if exchange.is_expired or exchange.age > TOKEN_LIFE:
            raise Refused(50027)
        return exchange

    def _follow_up(self, request: Request, token: str) -> Json:
        exchange = self._acknowledged(token)
        if exchange.original and exchange.original["flags"] & LOADING:
            exchange.message = self._edit(exchange.original, request.body, request.files)
        else:
            exchange.message = self._create(exchange.member.guild.channel, request.body, request.files)
        exchange.mark_answered()
        return exchange.message

    def _webhook_message(self, request: Request, token: str, which: str) -> Json | None:
        exchange = self._acknowledged(token)
        message = self._existing(exchange.original if which == "@original" else self.messages.get(which))
        reply = self._act_on(message, request)
        if request.method == "PATCH":
            exchange.message = message
            exchange.mark_answered()
        return reply

    def _post(self, request: Request, channel: str) -> Json:
        self._require_channel(int(channel))
        nonce = request.body.get("nonce")
        if not (request.body.get("enforce_nonce") and nonce in self._by_nonce):
            self._by_nonce[nonce] = self._create(int(channel), request.body, request.files)
        return self._by_nonce[nonce]

    def _history(self, _: Request, channel: str) -> list[Json]:
        """All the public messages, the latest first, whatever range was asked for."""
        self._require_channel(int(channel))
        in_channel = [each for each in self.messages.values() if each["channel_id"] == channel]
        return [each for each in reversed(in_channel) if not each["flags"] & EPHEMERAL]

    def forget_nonces(self) -> None:
        """As Discord does after a few minutes."""
        self._by_nonce.clear()

    def _channel_message(self, request: Request, channel: str, which: str) -> Json | None:
        self._require_channel(int(channel))
        message = self._existing(self.messages.get(which))
        if message["channel_id"] != channel or message["flags"] & EPHEMERAL:
            raise Refused(10008)
        return self._act_on(message, request)

    def _require_channel(self, channel: int) -> None:
        if channel not in self.channels:
            raise Refused(10003)
        if channel in self.forbidden:
            raise Refused(50013)

    def _existing(self, message: Json | None) -> Json:
        if not message or message["id"] not in self.messages:
            raise Refused(10008)
        return message

    def _act_on(self, message: Json, request: Request) -> Json | None:
        if request.method == "DELETE":
            del self.messages[message["id"]]
            return None
        return self._edit(message, request.body, request.files) if request.method == "PATCH" else message

    def _create(self, channel: int, data: Json, files: dict[str, bytes]) -> Json:
        if channel not in self.channels:
            raise Refused(10003)
        message = self._fill(payloads.empty_message(channel), data, files)
        message["flags"] = data.get("flags") or 0
        self.messages[message["id"]] = message
        return message

    def _edit(self, message: Json, data: Json, files: dict[str, bytes]) -> Json:
        self._fill(message, data, files)
        # Who can see a message is fixed when it is made.
        message["flags"] = (message["flags"] | ((data.get("flags") or 0) & ~EPHEMERAL)) & ~LOADING
        return message

    def _fill(self, message: Json, data: Json, files: dict[str, bytes]) -> Json:
        if len(data.get("content") or "") > 2000:
            raise Refused(50035)
        for key, empty in (("content", ""), ("embeds", []), ("components", [])):
            if key in data:
                message[key] = data[key] or empty
        if "attachments" in data:
            kept = {str(attachment["id"]) for attachment in data["attachments"]}
            message["attachments"] = [each for each in message["attachments"] if each["id"] in kept]
        message["attachments"] += [self.attach(Upload(name, content)) for name, content in files.items()]
        return message


async def _read(raw: web.BaseRequest) -> Request:
    path = raw.path.removeprefix(API)
    if not raw.headers.get("Content-Type", "").startswith("multipart/"):
        return Request(raw.method, path, json.loads(await raw.read() or b"{}"), {})
    body, files = {}, {}
    async for part in await raw.multipart():
        content = bytes(await part.read())
        if part.name == "payload_json":
            body = json.loads(content)
        else:
            files[part.filename] = content
    return Request(raw.method, path, body, files)


def _kind(request: Request) -> Any:
    if request.path.endswith("/callback"):
        return "callback"
    return {"POST": "follow-up", "PATCH": "edit", "GET": "fetch", "DELETE": "delete"}[request.method]
