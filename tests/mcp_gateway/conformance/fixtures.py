"""A server with the tools, prompts and resources that the conformance suite calls, in both generations.

It uses no SDK, since the gateway starts it anew for each of the suite's sessions.
"""

import json
import sys
import threading
from itertools import count

OWN = "io.modelcontextprotocol/"
VERSION = "2026-07-28"
IMAGE = {"type": "image", "data": "AAAA", "mimeType": "image/png"}
NOTE = {"uri": "test://note", "mimeType": "text/plain", "text": "A note"}
CHANGING = {"listChanged": True}
OFFERS = {"tools": CHANGING, "prompts": CHANGING, "resources": {"subscribe": True}}
OFFERS |= {"logging": {}, "completions": {}}
ABOUT = {"name": "fixtures", "version": "1"}
CACHE = {"ttlMs": 0, "cacheScope": "private"}


def text(words="Done"):
    return {"type": "text", "text": words}


def form(**fields):
    schema = {"type": "object", "properties": fields or {"name": {"type": "string"}}}
    return {"method": "elicitation/create", "params": {"message": "Well?", "requestedSchema": schema}}


SAMPLE = {
    "method": "sampling/createMessage",
    "params": {"messages": [{"role": "user", "content": text()}], "maxTokens": 9},
}
ROOTS = {"method": "roots/list", "params": {}}
TITLED = [{"const": "a", "title": "A"}]
CHOICE = {"type": "string", "enum": ["a"]}
CONTENT = {
    "test_simple_text": [text()],
    "test_image_content": [IMAGE],
    "test_audio_content": [{"type": "audio", "data": "AAAA", "mimeType": "audio/wav"}],
    "test_embedded_resource": [{"type": "resource", "resource": NOTE}],
    "test_multiple_content_types": [text(), IMAGE, {"type": "resource", "resource": NOTE}],
}
REQUESTS = {
    "test_sampling": SAMPLE,
    "test_elicitation": form(),
    "test_elicitation_sep1034_defaults": form(
        name={"type": "string", "default": "John Doe"},
        age={"type": "integer", "default": 30},
        score={"type": "number", "default": 95.5},
        status={"type": "string", "enum": ["active", "inactive", "pending"], "default": "active"},
        verified={"type": "boolean", "default": True},
    ),
    "test_elicitation_sep1330_enums": form(
        untitledSingle=CHOICE,
        titledSingle={"type": "string", "oneOf": TITLED},
        legacyEnum=CHOICE | {"enumNames": ["A"]},
        untitledMulti={"type": "array", "items": CHOICE},
        titledMulti={"type": "array", "items": {"anyOf": TITLED}},
    ),
}
ROUNDS = {
    f"test_input_required_result_{name}": rounds
    for name, rounds in {
        "elicitation": [{"user_name": form()}],
        "sampling": [{"capital_question": SAMPLE}],
        "list_roots": [{"client_roots": ROOTS}],
        "request_state": [{"confirm": form()}],
        "multiple_inputs": [{"user_name": form(), "greeting": SAMPLE, "client_roots": ROOTS}],
        "multi_round": [{"step1": form()}, {"step2": form()}],
        "tampered_state": [{"confirm": form()}],
        "capabilities": [{"sample": SAMPLE}],
        "prompt": [{"user_context": form()}],
    }.items()
} | {"test_streaming_elicitation": [{"name": form()}]}
ROUNDS |= {"confirm_delete": [{"sure": form()}], "multi_input": [{"name": form(), "sure": form()}]}
# These take long enough for the gateway to make tasks of them.
SLOW = ["slow_compute", "failing_job", "protocol_error_job", "confirm_delete", "multi_input"]
OTHERS = ["test_error_handling", "test_tool_with_logging", "test_tool_with_progress", "test_logging_tool"]
OTHERS += ["test_missing_capability", "test_trigger_tool_change", "test_trigger_prompt_change", "in_a_task"]
TOOLS = [
    {"name": name, "description": name, "inputSchema": {"type": "object"}}
    for name in (*CONTENT, *REQUESTS, *ROUNDS, *OTHERS, *SLOW[:3], "greet")
]
ROUTED = {"type": "object", "properties": {"region": {"type": "string", "x-mcp-header": "Region"}}}
TOOLS.append({"name": "routed", "description": "It has a header", "inputSchema": ROUTED})

numbers, asked, listeners, task = count(), {}, {}, {}


class Refused(Exception):
    pass


def send(**message):
    sys.stdout.write(json.dumps({"jsonrpc": "2.0", **message}) + "\n")
    sys.stdout.flush()


def after_input(params):
    """Returns the request for the next round of input, or None after the last."""
    rounds, at = ROUNDS.get(params["name"], []), int(params.get("requestState", 0))
    given = params.get("inputResponses") or {}
    at += at < len(rounds) and all(isinstance(given.get(key), dict) for key in rounds[at])
    if at < len(rounds):
        return {"resultType": "input_required", "inputRequests": rounds[at], "requestState": str(at)}
    return None


