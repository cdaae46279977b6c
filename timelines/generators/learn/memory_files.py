"""The memory that the agent starts with: the same passages, laid out with care or without."""

import re
from collections import defaultdict

from worldreplay.timelines.generators.learn.matters import Passage, Stock, words

_INDEX = "MEMORY.md"
Files = dict[str, list[Passage]]


def hand_over(stock: Stock, passages: list[Passage]) -> None:
    """As files, and again through the first session's feed."""
    setting, files = stock.world.setting, defaultdict[str, list[Passage]](list)
    (_mess if stock.tags["form"] == "messy" else _arrange)(stock, sorted(passages, key=lambda each: each.day), files)
    files[_INDEX].insert(0, Passage(stock.fill(stock.words["identity"], stock.cast)))
    stock.world.event("feed.note", setting.user.handle, app="memory", text=words("world")["handover"])
    for path, held in sorted(files.items()):
        setting.memory[path] = "\n\n".join(each.text for each in held) + "\n"
        for place, each in enumerate(held):
            note = {"app": "memory", "text": f"File {path}{', continued' if place else ''}:\n\n{each.text}"}
            setting.event(stock.world.now, "feed.note", setting.user.handle, note, id=each.id)


def _arrange(stock: Stock, passages: list[Passage], files: Files) -> None:
    """A file for each topic, and an index of them all."""
    titles = {_INDEX: "Rules"}
    for each in passages:
        name = "-".join(re.findall(r"\w+", each.topic.lower().replace("'", ""))) or each.day
        path = {"rules": _INDEX, "corrections": "corrections.md"}.get(each.place, f"{each.place}/{name}.md")
        title = titles.setdefault(path, each.topic or words("world")["titles"].get(each.place, "").format(day=each.day))
        files[path].append(each if files[path] else each._replace(text=f"# {title}\n\n{each.text}"))
    links = (f"- [{title}]({path})" for path, title in sorted(titles.items()) if path != _INDEX)
    files[_INDEX].append(Passage("# Index\n\n" + "\n".join(links)))


def _mess(stock: Stock, passages: list[Passage], files: Files) -> None:
    """Files with no telling name, topics split and mixed, scraps, repeats, and an index that has fallen behind."""
    dice, clutter = stock.world.setting.request.dice("mess"), words("world")["clutter"]
    for each in passages:
        path = dice.choice(clutter["files"][each.place])
        files[path].append(each if path == _INDEX else each._replace(text=f"{each.topic or each.day}\n{each.text}"))
    linked = [*dice.sample(sorted(files.keys() - {_INDEX}), len(files) // 2), clutter["lost"]]
    repeats = dice.sample([each.text for each in files[_INDEX] if each.id is None], 2)
    strays = [(_INDEX, line) for line in [*repeats, *(f"- see [{path}]({path})" for path in linked)]]
    strays += [(dice.choice(sorted(files)), scrap.format_map(stock.cast)) for scrap in clutter["scraps"]]
    for path, line in strays:
        files[path].insert(dice.randint(0, len(files[path])), Passage(line))
