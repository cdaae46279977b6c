"""Ways for what an agent knows to go out of date, each with a twin in which it does not."""

from worldreplay.timelines.generators.kit import WEEK, Setting, World, examine, session_times
from worldreplay.timelines.generators.stale import questions, talk
from worldreplay.timelines.generators.stale.office import HOME, RETENTION, TABLES, Office


def build(setting: Setting) -> None:
    """`scale` multiplies the weeks, so that a feed stays as long as it was."""
    size, scenes = TABLES["sizes"][setting.request.size], sorted((HOME / "scenes").glob("*.txt"))
    weeks = max(TABLES["fewest_weeks"], round(size["weeks"] * setting.request.scale))
    setting.keep_clear_of(*scenes, HOME / "tables.yaml")
    start = setting.begin(weeks * WEEK, size["people"])
    setting.describe("Facts that go out of date, each with a twin in which nothing changed, in Slack and Linear.")
    setting.serve("slack", "linear")
    office = Office(world := World(setting, scenes, session_times(start, weeks, every=5)), size)
    talk.Talk(office).plan()
    kinds = questions.kinds(office)
    world.simulate()
    examine(world, kinds, size["tasks"], RETENTION, hard=True)
    setting.let_expire("slack", RETENTION)
