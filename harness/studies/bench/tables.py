"""A bench's tables as text, Markdown and CSV."""

import csv
import io
from collections.abc import Iterator

from worldreplay.formatting import dollars, percent, seconds
from worldreplay.results.exports.csv import csv_cell
from worldreplay.results.exports.markdown import code_span, markdown_table
from worldreplay.results.ranking import Gap
from worldreplay.studies.bench.results import Bench, Row, Table

_CSV = (
    "rank", "name", "tasks", "budget_bytes", "cost_per_task_usd", "latency_p50_s", "latency_p95_s", "input_tokens",
    "uncached_input_tokens", "scripted", "run",
)  # fmt: skip


def title(bench: Bench) -> str:
    return f"{bench.suite or 'Not a named suite'}, world {bench.world}, worldreplay {bench.release}"


def heading(track: str, table: Table) -> str:
    budget = max((row.budget_bytes or 0 for row in table.rows), default=0)
    return f"{track.capitalize()} track" + (f", at most {budget:,} bytes of memory" if budget else "")


def cells(bench: Bench, table: Table) -> list[tuple[str, ...]]:
    """The header, and then the rows."""
    alone = bench.measure == "recall"
    own = ("complete", "stale first", "add", "search") if alone else ("uncached / all input tokens", "latency")
    header = ("#", "memory" if alone else "agent + memory", bench.measure, "95% interval", "over next", "over raw log")
    return [(*header, *own, "cost per task"), *(_cells(row, bench) for row in table.rows)]


def warnings(bench: Bench) -> list[tuple[str, str]]:
    """What a reader must know before the tables, by entrant."""
    rows = (row for table in bench.tracks.values() for row in table.rows)
    return list(dict.fromkeys((row.name, said) for row in rows for said in filter(None, [*row.caveats, row.unranked])))


def footnotes(bench: Bench) -> Iterator[str]:
    yield "Differences are in points, paired by task, with their 95% intervals."
    if bench.measure == "recall":
        yield "This measures retrieval alone, with no model, and favours memories that keep the original words."


def bench_markdown(bench: Bench) -> str:
    parts = [f"### {title(bench)}", *(f"> {code_span(name)}: {code_span(said, 400)}" for name, said in warnings(bench))]
    for track, table in bench.tracks.items():
        header, *rows = cells(bench, table)
        rows = [(row[0], code_span(row[1]), *row[2:]) for row in rows]
        parts += [f"{heading(track, table)}:", "\n".join(markdown_table(header, rows))]
    parts += [f"{code_span(name)} is open only: {code_span(cause)}" for name, cause in bench.open_only.items()]
    return "\n\n".join([*parts, " ".join(footnotes(bench))]) + "\n"


def bench_csv(bench: Bench) -> str:
    records = [_record(bench, track, row) for track, table in bench.tracks.items() for row in table.rows]
    writer = csv.writer(text := io.StringIO())
    writer.writerows([list(records[0]), *(map(csv_cell, record.values()) for record in records)])
    return text.getvalue()


def _cells(row: Row, bench: Bench) -> tuple[str, ...]:
    name = f"{row.name} (open only)" if row.name in bench.open_only else row.name
    interval = " to ".join(map(percent, row.interval or ())) or "-"
    if found := row.retrieval:
        adding = "-" if found.add_s is None else f"{1000 * found.add_s:,.1f} ms"
        own = [percent(found.complete), percent(found.stale_first), adding, seconds(found.search_p50_s)]
    else:
        uncached = "?" if row.uncached_input_tokens is None else f"{row.uncached_input_tokens:,}"
        own = [f"{uncached} / {row.input_tokens:,}" if row.input_tokens else "-", seconds(row.latency_p50_s)]
    cost = "none seen" if row.scripted and not row.input_tokens else dollars(row.cost_per_task_usd)
    gaps = map(_gap, (row.over_next, row.over_baseline))
    return (str(row.rank or "-"), name, percent(row.correctness), interval, *gaps, *own, cost)


def _gap(gap: Gap | None) -> str:
    return "-" if gap is None else f"{gap.points} ({gap.span})" if gap.interval else gap.points


def _record(bench: Bench, track: str, row: Row) -> dict[str, object]:
    record: dict[str, object] = {"warnings": " ".join(filter(None, [*row.caveats, row.unranked])), "track": track}
    record |= {name: getattr(row, name) for name in _CSV}
    measured = {bench.measure: (row.correctness, row.interval)}
    for name, gap in (("over_next", row.over_next), ("over_raw_log", row.over_baseline)):
        measured[name] = (gap.difference, gap.interval) if gap else (None, None)
    for name, (value, interval) in measured.items():
        record |= dict(zip((name, f"{name}_low", f"{name}_high"), (value, *(interval or (None, None))), strict=True))
    if row.retrieval:
        record |= row.retrieval.model_dump(
            include={"complete", "stale_first", "planted", "forgotten", "add_s", "stored_bytes", "context_bytes"}
        )
    return record | {"suite": bench.suite, "world": bench.world, "release": bench.release}
