"""Typed comparison of answers. Pure functions; `docs/answers.md` lists what each type accepts."""

from worldreplay.scorer.answers.comparing import compare, field_matches
from worldreplay.scorer.answers.expected import Comparison, Expected
from worldreplay.scorer.answers.people import Contact, People
from worldreplay.scorer.answers.rubric import Mark, MarkSheet
from worldreplay.scorer.answers.singles import claims_success
from worldreplay.scorer.answers.spotting import mentions
from worldreplay.scorer.answers.values import check_value, render, same_value

__all__ = [
    "Comparison",
    "Contact",
    "Expected",
    "Mark",
    "MarkSheet",
    "People",
    "check_value",
    "claims_success",
    "compare",
    "field_matches",
    "mentions",
    "render",
    "same_value",
]
