"""`generate`."""

import re
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from worldreplay.api.arguments import File, as_path
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.generators.kinds import parse_seeds, write_suite, write_world
from worldreplay.timelines.generators.request import LEAST_PRIVATE, Request, Size
from worldreplay.timelines.generators.script import Script
from worldreplay.timelines.progress import tracked, working

if TYPE_CHECKING:
    from worldreplay.timelines.generators.backdrop import Laid

PRIVATE = "private"

_SCALES = (0.1, 100)


@dataclass(frozen=True)
class Generated:
    path: Path
    """What `run` and `check` take."""
    scenarios: list[Path]
    script: Script | None = field(default=None, repr=False)
    """All that was written, for one new world."""
    laid: list["Laid"] = field(default_factory=list, repr=False)
    """What was added to each scenario, under `into`."""


def generate(
    kind: str,
    out: File = None,
    *,
    into: File = None,
    seed: int | str | None = None,
    seeds: str | Iterable[int] | None = None,
    size: Size = "small",
    scale: float = 1,
    profile: str | None = None,
    form: str | None = None,
    corpus: File = None,
) -> Generated:
    """Make a fresh world from a seed, or a suite from several. The same seed gives the same bytes.

    `seed="private"` draws one that nobody can guess, so that no agent can generate the answers for itself.
    """
    if seed is not None and seeds is not None:
        raise InputError("give --seed for one scenario or --seeds for a suite, not both.")
    if not _SCALES[0] <= scale <= _SCALES[1]:
        raise InputError(f"--scale must be from {_SCALES[0]} to {_SCALES[1]}, not {scale}.")
    request = replace(request_for(kind, seed, size), scale=scale, profile=profile, form=form)
    if corpus is not None:
        from worldreplay.studies.past_runs import past_runs

        request = replace(request, corpus=past_runs(Path(corpus)))
    if seeds is None:
        return _write([request], as_path(into), as_path(out), suite=False)
    numbers = parse_seeds(seeds if isinstance(seeds, str) else ",".join(map(str, seeds)))
    return _write([replace(request, seed=number) for number in numbers], as_path(into), as_path(out), suite=True)


def seed_of(given: int | str | None) -> int:
    if given == PRIVATE:
        return LEAST_PRIVATE + secrets.randbits(128)
    if given is not None and not re.fullmatch(r"[0-9]{1,100}", str(given).strip()):
        raise InputError(f"--seed must be 0 or more, or `{PRIVATE}`, not {given}.")
    return 1 if given is None else int(given)


def request_for(kind: str, seed: int | str | None, size: Size) -> Request:
    if size not in get_args(Size):
        raise InputError(f"--size is small or full, not {size!r}.")
    return Request(kind, seed_of(seed), size)


def _write(requests: list[Request], into: Path | None, out: Path | None, *, suite: bool) -> Generated:
    if (path := out or into) is None:
        raise InputError("give --out for a new scenario, or --into to add to one.")
    scenarios = [path / request.name for request in requests] if suite else [path]
    if into is not None:
        from worldreplay.studies.certificate.examiner import Examiner
        from worldreplay.timelines.generators.backdrop import lay_over

        return Generated(path, scenarios, laid=lay_over(requests, into, out, Examiner(), suite))
    if suite:
        write_suite(tracked(requests, "Generating"), path)
        return Generated(path, scenarios)
    with working("Generating"):
        return Generated(path, scenarios, write_world(requests[0], path))
