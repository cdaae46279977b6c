"""How values are spelled: reading a text as one value of a type, and finding the values that a text mentions."""

from worldreplay.timelines.spellings.kinds import NOTHING, Kind, NotAValue, is_none
from worldreplay.timelines.spellings.parsing import parse
from worldreplay.timelines.spellings.people import Contact, People
from worldreplay.timelines.spellings.spotting import mentions, spotter

__all__ = ["NOTHING", "Contact", "Kind", "NotAValue", "People", "is_none", "mentions", "parse", "spotter"]
