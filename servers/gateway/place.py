"""Where the server listens, and the names that it answers to."""

import socket
from functools import lru_cache
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse, Response

from worldreplay.timelines.errors import InputError

_LOOPBACK = ("127.0.0.1", "localhost", "::1")
_EVERYWHERE = ("0.0.0.0", "::", "")


class Place:
    def __init__(self, port: int, host: str, public_url: str | None) -> None:
        public_name = _name_in(public_url or "")
        if public_url is not None and not (public_name and public_url.startswith(("http://", "https://"))):
            raise InputError("--public-url takes the address that agents use, such as http://worldreplay:8750.")
        name = "127.0.0.1" if host in _EVERYWHERE else host.lower()
        self.socket = _listen(host, port)
        self.port: int = self.socket.getsockname()[1]
        own_url = f"http://{f'[{name}]' if ':' in name else name}:{self.port}"
        self.url = public_url.rstrip("/") if public_url else own_url
        self._names = {*_LOOPBACK, name, public_name or name}

    def refusal(self, headers: Headers) -> Response | None:
        """A page in a browser must not get in, whether from its own origin or by a name that it points here."""
        if _name_in(f"//{headers.get('host', '')}") not in self._names:
            return PlainTextResponse("This server does not answer to that Host. Name it with --public-url.", 421)
        if "origin" in headers and _name_in(headers["origin"]) not in self._names:
            return PlainTextResponse("This server takes no requests from that Origin.", 403)
        return None


@lru_cache(16)
def _name_in(url: str) -> str | None:
    try:
        parts = urlsplit(url)
    except ValueError:
        return None
    return None if "@" in parts.netloc else parts.hostname


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError, UnicodeError) as error:
        cause = f"cannot listen on {host}, port {port}: {error}."
        raise InputError(f"{cause} Name another port, or 0 for any free one.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
