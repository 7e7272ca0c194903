"""One kept connection, for timing a server: httpx would add a good part of a millisecond."""

import json
from http.client import HTTPConnection


class Wire(HTTPConnection):
    def __init__(self, url: str, key: str) -> None:
        super().__init__(url.removeprefix("http://"), timeout=70)
        self._headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}

    def ask(self, path: str, body: object = None) -> None:
        """A POST if there is a body. It does not wait for the answer."""
        data = None if body is None else json.dumps(body).encode()
        self.request("POST" if data else "GET", path, data, self._headers)

    def answer(self) -> bytes:
        response = self.getresponse()
        data = response.read()
        assert response.status in (200, 201), data
        return data
