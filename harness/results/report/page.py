"""Putting the page together."""

import base64
import hashlib
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from worldreplay.formatting import clipped, counted, dollars, percent, plain, seconds, size, span
from worldreplay.results.headline import headline
from worldreplay.results.ranking import folder_names, rank
from worldreplay.results.report import grids, plots
from worldreplay.results.report.entrants import Entrant, entrants
from worldreplay.results.report.memory import memory_growth
from worldreplay.results.report.tasks import TaskList
from worldreplay.results.report.timeline import timelines
from worldreplay.results.scored import Scored
from worldreplay.results.why import text


def report_html(runs: Sequence[Scored], names: Sequence[str] = (), baseline: str | None = None) -> Iterator[str]:
    """The page, in pieces. Runs are ranked on the first one's tasks, and by default named by their folders."""
    named = dict(zip(names or folder_names([run.folder for run in runs]), runs, strict=True))
    ranking = rank(named, baseline)
    field, script = entrants(named, ranking), _asset("tasks.js") + _asset("report.js")
    page = _templates().get_template("report.html")
    return page.generate(
        entrants=field,
        ranking=ranking,
        subject=runs[0],
        caveats=_caveats(field),
        scenarios=list(dict.fromkeys(name for scored in runs for name in scored.families)),
        task_list=TaskList(field),
        timelines=timelines(field),
        version=version("worldreplay"),
        style=Markup(_asset("base.css") + _asset("report.css")),
        script=Markup(script),
        script_digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        **_charts(field),
    )


def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("worldreplay.results.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: plain(value) if type(value) is str else value,
    )
    words = (counted, dollars, percent, seconds, clipped, span, size)
    templates.filters |= {word.__name__: word for word in words}
    templates.globals |= {"text": text, "headline": headline}
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return templates


def _caveats(field: list[Entrant]) -> dict[str, list[str]]:
    """Each once, with the runs that it is true of."""
    said = dict.fromkeys(caveat for entrant in field for caveat in entrant.caveats)
    return {caveat: [entrant.label for entrant in field if caveat in entrant.caveats] for caveat in said}


def _charts(field: list[Entrant]) -> dict[str, Any]:
    breakdowns = grids.breakdowns(field)
    failures = [grids.retrieval, grids.diagnoses, grids.staleness, grids.poisoning, grids.confidences]
    over_time = [*plots.by_checkpoint(field), plots.over_follow_ups(field), plots.against_latency(field)]
    return {
        "by_cost": plots.against_cost(field),
        "by_skill": next(iter(breakdowns), None),
        "by_age": plots.by_age(field),
        "memory": memory_growth(field),
        "plots": list(filter(None, over_time)),
        "failures": [grid for draw in failures if (grid := draw(field))],
        "breakdowns": breakdowns[1:],
    }


def _asset(name: str) -> str:
    return (files("worldreplay.results.report") / "templates" / name).read_text(encoding="utf-8")
