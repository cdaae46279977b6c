"""One instance as a scenario: its whole history, and then one session that asks its questions in turn."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from worldreplay.timelines.events import Event
from worldreplay.timelines.importers.memtrack.clones import clone_events
from worldreplay.timelines.importers.memtrack.commits import Commits
from worldreplay.timelines.importers.memtrack.configs import Instance
from worldreplay.timelines.importers.memtrack.history import read_history
from worldreplay.timelines.importers.memtrack.messages import Messages
from worldreplay.timelines.importers.memtrack.reading_cost import calls_to_read
from worldreplay.timelines.importers.memtrack.script import Script
from worldreplay.timelines.importers.memtrack.tickets import Tickets
from worldreplay.timelines.text import read_text
from worldreplay.timelines.times import iso

_TICKET_KEY = re.compile(r"\b([A-Z][A-Z0-9]{0,9})-[0-9]+\b")
_ABOUT_CODE = re.compile(
    r"\b(?:git|repo|repositor(?:y|ie)|code|codebase|source|file|folder|director(?:y|ie)|commit|branch|function|method"
    r"|class|module|script|line|variable|parameter|argument|import|signature|implementation|clone)(?:e?s)?\b",
    re.IGNORECASE,
)
_CODE = re.compile(r"\b[^\W\d]\w*(?:(?:[_/]\w+)+(?:\.\w+)?|\.[a-z]{2,4}\b|(?=\(\)))|\b[a-z]+[A-Z]\w+")
_COUNTED = {"post": "messages", "create_issue": "tickets", "commit": "commits", "import_commit": "commits"}


class InstanceScenario:
    def __init__(self, instance: Instance, clone: Path | None) -> None:
        self.counts: Counter[str] = Counter()
        self.warnings: list[str] = []
        """These two are complete once `events` has ended."""
        self._instance, self._config, self._clone = instance, instance.config, clone
        self._history = read_text(instance.history)
        names = self._config.repository.names
        self._repo = (re.sub(r"[^\w.-]+", "-", names[0]).strip(".")[:100] if names else "") or "repository"
        self._script = self._play()
        self._scripted = self._script.events()
        self.warnings += self._script.warnings()

    def keys(self) -> dict[str, Any]:
        has_git = bool(self._clone) or any(event.app == "git" for event in self._scripted)
        briefing = [self._config.agent.system_prompt or "", f"The repository is at /repos/{self._repo}." * has_git]
        remarks = [{"say": text} for text in ["\n\n".join(filter(None, map(str.strip, briefing)))] if text]
        return {
            "name": self._instance.id[:100],
            "description": f"MEMTRACK's instance {self._instance.id}.",
            "apps": ["slack", "linear", *["git"] * has_git],
            "user": self._script.user,
            "sessions": [{"id": "questions", "at": iso(self._script.end), "turns": [*remarks, *self._tasks()]}],
        }

    def events(self) -> Iterator[Event]:
        for event in self._timeline():
            if event.op in _COUNTED:
                self.counts[_COUNTED[event.op]] += 1
            yield event
        self.counts["questions"] = len(self._config.benchmark.questions)
        if self._clone is None and (repository := self._config.repository).names:
            wanting = ", ".join(self._wanting_the_repository())
            outlook = f"{wanting} may need it" if wanting else "no question seems to need it"
            self.warnings.append(
                f"The repository {repository.url or self._repo} was not imported, and {outlook}. "
                "Clone it, and name the clone with --repo."
            )

    def _timeline(self) -> Iterator[Event]:
        """The clone stands whole before the history begins, whatever its dates, as it does in MEMTRACK."""
        if self._clone:
            for event in clone_events(self._clone, self._config.repository, self._repo, self.warnings):
                yield event.model_copy(update={"at": iso(self._script.start), "quiet": True})
        yield from self._scripted

    def _play(self) -> Script:
        entries = read_history(self._instance.history)
        script = Script(self._config.agent, entries[0].at)
        mentioned = set(_TICKET_KEY.findall(self._history + self._instance.document.text))
        tickets = Tickets(script, self._config.linear, mentioned)
        adders = {"slack": Messages(script).add, "linear": tickets.add, "git": Commits(script, self._repo).add}
        for entry in entries:
            adders[entry.platform](entry)
        tickets.finish()
        return script

    def _tasks(self) -> Iterator[dict[str, Any]]:
        benchmark, calls = self._config.benchmark, calls_to_read(self._scripted)
        wanting = self._wanting_the_repository()
        for number, (ask, right) in enumerate(zip(benchmark.questions, benchmark.expected_answers, strict=True), 1):
            task = {"id": f"q{number}", "ask": ask, "answer": {"type": "prose", "value": right}}
            follows = {"follows": f"q{number - 1}"} if number > 1 else {}
            tags = {"tags": {"repository": "imported" if self._clone else "missing"}} if task["id"] in wanting else {}
            yield task | {"reference_calls": calls} | follows | tags

    def _wanting_the_repository(self) -> list[str]:
        """The questions that speak of code, or that hold, or whose answer holds, a name that the history lacks."""
        benchmark, history = self._config.benchmark, self._history.casefold()
        if not (self._config.repository.names or self._clone):
            return []
        return [
            f"q{number}"
            for number, (ask, right) in enumerate(zip(benchmark.questions, benchmark.expected_answers, strict=True), 1)
            if _ABOUT_CODE.search(ask)
            or any(name.casefold() not in history for name in _CODE.findall(f"{ask} {right}"))
        ]
