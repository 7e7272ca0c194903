"""What `forked` loads once, so that no server or command has to."""

import gc
import pkgutil
from importlib import import_module

import app

for found in pkgutil.walk_packages(app.__path__, "app."):
    if found.name != "app.__main__":
        import_module(found.name)
for name in ("alembic.command", "sqlalchemy.dialects.postgresql.psycopg", "sqlalchemy.dialects.sqlite"):
    import_module(name)
for name in ("lifespan.on", "loops.uvloop", "protocols.http.httptools_impl"):
    import_module(f"uvicorn.{name}")
# A collection would write to every page, and each child would then have to copy it.
gc.freeze()
