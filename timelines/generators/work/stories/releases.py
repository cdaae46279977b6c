"""Each repository's releases. A feature is promised for one, and the notes show which it went out in."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from worldreplay.timelines.generators.work.chronicle import Chronicle, Happening
from worldreplay.timelines.generators.work.pulls import Edit, commit
from worldreplay.timelines.generators.work.setting import Area, Team
from worldreplay.timelines.generators.work.stories.debate import Debate, shuffled
from worldreplay.timelines.generators.work.talk import thread
from worldreplay.timelines.generators.work.topics import Topic, step
from worldreplay.timelines.generators.work.workdays import DAY, days_after

_OPTIONS = 6


def trains(chronicle: Chronicle, featured: list[Area]) -> Iterator[Topic]:
    dice, setting = chronicle.dice, chronicle.setting
    for team in setting.teams:
        days = [days_after(setting.start, dice, 14, 24)]
        while (at := days_after(days[-1], dice, 22, 30)) < setting.end:
            days.append(at)
        major, minor = dice.randint(1, 4), dice.randint(20, 60)
        areas = [area for area in team.areas if area in featured]
        later = range(1, len(days))
        headlines = dict(zip(dice.sample(later, len(later)), areas, strict=False))
        for index, at in enumerate(days):
            notes = _release(chronicle, team, f"v{major}.{minor + index}", at, headlines.get(index))
            if area := headlines.get(index):
                first = minor + index - dice.randint(1, _OPTIONS - 1)
                versions = [f"v{major}.{number}" for number in range(first, first + _OPTIONS)]
                yield _feature(chronicle, team, area, days[index - 1], notes, versions, minor + index - first)


def _release(chronicle: Chronicle, team: Team, version: str, at: datetime, headline: Area | None) -> Happening:
    dice, phrases = chronicle.dice, chronicle.phrases
    cast = dict(zip("ab", chronicle.colleagues(team, at), strict=False))
    items = [phrases.say("release.items", **dice.choice(team.areas).slots) for _ in range(dice.randint(2, 4))]
    items = [f"New: {headline.feature}.", *items] if headline else items
    text = f"# {team.repo.name} {version}\n\n" + "".join(f"- {item}\n" for item in items)
    edit = Edit(f"releases/{version}.md", None, text)
    with chronicle.quietly(dice.random() < 0.7):
        notes = commit(chronicle, at, cast["a"], team.repo, f"Write the notes for {version}", edit)
    with chronicle.aside():
        chronicle.add(at + timedelta(minutes=4), "git.tag", cast["a"], repo=team.repo.name, name=version)
        scene, slots = phrases.deal("release.shipped"), {**team.slots, "version": version}
        thread(chronicle, chronicle.setting.releases, at + timedelta(minutes=25), scene, cast, slots)
    return notes


def _feature(
    chronicle: Chronicle, team: Team, area: Area, before: datetime, notes: Happening, versions: list[str], place: int
) -> Topic:
    type = {"type": "choice", "options": chronicle.dice.sample(versions, len(versions))}
    topic = Topic("release", f"{area.name} feature", team, type, {"feature": area.feature}, area=area)
    debate = Debate(chronicle, topic, chronicle.setting.releases, shuffled(chronicle, versions[:place]))
    promised = topic.plant(versions[place - 1])
    debate.play("promised", days_after(before - 9 * DAY, chronicle.dice, 0, 4), {"rival": promised})
    repo = team.repo
    reading = step("git_show", repo_path=f"/repos/{repo.name}", revision=f"{repo.branch}:releases/{versions[place]}.md")
    topic.hold(versions[place], evidence=[notes], solution=[step("github_search_code", query=area.feature), reading])
    if chronicle.dice.random() < 0.7:
        debate.play("misremembered", days_after(notes.at, chronicle.dice, 3, 12), {"rival": promised})
    return topic
