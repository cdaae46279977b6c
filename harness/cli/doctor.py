"""`worldreplay doctor`."""

import json
import textwrap

from typer import Exit

from worldreplay.cli.option_groups import spread
from worldreplay.cli.parameters import AsJson
from worldreplay.cli.run_options import AgentFlags
from worldreplay.cli.terminal import fail, say

_TIMEOUT_S = 120
"""Its sessions are a turn or two long."""


@spread
def doctor(flags: AgentFlags, as_json: AsJson = False) -> None:
    """Check that an agent connects, follows the protocol, remembers, and carries nothing between runs."""
    from worldreplay.environments.errors import Halted
    from worldreplay.studies.doctor import examine

    options = flags.options(timeout=_TIMEOUT_S if flags.timeout == AgentFlags.timeout else flags.timeout)
    try:
        findings = examine(flags.chosen(), options, flags.setup())
    except Halted as error:
        fail(str(error), 1)
    ok = all(finding.status != "failed" for finding in findings)
    if as_json:
        say(json.dumps({"format": 1, "ok": ok, "checks": [finding.model_dump() for finding in findings]}, indent=2))
    for finding in [] if as_json else findings:
        said = finding.detail + (f"\nTo mend: {finding.mend}" if finding.mend else "")
        say(f"{finding.status:<8}{finding.check:<11}{textwrap.indent(said, ' ' * 19).lstrip()}")
    raise Exit(0 if ok else 1)
