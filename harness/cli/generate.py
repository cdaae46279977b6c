"""`worldreplay generate`."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from worldreplay.cli.parameters import Seed, Size
from worldreplay.cli.terminal import fail, say
from worldreplay.formatting import counted
from worldreplay.timelines.progress import tracked, working

if TYPE_CHECKING:
    from worldreplay.timelines.generators.request import Request

_SCALES = (0.1, 100)


def _for_learn(metavar: str, help: str) -> Any:
    return Option(metavar=metavar, help=f"For learn: {help}")


def generate(
    kind: Annotated[str, Argument(metavar="KIND", help="work, life, stale, poison or learn.")],
    out: Annotated[Path | None, Option(metavar="DIR", help="A new folder for the scenario.")] = None,
    into: Annotated[
        Path | None,
        Option(metavar="DIR", help="Lay work, stale or poison over this scenario: in place, or with --out in a copy."),
    ] = None,
    seed: Seed = None,
    seeds: Annotated[str | None, Option(metavar="1-10", help="Make a suite, with a scenario for each seed.")] = None,
    size: Size = "small",
    scale: Annotated[float, Option(metavar="X", help="Multiply the amount of history.")] = 1,
    profile: Annotated[str | None, _for_learn("NAME", "office, support, assistant or coding.")] = None,
    form: Annotated[str | None, _for_learn("NAME", "messy or cleaned.")] = None,
    corpus: Annotated[Path | None, _for_learn("RUN", "your own saved runs, as the transcripts to study.")] = None,
) -> None:
    """Make a fresh world from a seed. The same seed gives the same bytes."""
    from worldreplay.timelines.generators.kinds import parse_seeds
    from worldreplay.timelines.generators.request import Request

    if seed is not None and seeds is not None:
        fail("give --seed for one scenario or --seeds for a suite, not both.", 2)
    if not _SCALES[0] <= scale <= _SCALES[1]:
        fail(f"--scale must be from {_SCALES[0]} to {_SCALES[1]}, not {scale}.", 2)
    request = Request(kind, 1 if seed is None else seed, size, scale, profile, form)
    if corpus is not None:
        from worldreplay.studies.past_runs import past_runs

        request = replace(request, corpus=past_runs(corpus))
    requests = [request] if seeds is None else [replace(request, seed=number) for number in parse_seeds(seeds)]
    if into is not None:
        from worldreplay.cli.generate_into import generate_into

        generate_into(requests, into, out, suite=seeds is not None)
    elif out is None:
        fail("give --out for a new scenario, or --into to add to one.", 2)
    else:
        _generate_new(requests, out, suite=seeds is not None)


def _generate_new(requests: list["Request"], out: Path, *, suite: bool) -> None:
    from worldreplay.timelines.generators.kinds import write_suite, write_world

    if suite:
        write_suite(tracked(requests, "Generating"), out)
        say(f"Wrote {counted(len(requests), 'scenario')} to {out}.")
        return
    with working("Generating"):
        script = write_world(requests[0], out)
    tasks = sum("ask" in turn for _, session in script.sessions for turn in session["turns"])
    parts = [counted(len(script.events), "event"), counted(len(script.sessions), "session"), counted(tasks, "task")]
    say(f"Wrote {out}: {', '.join(parts)}.")
