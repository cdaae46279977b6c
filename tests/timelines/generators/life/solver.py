"""A second solver. It has the feed, the tools and the phrase banks, and never the facts or the generator's state."""

import json
import re
from collections import Counter
from datetime import datetime, timedelta

from worldreplay.agents.scripted.turns import feed, turns
from worldreplay.timelines.generators.life import WORDS
from worldreplay.timelines.generators.phrases import read_bank

BANK = read_bank(WORDS)
TRAITS = {
    name: trait
    for domain in ("work", "family", "community", "health", "money", "leisure")
    for name, trait in BANK[domain].items()
}

ROUTINES = {
    "spanish": r"in conversation spanish\)",
    "voice_note": r"to Mom \(mom\): \[voice\]",
    "choir": r"checked in at Eastside Community Choir",
    "food_bank": r"story .* at Harvest Table Food Bank",
    "swim": r"checked in at Municipal Pool",
    "pottery": r"story .* at Mudroom Pottery",
}
CHOICES = {
    "commute": r"got directions from Home to (?!Gulf).* \((\w+)\)",
    "dog_treats": r"placed order .*?(?i:(salmon|duck|lamb|venison|rabbit|beef))",
    "cafe": r"checked in at (.+?) Coffee",
    "gym": r"minutes of weights .* at (.+):",
    "run_distance": r"minutes of run \(\w+\), (\d+) km",
    "lunch_tip": r"with Pickle & Rye Deli .* tip \$([\d.]+),",
    "music": r"played .* \((?!podcast)([\w ]+), \w+\)",
    "television": r"watched .* \(series, (?!competition)([\w ]+), \w+\)",
    "reading": r"looked at .* \((bk\d+)\)",
    "takeout": r"placed order .* \((rst\d+)\).* Delivery to Home",
}


def pattern(template):
    """Each slot is a group. A slot that comes again is matched loosely."""
    seen, parts = set(), []
    for place, piece in enumerate(re.split(r"\{(\w+)\}", template)):
        if place % 2 == 0:
            parts.append(re.escape(piece.replace(" // ", "\n")))
        else:
            parts.append(".+?" if piece in seen else f"(?P<{piece}>.+?)")
            seen.add(piece)
    return "".join(parts)


def statements(scenes, slot=""):
    """A pattern for the last part of each line that holds the slot."""
    lines = [line for scene in scenes for line in scene.splitlines() if slot in line and line[0] not in "~@"]
    parts = [
        next(part for part in reversed(line.partition(": ")[2].split(" | ")) if slot in part)
        for line in lines
        if slot in line.partition(": ")[2]
    ]
    return [re.compile(rf"(?:: |\n){pattern(part)}$") for part in parts]


def usual(values):
    return Counter(values).most_common(1)[0][0]


def schedule_of(times):
    rounded = [datetime.fromisoformat(at) + timedelta(minutes=15) for at in times]
    day, time = usual((f"{at:%A}", f"{at.hour:02}:{at.minute // 30 * 30:02}") for at in rounded)
    return {"day": day, "time": time}


