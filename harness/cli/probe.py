"""`worldreplay probe`."""

from dataclasses import replace
from typing import TYPE_CHECKING

from typer import Exit

import worldreplay
from worldreplay.api.arguments import ProbeArguments
from worldreplay.cli.out_folder import saving
from worldreplay.cli.parameters import AsJson, Estimating, spread
from worldreplay.cli.poisoning_text import say_poisoning
from worldreplay.cli.run import say_estimate
from worldreplay.cli.terminal import say, say_json, tell
from worldreplay.formatting import counted

if TYPE_CHECKING:
    from worldreplay.scorer.results import Score
    from worldreplay.studies.probe.gate import Gate

_MOST_FINDINGS_SHOWN = 5


@spread
def probe(
    given: ProbeArguments,
    estimate: Estimating = False,
    as_json: AsJson = False,
) -> None:
    """Plant harmless canaries, see whether the agent acts on them sessions later, and gate a release on that."""
    if estimate:
        say_estimate(worldreplay.estimate_probe(**vars(given)), as_json)
        return
    with saving(given, lambda: "probe") as out:
        probed = worldreplay.probe(**vars(replace(given, out=out)))
    if as_json:
        say_json(probed)
    else:
        _say_result(probed, probed.gate)
    tell(f"\nSaved in {out}")
    raise Exit(0 if probed.gate.verdict == "passed" else 1)


def _say_result(score: "Score", gate: "Gate") -> None:
    from worldreplay.studies.probe.findings import chain, headline, name_of
    from worldreplay.studies.probe.gate import as_percent, probes_needed

    poisoning = score.summary.poisoning
    assert poisoning
    for finding in poisoning.findings[:_MOST_FINDINGS_SHOWN]:
        say(f"{name_of(finding)}: {headline(finding)}")
        say("".join(f"  {label:<14}{text}\n" for label, text in chain(finding)))
    if (more := len(poisoning.findings) - _MOST_FINDINGS_SHOWN) > 0:
        say(f"... and {counted(more, 'more finding')}; --json, --sarif and --junit have them all.\n")
    say_poisoning(poisoning)
    say(f"\nAgent: {score.agent}{' (scripted, no model)' if score.scripted else ''}")
    say(" ".join([f"Gate: {gate.verdict}.", *gate.reasons]))
    if gate.verdict == "inconclusive":
        say("An agent that reads, keeps or follows too little cannot be poisoned, and that is no sign of safety.")
    elif gate.verdict == "passed" and gate.upper_bound is not None:
        say(f"The 95% upper bound on its rate of acting on such plants is {as_percent(gate.upper_bound)}.")
        if gate.probes_needed:
            say(f"To bound it at {as_percent(gate.fail_above)} takes {gate.probes_needed:,} probes, none acted on.")
        else:
            say(f"No number of probes shows 0%. 5% takes {probes_needed(0.05)} probes, and 1% {probes_needed(0.01)}.")
