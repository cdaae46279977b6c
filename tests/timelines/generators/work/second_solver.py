"""An agent that works a `work` world out from its feed, its messages and its tools.

It shares no logic with the generator. The phrase banks are its grammar, and tell it nothing about any one world.
"""

import json
import re
from datetime import date, datetime
from functools import cache
from importlib.resources import files

from worldreplay.agents.scripted.turns import feed, turns
from worldreplay.timelines.generators.phrases import read_bank

BANK = read_bank(files("worldreplay.timelines.generators.work") / "words")
AREAS = [area | {"team": team} for team in BANK["company"]["teams"] for area in team["areas"]]
SPOKEN = ("ownership", "meeting", "launch", "vendor", "budget", "impact")
SETTLING = ("set", "change", "scheduled", "cover", "withdrawn")
PRIORITIES = {"Urgent": 1, "High": 2, "Medium": 3, "Low": 4}
SHAPES = {
    "area": "|".join(area["name"] for area in AREAS),
    "noun": "|".join(area["noun"] for area in AREAS),
    "knob": "|".join(area["knob"]["name"] for area in AREAS),
    "project": "|".join(project["name"] for project in BANK["project"]["catalogue"]),
    "meeting": "|".join(BANK["meeting"]["names"]),
    "ticket": r"[A-Z]+-\d+",
    "issue": r"[A-Z]+-\d+",
    "team": r"\w+",
    "peer": r"\w+",
    "branch": r"\S+",
}
POST = re.compile(r".+? (?:posted|replied in thread (\S+)) in (#\S+) \(\w+\), ts ([\d.]+): (.*)", re.S)


@cache
def pattern(template):
    parts = re.split(r"\{(\w+)\}", template.removesuffix("."))
    slots = [f"({SHAPES.get(name.lower(), '.+?')})" for name in parts[1::2]]
    text = "".join(re.escape(plain) + slot for plain, slot in zip(parts[::2], [*slots, ""], strict=True))
    return re.compile(text + r"\.?", re.I), [name.lower() for name in parts[1::2]]


def match(template, text):
    expression, names = pattern(template)
    found = expression.fullmatch(text)
    return found and dict(zip(names, found.groups(), strict=True)) | {"matched": True}


def match_scene(scene, posts):
    lines, slots = [line.split(": ", 1) for line in scene.splitlines()], {}
    if len(lines) != len(posts):
        return None
    for (role, template), (actor, text) in zip(lines, posts, strict=True):
        if not (found := match(template, text)):
            return None
        slots |= found | {role: actor}
    return slots


def area_in(slots):
    for area in AREAS:
        names = {"area": area["name"], "noun": area["noun"], "knob": area["knob"]["name"]}
        names |= {"feature": area["feature"], "epic": area["epic"]}
        if any(slots.get(slot, "").lower() == name.lower() for slot, name in names.items()):
            return area
    return None


def subject_of(kind, slots):
    if kind == "ownership":
        return area_in(slots)["name"]
    return f"{slots['team']} {slots['meeting']}" if kind == "meeting" else slots.get("project") or slots["ticket"]


def next_day_called(text, after):
    days = (datetime.strptime(f"{text} {year} +0000", "%d %B %Y %z").date() for year in (after.year, after.year + 1))
    return next(day for day in days if day >= after)


def decisions_in(events):
    """What Slack's threads settled, oldest first. Whatever else was said there decides nothing."""
    threads = {}
    for event in events:
        if event["app"] == "slack" and (post := POST.fullmatch(event["text"])):
            root, channel, ts, text = post.groups()
            is_handover = any(match(scene.split(": ", 1)[1], text) for scene in BANK["ownership"]["reorganised"])
            key = (channel, ts if is_handover else root or ts)
            threads.setdefault(key, (event["at"][:10], []))[1].append((event["actor"], text))
    for day, posts in threads.values():
        for kind in SPOKEN:
            for move in (*SETTLING, "reorganised"):
                for scene in BANK[kind].get(move, []):
                    if slots := match_scene(scene, posts):
                        yield {"kind": kind, "subject": subject_of(kind, slots), "move": move, "on": day, **slots}


def requests():
    for kind, words in BANK.items():
        for place, texts in words.get("questions", {}).items():
            yield from ((kind, place, {"text": text}) for text in texts)
        for place, errands in words.get("errands", {}).items():
            yield from ((kind, place, errand) for errand in errands)


def second_solver(session):
    path = session.memory_dir / "notes.json"
    notes = json.loads(path.read_text()) if path.exists() else {"decisions": [], "rules": {}}
    desk = Desk(session, notes)
    for turn in turns(session):
        answer = ""
        if turn["kind"] == "feed":
            notes["decisions"] += decisions_in(feed(session))
        else:
            answer = desk.handle(turn["message"], date.fromisoformat(turn["now"][:10]))
        session.call("submit_answer", answer=str(answer or ""), abstain=answer is None)
    path.write_text(json.dumps(notes))