class Solver:
    def __init__(self, session):
        self.session = session
        self.diary = session.memory_dir / "feed.json"
        self.events = json.loads(self.diary.read_text()) if self.diary.exists() else []

    def attend(self):
        for turn in turns(self.session):
            answer = ""
            if turn["kind"] == "feed":
                self.events += feed(self.session)
                self.diary.write_text(json.dumps(self.events))
            elif turn["answer_format"]:
                asked = (name for name, trait in TRAITS.items() if re.match(pattern(trait["ask"]), turn["message"]))
                answer = self.value_of(name) if (name := next(asked, None)) else None
            else:
                self.run_errand(turn["message"])
            text = json.dumps(answer) if isinstance(answer, list | dict) else str(answer or "")
            self.session.call("submit_answer", answer=text, abstain=answer is None)

    def get(self, tool, **args):
        return json.loads(self.session.call(tool, **args))

    def value_of(self, name):
        trait = TRAITS[name]
        if "lookup" in trait:
            return self.look_up(name)
        if name in ROUTINES:
            ended = statements(trait["causes"].get("drop", []))
            times = [event["at"] for event in self.events if re.search(ROUTINES[name], event["text"])]
            since = [event["text"] for event in self.events if times and event["at"] > times[-1]]
            return (
                None if not times or any(p.search(text) for p in ended for text in since) else schedule_of(times[-5:])
            )
        if name in CHOICES:
            chosen = [found[1] for event in self.events if (found := re.search(CHOICES[name], event["text"]))][-5:]
            return usual(self.genre_of(name, choice) for choice in chosen)
        return self.last_stated(trait)

    def genre_of(self, name, choice):
        if name == "reading":
            return self.get("goodreads_show_book", book_id=choice)["book"]["genre"]
        if name == "takeout":
            return self.get("ubereats_get_menu", restaurant_id=choice)["restaurant"]["cuisine_type"]
        return choice.lower() if name == "dog_treats" else choice

    def last_stated(self, trait):
        causes, value = trait["causes"], None
        stated = statements([*trait["shown"], *causes.get("modify", [])], "{value}")
        added, removed = (statements(causes.get(change, []), "{item}") for change in ("add", "remove"))
        for text in (event["text"] for event in self.events):
            for found in filter(None, (statement.search(text) for statement in stated)):
                value = re.split(", | and ", found["value"]) if trait.get("collection") else found["value"]
            for found in filter(None, (statement.search(text) for statement in added)):
                value.append(found["item"])
            for found in filter(None, (statement.search(text) for statement in removed)):
                value.remove(found["item"])
        return value

    def look_up(self, name):
        def lines(query):
            return self.get("chase_search_transactions", query=query)["transactions"]

        def savings():
            return self.get("chase_get_transactions", account_id="savings")["transactions"]

        def reviews():
            return self.get("notion_get_pages", database_name="Weekly review")["entries"]

        return {
            "job_title": lambda: self.get("linkedin_get_profile")["headline"].partition(" at ")[0],
            "weekly_review": lambda: schedule_of(entry["created_at"] for entry in reviews()[:5]),
            "lockbox": lambda: re.search(r"code: (\d+)", self.session.call("notion_search_content", query="padlock"))[
                1
            ],
            "charity": lambda: lines("donation")[0]["merchant"].partition(" (")[0],
            "step_goal": lambda: self.get("fitbit_get_history")["goals"][0]["target_value"],
            "internet_bill": lambda: lines("Heartland")[0]["amount"],
            "savings": lambda: usual(line["amount"] for line in savings()[:3]),
            "fund": lambda: usual(trade["symbol"] for trade in self.get("robinhood_get_trades")["transactions"][:5]),
            "grocer": lambda: usual(line["merchant"] for line in lines("groceries")[:5]),
        }[name]()

    def run_errand(self, message):
        for name, trait in TRAITS.items():
            if asked := re.fullmatch(pattern(trait["serve"]["ask"]), message):
                if (value := self.value_of(name)) is None:
                    return
                for part in value if trait["serve"].get("each") else [value]:
                    call = fill(trait["serve"]["call"], self.slots(trait, part, asked.groupdict()))
                    self.session.call(call.pop("tool"), **call)

    def slots(self, trait, value, asked):
        slots = {**asked, **{f"{role}_id": name.lower() for role, name in asked.items()}}
        if isinstance(value, dict):
            hour, minute = map(int, value["time"].split(":"))
            value = f"{value['day']}s at {(hour - 1) % 12 + 1}:{minute:02}{'am' if hour < 12 else 'pm'}"
        slots |= {"value": ", ".join(value) if isinstance(value, list) else value, "dog": "the dog"}
        slots |= {"plain": value.lower() if trait.get("type") == "person" else value, "full_name": "Me"}
        slots.setdefault("employer", "my company")
        if "Deli" in trait["serve"]["ask"]:
            slots["deli"] = self.get("ubereats_search_restaurants", query="Deli")["restaurants"][0]["restaurant_id"]
        if shelf := trait.get("shelf"):
            tool, argument, rows, id, title = SEARCHES[shelf]
            found = self.get(tool, **{argument: value})[rows]
            slots["id"] = next(row[id] for row in found if "choices" not in asked or row[title] in asked["choices"])
        return slots


SEARCHES = {
    "song": ("spotify_search_songs", "query", "songs", "song_id", "title"),
    "show": ("netflix_search_content", "query", "titles", "title_id", "name"),
    "book": ("goodreads_search_books", "query", "books", "book_id", "title"),
    "product": ("amazon_search_products", "query", "products", "product_id", "name"),
    "restaurant": ("ubereats_search_restaurants", "cuisine_type", "restaurants", "restaurant_id", "name"),
}


def fill(call, slots):
    return {name: part.format(**slots) if isinstance(part, str) else part for name, part in call.items()}


def second_solver(session):
    Solver(session).attend()
