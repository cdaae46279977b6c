"""Who handles each area's bugs, how reorganisations change that, and when the teams meet."""

from collections.abc import Iterator
from datetime import timedelta

from worldreplay.timelines.generators.work.chronicle import Chronicle, Happening
from worldreplay.timelines.generators.work.setting import Area, Reorganisation, Team
from worldreplay.timelines.generators.work.stories.debate import LONGEST_ROUND, Debate, among_colleagues, shuffled
from worldreplay.timelines.generators.work.stories.pacing import after_a_lull, during
from worldreplay.timelines.generators.work.talk import thread
from worldreplay.timelines.generators.work.topics import Topic
from worldreplay.timelines.generators.work.workdays import days_after

_TIMES = [f"{hour:02}:{minute:02}" for hour in (9, 10, 11, 13, 14, 15, 16) for minute in (15, 30, 45)]


def owners(chronicle: Chronicle, places: list[tuple[Team, Area]]) -> Iterator[Topic]:
    setting, dice = chronicle.setting, chronicle.dice
    announced = [(change, _announce(chronicle, change)) for change in setting.reorganisations]
    for team, area in places:
        topic = Topic("ownership", area.name, team, {"type": "person"}, {}, area=area, titles=area.bugs)
        debate = among_colleagues(chronicle, topic, team.channel)
        at = debate.begin(during(chronicle, 0, 0.15))
        for change, posts in announced:
            while at + LONGEST_ROUND < change.at:
                at = debate.round(at)
            if topic.history[-1].since > change.at:
                continue
            owner = topic.holding(change.at)
            if owner and owner.value and (owner.value in change.moves or dice.random() < 0.25):
                when = posts[team.key].at + timedelta(seconds=dice.randint(60, 1500))
                at = after_a_lull(chronicle, debate.confuse(debate.settle("reorganised", when, posts[team.key])))
            at = max(at, days_after(change.at, dice, 5, 25))
        debate.run(at, setting.end)
        yield topic


def _announce(chronicle: Chronicle, change: Reorganisation) -> dict[str, Happening]:
    """Returns, for each team, the post under which its lead says what changes hands."""
    setting, phrases = chronicle.setting, chronicle.phrases
    teams = {team.key: team for team in setting.teams}
    moves = "; ".join(f"{setting.first_names[handle]} joins {teams[key].name}" for handle, key in change.moves.items())
    cast = {"head": setting.head, **dict(zip("ab", change.moves, strict=False))}
    thread(chronicle, setting.general, change.at, phrases.deal("ownership.announced"), cast, {"moves": moves})
    posts = {}
    for team in setting.teams:
        at = change.at + timedelta(minutes=chronicle.dice.randint(20, 60))
        members = [team.lead, *setting.members(team, at)]
        chronicle.add(at, "linear.update_team", setting.head, team=team.key, members=members)
        scene = phrases.deal("ownership.briefed")
        posts[team.key] = thread(chronicle, team.channel, at, scene, {"lead": team.lead}, team.slots)[0][1]
    return posts


def meetings(chronicle: Chronicle, count: int) -> Iterator[Topic]:
    held = [(team, name) for team in chronicle.setting.teams for name in chronicle.phrases.data("meeting.names")]
    for team, name in chronicle.dice.sample(held, min(count, len(held))):
        topic = Topic("meeting", f"{team.name} {name}", team, {"type": "time"}, {"meeting": name})
        debate = Debate(chronicle, topic, team.channel, shuffled(chronicle, _TIMES))
        debate.run(debate.begin(during(chronicle, 0, 0.2)), chronicle.setting.end)
        yield topic
