"""The world of a seed: generated, certified, and then kept in the cache."""

import hashlib
import logging
import secrets
import threading
from dataclasses import replace
from functools import cache, lru_cache
from importlib.metadata import entry_points, version
from pathlib import Path

from worldreplay import compiled, environments, scorer, servers, timelines
from worldreplay.compiled import CompiledScenario
from worldreplay.environments.cache import cache_folder
from worldreplay.running.suite import prepare
from worldreplay.studies.certificate import certify_suite
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.generators.kinds import KINDS, script_for
from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.writing import new_folder

_STAND_INS = (0, 10**12, 2 * 10**12)
"""What is added to a seed whose world is not certified, so that a long training run does not stop at it."""
_MAKING = [threading.Lock() for _ in range(16)]
_THIS_PROCESS = secrets.token_hex(8)
_logger = logging.getLogger("worldreplay")


class _NotCertified(Exception):
    pass


def is_kind(name: str) -> bool:
    return name in KINDS or name in entry_points(group="worldreplay.worlds").names


def certified_world(request: Request) -> list[CompiledScenario]:
    """Its scenario, or its arms. The rollouts of a group ask at once, and only the first makes it."""
    # We cannot tell when another package's generator has changed.
    made_by = _code_digest() if request.kind in KINDS else _THIS_PROCESS
    folder = cache_folder() / "seeds" / made_by / f"{request.name}-{request.size}"
    with _MAKING[hash(folder) % len(_MAKING)]:
        if not folder.exists():
            _make(request, folder)
        return _prepared(folder)


@lru_cache(16)
def _prepared(folder: Path) -> list[CompiledScenario]:
    return prepare(folder / "world")


def _make(request: Request, folder: Path) -> None:
    for offset in _STAND_INS:
        tried = replace(request, seed=request.seed + offset)
        try:
            with new_folder(folder) as draft:
                script_for(tried).write(draft / "world")
                if not all(certificate.ok for certificate in certify_suite(draft / "world")):
                    raise _NotCertified
        except _NotCertified:
            _logger.warning("%s is not certified, so another seed stands in for it.", tried.name)
            continue
        except (OSError, InputError):
            if not folder.exists():  # Otherwise another process has made it meanwhile.
                raise
        return
    mend = f"`worldreplay generate {request.kind} --seed {request.seed}` and `check` say why."
    raise InputError(f"neither {request.name} nor its stand-ins are certified. {mend}")


@cache
def _code_digest() -> str:
    """Of all that shapes a world or its certificate, the generators' words included."""
    homes = (Path(str(module.__file__)).parent for module in (compiled, environments, scorer, servers, timelines))
    files = sorted({file for home in homes for file in home.rglob("*.*") if file.is_file() and file.suffix != ".pyc"})
    digest = hashlib.sha256(version("faker").encode())
    for file in files:
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]
