"""Sessions run again from another run's snapshots, with what the agent remembers changed on the way."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial

from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.run import Reply, Run
from worldreplay.programs.folder import Folder
from worldreplay.running.agent_state import AgentState
from worldreplay.scorer.passages import MOST_READ, Edit, edit_data, edit_text
from worldreplay.servers.gateway.endpoint import Intercept


@dataclass(frozen=True)
class Rerun:
    source: SavedRun
    edits: Mapping[str, Edit] = field(default_factory=dict)
    """By session."""

    def restore(self, session: str, run: Run, state: AgentState) -> str:
        """Start a session as it did in the other run, so that none rests on those before it. Returns the snapshot."""
        attempt, edit = self.source.last_attempts()[session], self.edits.get(session)
        overlays = [earlier.overlay for earlier in self.source.attempts if earlier.id < attempt.id and earlier.overlay]
        if overlays:
            run.restore(self.source.blob(overlays[-1]))
        state.is_new = False
        state.restore(attempt.memory_before or "", self.source.blob, partial(_edit_folder, edit) if edit else None)
        return state.snapshot()

    def intercept(self, session: str) -> Intercept | None:
        edit = self.edits.get(session)
        return (lambda tool, proceed: _edit_reply(tool, proceed(), edit)) if edit else None


def _edit_folder(edit: Edit, folder: Folder) -> None:
    """What is not text is left as it is."""
    folder.edit_files(
        lambda name, raw: edit_text(raw.decode(), edit, name).encode() if is_editable(raw) else raw, MOST_READ
    )


def is_editable(content: bytes) -> bool:
    return len(content) <= MOST_READ and b"\0" not in content and content.decode(errors="ignore").encode() == content


def _edit_reply(tool: str, reply: Reply, edit: Edit) -> Reply:
    """A backend is not opened up. What it returns is edited instead, which comes to the same for the agent."""
    if reply.outcome == "ok" and tool.startswith("memory_"):
        return reply._replace(text=edit_text(reply.text, edit))
    if reply.outcome == "ok" and tool == "next_turn" and "memories" in (turn := json.loads(reply.text)):
        return reply._replace(text=json.dumps(turn | {"memories": edit_data(turn["memories"], edit)}))
    return reply
