"""Putting the page together."""

import base64
import hashlib
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from worldreplay.formatting import counted, percent, plain
from worldreplay.results import wording
from worldreplay.results.headline import headline
from worldreplay.results.report import grids, plots
from worldreplay.results.report.entrants import Entrant, entrants
from worldreplay.results.report.timeline import timelines
from worldreplay.results.scored import Scored
from worldreplay.results.why import text
from worldreplay.results.why.story import Teller

_MOST_STEPS = 12


def report_html(runs: Sequence[Scored]) -> Iterator[str]:
    """The page, in pieces. The first run is its subject, and the others stand beside it."""
    field, script = entrants(runs), _asset("report.js")
    templates = Environment(
        loader=PackageLoader("worldreplay.results.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: plain(value) if type(value) is str else value,
    )
    templates.filters |= {"counted": counted, "percent": percent, "clipped": wording.clipped}
    templates.globals |= {"text": text, "headline": headline, "most_steps": _MOST_STEPS}
    return templates.get_template("report.html").generate(
        entrants=field,
        scenarios=list(dict.fromkeys(name for scored in runs for name in scored.families)),
        stories=[(entrant, list(map(Teller(entrant.scored).tell, entrant.scored.score.tasks))) for entrant in field],
        timelines=timelines(field),
        version=version("worldreplay"),
        style=Markup(_asset("base.css") + _asset("report.css")),
        script=Markup(script),
        script_digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        **_charts(field),
    )


def _charts(field: list[Entrant]) -> dict[str, Any]:
    others = [plots.against_cost, plots.against_latency, plots.over_follow_ups, plots.memory_growth]
    failures = [grids.diagnoses, grids.staleness, grids.poisoning]
    return {
        "checkpoints": plots.by_checkpoint(field),
        "plots": [plot for draw in others if (plot := draw(field))],
        "failures": [grid for draw in failures if (grid := draw(field))],
        "breakdowns": grids.breakdowns(field),
    }


def _asset(name: str) -> str:
    return (files("worldreplay.results.report") / "templates" / name).read_text(encoding="utf-8")