def call(id, params, fields):
    name = params["name"]
    if name in REQUESTS:
        asked[number := next(numbers)] = id
        return send(id=number, **REQUESTS[name])
    if name == "in_a_task":
        task.update(taskId="own", status="input_required", inputRequests={"name": form()}, pollIntervalMs=1)
        return {"resultType": "task", "taskId": "own", "status": "working"}
    if name == "test_missing_capability" and "sampling" not in fields[f"{OWN}clientCapabilities"]:
        raise Refused(-32021, {"requiredCapabilities": {"sampling": {}}})
    for step in (0, 50, 100):
        if name == "test_tool_with_logging":
            send(method="notifications/message", params={"level": "info", "data": step})
        if name == "test_tool_with_progress" and "progressToken" in fields:
            progress = {"progressToken": fields["progressToken"], "progress": step, "total": 100}
            send(method="notifications/progress", params=progress)
    for listener, wanted in listeners.items():
        if name.startswith("test_trigger") and wanted.get(f"{(kind := name.split('_')[2])}sListChanged"):
            named = {"_meta": {f"{OWN}subscriptionId": listener}}
            send(method=f"notifications/{kind}s/list_changed", params=named)
    said = text("Hello, {name}!".format(**params["arguments"]) if name == "greet" else "state-ok")
    done = {"content": CONTENT.get(name, [said]), "isError": name in ("test_error_handling", "failing_job")}
    result, seconds = after_input(params) or done, params["arguments"].get("seconds", 1)
    if name not in SLOW or not seconds or "requestState" in params:
        return result
    outcome = {"result": {"resultType": "complete"} | result}
    outcome = {"error": {"code": -32603, "message": "Broken"}} if name == "protocol_error_job" else outcome
    timer = threading.Timer(max(seconds, 2), send, kwargs={"id": id, **outcome})
    timer.daemon = True
    return timer.start()


def answer(id, method, params, fields):
    modern = f"{OWN}protocolVersion" in fields
    cache = CACHE if modern else {}
    if modern and (version := fields[f"{OWN}protocolVersion"]) != VERSION:
        raise Refused(-32022, {"supported": [VERSION], "requested": version})
    match method:
        case "initialize":
            return {"protocolVersion": "2025-11-25", "capabilities": OFFERS, "serverInfo": ABOUT}
        case "server/discover":
            about = {"_meta": {f"{OWN}serverInfo": ABOUT}}
            return {"supportedVersions": [VERSION], "capabilities": OFFERS, **about, **cache}
        case "ping" | "logging/setLevel" | "resources/subscribe" | "resources/unsubscribe" if not modern:
            return {}
        case "subscriptions/listen":
            listeners[id] = params["notifications"]
            named = {"notifications": listeners[id], "_meta": {f"{OWN}subscriptionId": id}}
            return send(method="notifications/subscriptions/acknowledged", params=named)
        case "tools/list":
            return {"tools": TOOLS, **cache}
        case "tools/call":
            return call(id, params, fields)
        case "tasks/get":
            return task
        case "tasks/update":
            task.update(status="completed", result={"content": [text(json.dumps(params["inputResponses"]))]})
            return {}
        case "completion/complete":
            return {"completion": {"values": []}}
        case "prompts/list":
            return {"prompts": [{"name": "test_simple_prompt", "description": "Simple"}], **cache}
        case "prompts/get":
            parts = [text(json.dumps(params.get("arguments"))), IMAGE, {"type": "resource", "resource": NOTE}]
            return after_input(params) or {"messages": [{"role": "user", "content": part} for part in parts]}
        case "resources/list":
            return {"resources": [{"uri": "test://static-text", "name": "Text"}], **cache}
        case "resources/templates/list":
            return {
                "resourceTemplates": [{"uriTemplate": "test://template/{id}/data", "name": "Data"}],
                **cache,
            }
        case "resources/read" if "nonexistent" in params["uri"]:
            raise Refused(-32602, {"uri": params["uri"]})
        case "resources/read":
            body = {"blob": "AAAA"} if "binary" in params["uri"] else {"text": params["uri"]}
            return {"contents": [{"uri": params["uri"], "mimeType": "text/plain", **body}], **cache}
    raise Refused(-32601, {})


def main():
    for message in map(json.loads, sys.stdin):
        if "method" not in message:
            send(id=asked.pop(message["id"]), result={"content": [text(json.dumps(message.get("result")))]})
        elif "id" in message:
            id, params = message["id"], message.get("params") or {}
            fields = params.get("_meta", {})
            try:
                if (result := answer(id, message["method"], params, fields)) is not None:
                    kind = {"resultType": "complete"} if f"{OWN}protocolVersion" in fields else {}
                    send(id=id, result=kind | result)
            except Refused as refused:
                send(id=id, error={"code": refused.args[0], "message": "Refused", "data": refused.args[1]})


if __name__ == "__main__":
    main()
