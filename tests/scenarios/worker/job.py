"""One worker's job, as a framework's file sees it."""

import asyncio
import functools
import inspect
import json
import os
import traceback
import urllib.request
from contextlib import aclosing, suppress
from importlib.metadata import version

from sayso import Outcome, Sayso
from tests.scenarios.worker.tools import make_tools

_version = functools.cache(version)


def post(url, body, timeout=175):
    with urllib.request.urlopen(url, json.dumps(body).encode(), timeout) as reply:
        return json.load(reply)


class Job:
    """Has the job's fields as attributes, such as `form`, `store`, `stream` and `run_id`."""

    def __init__(self, address):
        self.address = address
        self._unanswered = []
        self.mcp_url = f"{address}/mcp"
        self.provider_url = f"{address}/provider"
        vars(self).update(self.post("job", pid=os.getpid()))
        self.image = None
        self.tools = make_tools(self)
        client = Sayso(self.url, self.key, timeout=self.timeout, lease_seconds=self.lease_seconds)
        self.gating = {"client": client, "ungated": self.ungated, "subagent_wait": 120}

    @staticmethod
    def warm_up():
        """Loads once, before any fork, what the client loads at its first request."""
        from sayso import _models
        from sayso._transport import wire

        wire._tls()
        for model in (_models.Call, _models.Run, _models.Admission, _models.Resumed):
            model.model_rebuild()
        for name in ("httpcore", "anyio._backends._asyncio", "encodings.idna"):
            with suppress(ImportError):
                __import__(name)

    def post(self, action, **body):
        self._unanswered.append(action)
        reply = post(f"{self.address}/{action}", body)
        self._unanswered.remove(action)
        return reply

    def ask_model(self, *, turn, results, prompts=(), signatures=(), tools=(), images=0, agent="main"):
        """Shows the model a history, and returns its {text, calls: [{id, tool, arguments}], signature}.

        `turn` counts its replies since the user last spoke. `results` holds each tool result as the text
        that a model would read, `prompts` the user's messages and `tools` the names on offer. `images`
        counts the images that it is shown as images.
        """
        view = {"results": results, "prompts": prompts, "signatures": signatures, "tools": tools}
        lists = {name: list(each) for name, each in view.items()}
        said = self.post("model", agent=agent, turn=turn, images=images, **lists)
        if "error" in said:
            raise RuntimeError(said["error"])
        return said

    def carry_out(self, module):
        """Returns whether the process can take another job: this one has left nothing running."""
        try:
            report = self._run(module)
        except Exception as error:
            report = {"error": {"type": type(error).__name__, "message": str(error)}}
            report["error"]["trace"] = traceback.format_exc()
        is_clean = not (self._unanswered or self.abandon or self.form == "mcp")
        if is_clean:
            self.gating["client"].close()
        self.post("report", **report, versions={name: _version(name) for name in self.packages})
        return is_clean

    def _run(self, module):
        self.image = getattr(module, "image", None)
        as_text = getattr(module, "output", str)
        if self.verb == "ungated":
            output = module.run_ungated(self)
            output = asyncio.run(output) if inspect.iscoroutine(output) else output
            return {"status": "finished", "output": as_text(output)}
        runner = module.build(self)
        options = module.options(self) if hasattr(module, "options") else {}
        if self.verb == "run":
            name, subject, options = (
                "stream" if self.stream else "run",
                self.prompt,
                {name: getattr(self, name) for name in ("run_id", "thread_id", "metadata", "if_waiting")}
                | options,
            )
        else:
            name, subject, options = (
                "stream_resume" if self.stream else "resume",
                self.run_id,
                {"wait": self.wait} | options,
            )
        called = getattr(runner, f"a{name}" if self.asynchronous else name)(subject, **options)
        if self.abandon:
            asyncio.run(self._abandon(called))
            return {"status": "abandoned"}
        if self.asynchronous:
            called = asyncio.run(_collect(called) if self.stream else called)
        *events, outcome = called if self.stream else [called]
        assert isinstance(outcome, Outcome), outcome
        if hasattr(module, "remember"):
            module.remember(self, outcome)
        return {
            "status": outcome.status,
            "output": as_text(outcome.output),
            "thread_id": outcome.thread_id,
            "metadata": outcome.metadata,
            "calls": [call.id for call in outcome.calls],
            "tokens": [token for event in events if (token := runner._executor.adapter.text_of(event))],
        }

    async def _abandon(self, events):
        """Does what a web server does when the browser's tab is closed."""
        reading = asyncio.create_task(_collect(events))
        await asyncio.to_thread(self.post, "abandon")
        reading.cancel()
        await asyncio.wait([reading], timeout=0.1)
        await asyncio.to_thread(self.post, "abandoned")
        with suppress(asyncio.CancelledError):
            await reading


async def _collect(events):
    async with aclosing(events):
        return [event async for event in events]
