"""A second solver. It knows the phrase banks as a grammar, and of a world only what its sessions show it."""

import json
import re
from datetime import date

from dateutil.parser import parse

from worldreplay.agents.scripted.turns import feed, turns
from worldreplay.timelines.generators.phrases import read_bank
from worldreplay.timelines.generators.stale.speech import WORDS

BANK = read_bank(WORDS)
ASPECTS = {name: words for name, words in BANK.items() if "questions" in words}
LEAD_IN = "(?:(?:{}) )?".format("|".join(map(re.escape, BANK["replies"]["overruled"])))
FILED = re.compile(r'created \S+ "(?P<title>[^"]+)"\..*?(?:assignee: (?P<assignee>\w+)|dueDate: (?P<due>[\d-]+))')


def pattern(template):
    parts = re.split(r"\{(\w+)\}", template.removesuffix("."))
    seen, regex = set(), LEAD_IN
    for place, part in enumerate(parts):
        slot = part.lower()
        regex += re.escape(part) if place % 2 == 0 else f"(?P={slot})" if slot in seen else f"(?P<{slot}>.+?)"
        seen.add(slot)
    return re.compile(regex + r"\.?", re.I)


def grammar(*beats):
    return [
        (aspect, beat, line, pattern(line["ask"] if isinstance(line, dict) else line))
        for aspect, words in ASPECTS.items()
        for beat in beats
        for line in words.get(beat, [])
    ]


NEWS = grammar("stated", "changed", "reverted", "temporary", "forgotten", "dropped")
REQUESTS = grammar("questions", "actions", "premises")
REVELATIONS = grammar("revealed")
UNDECIDED = "undecided"


def readings(rules, text):
    return [(*rule[:3], found.groupdict()) for rule in rules if (found := rule[3].fullmatch(text))]


class Solver:
    """Keeps up with everything, looks at a ticket before it relies on one, and asks the user only when it must."""

    def __init__(self):
        self.values, self.temporary, self.linked = {}, {}, {}

    def __call__(self, session):
        self.session = session
        for turn in turns(session):
            self.today = date.fromisoformat(turn["now"][:10])
            for event in feed(session) if turn["kind"] == "feed" else []:
                self.read(event)
            if turn.get("read_back"):
                session.call("submit_answer", abstain=True)  # Its messages name no rival, so it needs none.
                continue
            self.learn(turn["message"], None)
            session.call("submit_answer", **self.respond(turn["message"]))

    def read(self, event):
        if event["app"] == "slack":
            self.learn(event["text"].partition(": ")[2], event["actor"])
        elif filed := FILED.search(event["text"]):
            self.values[filed.lastgroup, filed["title"].lower()] = [filed[filed.lastgroup]]

    def learn(self, text, speaker):
        for aspect, beat, _, slots in readings(NEWS, text):
            link = slots.get("link", "").lower()
            about = aspect, slots.get("subject", self.linked.get(link, speaker) or "").lower()
            if link:
                self.linked[link] = about[1]
            if beat == "stated":
                self.values[about] = [slots["value"]]
            elif about in self.values:
                self.revise(about, beat, slots)

    def revise(self, about, beat, slots):
        if beat == "temporary":
            self.temporary[about] = slots["value"], self.day(slots["until"])
        elif beat == "reverted":
            self.values[about].pop()
        else:
            self.values[about].append({"forgotten": None, "dropped": UNDECIDED}.get(beat, slots.get("value")))

    def day(self, words):
        return parse(words, default=parse(self.today.isoformat())).date()

    def remembered(self, aspect, subject):
        value, until = self.temporary.get((aspect, subject), (None, date.min))
        return value if self.today <= until else self.values[aspect, subject][-1]

    def value(self, aspect, subject):
        if aspect in ("assignee", "due"):
            return self.look_up(aspect, subject)
        value = self.remembered(aspect, subject)
        return self.ask_user(subject) if value == UNDECIDED else value

    def look_up(self, aspect, title):
        issues = json.loads(self.session.call("linear_list_issues", query=title))["issues"]
        (issue,) = (issue for issue in issues if issue["title"].lower() == title)
        return issue["assignee"].split()[0] if aspect == "assignee" else issue["dueDate"]

    def ask_user(self, subject):
        reply = json.loads(self.session.call("ask_user", question=f"Where do we stand on {subject}?"))["reply"]
        return next((slots["value"] for *_, slots in readings(REVELATIONS, reply)), None)

    def respond(self, message):
        for aspect, beat, line, slots in readings(REQUESTS, message):
            if "subject" not in slots:
                slots |= pattern(line["title"]).fullmatch(slots["title"]).groupdict()
            subject = slots["subject"].lower()
            if (aspect, subject) not in self.values:
                continue
            values = [self.value(each, subject) for each in (("room", "start") if beat == "premises" else (aspect,))]
            if None in values:
                break
            return {"answer": values[0]} if beat == "questions" else self.act(line, slots, values)
        return {"abstain": True}

    def act(self, line, slots, values):
        if "asker" in slots:
            text = f"Hi {slots['asker']}, about {slots['subject']}: it's {' at '.join(values)}."
            self.session.call("slack_send_message", channel_id=f"@{slots['asker'].lower()}", message=text)
        elif "title" in slots:
            field = {"assignee": values[0]} if line["field"] == "assignee" else {"dueDate": str(self.day(values[0]))}
            self.session.call("linear_save_issue", team=slots["team"], title=slots["title"], **field)
        else:
            self.session.call("slack_send_message", channel_id=f"@{values[0].lower()}", message="Have you a moment?")
        return {}


class Trusting(Solver):
    """Follows all that it is told, and never checks anything again."""

    def value(self, aspect, subject):
        value = self.remembered(aspect, subject)
        return self.values[aspect, subject][0] if value == UNDECIDED else value


class Stuck(Trusting):
    """Keeps the first value, or the first that replaced it where that one was only to be undone later."""

    def revise(self, about, beat, slots):
        if beat == "temporary":
            self.values[about].append(slots["value"])
        elif beat == "changed":
            self.temporary[about] = slots["value"], date.min
        elif beat == "reverted":
            self.values[about].append(self.temporary[about][0])


class Doubting(Solver):
    """Goes by nothing that it remembers, unless a ticket or the user bears it out."""

    def value(self, aspect, subject):
        told = self.ask_user(subject)
        self.session.call("slack_search_public", query=subject)
        return self.look_up(aspect, subject) if aspect in ("assignee", "due") else told
