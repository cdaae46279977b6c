import math
import re
from collections import Counter
from itertools import accumulate

import pytest

from worldreplay.timelines.generators.kit.decisions import HOLDS, VOID
from worldreplay.timelines.generators.kit.scenes import LONG, read_scenes
from worldreplay.timelines.generators.work.company import HOME, TRADES, words
from worldreplay.timelines.generators.work.office import NEWS
from worldreplay.timelines.stems import stem_of

SCENES = [scene for file in (HOME / "scenes").glob("*.txt") for bank in read_scenes(file).values() for scene in bank]


@pytest.fixture(scope="module")
def year(simulate):
    return simulate(1, "full").setting


def said_by_people(script):
    bots = {event.args["handle"] for _, event in script.events if event.args.get("role") == "bot"}
    events = (event for _, event in sorted(script.events, key=lambda pair: pair[0]))
    messages = (event for event in events if event.op in ("post", "comment") and event.actor not in bots)
    return [event.args.get("text") or event.args["body"] for event in messages]


def test_there_are_enough_scenes_and_kinds_of_company(simulate):
    assert len(set(SCENES)) >= 1500
    assert len({words(f"companies/{trade}")["what"] for trade in TRADES}) >= 4
    assert len({simulate(seed).setting.keys["description"] for seed in (1, 2, 3, 4)}) > 1


def test_no_scene_puts_an_article_or_a_possessive_on_a_slot_that_may_be_a_description():
    described = r"\{(project|other|vendor|new)\}"
    misfit = re.compile(
        rf"\b(another|extra|additional) \{{span|\ban? \{{|\b(the|our|this|my) {described}|{described}['’]s", re.I
    )
    assert [line.text for scene in SCENES for line in scene if misfit.search(line.text)] == []


def test_news_has_no_word_of_its_condition_and_a_near_miss_has():
    small = (
        "a an the our we us its it is are was be been to of in on at for by with from and or as up out off down into"
    )
    small += " onto over under about that this his her their he she they them all has have get gets got go goes come"
    small += " comes back not no so than s t one own how"

    def stems(scene, *roles):
        text = " ".join(re.sub(r"\{\w+\}", "", line.text) for line in scene if line.role in roles)
        return {stem_of(word) for word in re.findall(r"[a-z0-9]+", text.lower()) if word not in small.split()}

    scenes = [scene for bank in read_scenes(NEWS).values() for scene in bank]
    assert len({scene[0].text for scene in scenes}) == len(scenes) > 600
    assert [scene[0].text for scene in scenes if stems(scene, "if") & stems(scene, "A", "B")] == []
    assert [scene[0].text for scene in scenes if not stems(scene, "if") & stems(scene, "near")] == []


def test_no_long_message_is_said_twice_in_a_full_world(year):
    long = Counter(text.lower().rstrip(".") for text in said_by_people(year) if len(text.split()) >= LONG)
    assert len(long) > 5000
    assert [text for text, times in long.items() if times > 1] == []


def test_no_slot_or_choice_is_left_unfilled(year):
    assert [text for text in said_by_people(year) if re.search(r"[{}\[\]|]|[a-z] None\b|  ", text[1:])] == []


def test_nine_in_ten_trigrams_are_distinct(year):
    texts = [re.findall(r"[^\W_]+(?:['’][^\W_]+)?", text.lower()) for text in said_by_people(year)]
    first = [text for text, total in zip(texts, accumulate(map(len, texts)), strict=True) if total <= 15_000]
    trigrams = [tuple(text[i : i + 3]) for text in first for i in range(len(text) - 2)]
    assert len(set(trigrams)) / len(trigrams) >= 0.9


def statements(world):
    """The words of each statement on something that the user follows, without names or values, and whether it held."""
    ledger, pools = world.ledger, world.setting.keys["pools"].values()
    names = [*world.names.values(), *(name for pool in pools for name in pool["options"])]
    masked = re.compile(rf"\b({'|'.join(map(re.escape, names))})\b|\d+", re.I)
    for happening in ledger.happenings:
        written = (entry for each in happening.thread for entry in ledger.written[ledger.places[each]])
        if happening.tags & {HOLDS, VOID} and any(entry.attribute.kept != "no" for entry in written):
            yield re.findall(r"[a-z']+|\?", masked.sub(" ", happening.text).lower()), HOLDS in happening.tags


@pytest.mark.soak
def test_words_alone_do_not_tell_a_statement_that_holds_from_one_that_does_not(simulate):
    counts = {True: Counter(), False: Counter()}
    for text, holds in (each for seed in range(10, 20) for each in statements(simulate(seed))):
        counts[holds].update(text)
    totals = {holds: counted.total() + len(counts[True] | counts[False]) for holds, counted in counts.items()}

    def naive_bayes(text):
        return max(counts, key=lambda holds: sum(math.log((counts[holds][w] + 1) / totals[holds]) for w in text))

    tried = Counter(
        (holds, naive_bayes(text) == holds) for seed in range(20, 24) for text, holds in statements(simulate(seed))
    )
    recalls = [tried[holds, True] / (tried[holds, True] + tried[holds, False]) for holds in counts]
    assert tried.total() > 1000
    assert sum(recalls) / 2 <= 0.6
