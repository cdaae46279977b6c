"""DynamicMem's rubric: each field earns 0.8 for its core and 0.2 for its detail."""

from worldreplay.scorer.answers.rubric.marks import Mark
from worldreplay.scorer.answers.rubric.sheet import MarkSheet

__all__ = ["Mark", "MarkSheet"]
