from functools import cache

from worldreplay.timelines.generators.kinds import script_for
from worldreplay.timelines.generators.request import Request

_generated = cache(script_for)


def generated(seed=1, size="small", **options):
    """Shared, so not to be changed. Seeds 1 to 4 are the office, support, the assistant and coding."""
    return _generated(Request("learn", seed, size, **options))


def lessons_of(script):
    return [task for task in script.tasks if task["tags"]["kind"] == "transcripts"]
