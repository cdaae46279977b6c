"""Verdicts on answers and on written fields. Pure functions; `docs/answers.md` gives the rules."""

from worldreplay.scorer.answers.comparing import compare, field_matches, holds_a_value
from worldreplay.scorer.answers.expected import Comparison, Expected
from worldreplay.scorer.answers.rubric import Mark, MarkSheet
from worldreplay.scorer.answers.values import check_value, render, same_value
from worldreplay.timelines.spellings import Contact, People, mentions

__all__ = [
    "Comparison",
    "Contact",
    "Expected",
    "Mark",
    "MarkSheet",
    "People",
    "check_value",
    "compare",
    "field_matches",
    "holds_a_value",
    "mentions",
    "render",
    "same_value",
]