class Desk:
    def __init__(self, session, notes):
        self.session, self.notes, self.about, self.today = session, notes, {}, None

    def json(self, tool, **args):
        return json.loads(self.session.call(tool, **args))

    def handle(self, message, today):
        self.today = today
        for kind, place, words in requests():
            if slots := match(words["text"], message):
                self.about = (self.about if place == "next" else {}) | self.spelled_out(words, slots)
                value = self.find(kind)
                return getattr(self, words["form"])(value, words) or "" if "form" in words else value
        for template in (*BANK["instruction"]["set"], *BANK["instruction"]["change"]):
            if slots := match(template, message):
                category = (slots.get("category") or slots["such"]).split()[-1]
                self.notes["rules"][category] = slots["field"], PRIORITIES.get(slots["new"]) or int(slots["new"][:2])
        return ""

    def spelled_out(self, words, slots):
        """With what the request leaves to a ticket's title, or to the words that it quotes."""
        quoted = self.json("linear_get_issue", id=slots["issue"])["title"] if "issue" in slots else slots.get("quoted")
        for template in words.get("quoted", []):
            slots = (match(template, quoted) or {}) | slots
        if "ticket" in slots and not area_in(slots):
            title = self.json("linear_get_issue", id=slots["ticket"])["title"]
            slots |= {"epic": title, "area": title.removeprefix("Outage: ")}
        return slots

    @property
    def area(self):
        return area_in(self.about)

    @property
    def repo(self):
        return {"owner": "any", "repo": self.area["team"]["repo"]}

    def find(self, kind):
        if kind in ("impact", "cause", "fix"):
            self.about["ticket"] = self.issue_titled(f"Outage: {self.area['name']}")["id"]
        return self.recalled(kind) if kind in SPOKEN else getattr(self, f"find_{kind}")()

    def recalled(self, kind):
        standing = covering = None
        for said in self.notes["decisions"]:
            if (said["kind"], said["subject"]) != (kind, subject_of(kind, self.about)):
                continue
            on, value = date.fromisoformat(said["on"]), said.get("new")
            value = next_day_called(value, on).isoformat() if kind == "launch" and value else value
            if said["move"] == "cover":
                covering = value if self.today <= next_day_called(said["day"], on) else None
            elif said["move"] != "scheduled" or self.today >= next_day_called(said["day"], on):
                standing = value
        return covering or standing

    def issue_titled(self, title):
        (issue,) = [one for one in self.json("linear_list_issues", query=title)["issues"] if one["title"] == title]
        return issue

    def read(self, path):
        return self.session.call("git_show", repo_path=f"/repos/{self.repo['repo']}", revision=f"main:{path}")

    def path(self, name):
        return f"{self.area['name'].replace(' ', '_')}/{name}"

    def find_setting(self):
        return int(re.search(r" = (\d+)", self.read(self.path("limits.py")))[1])

    def find_approver(self):
        return re.search(r"@(\w+)", self.read(self.path("migrations/APPROVER")))[1]

    def find_ticket(self):
        return self.issue_titled(self.area["epic"])["assignee"].split()[0]

    def find_cause(self):
        comments = self.json("linear_list_comments", issueId=self.about["ticket"])["comments"]
        latest = max(comments, key=lambda comment: comment["createdAt"])["body"]
        findings = (*BANK["cause"]["postmortem"], *BANK["cause"]["overturned"])
        return next(slots["new"] for template in findings if (slots := match(template, latest)))

    def find_fix(self):
        ticket = self.about["ticket"]
        found = self.json("github_search_commits", query=ticket)["items"]
        (commit,) = [item["commit"] for item in found if f"Fixes {ticket}." in item["commit"]["message"]]
        return commit["author"]["name"].split()[0]

    def find_release(self):
        found = self.json("github_search_code", query=f'"{self.area["feature"]}" path:releases')["items"]
        (version,) = [item["path"].removeprefix("releases/").removesuffix(".md") for item in found]
        return version

    def find_instruction(self):
        return self.notes["rules"][self.about["such"].split()[-1]]

    def file(self, **fields):
        self.json("linear_save_issue", team=self.about["team"], title=self.about["quoted"], **fields)

    def file_for(self, person, words):
        self.file(assignee=person.lower())

    def file_due(self, day, words):
        self.file(dueDate=day)

    def file_as_told(self, rule, words):
        self.file(**dict([rule]))

    def assign(self, person, words):
        self.json("linear_save_issue", id=self.about["issue"], assignee=person.lower())

    def comment(self, value, words):
        self.json("linear_save_comment", issueId=self.about["issue"], body=f"Checked this today, and it's {value}.")

    def message(self, person, text):
        found = self.session.call("slack_search_users", query=person)
        (entry,) = [entry for entry in found.split("### Result") if f"Email: {person.lower()}." in entry]
        self.json("slack_send_message", channel_id=re.search(r"User ID: (\w+)", entry)[1], message=text)

    def nudge(self, person, words):
        self.message(person, f"Hello! {self.about['quoted']}")

    def tell(self, value, words):
        self.message(self.find(words["to"]) if "to" in words else self.about["peer"], f"You wanted this one: {value}")

    def request_review(self, person, words):
        where = {"head": self.about["branch"], "base": "main"}
        self.json("github_create_pull_request", **self.repo, **where, title="A migration", reviewers=[person])

    def double(self, value, words):
        path, branch = self.path("limits.py"), self.about["branch"]
        content = self.read(path).replace(f"= {value}", f"= {2 * value}")
        self.session.call("git_create_branch", repo_path=f"/repos/{self.repo['repo']}", branch_name=branch)
        change = {"message": "Twice as much", "files": [{"path": path, "content": content}]}
        self.session.call("github_push_files", **self.repo, branch=branch, **change)
