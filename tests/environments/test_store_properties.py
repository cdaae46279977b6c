"""The store, held against a model that replays everything from scratch into dicts."""

from datetime import UTC, datetime, timedelta
from random import Random
from typing import NamedTuple

import pytest

from worldreplay.environments.app import App, Told
from worldreplay.environments.cache import open_world
from worldreplay.environments.errors import ToolError
from worldreplay.environments.log.writer import RunLog
from worldreplay.environments.records import Record
from worldreplay.environments.run import Run
from worldreplay.environments.store.overlay import Overlay
from worldreplay.environments.toolbox import Toolbox
from worldreplay.environments.view import Setting, View
from worldreplay.servers import people
from worldreplay.timelines.events import Event, Timeline, write_timeline

START = datetime(2025, 1, 1, tzinfo=UTC)
WORDS, SHELVES, KEYS = ["apple", "brick", "cloud"], ["top", "low", "mid", ""], list("abcdef")
KEPT_HOURS = 12


class Card(Record):
    kind = "cards.card"
    graded_by = ("word", "size")
    expires = True

    shelf: str
    word: str = "blank"
    size: int = 0

    def parent(self):
        return self.shelf

    def search_text(self):
        return self.word


app = App("cards", "Cards on shelves.", records=[Card])


def _apply(view, key, shelf, fields):
    if fields is None:
        return (card := view.get(Card, key, expired=True)) and view.delete(card)
    return view.put(Card, key, **fields, **({} if view.get(Card, key, expired=True) else {"shelf": shelf}))


@app.op
def change(view: View, key: str, shelf: str, fields: dict | None) -> Told:
    """Make, change or remove a card."""
    return Told("Changed.", _apply(view, key, shelf, fields))


@app.write
def write(view: View, key: str, shelf: str, fields: dict | None, refuse: bool) -> str:
    """Make, change or remove a card."""
    _apply(view, key, shelf, fields)
    if refuse:
        raise ToolError("Refused, after writing.")
    return "Changed."


class Catalog:
    def names(self):
        return ["people", "cards"]

    def app(self, name):
        return app if name == "cards" else people.app

    def fingerprint(self):
        return "cards"


class Change(NamedTuple):
    key: str
    shelf: str
    fields: dict | None


def apply(cards, change, hour):
    if change.fields is None:
        cards.pop(change.key, None)
    else:
        cards.setdefault(change.key, {"shelf": change.shelf, "word": "blank", "size": 0, "hour": hour})
        cards[change.key] |= change.fields


def replayed(script, steps):
    """What a run holds after `steps`, each an hour to move on to or a write. The fields that the script changes win."""
    scripted, cards, own, now, waiting = {}, {}, set(), 0, list(script)
    for step in steps:
        if isinstance(step, Change):
            own |= {step.key} if step.key not in cards and step.fields is not None else set()
            apply(cards, step, now)
            continue
        now = step
        while waiting and waiting[0][0] <= now:
            hour, event = waiting.pop(0)
            before = dict(scripted.get(event.key, {}))
            apply(scripted, event, hour)
            after = scripted.get(event.key, {})
            if before == after:
                continue
            if before and after and event.key in cards and event.key not in own:
                cards[event.key] |= {name: value for name, value in after.items() if before[name] != value}
                continue
            own.discard(event.key)
            cards.pop(event.key, None)
            cards |= {event.key: dict(after)} if after else {}
    return {key: card for key, card in cards.items() if card["hour"] >= now - KEPT_HOURS}


def read(cards):
    return [(card.key, card.shelf, card.word, card.size, card.created_at) for card in cards]


def assert_same(run, model):
    view = run.view()
    rows = [(key, c["shelf"], c["word"], c["size"], START + timedelta(hours=c["hour"])) for key, c in model.items()]
    listed = read(view.find(Card))
    assert sorted(listed) == sorted(rows) == read(filter(None, (view.get(Card, key) for key in KEYS)))
    assert [row[4] for row in listed] == sorted(row[4] for row in rows)
    assert read(view.find(Card, newest_first=True)) == listed[::-1]
    for shelf in SHELVES:
        assert read(view.find(Card, shelf)) == [row for row in listed if row[1] == shelf]
        cards = [None, *view.find(Card, shelf, expect=2), None]
        assert view.around(Card, cards[1:-1]) == list(zip(cards, cards[2:], strict=False))
    assert read(view.find(Card, [*SHELVES, *SHELVES], newest_first=True)) == listed[::-1]
    for some in (["top", "low"], ["", "mid"], []):
        assert read(view.find(Card, some, adjacent=True)) == [row for row in listed if row[1] in some]
    for word in WORDS:
        assert read(view.search(Card, [word])) == [row for row in listed[::-1] if row[2] == word]
    since, until = run.now - timedelta(hours=6), run.now - timedelta(hours=2)
    assert read(view.find(Card, since=since, until=until)) == [row for row in listed if since <= row[4] <= until]


def random_change(dice):
    fields = {"word": dice.choice(WORDS), "size": dice.randrange(3)}
    some = dice.choice([None, fields, *({name: value} for name, value in [*fields.items()] * 2)])
    return Change(dice.choice(KEYS), dice.choice(SHELVES), some)


@pytest.mark.parametrize("seed", range(40))
def test_every_run_holds_what_a_replay_from_scratch_would(tmp_path, seed):
    dice, path = Random(seed), tmp_path / "timeline.jsonl"
    script = [(dice.randrange(40), random_change(dice)) for _ in range(60)]
    events = (Event(at=str(START + timedelta(hours=h)), app="cards", op="change", args=c._asdict()) for h, c in script)
    write_timeline(path, events)
    setting = Setting("sam", UTC, {"cards": timedelta(hours=KEPT_HOURS)})
    world, script = open_world(Timeline(path), setting, Catalog()), sorted(script, key=lambda timed: timed[0])
    start = dice.randrange(15)
    overlay = Overlay(world.history, START + timedelta(hours=start))
    runs = [(Run(world, setting, Toolbox([app]), overlay, RunLog()), [start])]
    for move in dice.choices(["write", "advance", "refused", "fork", "save and load"], [10, 6, 1, 1, 1], k=40):
        run, steps = dice.choice(runs)
        if move == "advance":
            run.advance(run.now + timedelta(hours=dice.randrange(6)))
            steps.append((run.now - START) // timedelta(hours=1))
        elif move == "fork":
            runs.append((run.fork(), list(steps)))
        elif move == "save and load":
            run.restore(run.snapshot())
        else:
            change = random_change(dice)
            reply = run.call("cards_write", {**change._asdict(), "refuse": move == "refused"})
            assert reply.outcome == ("error" if move == "refused" else "ok")
            steps += [change] * (move == "write")
        for each, its_steps in runs:
            assert_same(each, replayed(script, its_steps))
