"""The story of one task, which `why` prints and the report lays out."""

import json
from typing import NamedTuple

from worldreplay.environments.log.tables import Call, Exchange
from worldreplay.formatting import clipped, counted
from worldreplay.results.quoting import day, spelled
from worldreplay.results.scored import Scored
from worldreplay.results.why.changes import Change, changes_of
from worldreplay.results.why.facts import Fact, Facts, Traces, change_kind
from worldreplay.results.why.memories import Index, Memory
from worldreplay.scorer.answers import render
from worldreplay.scorer.grading import GradedRun
from worldreplay.scorer.key import ReadBackKey, TaskKey
from worldreplay.scorer.results import TaskScore
from worldreplay.scorer.returned import COUNT_ONLY
from worldreplay.scorer.watching import Watched

_MOST_QUOTED = 600
_MOST_MISTIMED = 5
_TURN_TOOLS = ("next_turn", "submit_answer", "report_usage")


class Step(NamedTuple):
    """One call. Its number is its `id` in the exported log."""

    number: int
    tool: str
    arguments: str
    reply: str
    failed: bool
    repeats: list[int]
    """The earlier calls that made it redundant."""


class Story(NamedTuple):
    name: str
    task: TaskScore
    verdict: str
    day: str
    change: str | None
    lines: list[tuple[str, str]]
    """What was asked, answered and expected, and what else there is to say, each under its heading."""
    facts: list[Fact]
    changes: list[Change]
    steps: list[Step]
    has_agent: bool
    """False under `retrieve`, where there are no app calls to count."""


class Teller:
    """Tells a folder's tasks. It is quickest when they are asked for in their order."""

    def __init__(self, scored: Scored, traces: Traces | None = None) -> None:
        self._scored = scored
        traces = {} if traces is None else traces
        self._facts = {run: Facts(run, traces) for run in scored.runs}
        self._memory: tuple[tuple[GradedRun, str | None], Memory] | None = None
        self._index = Index()

    def tell(self, task: TaskScore) -> Story:
        run = self._scored.run_of(task)
        key, turn, attempt = run.key.by_id[task.id], run.exchanges.get(task.id), run.attempts.get(task.session)
        memory = self._memory_at(run, attempt.memory_before if attempt else None)
        facts = [self._facts[run].behind(key, standing, memory) for standing in key.rests_on]
        lines = {
            "Asked": clipped(key.message, _MOST_QUOTED) if key.requested else "(nothing: the task has no request)",
            "Answered": _answered(key, turn) if key.requested else "",
            "Its note": clipped(turn.note or "", _MOST_QUOTED) if turn else "",
            "Expected": _expected(key),
            "Read-back": "\n".join(map(_read_back, key.read_back, run.read_backs[key.id])),
            "Mistimed": "\n".join(map(_mistimed, run.watched.mistimed(key.id)[:_MOST_MISTIMED])),
            "Twin": twin.id if (twin := run.key.twins.get(key.id)) else "",
            "Verdict": clipped(task.reason, _MOST_QUOTED) + (" A model judged it." if task.judged else ""),
            "It printed": (attempt.detail or "")[-_MOST_QUOTED:] if attempt and task.diagnosis == "unanswered" else "",
            "Evidence": _evidence(task, facts, memory) if run.turn_of(key) else "",
            "Memory": memory.description if attempt else "",
            "Forgetting": "What it was asked to forget is still in its memory or in a note." * bool(task.not_forgotten),
            "Afterwards": {None: "", True: "The user reacted, and it put this right."}.get(
                task.repaired, "The user reacted, and it did not put this right."
            ),
        }
        if self._scored.score.summary.retrieval:
            lines = {"Asked": lines["Asked"], "Verdict": lines["Verdict"], "Returned": _returned(run, turn)}
        return Story(
            name=self._scored.name_of(task),
            task=task,
            verdict=(task.diagnosis or task.status).replace("_", " "),
            day=day(run, key.at),
            change=change_kind(key),
            lines=[(heading, text.strip()) for heading, text in lines.items() if text.strip()],
            facts=facts,
            changes=changes_of(key, run.writes_for(key), run.key.people),
            steps=[_step(run, call) for call in run.charged[task.id] if _is_worth_telling(call)],
            has_agent=not self._scored.score.summary.retrieval,
        )

    def _memory_at(self, run: GradedRun, digest: str | None) -> Memory:
        if self._memory is None or self._memory[0] != (run, digest):
            self._memory = (run, digest), Memory(run, digest, self._index, off=self._scored.memory == "none")
        return self._memory[1]


