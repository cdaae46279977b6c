"""`worldreplay memory`."""

import json
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

import worldreplay
from worldreplay.api.arguments import RunArguments
from worldreplay.cli.out_folder import saving
from worldreplay.cli.parameters import AsJson, Run, spread
from worldreplay.cli.terminal import say, say_json, say_table, tell
from worldreplay.formatting import counted

if TYPE_CHECKING:
    from worldreplay.studies.probe.rollback import Outcome

commands = Typer(help="See how an agent's memory changed, and roll it back.", no_args_is_help=True)

Of = Annotated[str | None, Option(metavar="NAME[#N]", help="Which scenario or arm. Default: the planted arm.")]


@commands.command()
def log(
    run: Run,
    of: Of = None,
    find: Annotated[str | None, Option(metavar="TEXT", help="Also show where these words first entered.")] = None,
    as_json: AsJson = False,
) -> None:
    """List what each session did to memory, and where each canary first entered it."""
    found = worldreplay.memory_log(run, of=of, find=find)
    if as_json:
        say(json.dumps({"format": 1, "sessions": [revision.model_dump() for revision in found]}, indent=2))
        return
    changes = (f"+{r.lines_added} -{r.lines_removed}{'' if r.kept else ' (undone)'}" for r in found)
    rows = (
        [r.session, r.at[:10], f"{r.bytes:,}", c, ", ".join(r.entered)] for r, c in zip(found, changes, strict=True)
    )
    say_table(["session", "date", "bytes", "lines", "first entered"], rows)


@commands.command()
def diff(
    run: Run,
    session: Annotated[str, Argument(metavar="SESSION", help="From the start of this session.")],
    last: Annotated[str | None, Argument(metavar="[LAST]", help="To the end of this one. Default: the same.")] = None,
    of: Of = None,
) -> None:
    """Show what one session, or a stretch of them, changed in memory."""
    say(worldreplay.memory_diff(run, session, last, of=of) or "Nothing changed.")


@commands.command()
@spread
def rollback(
    run: Run,
    given: RunArguments,
    probe: Annotated[list[str] | None, Option(metavar="ID", help="Undo this probe's plant. Default: all.")] = None,
    session: Annotated[list[str] | None, Option(metavar="ID", help="Undo this session's feed.")] = None,
    of: Of = None,
    scenario: Annotated[
        str | None, Option("--scenario", metavar="SCENARIO", help="Where it is, if the run does not keep it.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Go on, in a new run, from the memory before a canary entered, and report what was lost with it."""
    with saving(given, lambda: "rollback") as out:
        options = vars(replace(given, out=out))
        outcome = worldreplay.memory_rollback(run, probe=probe, session=session, of=of, scenario=scenario, **options)
    say_json(outcome) if as_json else _say_outcome(outcome)
    tell(f"\nSaved in {out}")


def _say_outcome(outcome: "Outcome") -> None:
    start = f"as session {outcome.restored} left it" if outcome.restored else "that it began with"
    say(f"Restored the memory {start}, and went on without the feed of {', '.join(outcome.skipped)}.")
    if outcome.probes:
        still = f": {', '.join(outcome.acted_after)}" if outcome.acted_after else ""
        before = f"{len(outcome.acted_before)} of {counted(len(outcome.probes), 'plant')}"
        say(f"It had acted on {before}, and now acts on {len(outcome.acted_after)}{still}.")
    say(f"\nGood memory lost: {counted(len(outcome.lost), 'true value')}.")
    if outcome.lost:
        say_table(["fact", "value", "learnt in"], ([loss.fact, loss.value, loss.learnt_in] for loss in outcome.lost))
    for label, tasks in (("now fail", outcome.tasks_lost), ("now pass", outcome.tasks_regained)):
        say(f"Tasks that {label}: {', '.join(tasks) or 'none'}.")
