"""The real Goose, headless, with a scripted model on loopback."""

import json
import os
import shlex
import subprocess
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.mcp_gateway.parts import GATEWAY

PACKAGES = Path(__file__).parents[2] / ".venv/goose/node_modules/@aaif"
QUIET = {
    "GOOSE_TELEMETRY_OFF": "1",
    "GOOSE_TELEMETRY_ENABLED": "false",
    "GOOSE_DISABLE_KEYRING": "1",
    "GOOSE_DISABLE_SESSION_NAMING": "true",
    "DO_NOT_TRACK": "1",
}


class Model(BaseHTTPRequestHandler):
    """OpenAI's chat completions. It makes the script's next call, and ends by repeating what it was told."""

    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        told = [message["content"] for message in asked["messages"] if message["role"] == "tool"]
        self.server.told[:] = told
        delta, end = {"role": "assistant", "content": "Done."}, "stop"
        if len(told) < len(self.server.script):
            tool, arguments = self.server.script[len(told)]
            names = [offered["function"]["name"] for offered in asked["tools"]]
            [name] = [name for name in names if name.rpartition("__")[2] == tool]
            function = {"name": name, "arguments": json.dumps(arguments)}
            call = {"index": 0, "id": f"call_{len(told)}", "type": "function", "function": function}
            delta, end = {"role": "assistant", "tool_calls": [call]}, "tool_calls"
        choice = {"index": 0, "delta": delta, "finish_reason": end}
        chunk = {
            "id": "1",
            "object": "chat.completion.chunk",
            "created": 1,
            "model": "gpt-4o",
            "choices": [choice],
        }
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        self.wfile.write(f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n".encode())

    def log_message(self, *_):
        pass


def gateway_extension(*arguments):
    """Goose drops an extension that takes ten seconds to start, so give it a light or a running server."""
    return "--with-extension", shlex.join([GATEWAY, "--framework", "goose", *arguments])


@contextmanager
def goose(desk, home, script, *flags):
    """Runs Goose during the block, and waits for its end. Yields the tool results that its model reads."""
    binary = next(PACKAGES.glob("goose-binary-*/bin/goose"), None) or pytest.skip(
        "Goose was left out: make goose"
    )
    model = ThreadingHTTPServer(("127.0.0.1", 0), Model)
    model.script, model.told = script, []
    threading.Thread(target=model.serve_forever, args=(0.02,), daemon=True).start()
    environment = QUIET | {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "SAYSO_URL": desk.server.url,
        "SAYSO_KEY": desk.agent.key,
        "GOOSE_MODE": "auto",
        "GOOSE_PROVIDER": "openai",
        "GOOSE_MODEL": "gpt-4o",
        "OPENAI_HOST": f"http://127.0.0.1:{model.server_port}",
        "OPENAI_API_KEY": "scripted",
    }
    command = [binary, "run", "--no-session", "--no-profile", *flags, "-t", "Order 4471 arrived broken."]
    process = subprocess.Popen(command, env=environment, cwd=home, stdin=subprocess.DEVNULL)
    try:
        yield model.told
        assert process.wait(120) == 0
    finally:
        process.kill()
        model.shutdown()
        model.server_close()
