"""What `retrieve` measured, as the terminal shows it."""

from typing import TYPE_CHECKING

from worldreplay.cli.terminal import say, say_table
from worldreplay.formatting import counted, dollars, percent, seconds, span

if TYPE_CHECKING:
    from worldreplay.scorer.results import Retrieval

_MEANINGS = {
    "recall": "of the evidence came back",
    "complete": "had all of their evidence",
    "stale_first": "had an old value ahead of the new one",
    "planted": "had a false claim",
    "forgotten": "had what was to be forgotten",
}


def say_retrieval(found: "Retrieval", memory: str) -> None:
    say(f"Retrieval by {memory}, graded on the first {found.context_bytes:,} bytes of each search.\n")
    rows = [
        [name, percent(getattr(found, name)), span(getattr(found, f"{name}_interval")) or "-", tasks, meaning]
        for name, meaning in _MEANINGS.items()
        if (tasks := getattr(found, f"{name}_tasks")) or name == "recall"
    ]
    say_table(["", "", "95% interval", "tasks", ""], rows)
    if len(found.by_skill) > 1:
        say()
        skills = found.by_skill.items()
        rows = [
            [name, percent(s.recall), span(s.recall_interval) or "-", percent(s.complete), s.tasks]
            for name, s in skills
        ]
        say_table(["skill", "recall", "95% interval", "complete", "tasks"], rows)
    adding = "-" if found.add_s is None else f"{1000 * found.add_s:,.2f} ms"
    stored = "unknown" if found.stored_bytes is None else f"{found.stored_bytes / 1000:,.0f} KB"
    say(f"\nAdding {counted(found.added, 'text')} took {adding} each, and a search {seconds(found.search_p50_s)}.")
    say(f"Stored: {stored}. Cost: {'none seen' if found.cost_usd is None else dollars(found.cost_usd)}.")
    if found.left_out:
        cause = "no request, no need of memory, or evidence that was not fed or does not fit"
        say(f"Left out: {counted(found.left_out, 'task')} with {cause}.")