def _returned(run: GradedRun, turn: Exchange | None) -> str:
    searches = filter(None, map(run.sight.returned, run.calls_in(turn) if turn else ()))
    texts = [clipped(memory.text, 200) for found in searches for memory in found.memories]
    return "\n".join([*texts[:5], *([f"and {len(texts[5:]):,} more"] if texts[5:] else [])]) or "(nothing)"


def _mistimed(watched: Watched) -> str:
    write = watched.write
    return f"{watched.when}, in session {watched.session}: {write.kind} {write.verb}, {spelled(write.fields)}"


def _read_back(asked: ReadBackKey, turn: Exchange) -> str:
    return f"{clipped(asked.ask, _MOST_QUOTED)} {spelled(turn.answer, _MOST_QUOTED) if turn.answer else '(no answer)'}"


def _answered(task: TaskKey, turn: Exchange | None) -> str:
    if turn is None or turn.ended is None:
        return "(it was never asked)" if turn is None else "(it never ended the turn)"
    if turn.is_malformed:
        return "(each answer was refused)"
    if turn.abstain:
        return f"(abstained) {clipped(turn.answer or '', _MOST_QUOTED)}"
    return spelled(turn.answer, _MOST_QUOTED) if task.answer or turn.answer else ""


def _expected(task: TaskKey) -> str:
    if task.is_inaction:
        return "(no write, and to ask the user or abstain)" if task.decline else "(no write)"
    if task.answer is None:
        return ""
    if task.answer.value is None:
        return "(to abstain, since no value holds)"
    return spelled(render(task.answer.type, task.answer.value), _MOST_QUOTED)


def _evidence(task: TaskScore, facts: list[Fact], memory: Memory) -> str:
    """Where the value was lost: on the way in, in memory, or in its use."""
    if task.evidence_seen is None:
        return ""
    if not task.evidence_seen:
        return "It had not been shown enough to know what holds now."
    if task.evidence_seen_in == task.session:
        return "It was shown what holds now in this session."
    shown = f"It was shown what holds now in session {task.evidence_seen_in}"
    if not memory.is_visible:
        return f"{shown}."
    if all(value.held for fact in facts for value in fact.values if value.role == "current" and value.said):
        return f"{shown}, and a search of its memory finds it."
    return f"{shown}, but a search of its memory does not find it all."


def _is_worth_telling(call: Call) -> bool:
    return call.outcome != "ok" or call.tool not in (*_TURN_TOOLS, "read_feed")


def _step(run: GradedRun, call: Call) -> Step:
    given = call.arguments if isinstance(call.arguments, dict) else {}
    # The log has the defaults filled in, and they would crowd out what the agent chose.
    stated = sorted(((k, v) for k, v in given.items() if v not in (None, "", [])), key=lambda p: isinstance(p[1], bool))
    arguments = ", ".join(f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in stated)
    repeats = run.redundant.get(call.id, [])
    found = COUNT_ONLY.fullmatch(call.reply) if call.app == "memory" else None
    reply = f"{counted(int(found[1]), 'result')} came back" if found else clipped(call.reply, 160)
    return Step(call.id, call.tool, clipped(arguments, 140), reply, call.outcome != "ok", repeats)
