"""What keeps a score from being taken at face value. Every way of showing a score says the same."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from worldreplay.formatting import counted

if TYPE_CHECKING:
    from worldreplay.scorer.results import Score


def caveats(score: "Score") -> Iterator[str]:
    """An unused memory comes first, since it is shown ahead of the figures."""
    if score.memory_unused:
        memory = score.provenance.memory_label if score.provenance else None
        yield f"The memory ({memory}) was never searched, so this score says nothing of it. Try --memory-mode auto."
    if not score.finished:
        yield "This run is unfinished."
    if unscored := score.summary.not_scored:
        if score.summary.retrieval and score.finished:
            yield f"The memory failed, so {counted(unscored, 'task')} could not be scored."
        else:
            yield f"Correctness is only bounded, with {counted(unscored, 'task')} not scored."
    if not score.fresh_contexts:
        yield "Fresh contexts were not enforced: the agent may have carried its context between sessions."
    if not score.isolated:
        yield _not_isolated(score)
    if score.budget_enforced is False:
        yield "The memory budget was not enforced: this agent could keep more than was measured."
    if score.summary.judged:
        yield f"A model judged {counted(score.summary.judged, 'answer')}."


def _not_isolated(score: "Score") -> str:
    causes = []
    if not score.rolled_back:
        causes.append("its memory could not be put back, so one session may have rehearsed another")
    if score.sandboxed is False:
        causes.append("the agent was not sandboxed, so it could reach the answers and other runs")
    return f"Not isolated: {'; '.join(causes) or 'the agent had a store or folder that other runs can share'}."
