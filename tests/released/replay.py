"""Stands in for a released client: sends what it once sent, and expects all that it was then told."""

import json
import re
import threading
from contextlib import closing, nullcontext

import httpx
from jose import jwt

from tests.client.relay import Relay
from tests.support.recordings import differences

# The server makes these up, so each has a counterpart in the replay.
MADE_UP = {"id", "digest", "next_cursor", "credential", "payload_sha256"}
# These are for people, or follow the clock or the port. Only their type is kept.
VARYING = {"detail", "title", "iss", "iat", "exp"}
# Those that change an answer.
HEADERS = {"prefer"}
TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z")


def record(client, server):
    """Runs the client's program, and returns its requests in an order that can be sent one at a time."""
    holders = {f"Bearer {key}": variable for variable, key in server.keys.items()}
    exchanges, lock = [], threading.RLock()

    def handle(request):
        is_long_poll = "wait=" in request.path
        with nullcontext() if is_long_poll else lock:
            status, content = relay.forward(request)
            headers = {name.lower(): value for name, value in request.headers.items()}
            key = holders.get(headers.get("authorization"))
            exchange = {"request": f"{request.method} {request.path}", "key": key}
            exchange |= {"headers": {name: headers[name] for name in HEADERS & headers.keys()}}
            exchange |= {"body": request.body.decode(), "status": status, "answer": _read(content)}
            # A long poll is thus kept after the request that ended it.
            with lock:
                exchanges.append(exchange)
        return status, content

    with closing(Relay(server.url)) as relay:
        relay.handle = handle
        client.run_program(relay.url, server.keys)
    return exchanges


def replay(exchanges, url, keys):
    counterparts = {}

    def translated(text):
        return re.sub(r"[\w:]{16,}", lambda word: counterparts.get(word[0], word[0]), text)

    with httpx.Client(base_url=url, timeout=70, verify=False) as http:
        for each in exchanges:
            headers = {"Authorization": f"Bearer {keys.get(each['key'], 'not-a-key')}"}
            headers |= {"Content-Type": "application/json"} | each.get("headers", {})
            request = translated(each["request"])
            reply = http.request(*request.split(), content=translated(each["body"]), headers=headers)
            assert reply.status_code == each["status"], f"{request}: {reply.text}"
            answer = _read(reply.content)
            for then, now in _made_up(each["answer"], answer):
                counterparts.setdefault(then, now)
            expected = json.loads(translated(json.dumps(each["answer"])))
            found = [*differences(expected, answer, "answer")]
            assert not found, "\n".join([request, *found])


def _read(content):
    return _steady(json.loads(content)) if content else None


def _steady(value, name=None):
    if name in VARYING:
        return f"<{type(value).__name__}>"
    if name == "receipt":
        return _steady(jwt.get_unverified_header(value) | jwt.get_unverified_claims(value))
    if isinstance(value, dict):
        return {name: _steady(inner, name) for name, inner in value.items()}
    if isinstance(value, list):
        return [*map(_steady, value)]
    return "<time>" if isinstance(value, str) and TIME.fullmatch(value) else value


def _made_up(then, now, name=None):
    if isinstance(then, dict) and isinstance(now, dict):
        for name in then.keys() & now.keys():
            yield from _made_up(then[name], now[name], name)
    elif isinstance(then, list) and isinstance(now, list):
        for old, new in zip(then, now, strict=False):
            yield from _made_up(old, new)
    elif name in MADE_UP and isinstance(then, str) and isinstance(now, str):
        yield then, now
