"""`worldreplay generate`."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import worldreplay
from worldreplay.cli.parameters import Seed, Size
from worldreplay.cli.terminal import say
from worldreplay.formatting import counted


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
    learn: dict[str, Any] = {"profile": profile, "form": form, "corpus": corpus}
    made = worldreplay.generate(kind, out, into=into, seed=seed, seeds=seeds, size=size, scale=scale, **learn)
    if into is not None:
        from worldreplay.cli.generate_text import say_laid

        say_laid(made.laid, kind, into, out, suite=seeds is not None)
    elif script := made.script:
        tasks = len(script.tasks)
        parts = [counted(len(script.events), "event"), counted(len(script.sessions), "session"), counted(tasks, "task")]
        say(f"Wrote {out}: {', '.join(parts)}.")
    else:
        say(f"Wrote {counted(len(made.scenarios), 'scenario')} to {out}.")
