"""Writes the TypeScript client's types from the server's OpenAPI schema: make schema"""

import json

from app.main import create_app
from tests.typescript.node import CLIENT, run

FILE = CLIENT / "src" / "schema.ts"


def generate():
    return run("node", CLIENT / "scripts" / "schema.mjs", stdin=json.dumps(create_app().openapi())).stdout


if __name__ == "__main__":
    FILE.write_text(generate())
