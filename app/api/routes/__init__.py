"""Each module here holds one section of the API, as `routes`."""

import pkgutil
from importlib import import_module

from app.api.routing import Route

# Routes are tried in order, so the busiest come first.
_FIRST = ["calls", "runs"]


def all_routes() -> list[Route]:
    names = dict.fromkeys([*_FIRST, *(module.name for module in pkgutil.iter_modules(__path__))])
    return [route for name in names for route in import_module(f"{__name__}.{name}").routes]
