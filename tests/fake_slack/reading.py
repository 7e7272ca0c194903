"""What a person sees of a message or a modal, and which parts of it Slack would make live."""

import re

_CONTROL = re.compile(r"<([^<>]*)>")
_AUTOMATIC = re.compile(r"https?://\S+|(?<!\w)[@#][\w-]+")


def nodes(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from nodes(item)


def buttons(surface):
    """By `action_id`."""
    return {node["action_id"]: node for node in nodes(surface.get("blocks")) if node.get("type") == "button"}


def inputs(view):
    """By label."""
    return {block["label"]["text"]: block for block in view["blocks"] if block["type"] == "input"}


def live(surface):
    """Every mention, link and date that Slack would act on."""
    marked = [node for node in nodes(surface.get("blocks")) if node.get("type") == "mrkdwn"]
    marked.append({"text": surface.get("text", ""), "verbatim": surface.get("parse") == "none"})
    found = []
    for node in marked:
        found += [control.partition("|")[0] for control in _CONTROL.findall(node["text"])]
        if not node.get("verbatim"):
            found += _AUTOMATIC.findall(_CONTROL.sub("", node["text"]))
    return found


def as_text(surface):
    if not surface.get("blocks"):
        return _marked(surface["text"])
    title = [surface["title"]["text"]] if "title" in surface else []
    submit = [f"[{surface['submit']['text']}]"] if "submit" in surface else []
    return "\n".join([*title, *map(_node, surface["blocks"]), *submit])


def _marked(text):
    def shown(control):
        target, _, label = control[1].partition("|")
        return f"{label} ({target})" if label and target.startswith("http") else label or target

    return _CONTROL.sub(shown, text).replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def _node(node):
    parts = [_node(child) for child in node.get("elements", [])]
    match node["type"]:
        case "text" | "plain_text":
            return node["text"]
        case "mrkdwn":
            return _marked(node["text"])
        case "header" | "section":
            return "\n".join(map(_node, [node["text"], *node.get("fields", [])]))
        case "button":
            return f"[{node['text']['text']}]"
        case "input":
            element = node["element"]
            chosen = element.get("initial_option", {}).get("value", "")
            return f"{node['label']['text']}: {element.get('initial_value', chosen)}"
        case "rich_text":
            return "\n".join(parts)
        case "actions" | "context":
            return " ".join(parts)
        case _:
            return "".join(parts)
