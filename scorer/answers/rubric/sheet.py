"""One answer's marks, and their total."""

from collections.abc import Mapping
from statistics import fmean

from pydantic import JsonValue

from worldreplay.scorer.answers.expected import EMPTY, PASTED, RIGHT, RIVALS, Comparison, Expected, Outcome
from worldreplay.scorer.answers.prose import prose_key
from worldreplay.scorer.answers.rubric.marks import Mark, is_blank, mark_field
from worldreplay.scorer.answers.rubric.templates import Rivals, filled_in
from worldreplay.timelines.spellings.structure import as_text, unwrapped
from worldreplay.timelines.values import leaves

_LONGEST_ANSWER = 4_000
"""Characters, beyond the length of the right value."""
_UNSETTLED = Comparison.of("unsettled", "It has prose that is worded differently, so only a judge can tell.")


class MarkSheet:
    """Marks all that needs no model. What is left is `unmarked`, and `total` takes a judge's marks for it."""

    def __init__(self, answer: str, expected: Expected) -> None:
        self._expected = expected
        self._text = unwrapped(answer)
        self._points = {point.field: point for point in expected.type.points}
        self._right = {} if expected.type.is_message else leaves(expected.value)
        self._given: dict[str, JsonValue] = {}
        self._marks: dict[str, Mark | None] = {}
        self._verdict = self._outright()
        try:
            self._marks = {} if self._verdict else self._own_marks()
        except Rivals:
            self._verdict = RIVALS

    def unmarked(self) -> list[dict[str, JsonValue]]:
        """Each point that is left, as a judge should see it."""
        return [
            {"field": field, "reference": self._right[field], "answer": self._given[field]}
            if field in self._right
            else {"field": field, "criterion": self._points[field].criterion}
            for field, mark in self._marks.items()
            if mark is None
        ]

    def total(self, judged: Mapping[str, Mark] = {}) -> Comparison:
        if self._verdict:
            return self._verdict
        marks = {field: found for field, mark in self._marks.items() if (found := mark or judged.get(field))}
        gates = [field for field, point in self._points.items() if point.gate and field in marks]
        if missed := [field for field in gates if not marks[field].core]:
            return Comparison.of(self._outcome(marks), f"It misses {missed[0]}, without which nothing counts.")
        if len(marks) < len(self._marks):
            return _UNSETTLED
        counted = {field: mark for field, mark in marks.items() if field not in gates}
        short = ", ".join(f"{field} earns {mark.score:g}" for field, mark in counted.items() if mark.score < 1)
        if not short:
            return RIGHT
        score = fmean(mark.score for mark in counted.values())
        return Comparison(score=score, outcome=self._outcome(counted), reason=f"Of 1 for each field, {short}.")

    def _outright(self) -> Comparison | None:
        if self._expected.value is None:
            return Comparison.of("wrong", "It gives an answer where none holds.")
        if len(self._text) > _LONGEST_ANSWER + len(as_text(self._expected.value)):
            return PASTED
        if self._repeats(self._expected.value):
            return RIGHT
        return EMPTY if is_blank(self._text) else None

    def _own_marks(self) -> dict[str, Mark | None]:
        if self._expected.type.is_message:
            return dict.fromkeys(self._points)
        self._given = filled_in(self._text, list(self._right))
        return {field: self._own_mark(field) for field in self._right}

    def _own_mark(self, field: str) -> Mark | None:
        type = self._points[field].type if field in self._points else "prose"
        stale = [old[field] for old in map(leaves, self._expected.stale) if field in old]
        return mark_field(type, self._given[field], self._right[field], stale)

    def _repeats(self, value: JsonValue) -> bool:
        return prose_key(self._text) == prose_key(as_text(value))

    def _outcome(self, marks: Mapping[str, Mark]) -> Outcome:
        short = [mark for mark in marks.values() if mark.score < 1]
        if any(mark.is_hedged for mark in short):
            return "hedged"
        is_stale = any(mark.is_stale for mark in short) or any(map(self._repeats, self._expected.stale))
        return "stale" if is_stale else "wrong"
