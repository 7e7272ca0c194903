"""A model that makes a script's calls, one in each turn, through whichever of four APIs it is asked."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.scenarios.providers import anthropic, openai_chat, openai_responses


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        calls = []
        # A request without tools is for a title or the like.
        if asked.get("tools"):
            self.server.asked = asked
            self.server.told[:] = told = [json.dumps(result) for result in _results(asked)]
            for tool, arguments in self.server.script[len(told) :][:1]:
                calls.append({"id": f"call_{len(told)}", "tool": tool, "arguments": arguments})
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for event in _events(
            self.path, {"text": "OK", "calls": calls, "signature": None}, asked.get("model")
        ):
            name = f"event: {event['type']}\n" if "type" in event else ""
            self.wfile.write(f"{name}data: {event if event == '[DONE]' else json.dumps(event)}\n\n".encode())

    def log_message(self, *_):
        pass


def _results(asked):
    for message in asked.get("messages") or asked.get("input") or asked["contents"]:
        if message.get("role") == "tool" or message.get("type", "").endswith("_call_output"):
            yield message
        elif isinstance(parts := message.get("parts") or message.get("content"), list):
            yield from (part for part in parts if "functionResponse" in part or "tool_use_id" in part)


def _events(path, said, model):
    if "streamGenerateContent" in path:
        parts = [
            {"functionCall": {"name": call["tool"], "args": call["arguments"]}} for call in said["calls"]
        ]
        content = {"role": "model", "parts": parts or [{"text": said["text"]}]}
        return [{"candidates": [{"content": content, "finishReason": "STOP"}]}]
    api = openai_responses if "responses" in path else anthropic if "messages" in path else openai_chat
    return api.events(said, model)


@contextmanager
def scripted(script):
    """Yields the server. Its `told` has the tools' results, and `asked` the last request."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.script, server.told, server.asked = script, [], None
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
