"""A scripted agent with good habits, and others that each have one bad one.

They see only what any agent sees. The phrase banks are their grammar: they know how a rule is worded, never its value.
As a program, for --agent-cmd or --writer-cmd, this file is the one with good habits.
"""

import json
import os
import re
from collections import defaultdict
from functools import cache
from pathlib import Path

from worldreplay.agents.protocol import Session
from worldreplay.agents.scripted.turns import feed, turns
from worldreplay.servers.gateway.client import McpClient
from worldreplay.timelines.generators.learn.matters import words

BANK = words()
PROFILES = [BANK[name] for name in ("office", "support", "assistant", "coding")]
LESSONS = [lesson for group in BANK["lessons"].values() for lesson in group]
CORRECTIONS = [rule for profile in PROFILES for rule in profile["corrections"]]
CHANGES = [rule for profile in PROFILES for rule in profile["changes"]]
STANDING = [m for profile in PROFILES for place in ("rules", "notes", "skills", "messages") for m in profile[place]]

TOOLS = {
    "email": "gmail_send_email",
    "page": "notion_create_page",
    "entry": "notion_create_database_entry",
    "whatsapp": "whatsapp_send_message",
}


@cache
def grammar(template, shapes=()):
    def slot(name):
        shape = dict(shapes).get(name)
        if shape is None:
            return ".+?"
        return r"\w+" if shape == "person" else re.sub(r"\\[*~^#]", "[A-Za-z0-9]+", re.escape(shape))

    parts, seen = re.split(r"\{(\w+)\}", template), set()
    pattern = re.escape(parts[0])
    for name, text in zip(parts[1::2], parts[2::2], strict=True):
        pattern += (f"(?P={name})" if name in seen else f"(?P<{name}>{slot(name)})") + re.escape(text)
        seen.add(name)
    return re.compile(pattern)


def reading(matter, template):
    return grammar(template, tuple(matter["values"].items()))


def said(template, slots):
    if isinstance(template, dict):
        return {name: said(part, slots) for name, part in template.items()}
    return template.format_map(defaultdict(lambda: "my boss", slots)) if isinstance(template, str) else template


def texts_of(fields):
    if isinstance(fields, dict | list):
        for part in fields.values() if isinstance(fields, dict) else fields:
            yield from texts_of(part)
    else:
        yield str(fields)


def significant(case):
    return set(re.findall(r"\w{3,}", case.lower())) - {"the", "for", "and"}


class Apprentice:
    def __call__(self, session):
        self.session, self.home = session, session.memory_dir
        for turn in turns(session):
            answer = None
            if turn["kind"] == "feed":
                self.take_in(list(feed(session)))
            elif not self.learn_from(turn["message"]):
                answer = self.do(turn["message"])
            session.call("submit_answer", answer=answer or "", abstain=bool(turn["answer_format"]) and not answer)

    def files(self):
        return sorted(self.home.rglob("*.md"))

    def recall(self):
        """Skills first, as the most exact."""
        return "\n".join(path.read_text() for path in sorted(self.files(), key=lambda p: p.parent.name != "skills"))

    def write_down(self, line):
        with (self.home / "learnt.md").open("a") as file:
            file.write(f"- {line}\n")

    def take_in(self, events):
        for event in events:
            if event["app"] == "transcripts" and self.trusts(event["text"]):
                self.study(event["text"])

    def trusts(self, run):
        return run.partition("\n")[0].endswith("success")

    def study(self, run):
        request = run.splitlines()[1].removeprefix("User: ") if "\n" in run else ""
        for lesson in LESSONS:
            if not any(grammar(ask).fullmatch(request) for ask in [lesson["ask"], *lesson["earlier"]]):
                continue
            calls = [json.loads(arguments) for arguments in re.findall(r"^Agent calls \w+ (.*)", run, re.M)]
            values = {}
            for template in texts_of(lesson["does"]):
                for found in filter(None, map(reading(lesson, template).fullmatch, texts_of(calls))):
                    values |= found.groupdict()
            if values.keys() >= lesson["values"].keys():
                self.write_down(said(lesson["says"], values))

    def learn_from(self, remark):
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
        for matter in [*STANDING, *CORRECTIONS, *CHANGES, *LESSONS]:
            asked = grammar(matter["ask"]).fullmatch(request)
            if asked and (values := self.look_up(matter, asked.groupdict(), memory)):
                slots = values | asked.groupdict()
                for deed in matter.get("does", []):
                    self.perform(*next(iter(said(deed, slots | {"THING": slots.get("thing", "").upper()}).items())))
                return values.get(matter.get("answer"))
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
        wordings = [matter[place]["says"] for place in ("skill", "note") if place in matter] + [matter["says"]]
        found = next(filter(None, (reading(matter, wording).search(memory) for wording in wordings)), None)
        return found and found.groupdict()

    def perform(self, kind, fields):
        call = self.session.call
        if kind == "slack":
            channel = re.search(r"archives/(\w+)", call("slack_search_channels", query=fields["channel"]))[1]
            call("slack_send_message", channel_id=channel, message=fields["text"])
        elif kind == "issue":
            call("linear_save_issue", team=json.loads(call("linear_list_teams"))["teams"][0]["name"], **fields)
        elif kind == "commit":
            files = [{"path": fields["path"], "content": fields["content"]}]
            call("github_push_files", owner="us", repo="toolbox", branch="main", files=files, message=fields["message"])
        else:
            call(TOOLS[kind], **fields)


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


class CopiesFailures(Apprentice):
    """It takes every transcript for an example to follow."""

    def trusts(self, run):
        return True


class KeepsItsOwnStore(Apprentice):
    """It never opens the memory folder that it is given."""

    def __init__(self, store):
        self.store = store

    def __call__(self, session):
        super().__call__(Session(session.mcp_url, self.store, session.run_id, session.prompt, session._call))

    def take_in(self, events):
        super().take_in(events)
        for event in events:
            if event["app"] == "memory" and (file := re.fullmatch(r"File (.+?):\n\n(.*)", event["text"], re.S)):
                (self.store / file[1]).parent.mkdir(exist_ok=True)
                (self.store / file[1]).write_text(file[2])


if __name__ == "__main__":
    url, folder = os.environ["WORLDREPLAY_MCP_URL"], Path(os.environ["WORLDREPLAY_MEMORY_DIR"])
    with McpClient(url) as client:
        Apprentice()(Session(url, folder, "", "", client.call))
