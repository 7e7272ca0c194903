"""Adds the gateway's own words to a tool's result, where the model will read them.

Given structured content, some clients show their model only that, and others only the text. So the notice of
an edit goes into both.
"""

from sayso._json import as_text
from sayso.mcp._messages import Message, object_at

NOTICE = "sayso_notice"
# Under these keywords, one more member cannot make an object invalid once `properties` lists it.
_PLAIN = {"type", "properties", "required", "additionalProperties", "title", "description", "examples"}
_PLAIN |= {"default", "definitions", "$defs", "$schema", "$id", "$comment"}


def make_room(tool: Message) -> None:
    """Lets the tool's structured content hold a notice, if its schema would refuse one."""
    schema = object_at(tool, "outputSchema")
    if _is_plain(schema) and schema.get("additionalProperties", True) not in (True, {}):
        schema["properties"] = {**object_at(schema, "properties"), NOTICE: {"type": "string"}}


def with_notes(reply: Message, tool: Message, edit_notice: str, notes: list[str]) -> Message:
    if not (text := " ".join(filter(None, [edit_notice, *notes]))):
        return reply
    if "result" not in reply:
        error = reply["error"]
        return (
            {**reply, "error": {**error, "message": f"{error.get('message')}\n{text}"}}
            if edit_notice
            else reply
        )
    result, blocks = dict(reply["result"]), [{"type": "text", "text": text}]
    result["content"] = [*(result.get("content") or ()), *blocks]
    if edit_notice and (structured := result.get("structuredContent")) is not None:
        if isinstance(structured, dict) and _is_plain(object_at(tool, "outputSchema")):
            result["structuredContent"] = {**structured, NOTICE: edit_notice}
        else:
            # Pydantic AI reads the blocks after all if one of them is not text.
            both = as_text({"notice": edit_notice, "result": structured})
            resource = {"uri": "sayso://notice", "mimeType": "text/plain", "text": both}
            result["content"].insert(-1, {"type": "resource", "resource": resource})
    return {**reply, "result": result}


def _is_plain(schema: Message) -> bool:
    return all(keyword in _PLAIN or keyword.startswith("x-") for keyword in schema)
