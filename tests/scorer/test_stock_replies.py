import pytest

import worldreplay
from tests.dynamicmem_user import answering

STATE = {"id": "state", "ask": "Its state?", "answer": {"type": "choice", "options": ["Todo", "Done"], "value": "Done"}}
WHO = {"id": "who", "ask": "Who?", "answer": {"type": "person", "value": "omar"}}


@pytest.mark.parametrize(("to_who", "passed"), [("Done.", 0), ("Maya", 1), ("Omar", 2)])
def test_done_is_a_state_unless_the_agent_says_it_to_everything(make_scenario, to_who, passed):
    scenario = make_scenario([], sessions=[{"id": "s", "at": "2025-02-01", "turns": [STATE, WHO]}])
    assert worldreplay.run(scenario, answering({"Its state?": "Done.", "Who?": to_who})).summary.passed == passed
