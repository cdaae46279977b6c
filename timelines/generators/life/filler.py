"""The rest of life, which no task asks about."""

from datetime import date

from worldreplay.timelines.generators.kit.scenes import Deck
from worldreplay.timelines.generators.life.quarters import DAY, QUARTERS, days, moment
from worldreplay.timelines.generators.life.scenes import Teller
from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.progress import tracked

_SMALL_SHARE = 0.14
"""Of the stories, and of the routines that come by chance."""
_PASTIMES = {"small": 45, "full": 820}


def add_stories(teller: Teller, request: Request) -> None:
    """Each is told once: a trip at each quarter's end, those of a season on its dates, and the others at any time."""
    dice, words = request.dice("stories"), teller.phrases
    turns = Deck(QUARTERS, dice)

    def some(scenes: list[str]) -> list[str]:
        shuffled = dice.sample(scenes, len(scenes))
        return shuffled if request.size == "full" else [s for s in shuffled if dice.random() < _SMALL_SHARE]

    for quarter in QUARTERS:
        teller.tell(words.data("trips")[quarter.name], moment(quarter.departure, 7))
    for season, scenes in words.data("seasons").items():
        first, stop = _dates_of(season)
        for scene in some(scenes):
            teller.tell(scene, teller.start_of(scene, first, stop))
    for scenes in words.data("stories").values():
        for scene in some(scenes):
            quarter = turns.deal()
            teller.tell(scene, teller.start_of(scene, quarter.first + DAY, quarter.departure))


def _dates_of(season: str) -> tuple[date, date]:
    """The first day of a month such as `2024-11`, or of its days `2024-11 12-22`, and the day to stop before."""
    month, _, part = season.partition(" ")
    first = date.fromisoformat(f"{month}-01")
    if part:
        start, last = (first.replace(day=int(day)) for day in part.split("-"))
        return start, last + DAY
    return first, min((first + 31 * DAY).replace(day=1), *(q.departure for q in QUARTERS if q.last > first))


def add_routines(teller: Teller, request: Request) -> None:
    dice, share = request.dice("routines"), _SMALL_SHARE if request.size == "small" else 1
    for routine in teller.phrases.data("everyday.routines"):
        for quarter in QUARTERS:
            for day in days(quarter.first, quarter.departure if routine.get("at_home") else quarter.last + DAY):
                if day.day == routine["day"] if "day" in routine else dice.random() < routine["chance"] * share:
                    at = moment(day, dice.uniform(*routine["hours"]))
                    teller.tell(routine["scene"], at, quiet=routine.get("quiet", False))


def add_pastimes(teller: Teller, request: Request) -> None:
    """Scrolling, searching and listening. They make up whatever `--scale` adds."""
    dice, usual = request.dice("pastimes"), _PASTIMES[request.size]
    wanted = round((len(teller.script.events) + usual) * request.scale)
    calendar = list(days(QUARTERS[0].first, QUARTERS[-1].last + DAY))
    count = wanted - len(teller.script.events)
    # In order of time, so that a line comes again only after all the others of its kind.
    moments = sorted(moment(dice.choice(calendar), dice.uniform(7, 22.5)) for _ in range(count))
    for at in tracked(moments, "Filling days"):
        teller.tell(teller.phrases.deal("everyday.pastimes"), at)
