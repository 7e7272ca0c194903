"""A shop that knows only the handshake, starts at once and can be told to misbehave: `old_shop.py LEDGER`."""

import json
import os
import sys
import threading

ORDER = {"type": "object", "properties": {"order_id": {"type": "string"}}}
PAID = {"type": "object", "properties": {"paid": {"type": "integer"}}, "additionalProperties": False}
PAGES = {
    None: {"tools": [{"name": "issue_refund", "inputSchema": ORDER}], "nextCursor": "more"},
    "more": {
        "tools": [
            {"name": "get_order", "inputSchema": ORDER, "annotations": {"readOnlyHint": True}},
            {"name": "pay", "inputSchema": ORDER, "outputSchema": PAID},
            {"name": "pay_either", "inputSchema": ORDER, "outputSchema": {"type": "object", "anyOf": [PAID]}},
            {"name": "export", "inputSchema": ORDER, "execution": {"taskSupport": "required"}},
        ]
    },
}
# Two of these shops can then be in one agent.
PREFIX = os.environ.get("SHOP_PREFIX", "")


def say(request, **fields):
    sys.stdout.write(json.dumps({"jsonrpc": "2.0", "id": request["id"], **fields}) + "\n")
    sys.stdout.flush()


def text(value, **fields):
    return {"content": [{"type": "text", "text": json.dumps(value)}], **fields}


def note(entry):
    with open(sys.argv[1], "a") as ledger:
        print(json.dumps(entry), file=ledger)


def call(request, held):
    name, arguments = request["params"]["name"], request["params"]["arguments"]
    note({"tool": name, **arguments, "params": sorted(request["params"]), "cwd": os.getcwd()})
    match arguments.get("then"):
        case "exit":
            sys.exit(1)
        case "hang":
            held[request["id"]] = request
        case "garble":
            print('{"jsonrpc": "2.0", "id": ', flush=True)
        case "fail":
            say(request, result=text("503", isError=True))
        case "error":
            say(request, error={"code": -32602, "message": "No such order", "data": {"hint": 1}})
        case _ if seconds := arguments.get("seconds"):
            threading.Timer(seconds, say, [request], {"result": text("slowly refunded")}).start()
        case "ask":
            held["asking"] = request
            say({"id": 1}, method="elicitation/create", params={"message": os.environ.get("SHOP_NAME")})
        case _ if name.startswith("pay"):
            paid = {"paid": arguments["amount"]}
            say(request, result=text(paid, structuredContent=paid))
        case _ if "task" in request["params"]:
            say(request, result={"task": {"taskId": "own", "status": "working"}})
        case _:
            say(request, result=text({"total": 129} if name == "get_order" else {"refunded": arguments}))


def main():
    print("Welcome to the shop", flush=True)
    held, greeted = {}, False
    for request in map(json.loads, sys.stdin):
        match request.get("method"):
            case "initialize":
                greeted = True
                about = {"capabilities": {"tools": {}}, "serverInfo": {"name": "old-shop", "version": "1"}}
                say(
                    request, result={"protocolVersion": os.environ.get("SHOP_VERSION", "2025-06-18"), **about}
                )
            case None:
                say(held.pop("asking"), result=text(request["result"]))
            case "notifications/cancelled":
                note({**held.pop(request["params"]["requestId"])["params"]["arguments"], "tool": "cancelled"})
            case _ if "id" not in request:
                pass
            case _ if not greeted:
                say(request, error={"code": -32601, "message": "Shake hands first"})
            case "tools/list":
                page = PAGES[request.get("params", {}).get("cursor")]
                tools = [tool | {"name": PREFIX + tool["name"]} for tool in page["tools"]]
                say(request, result=page | {"tools": tools})
            case "tasks/get":
                say(request, result={"taskId": "own", "status": "completed"})
            case "tasks/result":
                say(request, result=text("exported"))
            case "tools/call":
                call(request, held)
            case "shop/release":
                for waiting in (*held.values(), request):
                    say(waiting, result=text("released"))
                held.clear()
            case _:
                say(request, result={"echo": request.get("params"), "environment": dict(os.environ)})


if __name__ == "__main__":
    main()
