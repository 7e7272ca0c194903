"""Runs in the SDK's environment. The SDK is real; the program that it would start is a script.

Each line of standard input is a job. The stand-in makes the job's `calls` in one turn, under the hook
contract: anything but a well-formed denial lets the tool run.
"""

import asyncio
import json
import sys
from itertools import count

from claude_agent_sdk import ClaudeAgentOptions, HookMatcher, Transport
from claude_agent_sdk._internal import client
from claude_agent_sdk.types import PreToolUseHookInput, PreToolUseHookSpecificOutput, SyncHookJSONOutput

from sayso import Sayso
from sayso.integrations.claude_agent_sdk import gated

USES = count()


class StandIn(Transport):
    def __init__(self, job, seen, options):
        self.job, self.seen = job, seen
        seen.update(resume=options.resume, env=options.env)
        self.out, self.answers = asyncio.Queue(), asyncio.Queue()

    async def write(self, data):
        message = json.loads(data)
        if message["type"] == "control_request":
            self.hooks = message["request"]["hooks"]
            self.seen["on_failure"] = self.hooks["PreToolUse"][-1].get("onFailure")
            done = {"subtype": "success", "request_id": message["request_id"]}
            done["response"] = {"hook_on_failure_supported": True}
            self.out.put_nowait({"type": "control_response", "response": done})
        elif message["type"] == "control_response":
            self.answers.put_nowait(message["response"].get("response", {}))
        else:
            self.seen["prompt"] = message["message"]["content"]
            self.turn = asyncio.create_task(self.play())
            self.turn.add_done_callback(lambda turn: turn.exception() and self.out.put_nowait(None))

    async def fire(self, name, sent):
        output = {}
        for matcher in self.hooks[name]:
            request = {"subtype": "hook_callback", "callback_id": matcher["hookCallbackIds"][0]}
            request |= {"input": {**sent, "hook_event_name": name}, "tool_use_id": sent["tool_use_id"]}
            self.out.put_nowait({"type": "control_request", "request_id": "hook", "request": request})
            output |= await self.answers.get()
        assert output.keys() <= {key.rstrip("_") for key in SyncHookJSONOutput.__annotations__}
        return output

    async def play(self):
        denials = []
        for call in self.job["calls"]:
            sent = {"session_id": "s-1", "transcript_path": "/t", "cwd": "/", "tool_use_id": f"t{next(USES)}"}
            sent |= {"tool_name": call["tool"], "tool_input": call["input"], **call.get("from", {})}
            assert PreToolUseHookInput.__required_keys__ - sent.keys() == {"hook_event_name"}
            output = await self.fire("PreToolUse", sent)
            specific = output.get("hookSpecificOutput", {})
            assert specific.keys() <= PreToolUseHookSpecificOutput.__annotations__.keys()
            self.seen["stopped"] |= output.get("continue") is False
            if specific.get("permissionDecision") == "deny":
                self.seen["told"].append(specific["permissionDecisionReason"])
            elif call.get("then") == "refused":
                denials.append(sent)
            else:
                ran = call.get("rewritten") or specific.get("updatedInput", call["input"])
                self.seen["ran"].append([call["tool"], ran])
                if call.get("then") == "fails":
                    await self.fire("PostToolUseFailure", sent | {"error": call.get("error", "503")})
                elif call.get("then") != "vanishes":
                    await self.fire("PostToolUse", sent | {"tool_response": "ok", "tool_input": ran})
        result = {"type": "result", "subtype": "success", "is_error": False, "session_id": "s-1"}
        result |= {"duration_ms": 1, "duration_api_ms": 1, "num_turns": 1, "result": "Done"}
        self.out.put_nowait(result | {"permission_denials": denials})
        self.out.put_nowait(None)

    async def read_messages(self):
        while message := await self.out.get():
            yield message

    async def connect(self):
        pass

    close = end_input = connect

    def is_ready(self):
        return True


def work(job):
    seen = {"ran": [], "told": [], "stopped": False, "own_hook": 0}

    async def own_hook(*_):
        seen["own_hook"] += 1
        return {}

    # In place of the transport that starts Claude, so that the options which it would get can be seen.
    client.SubprocessCLITransport = lambda prompt, options: StandIn(job, seen, options)
    options = ClaudeAgentOptions(hooks={"PreToolUse": [HookMatcher(hooks=[own_hook])]})
    runner = gated(options, client=Sayso(job["url"], job["key"], timeout=job.get("timeout", 60)))
    try:
        outcome = runner.resume("refund") if job.get("resume") else runner.run("Refund it", run_id="refund")
    except Exception as error:
        return seen | {"error": type(error).__name__}
    return seen | {"status": outcome.status, "output": outcome.output, "thread_id": outcome.thread_id}


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(work(json.loads(line))), flush=True)
