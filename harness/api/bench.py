"""`bench`."""

from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from worldreplay.agents.scripted.retriever import Retriever
from worldreplay.api.arguments import BenchArguments, MemoryArguments, RunArguments, as_list, takes
from worldreplay.api.from_arguments import agent_of, folder_of, options_of, setup_of, shown_setup
from worldreplay.api.named_suites import open_scenarios
from worldreplay.compiled import CompiledScenario
from worldreplay.results.exports.files import write_file
from worldreplay.results.scored import Scored
from worldreplay.running.options import Options
from worldreplay.studies.bench import run_matrix
from worldreplay.studies.bench.matrix import Contender, Matrix, Track, matrix
from worldreplay.studies.bench.results import Bench, BenchEstimate, Planned, ranked, scored_runs, totalled
from worldreplay.studies.bench.tables import bench_csv, bench_markdown
from worldreplay.studies.estimate import estimate
from worldreplay.studies.rehearsal import Rehearsal
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.progress import tracked

_SHARED = {each.name for each in fields(RunArguments)} - {"memory", "model", "agent_cmd", "memory_mode"}


@takes(BenchArguments)
def bench(suite: str | Path, **options: Any) -> Bench:
    """Rank every agent with every memory, beside the baselines. With no model or agent it ranks by `retrieve`.

    `memory`, `model` and `agent_cmd` each take one or a list. The runs, the tables and the report are saved only if
    `out` is given.
    """
    given = BenchArguments(**options)
    shared = _shared(given)
    with open_scenarios(suite, given.seed) as (scenarios, name), folder_of(shared) as out:
        planned = _matrix(scenarios, given)
        with shown_setup(shared, name) as setup:
            run_matrix(planned.runs, out, setup)
        scored = scored_runs(planned, out)
        found = ranked(planned, scored, name)
        if given.out is not None:
            _save(found, scored, out)
        return found


@takes(BenchArguments)
def estimate_bench(suite: str | Path, **options: Any) -> BenchEstimate:
    """What `bench` would use, for each run and in all. It calls no model."""
    given = BenchArguments(**options)
    setup, runs = setup_of(_shared(given)), []
    with open_scenarios(suite, given.seed) as (scenarios, _):
        for each in tracked(_matrix(scenarios, given, is_estimate=True).runs, "Rehearsing"):
            model = each.options.memory_model if each.options.context else each.model
            found = estimate(each.scenarios, each.options, None if model == "none" else model, setup)
            runs.append(Planned(**dict(found), name=each.name, track=each.track))
    return totalled(runs)


def _shared(given: BenchArguments) -> RunArguments:
    return RunArguments(**{name: value for name, value in vars(given).items() if name in _SHARED})


def _on_model(model: str, shared: RunArguments, is_estimate: bool) -> Contender:
    """An estimate needs no key."""
    if not is_estimate:
        return Contender(agent_of(replace(shared, agent="llm", model=model, agent_dir=None)), model)
    agent = Rehearsal()
    agent.name = f"llm {model}"
    return Contender(agent, model)


def _matrix(scenarios: list[CompiledScenario], given: BenchArguments, *, is_estimate: bool = False) -> Matrix:
    shared = _shared(given)
    if given.agent_dir and not given.agent_cmd:
        raise InputError("--agent-dir goes with --agent-cmd.")
    contenders = [
        *(_on_model(model, shared, is_estimate) for model in as_list(given.model)),
        *(Contender(agent_of(replace(shared, agent_cmd=command))) for command in as_list(given.agent_cmd)),
    ]
    if contenders and given.context != MemoryArguments.context:
        raise InputError("--context is for ranking memories alone. Leave it out, or leave out --model and --agent-cmd.")
    if not contenders and given.memory_mode != BenchArguments.memory_mode:
        raise InputError("--memory-mode needs an agent. Add --model or --agent-cmd.")
    own = {"memory_mode": given.memory_mode} if contenders else {"memory_mode": "auto", "context": given.context}
    options = Options.of(**options_of(shared).model_dump() | own)
    if given.track not in ("both", "open", "bounded"):
        raise InputError(f"--track is both, open or bounded, not {given.track!r}.")
    tracks: list[Track] = ["open", "bounded"] if given.track == "both" else [given.track]
    return matrix(scenarios, contenders or [Contender(Retriever())], as_list(given.memory), options, tracks)


def _save(found: Bench, scored: dict[str, Scored], out: Path) -> None:
    from worldreplay.results.report.page import report_html

    write_file(out / "ranking.md", [bench_markdown(found)])
    write_file(out / "ranking.csv", [bench_csv(found)])
    write_file(out / "ranking.json", [found.model_dump_json(indent=2), "\n"])
    for place, (track, table) in enumerate(found.tracks.items()):
        runs, names = [scored[row.run] for row in table.rows], [row.name for row in table.rows]
        write_file(out / (f"report-{track}.html" if place else "report.html"), report_html(runs, names, table.baseline))
