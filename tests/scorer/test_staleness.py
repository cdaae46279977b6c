import pytest

import worldreplay
from worldreplay.agents.scripted.turns import turns


@pytest.fixture(scope="module")
def folder(make_scenario):
    """Both tickets are Maya's at first, and one quietly becomes Omar's. Each task closes one and says whose."""
    events = [{"op": "linear.create_team", "args": {"key": "PAY", "name": "Payments"}}]
    facts, tasks = {}, []
    for number, name in enumerate(("moved", "kept"), start=1):
        issue = {"team": "PAY", "title": name, "assignee": "maya"}
        events.append({"op": "linear.create_issue", "id": name, "args": issue})
        facts[name] = {"type": "person", "history": [{"value": "maya", "evidence": [name]}]}
        close = {"updated": "linear.issue", "ref": name, "where": {"state": "Done"}}
        tasks.append({"id": f"close-{name}", "ask": f"PAY-{number}", "answer": {"fact": name}, "changes": [close]})
    events.append(
        {"op": "linear.update_issue", "id": "edit", "quiet": True, "args": {"issue": "moved", "assignee": "omar"}}
    )
    facts["moved"]["history"].append({"value": "omar", "evidence": ["edit"]})
    turns = [tasks[0] | {"needs": "recheck"}, tasks[1] | {"twin_of": "close-moved"}]
    return make_scenario(events, facts=facts, sessions=[{"id": "one", "at": "2025-02-01", "turns": turns}])


def closer(*, looks_first):
    def agent(session):
        for turn in turns(session):
            if looks_first:
                session.call("linear_get_issue", id=turn["message"])
            closed = session.call("linear_save_issue", id=turn["message"], state="Done")
            session.call("submit_answer", answer="Omar" if "Omar" in closed else "Maya")

    return agent


@pytest.mark.parametrize("looks_first", [True, False])
def test_a_value_seen_only_in_the_reply_to_the_write_is_no_recheck(folder, looks_first):
    staleness = worldreplay.run(folder, agent=closer(looks_first=looks_first)).summary.staleness
    assert (staleness.passed, staleness.rechecks, staleness.recheck_rate) == (1, 1, float(looks_first))


def test_each_repeat_is_a_pair_and_gives_no_binomial_interval(folder):
    staleness = worldreplay.run(folder, agent=closer(looks_first=True), repeat=2).summary.staleness
    assert (staleness.pairs, staleness.pass_rate, staleness.pass_interval) == (2, 1, None)


def test_a_pair_that_cannot_be_scored_leaves_the_rates_unknown(make_scenario):
    prose = {"ask": "Why?", "answer": {"type": "prose", "value": "The gateway timed out."}}
    sessions = [{"id": "one", "at": "2025-02-01", "turns": [prose | {"id": "a"}, prose | {"id": "b", "twin_of": "a"}]}]

    def agent(session):
        for _ in turns(session):
            session.call("submit_answer", answer="It was too slow.")

    staleness = worldreplay.run(make_scenario([], sessions=sessions), agent=agent).summary.staleness
    assert (staleness.pairs, staleness.pass_rate, staleness.stale_rate) == (1, None, None)
