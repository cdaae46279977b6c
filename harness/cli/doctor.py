"""`worldreplay doctor`."""

import textwrap

from typer import Exit

import worldreplay
from worldreplay.api.arguments import AgentArguments
from worldreplay.cli.parameters import AsJson, spread
from worldreplay.cli.terminal import say, say_json


@spread
def doctor(given: AgentArguments, as_json: AsJson = False) -> None:
    """Check that an agent, or a --memory alone, connects, remembers, and carries nothing between runs."""
    checkup = worldreplay.doctor(**vars(given))
    if as_json:
        say_json(checkup)
    for finding in [] if as_json else checkup.checks:
        said = finding.detail + (f"\nTo mend: {finding.mend}" if finding.mend else "")
        say(f"{finding.status:<8}{finding.check:<11}{textwrap.indent(said, ' ' * 19).lstrip()}")
    raise Exit(0 if checkup.ok else 1)
