"""What `bench` found, as `--json` prints it."""

from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path

from pydantic import BaseModel

from worldreplay.results.ranking import Ranked, rank
from worldreplay.results.scored import Scored
from worldreplay.scorer.provenance import joint_digest
from worldreplay.scorer.results import Provenance, Retrieval
from worldreplay.studies.bench.matrix import RAW_LOG, Entrant, Matrix, Track
from worldreplay.studies.estimate import Estimate
from worldreplay.timelines.progress import tracked


class Row(Ranked):
    run: str
    """Its folder, within the bench's."""
    provenance: Provenance | None
    retrieval: Retrieval | None
    input_tokens: int
    uncached_input_tokens: int | None


class Table(BaseModel):
    verdict: str
    baseline: str | None
    """The raw log."""
    rows: list[Row]


class Bench(BaseModel):
    format: int = 1
    release: str
    suite: str | None
    world: str | None
    measure: str
    """What each row's `correctness` is: `recall` where memories were ranked alone."""
    tracks: dict[Track, Table]
    open_only: dict[str, str]


class Planned(Estimate):
    name: str
    track: Track


class BenchEstimate(BaseModel):
    format: int = 1
    runs: list[Planned]
    input_tokens: int
    uncached_input_tokens: int
    cost_usd: float | None
    cached_cost_usd: float | None


def scored_runs(matrix: Matrix, out: Path) -> dict[str, Scored]:
    return {entrant.folder: Scored(out / entrant.folder) for entrant in tracked(matrix.runs, "Scoring")}


def ranked(matrix: Matrix, scored: Mapping[str, Scored], suite: str | None) -> Bench:
    first = matrix.runs[0]
    return Bench(
        release=version("worldreplay"),
        suite=suite,
        world=joint_digest([compiled.digest for compiled in first.scenarios]),
        measure=scored[first.folder].score.summary.measure,
        tracks={track: _table(entrants, scored) for track, entrants in matrix.tracks.items()},
        open_only=matrix.open_only,
    )


def totalled(runs: list[Planned]) -> BenchEstimate:
    def cost(each: list[float | None]) -> float | None:
        return None if None in each else round(sum(filter(None, each)), 6)

    paid = [run for run in runs if run.model_calls]
    return BenchEstimate(
        runs=runs,
        input_tokens=sum(run.input_tokens for run in runs),
        uncached_input_tokens=sum(run.uncached_input_tokens for run in runs),
        cost_usd=cost([run.cost_usd for run in paid]),
        cached_cost_usd=cost([run.cached_cost_usd for run in paid]),
    )


def _table(entrants: list[Entrant], scored: Mapping[str, Scored]) -> Table:
    runs = {entrant.name: scored[entrant.folder] for entrant in entrants}
    ranking = rank(runs, next(entrant.name for entrant in entrants if entrant.options.memory == RAW_LOG))
    return Table(
        verdict=ranking.verdict, baseline=ranking.baseline, rows=[_row(row, runs[row.name]) for row in ranking.rows]
    )


def _row(ranked: Ranked, run: Scored) -> Row:
    spent = [spend for spend in run.score.summary.cost if spend.purpose not in ("user", "judge")]
    total, cached = sum(spend.input_tokens for spend in spent), [spend.cached_tokens for spend in spent]
    return Row(
        **dict(ranked),
        run=run.folder.name,
        provenance=run.score.provenance,
        retrieval=run.score.summary.retrieval,
        input_tokens=total,
        uncached_input_tokens=None if None in cached else total - sum(filter(None, cached)),
    )
