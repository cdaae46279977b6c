"""What a run is told of a command or URL. A key may stand anywhere in one, so no value that we were given is kept."""

import hashlib
import re
import shlex
from collections.abc import Iterable, Iterator
from urllib.parse import urlsplit

LEFT_OUT = "..."

_URL = re.compile(r"[a-z]+://\S+", re.IGNORECASE)
_SHAPE = re.compile(r"--[a-z][a-z-]{0,30}|-[A-Za-z]|\{[a-z_]+\}")
_SCRIPT = re.compile(r"[\w./-]+\.(py|[cm]?[jt]s|sh|rb|jar)")
_LAUNCHERS = ("uv", "uvx", "npx", "npm", "pnpm", "poetry", "pipx", "docker", "codex", "-m")
_ROTATED = re.compile(
    r"(?i)\bsk-[\w-]{8,}|(?:(?<=key[= ])|(?<=token[= ])|(?<=secret[= ])|(?<=password[= ]))\S+|(?<=://)[^/\s@]+(?=@)"
    r"|(?:(?<=key: )|(?<=bearer ))[^\s'\"]+"
)
"""What may change on a resume, as a key must when it is refused. Nothing is leaked where this misses one."""
_SHORTEST_SCRUBBED = 12


def name_of(given: str, *, is_command: bool = True) -> str:
    """Its outline and, if that leaves something out, a digest by which a resume knows the rest."""
    if (shown := outline(given, is_command=is_command)) == given:
        return given
    digest = hashlib.scrypt(_ROTATED.sub("***", given).encode(errors="replace"), salt=b"worldreplay", n=1024, r=8, p=1)
    return f"{shown} #{digest.hex()[:6]}"


def outline(given: str, *, is_command: bool = True) -> str:
    """A URL's host, or a command's program, scripts, flags and placeholders."""
    try:
        if _URL.fullmatch(given.strip()):
            parts = urlsplit(given.strip())
            rest = f"/{LEFT_OUT}" if parts.path.strip("/") or parts.query else ""
            return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{rest}"
        if not is_command:
            return LEFT_OUT
        words = shlex.split(given)
    except ValueError:
        return LEFT_OUT
    shown = list(_shown(words))
    return given if shown == words else " ".join(shown)


def scrubbed(text: str, words: Iterable[str]) -> str:
    """Without the long values among `words`."""
    values = {part for word in words if not _SHAPE.fullmatch(word) for part in re.findall(r"[\w.+~-]+", word)}
    for value in sorted(values, key=len, reverse=True):
        if len(value) >= _SHORTEST_SCRUBBED and not _SHAPE.fullmatch(value):
            text = text.replace(value, "***")
    return text


def _shown(words: list[str]) -> Iterator[str]:
    for place, word in enumerate(words):
        flag, equals, value = word.partition("=")
        is_launched = place in (1, 2) and words[place - 1] in _LAUNCHERS and re.fullmatch(r"\w[\w./-]*|@[\w./-]+", word)
        if (
            (place == 0 and not equals)
            or is_launched
            or word in _LAUNCHERS
            or _SHAPE.fullmatch(word)
            or _SCRIPT.fullmatch(word)
        ):
            yield word
        elif equals and _SHAPE.fullmatch(flag):
            yield f"{flag}={value if _SHAPE.fullmatch(value) else LEFT_OUT}"
        else:
            yield LEFT_OUT
