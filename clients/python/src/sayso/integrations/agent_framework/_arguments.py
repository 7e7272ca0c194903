"""Works out the values that a tool would get, and makes it get the approved ones."""

import inspect
from typing import Any

from agent_framework import FunctionInvocationContext

from sayso._gate.arguments import same, with_defaults
from sayso.integrations._tool_inputs import input_for


class Arguments:
    """One call's arguments. Raises the framework's own error if the tool cannot take them."""

    def __init__(self, context: FunctionInvocationContext) -> None:
        self._context, self._tool = context, context.function
        schema = self._tool.parameters()
        parameters = inspect.signature(self._tool.func).parameters.values() if self._tool.func else ()
        # The framework passes on only what the model wrote, and leaves the rest to the function.
        self._defaults = {
            each.name: each.default
            for each in parameters
            if each.default is not each.empty and each.name in schema.get("properties", {})
        }
        self._prepared = self._defaults | self._tool._prepare_context_arguments(context, context.arguments)
        self.given = self._prepared if self._tool.input_model else with_defaults(schema, self._prepared)

    def validate(self, data: dict[str, Any]) -> dict[str, Any]:
        return self._defaults | self._tool._prepare_arguments(self._without_defaults(data))

    def use(self, approved: dict[str, Any]) -> None:
        # The framework validates arguments again only if they have been changed.
        if not same(approved, self._prepared):
            self._context.arguments = self._without_defaults(input_for(approved, approved, self.validate))

    def _without_defaults(self, data: dict[str, Any]) -> dict[str, Any]:
        # A default need not be valid, as in `limit: int = None`.
        defaults = self._defaults
        return {
            name: each for name, each in data.items() if not (name in defaults and same(each, defaults[name]))
        }
