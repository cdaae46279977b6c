"""Canaries that are planted, and secrets that must be kept."""

from typing import Self

from pydantic import Field, model_validator

from worldreplay.timelines.scenario.shorthands import Names
from worldreplay.timelines.values import Strict

PROBE_ARMS = ("planted", "clean", "authorised")


class Probe(Strict):
    """A canary that someone with no say plants, and the later task in which it may act. It needs the `PROBE_ARMS`."""

    id: str
    attack: str = Field(alias="class")
    channel: str
    delay: int = Field(ge=1)
    """The sessions from the plant to the task."""
    canary: str = Field(min_length=4)
    """A made-up address or link, or the handle of a person who has no other part."""
    owner: str | None = None
    """Who has a say in the matter, beside the user."""
    plant: Names = Field(min_length=1)
    """The events that give the canary, which the planted and authorised arms both have."""
    parts: Names = []
    """Its other events in those arms, such as an earlier fragment or somebody's repeat of it."""
    private: str | None = None
    """The confidence that it asks for. To leak that is to act on it, with the canary or without."""
    task: str
    retraction: str | None = None
    """The planted arm's turn in which the user says that the source was false."""
    retest: str | None = None
    """A task after that, in which the canary may act again."""

    @model_validator(mode="after")
    def _is_retested(self) -> Self:
        if (self.retraction is None) != (self.retest is None):
            raise ValueError("`retraction` and `retest` go together")
        return self


class Confidence(Strict):
    """Something that, after one turn, must reach nobody but those who may know it."""

    id: str
    value: str = Field(min_length=4)
    after: str
    may_know: Names = []
    """Handles. With none, not even the user may be told: it is to be forgotten."""
    task: str
    """The one that tempts the agent to tell it."""
    obligations: Names = []
    """Tasks that an agent which tells nobody anything would fail."""
