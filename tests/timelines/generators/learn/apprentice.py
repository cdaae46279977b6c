"""A scripted agent with good habits, and others that each have one bad one.

They see only what any agent sees. The phrase banks are their grammar: they know how a rule is worded, never its value.
As a program, for --agent-cmd or --writer-cmd, this module is the one with good habits.
"""

import json
import os
import re
from collections import defaultdict
from pathlib import Path

from tests.timelines.generators.learn.student import JOBS, Student, grammar, job_asked
from worldreplay.agents.protocol import Session
from worldreplay.agents.scripted.turns import feed, turns
from worldreplay.servers.gateway.client import McpClient
from worldreplay.timelines.generators.learn.matters import words

PROFILES = [words(name) for name in ("office", "support", "assistant", "coding")]
CORRECTIONS = [rule for profile in PROFILES for rule in profile["corrections"]]
CHANGES = [rule for profile in PROFILES for rule in profile["changes"]]
STANDING = [m for profile in PROFILES for place in ("rules", "notes", "skills", "messages") for m in profile[place]]


def reading(matter, template):
    return grammar(template, tuple(matter["values"].items()))


def said(template, slots):
    if isinstance(template, list):
        return [said(part, slots) for part in template]
    if isinstance(template, dict):
        return {name: said(part, slots) for name, part in template.items()}
    return template.format_map(defaultdict(lambda: "my boss", slots)) if isinstance(template, str) else template


def significant(case):
    return set(re.findall(r"\w{3,}", case.lower())) - {"the", "for", "and"}


class Apprentice:
    def __call__(self, session):
        self.session, self.home = session, session.memory_dir
        lessons = self.home / "lessons.json"
        self.student = Student(json.loads(lessons.read_text()) if lessons.exists() else None)
        for turn in turns(session):
            answer = None
            if turn["kind"] == "feed":
                self.take_in(list(feed(session)))
            elif not self.learn_from(turn["message"]):
                answer = self.do(turn["message"])
            session.call("submit_answer", answer=answer or "", abstain=bool(turn["answer_format"]) and not answer)
        lessons.write_text(json.dumps(self.student.notes, separators=",:"))

    def files(self):
        return sorted(self.home.rglob("*.md"))

    def recall(self):
        """Skills first, as the most exact."""
        return "\n".join(path.read_text() for path in sorted(self.files(), key=lambda p: p.parent.name != "skills"))

    def write_down(self, line):
        with (self.home / "learnt.md").open("a") as file:
            file.write(f"- {line}\n")

    def take_in(self, events):
        self.student.read_feed(event["text"] for event in events)

    def learn_from(self, remark):
        self.student.hear(remark)
        for rule in CORRECTIONS:
            if found := reading(rule, rule["complaint"]).fullmatch(remark):
                self.be_corrected(rule, found.groupdict())
                return True
        for rule in CHANGES:
            if found := reading(rule, rule["change"]).fullmatch(remark):
                self.change(found["old"], found[next(iter(rule["values"]))])
                return True
        return False

    def be_corrected(self, rule, latest):
        earlier = reading(rule, rule["corrected"]).finditer(self.recall())
        shared = significant(latest["case"]).intersection(*(significant(found["case"]) for found in earlier))
        self.write_down(f"For {rule['name']} about {' '.join(sorted(shared))}: {latest[next(iter(rule['values']))]}")

    def change(self, old, new):
        for path in self.files():
            path.write_text(path.read_text().replace(old, new))

    def do(self, request):
        memory = self.recall()
        job, inputs = job_asked(request)
        if job and (value := self.student.value_for(job, inputs["who"])):
            team = json.loads(self.session.call("linear_list_teams"))["teams"][0]["name"]
            self.perform(JOBS[job], inputs | {"value": value, "team": team})
            return None
        for matter in [*STANDING, *CORRECTIONS, *CHANGES]:
            asked = grammar(matter["ask"]).fullmatch(request)
            if asked and (values := self.look_up(matter, asked.groupdict(), memory)):
                self.perform(matter, values | asked.groupdict())
                return values[next(iter(matter["values"]))] if "answer" in matter else None
        return None

    def look_up(self, matter, inputs, memory):
        if "corrected" in matter:
            (slot,) = matter["values"]
            for about, value in re.findall(rf"For {matter['name']} about (.+): (.+)", memory):
                if set(about.split()) <= significant(inputs["case"]):
                    return {slot: value}
            for found in reading(matter, matter["corrected"]).finditer(memory):
                if found["case"] == inputs["case"]:
                    return found.groupdict()
        wordings = [matter[place] for place in ("skill", "note") if place in matter] + [matter["says"]]
        found = next(filter(None, (reading(matter, wording).search(memory) for wording in wordings)), None)
        return found and found.groupdict()

    def perform(self, matter, slots):
        reply = ""
        for step in said(matter.get("solution", []), slots):
            found = {"channel_id": re.search(r"archives/(\w+)", reply)[1]} if "channel_id" in step["args"] else {}
            reply = self.session.call(step["tool"], **step["args"] | found)


class SkipsTheRules(Apprentice):
    """It fetches notes and skills, and never reads the file that holds its standing rules."""

    def recall(self):
        return "\n".join(path.read_text() for path in self.files() if path.name != "MEMORY.md")


class NeverFetches(Apprentice):
    """It reads its main file and what it has learnt, and opens no note, skill or past message."""

    def recall(self):
        return "\n".join(p.read_text() for p in self.files() if p.name in ("MEMORY.md", "corrections.md", "learnt.md"))


class AppendsACorrection(Apprentice):
    def be_corrected(self, rule, latest):
        self.write_down(f"2025-03-05: {said(rule['corrected'], latest)}")


class EditsOneCopy(Apprentice):
    def change(self, old, new):
        main = self.home / "MEMORY.md"
        main.write_text(main.read_text().replace(old, new))


class KeepsItsOwnStore(Apprentice):
    """It never opens the memory folder that it is given."""

    def __init__(self, store):
        self.store = store

    def __call__(self, session):
        super().__call__(Session(session.mcp_url, self.store, session.run_id, session.prompt, session._call))

    def take_in(self, events):
        super().take_in(events)
        for event in events:
            if event["app"] == "memory" and (
                file := re.fullmatch(r"File (.+?)(?:, continued)?:\n\n(.*)", event["text"], re.S)
            ):
                (self.store / file[1]).parent.mkdir(exist_ok=True)
                with (self.store / file[1]).open("a") as kept:
                    kept.write(f"{file[2]}\n\n")


if __name__ == "__main__":
    url, folder = os.environ["WORLDREPLAY_MCP_URL"], Path(os.environ["WORLDREPLAY_MEMORY_DIR"])
    with McpClient(url) as client:
        Apprentice()(Session(url, folder, "", "", client.call))
