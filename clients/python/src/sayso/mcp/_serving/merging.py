"""Makes one answer of several servers' answers. Each mapping here is by the server's prefix."""

from collections.abc import Mapping
from importlib.metadata import version

from sayso.mcp._calls.catalog import ASKED_TASKS_VERSION
from sayso.mcp._messages import SERVER_INFO, TASKS, Message, object_at

RESOURCE_LISTS = {"resources/list": "resources", "resources/templates/list": "resourceTemplates"}
LISTS = {"tools/list": "tools", "prompts/list": "prompts", **RESOURCE_LISTS}
# The capabilities whose methods the hub can route.
ROUTED = ("tools", "prompts", "resources", "completions", "logging", "tasks")
NOT_CACHED = {"ttlMs": 0, "cacheScope": "private"}


def greeting(results: Mapping[str, Message], *, modern: bool) -> Message:
    """Returns the result of `initialize` or `server/discover`."""
    capabilities: Message = {}
    for result in results.values():
        offered = object_at(result, "capabilities")
        for name in filter(offered.__contains__, ROUTED):
            flags = {flag: value for flag, value in object_at(offered, name).items() if value is not False}
            capabilities[name] = capabilities.get(name, {}) | flags
    said = [
        f"For the tools whose names begin with {prefix}:\n{result['instructions']}"
        for prefix, result in results.items()
        if result.get("instructions")
    ]
    merged: Message = {"capabilities": capabilities, **({"instructions": "\n\n".join(said)} if said else {})}
    about = {"name": "sayso-mcp", "version": version("sayso-client")}
    if not modern:
        oldest = min(str(result.get("protocolVersion")) for result in results.values())
        if oldest != ASKED_TASKS_VERSION:
            capabilities.pop("tasks", None)
        return merged | {"protocolVersion": oldest, "serverInfo": about}
    capabilities["extensions"] = {TASKS: {}}
    first, *others = (result.get("supportedVersions") or [] for result in results.values())
    common = [one for one in first if all(one in versions for versions in others)]
    return merged | {"supportedVersions": common, "_meta": {SERVER_INFO: about}, **NOT_CACHED}


def listing(method: str, lists: Mapping[str, list[Message]], reader_name: str, *, modern: bool) -> Message:
    """Tools and prompts get their server's prefix. Resources keep their addresses, which results link to."""
    items, reader = [], []
    for prefix, listed in lists.items():
        for item in listed:
            if method in RESOURCE_LISTS:
                items.append(item)
            elif item.get("name") == reader_name:
                reader = [item]
            else:
                items.append({**item, "name": f"{prefix}{item.get('name')}"})
    return {LISTS[method]: items + reader, **(NOT_CACHED if modern else {})}


class ResourceOwners:
    """Finds the server of a resource without asking the others for it, which would tell them its address."""

    def __init__(self) -> None:
        self._uris: dict[str, set[str]] = {}
        self._templates: dict[str, set[str]] = {}

    def learn(self, method: str, lists: Mapping[str, list[Message]]) -> None:
        if method == "resources/list":
            self._uris = {prefix: {str(one.get("uri")) for one in found} for prefix, found in lists.items()}
        elif method in RESOURCE_LISTS:
            self._templates = {
                prefix: {str(one.get("uriTemplate")) for one in found} for prefix, found in lists.items()
            }

    def listing(self, uri: str) -> list[str]:
        """The servers that list this very address or template."""
        both = [*self._uris.items(), *self._templates.items()]
        return list(dict.fromkeys(prefix for prefix, known in both if uri in known))

    def of(self, uri: str) -> list[str]:
        """The servers that list it, or else whose template begins as it does, or else that use its scheme."""
        scheme = uri.partition(":")[0] + ":"
        by_template = [
            prefix
            for prefix, templates in self._templates.items()
            if any(uri.startswith(template.partition("{")[0]) for template in templates)
        ]
        by_scheme = [
            prefix for prefix, uris in self._uris.items() if any(one.startswith(scheme) for one in uris)
        ]
        return self.listing(uri) or by_template or by_scheme
