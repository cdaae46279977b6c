from datetime import UTC, datetime

import pytest

from worldreplay.scorer.answers import Contact, People
from worldreplay.scorer.key import Evidence, ValueKey
from worldreplay.scorer.traces import Trace
from worldreplay.timelines.values import ValueType

AT = datetime(2025, 1, 1, tzinfo=UTC)
SAID = Evidence(id="said", at=AT, text="Sam in #ops: Lynn now approves changes to the notification service.")
VALUE = ValueKey(value="lynn", since=AT, until=None, evidence=[SAID], evidence_needed=1)
PEOPLE = People([Contact(handle="lynn", name="Lynn Holt"), Contact(handle="sam", name="Sam Okafor")])


@pytest.mark.parametrize(
    ("text", "is_held"),
    [
        (SAID.text, True),
        ("approver: Lynn", True),
        ("# Notification approvals\n- Lynn Holt, since the reshuffle in early spring", True),
        ('{"notifications": {"approver": "lynn"}}', True),
        ('[{"topic": "notifications", "who": "Lynn"}]', True),
        ("Lynn Holt updated PLAT-1, the slow notification query: state In Progress", False),
        ("Lynn brought cake.\nSam approves notification changes.", False),
    ],
)
def test_memory_holds_a_value_only_where_it_is_about_the_fact(text, is_held):
    trace = Trace(ValueType(type="person"), VALUE, PEOPLE, "Who approves notification changes?")
    assert trace.is_held_by({"notes": text}) == is_held
